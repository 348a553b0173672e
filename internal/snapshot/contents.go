package snapshot

import (
	"slices"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/types"
)

type contentsKey struct {
	namespace    string
	metadataOnly bool
}

// contents holds the objects of every kind in a namespace, or in all, Events aside.
type contents struct {
	objects []*Object
	// listed is true when every served kind was read.
	listed  bool
	byOwner map[types.UID][]*Object
}

func (c *contents) ownedBy(owner types.UID) []*Object {
	if c.byOwner == nil {
		c.byOwner = map[types.UID][]*Object{}
		for _, o := range c.objects {
			for _, ref := range o.Owners {
				c.byOwner[ref.UID] = append(c.byOwner[ref.UID], o)
			}
		}
	}
	return c.byOwner[owner]
}

// Everything returns every object in the cluster, Events aside; they may be Partial.
// Unless complete is true there may be more. It costs a live source one list of every kind.
func (s *Snapshot) Everything() (objects []*Object, complete bool) {
	c := s.gather("")
	return c.objects, c.listed && len(s.api.Broken) == 0
}

// Dependents returns the objects that name owner in their ownerReferences.
// Those of a cluster-scoped owner can be anywhere, so they cost what Everything does.
func (s *Snapshot) Dependents(owner *Object) (objects []*Object, complete bool) {
	c := s.gather(owner.Namespace)
	objects = lo.Map(c.ownedBy(owner.UID), func(o *Object, _ int) *Object { return s.Whole(o) })
	return objects, c.listed && len(s.api.Broken) == 0
}

// Survey returns the objects of every kind in a namespace, Events aside. Once Everything has been
// asked for, as in a scan, it asks for nothing more, and they may be Partial.
// listed is true when every served kind was read; it passes over groups whose discovery failed.
func (s *Snapshot) Survey(namespace string) (objects []*Object, listed bool) {
	c := s.survey(namespace)
	return c.objects, c.listed
}

// Owned returns the objects in the Survey of owner's namespace that name it as an owner.
func (s *Snapshot) Owned(owner *Object) []*Object {
	return s.survey(owner.Namespace).ownedBy(owner.UID)
}

// Scanned reports whether Everything has been asked for.
func (s *Snapshot) Scanned() bool { return s.contents[contentsKey{metadataOnly: true}] != nil }

func (s *Snapshot) survey(namespace string) *contents {
	if !s.Scanned() {
		return s.gather(namespace)
	}
	key := contentsKey{namespace, true}
	if s.contents[key] == nil {
		all := s.gather("")
		s.contents[key] = &contents{objects: in(all.objects, namespace, ""), listed: all.listed}
	}
	return s.contents[key]
}

// gather asks for every kind. Of all namespaces together it asks only for metadata.
func (s *Snapshot) gather(namespace string) *contents {
	key := contentsKey{namespace, namespace == ""}
	if c, ok := s.contents[key]; ok {
		return c
	}
	c := &contents{listed: s.api.Complete}
	for kind, resource := range s.api.Resources {
		if kind != Event && (namespace == "" || resource.Namespaced) {
			objects, covered := s.ask(s.query(kind, namespace, key.metadataOnly), Surveyed)
			c.objects, c.listed = append(c.objects, objects...), c.listed && covered
		}
	}
	slices.SortFunc(c.objects, Compare)
	s.contents[key] = c
	return c
}
