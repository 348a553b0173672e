// Package snapshot holds a cluster's objects together with its coverage: which
// kinds were read in which namespaces.
//
// A Snapshot does no I/O. It notes each question that it could not answer, and
// a live source reads those and asks again, until nothing is missing. So the
// code that decides never has to say in advance what it needs.
package snapshot

import (
	"cmp"
	"maps"
	"slices"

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
	api   API
	lists map[Query]*List
	// byKind serves all-namespace questions from the lists of single namespaces.
	byKind map[schema.GroupKind][]*List

	asked map[Query]Demand
	// open holds those of asked that no list answers, each with the list that failed to.
	open     map[Query]*List
	contents map[contentsKey]*contents
	memo     map[any]any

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
		asked:    map[Query]Demand{},
		open:     map[Query]*List{},
		contents: map[contentsKey]*contents{},
		memo:     map[any]any{},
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
	if _, ok := s.memo[key]; !ok {
		s.memo[key] = compute()
	}
	return s.memo[key].(V)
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
	objects, covered := s.ask(q, Needed)
	return s.Conclude(ID{kind, q.Namespace, name}, (&List{Objects: objects}).Find(q.Namespace, name), covered)
}

// List returns a kind's objects in one namespace, or in all when it is empty.
// Unless covered is true there may be more, and some may be Partial.
func (s *Snapshot) List(kind schema.GroupKind, namespace string) (objects []*Object, covered bool) {
	return s.ask(s.query(kind, namespace, false), Needed)
}

// ListMetadata is List for a caller that reads only metadata, which costs a live source less.
func (s *Snapshot) ListMetadata(kind schema.GroupKind, namespace string) (objects []*Object, covered bool) {
	return s.ask(s.query(kind, namespace, true), Needed)
}

// Whole returns a Partial object with its spec and status, if they could be read.
func (s *Snapshot) Whole(o *Object) *Object {
	if o.Partial {
		if whole, _ := s.Get(o.Kind, o.Namespace, o.Name); whole != nil && whole.UID == o.UID {
			return whole
		}
	}
	return o
}

func (s *Snapshot) query(kind schema.GroupKind, namespace string, metadataOnly bool) Query {
	if resource, ok := s.api.Resources[kind]; ok && !resource.Namespaced {
		namespace = ""
	}
	return Query{Kind: kind, Namespace: namespace, MetadataOnly: metadataOnly || MetadataOnly(kind)}
}

func (s *Snapshot) ask(q Query, demand Demand) (objects []*Object, covered bool) {
	if s.notInstalled(q.Kind) {
		return nil, true
	}
	objects, from, covered := s.answer(q)
	if from == nil || from.Failure != "" {
		s.open[q] = from
	}
	if covered && len(objects) > 0 {
		demand = Needed
	}
	s.asked[q] = max(s.asked[q], demand)
	return objects, covered
}

func (s *Snapshot) notInstalled(kind schema.GroupKind) bool {
	_, served := s.api.Resources[kind]
	_, broken := s.api.Broken[kind.Group]
	return s.api.Complete && !served && !broken
}

// answer finds the best list for a query. The query's own list has the last
// word, even when it failed: a wider one may be older.
func (s *Snapshot) answer(q Query) (objects []*Object, from *List, covered bool) {
	var failed *List
	for _, candidate := range q.answeredBy() {
		list := s.lists[candidate]
		switch {
		case list == nil:
		case list.Failure != "":
			if failed == nil && candidate == q {
				failed = list
			}
		default:
			objects = in(list.Objects, q.Namespace, q.Name)
			if failed != nil {
				return objects, failed, false
			}
			if list.Abridged && !candidate.sameScope(q) {
				return objects, nil, false
			}
			if q.MetadataOnly || !candidate.MetadataOnly || len(objects) == 0 {
				return objects, list, true
			}
			return objects, nil, false
		}
	}
	if q.Namespace == "" && q.Name == "" {
		objects = Memo(s, unionKey(q.Kind), func() []*Object { return slices.Clip(s.union(q.Kind)) })
	}
	return objects, failed, false
}

// answeredBy lists the reads that can answer a query, best first.
func (q Query) answeredBy() []Query {
	wide := Query{Kind: q.Kind, MetadataOnly: q.MetadataOnly}
	other, otherWide := q, wide
	other.MetadataOnly, otherWide.MetadataOnly = !q.MetadataOnly, !q.MetadataOnly
	if q.MetadataOnly {
		return []Query{q, other, wide, otherWide}
	}
	return []Query{q, wide, other, otherWide}
}

type unionKey schema.GroupKind

func (s *Snapshot) union(kind schema.GroupKind) []*Object {
	all := lo.FlatMap(s.byKind[kind], func(list *List, _ int) []*Object { return list.Objects })
	slices.SortFunc(all, func(a, b *Object) int { return cmp.Or(Compare(a, b), falseFirst(a.Partial, b.Partial)) })
	return slices.CompactFunc(all, func(a, b *Object) bool { return Compare(a, b) == 0 })
}
