package controller

import (
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
)

func TestAStoredMarkOutlivesItsCluster(t *testing.T) {
	for wish, want := range map[v1alpha1.Wish]bool{v1alpha1.WishOptOut: true, v1alpha1.WishProtect: true, v1alpha1.WishWorkloadResources: false} {
		head := &record.Record{}
		head.Spec.Keep = &v1alpha1.Keep{Marked: []v1alpha1.Wish{wish}}
		if got := new(controller).subjectOf(t.Context(), nil, head).OptedOut; got != want {
			t.Errorf("%s: opted out is %t", wish, got)
		}
	}
}
