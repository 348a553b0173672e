package diagnose_test

import (
	"strings"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/shell"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
)

const heldNetwork = `Cluster n/c {age: 1h, spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: c}}}
	AWSCluster n/c {age: 30m, cluster: c, owners: [Cluster/c], status: {conditions: [{type: SubnetsReady, status: 'False', reason: DeletingFailed, ` +
	`lastTransitionTime: '@1m', message: 'api error DependencyViolation: the subnet has dependencies'}]}}
	Deployment capa-system/capa-controller-manager` + up + capi

func machineEvent(name, kind, reason, age string) string {
	return "Event n/" + reason + " {type: " + kind + ", reason: " + reason + ", lastTimestamp: '@" + age + "', message: 'instance i-1', " +
		"involvedObject: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: " + name + "}}\n"
}

func TestANetworkIsBlamedOnAMachineThatWentWhileItsDeleteFailed(t *testing.T) {
	failed := machineEvent("c-m", "Warning", "FailedTerminate", "40m")
	for name, test := range map[string]struct {
		more   string
		blamed bool
	}{
		"its last word was a failure": {failed, true},
		"among several clusters":      {failed + "Cluster n/d", true},
		"it was terminated after all": {failed + machineEvent("c-m", "Normal", "SuccessfulTerminate", "35m"), false},
		"another cluster's machine":   {machineEvent("d-m", "Warning", "FailedTerminate", "40m") + "Cluster n/d", false},
		"before the deletion":         {machineEvent("c-m", "Warning", "FailedTerminate", "2h"), false},
		"another failure":             {machineEvent("c-m", "Warning", "FailedCreate", "40m"), false},
		"its object is still there":   {failed + "AWSMachine n/c-m {finalizers: []}", false},
	} {
		// The unrelated machine makes the cluster serve the kind.
		objects := graphtest.Objects(t, heldNetwork+"AWSMachine other/m\n"+test.more)
		b := fixture.Assess(t, objects, assess.Defaults(), &assess.Facts{}).Deletion.Blockers[0]
		blamed := strings.Contains(b.Remedy.Summary, "leaks sweep") && strings.Contains(b.Evidence[len(b.Evidence)-1].Text, "i-1")
		if b.Cause != v1alpha1.CauseCloudDependency || blamed != test.blamed {
			t.Errorf("%s: got %+v", name, b)
		}
	}
}

func TestANetworkIsBlamedOnTheMachinesThatTheRecordListsAsLeft(t *testing.T) {
	const sweep = "teardown leaks sweep cluster.cluster.x-k8s.io/c -n n"
	machine := graphtest.Objects(t, "AWSMachine n/m")[0].Ref()
	for name, test := range map[string]struct {
		change       func(*v1alpha1.RecordedResource)
		named, swept bool
	}{
		"a leak":                 {func(*v1alpha1.RecordedResource) {}, true, true},
		"in a cloud with no API": {func(r *v1alpha1.RecordedResource) { r.Provider = "Acme" }, true, false},
		"one that is absent":     {func(r *v1alpha1.RecordedResource) { r.State = v1alpha1.ResourceAbsent }, false, false},
		"one that is pending":    {func(r *v1alpha1.RecordedResource) { r.Left = false }, false, false},
		"no machine's":           {func(r *v1alpha1.RecordedResource) { r.Object = nil }, false, false},
	} {
		r := v1alpha1.RecordedResource{
			CloudResource: v1alpha1.CloudResource{Provider: "AWS", Type: "Instance", ID: "i-1", State: v1alpha1.ResourcePresent}, Object: &machine, Left: true,
		}
		test.change(&r)
		d := fixture.Assess(t, graphtest.Objects(t, heldNetwork), assess.Defaults(), &assess.Facts{}).Deletion
		diagnose.BlameLeftMachines(&d, []v1alpha1.RecordedResource{r}, shell.Commands{})
		if got := d.Blockers[0].Remedy; strings.Contains(got.Summary, "Instance i-1") != test.named || (got.Command == sweep) != test.swept {
			t.Errorf("%s: the remedy is %+v", name, got)
		}
	}
}
