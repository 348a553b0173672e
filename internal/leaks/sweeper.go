// Package leaks verifies, sweeps and dismisses what deletions left in the cloud. The CLI and the controller share it.
package leaks

import (
	"context"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/claims"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/source/live"
)

// Sweeper takes the records of one management cluster to the cloud.
type Sweeper struct {
	Records store.Store
	Clouds  cloud.Providers
	// Claims returns what live objects name, from a reading that began no earlier than the given time.
	Claims func(ctx context.Context, notBefore time.Time) (*claims.Claims, error)
	// All lists every record, for the wishes to keep that are made while a gate waits.
	All func(ctx context.Context) ([]*record.Record, error)
	Now func() time.Time
}

// ReadClaims reads what a management cluster's objects name now.
func ReadClaims(ctx context.Context, cache *live.Cache, c *catalog.Catalog) (*claims.Claims, error) {
	view := cache.View()
	defer view.Close()
	var named *claims.Claims
	_, err := view.Read(ctx, func(s *snapshot.Snapshot) { named = claims.Read(s, c, v1alpha1.Ref{}) })
	return named, err
}

// save writes what a ledger holds that is not durable yet.
func (s Sweeper) save(ctx context.Context, ledger *record.Ledger) error {
	if !ledger.Unsaved() {
		return nil
	}
	saved, err := s.Records.Save(ctx, ledger.Stamp(s.Now()))
	if err == nil {
		ledger.Saved(saved)
	}
	return err
}
