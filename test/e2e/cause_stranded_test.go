package e2e_test

import (
	"slices"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
)

func finalize(t *testing.T, ns fixture.Ref) {
	t.Helper()
	namespaces := env.Clientset.CoreV1().Namespaces()
	fixture.Eventually(t, func() error {
		namespace, err := namespaces.Get(t.Context(), ns.Name, metav1.GetOptions{})
		if err == nil {
			namespace.Spec.Finalizers = nil
			_, err = namespaces.Finalize(t.Context(), namespace, metav1.UpdateOptions{})
		}
		return err
	})
}

// vanish does what the runbooks say to a namespace that hangs, which leaves its objects in etcd.
func vanish(t *testing.T, ns fixture.Ref) {
	t.Helper()
	env.Delete(t, ns)
	finalize(t, ns)
	env.Delete(t, ns)
	env.WaitGone(t, ns)
	age(t, ns.Name)
}

func TestStrandedWhileTerminating(t *testing.T) {
	t.Parallel()
	ns, twin, me := newNamespace(t), newNamespace(t), newEngineer(t)
	settings := env.Create(t, fixture.Object{Kind: kinds.ConfigMap, Namespace: ns.Name, Name: "settings"})
	held(t, kinds.ConfigMap, twin.Name)
	finalize(t, ns)
	env.Delete(t, ns, twin)
	age(t, ns.Name, twin.Name)
	if d, _ := me.explain(twin); d.MainCause() == v1alpha1.CauseStranded {
		t.Fatal("a namespace that merely waits was called stranded")
	}

	b := me.blocker(ns, ns, v1alpha1.CauseStranded)
	me.run("finish", ns, "--dry-run").Expect(0, "repair stranded")
	assertLive(t, settings)
	me.paste(b.Remedy.Command + " --yes")
	assertNothingStored(t, ns.Name)
}

func TestStrandedWithoutItsNamespace(t *testing.T) {
	t.Parallel()
	ns, me := newNamespace(t), newEngineer(t)
	object := held(t, kinds.ConfigMap, ns.Name)
	env.Delete(t, object)
	vanish(t, ns)
	ns.UID = ""

	b := me.blocker(ns, ns, v1alpha1.CauseStranded)
	if inside := me.blocker(object, object, v1alpha1.CauseStranded); inside.Remedy.Command != b.Remedy.Command {
		t.Errorf("the object's fix is %q, want its namespace's", inside.Remedy.Command)
	}
	// The repair releases nothing. It lets the finalizer's owner do that.
	run := me.Start(slices.Concat([]string{"finish"}, qualified(ns), []string{"--yes"})...)
	run.WaitFor("repaired")
	env.AssertHeld(t, foreignFinalizer, object)
	env.RemoveFinalizer(t, object, foreignFinalizer)
	t.Log(run.Wait().Expect(0, "is gone"))
	assertNothingStored(t, ns.Name)
}

func TestRepairResumes(t *testing.T) {
	everything := rbacv1.PolicyRule{APIGroups: []string{"*"}, Resources: []string{"*"}}
	createNamespaces := rbacv1.PolicyRule{APIGroups: []string{""}, Resources: []string{"namespaces"}, Verbs: []string{"create"}}
	t.Parallel()
	for moment, interrupt := range map[string]func(*testing.T, engineer, fixture.Ref){
		"killed after the repair": func(_ *testing.T, me engineer, ns fixture.Ref) {
			run := me.Start("finish", "ns/"+ns.Name, "--yes")
			run.WaitFor("repaired")
			run.Kill()
		},
		// A user who may create the namespace but not delete it stops at the narrowest point.
		"stopped between creating and deleting": func(t *testing.T, _ engineer, ns fixture.Ref) {
			reader(t, everything, createNamespaces).run("finish", ns, "--yes", "--grace-period=0").Expect(3, "forbidden")
			assertLive(t, ns)
		},
	} {
		t.Run(moment, func(t *testing.T) {
			t.Parallel()
			ns, me := newNamespace(t), newEngineer(t)
			env.Delete(t, held(t, kinds.ConfigMap, ns.Name))
			vanish(t, ns)
			ns.UID = ""
			interrupt(t, me, ns)
			me.force("finish", ns).Expect(0)
			assertNothingStored(t, ns.Name)
		})
	}
}

func TestRepairSparesALiveCluster(t *testing.T) {
	t.Parallel()
	c, me := env.Plain(t, fixture.Spec{Machines: 1, Static: true}), newEngineer(t)
	ns := fixture.Ref{Kind: kinds.Namespace, Name: c.Namespace}
	finalize(t, ns)
	env.DeleteTooEarly(t, ns)
	before := c.Remember(t)
	me.run("finish", ns, "--yes").Expect(1, "which is live")
	me.force("destroy", ns).Expect(1, "which is live")
	before.AssertUntouched(t)
}
