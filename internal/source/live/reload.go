package live

import (
	"context"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/snapshot"
)

// Refresh reads again what failed, and what is older than maxAge and not watched.
func (v *View) Refresh(ctx context.Context, maxAge time.Duration) error {
	now := time.Now()
	return v.each(ctx, v.held, func(e *entry) {
		if watched, err := e.status(); err != nil {
			e.load(ctx, now)
		} else if !watched {
			e.load(ctx, now.Add(-maxAge))
		}
	})
}

// Resync reads again the watched lists that hold the objects, for when their watches seem to have fallen behind.
func (v *View) Resync(ctx context.Context, objects []snapshot.ID) error {
	return v.resync(ctx, func(q snapshot.Query) bool {
		return slices.ContainsFunc(objects, func(id snapshot.ID) bool {
			return q.Kind == id.Kind && (q.Namespace == "" || q.Namespace == id.Namespace) && (q.Name == "" || q.Name == id.Name)
		})
	})
}

// ResyncNamespace reads the watched lists of a namespace again.
func (v *View) ResyncNamespace(ctx context.Context, namespace string) error {
	return v.resync(ctx, func(q snapshot.Query) bool { return q.Namespace == namespace })
}

func (v *View) resync(ctx context.Context, wanted func(snapshot.Query) bool) error {
	now := time.Now()
	return v.each(ctx, lo.PickBy(v.held, func(k key, _ *entry) bool { return wanted(k.query) }), func(e *entry) {
		if watched, _ := e.status(); watched {
			e.load(ctx, now)
		}
	})
}

// Reload reads again the lists that are watched or that failed, unless they were asked for since the last outage.
// Their watches may not have caught up yet. Views that share a list share the request.
func (v *View) Reload(ctx context.Context) error {
	back := v.cache.lastReturn()
	return v.each(ctx, v.held, func(e *entry) {
		if watched, err := e.status(); watched || err != nil {
			e.load(ctx, back)
		}
	})
}

// lastReturn is when the last outage ended, by this machine's clock. It is now during one, and zero if there was none.
func (c *Cache) lastReturn() time.Time {
	last, had := lo.Last(c.client.Link().Outages())
	switch {
	case !had:
		return time.Time{}
	case last.To.IsZero():
		return time.Now()
	}
	return time.Now().Add(last.To.Sub(c.client.Now()))
}
