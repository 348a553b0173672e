package refuse_test

import (
	"errors"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/refuse"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
)

const (
	liveHosted     = "HostedCluster c/h {spec: {infraID: i}}\n"
	liveProd       = "Cluster n/prod {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureCluster, name: prod}}}\n"
	controlMachine = " {cluster: prod, labels: {cluster.x-k8s.io/control-plane: ''}}\n"
)

// refusalCase is refused as given, and allowed after its change.
type refusalCase struct {
	objects string
	reason  refuse.Reason
	why     string
	twin    []string
}

func testRefusals(t *testing.T, o assess.Options, rule func(*assess.Assessment) error, cases map[string]refusalCase) {
	t.Helper()
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			var refusal *refuse.Refusal
			err := rule(fixture.Assess(t, graphtest.Vary(t, tc.objects), o, &assess.Facts{}))
			if !errors.As(err, &refusal) || refusal.Reason != tc.reason || !strings.Contains(refusal.Message, tc.why) {
				t.Errorf("want a refusal for %s with %q, got %#v", tc.reason, tc.why, err)
			}
			if err := rule(fixture.Assess(t, graphtest.Vary(t, tc.objects, tc.twin...), o, &assess.Facts{})); err != nil {
				t.Errorf("the twin is refused: %v", err)
			}
		})
	}
}

