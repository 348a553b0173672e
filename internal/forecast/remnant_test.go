package forecast_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
)

const (
	workloads, infra, kept = v1alpha1.RemnantWorkloadResources, v1alpha1.RemnantInfrastructure, v1alpha1.RemnantRetained

	group = "ResourceGroup.resources.azure.com a/g {owners: [AzureCluster/prod], finalizers: [], annotations: {serviceoperator.azure.com/reconcile-policy: skip}}\n"
	onAWS = "Cluster a/prod {spec: {infrastructureRef: {" + infraGroup + "kind: AWSCluster, name: prod}}, status: {initialization: {controlPlaneInitialized: true}}}\n" +
		"AWSCluster a/prod {cluster: prod, annotations: {}, spec: {network: {vpc: {id: vpc-1, tags: {sigs.k8s.io/cluster-api-provider-aws/cluster/prod: shared}}}}}\n"
	claim = "Namespace n\n" + fixture.BoundClaim + "PersistentVolume pv {spec: {persistentVolumeReclaimPolicy: Retain, csi: {driver: ebs.csi.aws.com, volumeHandle: vol-1}}}"
)

func TestWhatWouldStay(t *testing.T) {
	annotated := func(annotation string) string { return strings.Replace(onAWS, "{}", "{"+annotation+"}", 1) }
	manage, unprovisioned := []string{"policy: skip", "policy: manage"}, []string{"controlPlaneInitialized: true", "controlPlaneInitialized: false"}
	for name, tc := range map[string]struct {
		target, objects string
		kind            v1alpha1.RemnantKind
		// says is in the summary, the command or an id.
		says string
		// twin is a change after which that kind would not stay.
		twin []string
	}{
		"without HyperShift's annotation": {"HostedCluster c/h", strings.Replace(hosted, `"true"`, `"no"`, 1), workloads, "cleanup-cloud-resources=true", []string{`"no"`, `"true"`}},
		"with an invalid identity":        {"HostedCluster c/h", strings.Replace(hosted, `"True"`, `"False"`, 1), workloads, "not valid", []string{`"False"`, `"True"`}},
		"a hosted cluster's network":      {"HostedCluster c/h", hosted, infra, "vpc-1", []string{"type: AWS", "type: None"}},
		"in a supplied resource group":    {"Cluster a/prod", prod + group, workloads, "load balancers and volumes", manage},
		"that group":                      {"Cluster a/prod", prod + group, kept, "/resourceGroups/g", manage},
		"volumes, on AWS":                 {"Cluster a/prod", onAWS, workloads, "Any volumes", unprovisioned},
		"without garbage collection":      {"Cluster a/prod", annotated("aws.cluster.x-k8s.io/external-resource-gc: 'false'"), workloads, "load balancers and", unprovisioned},
		"without its task":                {"Cluster a/prod", annotated("aws.cluster.x-k8s.io/external-resource-tasks-gc: target-group"), workloads, "load balancers and", unprovisioned},
		"where the provider stands by":    {"Cluster a/prod", annotated("cluster.x-k8s.io/managed-by: us"), workloads, "load balancers and", unprovisioned},
		"a supplied VPC":                  {"Cluster a/prod", onAWS, kept, "vpc-1", []string{"shared", "owned"}},
		"a claim's volume":                {"PersistentVolumeClaim n/data", claim, kept, "kubectl patch pv/pv", []string{"Retain", "Delete"}},
		"a Namespace's volume":            {"Namespace n", claim, kept, "vol-1", []string{"Retain", "Delete"}},
	} {
		t.Run(name, func(t *testing.T) {
			all := live(t, tc.target, tc.objects).Deletion.WouldLeave
			r, _ := lo.Find(all, func(r v1alpha1.Remnant) bool { return r.Kind == tc.kind })
			ids := lo.Map(r.Resources, func(r v1alpha1.CloudResource, _ int) string { return r.ID })
			if !strings.Contains(strings.Join(append(ids, r.Summary, r.Remedy.Command), "\n"), tc.says) || r.Remedy.Summary == "" {
				t.Errorf("it would leave %+v", all)
			}
			if twin := live(t, tc.target, tc.objects, tc.twin...).Deletion; twin.Leaves(tc.kind) {
				t.Errorf("the twin would leave %+v", twin.WouldLeave)
			}
		})
	}
}

func TestAPlanLeavesOutWhatItsRunRemoves(t *testing.T) {
	unasked := strings.Replace(hosted, "hypershift.openshift.io/cleanup-cloud-resources", "other", 1)
	for name, tc := range map[string]struct {
		target, objects string
		request         plan.Request
		want            []v1alpha1.RemnantKind
	}{
		"destroy asks HyperShift": {"HostedCluster c/h", unasked, plan.Request{}, []v1alpha1.RemnantKind{infra}},
		"with --infra":            {"HostedCluster c/h", unasked, plan.Request{Infra: &plan.Infra{}}, nil},
		"against the flag":        {"HostedCluster c/h", unasked, plan.Request{Workload: plan.Workload{Cleanup: new(false)}}, []v1alpha1.RemnantKind{workloads, infra}},
		"against the annotation":  {"HostedCluster c/h", strings.Replace(hosted, `"true"`, `"no"`, 1), plan.Request{}, []v1alpha1.RemnantKind{workloads, infra}},
		"a plain cluster":         {"Cluster a/prod", prod, plan.Request{}, []v1alpha1.RemnantKind{workloads}},
		"cleaned by teardown":     {"Cluster a/prod", prod, plan.Request{Workload: plan.Workload{Cleanup: new(true)}}, nil},
	} {
		a := live(t, tc.target, tc.objects)
		tc.request.Target, tc.request.Destroy, tc.request.Options = a.Target().Ref(), true, a.Options
		p := plan.Outline(a, tc.request)
		if got := lo.Map(p.WouldLeave, func(r v1alpha1.Remnant, _ int) v1alpha1.RemnantKind { return r.Kind }); !slices.Equal(got, tc.want) || p.Refused != "" {
			t.Errorf("%s: it would leave %v, and is refused for %q", name, got, p.Refused)
		}
		if notes := strings.Join(p.Notes, "\n"); strings.Contains(notes, "will stay") || strings.Contains(notes, "its annotation") {
			t.Errorf("%s: the notes repeat the forecast: %s", name, notes)
		}
		if !a.Deletion.Leaves(workloads) {
			t.Errorf("%s: the plan has changed the diagnosis", name)
		}
	}
}
