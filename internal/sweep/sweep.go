// Package sweep checks recorded leaks with the cloud, and deletes them. The CLI and the controller share it.
package sweep

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/ledger"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/source/live"
)

// Sweeper works on the records of one management cluster.
type Sweeper struct {
	// Cache is nil only when the user has said that the management cluster no longer exists.
	Cache   *live.Cache
	Catalog *catalog.Catalog
	Records record.Store
	Clouds  cloud.Providers
	Now     func() time.Time
}

// Options steer one sweep.
type Options struct {
	// Data also deletes data volumes, snapshots and buckets.
	Data bool
	// Paused also deletes the leaks of a cluster that was paused or moved, and so may run elsewhere.
	Paused bool
	DryRun bool
	// Only, unless nil, limits the sweep to the leaks for which it is true.
	Only     func(v1alpha1.RecordedResource) bool
	Progress cloud.Progress
}

// Claims reads what the cluster's objects name now. It returns nil without a cluster.
func (s Sweeper) Claims(ctx context.Context) (*Claims, error) {
	if s.Cache == nil {
		return nil, nil
	}
	view := s.Cache.View()
	defer view.Close()
	var claims *Claims
	_, err := view.Read(ctx, func(snap *snapshot.Snapshot) { claims = ReadClaims(snap, s.Catalog) })
	return claims, err
}

// Sweep deletes a verified record's Present leaks, and saves the record unless
// it is a dry run. It returns one finding for each open leak that it considered.
func (s Sweeper) Sweep(ctx context.Context, r *record.Record, claims *Claims, o Options) ([]cloud.Finding, error) {
	var spared []cloud.Finding
	doomed, kept := map[string][]v1alpha1.RecordedResource{}, map[string][]v1alpha1.RecordedResource{}
	for _, entry := range r.Status.Resources {
		if entry.IsLeak() && (o.Only == nil || o.Only(entry)) {
			reason := s.spares(r, entry, claims, o)
			if reason == "" {
				doomed[entry.Provider] = append(doomed[entry.Provider], entry)
				continue
			}
			spared = append(spared, cloud.Finding{CloudResource: entry.CloudResource, Reason: reason, Spared: true})
		}
		// The cloud must know what stays, or a group would take it along.
		if entry.State != v1alpha1.ResourceAbsent {
			entry.State = v1alpha1.ResourceRetained
			kept[entry.Provider] = append(kept[entry.Provider], entry)
		}
	}
	if len(doomed) == 0 {
		return spared, nil
	}
	// What was found by tags must be in the record before it is deleted.
	if !o.DryRun {
		var err error
		if r, err = s.Records.Save(ctx, r); err != nil {
			return spared, err
		}
	}

	if o.Progress == nil {
		o.Progress = func(string) {}
	}
	var findings []cloud.Finding
	for _, name := range slices.Sorted(maps.Keys(doomed)) {
		request := cloud.Sweep{
			Site: cloud.SiteIn(r.Spec.Site, name), Resources: slices.Concat(doomed[name], kept[name]),
			Began: record.Began(r), DryRun: o.DryRun, Progress: o.Progress,
		}
		for i, finding := range s.Clouds[name].Sweep(ctx, request)[:len(doomed[name])] {
			finding.ID, finding.Provider = doomed[name][i].ID, name
			findings = append(findings, finding)
		}
	}
	if o.DryRun {
		return append(findings, spared...), ctx.Err()
	}
	book := ledger.New(r, false)
	book.Checked(findings, s.Now())
	book.SettleInfrastructure(s.Now())
	// What has been deleted is written down even after an interrupt.
	saving, cancel := context.WithTimeout(context.WithoutCancel(ctx), 30*time.Second)
	defer cancel()
	if _, err := s.Records.Save(saving, book.Stamp(s.Now())); err != nil {
		return append(findings, spared...), err
	}
	return append(findings, spared...), ctx.Err()
}

func (s Sweeper) spares(r *record.Record, leak v1alpha1.RecordedResource, claims *Claims, o Options) string {
	switch {
	case leak.Provider != v1alpha1.ProviderAzure && leak.Provider != v1alpha1.ProviderAWS && s.Clouds[leak.Provider] == nil:
		return "unchecked: teardown cannot ask " + leak.Provider + "; remove it by hand, then use leaks dismiss"
	case s.Clouds[leak.Provider] == nil:
		return "unchecked: no credentials were given for " + leak.Provider
	case leak.State != v1alpha1.ResourcePresent:
		return "not known to be present: " + leak.Reason
	case r.Spec.MayHaveMoved && !o.Paused:
		return "its cluster was paused or moved, and may run elsewhere; --include-paused deletes it"
	case leak.Data && !o.Data:
		return "it holds data; --include-data deletes it"
	default:
		return claims.spares(r, leak)
	}
}
