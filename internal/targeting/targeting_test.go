package targeting_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/targeting"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

var (
	now      = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	database = schema.GroupKind{Group: "postgresql.example.com", Kind: "Cluster"}
	knative  = schema.GroupKind{Group: "serving.example.com", Kind: "Service"}
)

// world is a live cluster in which Secrets may not be listed.
func world(t *testing.T) (*snapshot.Snapshot, []snapshot.Resource) {
	t.Helper()
	ci, old := map[string]string{"ci": "true"}, now.Add(-48*time.Hour)
	hosted := func(name string) map[string]string { return map[string]string{upstream.HostedClusterAnnotation: name} }
	objects := map[schema.GroupKind][]*snapshot.Object{
		upstream.HostedCluster: {
			{Namespace: "clusters", Name: "larch", Labels: ci, Created: old, Deleted: now.Add(-2 * time.Hour)},
			{Namespace: "clusters", Name: "rowan", Labels: ci, Created: now},
		},
		upstream.Cluster: {
			{Namespace: "clusters-larch", Name: "larch-1", Annotations: hosted("clusters/larch"), Created: old, Deleted: now},
			{Namespace: "clusters-gone", Name: "gone-1", Annotations: hosted("clusters/gone"), Created: old, Deleted: now},
			{Namespace: "fleet", Name: "both", Created: old},
		},
		database:         {{Namespace: "fleet", Name: "both"}, {Namespace: "fleet", Name: "orders"}},
		snapshot.Service: {{Namespace: "a", Name: "web"}, {Namespace: "b", Name: "web"}},
		knative:          nil, snapshot.Secret: nil,
	}
	api := snapshot.API{Complete: true, Resources: map[schema.GroupKind]snapshot.Resource{}}
	var lists []*snapshot.List
	for kind, all := range objects {
		api.Resources[kind] = snapshot.Resource{Kind: kind, Version: "v1", Plural: catalog.GuessPlural(kind), Namespaced: true}
		for _, o := range all {
			o.Kind, o.Version = kind, "v1"
		}
		list := snapshot.NewList(snapshot.Query{Kind: kind}, all)
		if kind == snapshot.Secret {
			list.Query.Namespace, list.Failure = "clusters", "forbidden"
		}
		lists = append(lists, list)
	}
	rules, err := catalog.Load()
	if err != nil {
		t.Fatal(err)
	}
	return snapshot.New(api, lists), targeting.Resources(api, rules)
}

func TestParse(t *testing.T) {
	for args, want := range map[string]string{
		"hc a b":      "[{hc a} {hc b}]",
		"hc/a ns/b":   "[{hc a} {ns b}]",
		"hc":          "[{hc }]",
		"hc/a b":      "not both",
		"hc a ns/b":   "not both",
		"hc/":         "not of the form",
		"/a":          "not of the form",
		"hc/team/a":   "is not a name",
		"secret ..":   "is not a name",
		"hc.v1.x/a.b": "[{hc.v1.x a.b}]",
	} {
		if got := fmt.Sprint(targeting.Parse(strings.Fields(args))); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", args, got, want)
		}
	}
}

func TestNamed(t *testing.T) {
	s, resources := world(t)
	for _, test := range []struct{ name, namespace, want string }{
		{"hc/larch", "clusters", "found HostedCluster.hypershift.openshift.io"},
		{"HostedClusters.v1beta1.hypershift.openshift.io/larch", "clusters", "found HostedCluster"},
		{"cluster/orders", "fleet", "found Cluster.postgresql.example.com"},
		{"cluster/both", "fleet", "add the group"},
		{"cluster.cluster/both", "fleet", "found Cluster.cluster.x-k8s.io"},
		{"cluster.cluster.x-k8s.io/orders", "fleet", "absent"},
		{"service/web", "a", "found Service"},
		{"hc/larhc", "clusters", `absent; did you mean "larch"?`},
		{"hc/larch", "default", "try -n clusters"},
		{"hostedclustr/larch", "clusters", `did you mean "hostedcluster"?`},
		{"zebra/larch", "clusters", "check the spelling and the context"},
		{"secret/pull", "clusters", "ask for the right to list and watch secrets"},
		{"hc/larch", "", "found HostedCluster"},
		{"svc/web", "", "in several namespaces (a, b)"},
	} {
		kind, name, _ := strings.Cut(test.name, "/")
		match, err := targeting.Named(s, resources, targeting.Name{Type: kind, Name: name}, test.namespace)
		got := "absent" + match.Hint
		if err != nil {
			got = err.Error()
		} else if match.Object != nil {
			got = "found " + match.Object.Kind.String()
		}
		if !strings.Contains(got, test.want) {
			t.Errorf("%s in %q: got %q, want %q", test.name, test.namespace, got, test.want)
		}
	}
}

func TestSelect(t *testing.T) {
	s, resources := world(t)
	all := labels.Everything()
	for name, test := range map[string]struct {
		selection targeting.Selector
		want      []string
	}{
		"a hosted Cluster is no target while its HostedCluster exists": {targeting.Selector{Labels: all, OnlyDeleting: true}, []string{"gone-1", "larch"}},
		"by the deletion's age": {targeting.Selector{Labels: all, DeletingBefore: now.Add(-time.Hour)}, []string{"larch"}},
		"by label":              {targeting.Selector{Labels: labels.Set{"ci": "true"}.AsSelector()}, []string{"larch", "rowan"}},
		"by the cluster's age":  {targeting.Selector{Labels: all, Namespace: "clusters", CreatedBefore: now.Add(-time.Hour)}, []string{"larch"}},
		"only clusters":         {targeting.Selector{Labels: all, Namespace: "fleet"}, []string{"both"}},
		"a named type":          {targeting.Selector{Labels: all, Type: "svc"}, []string{"web", "web"}},
	} {
		targets, err := targeting.Select(s, resources, test.selection)
		var got []string
		for _, target := range targets {
			got = append(got, target.Ref.Name)
		}
		if diff := cmp.Diff(test.want, got); diff != "" || err != nil {
			t.Errorf("%s: %v (-want +got):\n%s", name, err, diff)
		}
	}
	if _, err := targeting.Select(s, resources, targeting.Selector{Labels: all, Type: "secrets"}); err == nil {
		t.Error("a failed list passed for an empty match")
	}
}

func TestMeans(t *testing.T) {
	rules := graphtest.Rules(t)
	for _, c := range []struct {
		kind    schema.GroupKind
		yes, no string
	}{
		{upstream.HostedCluster, "hc hcs HostedCluster hostedclusters.hypershift.openshift.io", "hcp cluster"},
		{schema.GroupKind{Group: upstream.Cluster.Group, Kind: "MachineDeployment"}, "md machinedeployments", "ma"},
		{database, "cluster clusters.postgresql", "cl cluster.cluster.x-k8s.io"},
	} {
		for _, word := range strings.Fields(c.yes + " " + c.no) {
			if want := slices.Contains(strings.Fields(c.yes), word); targeting.Means(rules, word, c.kind) != want {
				t.Errorf("%q means %s: want %t", word, c.kind, want)
			}
		}
	}
}
