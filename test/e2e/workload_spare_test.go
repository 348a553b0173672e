package e2e_test

import (
	"os"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/provider"
	pods "github.com/teardown/teardown/test/standin/workload"
)

const noAnnotation = "(none)"

func cleanupRequested() map[string]string {
	return map[string]string{upstream.CleanupAnnotation: "true"}
}

// wantAnnotation checks HyperShift's clean-up annotation.
func wantAnnotation(t *testing.T, want string, refs ...fixture.Ref) {
	t.Helper()
	for _, ref := range refs {
		got, present := env.Get(t, ref).GetAnnotations()[upstream.CleanupAnnotation]
		if !present {
			got = noAnnotation
		}
		if got != want {
			t.Errorf("the annotation of %s is %s, want %s", ref, got, want)
		}
	}
}

// lingering is a hosted cluster whose deletion gets no further than its machine, with HyperShift running.
func lingering(t *testing.T, spec fixture.Spec) *scene {
	t.Helper()
	spec.Machines, spec.Provider = 1, provider.Behaviour{Mode: provider.Silent}
	return hosted(t, spec)
}

func TestTheFlagSwitchesHyperShiftOffAndIsRemembered(t *testing.T) {
	t.Parallel()
	s := lingering(t, fixture.Spec{Annotations: cleanupRequested()})
	env.Annotate(t, s.HostedControlPlane, upstream.CleanupAnnotation, "true")
	const keep = "destroy TARGET --destroy-cloud-resources=false --grace-period 1s"
	s.run(keep+" --dry-run").Expect(0, "switch HyperShift's own clean-up")
	wantAnnotation(t, "true", s.Target, s.HostedControlPlane)
	s.run(keep + " --yes").Expect(3)
	wantAnnotation(t, "false", s.Target, s.HostedControlPlane)
	s.run("finish TARGET --grace-period 1s"+clean).Expect(3, "an earlier run had --destroy-cloud-resources=false")
	wantAnnotation(t, "false", s.Target, s.HostedControlPlane)
}

func TestHyperShiftIsAskedOnlyIfNothingHasAppearedSinceThePlan(t *testing.T) {
	t.Parallel()
	const review, follow = "destroy TARGET --grace-period 1s --dry-run --save-plan plan.json", "destroy --plan plan.json --yes"
	t.Run("appeared", func(t *testing.T) {
		w := borrow(t)
		s := lingering(t, fixture.Spec{Guest: w.Env, Annotations: cleanupRequested()})
		shown := w.service("192.0.2.30")
		s.run(review).Expect(0, "ask HyperShift", "192.0.2.30")
		_, later := w.disk("made-later", "Delete")
		run := s.start(follow + " -o json")
		w.release(shown)
		var summary v1alpha1.Summary
		run.Wait().Expect(3, "in HyperShift's place", "made-later stays").JSON(&summary)
		if spared := summary.Results[0].Spared; len(spared) != 1 || spared[0].Why != v1alpha1.SpareNotShown {
			t.Errorf("spared %+v", spared)
		}
		w.wantLive(later)
		wantAnnotation(t, noAnnotation, s.Target, s.HostedControlPlane)
		s.record().WantLeaks("made-later")
	})
	t.Run("unchanged", func(t *testing.T) {
		w := borrow(t)
		s := lingering(t, fixture.Spec{Guest: w.Env})
		w.disk("shown", "Delete")
		w.disk("kept", "Retain")
		s.run(review).Expect(0, "ask HyperShift")
		s.run(follow).Expect(3, "asked HyperShift")
		wantAnnotation(t, "true", s.Target)
	})
	t.Run("unreachable", func(t *testing.T) {
		s := lingering(t, fixture.Spec{})
		s.run(review).Expect(0, "clean-up will be skipped")
		s.run(follow).Expect(3, "workload cluster clean-up was skipped", "could not be read")
		wantAnnotation(t, noAnnotation, s.Target)
	})
}

func TestAnInterruptBeforeTheDeleteLeavesTheClusterAsItWas(t *testing.T) {
	t.Parallel()
	w := borrow(t)
	s := hosted(t, fixture.Spec{Guest: w.Env, Annotations: cleanupRequested()})
	service := w.service("192.0.2.31")
	volume, spared := w.disk("lost", "Delete")
	// A claim without its volume is spared, so teardown takes the clean-up over from HyperShift.
	w.remove(w.Get(t, volume))

	run := s.start("destroy TARGET --yes")
	w.WaitDeleting(t, service)
	wantAnnotation(t, noAnnotation, s.Target)
	run.Signal(os.Interrupt)
	run.Wait().Expect(1, "the cluster stays")

	w.AssertGone(t, blocker)
	w.wantLive(spared)
	wantAnnotation(t, "true", s.Target)
	if replicas := env.Get(t, s.Deployment("cluster-version-operator")).Object["spec"].(fixture.M)["replicas"]; replicas == int64(0) {
		t.Error("the operator is still stopped")
	}
	if standin.Deleting(env.Get(t, s.Target)) {
		t.Error("the cluster was deleted")
	}
	s.record().WantCondition(destroyed, "False/"+v1alpha1.ReasonCleanupUndone)
}

func TestAStaleCopyIsNeitherDestroyedNorCleaned(t *testing.T) {
	t.Parallel()
	w := borrow(t)
	s := hosted(t, fixture.Spec{Guest: w.Env, Static: true, Annotations: cleanupRequested()})
	_, claim := w.disk("orders", "Delete")
	s.run("destroy TARGET --dry-run").Expect(0)

	env.EditStatus(t, s.Deployment("kube-apiserver"), func(o *standin.Object) { pods.PutAvailable(o, false) })
	s.run("destroy TARGET --yes --destroy-cloud-resources=false"+force).Expect(1, "stale copy", "--replicas 0")
	env.Delete(t, s.Target)
	s.run("finish TARGET"+clean).Expect(1, "restored elsewhere")
	s.run("finish TARGET --yes --grace-period 1s").Expect(3, "it is not cleaned")
	w.wantLive(claim)
	wantAnnotation(t, noAnnotation, s.Target)
	if got := s.record().Spec.Elsewhere; got != v1alpha1.ElsewhereRestored {
		t.Errorf("the record's sign is %q", got)
	}
}

func TestTheManagementClusterIsNeitherDestroyedNorForced(t *testing.T) {
	t.Parallel()
	s := plain(t, fixture.Spec{Guest: env, Static: true})
	s.run("destroy TARGET --yes").Expect(1, "management cluster itself")
	env.Delete(t, s.Target)
	s.run("finish TARGET --yes"+force).Expect(1, "--force is refused", "management cluster itself")
	s.run("finish TARGET --yes --grace-period 1s").Expect(3)
	if got := s.record().Spec.Elsewhere; got != v1alpha1.ElsewhereSelf {
		t.Errorf("the record's sign is %q", got)
	}
}

func TestAReviewedDestroyWithForceAndInfraFinishes(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Machines: 1, Static: true})
	s.run("destroy TARGET --dry-run --save-plan plan.json" + force + infra).Expect(0)
	s.run("destroy --plan plan.json --yes" + creds).Expect(0)
	env.AssertGone(t, s.Target)
	s.wantInAzure(false, ownInfra(s.infra)...)
}
