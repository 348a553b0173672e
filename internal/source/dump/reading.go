package dump

import (
	"bufio"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/source/dump/split"
	"github.com/teardown/teardown/internal/source/dump/walk"
)

// A file is given up after this many pieces that are damaged or are no objects.
const (
	maxDamaged = 20
	maxForeign = 1000
)

var (
	errAbandoned = errors.New("too much of the file is not Kubernetes objects")
	errEmpty     = errors.New("it is empty")
	errForeign   = errors.New("it holds no Kubernetes objects")
	errKindless  = errors.New("its objects name no apiVersion and kind, and neither does a list around them")
)

// source is what a file has held.
type source struct {
	path, archive string
	place         place
	scopes        []scope
	objects       int
	// listed is true if it held a list.
	listed bool
}

// reading is the state of the file that is being read.
type reading struct {
	*source
	collector *collector
	into      *gathering
	named     bool
	splitter  split.Splitter
	// seen gathers the source's scopes. A dump may have a file for each object, and a map for each would outweigh them.
	seen map[scope]bool
	// pending holds items until their list has said what it is a list of.
	pending []found
	// items counts those of the current document, and the others count for the file.
	items, pieces, lists, foreign, failures int
	first                                   *damage
	// lostKinds are those that damaged pieces seem to have held.
	lostKinds []string
	// lastFailed means that there may have been more.
	lastFailed bool
}

func (f *reading) read(text *bufio.Reader, budget *walk.Budget) error {
	return f.splitter.Split(text, func(piece split.Piece) error {
		f.take(piece)
		switch {
		case f.collector.room < 0:
			return errTooMuch
		case f.failures > maxDamaged || f.foreign > maxForeign:
			return errAbandoned
		}
		return budget.Charge(0)
	})
}

func (f *reading) take(piece split.Piece) {
	f.pieces++
	if piece.Item {
		f.items++
		f.listed = true
	}
	err := f.parse(piece)
	f.lastFailed = err != nil
	if err != nil {
		f.fail(lineOf(err, piece.Line), err)
		f.lostKinds = append(f.lostKinds, kindsIn(piece.Text)...)
	}
	if !piece.Item {
		f.commit(schema.GroupVersionKind{})
		f.items = 0
	}
}

func (f *reading) fail(line int, err error) {
	f.failures++
	if f.first == nil {
		f.first = &damage{path: f.path, line: line, cause: err}
	}
}

// hold keeps an object of that much text until its list ends.
func (f *reading) hold(o found, size int) {
	f.pending = append(f.pending, f.collector.packer.compact(o))
	f.collector.room -= int64(size + heldPerObject)
}

// endList takes the kind of a list's items, which is zero if the list does not say.
func (f *reading) endList(of schema.GroupVersionKind) {
	switch {
	case f.items > 0:
		f.listed = true
		f.commit(of)
	// An empty array outside any layout could be anything's.
	case of.Kind != "" || f.place.resource.Resource != "" || f.named:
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
			o = f.collector.packer.compact(o)
		}
		f.unmask(o.Object)
		o.Object = withNamespaceSpec(o.Object)
		f.seen[f.into.add(o)] = true
		f.objects++
	}
	f.pending = nil
}

func (f *reading) kindOf(o *snapshot.Object, listed schema.GroupVersionKind) (schema.GroupVersionKind, bool) {
	name := listed.Kind
	if o.Kind != unnamed.GroupKind() {
		name = o.Kind.Kind
	}
	if name == listed.Kind && listed.Version != "" {
		return listed, true
	}
	resource, ok := lo.Find(known(), func(k snapshot.Resource) bool {
		return k.Kind.Kind == name || name == "" && nameOf(k) == f.place.resource
	})
	return resource.Kind.WithVersion(resource.Version), ok
}

// end judges the file. err is why it could not be read to its end.
func (f *reading) end(err error) {
	c, s := f.collector, &f.splitter
	f.commit(schema.GroupVersionKind{})
	held := f.objects+f.lists > 0
	switch {
	case errors.Is(err, errTooMuch):
		c.tooMuch = &damage{path: f.path, cause: err}
	case errors.Is(err, split.ErrNotJSON):
		f.stoppedAt(s.Line, err)
	case err != nil && (held || f.first != nil || !errors.Is(err, errAbandoned)):
		f.stoppedAt(0, err)
	case held || f.first != nil:
	case f.pieces == 0 && s.Mistaken != nil:
		f.fail(0, s.Mistaken)
	case s.Refusal != "":
		f.fail(0, errors.New("it holds only kubectl's error: "+s.Refusal))
	case f.pieces == 0 && s.Prose == 0 && f.place.tool == troubleshoot && f.place.resource.Resource == "" && !f.named:
		// A support bundle saves an empty file for what it did not find, such as a licence.
	case f.pieces == 0 && s.Prose == 0:
		f.fail(0, errEmpty)
	case f.named || (f.pieces == 0 && !strings.HasSuffix(f.path, ".json")) || f.place.single:
		f.fail(0, errForeign)
	}

	f.scopes = lo.Keys(f.seen)
	f.into.sources = append(f.into.sources, f.source)
	if f.first != nil {
		c.report(f.first)
		f.into.losses = append(f.into.losses, f.loss())
		return
	}
	if s.Refusal != "" {
		c.gaps.add(f.path + ": kubectl reported: " + s.Refusal)
	}
	if held {
		c.sound[f.archive] = true
	}
}

func (f *reading) stoppedAt(line int, err error) {
	f.fail(line, err)
	f.lastFailed, f.lostKinds = true, slices.Concat(f.lostKinds, kindsIn(f.splitter.Head), kindsIn(f.splitter.Item))
}

func (f *reading) loss() loss {
	l := loss{
		reason: f.path + " is damaged", scopes: f.seen, folder: path.Dir(f.path),
		kinds: f.lostKinds, resource: f.place.resource,
		anyKind: f.lastFailed && (f.listed || f.objects > 0) && f.place.resource.Resource == "",
	}
	if f.place.single || f.place.resource.Resource != "" {
		l.namespace = f.place.namespace
	}
	return l
}
