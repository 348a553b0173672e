package snapshot

import (
	"maps"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
)

// Reads is what a decision has looked for in a snapshot, found or not. Only a change that
// bears on it can alter the decision. It holds on to no object.
type Reads map[readScope][]read

// readScope has no kind for a survey, and no namespace for all.
type readScope struct {
	kind      schema.GroupKind
	namespace string
}

type read struct {
	index        index
	keys         sets.Set[string]
	metadataOnly bool
}

// NoteReads returns the Reads that the snapshot fills in from now on.
func (s *Snapshot) NoteReads() Reads {
	s.reads = Reads{}
	return s.reads
}

// note does nothing on nil Reads.
func (r Reads) note(scope readScope, sel Selector, metadataOnly bool) {
	if r == nil {
		return
	}
	for _, known := range r[scope] {
		if known.index.name == sel.index.name && known.metadataOnly == metadataOnly {
			known.keys.Insert(sel.key)
			return
		}
	}
	r[scope] = append(r[scope], read{sel.index, sets.New(sel.key), metadataOnly})
}

// Change is an object's step from one state to the next. It is safe for concurrent use.
type Change struct {
	// states leaves out the one before for a new object, and the one after for an object that went.
	states []*Object
	// inMetadata is false if only the body has changed.
	inMetadata bool

	// mu guards keys, which spares each of many readers the work of filing the states.
	mu   sync.Mutex
	keys map[indexName][]string
}

// NewChange describes a change. One of the states may be nil.
func NewChange(was, is *Object) *Change {
	states := slices.DeleteFunc([]*Object{was, is}, func(o *Object) bool { return o == nil })
	return &Change{states: states, inMetadata: len(states) < 2 || !sameMetadata(was, is), keys: map[indexName][]string{}}
}

func sameMetadata(a, b *Object) bool {
	return a.UID == b.UID && a.Deleted.Equal(b.Deleted) && slices.Equal(a.Finalizers, b.Finalizers) && slices.Equal(a.Owners, b.Owners) &&
		maps.Equal(a.Labels, b.Labels) && maps.Equal(a.Annotations, b.Annotations)
}

// Alters reports whether a change could give one of the reads another answer.
func (c *Change) Alters(r Reads) bool {
	o := c.states[0]
	alters := func(known read) bool {
		if !c.inMetadata && (known.metadataOnly || o.Partial) {
			return false
		}
		return known.index.keys == nil || known.keys.HasAny(c.keysIn(known.index)...)
	}
	ofKind := func(kind schema.GroupKind) bool {
		return slices.ContainsFunc(r[readScope{kind, o.Namespace}], alters) || slices.ContainsFunc(r[readScope{kind: kind}], alters)
	}
	return ofKind(o.Kind) || o.Kind != Event && ofKind(schema.GroupKind{})
}

func (c *Change) keysIn(by index) []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	keys, filed := c.keys[by.name]
	if !filed {
		for _, o := range c.states {
			keys = append(keys, by.keys(o)...)
		}
		c.keys[by.name] = keys
	}
	return keys
}
