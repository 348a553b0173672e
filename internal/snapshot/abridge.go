package snapshot

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Consulted returns the lists that shaped an answer. A question that no list
// covers still gets the objects of those that overlap it.
func (s *Snapshot) Consulted() []*List {
	type scope struct {
		kind      schema.GroupKind
		namespace string
	}
	answered := map[*List]bool{}
	open := map[scope]bool{}
	openKinds := map[schema.GroupKind]bool{}
	for question := range s.Questions() {
		answered[question.Answer] = true
		if q := question.Query; question.Answer == nil || question.Answer.Failure != "" {
			open[scope{q.Kind, q.Namespace}], openKinds[q.Kind] = true, true
		}
	}
	return slices.DeleteFunc(s.Lists(), func(list *List) bool {
		q := list.Query
		overlaps := open[scope{q.Kind, q.Namespace}] || open[scope{kind: q.Kind}] || (q.Namespace == "" && openKinds[q.Kind])
		return !answered[list] && !overlaps
	})
}

// Consult counts a query as asked.
func (s *Snapshot) Consult(q Query) { s.ask(q, Needed) }

// Lists returns the lists that the traced questions need, ready to be abridged. Each names
// what was looked for in it in vain. A question that a wider list answered gets a list of its own.
func (t *Trace) Lists() []*List {
	s := t.asked()
	lists := map[Query]*List{}
	for _, list := range s.Consulted() {
		lists[list.Query] = list.withObjects(list.Objects)
	}
	for q, a := range s.asked {
		if a.covered && !a.from.Query.sameScope(q) && len(a.from.Objects) > 0 {
			lists[q] = &List{Query: q, Objects: a.objects}
		}
	}
	for id, presence := range t.named {
		for _, metadataOnly := range []bool{false, true} {
			list := lists[Query{Kind: id.Kind, Namespace: id.Namespace, MetadataOnly: metadataOnly}]
			if list != nil && presence == Absent && id.Namespace != "" {
				list.Absent = append(slices.Clip(list.Absent), id.Name)
			}
		}
	}
	for _, list := range lists {
		slices.Sort(list.Absent)
	}
	return slices.SortedFunc(maps.Values(lists), func(a, b *List) int { return compareQueries(a.Query, b.Query) })
}

// Abridge returns the list with each object replaced by what keep makes of it, or left out for nil.
func (l *List) Abridge(keep func(*Object) *Object) *List {
	short := &List{Query: l.Query, Failure: l.Failure, Abridged: l.Abridged}
	for _, o := range l.Objects {
		if kept := keep(o); kept != nil {
			short.Objects = append(short.Objects, kept)
		} else {
			short.Abridged = true
		}
	}
	if short.Abridged {
		short.Absent = l.Absent
	}
	return short
}

// Conclude ends a look-up by name in a list. found is what the list holds under that name, or nil.
// A name that an abridged list lacks may have been left out, so it is absent only if the list says so.
func (s *Snapshot) Conclude(id ID, found *Object, covered bool) (*Object, Presence) {
	presence := Unknown
	switch {
	case Hidden(id.Name) || Hidden(id.Namespace):
		found = nil
	case found != nil:
		presence = Present
	case covered && !s.mayOmit(id):
		presence = Absent
	}
	if s.trace != nil && presence != Unknown {
		s.trace.named[id] = presence
	}
	return found, presence
}

func (s *Snapshot) mayOmit(id ID) bool {
	if !s.abridged || id.Namespace == "" {
		return false
	}
	from := s.answer(s.query(id.Kind, id.Namespace, false)).from
	return from != nil && from.Abridged && !slices.Contains(from.Absent, id.Name)
}

func (q Query) sameScope(other Query) bool {
	return q.Namespace == other.Namespace && q.Name == other.Name
}
