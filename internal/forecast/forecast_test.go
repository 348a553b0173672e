package forecast_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
)

const (
	infraGroup = "apiGroup: infrastructure.cluster.x-k8s.io, "
	running    = "status: {availableReplicas: 1}}\n"

	// prod is a healthy cluster, whose identity and Secret are in another namespace.
	prod = `
		Cluster a/prod {spec: {infrastructureRef: {` + infraGroup + `kind: AzureCluster, name: prod}}, status: {initialization: {controlPlaneInitialized: true}}}
		AzureCluster a/prod {cluster: prod, owners: [Cluster/prod], spec: {subscriptionID: s, resourceGroup: g, identityRef: {kind: AzureClusterIdentity, namespace: ids, name: id}}}
		Machine a/m {cluster: prod, owners: [Cluster/prod], spec: {clusterName: prod, infrastructureRef: {` + infraGroup + `kind: AzureMachine, name: m}}}
		AzureMachine a/m {cluster: prod, owners: [Machine/m]}
		Namespace ids
		AzureClusterIdentity ids/id {finalizers: [], spec: {type: ServicePrincipal, clientSecret: {namespace: ids, name: key}}}
		Secret ids/key
		Namespace capz-system
		Deployment capz-system/capz-controller-manager {labels: {cluster.x-k8s.io/provider: infrastructure-azure}, ` + running + `
		Deployment capi-system/capi-controller-manager {` + running

	// hosted is a healthy hosted cluster that HyperShift would clean.
	hosted = `
		HostedCluster c/h {annotations: {hypershift.openshift.io/cleanup-cloud-resources: "true"}, ` +
		`spec: {infraID: i, pullSecret: {name: pull}, platform: {type: AWS, aws: {cloudProviderConfig: {vpc: vpc-1}}}}, ` +
		`status: {kubeconfig: {name: k}, conditions: [{type: ValidAWSIdentityProvider, status: "True"}]}}
		Secret c/pull
		HostedControlPlane c-h/h {spec: {platform: {type: AWS}}}
		Deployment c-h/control-plane-operator {` + running + `
		Deployment hypershift/operator {` + running + fixture.ControlPlaneNamespace
)

// named finds a target, as in "Secret ids/key".
func named(t *testing.T, objects []*snapshot.Object, name string) *snapshot.Object {
	t.Helper()
	o, found := lo.Find(objects, func(o *snapshot.Object) bool { return o.String() == name })
	if !found {
		t.Fatalf("the fixture has no %s", name)
	}
	return o
}

func assessed(t *testing.T, s *snapshot.Snapshot, target *snapshot.Object) *assess.Assessment {
	t.Helper()
	return plan.Assess(s, graphtest.Rules(t), target, assess.Defaults(), &assess.Facts{}, graphtest.Now)
}

func live(t *testing.T, target, text string, change ...string) *assess.Assessment {
	t.Helper()
	objects := graphtest.Vary(t, text, change...)
	return assessed(t, graphtest.Live(slices.Clone(objects)), named(t, objects, target))
}

func TestAHealthyClusterIsClear(t *testing.T) {
	for target, text := range map[string]string{"Cluster a/prod": prod, "Machine a/m": prod, "HostedCluster c/h": hosted} {
		if f := live(t, target, text).Deletion.Forecast; f.Outlook != v1alpha1.OutlookClear {
			t.Errorf("%s: %+v", target, f)
		}
	}
}

func TestADeletingTargetHasNoForecast(t *testing.T) {
	f := live(t, "Secret ids/key", prod, "Secret ids/key", "Secret ids/key {age: 1h, finalizers: [example.test/f]}").Deletion.Forecast
	if f.Outlook != "" || len(f.WouldBreak) > 0 {
		t.Errorf("%+v", f)
	}
}

func TestDestroysPlanCarriesTheForecast(t *testing.T) {
	const allowed = `Secret ids/key {annotations: {teardown.dev/allow-delete: "true"}}`
	for secret, refused := range map[string]bool{"Secret ids/key": true, allowed: false} {
		a := live(t, "Secret ids/key", prod, "Secret ids/key", secret)
		p := plan.Outline(a, plan.Request{Target: a.Target().Ref(), Destroy: true, Options: a.Options})
		if (p.Refused != "") != refused || p.Outlook != v1alpha1.OutlookWouldBreak || p.WouldBreak[0].Summary != a.Deletion.WouldBreak[0].Summary {
			t.Errorf("the plan for %s is %+v", secret, p)
		}
		if noted := strings.Contains(strings.Join(p.Notes, "\n"), v1alpha1.AllowDeleteAnnotation); noted == refused {
			t.Errorf("the notes for %s are %q", secret, p.Notes)
		}
	}
}
