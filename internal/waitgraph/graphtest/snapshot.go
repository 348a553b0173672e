package graphtest

import (
	"math/rand/v2"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
)

// UID is the UID that an object gets.
func UID(kind, namespace, name string) types.UID {
	return types.UID(kind + ":" + namespace + "/" + name)
}

// Live makes the snapshot of an API server that holds just these objects, and
// refuses to list the forbidden kinds. Namespaces that are not given exist,
// unless they are named "vanished".
func Live(objects []*snapshot.Object, forbidden ...string) *snapshot.Snapshot {
	byKind := map[schema.GroupKind][]*snapshot.Object{}
	api := snapshot.API{Resources: map[schema.GroupKind]snapshot.Resource{}, Complete: true}
	namespaces := map[string]bool{"": true, "vanished": true}
	for _, o := range objects {
		if o.Kind == snapshot.Namespace {
			namespaces[o.Name] = true
		}
	}
	add := func(o *snapshot.Object) {
		byKind[o.Kind] = append(byKind[o.Kind], o)
		api.Resources[o.Kind] = snapshot.Resource{Kind: o.Kind, Plural: catalog.GuessPlural(o.Kind), Namespaced: o.Namespace != ""}
	}
	for _, o := range objects {
		if add(o); !namespaces[o.Namespace] {
			namespaces[o.Namespace] = true
			ns := &snapshot.Object{Kind: snapshot.Namespace, Version: "v1", Name: o.Namespace, UID: UID("Namespace", "", o.Namespace)}
			add(ns.WithBody(`{"spec":{"finalizers":["kubernetes"]}}`))
		}
	}
	var lists []*snapshot.List
	for kind, members := range byKind {
		list := snapshot.NewList(snapshot.Query{Kind: kind}, members)
		if slices.Contains(forbidden, kind.Kind) {
			list = &snapshot.List{Query: list.Query, Failure: "forbidden"}
			// A server also refuses the list of each namespace.
			for _, o := range members {
				lists = append(lists, &snapshot.List{Query: snapshot.Query{Kind: kind, Namespace: o.Namespace}, Failure: "forbidden"})
			}
		}
		lists = append(lists, list)
	}
	return snapshot.New(api, lists)
}

// Shuffled returns copies of the objects in another order, each with its owners in another order. The first stays first.
func Shuffled(random *rand.Rand, objects []*snapshot.Object) []*snapshot.Object {
	shuffled := make([]*snapshot.Object, len(objects))
	for i, o := range objects {
		owners := slices.Clone(o.Owners)
		random.Shuffle(len(owners), reflect.Swapper(owners))
		shuffled[i] = new(*o)
		shuffled[i].Owners = owners
	}
	random.Shuffle(len(shuffled)-1, reflect.Swapper(shuffled[1:]))
	return shuffled
}

// Dump makes the snapshot of a dump that holds just these objects. It covers a kind in each namespace where it holds one.
func Dump(objects []*snapshot.Object) *snapshot.Snapshot {
	api := snapshot.API{Resources: map[schema.GroupKind]snapshot.Resource{}}
	grouped := map[snapshot.Query][]*snapshot.Object{}
	for _, o := range objects {
		namespaced := api.Resources[o.Kind].Namespaced || o.Namespace != ""
		api.Resources[o.Kind] = snapshot.Resource{Kind: o.Kind, Plural: catalog.GuessPlural(o.Kind), Namespaced: namespaced}
		q := snapshot.Query{Kind: o.Kind, Namespace: o.Namespace, MetadataOnly: snapshot.MetadataOnly(o.Kind)}
		grouped[q] = append(grouped[q], o)
	}
	var lists []*snapshot.List
	for q, members := range grouped {
		// A namespaced kind's list without a namespace would claim to cover them all.
		if q.Namespace != "" || !api.Resources[q.Kind].Namespaced {
			lists = append(lists, snapshot.NewList(q, members))
		}
	}
	return snapshot.New(api, lists)
}
