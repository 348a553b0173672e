package e2e_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin"
)

// foresee wants nothing to hold the live cluster if it were deleted, and after the change the cause.
func (e engineer) foresee(c *fixture.Cluster, cause v1alpha1.Cause, change func()) {
	e.t.Helper()
	e.run("explain", c.Target).Expect(0, "Nothing was found that would block")
	change()
	text := e.run("explain", c.Target).Expect(0, "is not being deleted")
	d, _ := e.explain(c.Target)
	if len(d.Blockers) > 0 || !slices.ContainsFunc(d.WouldBlock, func(b v1alpha1.Blocker) bool { return b.Cause == cause }) {
		e.t.Fatalf("want %s foreseen\n%s", cause, text)
	}
}

func TestPausedCluster(t *testing.T) {
	t.Parallel()
	c, me := env.Plain(t, fixture.Spec{Machines: 1}), newEngineer(t)
	me.foresee(c, v1alpha1.CausePaused, func() {
		env.Edit(t, c.Target, func(o *standin.Object) { standin.Set(o, true, "spec", "paused") })
		env.WaitCondition(t, c.Target, "Paused", "Paused")
	})

	c.Delete(t)
	me.run("explain", c.Target).Expect(0, "is progressing", "Paused")
	c.Age(t, time.Hour)
	b := me.blocker(c.Target, c.Target, v1alpha1.CausePaused)
	me.run("finish", c.Target, "--yes").Expect(3, "Paused")
	env.AssertHeld(t, kinds.ClusterFinalizer, c.Target)

	me.paste(b.Remedy.Command)
	c.WaitGone(t)
}

func TestLifecycleHook(t *testing.T) {
	t.Parallel()
	c, me := env.Hosted(t, quick(fixture.Spec{Machines: 2})), newEngineer(t)
	me.foresee(c, v1alpha1.CauseLifecycleHook, func() {
		env.Annotate(t, c.Machines[0], "pre-terminate.delete.hook.machine.cluster.x-k8s.io/backup", "backup-operator")
	})

	c.Delete(t)
	env.WaitGone(t, c.Machines[1])
	env.WaitCondition(t, c.Machines[0], "Deleting", "WaitingForPreTerminateHook")
	c.Age(t, time.Hour)
	b := me.blocker(c.Target, c.Machines[0], v1alpha1.CauseLifecycleHook)

	me.paste(b.Remedy.Command)
	env.WaitGone(t, c.Target)
}

// hanging is a cluster whose provider hangs without a word, as one that cannot log in does.
func hanging(t *testing.T) *fixture.Cluster {
	t.Helper()
	c := env.Plain(t, fixture.Spec{Machines: 1, Provider: silent})
	c.Delete(t)
	c.WaitStuck(t)
	c.Age(t, time.Hour)
	return c
}

func TestDeletedIdentity(t *testing.T) {
	t.Parallel()
	c, me := hanging(t), newEngineer(t)
	me.blocker(c.Target, c.InfraMachines[0], v1alpha1.CauseUnknown)

	for _, kind := range []string{"Secret", "AzureClusterIdentity"} {
		ref := fixture.Ref{Kind: kinds.Secret, Namespace: c.Namespace, Name: c.Name + "-identity"}
		if kind != "Secret" {
			ref.Kind = kinds.AzureClusterIdentity
		}
		backup := env.Get(t, ref)
		backup.SetResourceVersion("")
		manifest, err := backup.MarshalJSON()
		fixture.Must(t, err)
		env.DeleteTooEarly(t, ref)

		b := me.blocker(c.Target, c.InfraMachines[0], v1alpha1.CauseDependencyMissing)
		if !strings.Contains(b.Summary, kind+" "+c.Namespace+"/"+ref.Name) {
			t.Fatalf("%q does not name the %s", b.Summary, kind)
		}
		fixture.Must(t, os.WriteFile(filepath.Join(me.Home, "restore.yaml"), manifest, 0o600))
		me.paste(b.Remedy.Command)
		if d, _ := me.explain(c.Target); d.MainCause() != v1alpha1.CauseUnknown {
			t.Fatalf("after the restore the cause is %s", d.MainCause())
		}
	}
}

func reader(t *testing.T, rules ...rbacv1.PolicyRule) engineer {
	t.Helper()
	for i := range rules {
		rules[i].Verbs = append(rules[i].Verbs, "get", "list", "watch")
	}
	identity, err := env.User(t.Context(), env.Name("reader"), rules...)
	fixture.Must(t, err)
	return engineer{product.New(t, identity.Kubeconfig), t}
}

func TestForbiddenIsAGapAndNeverMissing(t *testing.T) {
	t.Parallel()
	c := hanging(t)
	core := rbacv1.PolicyRule{APIGroups: []string{kinds.Cluster.Group}, Resources: []string{"*"}}
	infra := func(resources ...string) rbacv1.PolicyRule {
		return rbacv1.PolicyRule{APIGroups: []string{kinds.AzureClusterIdentity.Group}, Resources: resources}
	}
	for unread, me := range map[string]engineer{
		"Secret":               reader(t, core, infra("*")),
		"AzureClusterIdentity": reader(t, core, infra("azuremachines", "azureclusters")),
		"AzureMachine":         reader(t, core),
	} {
		text := me.run("explain", c.Target).Expect(0, "Gaps", "forbidden")
		d, gaps := me.explain(c.Target)
		if !slices.ContainsFunc(gaps, func(gap string) bool { return strings.Contains(gap, unread) && strings.HasSuffix(gap, "forbidden") }) {
			t.Errorf("no gap names %s: %q", unread, gaps)
		}
		if d.MainCause() != v1alpha1.CauseUnknown || len(d.Releases) > 0 {
			t.Errorf("without %s, want Unknown and no release\n%s", unread, text)
		}
		if len(text.Stdout) > 2500 {
			t.Errorf("the gaps drown the answer\n%s", text)
		}
	}
}
