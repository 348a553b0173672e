package aws_test

import (
	"net/http"
	"testing"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/moto"
)

// CAPA's groups name each other and it revokes their rules one group at a time, so even this delete fails once.
func TestAHealthyDeletionIsClean(t *testing.T) {
	t.Parallel()
	s := newScene(t).create(shape{})
	s.run("destroy TARGET --yes").Expect(0)
	s.record().WantReleases(nil)
	s.record().WantLeaks()
	s.verifyFindsItClean()
}

// groupsInUse is how AWS answers while a deleted load balancer's network interfaces drain.
var groupsInUse = moto.Fault{
	Match:  moto.Named("DeleteSecurityGroup"),
	Answer: moto.Error(http.StatusBadRequest, "DependencyViolation", "resource has a dependent object"),
}

func TestAPassingDependencyViolationLeavesNoLeak(t *testing.T) {
	t.Parallel()
	s := newScene(t).create(shape{})
	s.capa.Inject(groupsInUse)
	run := s.start("destroy TARGET --yes")
	s.waitForRetry("DeleteVpc")
	run.WaitFor("CloudDependency")
	s.capa.Heal()
	t.Log(run.Wait().Expect(0))
	s.record().WantReleases(nil)
	s.record().WantLeaks()
	s.verifyFindsItClean()
}

func TestTheControllerRecordsNoLeakAfterAPassingDependencyViolation(t *testing.T) {
	t.Parallel()
	s := newScene(t).create(shape{})
	s.start("controller --shard-selector scene=" + s.name).WaitFor("Starting workers")
	s.capa.Inject(groupsInUse)
	env.Delete(t, s.cluster)
	s.waitForRetry("DeleteVpc")
	s.waitForStored(v1alpha1.ConditionFinished, "False")
	s.capa.Heal()

	// Another test's leaks command may close the record first, with doubts that the controller then settles.
	fixture.WaitUntil(t, "the finished record has no leak", func() bool {
		return s.waitForStored(v1alpha1.ConditionFinished, "True").Object["status"].(M)["leaks"] == int64(0)
	})
	s.wantLeft()
	s.run("leaks verify TARGET CREDS --fail-on-leaks").Expect(0)
	s.waitForStored(v1alpha1.ConditionClean, "True")
}

// waitForStored returns the cluster's TeardownRecord once a condition has the status.
func (s *scene) waitForStored(conditionType, status string) (stored *standin.Object) {
	s.t.Helper()
	fixture.WaitUntil(s.t, "the record has "+conditionType+"="+status, func() bool {
		stored, _ = lo.Find(env.List(s.t, v1alpha1.GroupVersion.WithKind("TeardownRecord"), ""), func(o *standin.Object) bool {
			return standin.Text(o, "spec", "target", "uid") == string(s.cluster.UID)
		})
		return stored != nil && standin.ConditionOf(stored, conditionType).Status == status
	})
	return stored
}

func TestVerifySearchesByTagsOnceTheVPCHasGone(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.aws.Seed(t, moto.Owned("neighbour")).Volume()
	s.create(shape{})
	// The CSI driver makes such volumes, and CAPA knows nothing of them.
	volume := s.aws.Seed(t, moto.Owned(s.name)).Volume()
	s.run("destroy TARGET --yes").Expect(0)
	s.wantLeft(volume)

	stranger := server.NewAccount().CredentialsFile(t)
	s.run("leaks verify TARGET --fail-on-leaks --aws-creds " + stranger).Expect(4)
	s.verifyFindsWhatIsLeft()

	s.run("leaks sweep TARGET CREDS --yes").Expect(0)
	s.wantLeft(volume)
	s.run("leaks sweep TARGET CREDS --yes --include-data").Expect(0)
	s.verifyFindsItClean()
}
