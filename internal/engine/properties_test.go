package engine_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

var scale = flag.Int("scale", 1, "try this many times as many random scenes")

// trial is one random scene and request.
type trial struct {
	*dice
	scene   scene
	request plan.Request
	// reached notes what the trial has come to, which shows that a property did not hold for want of cases.
	reached func(what ...string)
}

// forScenes checks a property on n scenes, each in a subtest named for its seed. Each of wanted must be reached.
func forScenes(t *testing.T, n int, wanted []string, check func(*testing.T, trial)) {
	t.Parallel()
	counts, ran := map[string]int{}, 0
	for seed := range n * *scale {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			ran++
			c := trial{dice: &dice{Rand: rand.New(rand.NewPCG(uint64(seed), 0))}}
			c.scene, c.request = c.roll(t)
			c.reached = func(what ...string) {
				for _, name := range lo.Uniq(lo.Compact(what)) {
					counts[name]++
				}
			}
			check(t, c)
		})
	}
	t.Log("reached:", counts)
	for _, name := range wanted {
		if ran >= n && counts[name] == 0 {
			t.Errorf("no scene reaches %q", name)
		}
	}
}

// kinds names the actions and the grounds of the writes.
func kinds(writes []write) []string {
	return lo.FlatMap(writes, func(w write, _ int) []string { return lo.Compact([]string{string(w.action), string(w.grounds)}) })
}

// shows is the test's own reading of a plan, apart from assess.Permit.
func shows(step v1alpha1.Step, w write) bool {
	switch {
	case step.Object.UID != w.uid || !lo.Every(idsOf(step.Resources), w.resources):
		return false
	case step.Action == v1alpha1.ActionFinalizeNamespace && w.finalizer == assess.NamespaceFinalizer:
		return true
	case step.Action == v1alpha1.ActionDestroyInfrastructure && w.finalizer == upstream.DestroyFinalizer:
		return true
	}
	return step.Action == w.action && step.Finalizer == w.finalizer && (w.grounds == "" || slices.Contains(step.Grounds, w.grounds))
}

func unshown(steps []v1alpha1.Step, writes []write) []write {
	return lo.Reject(writes, func(w write, _ int) bool {
		return slices.ContainsFunc(steps, func(step v1alpha1.Step) bool { return shows(step, w) })
	})
}

func TestAPreviewShowsAllThatARunDoes(t *testing.T) {
	wanted := []string{
		"Hold", "RequestGuestCleanup", "StopGuestCleanup", "CleanGuest", "Delete", "Release", "FinalizeNamespace", "RepairNamespace",
		"DrainNode", "DeleteNode", "DestroyInfrastructure", "Gone", "ProviderFailed", "CredentialsInvalid", "ProviderAbsent", "TimedOut", "Forced",
		"ends Gone", "ends StillThere", "ends Refused", "ends Failed",
	}
	forScenes(t, 120, wanted, func(t *testing.T, c trial) {
		w := c.scene.play(t)
		preview := w.preview(c.request)
		if len(w.writes)+len(w.undone)+w.saves+len(w.events) > 0 {
			t.Fatalf("the preview wrote %+v, undid %+v, saved %d times and said %+v", w.writes, w.undone, w.saves, w.events)
		}
		result := w.run(c.request)
		if beyond := unshown(preview.Steps, w.writes); len(beyond) > 0 {
			t.Errorf("the preview did not show %+v", beyond)
		}
		c.reached(append(kinds(w.writes), "ends "+string(result.Outcome))...)
	})
}

// addLateFinalizer puts one on the host or on a new dependent of it, and returns that object.
func addLateFinalizer(t *testing.T, c trial, w *world, host *snapshot.Object) *snapshot.Object {
	if !host.Deleting() && c.oneIn(2) {
		w.addFinalizer(host.UID, lateFinalizer)
		return host
	}
	namespace := lo.CoalesceOrEmpty(host.Namespace, host.Name)
	late := graphtest.Objects(t, fmt.Sprintf("Gadget.example.test %s/late {finalizers: [%s]}", namespace, lateFinalizer))[0]
	late.Owners = []snapshot.Owner{{Kind: host.Kind, Version: host.Version, Name: host.Name, UID: host.UID, Blocks: true}}
	w.objects = append(slices.Clip(w.objects), late)
	return late
}

