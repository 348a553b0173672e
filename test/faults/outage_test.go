package faults

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/teardown/teardown/test/faultproxy"
	"github.com/teardown/teardown/test/fixture"
)

const waitingForServer, serverIsBack = "for the API server", "the API server is back"

// TestOutages takes the management API away at one of a run's first writes. That same run must get to its end.
func TestOutages(t *testing.T) {
	t.Parallel()
	ways := []faultproxy.Fault{faultproxy.Dropped, faultproxy.Unavailable, faultproxy.Dropped, faultproxy.Silent, faultproxy.Unavailable}
	starts := []faultproxy.Fault{faultproxy.Misrouted, faultproxy.Forbidden, faultproxy.Unauthorized, faultproxy.Throttled, faultproxy.None}
	scenarios := []Scenario{
		{"force", func(t *testing.T) *Trial { return forced(t, still) }},
		{"infra", func(t *testing.T) *Trial { return withInfra(t).Trial }},
		{"grounds", onGrounds},
		{"destroy", destroyed},
	}
	RunSeeds(t, 2, 6, func(t *testing.T, seed uint64) {
		tr := inTurn(scenarios, seed).Start(t)
		random := rand.New(rand.NewPCG(seed, 2))
		way, starting, applied := inTurn(ways, seed), starts[random.IntN(len(starts))], random.IntN(2) == 0
		var left atomic.Int64
		left.Store(1 + random.Int64N(3))
		t.Logf("%s, then %q; at write %d, which is applied: %t", way, starting, left.Load(), applied)
		strikes := func(r *faultproxy.Request) bool { return r.IsWrite() && left.Add(-1) == 0 }
		tr.Proxy.Set(faultproxy.Rules{
			Before: func(r *faultproxy.Request) faultproxy.Fault {
				if applied || !strikes(r) {
					return faultproxy.None
				}
				tr.Proxy.Away(way)
				return way
			},
			After: func(r *faultproxy.Request, _ int) {
				if applied && strikes(r) {
					tr.Proxy.Away(way)
				}
			},
		})
		run := tr.User.Start(tr.Command...)
		run.WaitFor(waitingForServer)
		time.Sleep(3 * time.Second) // longer than a request is repeated
		tr.Proxy.Back(starting, 2*time.Second)
		result := run.Wait().Expect(tr.Code)
		if strings.Count(result.Stderr, waitingForServer) != 1 || strings.Count(result.Stderr, serverIsBack) != 1 {
			t.Errorf("want the outage's beginning and end told once\n%s", result)
		}
		tr.Verify()
	}, names(scenarios)...)
}

func TestAWaitingRunIsInterruptedDuringAnOutage(t *testing.T) {
	t.Parallel()
	tr := trial(t, still, stuck(t, still, fixture.Spec{}))
	other := stuck(t, still, fixture.Spec{})
	before := tr.Remember(t)
	run := tr.User.Start(slices.Insert(tr.Args("finish", "--force", "--grace-period", "1h"), 1, "hc/"+other.Name)...)
	run.WaitFor("force in")
	tr.Proxy.Away(faultproxy.Unavailable)
	run.WaitFor(waitingForServer)
	run.Signal(syscall.SIGINT)
	if result := run.Wait().Expect(1, "Interrupted"); strings.Count(result.Stderr, waitingForServer) != 1 {
		t.Errorf("want the outage told once for both targets\n%s", result)
	}
	before.AssertUntouched(t)
}
