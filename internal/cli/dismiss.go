package cli

import (
	"fmt"
	"strings"

	"github.com/samber/lo"
	"github.com/spf13/cobra"

	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/record"
)

func (a *app) dismissCommand() *cobra.Command {
	o := &leaksOptions{}
	var reason string
	command := &cobra.Command{
		Use:   "dismiss (TYPE/NAME | ID)... --reason TEXT",
		Short: "Close leaks without deleting anything",
		Long: `Closes one leak by its id, or all of a target's, with its gaps once it is gone.
The entries stay in the record, with who closed them and why.`,
		Example: a.examples(`
teardown leaks dismiss gce://demo/us-central1-a/workers-x7k2p --reason "deleted by hand"
teardown leaks dismiss hc/larch --reason "the subscription was closed"`),
		Args: checked(cobra.MinimumNArgs(1)), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, args []string) error {
			if strings.TrimSpace(reason) == "" {
				return usage("--reason is required, so that the record says why the leak was closed")
			}
			ctx := command.Context()
			selected, sweeper, err := a.openSweeper(ctx, o, &credentials{}, args)
			if err != nil {
				return err
			}
			foreign := lo.Filter(selected.Records, func(r *record.Record, _ int) bool { return selected.Foreign(r) != "" })
			if len(foreign) == len(selected.Records) {
				return fmt.Errorf("%s: %s", foreign[0].Spec.Target, selected.Foreign(foreign[0]))
			}
			a.warnEach(selected.Gaps)
			for _, r := range foreign {
				a.note("%s was left alone: %s", r.Spec.Target, selected.Foreign(r))
			}
			closed, gaps, err := sweeper.Dismiss(ctx, selected.Selection, actor(ctx, selected.cluster), reason)
			if err != nil && closed+gaps == 0 {
				return err
			}
			total := humanize.Count(closed, "leak")
			if gaps > 0 {
				total += " and " + humanize.Count(gaps, "gap")
			}
			fmt.Fprintf(a.Out, "Dismissed %s.\n", total)
			return err
		},
	}
	command.Flags().StringVar(&reason, "reason", "", "Why the leak needs no more attention")
	o.addSourceFlags(command.Flags())
	o.addManagement(command.Flags())
	return command
}
