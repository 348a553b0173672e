package e2e_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/hypershift"
)

// pausedBy returns a plain cluster that a program paused, and that was deleted afterwards.
func pausedBy(t *testing.T, program string, spec fixture.Spec) *fixture.Cluster {
	t.Helper()
	c := env.Plain(t, spec)
	pause := client.RawPatch(types.MergePatchType, []byte(`{"spec":{"paused":true}}`))
	fixture.Must(t, env.Client.Patch(t.Context(), env.Get(t, c.Target), pause, client.FieldOwner(program)))
	env.WaitCondition(t, c.Target, "Paused", "Paused")
	c.Delete(t)
	return c
}

func scale(t *testing.T, deployment fixture.Ref, replicas int64) {
	t.Helper()
	env.Edit(t, deployment, func(o *standin.Object) { standin.Set(o, replicas, "spec", "replicas") })
	env.SetAvailable(t, deployment, true)
}

// The test stops a provider that all plain AWS clusters share, so it runs alone.
func TestFixAndThenFinishClearABacklog(t *testing.T) {
	const hook = "pre-terminate.delete.hook.machine.cluster.x-k8s.io/backup"
	labels := map[string]string{"backlog": env.Name("b")}
	plain, selector := fixture.Spec{Machines: 1, Labels: labels}, "--selector=backlog="+labels["backlog"]
	paused, halfMoved := pausedBy(t, "kubectl-patch", plain), pausedBy(t, "clusterctl", plain)
	moved := pausedBy(t, "kubectl-patch", plain)
	env.Annotate(t, moved.Target, "clusterctl.cluster.x-k8s.io/delete-for-move", "")

	hooked := env.Plain(t, plain)
	env.Annotate(t, hooked.Machines[0], hook, "backup-operator")
	hooked.Delete(t)
	env.WaitCondition(t, hooked.Machines[0], "Deleting", "WaitingForPreTerminateHook")

	mistyped := env.Hosted(t, quick(fixture.Spec{Machines: 1, Labels: labels, Annotations: map[string]string{hypershift.GracePeriodAnnotation: "1 sec"}}))
	mistyped.Delete(t)
	failing := stuck(t, fixture.Spec{Machines: 1, Labels: labels, Provider: forbidden})

	capa := fixture.Ref{Kind: kinds.Deployment, Namespace: "capa-system", Name: "capa-controller-manager"}
	scale(t, capa, 0)
	t.Cleanup(func() { scale(t, capa, 1) })
	plain.Platform = kinds.AWS
	unserved := []*fixture.Cluster{env.Plain(t, plain), env.Plain(t, plain)}
	for _, c := range unserved {
		c.Kill(t, standin.Provider)
		c.Delete(t)
		c.WaitStuck(t)
	}
	for _, c := range append([]*fixture.Cluster{halfMoved, moved, hooked, mistyped}, unserved...) {
		c.Age(t, time.Hour)
	}
	user := product.New(t, env.Kubeconfig)
	say := func(args ...string) product.Result {
		out := user.Run(args...)
		t.Log(out)
		return out
	}

	say(on("explain", mistyped.Target)...).Expect(0, "teardown fix hc/"+mistyped.Name)
	say(on("finish", unserved[0].Target, "--yes")...).Expect(3, "teardown fix cluster")
	plan := say("fix", "-A", selector, "--dry-run").Expect(0, "4 of 8 deletions can be repaired", "serves other clusters too")
	equal(t, "starts in the plan", strings.Count(plan.Stdout, "start Deployment"), 1)
	say("fix", "-A", selector).Expect(1, "no terminal")
	env.AssertHeld(t, kinds.ClusterFinalizer, paused.Target)

	fixing := user.Start("fix", "-A", selector, "--yes")
	fixture.WaitUntil(t, "the provider is scaled up", func() bool {
		replicas, _, _ := unstructured.NestedInt64(env.Get(t, capa).Object, "spec", "replicas")
		return replicas == 1
	})
	env.SetAvailable(t, capa, true)
	for _, c := range unserved {
		c.Revive(t, standin.Provider)
	}
	t.Log(fixing.Wait().Expect(0, "4 repaired (4 gone); 4 not repaired (4 stuck)", "teardown finish "+selector+" -A --cause CredentialsInvalid"))
	env.AssertGone(t, paused.Target, mistyped.Target, unserved[0].Target, unserved[1].Target)
	equal(t, "leaks after fix", leakedIDs(user), nil)
	r := recordOf(t, user, paused)
	if s := r.Status; len(s.Repairs) != 1 || !s.Repairs[0].Applied || len(s.Releases) > 0 || s.State != v1alpha1.StateGone || r.Spec.MayHaveMoved {
		t.Errorf("want a closed record with one repair, got %+v", r)
	}
	say(on("explain", paused.Target)...).Expect(0, "unpaused "+paused.Target.String())

	say("finish", selector, "-A", "--cause", "CredentialsInvalid", "--yes").Expect(0)
	equal(t, "leaks after finish", leakedIDs(user), slices.Sorted(slices.Values(failing.Resources())))
	for _, c := range []*fixture.Cluster{moved, halfMoved} {
		assertLive(t, c.Machines[0])
	}
	assertLive(t, hooked.InfraMachines[0])
	say("fix", "-A", selector).Expect(0, "3 not repaired")
}

