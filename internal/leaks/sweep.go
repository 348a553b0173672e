// Package leaks checks recorded leaks with the cloud, and deletes them. The CLI and the controller share it.
package leaks

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/claims"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/marks"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/internal/removal"
	"github.com/teardown/teardown/internal/site"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/source/live"
)

// lastSave is the time that an interrupted sweep takes to write down what it has deleted.
const lastSave = 30 * time.Second

// Sweeper works on the records of one management cluster.
type Sweeper struct {
	// Cache is nil only when the user has said that the management cluster no longer exists.
	Cache   *live.Cache
	Catalog *catalog.Catalog
	Records store.Store
	// Others are the records that may wish to keep what another one has leaked.
	Others []*record.Record
	Clouds cloud.Providers
	Now    func() time.Time
}

// Options steer one sweep.
type Options struct {
	// Data also deletes what holds data.
	Data bool
	// Paused also deletes the leaks of a cluster that was paused, moved or restored, and so may run elsewhere.
	Paused bool
	// Named is true if the user named the cluster or its leaks, without which a marked cluster is passed over.
	Named  bool
	DryRun bool
	// Only, unless nil, limits the sweep to the leaks for which it is true, and what goes along with them.
	Only func(v1alpha1.RecordedResource) bool
	// Shown, unless nil, holds the ids that a preview listed for deletion. Nothing else is deleted.
	Shown    map[string]bool
	Progress cloud.Progress
}

// Claims reads what the cluster's objects name now. It returns nil without a cluster.
func (s Sweeper) Claims(ctx context.Context) (*claims.Claims, error) {
	if s.Cache == nil {
		return nil, nil
	}
	view := s.Cache.View()
	defer view.Close()
	var named *claims.Claims
	_, err := view.Read(ctx, func(snap *snapshot.Snapshot) { named = claims.Read(snap, s.Catalog, v1alpha1.Ref{}) })
	return named, err
}

// Sweep deletes those of a verified record's Present leaks that pass the judgement, and saves the record unless
// it is a dry run. It returns a finding for each open leak that it considered, and for what such a leak holds.
func (s Sweeper) Sweep(ctx context.Context, r *record.Record, named *claims.Claims, o Options) ([]cloud.Finding, error) {
	var findings []cloud.Finding
	leaks := map[string][]v1alpha1.RecordedResource{}
	mark := s.markOf(r, named)
	for _, entry := range r.Status.Resources {
		if !entry.IsLeak() || (o.Only != nil && !o.Only(entry)) {
			continue
		}
		if why, reason := s.passesOver(entry, mark, named, o); why != "" {
			findings = append(findings, cloud.Finding{CloudResource: entry.CloudResource, Spared: true, Why: why, Reason: reason})
		} else {
			leaks[entry.Provider] = append(leaks[entry.Provider], entry)
		}
	}
	book := record.Open(r.DeepCopy(), true)
	var errs []error
	for _, provider := range slices.Sorted(maps.Keys(leaks)) {
		request := s.request(r, leaks[provider], named, o)
		request.Record = func(ctx context.Context, going []cloud.Finding) error {
			book.EnterSwept(going, s.Now())
			return s.save(ctx, book)
		}
		remove := removal.Run
		if o.DryRun {
			remove = removal.Preview
		}
		outcome, err := remove(ctx, s.Clouds[provider], request)
		findings, errs = append(findings, outcome.Findings...), append(errs, err)
		book.EnterSwept(outcome.Findings, s.Now())
	}
	if o.DryRun || len(leaks) == 0 {
		return findings, cmp.Or(ctx.Err(), errors.Join(errs...))
	}
	book.SettleInfrastructure(s.Now())
	saving, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastSave)
	defer cancel()
	return findings, cmp.Or(s.save(saving, book), ctx.Err(), errors.Join(errs...))
}

func (s Sweeper) save(ctx context.Context, book *record.Ledger) error {
	saved, err := s.Records.Save(ctx, book.Stamp(s.Now()))
	if err == nil {
		book.Saved(saved)
	}
	return err
}

// passesOver says why a leak is not even put to the judgement, or nothing.
func (s Sweeper) passesOver(leak v1alpha1.RecordedResource, mark string, named *claims.Claims, o Options) (v1alpha1.SpareReason, string) {
	switch {
	case cloud.Lookup(leak.Provider) == nil:
		return v1alpha1.SpareUnread, "unchecked: teardown cannot ask " + leak.Provider + "; remove it by hand, then use leaks dismiss"
	case mark != "" && !o.Named:
		return v1alpha1.SpareKept, "its cluster is marked " + mark + "; name the cluster to sweep it"
	case s.Clouds[leak.Provider] == nil:
		return v1alpha1.SpareUnread, "unchecked: no credentials were given for " + leak.Provider
	case leak.State != v1alpha1.ResourcePresent:
		return v1alpha1.SpareUnread, "not known to be present: " + leak.Reason
	case named.Unread(leak.Provider) != nil:
		return v1alpha1.SpareUnread, "a live object may name it: " + named.Unread(leak.Provider).Error()
	default:
		return "", ""
	}
}

// markOf returns the annotation that keeps a record from unnamed sweeps, or nothing.
// It may be on the record, or on the cluster: as it is now, or as this or another record of it last saw it.
func (s Sweeper) markOf(r *record.Record, named *claims.Claims) string {
	wishes, _ := record.Marks(named.Clusters(r), s.Now())
	wishes = append(wishes, r.Spec.Keep.Wishes()...)
	for _, other := range s.Others {
		if other.Name == r.Name {
			wishes = append(wishes, marks.Of(other.Annotations, other.Labels)...)
		} else if other.Spec.Site != nil && r.Spec.Site != nil && other.Spec.Site.Hosted && site.SameTags(r.Spec.Site, other.Spec.Site) {
			wishes = append(wishes, other.Spec.Keep.Wishes()...)
		}
	}
	for _, wish := range wishes {
		if key := marks.Key(wish); key != "" {
			return key
		}
	}
	return ""
}

// request asks for the removal of one provider's leaks.
func (s Sweeper) request(r *record.Record, leaks []v1alpha1.RecordedResource, named *claims.Claims, o Options) removal.Request {
	provider := leaks[0].Provider
	terms := removal.Recorded{Own: r, Others: s.Others, IncludePaused: o.Paused}.Terms(provider)
	// A cluster that still exists may have been annotated or paused since the record was written.
	wishes, sign := record.Marks(named.Clusters(r), s.Now())
	terms.Wishes = slices.Concat(terms.Wishes, wishes)
	terms.Elsewhere = cmp.Or(terms.Elsewhere, sign)
	terms.Named, terms.Management = named.Named(provider), named.Machines()
	terms.IncludeData, terms.Shown, terms.Began = o.Data, o.Shown, record.Began(r)
	if other := named.Namesake(r.Spec.Site); other != nil {
		// Only what one of the target's own objects named can be told from the namesake's.
		for _, leak := range leaks {
			if leak.Origin != v1alpha1.OriginObject {
				terms.Named[leak.ID] = "cluster " + other.Namespace + "/" + other.Name + ", which bears the same tags,"
			}
		}
	}
	scope := cloud.Scope{Site: cloud.SiteIn(r.Spec.Site, provider), Extent: cloud.ExtentRecorded, Recorded: leaks, Neighbours: named.Neighbours(r)}
	return removal.Request{Scope: scope, Terms: terms, Progress: o.Progress}
}
