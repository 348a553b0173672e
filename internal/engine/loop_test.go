package engine_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/gate"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/record"
)

const widget = "Widget.example.test n/w {age: 1h, finalizers: [example.test/a]}"

// forcing returns a world without controllers, and a request to force its first object.
func forcing(t *testing.T, objects string) (*world, plan.Request) {
	w := newScene(t, objects).play(t)
	request := plan.Request{Target: w.objects[0].Ref(), Options: brisk()}
	request.Options.Force = true
	return w, request
}

func allowAll(context.Context, []gate.Right, bool) *gate.Denial { return nil }

func holdAll(context.Context, []gate.Right, bool) *gate.Denial {
	return &gate.Denial{Reason: v1alpha1.HeldObserving, Message: "the policy only observes"}
}

// heldHistory is each state that the stored Held condition has been in.
func (w *world) heldHistory() []string {
	return slices.Compact(lo.FilterMap(w.saved, func(r *record.Record, _ int) (string, bool) {
		held := lo.FromPtr(meta.FindStatusCondition(r.Status.Conditions, v1alpha1.ConditionHeld))
		return strings.TrimSpace(string(held.Status) + " " + held.Message), held.Type != ""
	}))
}

func TestRunEndsAtAStallAndFollowGoesOn(t *testing.T) {
	for name, tc := range map[string]struct {
		stall   func(*world, *plan.Request)
		outcome v1alpha1.Outcome
		message string
		// warnings is how often Follow gives the message.
		warnings int
	}{
		"the grace period ends without force": {
			stall:   func(_ *world, r *plan.Request) { r.Options.Force = false },
			outcome: v1alpha1.OutcomeStillThere, message: "the grace period is over",
		},
		"the release is forbidden": {
			stall:   func(w *world, _ *plan.Request) { w.denied = "Widget" },
			outcome: v1alpha1.OutcomeStillThere, message: "force could go no further: Release of Widget n/w is forbidden", warnings: 1,
		},
		"the release has no effect": {
			stall:   func(w *world, _ *plan.Request) { w.ignored = "Widget" },
			outcome: v1alpha1.OutcomeStillThere, message: "look for a mutating webhook", warnings: 1,
		},
	} {
		t.Run(name, func(t *testing.T) {
			w, request := forcing(t, widget)
			tc.stall(w, &request)
			follower := w.play(t)
			if got := w.run(request); got.Outcome != tc.outcome || !strings.Contains(got.Message, tc.message) {
				t.Errorf("Run ended %s: %s", got.Outcome, got.Message)
			}

			const mended = 10 * time.Minute
			follower.alarms[mended] = func() { follower.release(request.Target.UID, "example.test/a") }
			if got := follower.follow(request, allowAll, time.Hour); got.Outcome != v1alpha1.OutcomeGone {
				t.Errorf("Follow ended %s: %s", got.Outcome, got.Message)
			}
			if took := follower.elapsed() - mended; took < 0 || took > time.Second {
				t.Errorf("Follow ended %s after the target went", took)
			}
			warnings := follower.said(v1alpha1.EventWarning)
			if lo.CountBy(warnings, func(w string) bool { return strings.Contains(w, tc.message) }) != tc.warnings {
				t.Errorf("Follow warned %q", warnings)
			}
			if repeated := lo.FindDuplicates(warnings); len(repeated) > 0 {
				t.Errorf("Follow repeated %q", repeated)
			}
		})
	}
}

