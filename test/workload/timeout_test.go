package workload_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/teardown/teardown/internal/workload"
	"github.com/teardown/teardown/internal/workload/remote"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/kinds"
)

func TestTimeoutWithAnEarlierStatus(t *testing.T) {
	w := plain(t)
	w.service("web")
	r := w.record()
	r.whenRemaining(func() {
		r.is(remaining, "Remaining resources: loadbalancers (1)")
		r.now = r.now.Add(11 * time.Minute)
	})
	r.ends(timedOut, "after 11m", "(last status: Remaining resources: loadbalancers (1))")
	r.lastLine("workload cluster clean-up timed out")
	same(t, []string{"LoadBalancer web.lb.example.com Unknown leak"}, resources(r.state.Inventory))
}

func TestTimeoutWithoutAnEarlierStatus(t *testing.T) {
	w := hosted(t)
	w.service("web")
	w.mgmt.create(kinds.Deployment, w.controlPlane+"/cluster-version-operator", deployment)
	r := w.record()
	r.onLine = func(string) { r.now = r.now.Add(10 * time.Minute) }
	if c := r.ends(timedOut, "after 10m", "cluster-version-operator has not stopped"); strings.Contains(c.Message, "last status") {
		t.Errorf("%q cites a status that there never was", c.Message)
	}
	w.in.want("live", kinds.Service, "app/web")
}

func TestSlowButSteadyCleanupRunsUpToTheCap(t *testing.T) {
	for services, reason := range map[int]string{5: destroyed, 9: timedOut} {
		w := plain(t)
		for i := range services {
			w.service(fmt.Sprint("web-", i))
		}
		r, released := w.record(), 0
		r.whenRemaining(func() {
			w.in.release(kinds.Service, fmt.Sprint("app/web-", released))
			released++
			r.now = r.now.Add(9 * time.Minute)
		})
		if c := r.ends(reason); reason == timedOut {
			same(t, "Giving up on cloud resource deletion after 1h3m: the cap is 1h (last status: Remaining resources: loadbalancers (2))", c.Message)
		}
	}
}

func TestTheClockSurvivesAnInterruption(t *testing.T) {
	w := plain(t)
	w.service("a")
	w.service("b")
	r := w.record()
	r.whenRemaining(func() { r.stop() })
	same(t, true, errors.Is(r.run(), context.Canceled))
	r.is(remaining)

	r.now = r.now.Add(20 * time.Minute)
	stalled := *r
	stalled.onLine = nil
	stalled.ends(timedOut, "no progress for 20m")

	// The twin finds that something went in the meantime.
	w.in.release(kinds.Service, "app/a")
	r.whenRemaining(func() { w.in.release(kinds.Service, "app/b") })
	r.ends(destroyed)
}

func TestAFinalStateNeverRestarts(t *testing.T) {
	w := plain(t)
	done := w.record()
	done.ends(destroyed)
	w = plain(t)
	w.service("stuck")
	late := w.record()
	late.whenRemaining(func() { late.tick = time.Minute })
	late.ends(timedOut)

	for reason, state := range map[string]workload.State{
		destroyed: done.state, timedOut: late.state, skipped: workload.Skip(workload.State{}, "no Secret", done.now),
	} {
		w := plain(t)
		w.service("web")
		r := w.record()
		r.state = state
		r.ends(reason)
		same(t, 0, r.saves)
		w.in.want("live", kinds.Service, "app/web")
		w.in.want("gone", webhook, remote.BlockerName)
	}
}

func TestAGuestThatDiesMidway(t *testing.T) {
	w := plain(t)
	doomed, err := controlplane.Start(t.Context(), controlplane.Options{NoCRDs: true, NoControllerManager: true})
	w.in.must(err)
	defer doomed.Stop()
	w.in = site{t, doomed}
	w.reach(doomed.Kubeconfig)
	w.service("a")
	w.service("b")

	r := w.record()
	var atDeath record
	r.whenRemaining(func() {
		if strings.HasSuffix(r.log[len(r.log)-1], "(2)") {
			w.in.release(kinds.Service, "app/a")
			return
		}
		doomed.Stop()
		atDeath, r.tick = *r, 5*time.Second
	})
	r.ends(skipped, "unreachable", "last status: Remaining resources: loadbalancers (1)")
	r.lastLine("workload cluster clean-up was skipped")
	same(t, []string{"LoadBalancer a.lb.example.com Absent", "LoadBalancer b.lb.example.com Unknown leak"}, resources(r.state.Inventory))

	// With little of the time-out left, that comes first.
	atDeath.onLine, atDeath.now = nil, atDeath.now.Add(10*time.Minute)
	atDeath.ends(timedOut, "last status")
	atDeath.lastLine("workload cluster clean-up timed out")
}
