package e2e_test

import (
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
)

func TestForceSparesANamesakeNamespace(t *testing.T) {
	t.Parallel()
	home, me := newNamespace(t), newEngineer(t)
	template := env.Get(t, env.Hosted(t, fixture.Spec{Static: true}).Target).Object["spec"].(fixture.M)
	template["infraID"] = env.Name("infra")
	hosted := env.Create(t, fixture.Object{Kind: kinds.HostedCluster, Namespace: home.Name, Name: "db", Spec: template, Finalizers: []string{foreignFinalizer}})
	namesake := env.Create(t, fixture.Object{Kind: kinds.Namespace, Name: home.Name + "-db"})
	claim := newClaim(t, namesake.Name)
	env.Delete(t, hosted)

	me.run("finish", hosted, "--force", "--dry-run").Expect(0, "only its name")
	me.force("finish", hosted).Expect(0)
	env.AssertGone(t, hosted)
	assertLive(t, namesake, claim)
}

func TestForceKeepsWhatAWorkOrphans(t *testing.T) {
	t.Parallel()
	appliedKind := schema.GroupVersionKind{Group: workKind.Group, Version: "v1", Kind: "AppliedManifestWork"}
	crd := controlplane.SchemalessCRD(appliedKind)
	crd.Spec.Scope = apiextensionsv1.ClusterScoped
	fixture.Must(t, env.InstallCRDs(t.Context(), crd))
	ns, me := newNamespace(t), newEngineer(t)

	for name, orphaned := range map[string]bool{"kept": true, "deleted": false} {
		object := fixture.Ref{Kind: kinds.ConfigMap, Namespace: ns.Name, Name: name}
		work := newWork(t, "local-cluster", object)
		anchor := env.Create(t, fixture.Object{Kind: appliedKind, Name: "hub-" + work.Name})
		object = env.Create(t, fixture.Object{Kind: object.Kind, Namespace: ns.Name, Name: name, Controller: anchor, Finalizers: []string{foreignFinalizer}})
		rules := []any{fixture.M{"group": "", "resource": "configmaps", "namespace": ns.Name, "name": "kept"}}
		env.Edit(t, work, func(o *standin.Object) {
			standin.Set(o, fixture.M{"propagationPolicy": "SelectivelyOrphan", "selectivelyOrphans": fixture.M{"orphaningRules": rules}}, "spec", "deleteOption")
		})
		if orphaned {
			me.run("destroy", work, "--force", "--dry-run").Expect(0, "kept stays")
			me.force("destroy", anchor).Expect(1, "orphans it")
		}
		me.force("destroy", work).Expect(0)
		if orphaned {
			assertLive(t, object)
		} else {
			env.AssertGone(t, object)
		}
	}
}

func TestDestroyReplacesControlPlaneMachinesOneAtATime(t *testing.T) {
	t.Parallel()
	c, me := env.Plain(t, fixture.Spec{ControlPlaneMachines: 3, Static: true}), newEngineer(t)
	me.Run("destroy", "machines.cluster.x-k8s.io", "-n", c.Namespace, "-l", "cluster.x-k8s.io/control-plane", "--yes").Expect(1, "3 refused")
	assertLive(t, c.Machines...)
	me.run("destroy", c.Machines[0], "--yes", "--grace-period=0").Expect(3)
	env.WaitDeleting(t, c.Machines[0])
	me.run("destroy", c.Machines[1], "--yes").Expect(1, "1 of its 3")
	assertLive(t, c.Machines[1:]...)
}
