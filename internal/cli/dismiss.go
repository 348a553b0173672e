package cli

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/record"
)

func (a *app) dismissCommand() *cobra.Command {
	o := &leaksOptions{}
	var reason string
	command := &cobra.Command{
		Use:   "dismiss (TYPE/NAME | ID)... --reason TEXT",
		Short: "Close leaks without deleting anything",
		Long:  "Closes one leak by its id, or all of a target's, with its gaps once it is gone.\nThe entries stay in the record, with who closed them and why.",
		Example: a.examples(`
teardown leaks dismiss gce://demo/us-central1-a/workers-x7k2p --reason "deleted by hand"
teardown leaks dismiss hc/larch --reason "the subscription was closed"`),
		Args: checked(cobra.MinimumNArgs(1)), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, args []string) error {
			if strings.TrimSpace(reason) == "" {
				return usage("--reason is required, so that the record says why the leak was closed")
			}
			ctx := command.Context()
			b, err := a.openBooks(ctx, o, args)
			if err != nil {
				return err
			}
			if err := a.chooseManagement(ctx, o, b); err != nil {
				return err
			}
			if !slices.ContainsFunc(b.records, b.ours) {
				return fmt.Errorf("%s: %s", b.records[0].Spec.Target, foreign(b.records[0]))
			}
			for _, gap := range b.gaps {
				a.warn("%s", gap)
			}
			dismissal := v1alpha1.Dismissal{By: actor(ctx, b.cluster), At: metav1.Now(), Reason: reason}
			var closed, gaps int
			for _, r := range b.records {
				if !b.ours(r) {
					a.note("%s was left alone: %s", r.Spec.Target, foreign(r))
					continue
				}
				book := record.Open(r, false)
				for _, leak := range record.Leaks(r, false) {
					if b.chosen(r, leak.RecordedResource) {
						book.Dismiss(leak.CloudResource, dismissal)
						closed++
					}
				}
				named := slices.ContainsFunc(b.filters, func(filter string) bool { return b.namesRecord(r, filter) })
				if doubts := record.Doubts(r); named && len(doubts) > 0 && r.Status.State == v1alpha1.StateGone {
					gaps += len(doubts)
					book.Condition(metav1.Condition{
						Type: v1alpha1.ConditionGapsDismissed, Status: metav1.ConditionTrue, Reason: "Dismissed", Message: dismissal.By + ": " + reason,
					}, dismissal.At.Time)
				}
				if book.Unsaved() {
					if _, err := b.store.Save(ctx, book.Stamp(time.Now())); err != nil {
						return err
					}
				}
			}
			total := humanize.Count(closed, "leak")
			if gaps > 0 {
				total += " and " + humanize.Count(gaps, "gap")
			}
			fmt.Fprintf(a.Out, "Dismissed %s.\n", total)
			return nil
		},
	}
	command.Flags().StringVar(&reason, "reason", "", "Why the leak needs no more attention")
	o.addSourceFlags(command.Flags())
	o.addManagement(command.Flags())
	return command
}
