package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/phrase"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/render"
	"github.com/teardown/teardown/internal/sweep"
)

type sweepOptions struct {
	leaksOptions
	consent
	credentials credentials
	include     sweep.Options
	progress    string
}

func (a *app) sweepCommand() *cobra.Command {
	o := &sweepOptions{}
	command := &cobra.Command{
		Use:   "sweep [TYPE/NAME | ID]...",
		Short: "Delete what is really left",
		Long: `Verifies, then deletes the leaks that are present, in dependency order, after proving again that
each is the deleted cluster's. It spares what is retained, what a live object names, what was
created after the deletion began, and data unless asked.`,
		Example: a.examples(`
teardown leaks sweep --azure-creds azure.json --dry-run
teardown leaks sweep hc/tansy --aws-creds credentials --include-data --yes`),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(command *cobra.Command, args []string) error { return a.sweep(command.Context(), o, args) },
	}
	flags := command.Flags()
	o.consent.addFlags(flags)
	flags.BoolVar(&o.include.Data, "include-data", false, "Also delete data volumes, snapshots and buckets")
	flags.BoolVar(&o.include.Paused, "include-paused", false, "Also delete the leaks of a cluster that was paused or moved, and may run elsewhere")
	o.leaksOptions.addFlags(command)
	addProgress(command, &o.progress)
	o.credentials.addFlags(flags)
	return command
}

func (a *app) sweep(ctx context.Context, o *sweepOptions, args []string) error {
	b, sweeper, err := a.openSweeper(ctx, &o.leaksOptions, &o.credentials, args)
	switch {
	case err != nil:
		return err
	case len(sweeper.Clouds) == 0:
		return errors.New("a sweep needs cloud credentials; pass --azure-creds, --aws-creds or another of the credential flags")
	case b.unreached != nil:
		return fmt.Errorf("a sweep spares what live objects name, so it must read the management cluster: %w; if that no longer exists, pass --local", b.unreached)
	}
	claims, err := sweeper.Claims(ctx)
	if err != nil {
		return err
	}
	if err := b.verify(ctx, sweeper, claims, !o.dryRun); err != nil {
		return err
	}
	rejection := b.rejection(ctx, sweeper.Clouds)

	preview, doomed, err := b.preview(ctx, sweeper, claims, o.include)
	if err != nil {
		return err
	}
	if o.dryRun {
		total := fmt.Sprintf("A sweep would delete %s. This was a dry run; nothing was changed.", phrase.Count(len(doomed), "resource"))
		return cmp.Or(rejection, a.printSweep(&o.leaksOptions, preview, total))
	}
	if len(doomed) > 0 && !o.yes {
		show := func() error { return sweepTable(a.ErrOut, preview) }
		if err := a.confirm(ctx, show, fmt.Sprintf("Delete %s?", phrase.Count(len(doomed), "cloud resource")), ""); err != nil {
			return err
		}
		// A cluster may have been made while the prompt was open.
		if claims, err = sweeper.Claims(ctx); err != nil {
			return err
		}
	}

	progress, err := render.NewProgress(a.ErrOut, o.progress, render.StyleFor(a.ErrOut))
	if err != nil {
		return err
	}
	failure := b.delete(ctx, sweeper, claims, o.include, doomed, &preview, progress)
	progress.Close()
	preview.Gaps = b.list(false).Gaps
	counts := map[v1alpha1.SweepAction]int{}
	for _, leak := range preview.Leaks {
		counts[leak.Sweep]++
	}
	if counts[v1alpha1.SweepFailed] > 0 && failure == nil {
		failure = fmt.Errorf("%s could not be deleted; run the sweep again once the cause is fixed", phrase.Count(counts[v1alpha1.SweepFailed], "resource"))
	}
	total := fmt.Sprintf("Deleted %s; spared %d.", phrase.Count(counts[v1alpha1.SweepDeleted], "resource"), counts[v1alpha1.SweepSpared])
	printErr := a.printSweep(&o.leaksOptions, preview, total)
	return cmp.Or(failure, rejection, printErr)
}

