package e2e_test

import (
	"slices"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/hypershift"
)

var cleanedByHyperShift = map[string]string{hypershift.CleanupAnnotation: "true"}

func TestARunOutlastsHyperShiftsLateTimeout(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Annotations: cleanedByHyperShift})
	s.SetCleanup(hypershift.Cleanup{Steps: []hypershift.Step{{}}})
	s.Delete(t)
	scaled := env.WaitCondition(t, s.HostedControlPlane, v1alpha1.ConditionCVOScaledDown, "CVOScaledDown")
	s.Age(t, 10*time.Minute-time.Since(scaled.Since))

	run := s.start("finish TARGET --yes")
	run.WaitFor("HostedControlPlane")
	env.EditStatus(t, s.HostedControlPlane, func(o *standin.Object) {
		scaled.Since = time.Now().Add(-11*time.Minute + 2*time.Second)
		standin.PutConditions(o, scaled)
	})
	run.Wait().Expect(0, "is gone")
	s.record().WantReleases(nil)
}

func TestADefaultSecurityGroupThatAWSRefusesToDelete(t *testing.T) {
	t.Parallel()
	refusing := func(code string) *scene {
		s := newScene(t)
		s.Cluster = env.Hosted(t, quick(fixture.Spec{Platform: kinds.AWS, Annotations: cleanedByHyperShift}))
		s.SetCleanup(hypershift.Cleanup{SecurityGroupError: code})
		s.Delete(t)
		return s
	}
	retried, passedOver := refusing("AuthFailure"), refusing("UnauthorizedOperation")
	env.WaitGone(t, passedOver.Target)
	env.WaitCondition(t, retried.Target, "AWSDefaultSecurityGroupDeleted", "AWSError")
	retried.Age(t, time.Hour)
	retried.run("explain TARGET").Expect(0, string(v1alpha1.CauseProviderDeletionFailed), "default security group")
}

func TestWhatAStrippedEndpointServiceStillNamesIsALeak(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.Cluster = env.Hosted(t, quick(fixture.Spec{Platform: kinds.AWS, PrivateLink: true}))
	s.SetOperator(hypershift.Operator{Orphan: true, PrivateLinkStuck: true, LinkServiceStuck: true})
	s.Delete(t)
	fixture.WaitUntil(t, "only the operator's own finalizer is left", func() bool {
		return slices.Equal(env.Get(t, s.PrivateLinkObject).GetFinalizers(), []string{kinds.PrivateLinks[kinds.AWS].Operator})
	})
	link := env.Get(t, s.PrivateLinkObject)
	s.run("finish TARGET --yes --fail-on-leaks" + force).Expect(4)
	s.record().WantState(v1alpha1.ResourceUnknown, standin.Text(link, "status", "endpointID"), standin.Text(link, "status", "securityGroupID"))
}
