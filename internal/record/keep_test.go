package record_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

func annotated(annotations string) string {
	return strings.Replace(cluster, "{age: 1m,", "{age: 1m, annotations: {"+annotations+"},", 1)
}

func TestWhatALookRemembers(t *testing.T) {
	const inNamespace = "Namespace fleet {age: 1m}\nCluster fleet/a {age: 1m, finalizers: [cluster.cluster.x-k8s.io], "
	for name, c := range map[string]struct {
		looks     []string
		wishes    []v1alpha1.Wish
		elsewhere v1alpha1.Elsewhere
	}{
		"nothing":          {looks: []string{cluster}},
		"opted out":        {looks: []string{annotated("teardown.dev/opt-out: 'true'")}, wishes: []v1alpha1.Wish{v1alpha1.WishOptOut}},
		"not opted out":    {looks: []string{annotated("teardown.dev/opt-out: 'false'")}},
		"a mark taken off": {looks: []string{annotated("teardown.dev/protect: 'true'"), cluster}},
		"clean-up on":      {looks: []string{annotated("hypershift.openshift.io/cleanup-cloud-resources: 'true'")}},
		"clean-up off": {
			looks: []string{annotated("hypershift.openshift.io/cleanup-cloud-resources: 'no'")}, wishes: []v1alpha1.Wish{v1alpha1.WishWorkloadResources},
		},
		"paused, then not": {looks: []string{strings.Replace(cluster, "infraID: i,", "infraID: i, pausedUntil: 'true',", 1), cluster}, elsewhere: v1alpha1.ElsewherePaused},
		"a namespace's moved cluster": {
			looks: []string{inNamespace + "annotations: {clusterctl.cluster.x-k8s.io/delete-for-move: ''}}"}, elsewhere: v1alpha1.ElsewhereMoved,
		},
		"a namespace's marked cluster, which goes first": {
			looks: []string{inNamespace + "annotations: {teardown.dev/opt-out: 'true'}}", "Namespace fleet {age: 1m}"}, wishes: []v1alpha1.Wish{v1alpha1.WishOptOut},
		},
	} {
		t.Run(name, func(t *testing.T) {
			book := open()
			for _, look := range c.looks {
				observe(t, book, look)
			}
			spec := book.Record().Spec
			if !slices.Equal(spec.Keep.Wishes(), c.wishes) || spec.Elsewhere != c.elsewhere || spec.MayHaveMoved != (c.elsewhere != "") {
				t.Errorf("got %v and %q, want %v and %q", spec.Keep.Wishes(), spec.Elsewhere, c.wishes, c.elsewhere)
			}
		})
	}
}

func TestAWishRetainsWhatTheWorkloadClusterMade(t *testing.T) {
	const wish = v1alpha1.WishWorkloadResources
	off := annotated("hypershift.openshift.io/cleanup-cloud-resources: 'false'")
	for name, c := range map[string]struct {
		flags    func(*record.Ledger)
		look     string
		retained bool
	}{
		"no wish":                  {func(*record.Ledger) {}, cluster, false},
		"a flag":                   {func(l *record.Ledger) { l.Ask(wish) }, cluster, true},
		"the annotation":           {func(*record.Ledger) {}, off, true},
		"a flag says otherwise":    {func(l *record.Ledger) { l.Overrule(wish) }, off, false},
		"than an earlier flag did": {func(l *record.Ledger) { l.Ask(wish); l.Overrule(wish) }, cluster, true},
	} {
		t.Run(name, func(t *testing.T) {
			book := open()
			c.flags(book)
			observe(t, book, c.look)
			book.Add(v1alpha1.RecordedResource{CloudResource: v1alpha1.CloudResource{ID: "vol-1", State: v1alpha1.ResourceUnknown}, Origin: v1alpha1.OriginGuest})
			book.Finish(graphtest.Now)
			if r := book.Record().Status.Resources[0]; (r.State == v1alpha1.ResourceRetained) != c.retained || r.IsLeak() == c.retained {
				t.Errorf("got %+v, want retained to be %t", r, c.retained)
			}
		})
	}
}
