package aws_test

import (
	"slices"
	"testing"

	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin/moto"
)

// impatient has every ground due at once.
const impatient = "finish TARGET --yes CREDS --stuck-after 1s --failed-after 1s"

// stickOnProtection deletes the cluster with its instance protected, and waits until CAPA has been refused.
func (s *scene) stickOnProtection() {
	s.t.Helper()
	s.protect(true)
	env.Delete(s.t, s.cluster)
	s.waitForRetry("TerminateInstances")
}

func TestAProtectedInstanceThatHoldsTheNetworkIsNotAbandoned(t *testing.T) {
	t.Parallel()
	s := newScene(t).create(shape{})
	made, secret := s.left(), s.leftOne(bootstrapSecret)
	s.stickOnProtection()
	// CAPA deletes the bootstrap data before it turns to the instance.
	whole := slices.DeleteFunc(made, func(id string) bool { return id == secret })

	s.run("explain TARGET --stuck-after 1s").Expect(0, "--no-disable-api-termination", s.instance)
	s.run(impatient+" --grace-period 5s").Expect(3, "withheld")
	env.AssertHeld(t, kinds.ProviderFinalizer(s.awsMachine.Kind), s.awsMachine)
	s.wantLeft(whole...)
	s.record().WantReleases(nil)

	s.finishWatching(func() { s.protect(false) })
	s.record().WantLeaks()
	s.verifyFindsItClean()
}

func TestAProtectedInstanceThatHoldsNothingOfTheProvidersIsAbandoned(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	supplied, network := s.supplyNetwork()
	groups := M{}
	for _, role := range []string{"apiserver-lb", "lb", "controlplane", "node"} {
		groups[role] = s.aws.Seed(t, nil).SecurityGroup(supplied.VPC, role)
	}
	network["securityGroupOverrides"] = groups
	s.create(shape{network: network})
	s.stickOnProtection()

	s.run(impatient).Expect(0)
	s.record().WantReleases(map[string]int{"ProviderFailed AWSMachine": 1})
	s.wantLeft(s.instance, s.aws.RootVolume(t, s.instance))
	s.wantAccountedFor()
	s.verifyFindsWhatIsLeft()
}

func TestADeletionThatEndsUnwatchedIsClosedByVerify(t *testing.T) {
	t.Parallel()
	s := newScene(t).create(shape{})
	s.capa.Inject(moto.Fault{Match: moto.Named("TerminateInstances"), Answer: moto.Forbidden})
	s.run("destroy TARGET --yes --stuck-after 1s --grace-period 5s").Expect(3)
	s.capa.Heal()
	env.WaitGone(t, s.cluster)
	// Nothing saw who removed the finalizers, so each resource is in doubt.
	s.run("leaks TARGET --fail-on-leaks").Expect(4, s.instance)
	s.verifyFindsItClean()
}
