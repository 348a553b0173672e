package controller

import (
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

func TestAStoredMarkOutlivesItsCluster(t *testing.T) {
	for wish, want := range map[v1alpha1.Wish]bool{v1alpha1.WishOptOut: true, v1alpha1.WishProtect: true, v1alpha1.WishWorkloadResources: false} {
		head := &record.Record{}
		head.Spec.Keep = &v1alpha1.Keep{Marked: []v1alpha1.Wish{wish}}
		if got := (subjects{}).of(t.Context(), nil, head).OptedOut; got != want {
			t.Errorf("%s: opted out is %t", wish, got)
		}
	}
}

func TestOwnersRecord(t *testing.T) {
	cluster := &snapshot.Object{Kind: upstream.Cluster, Name: "id", Annotations: map[string]string{upstream.HostedClusterAnnotation: "clusters/larch"}}
	head := func(name, infraID, lastSeen string, age time.Duration) *record.Record {
		r := record.New((&snapshot.Object{Kind: upstream.HostedCluster, Version: "v1", Namespace: "clusters", Name: name}).Ref())
		r.Annotations, r.Spec.Site = map[string]string{subjectAnnotation: lastSeen}, &v1alpha1.Site{InfraID: infraID}
		r.Status.DeletingSince = new(metav1.NewTime(noon.Add(-age)))
		return r
	}
	own, older := head("larch", "id", "{}", time.Hour), head("larch", "id", "{}", 2*time.Hour)
	for name, test := range map[string]struct {
		heads []*record.Record
		want  *record.Record
	}{
		"the newest":         {[]*record.Record{older, own}, own},
		"a namesake's":       {[]*record.Record{head("larch", "other", "{}", 0)}, nil},
		"a neighbour's":      {[]*record.Record{head("birch", "id", "{}", 0)}, nil},
		"only the command's": {[]*record.Record{older, head("larch", "id", "", 0)}, nil},
	} {
		if got := ownersRecord(test.heads, cluster); got != test.want {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}
