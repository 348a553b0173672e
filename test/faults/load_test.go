package faults

import (
	"sync/atomic"
	"testing"
	"time"

	"github.com/teardown/teardown/test/faultproxy"
	"github.com/teardown/teardown/test/fixture"
)

func TestConcurrencyIsBounded(t *testing.T) {
	t.Parallel()
	tr := trial(t, still, stuck(t, still, fixture.Spec{Machines: 8}))
	tr.Proxy.Set(faultproxy.Rules{Before: func(r *faultproxy.Request) faultproxy.Fault {
		if r.IsWrite() && !r.IsRecord() {
			time.Sleep(30 * time.Millisecond) // lets requests pile up, if they can
		}
		return faultproxy.None
	}})
	tr.User.Run(append(tr.Args("finish", Force...), "--concurrency", "3")...).Expect(0)
	most := 0
	for _, r := range tr.Proxy.Requests() {
		if r.IsWrite() && !r.IsRecord() {
			most = max(most, r.InFlight)
		}
	}
	if most < 2 || most > 3 {
		t.Errorf("at most %d requests were in flight, want 2 or 3", most)
	}
}

func TestConcurrencyFallsOn429(t *testing.T) {
	t.Parallel()
	const concurrency = 8
	tr := trial(t, still, stuck(t, still, fixture.Spec{Machines: concurrency}))
	var patches, mostAfter atomic.Int64
	full := make(chan struct{})
	// The whole first wave is held and then refused. Its first repeats must come in single file, or nearly.
	tr.Proxy.Set(faultproxy.Rules{Before: func(r *faultproxy.Request) faultproxy.Fault {
		if r.Resource != "azuremachines" || !r.IsWrite() {
			return faultproxy.None
		}
		switch n := patches.Add(1); {
		case n <= concurrency:
			if n == concurrency {
				close(full)
			}
			<-full
			return faultproxy.Throttled
		case n <= 2*concurrency:
			mostAfter.Store(max(mostAfter.Load(), int64(r.InFlight)))
			time.Sleep(50 * time.Millisecond)
		}
		return faultproxy.None
	}})
	tr.User.Run(tr.Args("finish", "--failed-after", "0s", "--grace-period", "0", "--concurrency", "8")...).Expect(3)
	still.AssertGone(t, tr.InfraMachines...)
	if got := mostAfter.Load(); got == 0 || got > concurrency*3/4 {
		t.Errorf("after the 429s, up to %d of %d requests were in flight", got, concurrency)
	}
}
