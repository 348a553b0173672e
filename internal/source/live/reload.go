package live

import (
	"context"
	"time"
)

// Reload reads again the lists that are watched or that failed, unless they were asked for within maxAge.
// It is for after an outage, when a watch may not have caught up yet. Views that share a list share the request.
func (v *View) Reload(ctx context.Context, maxAge time.Duration) error {
	notBefore := time.Now().Add(-maxAge)
	return v.each(ctx, v.held, func(e *entry) {
		if watched, err := e.status(); watched || err != nil {
			e.load(ctx, notBefore)
		}
	})
}