func TestDestroyRefuses(t *testing.T) {
	prodGoes, hostedGoes := []string{"\nCluster n/prod {", "\nCluster n/prod {age: 1h, "}, []string{"c/h {", "c/h {age: 1h, "}
	testRefusals(t, assess.Defaults(), refuse.Destroy, map[string]refusalCase{
		"a control plane":                       {"KubeadmControlPlane n/cp {cluster: prod}\n" + liveProd, refuse.LiveCluster, "which is live", prodGoes},
		"infrastructure that only a ref names":  {"AzureCluster n/prod\n" + liveProd, refuse.LiveCluster, "which is live", prodGoes},
		"what the infrastructure cluster owns":  {"Group.acme.test n/g {owners: [AzureCluster/prod]}\nAzureCluster n/prod {cluster: prod}\n" + liveProd, refuse.LiveCluster, "which is live", prodGoes},
		"its certificate authority":             {"Secret n/prod-ca\n" + liveProd, refuse.InUse, "in use by Cluster n/prod", []string{"prod-ca", "prod-notes"}},
		"the last control plane Machine":        {"Machine n/a" + controlMachine + liveProd, refuse.LiveCluster, "0 of its 1", []string{"\nCluster", "\nMachine n/b" + controlMachine + "Cluster"}},
		"a control plane Machine, not a worker": {"Machine n/a" + controlMachine + liveProd, refuse.LiveCluster, "0 of its 1", []string{"cluster.x-k8s.io/control-plane", "worker"}},
		"a second of three": {"Machine n/a" + controlMachine + "Machine n/b" + controlMachine + "Machine n/c" + strings.Replace(controlMachine, "{", "{age: 1m, ", 1) + liveProd,
			refuse.LiveCluster, "1 of its 3", []string{"age: 1m, ", ""}},
		"the machine beneath one":          {"AzureMachine n/a {owners: [Machine/a]}\nMachine n/a" + controlMachine + liveProd, refuse.LiveCluster, "which is live", prodGoes},
		"a hosted cluster's Cluster":       {"Cluster c-h/i {annotations: {hypershift.openshift.io/cluster: c/h}}\n" + liveHosted, refuse.LiveCluster, "which is live", hostedGoes},
		"etcd's claim, even with no Pod":   {"PersistentVolumeClaim c-h/data-etcd-0\n" + fixture.ControlPlaneNamespace + liveHosted, refuse.LiveCluster, "which is live", []string{"PersistentVolumeClaim", "Pod"}},
		"a control plane namespace":        {fixture.ControlPlaneNamespace + liveHosted, refuse.LiveCluster, "which is live", []string{fixture.ControlPlaneMark, ""}},
		"a mounted claim":                  {fixture.BoundClaim + fixture.MountingPod, refuse.InUse, "in use by Pod n/pod", []string{"Running", "Succeeded"}},
		"a namespace that a cluster needs": {"Namespace ids\nAzureClusterIdentity ids/shared\n" + fixture.IdentityUser, refuse.InUse, "fleet/prod", []string{"name: shared", "name: other"}},
		"a provider's namespace":           {"Namespace capz\nDeployment capz/m {labels: {cluster.x-k8s.io/provider: infrastructure-azure}}\n" + liveProd, refuse.InUse, "n/prod", []string{"-azure", "-aws"}},
		"HyperShift's operator":            {"Deployment hypershift/operator\n" + liveHosted, refuse.InUse, "HostedCluster c/h", []string{"/operator", "/other"}},
		"a deleting cluster's identity": {"AzureClusterIdentity ids/shared\n" + strings.Replace(fixture.IdentityUser, "{", "{age: 1h, ", 1), refuse.InUse, "has yet to finish",
			[]string{"age: 1h", "age: 1h, finalizers: []"}},
		"a stranger's claim": {fixture.ControlPlaneNamespace + "PersistentVolumeClaim c-h/db {labels: {app.kubernetes.io/instance: shop}}", refuse.InUse, "data would be lost", []string{"c-h/db", "c-h/data-etcd-0"}},
		"a system namespace": {"Namespace kube-system", refuse.SystemNamespace, "never changes", []string{"kube-system", "shop"}},
		"what a live work applies": {"HostedCluster c/h {owners: [AppliedManifestWork/w]}\nAppliedManifestWork w",
			refuse.WouldComeBack, "made again", []string{"Work w", "Work w {age: 1h}"}},
		"a paused Cluster":            {"Cluster n/c {spec: {paused: true}}", refuse.Elsewhere, "is paused", []string{"true", "false"}},
		"a paused cluster's NodePool": {"NodePool c/p {spec: {clusterName: h}}\nHostedCluster c/h {spec: {pausedUntil: 'true'}}", refuse.Elsewhere, "is paused", []string{"true", "false"}},
		"a paused Cluster's worker":   {"Machine n/m {cluster: c}\nCluster n/c {spec: {paused: true}}", refuse.Elsewhere, "is paused", []string{"Machine", "ConfigMap"}},
		"what applied a protected cluster": {"AppliedManifestWork w\nHostedCluster c/h {owners: [AppliedManifestWork/w], " + fixture.Protect + "}",
			refuse.Marked, "teardown.dev/protect", []string{"owners: [AppliedManifestWork/w], ", ""}},
		"a moved Cluster":                      {"Cluster n/c {annotations: {clusterctl.cluster.x-k8s.io/delete-for-move: ''}}", refuse.Elsewhere, "has moved", []string{"delete-for-move", "other"}},
		"a HostedCluster until its pause ends": {"HostedCluster c/h {spec: {pausedUntil: '2030-01-01T00:00:00Z'}}", refuse.Elsewhere, "is paused", []string{"2030", "2020"}},
		"a protected cluster, not opted out":   {"HostedCluster c/h {" + fixture.Protect + "}", refuse.Marked, "teardown.dev/protect", []string{"protect", "opt-out"}},
		"its CRD": {"CustomResourceDefinition clusters {spec: {group: cluster.x-k8s.io, names: {kind: Cluster}}}\nCluster n/c {age: 1h, " + fixture.Protect + "}",
			refuse.Marked, "teardown.dev/protect", []string{`"true"`, `"false"`}},
		"its control plane, not its NodePool": {"HostedControlPlane c-h/h {}\nHostedCluster c/h {" + fixture.Protect + "}", refuse.LiveCluster, "which is live",
			[]string{"HostedControlPlane c-h/h {}", "NodePool c/p {spec: {clusterName: h}}"}},
		"a namespace with an opted-out cluster": {"Namespace n\nCluster n/c {age: 1h, " + fixture.OptOut + "}", refuse.Marked, "take it along", []string{`"true"`, `"false"`}},
	})
}

func TestForceRemovesAStaleCopyOnlyWhereNoControllerActs(t *testing.T) {
	const copied = "Cluster n/c {spec: {paused: true}}"
	testRefusals(t, fixture.Forcing(), refuse.Destroy, map[string]refusalCase{
		"paused by annotation": {"Cluster n/c {annotations: {cluster.x-k8s.io/paused: ''}, spec: {}}", refuse.Elsewhere, "spec.paused", []string{"spec: {}", "spec: {paused: true}"}},
		"hosted":               {"HostedCluster n/c {spec: {paused: true}}", refuse.Elsewhere, "despite the pause", []string{"HostedCluster", "Cluster"}},
	})
	selected := fixture.Forcing()
	selected.Selected = true
	testRefusals(t, selected, refuse.Destroy, map[string]refusalCase{"selected": {copied, refuse.Elsewhere, "by name", []string{"true", "false"}}})
}