func TestFixSaysWhyItCannotAct(t *testing.T) {
	t.Parallel()
	c, live := pausedBy(t, "kubectl-patch", fixture.Spec{}), env.Plain(t, fixture.Spec{Static: true})
	reader, err := env.User(t.Context(), env.Name("reader"), rbacv1.PolicyRule{APIGroups: []string{"*"}, Resources: []string{"*"}, Verbs: []string{"get", "list", "watch"}})
	fixture.Must(t, err)
	user := product.New(t, reader.Kubeconfig)

	t.Log(user.Run(on("fix", live.Target, "--yes")...).Expect(1, "is not being deleted", "teardown explain"))
	t.Log(user.Run(on("fix", c.Target, "--yes")...).Expect(1, "could not unpause", "cannot patch", "ask for that right"))
	if r := recordOf(t, user, c); len(r.Status.Repairs) != 1 || r.Status.Repairs[0].Applied || !r.Spec.MayHaveMoved {
		t.Errorf("want the repair recorded as not applied, got %+v", r)
	}
}

func TestNoRepairIsAdvisedForAStaleCopy(t *testing.T) {
	t.Parallel()
	const caution = "First make sure that it does not live on elsewhere"
	stale, twin := env.Plain(t, fixture.Spec{Machines: 1}), pausedBy(t, "kubectl-patch", fixture.Spec{Machines: 1})
	env.Edit(t, stale.Target, func(o *standin.Object) { standin.Set(o, true, "spec", "paused") })
	env.WaitCondition(t, stale.Target, "Paused", "Paused")
	user := product.New(t, env.Kubeconfig)
	removing := user.Start(on("destroy", stale.Target, "--force", "--yes", "--grace-period", "1h")...)
	fixture.WaitUntil(t, "the copy is being deleted", func() bool { return env.Get(t, stale.Target).GetDeletionTimestamp() != nil })
	removing.Kill()

	for c, advised := range map[*fixture.Cluster]bool{stale: false, twin: true} {
		explained := user.Run(on("explain", c.Target, "--stuck-after=0s")...).Expect(0, "Paused")
		scanned := user.Run("scan", "-n", c.Target.Namespace, "--stuck-after=0s").Expect(0, "Paused")
		t.Log(explained, scanned)
		equal(t, "explain offers fix", strings.Contains(explained.Stdout, "teardown fix"), advised)
		equal(t, "explain cautions", strings.Contains(explained.Stdout, caution), !advised)
		equal(t, "scan offers fix", strings.Contains(scanned.Stdout, "teardown fix"), advised)
	}
}

func TestInTmuxFixAsks(t *testing.T) {
	t.Parallel()
	c := pausedBy(t, "kubectl-patch", fixture.Spec{Machines: 1})
	env.Annotate(t, c.Machines[0], "cluster.x-k8s.io/paused", "true")
	w := open(t, product.New(t, env.Kubeconfig), 160, on("fix", c.Target)...)
	w.await("Will unpause "+c.Target.String(), "May unpause "+c.Machines[0].String(), "[y/N]")
	w.enter("y")
	w.await("is gone", "[exit 0]")
}
