package plan_test

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
)

func TestARemedyOffersOnlyWhatWouldRun(t *testing.T) {
	for name, tc := range map[string]struct {
		objects, why string
		twin         []string
	}{
		"force": {`AzureCluster n/c {age: 1h, cluster: c, annotations: {cluster.x-k8s.io/managed-by: x}}` + "\nCluster n/c {}",
			"which is live", []string{"Cluster n/c {}", "Cluster n/c {age: 1h}"}},
		"a repair": {"Namespace n {age: 1h, spec: {}}\nCluster n/c {}", "which is live", []string{"n/c {}", "n/c {age: 1h}"}},
		"--infra": {`HostedCluster c/h {age: 1h, finalizers: [openshift.io/destroy-cluster], spec: {pausedUntil: "true"}}`,
			"is paused", []string{`"true"`, `"false"`}},
	} {
		t.Run(name, func(t *testing.T) {
			remedy := func(change ...string) v1alpha1.Remedy {
				return fixture.Assess(t, graphtest.Vary(t, tc.objects, change...), assess.Defaults(), &assess.Facts{}).Deletion.Blockers[0].Remedy
			}
			if got := remedy(); got.Command != "" || !strings.Contains(got.Summary, tc.why) {
				t.Errorf("the remedy is %+v", got)
			}
			if got := remedy(tc.twin...); !strings.HasPrefix(got.Command, "teardown finish") {
				t.Errorf("the twin's remedy is %+v", got)
			}
		})
	}
}

func TestNoForceIsOfferedOnTheManagementCluster(t *testing.T) {
	const cluster = "Cluster n/c {age: 1h, finalizers: [example.test/f]}"
	for name, refused := range map[string]bool{"c": true, "other": false} {
		o := assess.Defaults()
		o.Management = []types.UID{graphtest.UID("Cluster", "n", name)}
		if got := fixture.Assess(t, graphtest.Vary(t, cluster), o, &assess.Facts{}).Deletion.Objection; strings.Contains(got, "management cluster") != refused {
			t.Errorf("where %s is the management cluster, the objection is %q", name, got)
		}
	}
}

func TestNoForceIsOfferedWhereAWebhookWouldRefuseThePatch(t *testing.T) {
	const objects = `Cluster n/c {age: 1h}
		AWSMachine n/m {age: 1h, cluster: c}
		Deployment capa-system/capa-controller-manager {spec: {replicas: 0}}
		Deployment capi-system/capi-controller-manager {status: {availableReplicas: 1}}
		Service capa-system/hook
		EndpointSlice.discovery.k8s.io capa-system/hook {labels: {kubernetes.io/service-name: hook}, endpoints: []}
		ValidatingWebhookConfiguration.admissionregistration.k8s.io capa {webhooks: [{name: awsmachine.test, failurePolicy: Fail, ` +
		`clientConfig: {service: {namespace: capa-system, name: hook}}, rules: [{apiGroups: ["*"], resources: [awsmachines], operations: [UPDATE]}]}]}`
	for name, tc := range map[string]struct {
		change  []string
		refused bool
	}{
		"it fails closed":     {nil, true},
		"it fails open":       {[]string{"Policy: Fail", "Policy: Ignore"}, false},
		"it has a server":     {[]string{"endpoints: []", "endpoints: [{conditions: {ready: true}}]"}, false},
		"it sees only create": {[]string{"[UPDATE]", "[CREATE]"}, false},
	} {
		d := fixture.Assess(t, graphtest.Vary(t, objects, tc.change...), assess.Defaults(), &assess.Facts{}).Deletion
		if d.MainCause() != v1alpha1.CauseControllerAbsent || strings.Contains(d.Objection, "awsmachine.test") != tc.refused {
			t.Errorf("%s: the cause is %s, and the objection %q", name, d.MainCause(), d.Objection)
		}
	}
}