func TestABoundRunLeavesWhatCameAfterItsPreview(t *testing.T) {
	wanted := []string{"Forced", "CleanGuest", "DestroyInfrastructure", "a newcomer that force would have taken"}
	forScenes(t, 45, wanted, func(t *testing.T, c trial) {
		w, bound := c.scene.play(t), c.request
		bound.Workload.Reviewed = true
		steps := w.preview(bound).Steps
		if len(steps) == 0 {
			return
		}
		w.volumes = append(slices.Clip(w.volumes), group+"Microsoft.Compute/disks/late")
		w.infra = append(slices.Clip(w.infra), group+"Microsoft.Network/virtualNetworks/late")
		// A late finalizer keeps a run from ever getting to the infrastructure.
		var late *snapshot.Object
		if c.request.Infra == nil || c.oneIn(4) {
			late = addLateFinalizer(t, c, w, w.get(pick(c.dice, steps...).Object.UID))
		}
		unbound := w.play(t)
		bound.Options.Permit = assess.NewPermit(steps)
		result := w.run(bound)

		// To keep the late volume, a run switches HyperShift's clean-up off and removes what was shown in its place.
		for _, step := range steps {
			if step.Action == v1alpha1.ActionRequestCleanup || step.Action == v1alpha1.ActionCleanGuest {
				step.Action = v1alpha1.ActionCleanGuest
				steps = append(steps, step, v1alpha1.Step{Action: v1alpha1.ActionStopCleanup, Object: step.Object})
			}
		}
		if beyond := unshown(steps, w.writes); len(beyond) > 0 {
			t.Errorf("the plan did not hold %+v", beyond)
		}
		c.reached(kinds(w.writes)...)
		if slices.Contains(kinds(w.writes), "CleanGuest") && !strings.Contains(fmt.Sprint(w.said(v1alpha1.EventWarning)), "disks/late stays") {
			t.Errorf("no warning names the late volume: %q", w.said(v1alpha1.EventWarning))
		}
		if late == nil {
			return
		}
		if o := w.get(late.UID); o == nil || !o.HasFinalizer(lateFinalizer) {
			t.Errorf("%s has lost its late finalizer", late)
		}

		unbound.run(c.request)
		if slices.ContainsFunc(unbound.writes, func(w write) bool { return w.finalizer == lateFinalizer }) {
			c.reached("a newcomer that force would have taken")
			// The message has room for two reasons, and writes that failed come first.
			if result.Clean || (!strings.Contains(result.Message, "plan") && len(result.Failures) < 2) {
				t.Errorf("%s stays, and the result is %s: %s", late, result.Outcome, result.Message)
			}
		}
	})
}

func TestNothingFollowsASaveThatFailed(t *testing.T) {
	forScenes(t, 25, []string{"a release was next", "a release came before"}, func(t *testing.T, c trial) {
		whole, w := c.scene.play(t), c.scene.play(t)
		whole.run(c.request)
		if whole.saves == 0 {
			return
		}
		w.failingSave = 1 + c.IntN(whole.saves)
		if len(whole.writes) > 0 && c.oneIn(2) {
			w.failingSave = pick(c.dice, whole.writes...).saves
		}
		result := w.run(c.request)

		if last := lo.LastOrEmpty(w.writes); last.saves >= w.failingSave {
			t.Errorf("%+v follows the save that failed", last)
		}
		for _, r := range w.durable().Releases {
			if !slices.ContainsFunc(w.writes, func(w write) bool { return w.uid == r.Object.UID && w.finalizer == r.Finalizer }) {
				t.Errorf("the record says that %s of %s was released", r.Finalizer, r.Object)
			}
			c.reached("a release came before")
		}
		if result.Clean || result.Outcome == v1alpha1.OutcomeGone {
			t.Errorf("the run succeeded: %+v", result)
		}
		if slices.ContainsFunc(whole.writes, func(next write) bool { return next.saves == w.failingSave && next.finalizer != "" }) {
			c.reached("a release was next")
		}
	})
}
