package plan_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/gate"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/removal"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
	"github.com/teardown/teardown/internal/workload"
)

// The tables of this package read as
//
//	"name": given(options...).want("each write in order, then the outcome", checks...)
//
// No controller acts unless a row scripts it, so a deletion that teardown leaves to them ends as StillThere.

// world is what a run sees, and what it has done.
type world struct {
	t       *testing.T
	now     time.Time
	records map[string]*record.Record
	script

	// objects are the management cluster's. stale, unless nil, is what lagging watches show in their place.
	objects, stale, earlier []*snapshot.Object
	forbidden               []string
	brokenGroups            map[string]string
	// guarded holds, for each object whose delete the guard refuses, the user that it names.
	guarded map[string]string
	// contents are the workload cluster's, unless reading stands in for them.
	contents workload.Contents
	reading  *workload.Reading
	// cloudSays is the state of every resource that is asked about, and infra what a survey finds.
	cloudSays v1alpha1.ResourceState
	infra     []cloud.Finding

	state              plan.State
	began, firstChange time.Time
	trace              []string
	counted            []bool
	cleanupCap         time.Duration
	surveyed           removal.Request
	plan               v1alpha1.TargetPlan
	result             v1alpha1.Result
}

// script is the part of the world that holds for one run.
type script struct {
	request plan.Request
	next    func(plan.Input) plan.Decision
	hooks   []hook
	// failures go by a question's type or a write's first word. A nil one is a write that is accepted and has no effect.
	failures map[string]error
	sign     v1alpha1.Elsewhere
	// followFor, unless zero, makes the run the controller's: denial is its policy's answer, and no stall ends it.
	followFor time.Duration
	denial    *gate.Denial
	// traced are the questions that the trace shows.
	traced               []string
	lagging, interrupted bool
}

type hook struct {
	after string
	at    time.Duration
	do    option
}

type (
	option func(*world)
	check  func(*world)
	rows   map[string]row
)

type row struct {
	setUp  option
	trace  string
	checks []check
}

func given(options ...option) option {
	return func(w *world) {
		for _, o := range options {
			o(w)
		}
	}
}

func (o option) want(trace string, checks ...check) row { return row{o, trace, checks} }

// table runs each row on top of the base.
func table(t *testing.T, base option, all rows) {
	t.Helper()
	for name, r := range all {
		t.Run(name, func(t *testing.T) {
			w := &world{t: t, now: graphtest.Now, records: map[string]*record.Record{}}
			w.request.Options, w.next = assess.Defaults(), plan.Next
			given(base, r.setUp)(w)
			w.run()
			if got := strings.Join(w.trace, ", "); got != r.trace {
				t.Errorf("\n got: %s (%s)\nwant: %s", got, w.result.Message, r.trace)
			}
			for _, c := range r.checks {
				c(w)
			}
		})
	}
}

// record is the target's stored record, or nil.
func (w *world) record() *record.Record { return w.records[record.Name(w.state.Target())] }

func equal[T any](what string, want T, got func(*world) T) check {
	return func(w *world) {
		if !reflect.DeepEqual(got(w), want) {
			w.t.Errorf("%s: got %v, want %v", what, got(w), want)
		}
	}
}

// says looks for a text in the outcome and the events.
func says(text string) check {
	return func(w *world) {
		said, state := w.result.Message, w.state
		for _, event := range state.TakeEvents() {
			said += "\n" + event.Message
		}
		if !strings.Contains(said, text) {
			w.t.Errorf("the run does not say %q:\n%s", text, said)
		}
	}
}

func endsAt(d time.Duration) check {
	return equal("the end", d, func(w *world) time.Duration { return w.now.Sub(w.began) })
}

func actsAt(d time.Duration) check {
	return equal("the first change", d, func(w *world) time.Duration { return w.firstChange.Sub(w.began) })
}

func clean(want bool) check {
	return equal("clean", want, func(w *world) bool { return w.result.Clean })
}

func leaks(want int) check {
	return equal("leaks", want, func(w *world) int { return int(w.result.Leaks) })
}

func recorded(want bool) check {
	return equal("there is a record", want, func(w *world) bool { return w.record() != nil })
}

func gap(kind v1alpha1.GapKind, want bool) check {
	return equal("a gap of the kind "+string(kind), want, func(w *world) bool {
		return slices.ContainsFunc(record.OpenGaps(w.record()), func(g v1alpha1.Gap) bool { return g.Kind == kind })
	})
}

func failures(want int) check {
	return equal("failures", want, func(w *world) int { return len(w.result.Failures) })
}

func remembers(sign v1alpha1.Elsewhere) check {
	return equal("the recorded sign", sign, func(w *world) v1alpha1.Elsewhere { return w.record().Spec.Elsewhere })
}

func keeps(wishes ...v1alpha1.Wish) check {
	return equal("the recorded wishes", fmt.Sprint(wishes), func(w *world) string { return fmt.Sprint(lo.Uniq(w.record().Spec.Keep.Wishes())) })
}

// cleanupIs checks the reason of the record's CloudResourcesDestroyed, which is empty without that condition.
func cleanupIs(reason string) check {
	return equal("clean-up", reason, func(w *world) string {
		return lo.FromPtr(meta.FindStatusCondition(w.record().Status.Conditions, v1alpha1.ConditionCloudResourcesDestroyed)).Reason
	})
}

// intervened checks when the record says that a run last intervened, counting from the start. never is for no such time.
func intervened(at time.Duration) check {
	return equal("the last intervention", at, func(w *world) time.Duration {
		if last := w.record().Status.LastActedAt; last != nil {
			return last.Sub(w.began)
		}
		return never
	})
}

const never time.Duration = -1

// counts checks, for each question to the policy, whether it took a place in the budget.
func counts(want ...bool) check {
	return equal("counted", want, func(w *world) []bool { return w.counted })
}
