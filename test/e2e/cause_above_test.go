package e2e_test

import (
	"context"
	"sync"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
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
	c, twin, me := env.Hosted(t, fixture.Spec{Static: true}), env.Hosted(t, fixture.Spec{Static: true}), newEngineer(t)
	work := newWork(t, "local-cluster", c.Target)
	newWork(t, "another-cluster", twin.Target)

	me.run("destroy", c.Target, "--yes").Expect(1, work.String())
	me.force("destroy", c.Target).Expect(1, work.String())
	assertLive(t, c.Target)
	me.run("destroy", twin.Target, "--yes", "--destroy-cloud-resources=false", "--grace-period=0").Expect(3)
	env.WaitDeleting(t, twin.Target)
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
