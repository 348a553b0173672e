package kube

import (
	"context"
	"errors"
	"testing"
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
