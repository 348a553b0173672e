package refuse_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/refuse"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
)

const (
	allowed      = `{annotations: {teardown.dev/allow-delete: "true"}}` + "\n"
	allowedKeys  = "Secret n/prod-ca " + allowed + liveProd
	allowedInfra = "AzureCluster n/prod " + allowed + liveProd
)

func TestTheOverrideLiftsANeed(t *testing.T) {
	const advice = "--overwrite teardown.dev/allow-delete=true"
	refused := `{annotations: {teardown.dev/allow-delete: "yes"}}` + "\n"
	allow := []string{`"yes"`, `"true"`}
	testRefusals(t, assess.Defaults(), refuse.Destroy, map[string]refusalCase{
		"a Secret":     {"Secret n/prod-ca " + refused + liveProd, refuse.InUse, "kubectl annotate secret/prod-ca -n n " + advice, allow},
		"an identity":  {"AzureClusterIdentity ids/shared " + refused + fixture.IdentityUser, refuse.InUse, advice, allow},
		"a vital part": {"AzureCluster n/prod " + refused + liveProd, refuse.LiveCluster, advice, allow},
		"the last control plane Machine": {"Machine n/a {cluster: prod, labels: {cluster.x-k8s.io/control-plane: ''}, " + refused[1:] + liveProd,
			refuse.LiveCluster, advice, allow},
		"the Namespace of an identity": {"Namespace ids " + refused + "AzureClusterIdentity ids/shared\n" + fixture.IdentityUser, refuse.InUse, "namespace/ids", allow},
		"the Namespace of a deleting cluster": {"Namespace n " + refused + "Secret n/prod-ca\nCluster n/prod {age: 1h}",
			refuse.InUse, "has yet to finish", allow},
		"not as a label": {strings.Replace(allowedKeys, "annotations", "labels", 1), refuse.InUse, advice, []string{"labels", "annotations"}},
		"not on what a Namespace holds": {"Namespace ids\nAzureClusterIdentity ids/shared " + allowed + fixture.IdentityUser,
			refuse.InUse, advice, []string{"Namespace ids\n", ""}},
		"not if a killed run has left it": {strings.Replace(allowedKeys, `"true"`, `"true", teardown.dev/allowed-by-teardown: "true"`, 1),
			refuse.InUse, advice + " teardown.dev/allowed-by-teardown-", []string{"allowed-by-teardown", "other"}},
	})
}

func TestTheOverrideLiftsNothingElse(t *testing.T) {
	prod := func(fields string) string { return "Cluster n/prod {" + fields + "}" }
	unprotect, gone := []string{"dev/protect", "dev/opt-out"}, []string{"n/prod {", "n/prod {age: 1h, "}
	testRefusals(t, assess.Defaults(), refuse.Destroy, map[string]refusalCase{
		"a Namespace with a live cluster": {"Namespace n " + allowed + prod(""), refuse.LiveCluster, "must be named", gone},
		"a control plane namespace": {"Namespace c-h {" + fixture.ControlPlaneMark + ", " + allowed[1:] + liveHosted,
			refuse.LiveCluster, "must be named", []string{"c/h {", "c/h {age: 1h, "}},
		"the CRD of a live cluster": {"CustomResourceDefinition clusters {spec: {group: cluster.x-k8s.io, names: {kind: Cluster}}, " + allowed[1:] + prod(""),
			refuse.LiveCluster, "must be named", gone},
		"a protected cluster's Secret": {"Secret n/prod-ca " + allowed + prod(fixture.Protect), refuse.InUse, "is marked teardown.dev/protect", unprotect},
		"a protected cluster's vital part": {strings.Replace(allowedInfra, "{spec", "{"+fixture.Protect+", spec", 1),
			refuse.LiveCluster, "is marked teardown.dev/protect", unprotect},
		"a protected cluster": {prod(`annotations: {teardown.dev/allow-delete: "true", teardown.dev/protect: "true"}`), refuse.Marked, "protect", unprotect},
		"a paused cluster's network": {"Group.acme.test n/g {owners: [AzureCluster/prod], cluster: prod, " + allowed[1:] + "AzureCluster n/prod {cluster: prod}\n" + prod("spec: {paused: true}"),
			refuse.LiveCluster, "is paused", []string{"paused: true", "paused: false"}},
		"a paused cluster": {prod("spec: {paused: true}, " + strings.Trim(allowed, "{}\n") + "}"), refuse.Elsewhere, "is paused", []string{"paused: true", "paused: false"}},
		"a protected user without its Cluster": {"Secret n/cloud " + allowed + "OpenStackCluster n/prod {" + fixture.Protect + ", spec: {identityRef: {name: cloud}}}",
			refuse.InUse, "is marked teardown.dev/protect", unprotect},
		"a paused user without its Cluster": {"Secret n/cloud " + allowed + "OpenStackCluster n/prod {annotations: {cluster.x-k8s.io/paused: ''}, spec: {identityRef: {name: cloud}}}",
			refuse.InUse, "is paused", []string{"io/paused", "io/other"}},
		"a system namespace": {"Namespace kube-system " + allowed, refuse.SystemNamespace, "never changes", []string{"kube-system", "shop"}},
	})
	testRefusals(t, fixture.Forcing(), refuse.Destroy, map[string]refusalCase{
		"a vital part, with force": {allowedInfra, refuse.LiveCluster, "--force never", []string{"AzureCluster n/prod", "Secret n/prod-ca"}},
	})
	unnamed := refusalCase{allowedKeys, refuse.InUse, "name the object", []string{"prod-ca", "notes"}}
	testRefusals(t, assess.Options{Selected: true}, refuse.Destroy, map[string]refusalCase{"through a selector": unnamed})
	testRefusals(t, assess.Options{Part: true}, refuse.Destroy, map[string]refusalCase{"as a part of a cluster that has gone": unnamed})
}

func TestForceDoesNotHeedTheOverride(t *testing.T) {
	const held = "Secret n/prod-ca {age: 1h, finalizers: [example.test/f], "
	a := fixture.Assess(t, graphtest.Vary(t, held+allowed[1:]+liveProd), fixture.Forcing(), &assess.Facts{})
	if !a.NeedOf(a.Graph.Target).Certain() {
		t.Error("force would release a Secret that a live cluster needs")
	}
}

func TestARefusalNamesTheOtherClusters(t *testing.T) {
	other := strings.Replace(fixture.IdentityUser, "fleet/prod", "fleet/test", 1)
	err := refuse.Destroy(fixture.Assess(t, graphtest.Vary(t, "AzureClusterIdentity ids/shared\n"+fixture.IdentityUser+other), assess.Defaults(), &assess.Facts{}))
	if err == nil || !strings.Contains(err.Error(), "also break AzureCluster fleet/test") {
		t.Errorf("the refusal is %v", err)
	}
}

func TestTheOverrideLiftsNoDoubt(t *testing.T) {
	objects := graphtest.Vary(t, "Secret n/cloud "+allowed+"OpenStackCluster n/prod {cluster: prod, spec: {identityRef: {name: cloud}}}\nCluster n/prod\nNode node")
	for forbidden, refused := range map[string]bool{"OpenStackCluster": true, "Cluster": true, "Node": false} {
		a := assess.New(graphtest.Live(slices.Clone(objects), forbidden), graphtest.Rules(t), objects[0], assess.Defaults(), &assess.Facts{}, graphtest.Now)
		if err := refuse.Destroy(a); (err != nil) != refused {
			t.Errorf("without the right to list %s, the refusal is %v", forbidden, err)
		}
	}
}
