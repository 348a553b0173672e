package e2e_test

import (
	"strings"
	"testing"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
)

func TestTheGuardHoldsANamespace(t *testing.T) {
	t.Parallel()
	c, me := env.Hosted(t, fixture.Spec{Namespace: env.Name("team"), Static: true}), newEngineer(t)
	login, identity := c.GuardedSecret(t)
	ns := fixture.Ref{Kind: kinds.Namespace, Name: c.Namespace}
	env.DeleteTooEarly(t, ns)
	fixture.WaitUntil(t, "the namespace controller reports the refusal", func() bool {
		return strings.Contains(standin.ConditionOf(env.Get(t, ns), "NamespaceDeletionContentFailure").Message, "teardown-guard-")
	})
	age(t, ns.Name)

	text := me.run("explain", ns).Expect(0)
	assertLacks(t, text.Stdout, string(v1alpha1.CauseWebhookBlocked), string(v1alpha1.CauseCredentialsInvalid))
	d, _ := me.explain(ns)
	b, found := lo.Find(d.Blockers, func(b v1alpha1.Blocker) bool { return b.Object.Kind == "Namespace" })
	want := "The guard refuses to delete " + login.String() + " for the sake of " + identity.String() + "."
	if !found || b.Cause != v1alpha1.CauseInUse || b.Summary != want || !strings.Contains(b.Remedy.Summary, fixture.AllowDelete) {
		t.Fatalf("want the namespace held with %q, and the override named\n%s", want, text)
	}
	me.paste(b.Remedy.Command)

	me.force("finish", ns).Expect(0)
	env.AssertGone(t, ns, login)
}
