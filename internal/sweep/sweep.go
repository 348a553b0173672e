// Package sweep checks recorded leaks with the cloud, and deletes them. The CLI and the controller share it.
package sweep

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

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
	Data   bool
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

// Verify asks the cloud about a record's resources and searches it by the
// cluster's tags. It returns the record as it then is, unsaved, and what could not be searched.
func (s Sweeper) Verify(ctx context.Context, r *record.Record, claims *Claims) (verified *record.Record, gaps []string) {
	book := ledger.New(r.DeepCopy(), false)
	book.Checked(s.Clouds.Inspect(ctx, r.Spec.Site, book.Unproven()), s.Now())

	where, kind := r.Spec.Site, r.Spec.Target.GroupKind()
	wholeClusterGone := r.Status.State == v1alpha1.StateGone && (kind == snapshot.HostedCluster || kind == snapshot.Cluster)
	switch {
	case where == nil || s.Clouds[where.Provider] == nil || !wholeClusterGone:
	case r.Spec.MayHaveMoved:
		gaps = append(gaps, fmt.Sprintf("%s: not searched by tags, because it was paused or moved and may run elsewhere", r.Spec.Target))
	case claims.namesake(r) != nil:
		gaps = append(gaps, fmt.Sprintf("%s: not searched by tags, because another cluster bears them now", r.Spec.Target))
	default:
		found, err := s.Clouds[where.Provider].Discover(ctx, *where)
		if err != nil {
			gaps = append(gaps, fmt.Sprintf("%s: search by tags: %v", r.Spec.Target, err))
		} else {
			book.Condition(metav1.Condition{Type: v1alpha1.ConditionSearchedByTags, Status: metav1.ConditionTrue, Reason: "Searched"}, s.Now())
		}
		book.EnterTagged(found, s.Now())
	}
	if !book.Unsaved() {
		return r, gaps
	}
	return record.Merge(nil, book.Stamp(s.Now())), gaps
}

// Sweep deletes a verified record's Present leaks, and saves the record unless
// it is a dry run. It returns one finding for each open leak that it considered.
func (s Sweeper) Sweep(ctx context.Context, r *record.Record, claims *Claims, o Options) ([]cloud.Finding, error) {
	var spared []cloud.Finding
	doomed := map[string][]v1alpha1.RecordedResource{}
	for _, leak := range r.Status.Resources {
		if !leak.IsLeak() || (o.Only != nil && !o.Only(leak)) {
			continue
		}
		if reason := s.spares(r, leak, claims, o); reason != "" {
			spared = append(spared, cloud.Finding{CloudResource: leak.CloudResource, Reason: reason, Spared: true})
		} else {
			doomed[leak.Provider] = append(doomed[leak.Provider], leak)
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
		request := cloud.Sweep{Site: cloud.SiteIn(r.Spec.Site, name), Resources: doomed[name], Began: record.Began(r), DryRun: o.DryRun, Progress: o.Progress}
		for i, finding := range s.Clouds[name].Sweep(ctx, request) {
			finding.ID, finding.Provider = doomed[name][i].ID, name
			findings = append(findings, finding)
		}
	}
	if o.DryRun {
		return append(findings, spared...), ctx.Err()
	}
	book := ledger.New(r, false)
	book.Checked(findings, s.Now())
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
	case leak.Data && !o.Data:
		return "it holds data; --include-data deletes it"
	default:
		return claims.spares(r, leak)
	}
}
