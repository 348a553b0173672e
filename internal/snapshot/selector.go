package snapshot

import (
	"github.com/samber/lo"
	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/types"
)

// Selector picks a few of a list's objects through an index, so that a target's cost does not
// grow with its neighbours, and their changes do not wake its run. The zero value picks all.
type Selector struct {
	index index
	key   string
}

// index files each object under some keys. A list builds it once, and shares it between snapshots.
type index struct {
	name indexName
	keys func(*Object) []string
	// readsBody is false if keys needs only metadata.
	readsBody bool
}

type indexName struct{ by, detail string }

var (
	byName  = index{name: indexName{by: "name"}, keys: func(o *Object) []string { return []string{o.Name} }}
	byOwner = index{name: indexName{by: "owner"}, keys: func(o *Object) []string {
		return lo.Map(o.Owners, func(owner Owner, _ int) string { return string(owner.UID) })
	}}
)

// Named picks the objects of a name.
func Named(name string) Selector { return Selector{byName, name} }

// OwnedBy picks the objects that have an ownerReference to a UID.
func OwnedBy(owner types.UID) Selector { return Selector{byOwner, string(owner)} }

// Labelled picks the objects whose label has a value, which must not be empty.
func Labelled(label, value string) Selector {
	keys := func(o *Object) []string { return unlessEmpty(o.Labels[label]) }
	return Selector{index{name: indexName{"label", label}, keys: keys}, value}
}

// Annotated picks the objects whose annotation has a value, which must not be empty.
func Annotated(annotation, value string) Selector {
	keys := func(o *Object) []string { return unlessEmpty(o.Annotations[annotation]) }
	return Selector{index{name: indexName{"annotation", annotation}, keys: keys}, value}
}

// WithField picks the objects whose field has a value, or is a list that holds it.
func WithField(path, value string) Selector {
	keys := func(o *Object) []string {
		return lo.Map(o.Field(path).Array(), func(item gjson.Result, _ int) string { return item.String() })
	}
	return Selector{index{name: indexName{"field", path}, keys: keys, readsBody: true}, value}
}

// Keyed picks the objects that keys files under key. The index outlives the snapshot, so keys must
// depend on nothing but the object and what name spells out, and must not hold on to a snapshot.
func Keyed(name string, keys func(*Object) []string, key string) Selector {
	return Selector{index{name: indexName{"keys", name}, keys: keys, readsBody: true}, key}
}

// Matching picks the objects that pass a test, under the same terms as Keyed.
func Matching(name string, matches func(*Object) bool) Selector {
	const passes = "passes"
	return Keyed(name, func(o *Object) []string { return unlessEmpty(lo.Ternary(matches(o), passes, "")) }, passes)
}

// BeingDeleted picks the objects whose deletion has begun.
var BeingDeleted = Matching("deleting", (*Object).Deleting)

func (s Selector) picksAll() bool { return s.index.keys == nil }

func unlessEmpty(key string) []string {
	if key == "" {
		return nil
	}
	return []string{key}
}
