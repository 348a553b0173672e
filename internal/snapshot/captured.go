package snapshot

import (
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// FromObjects makes the snapshot of a dump. It covers a kind in a namespace
// where it holds such an object, and wherever an empty list was captured.
// The objects must be distinct.
func FromObjects(objects []*Object, empty []Query) *Snapshot {
	api := API{Resources: map[schema.GroupKind]Resource{}}
	grouped := map[Query][]*Object{}
	add := func(kind schema.GroupKind, namespace string, objects ...*Object) {
		resource, known := api.Resources[kind]
		if !known {
			plural, _ := meta.UnsafeGuessKindToResource(kind.WithVersion(""))
			resource = Resource{Kind: kind, Plural: plural.Resource}
		}
		resource.Namespaced = resource.Namespaced || namespace != ""
		api.Resources[kind] = resource
		q := Query{Kind: kind, Namespace: namespace, MetadataOnly: MetadataOnly(kind)}
		grouped[q] = append(grouped[q], objects...)
	}
	for _, o := range objects {
		add(o.Kind, o.Namespace, o)
	}
	for _, q := range empty {
		add(q.Kind, q.Namespace)
	}

	lists := make([]*List, 0, len(grouped))
	for q, members := range grouped {
		// A namespaced kind's list without a namespace would claim to cover them all.
		if q.Namespace != "" || !api.Resources[q.Kind].Namespaced {
			lists = append(lists, NewList(q, members))
		}
	}
	return New(api, lists)
}