func TestControlPlaneMachinesOfOneRunCountTogether(t *testing.T) {
	o := assess.Defaults()
	o.Fellows = []types.UID{graphtest.UID("Machine", "n", "a"), graphtest.UID("Machine", "n", "b")}
	testRefusals(t, o, refuse.Destroy, map[string]refusalCase{
		"two of three": {"Machine n/a" + controlMachine + "Machine n/b" + controlMachine + "Machine n/c" + controlMachine + liveProd, refuse.LiveCluster, "1 of its 3", []string{"n/b", "n/d"}},
	})
}

func TestForceAndRepairRefuseANamespaceThatHoldsWhatStays(t *testing.T) {
	unmark := []string{`"true"`, `"false"`}
	testRefusals(t, fixture.Forcing(), refuse.Force, map[string]refusalCase{
		"a marked cluster":       {"Namespace n {age: 1h}\nCluster n/c {age: 1h, " + fixture.OptOut + "}", refuse.Marked, "opt-out", unmark},
		"a marked control plane": {"Namespace c-h {age: 1h}\nHostedControlPlane c-h/h\nHostedCluster c/h {age: 1h, " + fixture.Protect + "}", refuse.Marked, "protect", unmark},
		"a live control plane": {"Namespace c-h {age: 1h, " + fixture.ControlPlaneMark + "}\nPersistentVolumeClaim c-h/etcd {age: 1h}\nHostedCluster c/h {spec: {}}",
			refuse.LiveCluster, "which is live", []string{"spec: {}", "age: 1h"}},
		"a paused copy": {"Namespace n {age: 1h}\nCluster n/c {spec: {paused: true}}", refuse.LiveCluster, "which is live", []string{"n/c {", "n/c {age: 1h, "}},
	})
	testRefusals(t, assess.Defaults(), refuse.Finish, map[string]refusalCase{
		"a stranded one with a marked cluster": {"Namespace n {age: 1h, spec: {}}\nCluster n/c {age: 1h, " + fixture.OptOut + "}", refuse.Marked, "opt-out", unmark},
		"a stranded one with an identity":      {"Namespace ids {age: 1h, spec: {}}\nAzureClusterIdentity ids/shared\n" + fixture.IdentityUser, refuse.InUse, "fleet/prod", []string{"name: shared", "name: other"}},
	})
}

func TestASelectedRunStopsAtAMark(t *testing.T) {
	o := assess.Defaults()
	o.Selected = true
	marked, unmark := "HostedCluster c/h {age: 1h, spec: {infraID: i}, "+fixture.OptOut+"}\n", []string{`opt-out: "true"`, `opt-out: "false"`}
	const cluster = "Cluster c-h/i {age: 1h, annotations: {hypershift.openshift.io/cluster: c/h}}\n"
	testRefusals(t, o, refuse.Finish, map[string]refusalCase{
		"the cluster": {marked, refuse.Marked, "opt-out", unmark},
		"its Cluster": {cluster + marked, refuse.Marked, "opt-out", unmark},
		"its Machine": {"Machine c-h/m {age: 1h, cluster: i}\n" + cluster + marked, refuse.Marked, "opt-out", unmark},
		"its claim":   {"PersistentVolumeClaim c-h/data {age: 1h}\n" + fixture.ControlPlaneNamespace + marked, refuse.Marked, "opt-out", unmark},
		"its home":    {"Namespace c {age: 1h}\n" + marked, refuse.Marked, "opt-out", unmark},
	})
}

func TestAContainerGoesOnlyWithTheDataThatWasShown(t *testing.T) {
	const shown = "Namespace n\nPersistentVolumeClaim n/shown\n"
	reviewed, o := fixture.Assess(t, graphtest.Vary(t, shown), assess.Defaults(), &assess.Facts{}), assess.Defaults()
	o.Permit = assess.NewPermit([]v1alpha1.Step{{Action: v1alpha1.ActionDelete, Object: reviewed.Target().Ref(), Resources: reviewed.Lost()}})
	testRefusals(t, o, refuse.Destroy, map[string]refusalCase{
		"a later claim": {shown + "PersistentVolumeClaim n/later", refuse.NotShown, "n/later", []string{"PersistentVolumeClaim n/later", "Pod n/later"}},
	})
}

func TestFinishRefuses(t *testing.T) {
	testRefusals(t, assess.Defaults(), refuse.Finish, map[string]refusalCase{
		"a live target":      {"Cluster n/c {}", refuse.NotDeleting, "use destroy", []string{"{}", "{age: 1h}"}},
		"a system namespace": {"Namespace kube-system {age: 1h}", refuse.SystemNamespace, "never changes", []string{"kube-system", "shop"}},
	})
}
