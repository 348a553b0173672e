package assess_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
)

// forcedGaps are the gaps of a forced release of the target's first finalizer.
func forcedGaps(a *assess.Assessment) []v1alpha1.Gap {
	return a.Unaccounted(a.Target(), a.Forced(a.Target(), a.Target().Finalizers[0]))
}

func kindsOf(gaps []v1alpha1.Gap) string {
	var kinds []string
	for _, gap := range gaps {
		kinds = append(kinds, string(gap.Kind))
	}
	return strings.Join(kinds, " ")
}

func TestTheGapsOfARelease(t *testing.T) {
	const (
		instance = `providerID: "aws:///z/i-0abc"`
		vm       = `providerID: "azure:///subscriptions/s/resourceGroups/g/providers/Microsoft.Compute/virtualMachines/vm"`
		ownedVPC = "vpc: {id: vpc-1, tags: {sigs.k8s.io/cluster-api-provider-aws/cluster/c: owned}}"
		work     = "ManifestWork.work.open-cluster-management.io n/w {finalizers: [cluster.open-cluster-management.io/manifest-work-cleanup]"
		hcp      = "HostedControlPlane n/h {finalizers: [hypershift.openshift.io/finalizer], "
		volume   = "PersistentVolume v {finalizers: [kubernetes.io/pv-protection], spec: {persistentVolumeReclaimPolicy: "
		endpoint = "AWSEndpointService.hypershift.openshift.io n/e {finalizers: [hypershift.openshift.io/hypershift-operator-finalizer]"
	)
	for name, test := range map[string]struct{ objects, want string }{
		"a finalizer with no rule":        {"Widget.example.test n/w {finalizers: [example.test/w]}", "FinalizerForced"},
		"one that only waits":             {"MachineSet n/m", ""},
		"the garbage collector's":         {"ConfigMap n/c {finalizers: [foregroundDeletion]}", ""},
		"OIDC documents":                  {"HostedCluster c/h {finalizers: [hypershift.io/aws-oidc-discovery]}", "FinalizerForced"},
		"an Application":                  {"Application.argoproj.io n/a {finalizers: [resources-finalizer.argocd.argoproj.io]}", "FinalizerForced"},
		"its project":                     {"AppProject.argoproj.io n/p {finalizers: [resources-finalizer.argocd.argoproj.io]}", ""},
		"a work":                          {work + "}", "FinalizerForced"},
		"a work that orphans":             {work + ", spec: {deleteOption: {propagationPolicy: Orphan}}}", ""},
		"a host":                          {"BareMetalHost.metal3.io n/h {finalizers: [baremetalhost.metal3.io]}", "FinalizerForced"},
		"a machine that names its host":   {"Metal3Machine n/m {annotations: {metal3.io/BareMetalHost: n/h}}", "FinalizerForced"},
		"a VM with all its parts":         {"AzureMachine n/m {spec: {" + vm + "}}", ""},
		"an instance's volumes":           {"AWSMachine n/m {spec: {" + instance + "}}", "Attached"},
		"its bootstrap secret":            {"AWSMachine n/m {spec: {" + instance + ", cloudInit: {secretPrefix: p}}}", "Incomplete"},
		"a machine in the making":         {"AWSMachine n/m", "Incomplete"},
		"a machine with no rule":          {"AcmeMachine.infrastructure.cluster.x-k8s.io n/m {finalizers: [acmemachine.infrastructure.cluster.x-k8s.io], spec: {providerID: 'acme://1'}}", "Incomplete"},
		"what is in a VPC":                {"AWSCluster n/c {spec: {network: {" + ownedVPC + "}}}", "Attached"},
		"a NAT gateway's address":         {"AWSCluster n/c {spec: {network: {" + ownedVPC + ", subnets: [{natGatewayId: nat-1}]}}}", "Incomplete"},
		"a load balancer's target groups": {"AWSCluster n/c {spec: {network: {" + ownedVPC + "}}, status: {networkStatus: {apiServerElb: {arn: a}}}}", "Incomplete"},
		"a VPC that another manages":      {"AWSCluster n/c {annotations: {cluster.x-k8s.io/managed-by: x}, spec: {network: {" + ownedVPC + "}}}", ""},
		"a control plane on Azure":        {hcp + "spec: {platform: {type: Azure}}}", ""},
		"on AWS, with its group":          {hcp + "spec: {platform: {type: AWS}}, status: {platform: {aws: {defaultWorkerSecurityGroupID: sg-1}}}}", ""},
		"on AWS, before it names one":     {hcp + "spec: {platform: {type: AWS}}}", "Incomplete"},
		"a volume that is named":          {volume + "Delete, csi: {driver: d, volumeHandle: h}}}", ""},
		"a volume to keep":                {volume + "Retain, gcePersistentDisk: {pdName: d}}}", ""},
		"a volume that is not named":      {volume + "Delete, gcePersistentDisk: {pdName: d}}}", "FinalizerForced"},
		"a named endpoint service":        {endpoint + ", status: {endpointServiceName: s}}", ""},
		"one that no search would find":   {endpoint + "}", "FinalizerForced"},
	} {
		gaps := forcedGaps(fixture.Assess(t, graphtest.Objects(t, test.objects), fixture.Forcing(), &assess.Facts{}))
		if kindsOf(gaps) != test.want {
			t.Errorf("%s: got %v, want %q", name, gaps, test.want)
		}
	}
}

