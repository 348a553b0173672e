package snapshot

import (
	"cmp"
	"slices"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// answer is what a snapshot can say to a query.
type answer struct {
	// objects are a stretch of source, which is nil if there are none.
	objects []*Object
	source  *List
	// from is the list that answered the query or failed to; nil if nothing was read.
	from    *List
	covered bool
	demand  Demand
}

func (a *answer) question(q Query) Question {
	return Question{Query: q, Demand: a.demand, Answer: a.from}
}

// ask answers a query, and notes that it was asked.
func (s *Snapshot) ask(q Query, demand Demand) *answer {
	a := s.asked[q]
	if a == nil {
		if s.notInstalled(q.Kind) {
			return &answer{covered: true}
		}
		a = new(s.answer(q))
		s.asked[q] = a
		if a.from == nil {
			s.unread = append(s.unread, q)
		} else if a.from.Failure != "" {
			s.failed = append(s.failed, q)
		}
	}
	if demand == Needed && !a.covered && (a.from != nil || !s.Provisional) {
		s.misses.noteQuery(q)
	}
	if a.covered && len(a.objects) > 0 {
		demand = Needed
	}
	a.demand = max(a.demand, demand)
	return a
}

func (s *Snapshot) notInstalled(kind schema.GroupKind) bool {
	_, served := s.api.Resources[kind]
	_, broken := s.api.Broken[kind.Group]
	return s.api.Complete && !served && !broken
}

// answer finds the best list for a query. The query's own list has the last
// word, even when it failed: a wider one may be older.
func (s *Snapshot) answer(q Query) (a answer) {
	for _, candidate := range q.answeredBy() {
		list := s.lists[candidate]
		switch {
		case list == nil:
		case list.Failure != "":
			if candidate == q || list.Final && a.from == nil {
				a.from = list
			}
		default:
			a.source, a.objects = list, in(list.Objects, q.Namespace, q.Name)
			tooLittle := list.Abridged && !candidate.sameScope(q) || !q.MetadataOnly && candidate.MetadataOnly && len(a.objects) > 0
			if a.from == nil && !tooLittle {
				a.from, a.covered = list, true
			}
			return a
		}
	}
	if q.Namespace == "" && q.Name == "" {
		a.source = Memo(s, unionKey(q.Kind), func() *List { return s.union(q.Kind) })
		a.objects = in(a.source.Objects, "", "")
	}
	return a
}

// answeredBy lists the reads that can answer a query, best first.
func (q Query) answeredBy() [4]Query {
	wide := Query{Kind: q.Kind, MetadataOnly: q.MetadataOnly}
	other, otherWide := q, wide
	other.MetadataOnly, otherWide.MetadataOnly = !q.MetadataOnly, !q.MetadataOnly
	if q.MetadataOnly {
		return [4]Query{q, other, wide, otherWide}
	}
	return [4]Query{q, wide, other, otherWide}
}

type unionKey schema.GroupKind

func (s *Snapshot) union(kind schema.GroupKind) *List {
	all := lo.FlatMap(s.byKind[kind], func(list *List, _ int) []*Object { return list.Objects })
	slices.SortFunc(all, func(a, b *Object) int { return cmp.Or(Compare(a, b), falseFirst(a.Partial, b.Partial)) })
	return &List{Query: Query{Kind: kind}, Objects: slices.CompactFunc(all, func(a, b *Object) bool { return Compare(a, b) == 0 })}
}
