// Package marks reads the annotations with which people keep a cluster from teardown.
package marks

import (
	"github.com/teardown/teardown/api/v1alpha1"
)

// Of returns the wishes that an object's marks make: WishOptOut, WishProtect, both or neither.
// A label counts like an annotation, since whoever wrote one meant the same.
func Of(annotations, labels map[string]string) []v1alpha1.Wish {
	var wishes []v1alpha1.Wish
	if set(annotations, v1alpha1.OptOutAnnotation) || set(labels, v1alpha1.OptOutAnnotation) {
		wishes = append(wishes, v1alpha1.WishOptOut)
	}
	if set(annotations, v1alpha1.ProtectAnnotation) || set(labels, v1alpha1.ProtectAnnotation) {
		wishes = append(wishes, v1alpha1.WishProtect)
	}
	return wishes
}

// Key returns the annotation that makes a wish, or nothing if the wish is no mark.
func Key(wish v1alpha1.Wish) string {
	switch wish {
	case v1alpha1.WishOptOut:
		return v1alpha1.OptOutAnnotation
	case v1alpha1.WishProtect:
		return v1alpha1.ProtectAnnotation
	default:
		return ""
	}
}

// First returns the annotation that makes the first mark among the wishes, or nothing.
func First(wishes []v1alpha1.Wish) string {
	for _, wish := range wishes {
		if key := Key(wish); key != "" {
			return key
		}
	}
	return ""
}

func set(values map[string]string, key string) bool {
	value, present := values[key]
	return present && value != "false"
}
