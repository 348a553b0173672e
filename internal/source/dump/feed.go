package dump

import (
	"bufio"
	"errors"
	"path"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/source/dump/split"
	"github.com/teardown/teardown/internal/source/dump/walk"
	"github.com/teardown/teardown/internal/textfile"
)

const (
	// maxQueued bounds the pieces that are in memory unparsed.
	maxQueued  = 32
	bufferSize = 64 << 10
	// More parsers than this would only wait for the one goroutine that reads.
	maxParsers = 8
)

var errAbandoned = errors.New("too much of the file is not Kubernetes objects")

// source is a file that may hold objects.
type source struct {
	path, archive string
	named         bool
	place         place
	// abandoned is set by the collector to stop the reading.
	abandoned atomic.Bool
}

// task is a piece of a file, or its end.
type task struct {
	source *source
	piece  split.Piece
	parsed parsed
	end    *ending
	// done is closed once the piece has been parsed.
	done chan struct{}
}

type ending struct {
	// err is why the file, folder or archive could not be read to its end.
	err       error
	container bool
	// line is zero unless err is a matter of one line.
	line    int
	kinds   []string
	prose   bool
	refusal string
}

// feed is the walk's visitor.
type feed struct {
	// raw and text buffer the current file before and after it is decoded.
	raw, text *bufio.Reader
	logs      logIndex
	stamps    map[clusterID]time.Time

	toParse, toCollect chan *task
	running            sync.WaitGroup
}

func startFeed(c *collector) *feed {
	f := &feed{
		raw: bufio.NewReaderSize(nil, bufferSize), text: bufio.NewReaderSize(nil, bufferSize), stamps: map[clusterID]time.Time{},
		toParse: make(chan *task, maxQueued), toCollect: make(chan *task, maxQueued),
	}
	for range min(runtime.GOMAXPROCS(0), maxParsers) {
		f.running.Go(func() {
			for t := range f.toParse {
				if t.end == nil && !t.source.abandoned.Load() {
					t.parsed = parse(t.piece)
				}
				close(t.done)
			}
		})
	}
	f.running.Go(func() {
		for t := range f.toCollect {
			<-t.done
			c.take(t)
		}
	})
	return f
}

func (f *feed) send(t task) {
	t.done = make(chan struct{})
	f.toCollect <- &t
	f.toParse <- &t
}

func (f *feed) finish() {
	close(f.toParse)
	close(f.toCollect)
	f.running.Wait()
}

// Fail implements walk.Visitor.
func (f *feed) Fail(file walk.File, err error) {
	s := &source{path: file.Path, archive: file.Archive, named: file.Named, place: locate(file.Path + "/")}
	f.send(task{source: s, end: &ending{err: walk.Cause(err), container: true}})
}

// Visit implements walk.Visitor.
func (f *feed) Visit(file walk.File) {
	name := strings.TrimSuffix(strings.ToLower(path.Base(file.Path)), ".gz")
	switch ext := path.Ext(name); {
	case name == "timestamp":
		id := locate(file.Path).cluster
		f.stamps[id] = lo.Latest(f.stamps[id], readStamp(file))
	case file.Named, ext == ".yaml", ext == ".yml", ext == ".json", ext == ".jsonl", ext == ".ndjson":
		f.manifest(file, false)
	case isLog(name):
		f.logs.add(file)
	case ext == "", ext == ".txt", ext == ".out":
		f.manifest(file, true)
	}
}

// manifest splits a file. A doubtful one is passed over unless it starts like an object.
func (f *feed) manifest(file walk.File, doubtful bool) {
	s := &source{path: file.Path, archive: file.Archive, named: file.Named, place: locate(file.Path)}
	opened, err := file.Open()
	if err != nil {
		if !doubtful {
			f.send(task{source: s, end: &ending{err: walk.Cause(err)}})
		}
		return
	}
	defer opened.Close()
	f.raw.Reset(opened)
	f.text.Reset(file.Budget.Parsing(textfile.NewReader(f.raw)))
	if doubtful && !startsLikeObject(f.text) {
		return
	}
	var splitter split.Splitter
	err = splitter.Split(f.text, func(piece split.Piece) error {
		if s.abandoned.Load() {
			return errAbandoned
		}
		f.send(task{source: s, piece: piece})
		return file.Budget.Charge(len(piece.Anchors))
	})
	end := &ending{prose: splitter.Prose > 0, refusal: splitter.Refusal}
	if err != nil {
		head, item := splitter.Unfinished()
		end.err, end.kinds = walk.Cause(err), append(kindsIn(head), kindsIn(item)...)
	}
	if errors.Is(err, split.ErrNotJSON) {
		end.line = splitter.Line
	}
	f.send(task{source: s, end: end})
}

// startsLikeObject finds kubectl's output under a name such as out.txt.
// It ignores zero bytes, so that output which cannot be read for them is reported rather than passed over.
func startsLikeObject(r *bufio.Reader) bool {
	start, _ := r.Peek(512) // a shorter file gives what it has
	text := strings.TrimLeft(strings.ReplaceAll(string(start), "\x00", ""), "- \r\n")
	if strings.HasPrefix(text, "Warning: ") {
		text = text[strings.IndexAny(text, "\r\n")+1:]
	}
	text = strings.TrimLeft(text, "[{\" \t\r\n")
	return strings.HasPrefix(text, "apiVersion") || (strings.HasPrefix(text, "kind") && strings.Contains(text, "apiVersion"))
}
