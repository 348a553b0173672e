package e2e_test

import (
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/hypershift"
	"github.com/teardown/teardown/test/standin/provider"
	pods "github.com/teardown/teardown/test/standin/workload"
)

const (
	clean     = " --yes --destroy-cloud-resources"
	destroyed = v1alpha1.ConditionCloudResourcesDestroyed
	done      = "True/" + v1alpha1.ReasonCloudResourcesDestroyed
	remaining = "False/" + v1alpha1.ReasonRemainingCloudResources
	skipped   = "False/" + v1alpha1.ReasonCleanupSkipped
	timedOut  = "False/" + v1alpha1.ReasonCleanupTimedOut
)

// stopOperator plays the Deployment controller once the cluster-version-operator is scaled to zero.
func (s *scene) stopOperator() {
	s.t.Helper()
	operator := s.Deployment("cluster-version-operator")
	fixture.WaitUntil(s.t, "the operator is scaled to zero", func() bool {
		return env.Get(s.t, operator).Object["spec"].(fixture.M)["replicas"] == int64(0)
	})
	env.EditStatus(s.t, operator, func(o *standin.Object) { o.Object["status"] = fixture.M{"observedGeneration": o.GetGeneration()} })
}

func TestOurCleanupComesBeforeTheDeleteAndResumes(t *testing.T) {
	t.Parallel()
	w := borrow(t)
	s := hosted(t, fixture.Spec{Guest: w.Env})
	data, kept := s.cloud.AddVolume(s.ResourceGroup, "data", s.InfraID), s.cloud.AddVolume(s.ResourceGroup, "kept", s.InfraID)
	service := w.service("192.0.2.1")
	volume, claim := w.disk(data, "Delete")
	retained, _ := w.disk(kept, "Retain")
	const line = "destroy TARGET --yes --cleanup-by teardown --fail-on-leaks" + infra
	env.Annotate(t, s.Deployment("cluster-version-operator"), pods.Lingers, "true")

	run := s.start(line)
	run.WaitFor("has not stopped yet")
	w.wantLive(service, claim)
	s.stopOperator()
	run.WaitFor("Remaining resources")
	run.Kill()
	s.record().WantCondition(destroyed, remaining)
	s.run("explain TARGET").Expect(0, "RemainingCloudResources", "CVOScaledDown=True")
	if standin.Deleting(env.Get(t, s.Target)) {
		t.Error("the cluster was deleted before its clean-up had ended")
	}

	run = s.start(line)
	w.release(service)
	w.WaitGone(t, claim)
	s.cloud.Remove(data)
	w.Delete(t, volume)
	run.Wait().Expect(0, "workload cluster clean-up finished", "its reclaim policy is Retain")
	r := s.record()
	r.WantCondition(destroyed, done)
	r.WantState(v1alpha1.ResourceAbsent, data, "192.0.2.1")
	r.WantState(v1alpha1.ResourceRetained, kept)
	w.wantLive(retained)
	s.run("leaks sweep --yes --include-data"+creds).Expect(0, "Deleted 0")
	s.wantInAzure(true, kept)
	s.wantInAzure(false, ownInfra(s.infra)...)
}

func TestAPlainClustersResourcesStayUnlessAsked(t *testing.T) {
	t.Parallel()
	w := borrow(t)
	s := plain(t, fixture.Spec{Guest: w.Env})
	service := w.service("192.0.2.2")
	s.run("destroy TARGET --dry-run").Expect(0, "would stay")
	s.run("destroy TARGET --yes").Expect(0)
	w.wantLive(service)
	s.run("leaks").Expect(0, "192.0.2.2")
}

func TestATimeOutIsFinalAndWhatRemainsLeaks(t *testing.T) {
	t.Parallel()
	w := borrow(t)
	s := plain(t, fixture.Spec{Guest: w.Env, Provider: provider.Behaviour{HoldCluster: true}})
	w.service("192.0.2.3")
	s.run("destroy TARGET --cleanup-timeout 5s --grace-period 1s"+clean).Expect(3, "workload cluster clean-up timed out")
	wantText(t, s.record().WantCondition(destroyed, timedOut).Message, "after ", "last status: Remaining resources: loadbalancers")
	s.run("explain TARGET").Expect(0, v1alpha1.ReasonCleanupTimedOut)

	w.Delete(t, blocker)
	late := w.service("192.0.2.4")
	s.SetProvider(provider.Behaviour{})
	s.run("destroy TARGET --fail-on-leaks" + clean).Expect(4)
	w.wantLive(late)
	s.record().WantCondition(destroyed, timedOut)
	s.run("leaks").Expect(0, "192.0.2.3", "workload cluster clean-up timed out")
}

