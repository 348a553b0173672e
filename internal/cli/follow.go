package cli

import (
	"context"
	"time"

	"github.com/teardown/teardown/internal/leaks"
	"github.com/teardown/teardown/internal/leaks/listing"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// follow brings the records up to date with their targets. f says what else is known; its Look is filled in here.
func (s *selectedRecords) follow(ctx context.Context, f leaks.Following) (err error) {
	sweeper := leaks.Sweeper{Records: s.store, Now: time.Now}
	// With --local the cluster that answered may be another, which knows nothing of these targets.
	if s.cluster != nil && s.Management.Same(listing.Management{Server: s.cluster.Client().Server(), ID: s.cluster.Client().ClusterID(ctx)}) {
		sweeper.Now, f.Look, f.ManagementGone = s.cluster.Client().Now, s.look, false
	}
	s.Selection, err = sweeper.Follow(ctx, s.Selection, f)
	return err
}

func (s *selectedRecords) look(ctx context.Context, decide func(*waitgraph.Graph)) error {
	view := s.cluster.View()
	defer view.Close()
	view.Widen()
	_, err := view.Read(ctx, func(snap *snapshot.Snapshot) { decide(waitgraph.Unrooted(snap, s.catalog)) })
	return err
}
