package fleet

import (
	"time"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// vanished is the last state of an object that went while nothing watched it. A machine is marked, so that
// nobody presumes it deleted. So is a cluster that was live, which counts as deleted since then and gets a record.
func vanished(o *snapshot.Object, since time.Time) *snapshot.Object {
	last := *o
	switch {
	case !upstream.IsCluster(o.Kind):
		last.Vanished = true
	case !o.Deleting():
		last.Vanished, last.Deleted = true, since
	}
	return &last
}

// watchAfresh is for after an outage, in which a machine may have come and gone.
func (f *Fleet) watchAfresh() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.listedAt = f.now()
}