func TestAnUnreachableGuestIsAGap(t *testing.T) {
	t.Parallel()
	s := plain(t, fixture.Spec{})
	s.run("destroy TARGET --fail-on-leaks"+clean).Expect(4, "workload cluster clean-up was skipped", "are not known")
	s.record().WantCondition(destroyed, skipped)
}

func TestCleanupRefusals(t *testing.T) {
	t.Parallel()
	w := borrow(t)
	service := w.service("192.0.2.9")
	// Without --yes, only a refusal that comes before the prompt can name its cause.
	wantRefusal := func(s *scene, flags, why string) {
		t.Helper()
		before := s.Remember(t)
		s.run("destroy TARGET --destroy-cloud-resources"+flags).Expect(1, why)
		s.run("destroy TARGET"+clean+flags).Expect(1, why)
		before.AssertUntouched(t)
	}
	marked := func(annotation string) *scene {
		return plain(t, fixture.Spec{Guest: w.Env, Static: true, Annotations: map[string]string{annotation: ""}})
	}
	wantRefusal(marked("cluster.x-k8s.io/paused"), "", "is paused")
	wantRefusal(plain(t, fixture.Spec{Guest: env, Static: true}), "", "management cluster itself")
	wantRefusal(plain(t, fixture.Spec{Static: true}), " --guest-kubeconfig "+w.Kubeconfig, "cannot be matched")
	protected := plain(t, fixture.Spec{Guest: w.Env, Static: true, Labels: neverDeleted})
	wantRefusal(protected, "", "protected")

	reader, err := env.Admin(env.Name("reader"))
	fixture.Must(t, err)
	protected.run("destroy TARGET --dry-run --destroy-cloud-resources --guest-kubeconfig " + w.Kubeconfig + " --kubeconfig " + reader.Kubeconfig).Expect(0)
	requests, err := env.Requests(reader.Name)
	fixture.Must(t, err)
	for _, r := range requests {
		if r.IsWrite() {
			t.Errorf("a dry run sent %s %s", r.Verb, r.URI)
		}
	}
	w.wantLive(service)
	w.AssertGone(t, blocker)
}

func TestAFailedDeleteUndoesCleanupSoThatItStartsAfresh(t *testing.T) {
	t.Parallel()
	w := borrow(t)
	s := plain(t, fixture.Spec{Guest: w.Env, Labels: onlyInADryRun})
	s.run("destroy TARGET"+clean).Expect(1, "workload cluster clean-up finished", "protected")
	w.AssertGone(t, blocker)
	s.record().WantCondition(destroyed, "False/"+v1alpha1.ReasonCleanupUndone)

	service := w.service("192.0.2.20")
	allowDelete(t, s.Cluster)
	run := s.start("destroy TARGET --fail-on-leaks" + clean)
	w.release(service)
	run.Wait().Expect(0)
	s.record().WantCondition(destroyed, done)
}

func TestHyperShiftsCleanupIsFollowed(t *testing.T) {
	t.Parallel()
	working, stuck := hypershift.Remaining("loadbalancers", 3*time.Second), hypershift.Remaining("loadbalancers", time.Hour)
	for name, c := range map[string]struct {
		script     hypershift.Cleanup
		want, text string
		code       int
	}{
		"done":      {hypershift.Cleanup{Steps: []hypershift.Step{working, hypershift.Destroyed()}}, done, "finished", 0},
		"timed out": {hypershift.Cleanup{Steps: []hypershift.Step{stuck}, Timeout: 5 * time.Second}, timedOut, "last status", 4},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := hosted(t, fixture.Spec{})
			s.SetCleanup(c.script)
			s.run("destroy TARGET --yes --fail-on-leaks").Expect(c.code, "asked HyperShift", c.text)
			s.record().WantCondition(destroyed, c.want)
		})
	}
}
