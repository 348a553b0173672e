package cli

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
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
elsewhere. It holds only fields that the diagnosis read and that are on a list of what may leave:
names, references, cloud ids, conditions and events. Neighbours that do not matter are left out.`,
		Example: a.examples(`
teardown snapshot hc/larch -n clusters > larch.json
teardown explain -f larch.json`),
		ValidArgsFunction: a.completeTargets(false),
		RunE: func(command *cobra.Command, args []string) error {
			names, err := parseNames(args)
			if err != nil {
				return err
			}
			if file == "yaml" {
				return usage("a snapshot is always JSON; -o names the file to write")
			}
			from, err := a.liveSource(command.Context(), "", assess.Defaults(), false)
			if err != nil {
				return err
			}
			defer from.close()
			captured, err := from.Capture(command.Context(), from.named(names), outlines)
			if err != nil {
				return err
			}
			if captured.Subject.Inexact {
				a.warn("the diagnosis rests on a value that may not leave, so the snapshot's answer differs; in a rule, name single fields rather than a whole map")
			}
			// Out of habit, people ask for -o json.
			if file == "" || file == "-" || file == "json" {
				return dump.Write(a.Out, captured.Snapshot, captured.At, captured.Subject)
			}
			var content bytes.Buffer
			if err := dump.Write(&content, captured.Snapshot, captured.At, captured.Subject); err != nil {
				return err
			}
			if err := textfile.Replace(file, content.Bytes()); err != nil {
				return fmt.Errorf("save the snapshot: %w", err)
			}
			read := slices.Concat([]string{"explain", "-f", file}, a.rulesFlags())
			a.tell(v1alpha1.EventInfo, "", "Saved. Read it with: "+shell.Commands{Self: a.self}.Teardown(read...))
			return nil
		},
	}
	command.Flags().StringVarP(&file, "output", "o", "", "Write to this `file` instead of stdout")
	return command
}

// outlines are the dry runs of finish and destroy, which a snapshot must also answer.
func outlines(a *assess.Assessment) []v1alpha1.TargetPlan {
	finish := plan.Request{Target: a.Target().Ref(), Options: a.Options}
	destroy := finish
	destroy.Destroy = true
	return []v1alpha1.TargetPlan{plan.Outline(a, finish), plan.Outline(a, destroy)}
}
