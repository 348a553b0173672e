package cli

import (
	"fmt"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/humanize"
)

// whyIncomplete keeps a partial view from passing for an all-clear. What a sound dump simply lacks is no failure.
func whyIncomplete(r scanned) error {
	const mostGaps, mostResources = 3, 8
	dumped := r.from.dump != nil
	if dumped && len(r.from.unreadable()) > 0 {
		return fmt.Errorf("the check is incomplete, since part of the dump could not be read: %s; take the dump again",
			humanize.Some(r.from.unreadable(), mostGaps))
	}
	unread := r.report.Unread()
	failed := len(r.report.Snapshot.Failed())+len(r.report.Snapshot.API().Broken)+len(r.report.Snapshot.FailedRules()) > 0
	if len(unread) == 0 || (dumped && !failed) {
		return nil
	}
	again := lo.Ternary(dumped, ", and take the dump again", ", and check again")
	next := lo.Ternary(failed, "repair that"+again, "look at that yourself before you delete")
	if forbidden := r.report.Forbidden(); len(forbidden) > 0 {
		next = "ask for the right to list " + humanize.Some(forbidden, mostResources) + again
	}
	return fmt.Errorf("the check is incomplete: %s; %s", humanize.Some(unread, mostGaps), next)
}