func TestFollowHoldsUntilItIsWoken(t *testing.T) {
	cluster := "Cluster n/i {age: 1h}" + machineIn("n", "m", "age: 1h,", failing)
	const child = "\nWidget.example.test n/child {owners: [Widget.example.test/w], finalizers: [example.test/a]}"
	for name, tc := range map[string]struct {
		objects, would string
		cleanup        bool
	}{
		"a forced release":     {objects: widget, would: "release 1 finalizer (Forced)"},
		"a release on grounds": {objects: cluster, would: "release 1 finalizer (ProviderFailed), which may leave"},
		"clean-up as well":     {objects: cluster, would: "remove the workload cluster's cloud resources; would release 1 finalizer", cleanup: true},
		"a child's delete":     {objects: widget + child, would: "delete 1 object"},
		"a namespace":          {objects: "Namespace n {age: 1h}", would: "empty and finalize Namespace n"},
		"a stranded namespace": {objects: "Namespace n {age: 1h, spec: {finalizers: []}}\nSecret n/s", would: "repair Namespace n"},
	} {
		t.Run(name, func(t *testing.T) {
			// In a bubble, a run that sleeps through its Wake fails at once, as a deadlock.
			synctest.Test(t, func(t *testing.T) {
				const woken = 123 * time.Second
				w, request := forcing(t, tc.objects)
				w.reachable, request.Workload.ByDefault = true, &tc.cleanup
				policy := holdAll
				w.alarms[woken] = func() {
					history := w.heldHistory()
					if want := "True the policy only observes; would " + tc.would; !strings.HasPrefix(lo.LastOrEmpty(history), want) || len(history) > 1 {
						t.Errorf("Held has been %q, want %q", history, want)
					}
					if len(w.writes) > 0 || len(w.durable().Releases) > 0 || w.steps > 70 || w.saves > 5 {
						t.Errorf("while held: %d steps, %d saves, the writes %+v and the releases %+v", w.steps, w.saves, w.writes, w.durable().Releases)
					}
					policy = allowAll
					w.wake <- struct{}{}
				}
				got := w.follow(request, func(ctx context.Context, rights []gate.Right, counted bool) *gate.Denial {
					return policy(ctx, rights, counted)
				}, time.Hour)

				if got.Outcome != v1alpha1.OutcomeGone || w.writes[0].elapsed != woken {
					t.Errorf("Follow ended %s (%s) with the writes %+v", got.Outcome, got.Message, w.writes)
				}
				if !meta.IsStatusConditionPresentAndEqual(w.durable().Conditions, v1alpha1.ConditionHeld, metav1.ConditionFalse) {
					t.Errorf("Held has been %q", w.heldHistory())
				}
				if told := lo.CountBy(w.said(v1alpha1.EventInfo), func(m string) bool { return strings.Contains(m, "only observes") }); told != 1 {
					t.Errorf("the hold was told %d times", told)
				}
			})
		})
	}
}

func TestFollowWritesNothingWhileAllIsHeld(t *testing.T) {
	forScenes(t, 30, []string{"held"}, func(t *testing.T, c trial) {
		w := c.scene.play(t)
		// With the controllers done, nothing but a flap can lift a hold.
		w.settle()
		w.follow(c.request, holdAll, time.Minute)
		if len(w.writes) > 0 || len(w.durable().Releases) > 0 {
			t.Errorf("wrote %+v, and recorded %+v", w.writes, w.durable().Releases)
		}
		history := w.heldHistory()
		if len(lo.FindDuplicates(history)) > 0 || slices.Index(history, "False") > 0 {
			t.Errorf("Held has been %q", history)
		}
		if strings.HasPrefix(lo.LastOrEmpty(history), "True") {
			c.reached("held")
		}
	})
}

func TestAFailedLastSaveIsNoSuccess(t *testing.T) {
	// The cloud's check of a finished record is saved only as the run concludes.
	play := func(failingSave int) (*world, v1alpha1.Result) {
		w, request := forcing(t, "Cluster n/i {age: 1h}"+machineIn("n", "m", "age: 1h,", failing))
		w.machines, w.failingSave = v1alpha1.ResourceAbsent, failingSave
		return w, w.run(request)
	}
	whole, result := play(0)
	if result.Outcome != v1alpha1.OutcomeGone {
		t.Fatalf("with every save made, the run ended %s: %s", result.Outcome, result.Message)
	}
	w, result := play(whole.saves)
	if result.Outcome != v1alpha1.OutcomeFailed || result.Clean || w.get(result.Target.UID) != nil {
		t.Errorf("got %+v", result)
	}
	if diff := cmp.Diff([]string{"Failed: " + errDiskFull.Error()}, w.said(v1alpha1.EventDone)); diff != "" {
		t.Error(diff)
	}
}
