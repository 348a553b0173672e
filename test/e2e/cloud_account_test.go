package e2e_test

import (
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/standin"
)

// strip is what people do by hand.
func strip(t *testing.T, refs ...fixture.Ref) {
	t.Helper()
	for _, ref := range refs {
		env.Edit(t, ref, func(o *standin.Object) { o.SetFinalizers(nil) })
	}
}

func TestReadersCloseTheRecordOfATargetThatWentAfterTheRun(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Machines: 1, Static: true, Provider: forbidden})
	markStuck(t, s.Cluster).Revive(t)
	s.run("finish TARGET --yes --grounds Gone --grace-period 0").Expect(3)
	s.run("leaks sweep --yes"+creds).Expect(0, "Deleted 0")
	s.run("leaks TARGET --fail-on-leaks").Expect(4, "has not finished")
	s.wantNoDeletesInAzure()

	strip(t, s.InfraMachines...)
	env.WaitGone(t, s.Target)
	s.run("explain TARGET").Expect(0, "already gone", "CredentialsInvalid", "3 cloud resources may be left", "leaks verify")
	s.record().WantCondition(v1alpha1.ConditionClean, "False/Leaks")
	s.run("leaks sweep --yes --fail-on-leaks"+creds).Expect(0, "Deleted 3")
	s.wantInAzure(false, s.Resources()...)
	s.record().WantCondition(v1alpha1.ConditionClean, "True/NothingLeft")
}

func TestARunGoesOnWithThePartsOfAClusterThatWasStripped(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Machines: 1, Static: true, Provider: forbidden})
	neighbour := env.Hosted(t, quick(fixture.Spec{Machines: 1, Static: true})).Remember(t)
	markStuck(t, s.Cluster)
	strip(t, s.Target)

	memory := env.Remember(t, s.CAPICluster, s.InfraMachines[0])
	s.run("explain TARGET --exit-code").Expect(3, "but not its parts", "AzureMachine")
	s.run("finish TARGET --dry-run"+force).Expect(0, "has gone before its parts", "Cluster "+s.CAPINamespace)
	s.run("finish TARGET"+force).Expect(1, "no terminal")
	memory.AssertUntouched(t)

	// No record shows that the namespace was to go, so it is named and left.
	var summary v1alpha1.Summary
	s.run("finish TARGET --yes -o json"+force).Expect(3, "destroy namespace/"+s.CAPINamespace).JSON(&summary)
	env.AssertGone(t, s.CAPICluster, s.NodePool, s.Machines[0], s.InfraMachines[0])
	if r := summary.Results; len(r) != 1 || r[0].Leaks != len(s.Resources()) || r[0].Clean {
		t.Errorf("got %+v", r)
	}
	s.run("leaks TARGET --fail-on-leaks").Expect(4, s.Instances[0].Name)
	neighbour.AssertUntouched(t)
}

func TestAForgottenNamespaceIsNoSuccess(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Static: true})
	s.run("destroy hc/"+s.Name+" -n default --yes").Expect(1, "try -n "+s.Namespace)
	s.run("destroy hc/nowhere -n default --yes").Expect(0, "already gone", "no record")
	s.run("destroy hc/nowhere -n default --yes --fail-on-leaks").Expect(4)
}

func TestAReleaseThatAWebhookRefusesLeavesNoLeak(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Machines: 1, Static: true, Provider: forbidden})
	markStuck(t, s.Cluster).Revive(t)
	webhook := deadWebhook(t, s.CAPINamespace, "azuremachines", "UPDATE", func() error {
		return env.Client.Update(t.Context(), env.Get(t, s.InfraMachines[0]), client.DryRunAll)
	})
	s.run("finish TARGET --yes").Expect(1, "could not be released")
	s.record().WantLeaks()

	env.Delete(t, webhook)
	s.run("finish TARGET --yes").Expect(0)
	s.record().WantLeaks(s.Resources()...)
}
