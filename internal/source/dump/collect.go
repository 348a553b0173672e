package dump

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"path"
	"regexp"
	"strings"

	"github.com/klauspost/compress/s2"
	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/source/dump/masked"
	"github.com/teardown/teardown/internal/source/dump/walk"
	"github.com/teardown/teardown/internal/textfile"
)

// maxHeld bounds the memory that one dump can take. Each object counts as its text and heldPerObject more.
const (
	maxHeld       int64 = 6 << 30
	heldPerObject       = 1 << 10
)

var (
	errTooMuch = fmt.Errorf("the dump's objects come to more than %d GiB", maxHeld>>30)

	objectStart = regexp.MustCompile(`(?s)^[-\s]*(?:Warning: [^\r\n]*)?[[{"\s]*(?:kind.*)?apiVersion`)
)

// collector takes one file after another.
type collector struct {
	clusters map[clusterID]*gathering
	captures []*Cluster
	gaps     gapList
	// sound holds the archives in which some file was read in full; "" stands for no archive.
	sound       map[string]bool
	broken      archiveSet
	firstDamage *damage
	// room is what is left of maxHeld. Once it has run out, tooMuch ends the reading.
	room    int64
	tooMuch *damage
	// logRoom is what is left of keptInAll.
	logRoom int
	packer  packer
	// scratch is reused for each piece of JSON, and head for each file's splitter.
	scratch, head []byte
}

func newCollector() *collector {
	return &collector{
		room: maxHeld, logRoom: keptInAll, clusters: map[clusterID]*gathering{}, sound: map[string]bool{}, broken: archiveSet{},
		packer: packer{dictionaries: map[schema.GroupKind]*s2.Dict{}},
	}
}

func (c *collector) clusterAt(file string) *gathering {
	id := clusterOf(strings.Split(file, "/"))
	if c.clusters[id] == nil {
		c.clusters[id] = &gathering{id: id, objects: map[snapshot.ID]found{}, broken: c.broken}
	}
	return c.clusters[id]
}

// visit is a walk.Visit.
func (c *collector) visit(file walk.File, err error) {
	name := strings.TrimSuffix(strings.ToLower(path.Base(file.Path)), ".gz")
	switch ext := path.Ext(name); {
	case c.tooMuch != nil:
	case err != nil && file.Archive != "":
		c.report(&damage{path: file.Path, cause: walk.Cause(err)})
		c.broken[file.Archive] = true
	case err != nil:
		c.report(&damage{path: file.Path, cause: walk.Cause(err)})
		g := c.clusterAt(file.Path + "/")
		g.losses = append(g.losses, loss{reason: file.Path + " could not be read", folder: path.Clean(file.Path)})
	case name == "timestamp":
		g := c.clusterAt(file.Path)
		g.stamp = lo.Latest(g.stamp, readStamp(file))
	case file.Named, ext == ".yaml", ext == ".yml", ext == ".json", ext == ".jsonl", ext == ".ndjson":
		c.manifest(file, false)
	case isLog(name):
		c.addLog(file)
	case ext == "", ext == ".txt", ext == ".out":
		c.manifest(file, true)
	}
}

// manifest reads a file's objects. A doubtful one, such as out.txt, is passed over unless it starts like an object.
func (c *collector) manifest(file walk.File, doubtful bool) {
	f := &reading{collector: c, into: c.clusterAt(file.Path), named: file.Named, seen: map[scope]bool{}}
	f.source = &source{path: file.Path, archive: file.Archive, place: locate(file.Path)}
	f.splitter.Head = c.head[:0]
	err := file.Read(func(r io.Reader) error {
		text := bufio.NewReader(file.Budget.Parsing(textfile.NewReader(r)))
		if doubtful && !startsLikeObject(text) {
			return nil
		}
		doubtful = false
		return f.read(masked.JSON(text), file.Budget)
	})
	c.head = f.splitter.Head
	if !doubtful {
		f.end(walk.Cause(err))
	}
}

// startsLikeObject ignores zero bytes, so that output which cannot be read for them is reported rather than passed over.
func startsLikeObject(r *bufio.Reader) bool {
	start, _ := r.Peek(512) // a shorter file gives what it has
	return objectStart.MatchString(strings.ReplaceAll(string(start), "\x00", ""))
}

func (c *collector) report(d *damage) {
	c.firstDamage = cmp.Or(c.firstDamage, d)
	c.gaps.add(d.Error())
}

// verdict fails unless some file was read in full, from outside any broken archive.
func (c *collector) verdict(paths []string) error {
	if c.tooMuch != nil {
		return fmt.Errorf("%w; pass only the folders of the namespaces in question", c.tooMuch)
	}
	if !lo.EveryBy(lo.Keys(c.sound), c.broken.reaches) {
		return nil
	}
	if d := c.firstDamage; d != nil {
		return fmt.Errorf("%w; %s", d, d.nextStep())
	}
	names := strings.Join(lo.ReplaceAll(paths, "-", stdinName), ", ")
	return fmt.Errorf("%s: %w; pass a dump, or the output of kubectl get -o yaml", names, errForeign)
}
