package e2e_test

import (
	"slices"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin"
)

func credentialsOf(c *fixture.Cluster) (identity, secret fixture.Ref) {
	identity = fixture.Ref{Kind: kinds.AzureClusterIdentity, Namespace: c.Namespace, Name: c.Name + "-identity"}
	secret = identity
	secret.Kind = kinds.Secret
	return identity, secret
}

// refusedFor wants destroy refused, by a plan that shows what explain does. It returns the refusal.
func (e engineer) refusedFor(target, cluster fixture.Ref) string {
	e.t.Helper()
	e.run("destroy", target, "--yes").Expect(1, cluster.Name, v1alpha1.AllowDeleteAnnotation)
	var p v1alpha1.Plan
	e.run("destroy", target, "--dry-run", "-o", "json").Expect(1).JSON(&p)
	d, _ := e.explain(target)
	if len(d.WouldBreak) == 0 || d.WouldBreak[0].Cluster == nil || d.WouldBreak[0].Cluster.Name != cluster.Name {
		e.t.Fatalf("want %s to break %s, got %+v", target, cluster, d.Forecast)
	}
	if shown := p.Targets[0].WouldBreak; len(shown) != len(d.WouldBreak) || shown[0].Summary != d.WouldBreak[0].Summary {
		e.t.Fatalf("the plan shows %+v, and explain %+v", shown, d.WouldBreak)
	}
	return p.Targets[0].Refused
}

func TestDestroyOfANeededSecretTakesTheOverride(t *testing.T) {
	t.Parallel()
	c, me := env.Plain(t, fixture.Spec{Static: true}), newEngineer(t)
	_, secret := credentialsOf(c)
	_, annotate, _ := strings.Cut(me.refusedFor(secret, c.Target), "after: ")
	assertLive(t, secret)

	me.paste(annotate)
	env.Edit(t, secret, func(o *standin.Object) { o.SetLabels(map[string]string{"old": "true"}) })
	me.Run("destroy", "secret", "-l", "old", "-n", c.Namespace, "--yes").Expect(1, "name the object")
	assertLive(t, secret)
	me.run("destroy", secret, "--dry-run", "-o", "json").Expect(0, `"wouldBreak"`, c.Name)
	me.run("destroy", secret, "--yes").Expect(0)
	env.AssertGone(t, secret)

	namespace := fixture.Ref{Kind: kinds.Namespace, Name: c.Namespace}
	env.Annotate(t, namespace, v1alpha1.AllowDeleteAnnotation, "true")
	me.refusedFor(namespace, c.Target)
	assertLive(t, namespace, c.Target)
}

func TestDestroyOfAnIdentityWaitsUntilItsClusterHasGone(t *testing.T) {
	t.Parallel()
	// It has no machines, which would hang if their infrastructure cluster went first.
	c, me := env.Plain(t, fixture.Spec{Static: true}), newEngineer(t)
	identity, _ := credentialsOf(c)
	me.refusedFor(identity, c.Target)

	c.MarkDeleting(t)
	env.Delete(t, c.InfraCluster)
	if refusal := me.refusedFor(identity, c.Target); !strings.Contains(refusal, "has yet to finish") {
		t.Errorf("the refusal is %q", refusal)
	}
	assertLive(t, identity)

	c.Revive(t)
	c.WaitGone(t)
	me.run("destroy", identity, "--yes").Expect(0)
	env.AssertGone(t, identity)
}

// This has a server of its own: it deletes a provider's CRD, and Cluster API's webhooks would refuse a ClusterClass.
func TestDestroyOfANeededClusterClassAndCRD(t *testing.T) {
	t.Parallel()
	own, err := fixture.Start(t.Context(), fixture.Options{NoControllers: true, RecordsInFiles: true})
	fixture.Must(t, err)
	t.Cleanup(own.Stop)
	c, me := own.Plain(t, fixture.Spec{}), engineer{product.New(t, own.Kubeconfig), t}
	template := func(kind string) fixture.M {
		return fixture.M{"templateRef": fixture.M{"apiVersion": "example.com/v1", "kind": kind, "name": "template"}}
	}
	class := own.Create(t, fixture.Object{
		Kind: kinds.Cluster.GroupVersion().WithKind("ClusterClass"), Namespace: c.Namespace, Name: "class",
		Spec: fixture.M{"infrastructure": template("ClusterTemplate"), "controlPlane": template("ControlPlaneTemplate")},
	})
	useClass := func(name string) {
		own.Edit(t, c.Target, func(o *standin.Object) {
			o.Object["spec"].(fixture.M)["topology"] = fixture.M{"classRef": fixture.M{"name": name}, "version": "v1.34.0"}
		})
	}
	useClass(class.Name)
	identity, _ := credentialsOf(c)
	crd := fixture.Ref{Kind: crdKind, Name: "azureclusteridentities." + identity.Kind.Group}

	untouched := own.Remember(t, class, identity)
	me.refusedFor(class, c.Target)
	me.refusedFor(crd, c.Target)
	untouched.AssertUntouched(t)

	useClass("other")
	me.run("destroy", class, "--yes").Expect(0)
	own.Annotate(t, crd, v1alpha1.AllowDeleteAnnotation, "true")
	me.run("destroy", crd, "--yes").Expect(0)
	own.AssertGone(t, class, crd)
}

func TestAForbiddenReadClearsAndDeletesNothing(t *testing.T) {
	t.Parallel()
	c, admin := env.Plain(t, fixture.Spec{Machines: 1}), newEngineer(t)
	unused := env.Create(t, fixture.Object{Kind: kinds.Secret, Namespace: c.Namespace, Name: "unused"})
	blind := reader(t, rbacv1.PolicyRule{APIGroups: []string{"", kinds.Cluster.Group}, Resources: []string{"*"}, Verbs: []string{"delete"}})
	for _, target := range []fixture.Ref{c.Target, unused} {
		d, _ := blind.explain(target)
		named := func(gap string) bool {
			return strings.Contains(gap, "AzureCluster") && strings.HasSuffix(gap, "forbidden")
		}
		if d.Outlook != v1alpha1.OutlookUnknown || !slices.ContainsFunc(d.Unchecked, named) {
			t.Errorf("on a partial view, %s has the forecast %+v", target, d.Forecast)
		}
		if d, _ := admin.explain(target); d.Outlook != v1alpha1.OutlookClear {
			t.Errorf("on a full view, %s has the forecast %+v", target, d.Forecast)
		}
	}
	blind.run("destroy", unused, "--yes").Expect(1, "could not be read")
	assertLive(t, unused)
	admin.run("destroy", unused, "--yes").Expect(0)
	env.AssertGone(t, unused)
}
