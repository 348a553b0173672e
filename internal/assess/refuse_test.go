package assess_test

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/refuse"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

const (
	controlPlaneMark = `labels: {hypershift.openshift.io/hosted-control-plane: "true"}`
	controlPlaneNS   = "Namespace c-h {" + controlPlaneMark + "}\n"
	liveHosted       = "HostedCluster c/h {spec: {infraID: i}}\n"
	liveProd         = "Cluster n/prod {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureCluster, name: prod}}}\n"
	controlMachine   = " {cluster: prod, labels: {cluster.x-k8s.io/control-plane: ''}}\n"
	optOut           = `annotations: {teardown.dev/opt-out: "true"}`
	protect          = `annotations: {teardown.dev/protect: "true"}`
)

// refusalCase is refused as given, and allowed after its change.
type refusalCase struct {
	objects, why string
	twin         []string
}

func testRefusals(t *testing.T, o assess.Options, rule func(*assess.Assessment) error, cases map[string]refusalCase) {
	t.Helper()
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			if err := rule(assessed(t, vary(t, tc.objects), o, &assess.Facts{})); err == nil || !strings.Contains(err.Error(), tc.why) {
				t.Errorf("want a refusal with %q, got %v", tc.why, err)
			}
			if err := rule(assessed(t, vary(t, tc.objects, tc.twin...), o, &assess.Facts{})); err != nil {
				t.Errorf("the twin is refused: %v", err)
			}
		})
	}
}

func TestDestroyRefuses(t *testing.T) {
	prodGoes, hostedGoes := []string{"\nCluster n/prod {", "\nCluster n/prod {age: 1h, "}, []string{"c/h {", "c/h {age: 1h, "}
	testRefusals(t, assess.Defaults(), refuse.Destroy, map[string]refusalCase{
		"a control plane":                       {"KubeadmControlPlane n/cp {cluster: prod}\n" + liveProd, "which is live", prodGoes},
		"infrastructure that only a ref names":  {"AzureCluster n/prod\n" + liveProd, "which is live", prodGoes},
		"what the infrastructure cluster owns":  {"Group.acme.test n/g {owners: [AzureCluster/prod]}\nAzureCluster n/prod {cluster: prod}\n" + liveProd, "which is live", prodGoes},
		"its certificate authority":             {"Secret n/prod-ca\n" + liveProd, "in use by Cluster n/prod", []string{"prod-ca", "prod-notes"}},
		"the last control plane Machine":        {"Machine n/a" + controlMachine + liveProd, "0 of its 1", []string{"\nCluster", "\nMachine n/b" + controlMachine + "Cluster"}},
		"a control plane Machine, not a worker": {"Machine n/a" + controlMachine + liveProd, "0 of its 1", []string{"cluster.x-k8s.io/control-plane", "worker"}},
		"a second of three": {"Machine n/a" + controlMachine + "Machine n/b" + controlMachine + "Machine n/c" + strings.Replace(controlMachine, "{", "{age: 1m, ", 1) + liveProd,
			"1 of its 3", []string{"age: 1m, ", ""}},
		"the machine beneath one":          {"AzureMachine n/a {owners: [Machine/a]}\nMachine n/a" + controlMachine + liveProd, "which is live", prodGoes},
		"a hosted cluster's Cluster":       {"Cluster c-h/i {annotations: {hypershift.openshift.io/cluster: c/h}}\n" + liveHosted, "which is live", hostedGoes},
		"etcd's claim, even with no Pod":   {"PersistentVolumeClaim c-h/data-etcd-0\n" + controlPlaneNS + liveHosted, "which is live", []string{"PersistentVolumeClaim", "Pod"}},
		"a control plane namespace":        {controlPlaneNS + liveHosted, "which is live", []string{controlPlaneMark, ""}},
		"a mounted claim":                  {boundClaim + mountingPod, "in use by Pod n/pod", []string{"Running", "Succeeded"}},
		"a namespace that a cluster needs": {"Namespace ids\nAzureClusterIdentity ids/shared\n" + identityUser, "fleet/prod", []string{"name: shared", "name: other"}},
		"a provider's namespace":           {"Namespace capz\nDeployment capz/m {labels: {cluster.x-k8s.io/provider: infrastructure-azure}}\n" + liveProd, "n/prod", []string{"-azure", "-aws"}},
		"a stranger's claim":               {controlPlaneNS + "PersistentVolumeClaim c-h/db {labels: {app.kubernetes.io/instance: shop}}", "data would be lost", []string{"c-h/db", "c-h/data-etcd-0"}},
		"a paused Cluster":                 {"Cluster n/c {spec: {paused: true}}", "is paused", []string{"true", "false"}},
		"a paused cluster's NodePool":      {"NodePool c/p {spec: {clusterName: h}}\nHostedCluster c/h {spec: {pausedUntil: 'true'}}", "is paused", []string{"true", "false"}},
		"a paused Cluster's worker":        {"Machine n/m {cluster: c}\nCluster n/c {spec: {paused: true}}", "is paused", []string{"Machine", "ConfigMap"}},
		"what applied a protected cluster": {"AppliedManifestWork w\nHostedCluster c/h {owners: [AppliedManifestWork/w], " + protect + "}",
			"teardown.dev/protect", []string{"owners: [AppliedManifestWork/w], ", ""}},
		"a moved Cluster":                      {"Cluster n/c {annotations: {clusterctl.cluster.x-k8s.io/delete-for-move: ''}}", "has moved", []string{"delete-for-move", "other"}},
		"a HostedCluster until its pause ends": {"HostedCluster c/h {spec: {pausedUntil: '2030-01-01T00:00:00Z'}}", "is paused", []string{"2030", "2020"}},
		"a protected cluster, not opted out":   {"HostedCluster c/h {" + protect + "}", "teardown.dev/protect", []string{"protect", "opt-out"}},
		"its CRD": {"CustomResourceDefinition clusters {spec: {group: cluster.x-k8s.io, names: {kind: Cluster}}}\nCluster n/c {age: 1h, " + protect + "}",
			"teardown.dev/protect", []string{`"true"`, `"false"`}},
		"its control plane, not its NodePool": {"HostedControlPlane c-h/h {}\nHostedCluster c/h {" + protect + "}", "which is live",
			[]string{"HostedControlPlane c-h/h {}", "NodePool c/p {spec: {clusterName: h}}"}},
		"a namespace with an opted-out cluster": {"Namespace n\nCluster n/c {age: 1h, " + optOut + "}", "take it along", []string{`"true"`, `"false"`}},
	})
}

