package targeting_test

import (
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/targeting"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

func TestSelectorsPassOverMarks(t *testing.T) {
	objects := graphtest.Objects(t, `
		Namespace a
		HostedCluster a/kept {annotations: {teardown.dev/protect: "true"}, spec: {infraID: id}}
		NodePool a/kept-pool {spec: {clusterName: kept}}
		Namespace a-kept
		Cluster a-kept/id {annotations: {hypershift.openshift.io/cluster: a/kept}}
		Machine a-kept/m {cluster: id}
		HostedCluster a/free
		Cluster b/plain {labels: {teardown.dev/opt-out: "true"}}
		AWSMachine b/plain-m {cluster: plain}
		Cluster b/unmarked {annotations: {teardown.dev/opt-out: "false"}}
		Machine b/unmarked-m {cluster: unmarked}
		Namespace empty`)
	var matches []targeting.Target
	for _, o := range objects {
		matches = append(matches, targeting.Target{Ref: o.Ref(), Object: o})
	}
	targets, passed := targeting.PassOverMarked(graphtest.Live(objects), graphtest.Rules(t), matches)
	var got []string
	for _, target := range targets {
		got = append(got, target.Ref.Name)
	}
	if !slices.Equal(got, []string{"free", "unmarked", "unmarked-m", "empty"}) || len(passed) != len(objects)-len(got) {
		t.Errorf("chose %v, and passed over %v", got, passed)
	}
}

func TestSelectorsPassOverWhatRemainsOfAMarkedCluster(t *testing.T) {
	objects := graphtest.Objects(t, `
		Cluster a-kept/id {annotations: {hypershift.openshift.io/cluster: a/kept}}
		Namespace a-kept
		Machine b/kept-m {cluster: plain}
		Machine b/neighbour {cluster: other}
		Machine a-unmarked/unmarked
		HostedCluster a/again
		Machine a-again/namesake`)
	gone := func(kind schema.GroupKind, namespace, name string, wishes ...v1alpha1.Wish) *v1alpha1.TeardownRecord {
		cluster := &snapshot.Object{Kind: kind, Namespace: namespace, Name: name, UID: "gone"}
		return &v1alpha1.TeardownRecord{Spec: v1alpha1.RecordSpec{Target: cluster.Ref(), Keep: &v1alpha1.Keep{Marked: wishes}}}
	}
	records := []*v1alpha1.TeardownRecord{
		gone(upstream.HostedCluster, "a", "kept", v1alpha1.WishOptOut),
		gone(upstream.Cluster, "b", "plain", v1alpha1.WishProtect),
		gone(upstream.HostedCluster, "a", "unmarked", v1alpha1.WishWorkloadResources),
		gone(upstream.HostedCluster, "a", "unmarked", v1alpha1.WishOptOut),
		gone(upstream.HostedCluster, "a", "again", v1alpha1.WishOptOut),
	}
	var matches []targeting.Target
	for _, o := range objects {
		matches = append(matches, targeting.Target{Ref: o.Ref(), Object: o})
	}
	targets, _ := targeting.PassOverRemembered(graphtest.Live(objects), records, matches)
	var got []string
	for _, target := range targets {
		got = append(got, target.Ref.Name)
	}
	if !slices.Equal(got, []string{"neighbour", "unmarked", "again", "namesake"}) {
		t.Errorf("chose %v", got)
	}
}
