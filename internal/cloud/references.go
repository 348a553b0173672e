package cloud

import (
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

// AddReferences adds to a site, once each, the ids that an object holds at the given paths.
func AddReferences(site *v1alpha1.Site, from *snapshot.Object, paths ...string) {
	for _, path := range paths {
		for _, value := range from.Field(path).Array() {
			if value.Str != "" && !slices.Contains(site.References, value.Str) {
				site.References = append(site.References, value.Str)
			}
		}
	}
}
