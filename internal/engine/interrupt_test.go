package engine_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// ending is what is left once the controllers have done all that they can.
func (w *world) ending() []string {
	w.settle()
	left := lo.Map(w.objects, func(o *snapshot.Object, _ int) string {
		return fmt.Sprint(o, o.Deleting(), o.AllFinalizers(), o.Annotations)
	})
	return slices.Concat(left, w.volumes, w.infra)
}

// checkResume interrupts a run at one moment, runs it again, and compares the end with that of whole, which ran undisturbed.
func checkResume(t *testing.T, s scene, request plan.Request, whole *world, at int) (interrupted []write, undone []plan.Undo) {
	w := s.play(t)
	w.interruptAt = at
	w.run(request)
	interrupted, undone = w.writes, w.undone

	was, is := s.get(request.Target.UID), w.get(request.Target.UID)
	stays := is != nil && !is.Deleting()
	if stays && (!slices.Equal(was.Finalizers, is.Finalizers) || (upstream.CleanupRequested(is) && !upstream.CleanupRequested(was))) {
		t.Errorf("the target stays, with %v and %v", is.Finalizers, is.Annotations)
	}
	if !stays && slices.ContainsFunc(undone, func(undo plan.Undo) bool { return undo.Held || len(undo.Edits) > 0 }) {
		t.Errorf("the deletion is under way, and %+v was undone", undone)
	}

	resumed := w.run(request)
	// A repair or a clean-up restarts the grace period only for the run that makes it, so the next may give up sooner.
	if resumed.Message == "the grace period is over" && lo.Some(kinds(interrupted), []string{"RepairNamespace", "CleanGuest"}) {
		return interrupted, undone
	}
	if diff := cmp.Diff(whole.ending(), w.ending()); diff != "" {
		t.Errorf("interrupted at %d, the run resumed to another end (%s: %s):\n%s", at, resumed.Outcome, resumed.Message, diff)
	}
	if whole.durable().State == v1alpha1.StateGone && w.durable().State != v1alpha1.StateGone {
		t.Errorf("interrupted at %d, the run left its record open", at)
	}
	return interrupted, undone
}

func TestAnInterruptedRunResumes(t *testing.T) {
	forScenes(t, 25, []string{"Forced"}, func(t *testing.T, c trial) {
		whole := c.scene.play(t)
		whole.run(c.request)
		interrupted, _ := checkResume(t, c.scene, c.request, whole, 1+c.IntN(whole.moments))
		c.reached(kinds(interrupted)...)
	})
}

// Few moments lie between a preparation and the delete, or after the target has gone, so chance seldom hits them.
func TestADestroyResumesFromEveryMoment(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		age    string
		undoes bool
	}{
		"a live cluster": {undoes: true},
		"a cluster that goes before its infrastructure": {age: "age: 1s,"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t, `
				HostedCluster c/h {`+tc.age+` spec: {infraID: i, platform: {type: Azure, azure: {subscriptionID: s, resourceGroup: g}}}}
				Namespace c-h
				HostedControlPlane c-h/h
				Deployment c-h/control-plane-operator `+up)
			s.reachable, s.infra = true, []string{group + "Microsoft.Network/virtualNetworks/net"}
			s.pace = map[string]time.Duration{"HostedCluster": 0, "Namespace": 0, "HostedControlPlane": 0}
			request := plan.Request{Target: s.objects[0].Ref(), Destroy: true, Options: brisk()}
			request.Infra, request.Clouds = &plan.Infra{}, []string{v1alpha1.ProviderAzure}
			whole := s.play(t)
			if got := whole.run(request); got.Outcome != v1alpha1.OutcomeGone || len(whole.infra) > 0 {
				t.Fatalf("undisturbed, the run ended %s (%s) and left %v", got.Outcome, got.Message, whole.infra)
			}

			undoesBoth := false
			for at := 1; at <= whole.moments; at++ {
				t.Run(strconv.Itoa(at), func(t *testing.T) {
					_, undone := checkResume(t, s, request, whole, at)
					undoesBoth = undoesBoth || (len(undone) > 0 && undone[0].Held && len(undone[0].Edits) > 0)
				})
			}
			if undoesBoth != tc.undoes {
				t.Errorf("an interrupt undid both the hold and the annotation: %t", undoesBoth)
			}
		})
	}
}
