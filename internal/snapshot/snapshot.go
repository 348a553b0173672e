// Package snapshot holds a cluster's objects together with its coverage: which
// kinds were read in which namespaces.
//
// A Snapshot does no I/O. It notes each question that it could not answer, and
// a live source reads those and asks again, until nothing is missing. So the
// code that decides never has to say in advance what it needs.
package snapshot

import (
	"maps"
	"slices"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Presence says whether an object exists. Unknown is never evidence.
type Presence int

// The answers to a look-up.
const (
	Unknown Presence = iota
	Present
	Absent
)

// Snapshot is a view of one cluster at one time. It is not safe for concurrent use.
type Snapshot struct {
	// Provisional is true while the source will read whatever is asked in vain, and have the decision made again.
	// Such questions do not count as Unanswered, or each of a thousand targets would go through those of all the others.
	Provisional bool

	api   API
	lists map[Query]*List
	// byKind serves all-namespace questions from the lists of single namespaces.
	byKind map[schema.GroupKind][]*List

	asked map[Query]*answer
	// failed and unread are those of asked that no list answers.
	failed, unread []Query
	contents       map[contentsKey]*contents
	memo           map[any]memoized
	// misses is nil except during MissesOf.
	misses *Misses
	// reads is nil unless NoteReads has been called.
	reads Reads
	// next is the NextThreshold.
	next time.Time

	// abridged is true if any list is.
	abridged bool
	trace    *Trace
	// interrupt is nil except during Decide.
	interrupt <-chan struct{}
}

// New makes a snapshot from lists, which it shares and never changes.
func New(api API, lists []*List) *Snapshot {
	s := &Snapshot{
		api:      api,
		lists:    make(map[Query]*List, len(lists)),
		byKind:   map[schema.GroupKind][]*List{},
		asked:    map[Query]*answer{},
		contents: map[contentsKey]*contents{},
		memo:     map[any]memoized{},
	}
	for _, list := range lists {
		s.lists[list.Query] = list
		s.abridged = s.abridged || list.Abridged
		s.byKind[list.Query.Kind] = append(s.byKind[list.Query.Kind], list)
	}
	return s
}

// Memo computes a value once per snapshot and key, so that hundreds of targets share
// an index of their neighbours. A key should be of the caller's own type, so that no two callers share one.
func Memo[K comparable, V any](s *Snapshot, key K, compute func() V) V {
	m, ok := s.memo[key]
	if !ok {
		var value V
		missed := s.MissesOf(func() { value = compute() })
		m = memoized{value, missed}
		s.memo[key] = m
	}
	s.Miss(m.missed)
	return m.value.(V)
}

// memoized keeps with a value what its computation missed, since every target that uses it misses that too.
type memoized struct {
	value  any
	missed Misses
}

// API says which kinds the cluster serves.
func (s *Snapshot) API() API { return s.api }

// Lists returns everything that the snapshot holds.
func (s *Snapshot) Lists() []*List {
	return slices.SortedFunc(maps.Values(s.lists), func(a, b *List) int { return compareQueries(a.Query, b.Query) })
}

// Get looks one object up. The namespace is ignored for a cluster-scoped kind.
func (s *Snapshot) Get(kind schema.GroupKind, namespace, name string) (*Object, Presence) {
	if name == "" {
		return nil, Unknown
	}
	q := s.query(kind, namespace, false)
	if q.Namespace == "" {
		if s.api.Resources[kind].Namespaced {
			return nil, Unknown
		}
		q.Name = name
	}
	objects, covered := s.pick(q, Named(name))
	return s.Conclude(ID{kind, q.Namespace, name}, lo.FirstOrEmpty(objects), covered)
}

// List returns a kind's objects in one namespace, or in all when it is empty.
// Unless covered is true there may be more, and some may be Partial.
func (s *Snapshot) List(kind schema.GroupKind, namespace string) (objects []*Object, covered bool) {
	return s.Select(kind, namespace, Selector{})
}

// ListMetadata is List for a caller that reads only metadata, which costs a live source less.
func (s *Snapshot) ListMetadata(kind schema.GroupKind, namespace string) (objects []*Object, covered bool) {
	return s.SelectMetadata(kind, namespace, Selector{})
}

// Select returns those of List that a selector picks. What is done for each target should select, and not list.
func (s *Snapshot) Select(kind schema.GroupKind, namespace string, sel Selector) (objects []*Object, covered bool) {
	return s.pick(s.query(kind, namespace, false), sel)
}

// SelectMetadata returns those of ListMetadata that a selector picks.
func (s *Snapshot) SelectMetadata(kind schema.GroupKind, namespace string, sel Selector) (objects []*Object, covered bool) {
	return s.pick(s.query(kind, namespace, true), sel)
}

// HasSeveral reports whether ListMetadata would return more than one object. Two of them prove it, so only those count as read.
func (s *Snapshot) HasSeveral(kind schema.GroupKind, namespace string) bool {
	q := s.query(kind, namespace, true)
	objects := s.ask(q, Needed).objects
	if len(objects) < 2 {
		s.pick(q, Selector{})
		return false
	}
	s.pick(q, Named(objects[0].Name))
	s.pick(q, Named(objects[1].Name))
	return true
}

func (s *Snapshot) pick(q Query, sel Selector) (objects []*Object, covered bool) {
	a := s.ask(q, Needed)
	s.reads.note(readScope{q.Kind, q.Namespace}, sel, q.MetadataOnly)
	if len(a.objects) == 0 {
		return nil, a.covered
	}
	return a.source.pick(q.Namespace, sel), a.covered
}

// Whole returns a Partial object with its spec and status, if they could be read.
func (s *Snapshot) Whole(o *Object) *Object {
	if !o.Partial {
		// The caller may have asked only for metadata, and been given more.
		s.reads.note(readScope{o.Kind, o.Namespace}, Named(o.Name), false)
	} else if whole, _ := s.Get(o.Kind, o.Namespace, o.Name); whole != nil && whole.UID == o.UID {
		return whole
	}
	return o
}

func (s *Snapshot) query(kind schema.GroupKind, namespace string, metadataOnly bool) Query {
	if resource, ok := s.api.Resources[kind]; ok && !resource.Namespaced {
		namespace = ""
	}
	return Query{Kind: kind, Namespace: namespace, MetadataOnly: metadataOnly || MetadataOnly(kind)}
}
