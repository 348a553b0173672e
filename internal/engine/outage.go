package engine

import (
	"context"

	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/kube"
)

// Link says whether the management API is there. A read waits through an outage by itself; the run sees
// to it that nothing which it decided before or during one is acted on.
type Link interface {
	Outages() []kube.Outage
	// Contact ends when an outage begins.
	Contact() context.Context
	// Await returns once the server is there, or fails when it has been waited for long enough.
	Await(context.Context) error
	// Confirm finds an outage that has only shown as silence.
	Confirm(context.Context) error
}

// catchUp waits for the server, tells the state of each outage that is new to it, and has the view read afresh.
func (r *run) catchUp(ctx context.Context) error {
	for r.outOfTouch() {
		if err := r.engine.Link.Await(ctx); err != nil {
			return err
		}
		for _, outage := range r.engine.Link.Outages()[r.outages:] {
			if outage.To.IsZero() {
				break
			}
			r.outages++
			if err := r.executor.Ask(ctx, &r.state, r.state.Resume(assess.Outage{From: outage.From, To: outage.To})); err != nil {
				return err
			}
		}
	}
	return nil
}

// outOfTouch reports whether an outage has begun since the run last caught up.
func (r *run) outOfTouch() bool {
	return r.engine.Link != nil && len(r.engine.Link.Outages()) > r.outages
}

// confirm makes sure of the server before a command acts on a view that only watches have kept current.
// The controller's gate reads from the server before each change anyway.
func (r *run) confirm(ctx context.Context) {
	if r.engine.Link != nil && r.wake == nil {
		_ = r.engine.Link.Confirm(ctx) // outOfTouch has the answer
	}
}

// outage is closed when the server goes away.
func (r *run) outage() <-chan struct{} {
	if r.engine.Link == nil {
		return nil
	}
	return r.engine.Link.Contact().Done()
}
