package cli

import (
	"context"
	"errors"
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/leaks"
	"github.com/teardown/teardown/internal/leaks/listing"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/internal/snapshot"
)

// settle does for the targets that have gone what the user would be told to do next, where that deletes nothing: it gives
// a Namespace's clusters their records, searches the cloud to close gaps, and looks for a target without a record in the others.
func (r runner) settle(ctx context.Context, results []v1alpha1.Result) error {
	selected := &selectedRecords{store: r.records, catalog: r.cluster.Catalog, cluster: r.from.cluster}
	selected.Management = listing.Management{Server: r.from.cluster.Client().Server(), ID: r.cluster.ID}
	unsettled := map[string]*v1alpha1.Result{}
	var unrecorded []*v1alpha1.Result
	for i := range results {
		result := &results[i]
		switch own, err := r.unsettled(ctx, *result, selected.Management); {
		case err != nil:
			return err
		case own != nil:
			unsettled[own.Name], selected.Records = result, append(selected.Records, own)
		case result.Outcome.IsGone() && len(result.Records) == 0:
			unrecorded = append(unrecorded, result)
		}
	}
	if len(unsettled)+len(unrecorded) == 0 {
		return nil
	}
	var err error
	if selected.All, err = selected.readAll(ctx); err != nil {
		return err
	}
	for _, result := range unrecorded {
		selected.AccountByOthers(result)
	}

	sweeper := leaks.Sweeper{Records: selected.store, Clouds: r.cluster.Clouds, Claims: selected.readClaims, Now: r.from.Now}
	if err := selected.follow(ctx, leaks.Following{}); err != nil {
		return err
	}
	if len(r.cluster.Clouds) > 0 && slices.ContainsFunc(selected.Records, record.AwaitsSearch) {
		report, err := sweeper.Verify(ctx, selected.Selection)
		if err != nil {
			return err
		}
		selected.Selection = report.Selection
	}
	r.warnEach(selected.Gaps)
	for _, own := range selected.Records {
		if result := unsettled[own.Name]; result != nil {
			record.Account(result, own, r.from.Options.Commands)
		}
	}
	return nil
}

// unsettled returns a result's record if settle has something to do for it, and otherwise nil.
func (r runner) unsettled(ctx context.Context, result v1alpha1.Result, here listing.Management) (*record.Record, error) {
	searchable := len(result.Gaps) > 0 && len(r.cluster.Clouds) > 0
	if !result.Outcome.IsGone() || len(result.Records) == 0 || (!searchable && result.Target.GroupKind() != snapshot.Namespace) {
		return nil, nil
	}
	own, err := store.Latest(ctx, r.records, result.Target, here.Server, here.ID)
	if err != nil {
		return nil, lo.Ternary(errors.Is(err, store.ErrNotFound), nil, err)
	}
	return lo.Ternary(len(own.Spec.Clusters) > 0 || (searchable && record.AwaitsSearch(own)), own, nil), nil
}
