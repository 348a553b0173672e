package snapshot

import (
	"maps"
	"slices"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// ID tells objects apart across lists, which can each hold a copy of one.
type ID struct {
	Kind            schema.GroupKind
	Namespace, Name string
}

// ID identifies the object.
func (o *Object) ID() ID { return ID{o.Kind, o.Namespace, o.Name} }

// Trace notes what is read of a snapshot's objects, so that a capture can hold no more than that.
type Trace struct {
	api    API
	lists  []*List
	fields map[ID]fieldsRead
	// named holds each look-up by name, and its answer.
	named map[ID]Presence
	made  []*Snapshot
}

// fieldsRead is the set of paths that were read of one object.
type fieldsRead map[string]bool

// note does nothing for an object that is not traced, whose fieldsRead is nil.
func (f fieldsRead) note(path string) {
	if f != nil {
		f[path] = true
	}
}

// NewTrace traces copies of a snapshot's objects. The snapshot itself is not changed.
func NewTrace(s *Snapshot) *Trace {
	t := &Trace{api: s.api, fields: map[ID]fieldsRead{}, named: map[ID]Presence{}}
	for _, list := range s.Lists() {
		traced := list.withObjects(make([]*Object, len(list.Objects)))
		for i, o := range list.Objects {
			if t.fields[o.ID()] == nil {
				t.fields[o.ID()] = fieldsRead{}
			}
			traced.Objects[i] = new(*o)
			traced.Objects[i].read = t.fields[o.ID()]
		}
		t.lists = append(t.lists, traced)
	}
	return t
}

// Snapshot returns a fresh snapshot whose reads are added to the trace.
func (t *Trace) Snapshot() *Snapshot {
	s := New(t.api, t.lists)
	s.trace, t.made = t, append(t.made, s)
	return s
}

// Fields returns the paths that were read of an object, in order.
func (t *Trace) Fields(id ID) []string {
	return slices.Sorted(maps.Keys(t.fields[id]))
}

// Named reports whether an object was looked up by its name, rather than only listed.
func (t *Trace) Named(id ID) bool { return t.named[id] == Present }

// Absent returns the objects that were looked up by name, and found not to exist.
func (t *Trace) Absent() []ID {
	return lo.Keys(lo.PickByValues(t.named, []Presence{Absent}))
}

// asked returns a snapshot that has been put every question of the trace.
func (t *Trace) asked() *Snapshot {
	all := New(t.api, t.lists)
	for _, s := range t.made {
		for q, a := range s.asked {
			all.ask(q, a.demand)
		}
	}
	return all
}
