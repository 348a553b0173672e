package leaks

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/leaks/listing"
	"github.com/teardown/teardown/internal/record"
)

// Dismiss closes the selected leaks, and the gaps of each named target that is gone. It returns how many of each it closed,
// also beside an error, since a record that cannot be written stops no other.
func (s Sweeper) Dismiss(ctx context.Context, selection listing.Selection, by, reason string) (leaks, gaps int, err error) {
	dismissal := v1alpha1.Dismissal{By: by, At: metav1.NewTime(s.Now()), Reason: reason}
	var changed []*record.Record
	var failures []error
	for _, r := range selection.Records {
		if selection.Foreign(r) != "" {
			continue
		}
		ledger, open, doubts := record.Open(r.DeepCopy(), false), selection.Leaks(r, false), record.OpenGaps(r)
		for _, leak := range open {
			ledger.Dismiss(leak.CloudResource, dismissal)
		}
		if len(doubts) > 0 && selection.NamesWhole(r) && record.Dismissable(r) {
			ledger.Condition(metav1.Condition{
				Type: v1alpha1.ConditionGapsDismissed, Status: metav1.ConditionTrue, Reason: "Dismissed", Message: by + ": " + reason,
			}, dismissal.At.Time)
		} else {
			doubts = nil
		}
		if err := s.save(ctx, ledger); err != nil {
			failures = append(failures, err)
			continue
		}
		changed, leaks, gaps = append(changed, ledger.Record()), leaks+len(open), gaps+len(doubts)
	}
	selection.Update(changed...)
	s.share(ctx, &selection, false)
	return leaks, gaps, notSaved(failures)
}
