package finish_test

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
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/provider"
)

type released = map[v1alpha1.Grounds]int

func TestExplainFinishLeaks(t *testing.T) {
	t.Parallel()
	neighbour := env.Hosted(t, fixture.Spec{Machines: 1}).Remember(t)
	c := stuck(t, fixture.Spec{Machines: 3, PublicIPs: true, Provider: forbidden})
	user, writes := audited(t)

	user.Run(on("explain", c)...).Expect(0, "is stuck", "3 AzureMachines", "CredentialsInvalid", "releases 3 finalizers", "3 VMs")
	user.Run(on("explain", c, "--exit-code", "-o", "yaml")...).Expect(3, "state: Stuck", "grounds: ProviderFailed")
	user.Run(on("finish", c, "--dry-run")...).Expect(0, "ProviderFailed", c.Resources()[0])
	user.Run(on("finish", c)...).Expect(1, "no terminal", "--yes")
	if entries, _ := os.ReadDir(user.StateDir); len(writes())+len(entries) > 0 {
		t.Fatalf("looking wrote to the cluster (%v) or the disk (%v)", writes(), entries)
	}

	out := user.Run(on("finish", c, "--yes", "-o", "json", "--fail-on-leaks")...).Expect(4)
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
	user.Run(on("destroy", c, "--yes")...).Expect(0, "already gone")
}

func TestGrounds(t *testing.T) {
	t.Parallel()
	aws := fixture.Spec{Platform: kinds.AWS, Provider: silent}
	identity := func(status string) func(*testing.T, *fixture.Cluster) {
		return func(t *testing.T, c *fixture.Cluster) { c.SetAWSIdentity(t, status) }
	}
	kill := func(ago time.Duration, controllers ...standin.Controller) func(*testing.T, *fixture.Cluster) {
		return func(t *testing.T, c *fixture.Cluster) {
			c.Kill(t, controllers...)
			c.Age(t, ago)
		}
	}
	for name, tc := range map[string]struct {
		spec  fixture.Spec
		plain bool
		then  func(*testing.T, *fixture.Cluster)
		flags []string
		// want is empty where nothing may be released.
		want v1alpha1.Grounds
	}{
		"self-managed identities":   {spec: fixture.Spec{Provider: forbidden, WorkloadIdentities: true}, want: v1alpha1.GroundsProviderFailed},
		"a flapping failure":        {spec: fixture.Spec{Provider: provider.Behaviour{Mode: provider.Forbidden, Flap: true}}, want: v1alpha1.GroundsProviderFailed},
		"AWS's spelling":            {spec: fixture.Spec{Platform: kinds.AWS, Provider: forbidden}, want: v1alpha1.GroundsProviderFailed},
		"a Cluster API cluster":     {spec: fixture.Spec{Provider: forbidden}, plain: true, want: v1alpha1.GroundsProviderFailed},
		"a throttled failure":       {spec: fixture.Spec{Provider: provider.Behaviour{Mode: provider.Throttled}}},
		"an outage":                 {spec: fixture.Spec{Provider: provider.Behaviour{Mode: provider.Unavailable}}},
		"a young failure":           {spec: fixture.Spec{Provider: forbidden}, flags: []string{"--failed-after=4h", "--grace-period=1"}},
		"grounds that are left out": {spec: fixture.Spec{Provider: forbidden}, flags: []string{"--grounds=Gone", "--force"}},
		"a paused machine": {spec: fixture.Spec{Provider: forbidden}, then: func(t *testing.T, c *fixture.Cluster) {
			for _, machine := range c.InfraMachines {
				env.Annotate(t, machine, kinds.CAPI+"paused", "")
			}
		}},
		"invalid credentials":     {spec: aws, then: identity("False"), want: v1alpha1.GroundsCredentialsInvalid},
		"unknown credentials":     {spec: aws, then: identity("Unknown")},
		"an absent provider":      {spec: fixture.Spec{Provider: silent}, then: kill(time.Hour, standin.Provider), want: v1alpha1.GroundsProviderAbsent},
		"a provider just stopped": {spec: fixture.Spec{Provider: silent}, then: kill(0, standin.Provider), flags: []string{"--grace-period=1"}},
		"cluster-api absent too":  {spec: fixture.Spec{Provider: silent}, then: kill(time.Hour, standin.Provider, standin.ClusterAPI)},
		"a time-out":              {spec: fixture.Spec{Platform: kinds.GCP, Provider: silent}, flags: []string{"--orphan-after=2h"}, want: v1alpha1.GroundsTimedOut},
		"no time-out asked for":   {spec: fixture.Spec{Platform: kinds.GCP, Provider: silent}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tc.spec.Machines = 2
			build := env.Hosted
			if tc.plain {
				build = env.Plain
			}
			c := stick(t, build(t, tc.spec))
			if tc.then != nil {
				tc.then(t, c)
			}
			user, writes := audited(t)
			out := user.Run(on("finish", c, append(tc.flags, "--yes", "-o", "json")...)...)
			if tc.want == "" {
				if r := result(t, out.Expect(3)); r.Diagnosis == nil || len(r.Diagnosis.Blockers) != 2 || len(writes()) > 0 {
					t.Errorf("want a diagnosis of two blockers and no write, got %v and:\n%s", writes(), out)
				}
				env.AssertHeld(t, providerFinalizer(c), c.Leaves()...)
				equal(t, "leaks", leakedIDs(user), nil)
				return
			}
			equal(t, "released", result(t, out.Expect(0)).Released, released{tc.want: 2})
			c.WaitGone(t)
			equal(t, "leaks", leakedIDs(user), c.Resources())
		})
	}
}

