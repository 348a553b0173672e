package choose_test

import (
	"slices"
	"testing"

	"github.com/teardown/teardown/internal/choose"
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
	var matches []choose.Target
	for _, o := range objects {
		matches = append(matches, choose.Target{Ref: o.Ref(), Object: o})
	}
	targets, passed := choose.PassOverMarked(graphtest.Live(objects), graphtest.Rules(t), matches)
	var got []string
	for _, target := range targets {
		got = append(got, target.Ref.Name)
	}
	if !slices.Equal(got, []string{"free", "unmarked", "unmarked-m", "empty"}) || len(passed) != len(objects)-len(got) {
		t.Errorf("chose %v, and passed over %v", got, passed)
	}
}
