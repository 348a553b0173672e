package dump

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"path"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/source/dump/split"
	"github.com/teardown/teardown/internal/source/dump/walk"
)

const (
	// Pieces travel in batches, because waking a goroutine costs as much as parsing an object.
	batchBytes = 256 << 10
	batchTasks = 256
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
}

type ending struct {
	// err is why the file, folder or archive could not be read to its end.
	err       error
	container bool
	line      int
	kinds     []string
	prose     bool
	refusal   string
}

type batch struct {
	text   []byte
	tasks  []task
	parsed chan struct{}
}

// feed is the walk's visitor. Its few batches bound what is in memory unparsed.
type feed struct {
	splitter split.Splitter
	sniffer  *bufio.Reader
	logs     logIndex
	stamps   map[clusterID]time.Time

	filling                  *batch
	free, toParse, toCollect chan *batch
	running                  sync.WaitGroup
}

func startFeed(c *collector) *feed {
	parsers := min(runtime.GOMAXPROCS(0), maxParsers)
	batches := 2*parsers + 2
	f := &feed{
		stamps: map[clusterID]time.Time{}, sniffer: bufio.NewReader(nil),
		free: make(chan *batch, batches), toParse: make(chan *batch, batches), toCollect: make(chan *batch, batches),
	}
	for range batches {
		f.free <- &batch{parsed: make(chan struct{}, 1)}
	}
	f.filling = <-f.free
	for range parsers {
		f.running.Go(f.parseBatches)
	}
	f.running.Go(func() { f.collectBatches(c) })
	return f
}

func (f *feed) parseBatches() {
	var p parser
	for b := range f.toParse {
		for i := range b.tasks {
			if t := &b.tasks[i]; t.end == nil && !t.source.abandoned.Load() {
				t.parsed = p.parse(t.piece)
			}
		}
		b.parsed <- struct{}{}
	}
}

func (f *feed) collectBatches(c *collector) {
	for b := range f.toCollect {
		<-b.parsed
		for i := range b.tasks {
			c.take(&b.tasks[i])
		}
		clear(b.tasks)
		if b.tasks, b.text = b.tasks[:0], b.text[:0]; cap(b.text) > 4*batchBytes {
			b.text = nil
		}
		f.free <- b
	}
}

func (f *feed) send(t task) {
	b := f.filling
	from := len(b.text)
	b.text = append(b.text, t.piece.Text...)
	t.piece.Text = b.text[from:len(b.text):len(b.text)]
	if b.tasks = append(b.tasks, t); len(b.text) >= batchBytes || len(b.tasks) >= batchTasks {
		f.flush()
	}
}

func (f *feed) flush() {
	f.toCollect <- f.filling
	f.toParse <- f.filling
	f.filling = <-f.free
}

func (f *feed) finish() {
	f.flush()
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

func (f *feed) manifest(file walk.File, doubtful bool) {
	opened, err := file.Open()
	var r io.Reader = opened
	if err == nil {
		defer opened.Close()
	}
	if doubtful {
		if f.sniffer.Reset(r); err != nil || !startsLikeObject(f.sniffer) {
			return
		}
		r = f.sniffer
	}
	s := &source{path: file.Path, archive: file.Archive, named: file.Named, place: locate(file.Path)}
	if err != nil {
		f.send(task{source: s, end: &ending{err: walk.Cause(err)}})
		return
	}
	err = f.splitter.Split(file.Budget.Parsing(r), func(piece split.Piece) error {
		if s.abandoned.Load() {
			return errAbandoned
		}
		f.send(task{source: s, piece: piece})
		return file.Budget.Charge(len(piece.Anchors))
	})
	end := &ending{line: f.splitter.Line, prose: f.splitter.Prose > 0, refusal: f.splitter.Refusal}
	if err != nil {
		head, item := f.splitter.Unfinished()
		end.err, end.kinds = walk.Cause(err), append(kindsIn(head), kindsIn(item)...)
	}
	f.send(task{source: s, end: end})
}

// startsLikeObject finds kubectl's output under a name such as out.txt.
func startsLikeObject(r *bufio.Reader) bool {
	start, _ := r.Peek(512) // a shorter file gives what it has
	start = bytes.TrimLeft(bytes.ReplaceAll(start, []byte{0}, nil), "\uFEFF\xff\xfe- \r\n")
	if bytes.HasPrefix(start, []byte("Warning: ")) {
		_, start, _ = bytes.Cut(start, []byte("\n"))
	}
	start = bytes.TrimLeft(start, "[{\" \t\r\n")
	return bytes.HasPrefix(start, []byte("apiVersion")) || (bytes.HasPrefix(start, []byte("kind")) && bytes.Contains(start, []byte("apiVersion")))
}
