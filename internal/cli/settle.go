package cli

import (
	"cmp"
	"context"
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/leaks"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/internal/snapshot"
)

// settle does for the targets that have gone what the user would be told to do next, where that deletes nothing: it gives
// a Namespace's clusters their records, searches the cloud to close gaps, and looks for a target without a record in the others.
func (r runner) settle(ctx context.Context, results []v1alpha1.Result) error {
	gone := lo.Filter(lo.ToSlicePtr(results), func(result *v1alpha1.Result, _ int) bool {
		return result.Outcome.IsGone() && (len(result.Records) == 0 || r.searchable(result) || result.Target.GroupKind() == snapshot.Namespace)
	})
	if len(gone) == 0 {
		return nil
	}
	read, err := r.readToSettle(ctx, gone)
	if err != nil {
		return err
	}
	selected := recordsOf(r.from, r.records, read, r.from.Options.Commands)
	namesakes := lo.GroupBy(selected.All, func(own *record.Record) string { return own.Spec.Target.Name })
	unsettled := map[string]*v1alpha1.Result{}
	for _, result := range gone {
		switch own := record.Latest(namesakes[result.Target.Name], result.Target, selected.Management.Server, selected.Management.ID); {
		case len(result.Records) == 0:
			selected.AccountByOthers(result)
		case own != nil && (len(own.Spec.Clusters) > 0 || (r.searchable(result) && record.AwaitsSearch(own))):
			unsettled[own.Name], selected.Records = result, append(selected.Records, own)
		}
	}
	if len(unsettled) == 0 {
		return nil
	}

	sweeper := leaks.Sweeper{Records: selected.store, Clouds: r.cluster.Clouds, Claims: selected.readClaims, Now: r.from.Now}
	if err := selected.follow(ctx, leaks.Following{}); err != nil {
		return err
	}
	if len(r.cluster.Clouds) > 0 && slices.ContainsFunc(selected.Records, record.AwaitsSearch) {
		report, err := sweeper.Verify(ctx, selected.Selection)
		if err != nil || report.Unsaved != nil {
			return cmp.Or(err, lo.FromPtr(report).Unsaved)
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

func (r runner) searchable(result *v1alpha1.Result) bool {
	return len(result.Records) > 0 && len(result.Gaps) > 0 && len(r.cluster.Clouds) > 0
}

// readToSettle reads once for all targets. Only a search needs every record, since any may wish to keep what it finds.
func (r runner) readToSettle(ctx context.Context, gone []*v1alpha1.Result) (store.Reading, error) {
	searches := func(result *v1alpha1.Result) bool { return len(r.cluster.Clouds) > 0 && len(result.Records) > 0 }
	if slices.ContainsFunc(gone, searches) {
		return r.records.Read(ctx, nil)
	}
	return r.records.ReadAbout(ctx, lo.Map(gone, func(result *v1alpha1.Result, _ int) v1alpha1.Ref { return result.Target }))
}
