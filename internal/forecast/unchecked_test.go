package forecast_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

// expect fails unless the forecast is Unknown for a gap with these words, or Clear if there are none.
func expect(t *testing.T, a *assess.Assessment, gap string) {
	t.Helper()
	f, want := a.Deletion.Forecast, lo.Ternary(gap == "", v1alpha1.OutlookClear, v1alpha1.OutlookUnknown)
	if f.Outlook != want || !strings.Contains(strings.Join(f.Unchecked, "\n"), gap) {
		t.Errorf("%s: want %s with %q, got %+v", a.Target(), want, gap, f)
	}
}

func TestAFailedReadIsNeverClear(t *testing.T) {
	objects := graphtest.Vary(t, prod+"Widget.acme.test a/w\nNode node")
	for _, tc := range []struct{ target, forbidden, gap string }{
		{"Cluster a/prod", "Secret", "Secret in ids"},
		{"Cluster a/prod", "AzureMachine", "AzureMachine"},
		{"Cluster a/prod", "Deployment", "Deployment"},
		{"Cluster a/prod", "Widget", "Widget"},
		{"Cluster a/prod", "Node", ""},
		{"Secret ids/key", "AzureCluster", "AzureCluster"},
	} {
		expect(t, assessed(t, graphtest.Live(slices.Clone(objects), tc.forbidden), named(t, objects, tc.target)), tc.gap)
	}
}

func TestANeighboursGapTaintsNoOther(t *testing.T) {
	objects := graphtest.Vary(t, prod+hosted+"Cluster b/test")
	whole := graphtest.Live(slices.Clone(objects))
	failed := &snapshot.List{Query: snapshot.Query{Kind: snapshot.Secret, Namespace: "ids", MetadataOnly: true}, Failure: "timed out"}
	s := snapshot.New(whole.API(), append(whole.Lists(), failed))
	// The second look finds every question asked already.
	for range 2 {
		expect(t, assessed(t, s, named(t, objects, "Cluster a/prod")), "Secret in ids: timed out")
		expect(t, assessed(t, s, named(t, objects, "Cluster b/test")), "")
	}
}

func TestAGroupThatCannotBeDiscovered(t *testing.T) {
	objects := graphtest.Vary(t, prod+"Namespace empty")
	whole := graphtest.Live(slices.Clone(objects))
	for _, tc := range []struct{ target, group, gap string }{
		{"Cluster a/prod", "metrics.k8s.io", ""},
		{"Cluster a/prod", "bootstrap.cluster.x-k8s.io", "API group bootstrap"},
		{"Namespace empty", "acme.test", "API group acme.test"},
	} {
		api := whole.API()
		api.Broken = map[string]string{tc.group: "unavailable"}
		f := assessed(t, snapshot.New(api, whole.Lists()), named(t, objects, tc.target)).Deletion.Forecast
		if (f.Outlook == v1alpha1.OutlookClear) != (tc.gap == "") || !strings.Contains(strings.Join(f.Unchecked, "\n"), tc.gap) {
			t.Errorf("%s without %s: %+v", tc.target, tc.group, f)
		}
	}
}

func TestWhatADumpLacks(t *testing.T) {
	all := graphtest.Vary(t, prod+"Namespace a\nSecret ids/unused\nNamespace empty")
	for _, tc := range []struct{ target, without, gap string }{
		{"Cluster a/prod", "", ""},
		{"Cluster a/prod", "Machine", "Machine.cluster.x-k8s.io in a: not captured"},
		{"Cluster a/prod", "AzureMachine", "AzureMachine"},
		{"Cluster a/prod", "AzureCluster", "AzureCluster"},
		{"Cluster a/prod", "Secret", "Secret in ids: not captured"},
		{"Secret ids/unused", "", "the users of Secret ids/unused"},
		{"Namespace empty", "", "the contents of Namespace empty"},
	} {
		held := lo.Reject(all, func(o *snapshot.Object, _ int) bool { return o.Kind.Kind == tc.without })
		expect(t, assessed(t, graphtest.Dump(held), named(t, held, tc.target)), tc.gap)
	}
}

func TestAFailedRuleTaintsOnlyItsTarget(t *testing.T) {
	rules, err := catalog.Load(catalog.File{Name: "acme.yaml", Text: []byte(`
apiVersion: teardown.dev/v1alpha1
kind: Rules
provider: Acme
kinds:
  - kind: Pool.acme.test
    users: [{kind: Pod, when: "int(object.text('spec.size')) > 0"}]
`)})
	if err != nil {
		t.Fatal(err)
	}
	objects := graphtest.Vary(t, "Pool.acme.test a/bad {spec: {size: many}}\nPool.acme.test a/good {spec: {size: '0'}}")
	s := graphtest.Live(slices.Clone(objects))
	for i, gap := range []string{"a rule failed: acme.yaml", ""} {
		expect(t, plan.Assess(s, rules, objects[i], assess.Defaults(), &assess.Facts{}, graphtest.Now), gap)
	}
}
