package e2e_test

import (
	"os"
	"strings"
	"testing"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin/provider"
)

type released = map[v1alpha1.Grounds]int

func TestExplainFinishLeaks(t *testing.T) {
	t.Parallel()
	neighbour := env.Hosted(t, fixture.Spec{Machines: 1, Static: true}).Remember(t)
	c := env.Hosted(t, fixture.Spec{Machines: 3, PublicIPs: true, Provider: forbidden})
	c.Delete(t)
	c.WaitFailing(t)
	c.Age(t, 3*time.Hour)
	user, writes := audited(t)

	user.Run(on("explain", c.Target)...).Expect(0, "is stuck", "3 AzureMachines", "CredentialsInvalid", "releases 3 finalizers", "3 VMs")
	user.Run(on("explain", c.Target, "--exit-code", "-o", "yaml")...).Expect(3, "state: Stuck", "grounds: ProviderFailed")
	user.Run(on("finish", c.Target, "--dry-run")...).Expect(0, "ProviderFailed", c.Resources()[0])
	user.Run(on("finish", c.Target)...).Expect(1, "no terminal", "--yes")
	if entries, _ := os.ReadDir(user.StateDir); len(writes())+len(entries) > 0 {
		t.Fatalf("looking wrote to the cluster (%v) or the disk (%v)", writes(), entries)
	}

	out := user.Run(on("finish", c.Target, "--yes", "-o", "json", "--fail-on-leaks")...).Expect(4)
	equal(t, "released", result(t, out).Released, released{v1alpha1.GroundsProviderFailed: 3})
	c.WaitGone(t)
	neighbour.AssertUntouched(t)
	for _, write := range writes() {
		if write.Resource != "azuremachines" {
			t.Errorf("only the provider's finalizers may go, but wrote %s %s", write.Verb, write.URI)
		}
	}

	equal(t, "leaks", leakedIDs(user), c.Resources())
	user.Run("leaks").Expect(0, c.Resources()...)
	user.Run("leaks", "-o", "csv").Expect(0, c.Resources()...)
	r := recordOf(t, user, c)
	if first := r.Status.Releases[0]; len(r.Status.Inventory) < 10 || first.By == "" || len(first.Evidence) == 0 {
		t.Errorf("the record lacks its inventory, actor or evidence: %+v", r.Status)
	}
	if strings.Contains(out.Stdout+out.Stderr, fixture.SecretValue) {
		t.Error("a Secret's value was printed")
	}
	user.Run(on("destroy", c.Target, "--yes")...).Expect(0, "already gone")
}

// Each cluster first falls just short of its grounds, and then meets them.
func TestEachGroundReleasesAndItsTwinDoesNot(t *testing.T) {
	t.Parallel()
	type change = func(*testing.T, *fixture.Cluster)
	nothing := func(*testing.T, *fixture.Cluster) {}
	identity := func(status string) change {
		return func(t *testing.T, c *fixture.Cluster) { c.SetAWSIdentity(t, status) }
	}
	for grounds, tc := range map[v1alpha1.Grounds]struct {
		spec        fixture.Spec
		short, meet change
		flags       []string
	}{
		v1alpha1.GroundsProviderFailed: {
			spec:  fixture.Spec{Provider: provider.Behaviour{Mode: provider.Throttled}},
			short: nothing, meet: func(t *testing.T, c *fixture.Cluster) { c.Report(t, forbidden) },
		},
		v1alpha1.GroundsCredentialsInvalid: {
			spec: fixture.Spec{Platform: kinds.AWS, Provider: silent}, short: identity("Unknown"), meet: identity("False"),
		},
		v1alpha1.GroundsProviderAbsent: {
			spec: fixture.Spec{Provider: silent}, short: nothing,
			meet: func(t *testing.T, c *fixture.Cluster) { env.SetAvailable(t, c.Deployment("cluster-api"), true) },
		},
		v1alpha1.GroundsTimedOut: {
			spec: fixture.Spec{Platform: kinds.GCP, Provider: silent}, short: nothing, meet: nothing, flags: []string{"--orphan-after=2h"},
		},
	} {
		t.Run(string(grounds), func(t *testing.T) {
			t.Parallel()
			tc.spec.Machines = 2
			c := stopped(t, tc.spec)
			user, writes := audited(t)
			finish := on("finish", c.Target, "--yes", "--grace-period=0", "-o", "json")

			tc.short(t, c)
			out := user.Run(finish...).Expect(3)
			if r := result(t, out); r.Diagnosis == nil || len(r.Diagnosis.Blockers) == 0 || len(writes()) > 0 {
				t.Errorf("want a diagnosis and no write, got %v and:\n%s", writes(), out)
			}
			env.AssertHeld(t, providerFinalizer(c), c.Leaves()...)
			equal(t, "leaks", leakedIDs(user), nil)

			// With Cluster API dead, the cluster stays after the release.
			tc.meet(t, c)
			equal(t, "released", result(t, user.Run(append(finish, tc.flags...)...).Expect(3)).Released, released{grounds: 2})
			env.AssertGone(t, c.Leaves()...)
			equal(t, "leaks", leakedIDs(user), c.Resources())
		})
	}
}

