package e2e_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
)

func TestForceOverridesTheGuard(t *testing.T) {
	t.Parallel()
	guarded := func(t *testing.T) (c *fixture.Cluster, login, identity fixture.Ref) {
		c = env.Hosted(t, fixture.Spec{Namespace: env.Name("team"), Static: true})
		login, identity = c.GuardedSecret(t)
		c.MarkDeleting(t)
		return c, login, identity
	}
	t.Run("for a Secret that no cluster needs", func(t *testing.T) {
		t.Parallel()
		c, login, identity := guarded(t)
		user := product.New(t, env.Kubeconfig)
		run(t, user, on("finish", c.Target, atOnce...)...).Expect(0, "overridden to delete "+login.String())
		c.WaitGone(t)
		assertLive(t, identity)
		overrides := recordOf(t, user, c).Status.Overrides
		if len(overrides) != 1 || overrides[0].Object.UID != login.UID || !overrides[0].Deleted {
			t.Errorf("want the record to name the override on %s alone, got %+v", login, overrides)
		}
	})
	for name, prepare := range map[string]func(*testing.T, *fixture.Cluster, fixture.Ref){
		"not for one that another cluster uses": func(t *testing.T, c *fixture.Cluster, identity fixture.Ref) {
			env.Plain(t, fixture.Spec{Namespace: c.Namespace, Static: true, Customize: func(o *fixture.Object) {
				if o.Kind == kinds.Azure.Cluster() {
					o.Spec["identityRef"] = fixture.M{"kind": identity.Kind.Kind, "name": identity.Name, "namespace": identity.Namespace}
				}
			}})
		},
		"not for a protected cluster": func(t *testing.T, c *fixture.Cluster, _ fixture.Ref) {
			env.Annotate(t, c.Target, v1alpha1.ProtectAnnotation, "true")
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c, login, identity := guarded(t)
			prepare(t, c, identity)
			before, user := env.Remember(t, login), product.New(t, env.Kubeconfig)
			run(t, user, on("finish", c.Target, atOnce...)...).Expect(0, "no override is set", "kubectl annotate secret/"+login.Name)
			before.AssertUntouched(t)
			equal(t, "overrides", len(recordOf(t, user, c).Status.Overrides), 0)
		})
	}
}

func TestARepairOverridesTheGuard(t *testing.T) {
	t.Parallel()
	c, me := env.Plain(t, fixture.Spec{Static: true}), newEngineer(t)
	ns := fixture.Ref{Kind: kinds.Namespace, Name: c.Namespace}
	c.MarkDeleting(t)
	env.Annotate(t, ns, fixture.AllowDelete, "true")
	// Without its finalizer the namespace goes at once, before its controller can empty it.
	finalize(t, ns)
	env.Delete(t, ns)
	env.Delete(t, ns)
	env.WaitGone(t, ns)

	me.force("finish", ns).Expect(0, "overridden to delete Namespace "+ns.Name)
	assertNothingStored(t, ns.Name)
}

func TestDestroyLeavesTheGuardsRefusalToAPerson(t *testing.T) {
	t.Parallel()
	c, me := env.Hosted(t, fixture.Spec{Namespace: env.Name("team"), Static: true}), newEngineer(t)
	login, identity := c.GuardedSecret(t)
	annotations := env.Get(t, login).GetAnnotations()

	r := result(t, me.run("destroy", login, "--yes", "--force", "-o", "json").Expect(1, identity.String()+" uses this Secret"))
	equal(t, "outcome", r.Outcome, v1alpha1.OutcomeRefused)
	if now := env.Get(t, login).GetAnnotations(); !maps.Equal(now, annotations) {
		t.Fatalf("its annotations have become %v", now)
	}
	_, wayOut, _ := strings.Cut(r.Message, "first run: ")
	me.paste(wayOut)
	me.run("destroy", login, "--yes").Expect(0, "is gone")
}
