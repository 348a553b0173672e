package causes

import (
	"context"
	"sync"
	"testing"
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin/provider"
)

var (
	workKind    = schema.GroupVersionKind{Group: "work.open-cluster-management.io", Version: "v1", Kind: "ManifestWork"}
	managedKind = schema.GroupVersionKind{Group: "cluster.open-cluster-management.io", Version: "v1", Kind: "ManagedCluster"}
)

var installHub = sync.OnceValue(func() error {
	managed := controlplane.SchemalessCRD(managedKind)
	managed.Spec.Scope = apiextensionsv1.ClusterScoped
	return env.InstallCRDs(context.Background(), controlplane.SchemalessCRD(workKind), managed)
})

// newWork applies the target to the managed cluster whose namespace is given.
func newWork(t *testing.T, namespace string, target fixture.Ref) fixture.Ref {
	t.Helper()
	fixture.Must(t, installHub())
	env.EnsureNamespace(t, namespace)
	return env.Create(t, fixture.Object{
		Kind: workKind, Namespace: namespace, Name: env.Name("work"), Finalizers: []string{"cluster.open-cluster-management.io/manifest-work-cleanup"},
		Spec: fixture.M{"workload": fixture.M{"manifests": []fixture.M{{
			"apiVersion": target.Kind.GroupVersion().String(), "kind": target.Kind.Kind,
			"metadata": fixture.M{"namespace": target.Namespace, "name": target.Name},
		}}}},
	})
}

func TestDestroyRefusesWhatAWorkWouldRecreate(t *testing.T) {
	t.Parallel()
	c, twin, me := env.Hosted(t, fixture.Spec{}), env.Hosted(t, fixture.Spec{}), newEngineer(t)
	work := newWork(t, "local-cluster", c.Target)
	newWork(t, "another-cluster", twin.Target)

	me.run("destroy", c.Target, "--yes").Expect(1, work.String())
	me.force("destroy", c.Target).Expect(1, work.String())
	assertLive(t, c.Target)
	env.AddFinalizer(t, twin.Target, foreignFinalizer)
	me.run("destroy", twin.Target, "--yes", "--destroy-cloud-resources=false", "--grace-period=0").Expect(3)
	env.WaitGone(t, twin.CAPICluster)
}

func TestExplainShowsWhatIsStuckAbove(t *testing.T) {
	t.Parallel()
	c, me := env.Hosted(t, fixture.Spec{Machines: 1, Provider: provider.Behaviour{Mode: provider.Forbidden}}), newEngineer(t)
	work := newWork(t, "local-cluster", c.Target)
	managed := env.Create(t, fixture.Object{Kind: managedKind, Name: c.Name, Finalizers: []string{"cluster.open-cluster-management.io/api-resource-cleanup"}})
	c.Delete(t)
	c.WaitFailing(t)
	c.Age(t, time.Hour)
	if d, _ := me.explain(c.Target); len(d.Above) > 0 {
		t.Fatalf("nothing above is stuck yet, got %+v", d.Above)
	}

	env.Delete(t, work, managed)
	age(t, work.Name, "managedclusters/"+c.Name)
	me.run("explain", c.Target).Expect(0, "Stuck above it", work.String(), managed.String())
}

func TestTargetThatReturns(t *testing.T) {
	t.Parallel()
	ns, me := newNamespace(t), newEngineer(t)
	object := held(t, kinds.ConfigMap, ns.Name)
	newWork(t, "local-cluster", object)
	env.Delete(t, object)

	run := me.Start("finish", "cm/"+object.Name, "-n", ns.Name, "--yes", "--force", "--grace-period=0", "--settle=0")
	env.WaitGone(t, object)
	again := env.Create(t, fixture.Object{Kind: kinds.ConfigMap, Namespace: ns.Name, Name: object.Name, Finalizers: []string{foreignFinalizer}})
	t.Log(run.Wait().Expect(3, "recreated", string(again.UID)))
	assertLive(t, again)
	env.AssertHeld(t, foreignFinalizer, again)
}
