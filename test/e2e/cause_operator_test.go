package e2e_test

import (
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
)

// operatorFor installs a Deployment whose name says nothing, and that a role alone ties to a group.
func operatorFor(t *testing.T, group string) fixture.Ref {
	t.Helper()
	home, name, labels := newNamespace(t), env.Name("robot"), fixture.M{"app": "robot"}
	env.Create(t, fixture.Object{Kind: rbacv1.SchemeGroupVersion.WithKind("ClusterRole"), Name: name, Fields: fixture.M{
		"rules": []fixture.M{{"apiGroups": []string{group}, "resources": []string{"widgets", "widgets/status"}, "verbs": []string{"update"}}},
	}})
	env.Create(t, fixture.Object{Kind: rbacv1.SchemeGroupVersion.WithKind("ClusterRoleBinding"), Name: name, Fields: fixture.M{
		"roleRef":  fixture.M{"apiGroup": rbacv1.GroupName, "kind": "ClusterRole", "name": name},
		"subjects": []fixture.M{{"kind": "ServiceAccount", "namespace": home.Name, "name": name}},
	}})
	pod := fixture.M{"serviceAccountName": name, "containers": []fixture.M{{"name": "manager", "image": "registry.invalid/robot"}}}
	return env.Create(t, fixture.Object{Kind: kinds.Deployment, Namespace: home.Name, Name: name, Spec: fixture.M{
		"replicas": 0, "selector": fixture.M{"matchLabels": labels}, "template": fixture.M{"metadata": fixture.M{"labels": labels}, "spec": pod},
	}})
}

func TestAnOperatorWithoutRulesIsFoundByItsRights(t *testing.T) {
	t.Parallel()
	kind, _ := newKind(t, "gizmo")
	ns, me, operator := newNamespace(t), newEngineer(t), operatorFor(t, kind.Group)
	widget := env.Create(t, fixture.Object{
		Kind: kind, Namespace: ns.Name, Name: "blue", Finalizers: []string{kind.Group + "/release"},
		Spec: fixture.M{"credentialsSecretRef": fixture.M{"name": "login"}},
	})
	env.Delete(t, widget)
	me.run("explain", widget).Expect(0, "progressing", operator.Name+" is scaled to zero")

	me.run("fix", widget, "--yes", "--timeout=1s").Expect(0, operator.Name)
	env.SetAvailable(t, operator, true)
	env.AssertHeld(t, kind.Group+"/release", widget)

	age(t, ns.Name, operator.Name)
	if b := me.blocker(widget, widget, v1alpha1.CauseDependencyMissing); !b.Likely || b.Fault.Name != "login" {
		t.Errorf("want the Secret as the likely cause, got %+v", b)
	}
	env.Create(t, fixture.Object{Kind: kinds.Secret, Namespace: ns.Name, Name: "login"})
	me.blocker(widget, widget, v1alpha1.CauseUnknown)
}
