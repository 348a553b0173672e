package snapshot

import (
	"slices"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

type contentsKey struct {
	namespace    string
	metadataOnly bool
}

// contents holds the objects of every kind in a namespace, or in all, Events aside.
type contents struct {
	namespace string
	// lists are those that hold any.
	lists []*List
	// listed is true when every served kind was read.
	listed bool
	// failed are the reads of its kinds that failed.
	failed []Query
	// objects is nil until all of them are asked for.
	objects []*Object
}

// Everything returns every object in the cluster, Events aside; they may be Partial.
// Unless complete is true there may be more. It costs a live source one list of every kind.
func (s *Snapshot) Everything() (objects []*Object, complete bool) {
	c := s.gather("")
	return s.search(c, Selector{}), c.listed && len(s.api.Broken) == 0
}

// Dependents returns the objects that name owner in their ownerReferences.
// Those of a cluster-scoped owner can be anywhere, so they cost what Everything does.
func (s *Snapshot) Dependents(owner *Object) (objects []*Object, complete bool) {
	c := s.gather(owner.Namespace)
	objects = lo.Map(s.search(c, OwnedBy(owner.UID)), func(o *Object, _ int) *Object { return s.Whole(o) })
	return objects, c.listed && len(s.api.Broken) == 0
}

// Survey returns the objects of every kind in a namespace, Events aside. Once Everything has been
// asked for, as in a scan, it asks for nothing more, and they may be Partial.
// listed is true when every served kind was read; it passes over groups whose discovery failed.
func (s *Snapshot) Survey(namespace string) (objects []*Object, listed bool) {
	c := s.survey(namespace)
	return s.search(c, Selector{}), c.listed
}

// Surveyed asks for a namespace's Survey, and returns only whether it is listed.
func (s *Snapshot) Surveyed(namespace string) bool { return s.survey(namespace).listed }

// Search returns the objects in a namespace's Survey that a selector picks by their metadata.
func (s *Snapshot) Search(namespace string, sel Selector) []*Object {
	return s.search(s.survey(namespace), sel)
}

// SearchKinds is Search among some kinds. It reads the whole objects for a selector that may look beyond metadata,
// and complete is false if that failed.
func (s *Snapshot) SearchKinds(namespace string, wanted func(schema.GroupKind) bool, sel Selector) (objects []*Object, complete bool) {
	s.reads.note(readScope{namespace: namespace}, sel, false)
	complete = true
	for _, list := range s.survey(namespace).lists {
		if wanted(list.Query.Kind) {
			picked, whole := s.pickWhole(list, namespace, sel)
			objects, complete = append(objects, picked...), complete && whole
		}
	}
	slices.SortFunc(objects, Compare)
	return objects, complete
}

// SearchKind is SearchKinds for one kind.
func (s *Snapshot) SearchKind(namespace string, kind schema.GroupKind, sel Selector) (objects []*Object, complete bool) {
	s.reads.note(readScope{kind, namespace}, sel, false)
	list, found := lo.Find(s.survey(namespace).lists, func(list *List) bool { return list.Query.Kind == kind })
	if !found {
		return nil, true
	}
	return s.pickWhole(list, namespace, sel)
}

// isPartial picks the objects of which only the metadata was read.
var isPartial = Matching("partial", func(o *Object) bool { return o.Partial })

func (s *Snapshot) pickWhole(list *List, namespace string, sel Selector) (objects []*Object, complete bool) {
	if !sel.index.readsBody || len(list.pick(namespace, isPartial)) == 0 {
		return list.pick(namespace, sel), true
	}
	objects, _ = s.Select(list.Query.Kind, namespace, sel)
	partial, _ := s.Select(list.Query.Kind, namespace, isPartial)
	return objects, len(partial) == 0
}

// Scanned reports whether Everything has been asked for.
func (s *Snapshot) Scanned() bool { return s.contents[contentsKey{metadataOnly: true}] != nil }

func (s *Snapshot) search(c *contents, sel Selector) []*Object {
	s.reads.note(readScope{namespace: c.namespace}, sel, false)
	s.misses.noteSurvey(c)
	if sel.picksAll() && c.objects != nil {
		return c.objects
	}
	var objects []*Object
	for _, list := range c.lists {
		objects = append(objects, list.pick(c.namespace, sel)...)
	}
	slices.SortFunc(objects, Compare)
	objects = slices.Clip(objects)
	if sel.picksAll() {
		c.objects = objects
	}
	return objects
}

func (s *Snapshot) survey(namespace string) *contents {
	c := s.contentsOf(namespace)
	s.misses.noteSurvey(c)
	return c
}

func (s *Snapshot) contentsOf(namespace string) *contents {
	if !s.Scanned() {
		return s.gather(namespace)
	}
	key := contentsKey{namespace, true}
	if s.contents[key] == nil {
		all := s.gather("")
		lists := lo.Filter(all.lists, func(list *List, _ int) bool { return len(in(list.Objects, namespace, "")) > 0 })
		failed := lo.Filter(all.failed, func(q Query, _ int) bool { return s.api.Resources[q.Kind].Namespaced })
		s.contents[key] = &contents{namespace: namespace, lists: lists, listed: all.listed, failed: failed}
	}
	return s.contents[key]
}

// gather asks for every kind. Of all namespaces together it asks only for metadata.
func (s *Snapshot) gather(namespace string) *contents {
	key := contentsKey{namespace, namespace == ""}
	if c, ok := s.contents[key]; ok {
		return c
	}
	c := &contents{namespace: namespace, listed: s.api.Complete}
	for kind, resource := range s.api.Resources {
		if kind != Event && (namespace == "" || resource.Namespaced) {
			q := s.query(kind, namespace, key.metadataOnly)
			a := s.ask(q, Surveyed)
			c.listed = c.listed && a.covered
			if a.from != nil && !a.covered {
				c.failed = append(c.failed, q)
			}
			if len(a.objects) > 0 {
				c.lists = append(c.lists, a.source)
			}
		}
	}
	s.contents[key] = c
	return c
}
