package dump

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
)

// A file is given up after this many pieces that are damaged or are no objects.
const (
	maxDamaged = 20
	maxForeign = 1000
)

// maxHeld bounds the memory that one dump can take. Each object counts as its text and heldPerObject more.
const (
	maxHeld       int64 = 6 << 30
	heldPerObject       = 1 << 10
)

var (
	errTooMuch  = fmt.Errorf("the dump's objects come to more than %d GiB", maxHeld>>30)
	errEmpty    = errors.New("it is empty")
	errForeign  = errors.New("it holds no Kubernetes objects")
	errKindless = errors.New("its objects name no apiVersion and kind, and neither does a list around them")
)

// collector takes the parsed pieces of one file after another.
type collector struct {
	clusters map[clusterID]*gathering
	captures []*Cluster
	gaps     gapList
	// sound holds the archives in which some file was read in full; "" stands for no archive.
	sound          map[string]bool
	brokenArchives archiveSet
	firstDamage    *damage
	// room is what is left of maxHeld. Once it has run out, tooMuch ends the reading.
	room    int64
	tooMuch *damage

	file reading
}

// reading is the state of the current file.
type reading struct {
	*source
	into *gathering
	// pending holds items until their list has said what it is a list of.
	pending         []found
	items           int
	scopes          map[scope]bool
	objects, lists  int
	pieces, foreign int
	failures        int
	first           *damage
	kinds           []string
	// lastFailed and listed together mean that there may have been more.
	lastFailed, listed bool
}

func newCollector() *collector {
	return &collector{room: maxHeld, clusters: map[clusterID]*gathering{}, sound: map[string]bool{}, brokenArchives: archiveSet{}}
}

func (c *collector) take(t *task) {
	if c.file.source != t.source {
		id := t.source.place.cluster
		if c.clusters[id] == nil {
			c.clusters[id] = newGathering(id)
		}
		c.file = reading{source: t.source, into: c.clusters[id], scopes: map[scope]bool{}}
	}
	switch {
	case t.end != nil && t.end.container:
		c.endContainer(t.end)
	case t.end != nil:
		c.endFile(t.end)
	case !t.source.abandoned.Load():
		c.piece(t)
	}
}

func (c *collector) piece(t *task) {
	f, p := &c.file, &t.parsed
	c.room -= int64(p.size + heldPerObject*len(p.objects))
	if c.room < 0 {
		if c.tooMuch == nil {
			c.tooMuch = &damage{path: f.path, cause: errTooMuch}
		}
		f.abandoned.Store(true)
		return
	}
	f.pieces++
	f.listed = f.listed || t.piece.Item
	f.pending = append(f.pending, p.objects...)
	if p.foreign {
		f.foreign++
	}
	f.lastFailed = p.err != nil
	if f.lastFailed {
		f.fail(lineOf(p.err, t.piece.Line), p.err)
		f.kinds = append(f.kinds, p.kinds...)
		// A list that was cut has lost some of its last item too.
		if !t.piece.Item && t.piece.Open && len(f.pending) > 0 {
			last := len(f.pending) - 1
			f.kinds, f.pending = append(f.kinds, f.pending[last].Kind.Kind), f.pending[:last]
		}
	}
	for _, of := range p.empty {
		f.emptyList(of)
	}
	if t.piece.Item {
		f.items++
	} else {
		c.endDocument(p.list, p.foreign)
	}
	if f.failures > maxDamaged || f.foreign > maxForeign {
		f.abandoned.Store(true)
	}
}

func (c *collector) endDocument(list *listHead, foreign bool) {
	f := &c.file
	switch {
	case list == nil:
		f.commit(schema.GroupVersionKind{})
	case list.capture != "":
		c.addCapture(list.capture)
	case f.items == 0 && len(f.pending) == 0 && !foreign:
		f.emptyList(list.of)
	default:
		f.listed = true
		f.commit(list.of)
		if list.paged {
			c.gaps.add(f.path + ": it is one page of a longer list")
			f.into.losses = append(f.into.losses, loss{reason: f.path + " is one page of a longer list", scopes: f.scopes})
		}
	}
	f.pending, f.items = f.pending[:0], 0
}

func (c *collector) addCapture(head string) {
	f := &c.file
	cluster, err := readCapture(head, f.pending)
	if err != nil {
		f.fail(0, err)
		return
	}
	cluster.Name = f.path
	c.captures = append(c.captures, cluster)
	f.lists++
}

func (f *reading) fail(line int, err error) {
	f.failures++
	if f.first == nil {
		f.first = &damage{path: f.path, line: line, cause: err}
	}
}

func (f *reading) emptyList(of schema.GroupVersionKind) {
	// An empty array outside any layout could be anything's.
	if of.Kind != "" || f.place.resource.Resource != "" || f.named {
		f.lists++
		f.into.empties = append(f.into.empties, emptyList{kind: of.GroupKind(), place: f.place})
	}
}

// commit hands the pending objects over, now that their kind is as known as it will be.
func (f *reading) commit(listed schema.GroupVersionKind) {
	for _, o := range f.pending {
		if o.Version == "" {
			gvk, ok := f.kindOf(o.Object, listed)
			if !ok {
				f.foreign++
				if o.UID != "" {
					f.fail(0, errKindless)
				}
				continue
			}
			o.Object = withKind(o.Object, gvk)
		}
		if o.body != nil {
			o.Object = f.into.withLazyBody(o, f.path)
		}
		at := f.into.add(o)
		f.scopes[at] = true
		f.objects++
	}
	f.pending = f.pending[:0]
}

func (f *reading) kindOf(o *snapshot.Object, listed schema.GroupVersionKind) (schema.GroupVersionKind, bool) {
	name := listed.Kind
	if o.Kind != unnamed.GroupKind() {
		name = o.Kind.Kind
	}
	if name == listed.Kind && listed.Version != "" {
		return listed, true
	}
	return findKnown(func(k knownKind) bool {
		return k.Kind.Kind == name || (name == "" && nameOf(k.Resource) == f.place.resource)
	})
}

func (c *collector) endFile(end *ending) {
	f := &c.file
	f.commit(schema.GroupVersionKind{})
	f.kinds = append(f.kinds, end.kinds...)
	switch abandoned := f.abandoned.Load(); {
	case abandoned && (f.objects > 0 || f.first != nil):
		f.fail(0, errAbandoned)
		f.lastFailed = true
	case end.err != nil && !abandoned:
		f.fail(end.line, end.err)
		f.lastFailed = true
	case f.objects+f.lists > 0 || f.first != nil:
	case end.refusal != "":
		f.fail(0, errors.New("it holds only kubectl's error: "+end.refusal))
	case f.pieces == 0 && !end.prose:
		f.fail(0, errEmpty)
	case f.named || (f.pieces == 0 && !strings.HasSuffix(f.path, ".json")) || f.place.single:
		f.fail(0, errForeign)
	}

	f.into.noteFile(f)
	if f.first != nil {
		c.report(f.first)
		f.into.losses = append(f.into.losses, f.loss())
		return
	}
	if end.refusal != "" {
		c.gaps.add(f.path + ": kubectl reported: " + end.refusal)
	}
	if f.objects+f.lists > 0 {
		c.sound[f.archive] = true
	}
}

func (c *collector) endContainer(end *ending) {
	f := &c.file
	c.report(&damage{path: f.path, cause: end.err})
	if f.archive != "" {
		c.brokenArchives[f.archive] = true
		return
	}
	f.into.losses = append(f.into.losses, loss{reason: f.path + " could not be read", folder: path.Clean(f.path)})
}