func TestForeignFinalizerSurvives(t *testing.T) {
	t.Parallel()
	const foreign = "inventory.example.test/deregister"
	c := env.Hosted(t, fixture.Spec{Machines: 2, Provider: forbidden})
	env.AddFinalizer(t, c.InfraMachines[0], foreign)
	stick(t, c)

	product.New(t, env.Kubeconfig).Run(on("finish", c, "--yes", "--grace-period=3")...).Expect(3, "Released 2 finalizers", foreign)
	equal(t, "finalizers", env.Get(t, c.InfraMachines[0]).GetFinalizers(), []string{foreign})
	env.AssertGone(t, c.InfraMachines[1])
}

func TestOneMachineOfALiveClusterIsNotAbandoned(t *testing.T) {
	t.Parallel()
	c := env.Plain(t, fixture.Spec{Machines: 1, ControlPlaneMachines: 1, Provider: forbidden})
	env.Delete(t, c.Machines...)
	env.WaitDeleting(t, c.InfraMachines...)
	c.Age(t, 3*time.Hour)
	user := product.New(t, env.Kubeconfig)

	worker, controlPlane := "machine/"+c.Machines[0].Name, "machine/"+c.Machines[1].Name
	user.Run("finish", worker, "-n", c.Namespace, "--yes", "--orphan-after=1m").Expect(3)
	user.Run("finish", controlPlane, "-n", c.Namespace, "--yes", "--force").Expect(1, "--force is refused", "which is live")
	user.Run(on("finish", c, "--yes")...).Expect(1, "never starts a deletion")
	env.AssertHeld(t, providerFinalizer(c), c.InfraMachines...)

	user.Run("finish", worker, "-n", c.Namespace, "--yes", "--force").Expect(0)
	env.AssertGone(t, c.Machines[0])
	env.AssertHeld(t, providerFinalizer(c), c.InfraMachines[1])
}

func TestFailedListStopsTheRelease(t *testing.T) {
	t.Parallel()
	c := stuck(t, fixture.Spec{Machines: 1, Provider: forbidden})
	all := []string{"*"}
	rules := []rbacv1.PolicyRule{
		{APIGroups: []string{"", "apps", "hypershift.openshift.io", "infrastructure.cluster.x-k8s.io"}, Resources: all, Verbs: all},
		{APIGroups: []string{"cluster.x-k8s.io"}, Resources: []string{"clusters", "machinedeployments", "machinesets"}, Verbs: all},
	}
	blind, err := env.User(t.Context(), env.Name("blind"), rules...)
	fixture.Must(t, err)
	for _, flags := range [][]string{{"--yes"}, {"--yes", "--force"}} {
		product.New(t, blind.Kubeconfig).Run(on("finish", c, flags...)...).Expect(1, "partial view", "Machine")
		env.AssertHeld(t, providerFinalizer(c), c.InfraMachines...)
	}

	// Kinds that have nothing to do with the cluster may stay unread.
	rules[1].Resources = all
	sighted, err := env.User(t.Context(), env.Name("sighted"), rules...)
	fixture.Must(t, err)
	product.New(t, sighted.Kubeconfig).Run(on("finish", c, "--yes")...).Expect(0)
	c.WaitGone(t)
}

func TestNoRecordNoRelease(t *testing.T) {
	t.Parallel()
	c := stuck(t, fixture.Spec{Machines: 1, Provider: forbidden})
	user := product.New(t, env.Kubeconfig)
	fixture.Must(t, os.WriteFile(user.Home+"/file", nil, 0o600))
	user.Run(on("finish", c, "--yes", "--force", "--record-dir=file/records")...).Expect(1, "record")
	env.AssertHeld(t, providerFinalizer(c), c.InfraMachines...)
}
