package leaks

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/leaks/listing"
	"github.com/teardown/teardown/internal/record"
)

// Dismiss closes the selected leaks, and the gaps of each named target that is gone. It returns how many of each it closed.
func (s Sweeper) Dismiss(ctx context.Context, selection listing.Selection, by, reason string) (leaks, gaps int, err error) {
	dismissal := v1alpha1.Dismissal{By: by, At: metav1.NewTime(s.Now()), Reason: reason}
	for _, r := range selection.Records {
		if selection.Foreign(r) != "" {
			continue
		}
		ledger := record.Open(r.DeepCopy(), false)
		for _, leak := range selection.Leaks(r, false) {
			ledger.Dismiss(leak.CloudResource, dismissal)
			leaks++
		}
		if doubts := record.OpenGaps(r); len(doubts) > 0 && selection.NamesWhole(r) && record.Dismissable(r) {
			gaps += len(doubts)
			ledger.Condition(metav1.Condition{
				Type: v1alpha1.ConditionGapsDismissed, Status: metav1.ConditionTrue, Reason: "Dismissed", Message: by + ": " + reason,
			}, dismissal.At.Time)
		}
		if err := s.save(ctx, ledger); err != nil {
			return 0, 0, err
		}
		selection.Update(ledger.Record())
	}
	s.share(ctx, &selection, false)
	return leaks, gaps, nil
}