// preview says of each open leak whether a sweep would delete it.
func (b *books) preview(ctx context.Context, sweeper sweep.Sweeper, claims *sweep.Claims, o sweep.Options) (v1alpha1.LeakList, map[leakKey]bool, error) {
	list, doomed := b.list(false), map[leakKey]bool{}
	verdicts := map[leakKey]cloud.Finding{}
	for _, r := range b.records {
		if !b.ours(r) {
			continue
		}
		o.DryRun, o.Only = true, func(resource v1alpha1.RecordedResource) bool { return b.chosen(r, resource) }
		findings, err := sweeper.Sweep(ctx, r, claims, o)
		if err != nil {
			return list, nil, err
		}
		for _, finding := range findings {
			verdicts[leakKey{r.Name, record.Key(finding.CloudResource)}] = finding
		}
	}
	for i := range list.Leaks {
		leak := &list.Leaks[i]
		key := leakKey{leak.Record, record.Key(leak.CloudResource)}
		switch finding, judged := verdicts[key]; {
		case !judged:
			leak.Sweep, leak.Reason = v1alpha1.SweepSpared, errOtherCluster.Error()
		case finding.Spared || finding.State != v1alpha1.ResourcePresent:
			leak.Sweep, leak.Reason = v1alpha1.SweepSpared, finding.Reason
		default:
			leak.Sweep, leak.Reason, doomed[key] = v1alpha1.SweepWouldDelete, finding.Reason, true
		}
	}
	return list, doomed, nil
}

// delete sweeps what was previewed, and writes the outcomes into the list. One record's failure stops no other.
func (b *books) delete(ctx context.Context, sweeper sweep.Sweeper, claims *sweep.Claims, o sweep.Options,
	doomed map[leakKey]bool, list *v1alpha1.LeakList, progress render.Progress,
) error {
	index, counts := map[leakKey]int{}, map[string]int{}
	for i, leak := range list.Leaks {
		if key := (leakKey{leak.Record, record.Key(leak.CloudResource)}); doomed[key] {
			index[key] = i
			counts[leak.Record]++
		}
	}
	var failures []error
	for i, r := range b.records {
		if counts[r.Name] == 0 || ctx.Err() != nil {
			continue
		}
		say := func(eventType v1alpha1.EventType, message string, remaining int) {
			progress.Event(v1alpha1.Event{Time: metav1.NewTime(sweeper.Now()), Type: eventType, Target: r.Spec.Target, Message: message, Remaining: remaining})
		}
		say(v1alpha1.EventStatus, "deleting "+phrase.Count(counts[r.Name], "resource"), counts[r.Name])
		o.Only = func(res v1alpha1.RecordedResource) bool {
			return doomed[leakKey{r.Name, record.Key(res.CloudResource)}]
		}
		o.Progress = func(message string) { say(v1alpha1.EventInfo, message, 0) }
		findings, err := sweeper.Sweep(ctx, r, claims, o)
		failures = append(failures, err)
		if swept, err := b.store.Get(ctx, r.Name); err == nil {
			b.records[i] = swept
		}
		for _, finding := range findings {
			leak := &list.Leaks[index[leakKey{r.Name, record.Key(finding.CloudResource)}]]
			switch leak.Reason = finding.Reason; {
			case finding.State == v1alpha1.ResourceAbsent:
				leak.Sweep, leak.State = v1alpha1.SweepDeleted, finding.State
			case finding.Spared:
				leak.Sweep = v1alpha1.SweepSpared
			default:
				leak.Sweep = v1alpha1.SweepFailed
			}
		}
		say(v1alpha1.EventDone, "swept", 0)
	}
	return errors.Join(failures...)
}

func (a *app) printSweep(o *leaksOptions, list v1alpha1.LeakList, total string) error {
	if o.output != "text" && o.output != "table" {
		return a.printLeaks(o, list)
	}
	if err := sweepTable(a.Out, list); err != nil {
		return err
	}
	for _, gap := range list.Gaps {
		a.warn("%s", gap)
	}
	fmt.Fprintln(a.Out, total)
	return o.exit(list)
}

func sweepTable(w io.Writer, list v1alpha1.LeakList) error {
	if len(list.Leaks) == 0 {
		return nil
	}
	var rows [][]string
	for _, leak := range list.Leaks {
		why := leak.Reason
		if leak.Sweep == v1alpha1.SweepDeleted {
			why = ""
		}
		rows = append(rows, []string{string(leak.Sweep), leak.Target.Name, leak.Type, leak.ID, why})
	}
	return render.Table(w, []string{"SWEEP", "TARGET", "TYPE", "ID", "WHY"}, rows)
}