func TestForceRemovesAStaleCopyOnlyWhereNoControllerActs(t *testing.T) {
	const copied = "Cluster n/c {spec: {paused: true}}"
	testRefusals(t, forcing(), refuse.Destroy, map[string]refusalCase{
		"paused by annotation": {"Cluster n/c {annotations: {cluster.x-k8s.io/paused: ''}, spec: {}}", "spec.paused", []string{"spec: {}", "spec: {paused: true}"}},
		"hosted":               {"HostedCluster n/c {spec: {paused: true}}", "despite the pause", []string{"HostedCluster", "Cluster"}},
	})
	selected := forcing()
	selected.Selected = true
	testRefusals(t, selected, refuse.Destroy, map[string]refusalCase{"selected": {copied, "by name", []string{"true", "false"}}})
}

func TestControlPlaneMachinesOfOneRunCountTogether(t *testing.T) {
	o := assess.Defaults()
	o.Fellows = []types.UID{graphtest.UID("Machine", "n", "a"), graphtest.UID("Machine", "n", "b")}
	testRefusals(t, o, refuse.Destroy, map[string]refusalCase{
		"two of three": {"Machine n/a" + controlMachine + "Machine n/b" + controlMachine + "Machine n/c" + controlMachine + liveProd, "1 of its 3", []string{"n/b", "n/d"}},
	})
}

func TestForceAndRepairRefuseANamespaceThatHoldsWhatStays(t *testing.T) {
	unmark := []string{`"true"`, `"false"`}
	testRefusals(t, forcing(), refuse.Force, map[string]refusalCase{
		"a marked cluster":       {"Namespace n {age: 1h}\nCluster n/c {age: 1h, " + optOut + "}", "opt-out", unmark},
		"a marked control plane": {"Namespace c-h {age: 1h}\nHostedControlPlane c-h/h\nHostedCluster c/h {age: 1h, " + protect + "}", "protect", unmark},
		"a paused copy":          {"Namespace n {age: 1h}\nCluster n/c {spec: {paused: true}}", "which is live", []string{"n/c {", "n/c {age: 1h, "}},
	})
	testRefusals(t, assess.Defaults(), refuse.Finish, map[string]refusalCase{
		"a stranded one with a marked cluster": {"Namespace n {age: 1h, spec: {}}\nCluster n/c {age: 1h, " + optOut + "}", "opt-out", unmark},
		"a stranded one with an identity":      {"Namespace ids {age: 1h, spec: {}}\nAzureClusterIdentity ids/shared\n" + identityUser, "fleet/prod", []string{"name: shared", "name: other"}},
	})
}

func TestASelectedRunStopsAtAMark(t *testing.T) {
	o := assess.Defaults()
	o.Selected = true
	marked, unmark := "HostedCluster c/h {age: 1h, spec: {infraID: i}, "+optOut+"}\n", []string{`opt-out: "true"`, `opt-out: "false"`}
	const cluster = "Cluster c-h/i {age: 1h, annotations: {hypershift.openshift.io/cluster: c/h}}\n"
	testRefusals(t, o, refuse.Finish, map[string]refusalCase{
		"the cluster": {marked, "opt-out", unmark},
		"its Cluster": {cluster + marked, "opt-out", unmark},
		"its Machine": {"Machine c-h/m {age: 1h, cluster: i}\n" + cluster + marked, "opt-out", unmark},
		"its claim":   {"PersistentVolumeClaim c-h/data {age: 1h}\n" + controlPlaneNS + marked, "opt-out", unmark},
		"its home":    {"Namespace c {age: 1h}\n" + marked, "opt-out", unmark},
	})
}

func TestAContainerGoesOnlyWithTheDataThatWasShown(t *testing.T) {
	const shown = "Namespace n\nPersistentVolumeClaim n/shown\n"
	reviewed, o := assessed(t, vary(t, shown), assess.Defaults(), &assess.Facts{}), assess.Defaults()
	o.Permit = assess.NewPermit([]v1alpha1.Step{{Action: v1alpha1.ActionDelete, Object: reviewed.Target().Ref(), Resources: reviewed.Lost()}})
	testRefusals(t, o, refuse.Destroy, map[string]refusalCase{
		"a later claim": {shown + "PersistentVolumeClaim n/later", "n/later", []string{"PersistentVolumeClaim n/later", "Pod n/later"}},
	})
}

func TestNoForceIsOfferedOnTheManagementCluster(t *testing.T) {
	const stuck = "Cluster n/c {age: 1h, finalizers: [example.test/f]}"
	for name, refused := range map[string]bool{"c": true, "other": false} {
		o := assess.Defaults()
		o.Management = []types.UID{graphtest.UID("Cluster", "n", name)}
		if got := assessed(t, vary(t, stuck), o, &assess.Facts{}).Deletion.Objection; strings.Contains(got, "management cluster") != refused {
			t.Errorf("where %s is the management cluster, the objection is %q", name, got)
		}
	}
}
