package e2e_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/azure"
	"github.com/teardown/teardown/test/standin/provider"
)

const infra = " --infra --dns-zone-rg-name dns" + creds

func TestInfraHoldsUnwindsRemovesAndResumes(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Machines: 1, Provider: provider.Behaviour{Mode: provider.Silent}})
	own, foreign, borrowed := s.secret(s.InfraID), s.secret("another"), s.secret(s.InfraID)
	other, otherInfra := s.addHosted(fixture.Spec{Machines: 1, Static: true, Customize: func(o *fixture.Object) {
		if o.Kind == kinds.HostedCluster {
			o.Spec["sshKey"] = fixture.M{"name": borrowed.Name}
		}
	}})
	neighbour := other.Remember(t)

	s.run("destroy TARGET --dry-run"+infra).Expect(0, destroyFinalizer, own.Name)
	run := s.start("destroy TARGET --yes" + infra)
	s.WaitStuck(t)
	env.AssertHeld(t, destroyFinalizer, s.Target)
	s.wantNoDeletesInAzure()

	s.cloud.Inject(azure.Fault{Method: "DELETE", Path: "-nsg-", Hang: true, After: 1})
	s.SetProvider(provider.Behaviour{})
	fixture.WaitUntil(t, "the main group is gone", func() bool { return !s.cloud.Exists(s.infra.Group) || !run.Running() })
	run.Signal(os.Interrupt)
	run.Wait().Expect(1, "resume")
	env.AssertHeld(t, destroyFinalizer, s.Target)
	env.Get(t, own)
	s.record().WantCondition(v1alpha1.ConditionInfrastructureDestroyed, "False/Pending")

	s.cloud.Heal()
	s.run("destroy TARGET --yes --fail-on-leaks" + infra).Expect(0)
	env.AssertGone(t, s.Target, own)
	env.Get(t, foreign)
	env.Get(t, borrowed)
	s.wantInAzure(false, append(ownInfra(s.infra), s.infra.Group, s.infra.NetworkGroup, s.infra.SecurityGroup)...)
	s.wantInAzure(true, slices.Concat(ownInfra(otherInfra), other.Resources(), []string{s.infra.PublicZone})...)
	neighbour.AssertUntouched(t)
	s.record().WantCondition(v1alpha1.ConditionInfrastructureDestroyed, "True/Destroyed")

	first := func(id string) int {
		return slices.IndexFunc(s.cloud.Requests(), func(r azure.Request) bool { return r.Method == "DELETE" && strings.EqualFold(r.Path, id) })
	}
	order := []int{0, first(s.infra.Roles[3]), first(s.infra.Group), first(s.infra.NetworkGroup), first(s.infra.SecurityGroup), first(s.infra.Record)}
	if !slices.IsSorted(order) {
		t.Errorf("roles, the three groups and the record went in the order %v", order[1:])
	}
}

func TestInfraTakesOnlyItsOwnFromAGroupThatAnotherClusterUses(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{ResourceGroup: "shared"})
	_, other := s.addHosted(fixture.Spec{ResourceGroup: "shared", Static: true})

	s.run("destroy TARGET --yes --fail-on-leaks --resource-group-name shared" + infra).Expect(0)
	s.wantInAzure(false, ownInfra(s.infra)...)
	s.run("leaks sweep --yes --include-data"+creds).Expect(0, "Deleted 0")
	s.wantInAzure(true, append(ownInfra(other), s.infra.Group)...)
	s.record().WantState(v1alpha1.ResourceRetained, s.infra.Group)
}

func TestInfraStopsBeforeTheFirstChange(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Static: true, Labels: onlyInADryRun})
	before := s.Remember(t)
	s.run("destroy TARGET --yes --infra").Expect(1, "credentials")
	s.cloud.Inject(azure.Forbidden("/resourceGroups/"))
	s.run("destroy TARGET --yes"+infra).Expect(1, "before any change", "403")
	s.cloud.Heal()
	s.run("destroy hc/absent -n clusters --yes --infra-id "+s.InfraID+infra).Expect(1, "has the infraID")
	s.run("destroy hc/absent -n clusters --yes"+infra).Expect(1, "--infra-id")
	before.AssertUntouched(t)

	// A delete that only its dry run survives leaves no finalizer behind.
	s.run("destroy TARGET --yes"+infra).Expect(1, "protected")
	if o := env.Get(t, s.Target); slices.Contains(o.GetFinalizers(), destroyFinalizer) || len(o.GetAnnotations()) > len(s.Annotations) {
		t.Errorf("the cluster is left with %v and %v", o.GetFinalizers(), o.GetAnnotations())
	}

	env.Edit(t, s.Target, func(o *standin.Object) { standin.Set(o, "true", "spec", "pausedUntil") })
	s.run("destroy TARGET --yes --destroy-cloud-resources=false"+infra).Expect(1, "infrastructure may be in use")
	s.wantNoDeletesInAzure()
}

func TestInfraFromFlagsAloneWarnsOfAMissingGroup(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	name := env.Name("gone")
	ids := s.cloud.AddHosted(azure.Hosted{Name: name, InfraID: name + "-1"})
	longer := s.cloud.AddHosted(azure.Hosted{Name: name + "2", InfraID: name + "-12"})
	line := "destroy hc/" + name + " -n clusters --infra-id " + name + "-1 --resource-group-name typo" + infra
	s.run(line).Expect(1, "no terminal")
	s.wantNoDeletesInAzure()
	s.run(line+" --yes").Expect(0, "typo does not exist")
	s.wantInAzure(false, append(ownInfra(ids), ids.Group)...)
	s.wantInAzure(true, ownInfra(longer)...)
	s.run(line + " --yes").Expect(0)
	s.record().WantLeaks()
}

func TestForcedInfraWithADeadCloudIsRecordedAndThenSwept(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Machines: 1, Provider: provider.Behaviour{Mode: provider.Silent}})
	secret := s.secret(s.InfraID)
	s.cloud.Inject(azure.Dead())
	s.run("destroy TARGET --yes --fail-on-leaks"+infra+force).Expect(4, "going on because of --force")
	env.AssertGone(t, s.Target, secret)
	s.record().WantState(v1alpha1.ResourceUnknown, append(s.Resources(), s.infra.Group, s.infra.Record)...)

	s.cloud.Heal()
	s.run("leaks sweep --yes --fail-on-leaks" + creds).Expect(0)
	s.wantInAzure(false, slices.Concat(s.Resources(), ownInfra(s.infra), []string{s.infra.Group})...)
	s.wantInAzure(true, s.infra.PublicZone)
	s.run("leaks --fail-on-leaks").Expect(0)
}

func TestForceWithoutInfraRecordsTheInfrastructureAsLeft(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{ResourceGroup: "supplied"})
	env.AddFinalizer(t, s.Target, destroyFinalizer)
	s.Delete(t)
	s.waitUnwound()
	s.Age(t, time.Hour)
	s.run("finish TARGET --yes" + creds).Expect(3)
	env.AssertHeld(t, destroyFinalizer, s.Target)

	const left = "infrastructure was left"
	s.run("finish TARGET --yes"+creds+force).Expect(0, left)
	s.run("leaks sweep --yes --include-data --fail-on-leaks"+creds).Expect(4, left)
	s.wantNoDeletesInAzure()

	s.run("finish TARGET --yes" + infra).Expect(0)
	s.wantInAzure(false, ownInfra(s.infra)...)
	s.wantInAzure(true, s.infra.Group)
	s.run("leaks --fail-on-leaks").Expect(0)
}
