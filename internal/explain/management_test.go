package explain_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/explain"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

type liveObjects []*snapshot.Object

func (l liveObjects) Read(_ context.Context, decide func(*snapshot.Snapshot)) (*snapshot.Snapshot, error) {
	s := graphtest.Live(slices.Clone(l))
	decide(s)
	return s, nil
}

func TestTheManagementClusterWouldHang(t *testing.T) {
	objects := graphtest.Objects(t, `
		Cluster n/a
		Machine n/a {cluster: a, owners: [Cluster/a], spec: {clusterName: a, providerID: vm-a}}
		Cluster n/b
		MachinePool n/b {cluster: b, owners: [Cluster/b], spec: {clusterName: b, providerIDList: [vm-b]}}
		Deployment capi-system/capi-controller-manager {status: {availableReplicas: 1}}`)
	for node, want := range map[string][]string{"vm-a": {"Cluster n/a"}, "vm-b": {"Cluster n/b"}, "another": {}} {
		lists, asked := 0, []string{}
		e := explain.Explainer{
			Source: liveObjects(objects), Catalog: graphtest.Rules(t), Options: assess.Defaults(), Now: func() time.Time { return graphtest.Now },
			OwnMachines: func(context.Context) []string { lists++; return []string{node} },
			IsManagement: func(_ context.Context, cluster *snapshot.Object) bool {
				asked = append(asked, cluster.String())
				return true
			},
		}
		report, err := e.Diagnose(t.Context(), func(*snapshot.Snapshot) ([]*snapshot.Object, []v1alpha1.Blocker, error) { return objects[:4], nil, nil })
		if err != nil {
			t.Fatal(err)
		}
		hanging := lo.FilterMap(report.Diagnosis.Deletions, func(d v1alpha1.Deletion, _ int) (string, bool) { return d.Target.String(), len(d.WouldBlock) > 0 })
		if !slices.Equal(hanging, want) || !slices.Equal(asked, want) || lists != 1 {
			t.Errorf("on %s, %q would hang, after %d lists of Nodes and questions about %q", node, hanging, lists, asked)
		}
	}
}
