package fleet

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

var (
	began        = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	azureMachine = schema.GroupKind{Group: "infrastructure.cluster.x-k8s.io", Kind: "AzureMachine"}
)

func object(kind schema.GroupKind, namespace, name, body string) *snapshot.Object {
	return (&snapshot.Object{Kind: kind, Namespace: namespace, Name: name, UID: types.UID(kind.Kind + name)}).WithBody(body)
}

func holding(objects ...*snapshot.Object) *Fleet {
	f := New(time.Now)
	for _, o := range objects {
		f.Observe(o, false)
	}
	return f
}

func TestMachinesAreOnlyThisDeletions(t *testing.T) { synctest.Test(t, machinesAreOnlyThisDeletions) }

func machinesAreOnlyThisDeletions(t *testing.T) {
	hosted := object(upstream.HostedCluster, "clusters", "larch", `{"spec":{"infraID":"larch-1"}}`)
	hosted.Deleted = time.Now().Add(time.Minute)
	machine := func(name, cluster string) *snapshot.Object {
		o := object(azureMachine, "clusters-larch", name, "")
		o.Labels = map[string]string{upstream.ClusterNameLabel: cluster}
		return o
	}
	f := holding(machine("live", "larch-1"), machine("neighbour", "other"), machine("unlabelled", ""))
	f.Observe(machine("scaled-down", "larch-1"), true)
	time.Sleep(time.Minute)
	f.Observe(machine("orphaned", "larch-1"), true)
	f.Observe(machine("live", "larch-1"), true)
	f.Observe(machine("live", "larch-1"), false)
	names := func() (all []string) {
		for _, o := range f.Machines(trim(hosted, nil)) {
			all = append(all, o.Name)
		}
		return all
	}
	if diff := cmp.Diff([]string{"live", "orphaned"}, names()); diff != "" {
		t.Error(diff)
	}
	time.Sleep(time.Hour)
	if diff := cmp.Diff([]string{"live"}, names()); diff != "" {
		t.Errorf("what went long ago is kept:\n%s", diff)
	}
}

func TestTop(t *testing.T) {
	f := holding(object(upstream.HostedCluster, "my-clusters", "a.b", `{"spec":{"infraID":"id"}}`))
	for _, test := range []struct{ namespace, name, annotation, want string }{
		{"my-clusters-a-b", "id", "", "a.b"},
		{"my-clusters-a-b", "renamed", "my-clusters/a.b", "a.b"},
		{"my-clusters-a-b", "id", "my/clusters-a-b", "id"},
		{"my-clusters-a-b", "stranger", "", "stranger"},
		{"my-clusters-c", "id", "my-clusters/a.b", "id"},
	} {
		cluster := object(upstream.Cluster, test.namespace, test.name, "")
		if test.annotation != "" {
			cluster.Annotations = map[string]string{upstream.HostedClusterAnnotation: test.annotation}
		}
		if got := f.Top(cluster).Name; got != test.want {
			t.Errorf("%+v: got %s", test, got)
		}
	}
}

func TestTrimKeepsWhatNamesALeak(t *testing.T) {
	state := func(reason string, finalizers ...string) *snapshot.Object {
		o := object(azureMachine, "ns", "m", fmt.Sprintf(
			`{"spec":{"providerID":"azure://vm","sshPublicKey":"bulk"},"status":{"addresses":["bulk"],"ready":true,"conditions":[{"reason":%q}]}}`, reason))
		if o.Finalizers = finalizers; reason != "bulk" {
			o.Deleted = began
		}
		return o
	}
	o := trim(state("bulk", "provider"), nil)
	if strings.Contains(o.Body(), "bulk") || o.Text("spec.providerID") != "azure://vm" || !o.Field("status.ready").Bool() {
		t.Errorf("a live machine: %s", o.Body())
	}
	o = trim(state("Deleting"), trim(state("DeletionFailed", "provider"), o))
	if !o.HasFinalizer("provider") || !upstream.FailedToDelete(o) {
		t.Errorf("a stripped machine forgot its past: %v %s", o.Finalizers, o.Body())
	}
}

func TestGoneClusters(t *testing.T) {
	hosted, inside := object(upstream.HostedCluster, "clusters", "larch", `{"spec":{"infraID":"id"}}`), object(upstream.Cluster, "clusters-larch", "id", "")
	plain, moved := object(upstream.Cluster, "clusters-larch", "plain", ""), object(upstream.Cluster, "n", "moved", "")
	hosted.Deleted, inside.Deleted, plain.Deleted = began, began, began
	f := holding()
	for _, o := range []*snapshot.Object{hosted, inside, plain, moved} {
		f.Observe(o, true)
	}
	if f.Owner(inside).UID != hosted.UID || f.Owner(plain) != nil {
		t.Errorf("owners: %v and %v", f.Owner(inside), f.Owner(plain))
	}
	f.MarkRecorded(KeyOf(plain.Ref()))
	for o, want := range map[*snapshot.Object]bool{hosted: true, inside: false, plain: false, moved: false} {
		if f.Unrecorded(o) != want {
			t.Errorf("%s: Unrecorded is %t", o, !want)
		}
	}
}

func TestWhoIsToldOfAChange(t *testing.T) {
	hosted, inside := object(upstream.HostedCluster, "clusters", "larch", `{"spec":{"infraID":"id"}}`), object(upstream.Cluster, "clusters-larch", "id", "")
	marked, machine := inside.WithBody(""), object(upstream.Machine, "clusters-larch", "m", "")
	marked.Annotations, machine.Labels = map[string]string{v1alpha1.OptOutAnnotation: "true"}, map[string]string{upstream.ClusterNameLabel: "id"}
	for name, test := range map[string]struct {
		object *snapshot.Object
		gone   bool
		want   []string
	}{
		"nothing that matters":   {inside, false, nil},
		"a mark on the Cluster":  {marked, false, []string{"id", "larch"}},
		"the HostedCluster goes": {hosted, true, []string{"id", "larch"}},
		"a Machine changes":      {machine, false, nil},
		"a Machine goes":         {machine, true, []string{"id lost m"}},
	} {
		f, told := holding(hosted, inside), map[string]bool{}
		f.OnCluster(func(k Key) { told[k.Name] = true })
		f.OnMachineGone(func(k Key, machine string) { told[k.Name+" lost "+machine] = true })
		f.Observe(test.object, test.gone)
		if diff := cmp.Diff(test.want, slices.Sorted(maps.Keys(told))); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}
