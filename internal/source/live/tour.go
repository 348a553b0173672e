package live

import (
	"context"

	"github.com/teardown/teardown/internal/snapshot"
)

// Tour reads a fleet one target after another, and holds little more than one target's
// lists at a time. It pays for that with a request for each kind in each namespace.
//
// It is for a reader whose rights are the same everywhere: a kind that cannot
// be listed across namespaces is not asked for in any of them.
type Tour struct{ view *View }

// Tour learns which kinds are empty or cannot be listed. The tour must be closed.
func (c *Cache) Tour(ctx context.Context) (Tour, error) {
	v := c.View()
	if err := v.ProbeKinds(ctx); err != nil {
		v.Close()
		return Tour{}, err
	}
	for _, e := range v.held {
		e.mu.Lock()
		if e.failedProbe != nil {
			v.unlistable = append(v.unlistable, e.failedProbe)
		}
		e.mu.Unlock()
	}
	return Tour{v}, nil
}

// Read is View.Read. It then lets go of the lists that only earlier targets used, except those that span the cluster.
func (t Tour) Read(ctx context.Context, decide func(*snapshot.Snapshot)) (*snapshot.Snapshot, error) {
	s, err := t.view.Read(ctx, decide)
	if err != nil {
		return nil, err
	}
	used := map[snapshot.Query]bool{}
	for question := range s.Questions() {
		if question.Answer != nil {
			used[question.Answer.Query] = true
		}
	}
	for k, e := range t.view.held {
		if narrow := k.query.Namespace != "" || k.query.Name != ""; narrow && !used[k.query] {
			t.view.cache.release(e, t.view)
			delete(t.view.held, k)
		}
	}
	return s, nil
}

// Close gives up the tour's lists.
func (t Tour) Close() { t.view.Close() }
