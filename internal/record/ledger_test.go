package record_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

const (
	cluster = `HostedCluster c/h {age: 1m, spec: {infraID: i, platform: {type: AWS}}, status: {conditions: [{type: ValidOIDCConfiguration, status: "True"}, {type: ValidAWSIdentityProvider, status: "True"}]}}
	Cluster c-h/i {age: 1m, annotations: {hypershift.openshift.io/cluster: c/h}}
	Deployment c-h/capi-provider {status: {availableReplicas: 1}}
	`
	machine = `AWSMachine c-h/m {age: 2m, cluster: i, annotations: {}, spec: {providerID: "aws:///z/i-0abc"}, status: {}}`
)

func observe(t *testing.T, book *record.Ledger, text string) *assess.Assessment {
	t.Helper()
	return observeAfter(t, book, text, "")
}

// observeAfter is observe, where the watches have seen the final state of the objects in went.
func observeAfter(t *testing.T, book *record.Ledger, text, went string) *assess.Assessment {
	t.Helper()
	objects, last := graphtest.Objects(t, text), graphtest.Objects(t, went)
	for _, o := range objects {
		o.ResourceVersion = fmt.Sprint(o.Body(), o.Finalizers, o.Deleted)
	}
	target := objects[0]
	a := plan.Assess(graphtest.Live(objects), graphtest.Rules(t), target, assess.Defaults(), &assess.Facts{}, graphtest.Now)
	book.Look(a, record.Past{LastSeen: func(kind schema.GroupKind, _, name string) *snapshot.Object {
		return lo.FindOrElse(last, nil, func(o *snapshot.Object) bool { return o.Kind == kind && o.Name == name })
	}})
	return a
}

func open() *record.Ledger { return record.Open(record.New(v1alpha1.Ref{UID: "u"}), true) }

func only(t *testing.T, book *record.Ledger) v1alpha1.RecordedResource {
	t.Helper()
	resources := book.Record().Status.Resources
	if len(resources) != 1 || resources[0].ID != "i-0abc" {
		t.Fatalf("want the one instance, got %+v", resources)
	}
	return resources[0]
}

func TestAReleaseLeavesALeakUntilTheCloudSaysOtherwise(t *testing.T) {
	book := open()
	a := observe(t, book, cluster+machine)
	o := a.Candidates()[0]
	book.Release(a.Forced(o, o.Finalizers[0]), a.Facts, "someone", graphtest.Now)
	observe(t, book, cluster)

	answer := func(state v1alpha1.ResourceState) v1alpha1.RecordedResource {
		finding := cloud.Finding{CloudResource: only(t, book).CloudResource}
		finding.State = state
		book.Checked([]cloud.Finding{finding}, graphtest.Now)
		return only(t, book)
	}
	if !answer(v1alpha1.ResourceUnknown).IsLeak() || !answer(v1alpha1.ResourcePresent).IsLeak() {
		t.Error("a leak was closed without proof")
	}
	if answer(v1alpha1.ResourceUnknown).State != v1alpha1.ResourcePresent {
		t.Error("a failed check erased what was known")
	}
	if answer(v1alpha1.ResourceAbsent).IsLeak() {
		t.Error("an absent resource is still a leak")
	}
}

func TestTheCloudOverrulesAController(t *testing.T) {
	book := open()
	observe(t, book, cluster+machine)
	observe(t, book, cluster)
	finding := cloud.Finding{CloudResource: book.Unproven()[0]}
	finding.State = v1alpha1.ResourcePresent
	if book.Checked([]cloud.Finding{finding}, graphtest.Now); !only(t, book).IsLeak() {
		t.Error("what a controller claimed to have deleted is present, and is no leak")
	}
}

func TestMachinesAreLeftWithTheirGroup(t *testing.T) {
	const group = "/subscriptions/s/resourceGroups/g"
	for guard, leaks := range map[string]int{"AzureCluster": 2, "HostedCluster": 1} {
		book := open()
		add := func(kind, id string, state v1alpha1.ResourceState) {
			book.Add(v1alpha1.RecordedResource{
				CloudResource: v1alpha1.CloudResource{Provider: v1alpha1.ProviderAzure, Type: kind, ID: id, State: state},
				Origin:        v1alpha1.OriginObject, Object: &v1alpha1.Ref{APIVersion: "hypershift.openshift.io/v1beta1", Kind: guard},
			})
		}
		add("ResourceGroup", group, v1alpha1.ResourceUnknown)
		add("VM", strings.ToLower(group)+"/providers/Microsoft.Compute/virtualMachines/in", v1alpha1.ResourceAbsent)
		add("VM", group+"2/providers/Microsoft.Compute/virtualMachines/elsewhere", v1alpha1.ResourceAbsent)
		if book.Finish(graphtest.Now); len(record.Leaks(book.Record(), false)) != leaks {
			t.Errorf("with the group behind a %s, want %d leaks, got %+v", guard, leaks, book.Record().Status.Resources)
		}
	}
}
