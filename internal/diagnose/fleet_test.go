package diagnose_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

// hostedCluster is an Azure cluster that has been stuck for age, or is live when that is empty.
func hostedCluster(name, age string, machines int) string {
	var text strings.Builder
	text.WriteString(`HostedCluster clusters/NAME {age: AGE, spec: {infraID: id}}
		NodePool clusters/NAME {age: AGE, owners: [HostedCluster/NAME], spec: {clusterName: NAME}}
		Namespace clusters-NAME {labels: {hypershift.openshift.io/hosted-control-plane: "true"}}
		Cluster clusters-NAME/id {age: AGE, annotations: {hypershift.openshift.io/cluster: clusters/NAME}}
		AzureCluster clusters-NAME/id {finalizers: [], cluster: id, owners: [Cluster/id], spec: {subscriptionID: s, resourceGroup: g}}
		MachineDeployment clusters-NAME/pool {age: AGE, POOL, owners: [Cluster/id]}
		MachineSet clusters-NAME/set {age: AGE, POOL, owners: [MachineDeployment/pool]}
		Deployment clusters-NAME/capi-provider` + up)
	message := "RESPONSE 403: 403 Forbidden ERROR CODE: AuthorizationFailed " + strings.Repeat("the client has no access ", 40)
	for i := range machines {
		fmt.Fprintf(&text, `Machine clusters-NAME/m%[1]d {age: AGE, POOL, owners: [MachineSet/set], spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureMachine, name: m%[1]d}}}
			AzureMachine clusters-NAME/m%[1]d {age: AGE, POOL, owners: [Machine/m%[1]d], spec: {providerID: 'azure:///subscriptions/s/resourceGroups/g/providers/Microsoft.Compute/virtualMachines/m%[1]d'}, `+
			`status: {conditions: [{type: Ready, %[2]s}, {type: VMRunning, %[2]s}]}}`+"\n",
			i, "status: 'False', reason: DeletionFailed, lastTransitionTime: '@1m', message: '"+message+"'")
	}
	return strings.NewReplacer("NAME", name, "AGE", `"`+age+`"`, "POOL", "cluster: id, annotations: {hypershift.openshift.io/nodePool: clusters/"+name+"}").Replace(text.String())
}

func TestTree(t *testing.T) {
	objects := graphtest.Objects(t, hostedCluster("a", "1h", 1))
	d := explain(t, graphtest.Live(objects), objects[0])
	var got []string
	for _, n := range d.Tree[1:] {
		got = append(got, d.Tree[n.Parent].Object.Kind+" > "+n.Object.Kind+string(n.Cause))
	}
	want := []string{
		"HostedCluster > NodePool", "HostedCluster > Cluster", "Cluster > MachineDeployment",
		"MachineDeployment > MachineSet", "MachineSet > Machine", "Machine > AzureMachineCredentialsInvalid",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestTargets(t *testing.T) {
	objects := graphtest.Objects(t, hostedCluster("stuck", "1h", 2)+hostedCluster("live", "", 1)+`
		Namespace doomed {age: 1h}
		HostedCluster doomed/inside {age: 1h}
		Machine n/alone {age: 1h}
		AWSMachine n/alone {age: 1h, owners: [Machine/alone]}
		ConfigMap vanished/left
		Namespace clusters-abandoned {labels: {hypershift.openshift.io/hosted-control-plane: "true"}}`)
	for name, test := range map[string]struct{ namespace, forbidden, want string }{
		"all":                      {"", "", "[Namespace doomed Namespace vanished HostedCluster clusters/stuck Machine n/alone] [clusters-abandoned]"},
		"one namespace":            {"clusters", "", "[HostedCluster clusters/stuck] []"},
		"HostedClusters forbidden": {"clusters-abandoned", "HostedCluster", "[] []"},
	} {
		targets, leftovers := diagnose.Targets(graphtest.Live(objects, test.forbidden), graphtest.Rules(t), test.namespace, options)
		names := []string{}
		for _, b := range leftovers {
			names = append(names, b.Object.Name)
		}
		if got := fmt.Sprint(targets, names); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

// A diagnosis that the object itself gives must not cost a live source further lists.
func TestPlainFailureAsksNarrowly(t *testing.T) {
	objects := graphtest.Objects(t, hostedCluster("a", "1h", 2)+"Event n/e\nLease n/l\nPod n/p\nValidatingWebhookConfiguration.admissionregistration.k8s.io w")
	s := graphtest.Live(objects)
	explain(t, s, objects[0])
	for question := range s.Questions() {
		if q := question.Query; q.Kind == snapshot.Event || q.Namespace == "" && q.Name == "" && q.Kind != upstream.HostedCluster {
			t.Errorf("asked for %s", q)
		}
	}
}

func BenchmarkExplain(b *testing.B) {
	for _, machines := range []int{1000, 10000} {
		objects := graphtest.Objects(b, hostedCluster("a", "1h", machines))
		s := graphtest.Live(objects)
		b.Run(fmt.Sprint(machines), func(b *testing.B) {
			for b.Loop() {
				explain(b, snapshot.New(s.API(), s.Lists()), objects[0])
			}
		})
	}
}

// BenchmarkScan is the deciding half of scan -A, also for a fleet that no test API server can hold.
func BenchmarkScan(b *testing.B) {
	for _, clusters := range []int{500, 5000} {
		b.Run(fmt.Sprint(clusters), func(b *testing.B) {
			var objects []*snapshot.Object
			for i := range clusters {
				age := ""
				if i%500 < 37 {
					age = "1h"
				}
				objects = append(objects, graphtest.Objects(b, hostedCluster(fmt.Sprint("c", i), age, 10))...)
			}
			fleet, rules := graphtest.Live(objects), graphtest.Rules(b)
			b.ReportAllocs()
			for b.Loop() {
				s := snapshot.New(fleet.API(), fleet.Lists())
				targets, _ := diagnose.Targets(s, rules, "", options)
				for _, target := range targets {
					diagnose.Explain(waitgraph.Build(s, rules, target), options)
				}
			}
		})
	}
}
