package kube

import (
	"context"
	"sync"
)

// throttle bounds the requests in flight. Each 429 halves the bound and each
// round of successes raises it by one, so a run yields to a busy server.
type throttle struct {
	mu       sync.Mutex
	most     float64
	bound    float64
	inFlight int
	waiting  []chan struct{}
}

func newThrottle(most int) *throttle { return &throttle{most: float64(most), bound: float64(most)} }

func (t *throttle) acquire(ctx context.Context) error {
	turn := make(chan struct{})
	t.mu.Lock()
	t.waiting = append(t.waiting, turn)
	t.admit()
	t.mu.Unlock()
	select {
	case <-turn:
		return nil
	case <-ctx.Done():
		// The turn still comes, and must be handed on.
		go func() {
			<-turn
			t.release(false)
		}()
		return ctx.Err()
	}
}

func (t *throttle) release(refused bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.inFlight--
	if refused {
		t.bound = max(1, t.bound/2)
	} else {
		t.bound = min(t.most, t.bound+1/t.bound)
	}
	t.admit()
}

func (t *throttle) admit() {
	for len(t.waiting) > 0 && t.inFlight < int(t.bound) {
		close(t.waiting[0])
		t.waiting = t.waiting[1:]
		t.inFlight++
	}
}