func TestFailedListStopsTheRelease(t *testing.T) {
	t.Parallel()
	c := stopped(t, refused(1))
	all := []string{"*"}
	rules := []rbacv1.PolicyRule{
		{APIGroups: []string{"", "apps", "hypershift.openshift.io", "infrastructure.cluster.x-k8s.io"}, Resources: all, Verbs: all},
		{APIGroups: []string{"cluster.x-k8s.io"}, Resources: []string{"clusters", "machinedeployments", "machinesets"}, Verbs: all},
	}
	blind, err := env.User(t.Context(), env.Name("blind"), rules...)
	fixture.Must(t, err)
	for _, flags := range [][]string{{"--yes"}, {"--yes", "--force"}} {
		product.New(t, blind.Kubeconfig).Run(on("finish", c.Target, flags...)...).Expect(1, "partial view", "Machine")
		env.AssertHeld(t, providerFinalizer(c), c.InfraMachines...)
	}

	// Kinds that have nothing to do with the cluster may stay unread.
	rules[1].Resources = all
	sighted, err := env.User(t.Context(), env.Name("sighted"), rules...)
	fixture.Must(t, err)
	product.New(t, sighted.Kubeconfig).Run(on("finish", c.Target, "--yes", "--grace-period=0")...).Expect(3)
	env.AssertGone(t, c.InfraMachines...)
}

func TestNoRecordNoRelease(t *testing.T) {
	t.Parallel()
	c := stopped(t, refused(1))
	user := product.New(t, env.Kubeconfig)
	fixture.Must(t, os.WriteFile(user.Home+"/file", nil, 0o600))
	user.Run(on("finish", c.Target, "--yes", "--force", "--record-dir=file/records")...).Expect(1, "record")
	env.AssertHeld(t, providerFinalizer(c), c.InfraMachines...)
}

func TestAFailureEventGivesGrounds(t *testing.T) {
	t.Parallel()
	c := stopped(t, fixture.Spec{Machines: 2})
	for i, ago := range []time.Duration{time.Minute, 30 * time.Minute} {
		machine := c.InfraMachines[i]
		env.Create(t, fixture.Object{Kind: kinds.Service.GroupVersion().WithKind("Event"), Namespace: machine.Namespace, Name: machine.Name, Fields: fixture.M{
			"involvedObject": fixture.M{"kind": machine.Kind.Kind, "namespace": machine.Namespace, "name": machine.Name, "uid": machine.UID},
			"type":           "Warning", "reason": "Error deleting AzureMachine", "message": "RESPONSE 403: 403 Forbidden",
			"lastTimestamp": time.Now().Add(-ago).UTC().Format(time.RFC3339),
		}})
	}
	product.New(t, env.Kubeconfig).Run(on("finish", c.Target, "--yes", "--grace-period=0", "--grounds=ProviderFailed")...).Expect(3)
	env.AssertGone(t, c.InfraMachines[0])
	env.AssertHeld(t, providerFinalizer(c), c.InfraMachines[1])
}
