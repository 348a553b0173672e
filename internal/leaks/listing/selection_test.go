package listing

import (
	"strings"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

func leaking(target v1alpha1.Ref, ids ...string) *record.Record {
	r := record.New(target)
	for _, id := range ids {
		resource := v1alpha1.CloudResource{Provider: "Example", ID: id, State: v1alpha1.ResourcePresent}
		r.Status.Resources = append(r.Status.Resources, v1alpha1.RecordedResource{CloudResource: resource, Left: true})
	}
	return r
}

func TestSelect(t *testing.T) {
	const hosted, plain = "hypershift.openshift.io/v1beta1", "cluster.x-k8s.io/v1beta2"
	all := []*record.Record{
		leaking(v1alpha1.Ref{APIVersion: hosted, Kind: "HostedCluster", Namespace: "a", Name: "larch", UID: "uid-1"}, "vm", "/groups/g"),
		leaking(v1alpha1.Ref{APIVersion: plain, Kind: "Cluster", Namespace: "b", Name: "larch", UID: "uid-2"}, "disk"),
		leaking(v1alpha1.Ref{APIVersion: hosted, Kind: "HostedCluster", Namespace: "a", Name: "alder", UID: "uid-3"}, "ip"),
	}
	rules := graphtest.Rules(t)
	for name, c := range map[string]struct{ args, namespace, want, err string }{
		"everything":           {want: "vm /groups/g disk ip"},
		"a namespace":          {namespace: "b", want: "disk"},
		"TYPE/NAME":            {args: "hc/larch", want: "vm /groups/g"},
		"TYPE NAME":            {args: "hc larch", want: "vm /groups/g"},
		"TYPE NAME NAME":       {args: "hostedclusters larch alder", want: "vm /groups/g ip"},
		"a bare name":          {args: "larch", want: "vm /groups/g disk"},
		"two bare names":       {args: "alder larch", want: "vm /groups/g disk ip"},
		"a record":             {args: all[1].Name, want: "disk"},
		"a record, as kubectl": {args: "tdr/" + all[1].Name, want: "disk"},
		"a UID":                {args: "uid-3", want: "ip"},
		"an id":                {args: "vm", want: "vm"},
		"an id with slashes":   {args: "/groups/g hc/alder", want: "/groups/g ip"},
		"a typo":               {args: "hc/larch hc/adler", err: `"hc/adler"`},
		"another type":         {args: "cluster/alder", err: `"cluster/alder"`},
		"another namespace":    {args: "alder", namespace: "b", err: `"alder"`},
	} {
		t.Run(name, func(t *testing.T) {
			s, err := Select(all, strings.Fields(c.args), c.namespace, rules)
			var ids []string
			for _, leak := range s.List(false).Leaks {
				ids = append(ids, leak.ID)
			}
			if got := strings.Join(ids, " "); got != c.want || (err == nil) != (c.err == "") || (err != nil && !strings.Contains(err.Error(), c.err)) {
				t.Errorf("got %q and %v, want %q and %s", got, err, c.want, c.err)
			}
		})
	}
}

func TestLeftIn(t *testing.T) {
	state := func(state v1alpha1.ResourceState) func(*Selection, *record.Record) {
		return func(_ *Selection, r *record.Record) { r.Status.Resources[0].State = state }
	}
	gap := func(kind v1alpha1.GapKind) func(*Selection, *record.Record) {
		return func(_ *Selection, r *record.Record) { r.Status.SetGaps([]v1alpha1.Gap{{Kind: kind, Message: "m"}}) }
	}
	for name, c := range map[string]struct {
		change func(*Selection, *record.Record)
		want   bool
	}{
		"absent":               {state(v1alpha1.ResourceAbsent), false},
		"retained":             {state(v1alpha1.ResourceRetained), false},
		"present":              {state(v1alpha1.ResourcePresent), true},
		"unknown":              {state(v1alpha1.ResourceUnknown), true},
		"an unread workload":   {gap(v1alpha1.GapWorkloadUnread), true},
		"no kubeconfig Secret": {gap(v1alpha1.GapNoWorkloadCluster), true},
		"an unreadable record": {func(s *Selection, _ *record.Record) { s.Gaps = []string{"damaged"} }, true},
	} {
		r := leaking(v1alpha1.Ref{Name: "larch"}, "vm")
		r.Status.Resources[0].State = v1alpha1.ResourceAbsent
		s := Selection{Records: []*record.Record{r}}
		c.change(&s, r)
		if got := LeftIn(s.List(true)); got != c.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}
