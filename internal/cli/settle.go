package cli

import (
	"context"
	"errors"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/leaks"
	"github.com/teardown/teardown/internal/leaks/listing"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/record/store"
)

// settle does for the targets that have gone what the user would be told to do next, where that only reads:
// it searches the cloud to close their gaps, and looks for a target without a record in other deletions' records.
func (r runner) settle(ctx context.Context, results []v1alpha1.Result) error {
	here := listing.Management{Server: r.from.cluster.Client().Server(), ID: r.cluster.ID}
	selected := &selectedRecords{store: r.records, catalog: r.cluster.Catalog, cluster: r.from.cluster}
	selected.Management = here
	var searched, unrecorded []*v1alpha1.Result
	for i := range results {
		switch result := &results[i]; {
		case !result.Outcome.IsGone():
		case len(result.Records) == 0:
			unrecorded = append(unrecorded, result)
		case len(result.Gaps) > 0 && len(r.cluster.Clouds) > 0:
			own, err := store.Latest(ctx, selected.store, result.Target, here.Server, here.ID)
			if err != nil && !errors.Is(err, store.ErrNotFound) {
				return err
			}
			if err == nil && record.AwaitsSearch(own) && r.cluster.Clouds[own.Spec.Site.Provider] != nil {
				searched, selected.Records = append(searched, result), append(selected.Records, own)
			}
		}
	}
	if len(searched)+len(unrecorded) == 0 {
		return nil
	}
	var err error
	if selected.All, err = selected.readAll(ctx); err != nil {
		return err
	}
	for _, result := range unrecorded {
		selected.AccountByOthers(result)
	}
	if len(searched) == 0 {
		return nil
	}
	sweeper := leaks.Sweeper{Records: selected.store, Clouds: r.cluster.Clouds, Claims: selected.readClaims, Now: r.from.Now}
	report, err := sweeper.Verify(ctx, selected.Selection)
	if err != nil {
		return err
	}
	r.warnEach(report.Gaps)
	for i, result := range searched {
		record.Account(result, report.Records[i], r.from.Options.Commands)
	}
	return nil
}
