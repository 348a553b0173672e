package kube

import (
	"context"
	"sync"
	"time"
)

// throttle bounds the requests in flight. Each 429 halves the bound, and each round of successes
// raises it by one, back to the usual. It goes beyond that only while the server keeps up.
type throttle struct {
	mu                 sync.Mutex
	usual, most, bound float64
	inFlight           int
	waiting            []chan struct{}
	// quickest is, for each HTTP method, the least time that the server has taken to answer.
	quickest map[string]time.Duration
}

func newThrottle(usual int) *throttle {
	return &throttle{usual: float64(usual), most: float64(usual), bound: float64(usual), quickest: map[string]time.Duration{}}
}

func (t *throttle) mayRiseTo(most int) *throttle {
	t.most = float64(most)
	return t
}

// answered takes in how long a success took. A server that is only far away answers many requests
// as quickly as one. One that is at its limit queues them, and more would only slow its other clients.
func (t *throttle) answered(method string, took time.Duration) {
	const step = 0.25
	t.mu.Lock()
	defer t.mu.Unlock()
	quickest, known := t.quickest[method]
	if !known || took < quickest {
		t.quickest[method], quickest = took, took
	}
	switch {
	case t.bound < t.usual:
	case took > quickest*3/2:
		t.bound = max(t.usual, t.bound-step)
	case len(t.waiting) > 0:
		t.bound = min(t.most, t.bound+step)
		t.admit()
	}
}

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
		// A server that has once refused is not tried beyond the usual again.
		t.bound, t.most = min(t.usual, max(1, t.bound/2)), t.usual
	} else if t.bound < t.usual {
		t.bound = min(t.usual, t.bound+1/t.bound)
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
