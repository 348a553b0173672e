// Package marks reads the annotations with which people keep a cluster from teardown.
package marks

import (
	"cmp"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
)

// Of returns the wishes that an object's marks make: WishOptOut, WishProtect, both or neither.
// A label counts like an annotation, since whoever wrote one meant the same.
func Of(annotations, labels map[string]string) (wishes []v1alpha1.Wish) {
	for _, wish := range []v1alpha1.Wish{v1alpha1.WishOptOut, v1alpha1.WishProtect} {
		if set(annotations, Key(wish)) || set(labels, Key(wish)) {
			wishes = append(wishes, wish)
		}
	}
	return wishes
}

var keys = map[v1alpha1.Wish]string{v1alpha1.WishOptOut: v1alpha1.OptOutAnnotation, v1alpha1.WishProtect: v1alpha1.ProtectAnnotation}

// Key returns the annotation that makes a wish, or nothing if the wish is no mark.
func Key(wish v1alpha1.Wish) string { return keys[wish] }

// First returns the annotation that makes the first mark among the wishes, or nothing.
func First(wishes []v1alpha1.Wish) string {
	return cmp.Or(lo.Map(wishes, func(wish v1alpha1.Wish, _ int) string { return Key(wish) })...)
}

// AllowsDelete reports whether a person has annotated an object to let it go although something needs it.
// Unlike a mark it takes a protection away, so only the exact value counts, and no label.
// Nor does the annotation that a killed run of teardown has left behind.
func AllowsDelete(annotations map[string]string) bool {
	return annotations[v1alpha1.AllowDeleteAnnotation] == "true" && !lo.HasKey(annotations, v1alpha1.OverriddenAnnotation)
}

// LeftByTeardown reports whether an object still has the override that a run of teardown set.
// Any other value is a person's later word.
func LeftByTeardown(annotations map[string]string) bool {
	return annotations[v1alpha1.AllowDeleteAnnotation] == "true" && lo.HasKey(annotations, v1alpha1.OverriddenAnnotation)
}

func set(values map[string]string, key string) bool {
	value, present := values[key]
	return present && value != "false"
}
