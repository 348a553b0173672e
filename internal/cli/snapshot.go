package cli

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/shell"
	"github.com/teardown/teardown/internal/source/dump"
	"github.com/teardown/teardown/internal/textfile"
)

func (a *app) snapshotCommand() *cobra.Command {
	var file string
	command := &cobra.Command{
		Use:   "snapshot TYPE/NAME...",
		Short: "Save what a diagnosis reads, for someone else to explain",
		Long: `Saves what explain reads, with its coverage and time, so that explain -f gives the same answer
elsewhere. It holds no Secret or ConfigMap data and no literal environment values, but it
does hold the names and specs of other objects in the target's namespaces.`,
		Example: a.examples(`
teardown snapshot hc/larch -n clusters > larch.json
teardown explain hc/larch -f larch.json`),
		ValidArgsFunction: a.completeTargets(false),
		RunE: func(command *cobra.Command, args []string) error {
			names, err := parseNames(args)
			if err != nil {
				return err
			}
			if file == "yaml" {
				return usage("a snapshot is always JSON; -o names the file to write")
			}
			c, err := a.catalog()
			if err != nil {
				return err
			}
			from, err := a.liveSource(command.Context(), "", c, plan.Defaults(), false)
			if err != nil {
				return err
			}
			defer from.close()
			snap, at, err := from.Capture(command.Context(), from.named(names))
			if err != nil {
				return err
			}
			// Out of habit, people ask for -o json.
			if file == "" || file == "-" || file == "json" {
				return dump.Write(a.Out, snap, at)
			}
			var content bytes.Buffer
			if err := dump.Write(&content, snap, at); err != nil {
				return err
			}
			if err := textfile.Replace(file, content.Bytes()); err != nil {
				return fmt.Errorf("save the snapshot: %w", err)
			}
			read := slices.Concat([]string{"explain"}, args, shell.Namespace(*a.kubeconfig.Namespace), []string{"-f", file}, a.rulesFlags())
			a.tell(v1alpha1.EventInfo, "", "Saved. Read it with: "+shell.Commands{Self: a.self}.Teardown(read...))
			return nil
		},
	}
	command.Flags().StringVarP(&file, "output", "o", "", "Write to this `file` instead of stdout")
	return command
}
