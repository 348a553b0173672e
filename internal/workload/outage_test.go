package workload

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"
)

func TestHowLongAFaultIsWaitedOut(t *testing.T) {
	// Each step is a second, a request and its fate: ok, an error status, silence or a hang. A fault ends in whether it is tried again.
	for name, c := range map[string]struct {
		needed bool
		steps  string
	}{
		"throttled":                        {false, "0 a status again, 29 a status again, 30 a status stop"},
		"it has never answered":            {false, "0 a silence again, 1 a silence stop"},
		"a hang still gets a second try":   {false, "10 a hang again, 20 a hang stop"},
		"hangs, if needed":                 {true, "10 a hang again, 20 a hang again, 30 a hang stop"},
		"it has never answered, if needed": {true, "0 a silence again, 29 a silence again, 30 a silence stop"},
		"it has answered before":           {false, "0 a ok -, 1 b silence again, 30 b silence again, 31 b silence stop"},
		"a dead one is waited for once":    {true, "0 a silence again, 30 a silence stop, 31 b silence stop, 80 c silence stop"},
		"so is one broken request":         {true, "0 a status again, 30 a status stop, 31 b ok -, 32 a status stop, 33 b ok -, 34 c status again"},
		"a second fault after a recovery":  {true, "0 a status again, 29 a ok -, 40 a status again"},
		"a second fault much later":        {true, "0 a status again, 30 a status stop, 600 a status again"},
	} {
		outage := Outage{Patience: Patience, Alive: c.needed}
		for step := range strings.SplitSeq(c.steps, ", ") {
			var second int
			var request, fate, want string
			if _, err := fmt.Sscan(step, &second, &request, &fate, &want); err != nil {
				t.Fatal(err)
			}
			now := noon.Add(time.Duration(second) * time.Second)
			sent := lo.Ternary(fate == "hang", now.Add(-DefaultTimeout), now)
			if fate == "ok" {
				outage.Succeeded(request)
			} else if again := outage.Failed(request, fate == "status", sent, now); again != (want == "again") {
				t.Errorf("%s: wrong at %q", name, step)
			}
		}
	}
}

func TestAFaultThatPassedDoesNotUseUpTheCap(t *testing.T) {
	for _, c := range []struct {
		took, lost, away time.Duration
		final            bool
	}{
		{took: 13 * time.Second, final: true},
		{took: 13 * time.Second, lost: 12 * time.Second},
		{took: time.Hour, lost: time.Hour, final: true},
		{took: time.Hour, away: time.Hour},
	} {
		now := noon
		tracker := NewTracker(State{}, 0, 10*time.Second, func() time.Time { return now })
		now = now.Add(c.took)
		tracker.Excuse(c.lost, c.away)
		if tracker.EndPass(nil); Final(tracker.State().Conditions) != c.final {
			t.Errorf("%+v: %v", c, tracker.State().Conditions)
		}
	}
}
