package snapshot

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/types"
)

type contentsKey struct {
	namespace    string
	metadataOnly bool
}

type contents struct {
	objects  []*Object
	complete bool
	byOwner  map[types.UID][]*Object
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

// Contents returns the objects of every kind in a namespace, Events aside.
// Unless complete is true there may be more.
func (s *Snapshot) Contents(namespace string) (objects []*Object, complete bool) {
	c := s.gather(contentsKey{namespace: namespace, metadataOnly: namespace == ""})
	return c.objects, c.complete
}

// Everything returns every object in the cluster, Events aside; they may be
// Partial. It costs a live source one list of every kind.
func (s *Snapshot) Everything() (objects []*Object, complete bool) { return s.Contents("") }

// Dependents returns the objects that name owner in their ownerReferences.
// Those of a cluster-scoped owner can be anywhere, so they cost what Everything does.
func (s *Snapshot) Dependents(owner *Object) (objects []*Object, complete bool) {
	c := s.gather(contentsKey{namespace: owner.Namespace, metadataOnly: owner.Namespace == ""})
	for _, o := range c.ownedBy(owner.UID) {
		objects = append(objects, s.Whole(o))
	}
	return objects, c.complete
}

func (s *Snapshot) gather(key contentsKey) *contents {
	if c, ok := s.contents[key]; ok {
		return c
	}
	c := &contents{complete: s.api.Complete && len(s.api.Broken) == 0}
	// Many small sorts stay in the processor's cache, where one of a whole fleet does not.
	byNamespace := map[string][]*Object{}
	for kind, resource := range s.api.Resources {
		if kind == Event || (key.namespace != "" && !resource.Namespaced) {
			continue
		}
		objects, covered := s.ask(s.query(kind, key.namespace, key.metadataOnly), Surveyed)
		for _, o := range objects {
			byNamespace[o.Namespace] = append(byNamespace[o.Namespace], o)
		}
		c.complete = c.complete && covered
	}
	for _, namespace := range slices.Sorted(maps.Keys(byNamespace)) {
		slices.SortFunc(byNamespace[namespace], Compare)
		c.objects = append(c.objects, byNamespace[namespace]...)
	}
	s.contents[key] = c
	return c
}
