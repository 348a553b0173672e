package workload

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/judge"
)

// pass is what one pass of clean-up meets, so many minutes after noon.
type pass struct {
	minute, services int
	// unread is why Services cannot be listed, and failure why one cannot be deleted.
	unread, failure error
	// silent is a cluster that does not answer, and running an operator that does not stop.
	silent, running bool
	// resumed starts a new run from the saved state, and deletes begins a removal.
	resumed, deletes bool
}

// track feeds the passes to a Tracker in the order in which clean-up does.
func track(t *testing.T, terms judge.Terms, passes []pass) State {
	t.Helper()
	now := noon
	clock := func() time.Time { return now }
	tracker := NewTracker(State{}, 0, 0, clock)
	for _, p := range passes {
		now = noon.Add(time.Duration(p.minute) * time.Minute)
		if p.resumed {
			tracker = NewTracker(tracker.State(), 0, 0, clock)
		}
		if p.silent {
			tracker.EndPass(&UnreachableError{Reason: "no answer"})
			continue
		}
		found := &Contents{}
		if p.unread != nil {
			found.Unread = map[Class]error{ClassLoadBalancers: p.unread}
		}
		for i := range p.services {
			found.Services = append(found.Services, typed[corev1.Service](t, fmt.Sprintf(
				"{metadata: {name: s%d, uid: u%[1]d}, spec: {type: LoadBalancer}, status: {loadBalancer: {ingress: [{hostname: lb%[1]d}]}}}", i)))
		}
		reading := NewReading(found, "", Target{}, tracker.State().Inventory)
		judgement := reading.Judge(terms)
		tracker.Observe(reading.Inventory, judgement.Removal())
		if p.deletes {
			tracker.Credit(StepRemove)
		}
		if tracker.ObserveOperator(lo.Ternary(p.running, OperatorRunning, OperatorAbsent), nil) {
			tracker.Conclude(judgement, p.failure)
		}
		tracker.EndPass(nil)
	}
	return tracker.State()
}

func TestHowCleanupEnds(t *testing.T) {
	const (
		destroyed, remaining = v1alpha1.ReasonCloudResourcesDestroyed, v1alpha1.ReasonRemainingCloudResources
		skipped, timedOut    = v1alpha1.ReasonCleanupSkipped, v1alpha1.ReasonCleanupTimedOut
	)
	// steady loses one of n Services every nine minutes, for as many passes.
	steady := func(n, passes int) []pass {
		return lo.Times(passes, func(i int) pass { return pass{minute: 9 * i, services: n - i} })
	}
	silence := func(minutes ...int) []pass {
		return append([]pass{{services: 2}, {services: 1}}, lo.Map(minutes, func(m, _ int) pass { return pass{minute: m, silent: true} })...)
	}
	forbidden := apierrors.NewForbidden(corev1.Resource("services"), "", errors.New("no"))
	for name, c := range map[string]struct {
		passes          []pass
		terms           judge.Terms
		reason, message string
		leaks           int
	}{
		"nothing to remove": {passes: []pass{{}}, reason: destroyed},
		"all goes":          {passes: []pass{{services: 2}, {}}, reason: destroyed},
		"under way":         {passes: []pass{{services: 2}, {minute: 9, services: 2}}, reason: remaining, message: "loadbalancers (2)"},
		"a delete fails":    {passes: []pass{{services: 1, failure: errors.New("denied")}}, reason: remaining, message: "error: denied"},
		"no progress": {passes: []pass{{services: 1}, {minute: 11, services: 1}}, reason: timedOut, leaks: 1,
			message: "after 11m: no progress for 11m (last status: Remaining resources: loadbalancers (1))"},
		"objects come and go": {passes: []pass{{services: 1}, {minute: 4, services: 2}, {minute: 8, services: 1}, {minute: 10, services: 1}},
			reason: timedOut, leaks: 1},
		"slow but steady": {passes: steady(5, 6), reason: destroyed},
		"the cap":         {passes: steady(9, 8), reason: timedOut, message: "after 1h3m: the cap is 1h", leaks: 2},
		"the operator runs on": {passes: []pass{{services: 1, running: true}, {minute: 10, services: 1, running: true}},
			reason: timedOut, message: "no progress for 10m; cluster-version-operator has not stopped yet", leaks: 1},
		"the operator stops late": {passes: []pass{{services: 1, running: true}, {minute: 9, services: 1}, {minute: 18, services: 1}},
			reason: remaining},

		"resumed, and stalled":       {passes: []pass{{services: 2}, {minute: 20, resumed: true, services: 2}}, reason: timedOut, leaks: 2},
		"resumed, and one has gone":  {passes: []pass{{services: 2}, {minute: 20, resumed: true, services: 1}}, reason: remaining},
		"resumed before the deletes": {passes: []pass{{services: 2}, {minute: 20, resumed: true, services: 2, deletes: true}}, reason: remaining},
		"deleting counts once": {passes: []pass{{services: 1, deletes: true}, {minute: 10, services: 1, deletes: true}},
			reason: timedOut, leaks: 1},

		"dead": {passes: silence(1, 1, 1, 1, 2), reason: skipped, leaks: 1,
			message: "unreachable: no answer (last status: Remaining resources: loadbalancers (1))"},
		"silent for four passes":  {passes: silence(1, 2, 3, 4), reason: remaining},
		"silent for a moment":     {passes: silence(1, 1, 1, 1, 1, 1), reason: remaining},
		"silent, with a break":    {passes: append(silence(1, 1, 1, 1), pass{minute: 2, services: 1}, pass{minute: 3, silent: true}), reason: remaining},
		"silent past the timeout": {passes: silence(10), reason: timedOut, leaks: 1},

		"a list fails":          {passes: []pass{{services: 1}, {unread: errors.New("500")}}, reason: remaining, message: "(unknown); error: 500"},
		"that is not progress":  {passes: []pass{{services: 1}, {minute: 10, unread: errors.New("500")}}, reason: timedOut, leaks: 1},
		"a list is forbidden":   {passes: []pass{{unread: forbidden}}, reason: skipped, message: "forbidden"},
		"one was not shown":     {passes: []pass{{services: 1}}, terms: shown("other"), reason: skipped, message: "s0 stays", leaks: 1},
		"the one that is shown": {passes: []pass{{services: 1}, {}}, terms: shown("lb0"), reason: destroyed},
	} {
		state := track(t, c.terms, c.passes)
		got, leaks := outcome(state.Conditions), lo.CountBy(state.Inventory.Resources, func(r v1alpha1.RecordedResource) bool { return r.Left })
		if got.Reason != c.reason || !strings.Contains(got.Message, c.message) || leaks != c.leaks {
			t.Errorf("%s: got %s (%s) with %d leaks, want %s (%s) with %d", name, got.Reason, got.Message, leaks, c.reason, c.message, c.leaks)
		}
		if Final(state.Conditions) != (c.reason != remaining) {
			t.Errorf("%s: Final is wrong for %s", name, got.Reason)
		}
		if c.reason != remaining && !reflect.DeepEqual(Skip(state, "later", noon), state) {
			t.Errorf("%s: Skip changed a final state", name)
		}
	}
}
