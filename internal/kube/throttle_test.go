package kube

import (
	"context"
	"errors"
	"testing"
	"time"
)

// take takes turns until one would wait, and returns how many it got.
func take(t *testing.T, limit *throttle) (n int) {
	t.Helper()
	for ; limit.inFlight < int(limit.bound); n++ {
		if err := limit.acquire(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	return n
}

func TestThrottleHalvesAndRecovers(t *testing.T) {
	limit := newThrottle(16)
	for _, want := range []int{16, 8, 4, 2, 1, 1} {
		if got := int(limit.bound); got != want {
			t.Fatalf("bound = %d, want %d", got, want)
		}
		if err := limit.acquire(t.Context()); err != nil {
			t.Fatal(err)
		}
		limit.release(true)
	}
	got := 0
	for range 30 {
		was := got
		if got = take(t, limit); got > was+1 || got > 16 {
			t.Fatalf("one round took the bound from %d to %d", was, got)
		}
		for range got {
			limit.release(false)
		}
	}
	if got != 16 {
		t.Errorf("the bound recovered to %d, want 16", got)
	}
}

func TestThrottleRisesOnlyWhileTheServerKeepsUp(t *testing.T) {
	// A server takes a round trip, and works on so many requests at once. The rest queue.
	server := func(atOnce int) func(int) time.Duration {
		return func(inFlight int) time.Duration {
			return 50 * time.Millisecond * time.Duration(max(inFlight, atOnce)) / time.Duration(atOnce)
		}
	}
	for name, c := range map[string]struct {
		most, wanted  int
		takes         func(inFlight int) time.Duration
		refuses       bool
		least, utmost int
	}{
		"far away":                {most: 64, wanted: 100, takes: server(100), least: 64, utmost: 64},
		"at its limit":            {most: 64, wanted: 100, takes: server(2), least: 16, utmost: 16},
		"with some room":          {most: 64, wanted: 100, takes: server(24), least: 24, utmost: 37},
		"bound by the user":       {most: 16, wanted: 100, takes: server(100), least: 16, utmost: 16},
		"with no request waiting": {most: 64, wanted: 10, takes: server(100), least: 16, utmost: 16},
		"after a 429":             {most: 64, wanted: 100, takes: server(100), refuses: true, least: 16, utmost: 16},
	} {
		limit := newThrottle(16).mayRiseTo(c.most)
		limit.answered("PATCH", c.takes(1))
		for i := range 2000 {
			for limit.inFlight+len(limit.waiting) < c.wanted {
				limit.waiting = append(limit.waiting, make(chan struct{}))
			}
			limit.admit()
			// Another method's quick answers say nothing of these.
			limit.quickest["GET"] = time.Millisecond
			limit.answered("PATCH", c.takes(limit.inFlight))
			limit.release(c.refuses && i == 500)
		}
		if got := int(limit.bound); got < c.least || got > c.utmost {
			t.Errorf("%s: the bound is %d, want %d to %d", name, got, c.least, c.utmost)
		}
	}
}

func TestThrottleHandsOnAnAbandonedTurn(t *testing.T) {
	limit := newThrottle(1)
	take(t, limit)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if err := limit.acquire(cancelled); !errors.Is(err, context.Canceled) {
		t.Fatalf("acquire beyond the bound = %v, want it to wait until cancelled", err)
	}
	limit.release(false)
	if err := limit.acquire(t.Context()); err != nil {
		t.Fatal(err)
	}
}
