package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/leaks"
	"github.com/teardown/teardown/internal/render"
)

type sweepOptions struct {
	leaksOptions
	consent
	credentials credentials
	include     leaks.Options
	progress    string
}

func (a *app) sweepCommand() *cobra.Command {
	o := &sweepOptions{}
	command := &cobra.Command{
		Use:   "sweep [TYPE/NAME | ID]...",
		Short: "Delete what is really left",
		Long: `Verifies, then deletes the leaks that are present, in dependency order. Each must be proven the
deleted cluster's, unused, not data and not kept, and its cluster must not live on elsewhere.
Whatever is spared is listed with the reason.`,
		Example: a.examples(`
teardown leaks sweep --azure-creds azure.json --dry-run
teardown leaks sweep hc/tansy --aws-creds credentials --include-data --yes`),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(command *cobra.Command, args []string) error { return a.sweep(command.Context(), o, args) },
	}
	flags := command.Flags()
	o.consent.addFlags(flags)
	flags.BoolVar(&o.include.Data, "include-data", false, "Also delete the cluster's own data: volumes, snapshots, buckets, and types that teardown does not know")
	flags.BoolVar(&o.include.Paused, "include-paused", false, "Also delete the leaks of a cluster that was paused, moved or restored, and may run elsewhere")
	o.leaksOptions.addFlags(command)
	o.addManagement(flags)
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
		return errors.New("a sweep needs cloud credentials; " + cloud.CredentialsAdvice())
	case b.unreached != nil && o.local:
		return fmt.Errorf("a sweep spares what live objects name, and the management cluster seems to exist: %w", b.unreached)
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

	o.include.Named = len(args) > 0
	swept := newSwept(b, sweeper, o.include)
	unread := swept.preview(ctx, claims)
	if err := ctx.Err(); err != nil {
		return err
	}
	doomed := swept.count(v1alpha1.SweepWouldDelete)
	if o.dryRun {
		total := fmt.Sprintf("A sweep would delete %s. This was a dry run; nothing was changed.", humanize.Count(doomed, "resource"))
		printErr := a.printSweep(&o.leaksOptions, swept.list(), total)
		return cmp.Or(rejection, unread, printErr)
	}
	if doomed > 0 && !o.yes {
		show := func() error { return sweepTable(a.ErrOut, swept.list()) }
		if err := a.confirm(ctx, show, fmt.Sprintf("Delete %s?", humanize.Count(doomed, "cloud resource")), ""); err != nil {
			return err
		}
		// While the prompt was open, a cluster may have been made, a leak dismissed or a wish to keep recorded.
		if claims, err = sweeper.Claims(ctx); err != nil {
			return err
		}
		if err := swept.reread(ctx); err != nil {
			return err
		}
	}

	progress, err := render.NewProgress(a.ErrOut, o.progress, render.StyleFor(a.ErrOut))
	if err != nil {
		return err
	}
	failure := swept.delete(ctx, claims, progress)
	progress.Close()
	if failed := swept.count(v1alpha1.SweepFailed); failed > 0 && ctx.Err() == nil {
		failure = fmt.Errorf("%s could not be deleted; run the sweep again once the cause is fixed", humanize.Count(failed, "resource"))
	}
	total := fmt.Sprintf("Deleted %s; spared %d.", humanize.Count(swept.count(v1alpha1.SweepDeleted), "resource"), swept.count(v1alpha1.SweepSpared))
	printErr := a.printSweep(&o.leaksOptions, swept.list(), total)
	return cmp.Or(failure, rejection, printErr)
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