func TestMachinesShareTheirGaps(t *testing.T) {
	gaps := func(object string) []v1alpha1.Gap {
		return forcedGaps(fixture.Assess(t, graphtest.Objects(t, object), fixture.Forcing(), &assess.Facts{}))
	}
	for first, second := range map[string]string{
		"AWSMachine n/a": "AWSMachine n/b",
		"AWSMachine n/a {spec: {instanceID: i-1}}": "AWSMachine n/b {spec: {instanceID: i-2}}",
	} {
		if diff := cmp.Diff(gaps(first), gaps(second)); diff != "" || len(gaps(first)) != 1 {
			t.Errorf("%s has the gaps %v:\n%s", first, gaps(first), diff)
		}
	}
}

func TestAttachedPartsWentWithWhatIsAbsent(t *testing.T) {
	for state, want := range map[v1alpha1.ResourceState]string{v1alpha1.ResourcePresent: "Attached", v1alpha1.ResourceAbsent: ""} {
		var facts assess.Facts
		facts.Learn([]cloud.Finding{{CloudResource: v1alpha1.CloudResource{ID: "i-1", State: state}}})
		a := fixture.Assess(t, graphtest.Objects(t, "AWSMachine n/m {spec: {instanceID: i-1}}"), fixture.Forcing(), &facts)
		if gaps := forcedGaps(a); kindsOf(gaps) != want {
			t.Errorf("with the instance %s, the gaps are %v", state, gaps)
		}
	}
}

func TestWhatIsKeptForWantOfItsNamespaceIsAGap(t *testing.T) {
	objects := graphtest.Objects(t, `Vault.keyvault.azure.com n/v {age: 1h, finalizers: [serviceoperator.azure.com/finalizer], status: {id: /v}}
		Namespace n {annotations: {serviceoperator.azure.com/reconcile-policy: skip}}`)
	for forbidden, want := range map[string]string{"Namespace": "Unread", "Pod": ""} {
		if gaps := forcedGaps(fixture.Assess(t, objects, fixture.Forcing(), &assess.Facts{}, forbidden)); kindsOf(gaps) != want {
			t.Errorf("with %s forbidden, the gaps are %v", forbidden, gaps)
		}
	}
}

func TestARuleThatFailsIsAGapAndMakesNothingDeletable(t *testing.T) {
	const (
		head = `apiVersion: teardown.dev/v1alpha1
kind: Rules
provider: Acme
kinds:
  - kind: Widget.example.test
    finalizers:
      - name: example.test/w
`
		// fails is a string, and fails on an object that has no parts.
		fails = "object.texts('spec.parts')[0]"
		guard = `guards: [{type: Disk, ids: "'d'"`
	)
	kept, left := []v1alpha1.ResourceState{v1alpha1.ResourceRetained}, []v1alpha1.ResourceState{v1alpha1.ResourceUnknown}
	for name, test := range map[string]struct {
		// The first line is the one that fails.
		lines []string
		want  []v1alpha1.ResourceState
	}{
		"ids":           {[]string{`guards: [{type: Disk, ids: "FAILS"}]`}, nil},
		"when":          {[]string{guard + `, when: "FAILS == 'x'"}]`}, nil},
		"retained":      {[]string{guard + `, retained: "FAILS == 'keep'"}]`}, kept},
		"let":           {[]string{`let: [{name: policy, value: "FAILS"}]`, guard + `, retained: "vars.policy == 'keep'"}]`}, kept},
		"an unread let": {[]string{`let: [{name: policy, value: "FAILS"}]`, guard + `, retained: "false"}]`}, left},
		"on":            {[]string{guard + `, on: {kind: ConfigMap, name: "FAILS"}, retained: "other.label('keep') != ''"}]`}, kept},
		"size":          {[]string{guard + `, size: "FAILS"}]`}, left},
		"complete":      {[]string{`complete: "FAILS == 'x'"`, guard + "}]"}, left},
		"guardsNothing": {[]string{`guardsNothing: "FAILS != 'x'"`}, nil},
	} {
		text := head + "        " + strings.ReplaceAll(strings.Join(test.lines, "\n        "), "FAILS", fails)
		rules, err := catalog.Load(catalog.File{Name: "acme.yaml", Text: []byte(text)})
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		assessed := func(spec string) *assess.Assessment {
			objects := graphtest.Objects(t, "Widget.example.test n/w {age: 1h, finalizers: [example.test/w], spec: "+spec+"}")
			return plan.Assess(graphtest.Live(objects), rules, objects[0], fixture.Forcing(), &assess.Facts{}, graphtest.Now)
		}

		a := assessed("{}")
		var states []v1alpha1.ResourceState
		for _, r := range a.Forced(a.Target(), "example.test/w").Leaves {
			states = append(states, r.State)
		}
		if gaps := forcedGaps(a); kindsOf(gaps) != "RuleFailed" || !strings.Contains(gaps[0].Message, "acme.yaml:8: ") || !slices.Equal(states, test.want) {
			t.Errorf("%s: the gaps are %v, and the resources %v", name, gaps, states)
		}
		if gaps := forcedGaps(assessed("{parts: [p]}")); strings.Contains(kindsOf(gaps), "RuleFailed") {
			t.Errorf("%s: a rule that ran gave %v", name, gaps)
		}
	}
}

func TestAPlanShowsTheGapsOfItsReleases(t *testing.T) {
	const application = "Application.argoproj.io n/a {age: 1h, finalizers: [resources-finalizer.argocd.argoproj.io]}"
	for _, test := range []struct {
		objects string
		options assess.Options
		want    string
	}{
		{application, fixture.Forcing(), "FinalizerForced"},
		{application, assess.Defaults(), ""},
	} {
		a := fixture.Assess(t, graphtest.Objects(t, test.objects), test.options, &assess.Facts{})
		if got := plan.Outline(a, plan.Request{Target: a.Target().Ref()}).Unaccounted; kindsOf(got) != test.want {
			t.Errorf("with force %t, the plan's gaps are %v", test.options.Force, got)
		}
	}
}
