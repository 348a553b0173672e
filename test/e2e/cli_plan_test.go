package e2e_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin/provider"
)

var impatient = []string{"--force", "--grace-period=0", "--settle=1s"}

// review saves a plan as plan.json, and returns the user who has it.
func review(t *testing.T, verb string, target fixture.Ref, flags ...string) *product.User {
	t.Helper()
	user := product.New(t, env.Kubeconfig)
	run(t, user, append(on(verb, target, flags...), "--dry-run", "--save-plan", "plan.json")...).
		Expect(0, "nothing was changed", "teardown "+verb+" --plan plan.json")
	assertLacks(t, read(t, user, "plan.json"), fixture.SecretValue)
	return user
}

func follow(t *testing.T, user *product.User, verb string, flags ...string) product.Result {
	t.Helper()
	return run(t, user, append([]string{verb, "--plan", "plan.json", "--yes"}, flags...)...)
}

func TestPlanChecksEvidenceAgainAndSurvivesChurn(t *testing.T) {
	t.Parallel()
	c := stopped(t, refused(2))
	user := review(t, "finish", c.Target, "--grace-period=0")

	c.Report(t, provider.Behaviour{Mode: provider.Throttled})
	follow(t, user, "finish").Expect(3)
	env.AssertHeld(t, machineFinalizer, c.InfraMachines...)

	c.Report(t, forbidden)
	env.Annotate(t, c.InfraMachines[0], "example.com/touched", "yes")
	follow(t, user, "finish").Expect(3, "Released 2 finalizers")
	env.AssertGone(t, c.InfraMachines...)
}

func TestPlanLeavesANewMachine(t *testing.T) {
	t.Parallel()
	c := env.Hosted(t, fixture.Spec{Namespace: env.Name("tenant"), Machines: 1, Static: true, Provider: forbidden})
	c.MarkDeleting(t)
	user := review(t, "finish", c.Target, append([]string{"--failed-after=0"}, impatient...)...)

	model := env.Get(t, c.InfraMachines[0])
	added := env.Create(t, fixture.Object{
		Kind: c.InfraMachines[0].Kind, Namespace: c.CAPINamespace, Name: "added", Labels: model.GetLabels(), Owner: c.CAPICluster,
		Finalizers: []string{machineFinalizer}, Fields: fixture.M{"spec": model.Object["spec"], "status": model.Object["status"]},
	})
	env.Delete(t, added)
	follow(t, user, "finish").Expect(3, "is not in the plan")
	env.AssertGone(t, c.InfraMachines[0])
	env.AssertHeld(t, machineFinalizer, added)
	env.AssertHeld(t, kinds.ClusterFinalizer, c.CAPICluster)
}

func TestPlanLeavesANewFinalizer(t *testing.T) {
	t.Parallel()
	namespace := env.Create(t, fixture.Object{Kind: kinds.Namespace, Name: env.Name("team"), Finalizers: []string{foreignFinalizer}})
	for _, target := range []fixture.Ref{heldSettings(t), namespace} {
		user := review(t, "destroy", target, impatient...)
		env.AddFinalizer(t, target, "example.com/backup")
		follow(t, user, "destroy").Expect(3, "is not in the plan")
		env.AssertHeld(t, "example.com/backup", target)

		follow(t, review(t, "finish", target, impatient...), "finish").Expect(0)
		env.AssertGone(t, target)
	}
}

func TestPlanIsBoundToTheUID(t *testing.T) {
	t.Parallel()
	object := heldSettings(t)
	user := review(t, "destroy", object, impatient...)
	env.RemoveFinalizer(t, object, foreignFinalizer)
	env.Delete(t, object)
	follow(t, user, "destroy").Expect(0, "already gone")
	late := review(t, "destroy", object, impatient...)

	namesake := env.Create(t, fixture.Object{Kind: kinds.ConfigMap, Namespace: object.Namespace, Name: object.Name})
	follow(t, user, "destroy").Expect(1, "another object")
	follow(t, late, "destroy").Expect(1, "not in the plan")
	assertLive(t, namesake)
}

func TestPlanIsBoundToItsClusterAndCommand(t *testing.T) {
	t.Parallel()
	object := heldSettings(t)
	env.Delete(t, object)
	user := review(t, "finish", object, impatient...)
	follow(t, user, "finish", "--kubeconfig", borrow(t).Kubeconfig).Expect(1, "another cluster")
	follow(t, user, "destroy").Expect(1, "a plan for finish")
	follow(t, user, "finish", "cm/another", "-n", object.Namespace).Expect(1, "not in the plan")
	env.AssertHeld(t, foreignFinalizer, object)
	follow(t, user, "finish", "cm/"+object.Name, "-n", object.Namespace).Expect(0)
	env.AssertGone(t, object)
}

func TestPlanWithoutForceCannotForce(t *testing.T) {
	t.Parallel()
	object := heldSettings(t)
	env.Delete(t, object)
	user := review(t, "finish", object, "--grace-period=0")
	follow(t, user, "finish", impatient...).Expect(1, "made without --force")

	// The steps are the bound, whatever the flags say.
	edited := strings.Replace(read(t, user, "plan.json"), `"flags": {`, `"flags": {"force": "true", "settle": "0",`, 1)
	fixture.Must(t, os.WriteFile(filepath.Join(user.Home, "plan.json"), []byte(edited), 0o600))
	follow(t, user, "finish").Expect(3, "is not in the plan")
	env.AssertHeld(t, foreignFinalizer, object)
}
