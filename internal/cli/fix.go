package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"
	"github.com/spf13/cobra"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/render"
	"github.com/teardown/teardown/internal/shell"
	"github.com/teardown/teardown/internal/workload"
)

// How long fix follows a deletion: at most, and once that has come to rest on another cause.
const (
	defaultFixTimeout = 2 * time.Minute
	defaultFixSettle  = 20 * time.Second
)

func (a *app) fixCommand() *cobra.Command {
	o := &runOptions{fix: &plan.Fix{Timeout: defaultFixTimeout}, judging: assess.Defaults()}
	o.judging.Settle, o.workload.Timeout, o.selection.anyCause = defaultFixSettle, workload.DefaultCleanupTimeout, true
	command := &cobra.Command{
		Use: "fix (TYPE/NAME... | [TYPE] -l SELECTOR | [TYPE] -A)", Short: "Repair what holds deletions up, where that loses nothing",
		Long: `Unpauses a deletion, starts a controller that is scaled to zero, or corrects a destroy-grace-period
that does not parse. It then follows the deletion, and says whether it moved.

It releases no finalizer, drops no hook and skips no drain, and leaves alone a cluster that may have moved.
It exits 0 if each repair was made, or there was none, whether or not the target has gone.`,
		Example: a.examples(`
# See what it would do, then do it
teardown fix cluster/elm -n fleet --dry-run
teardown fix cluster/elm -n fleet

# Repair a whole backlog, then give up on what had no fix
teardown fix -A
teardown finish -A --cause CredentialsInvalid

# Only the paused ones, without waiting
teardown fix -A --cause Paused --timeout 0 --yes`),
		SuggestFor:        []string{"repair", "unpause", "resume"},
		ValidArgsFunction: a.completeTargets(true),
		RunE:              func(command *cobra.Command, args []string) error { return a.run(command, o, args) },
	}
	flags := command.Flags()
	o.flags, flags.SortFlags = flags, false
	o.addFlags(flags)
	flags.Var(duration(&o.fix.Timeout), "timeout", "How long to follow a deletion after its last repair; 0 does not follow it")
	flags.Var(duration(&o.judging.Settle), "settle", "How long a repaired deletion may stand still on another cause before it is reported")
	flags.Var(duration(&o.judging.StuckAfter), "stuck-after", "A root blocker older than this is stuck; a repair is made at any age")
	o.selection.addFlags(flags, false)
	completeCause(command)
	flags.IntVar(&o.parallel, "parallel", defaultParallel, "Most targets to work on side by side")
	addGuestKubeconfig(flags, &o.workload.Kubeconfig)
	o.credentials.addFlags(flags)
	o.addReporting(command)
	return command
}

// fix always begins with a preview, also under --yes: a controller that one target starts acts on the others too.
func (r runner) fix(ctx context.Context, requests []plan.Request, selection []string) error {
	o := r.options
	if err := r.recallSigns(ctx); err != nil {
		return err
	}
	for i := range requests {
		requests[i].Fix = o.fix
	}
	p, err := r.preview(ctx, requests)
	if err != nil {
		return err
	}
	plan.ShareStarts(requests, p.Targets)
	if !o.yes {
		for i, shown := range p.Targets {
			bind(&requests[i], shown)
		}
	}
	repairs := lo.Filter(p.Targets, func(t v1alpha1.TargetPlan, _ int) bool { return render.Repairs(t) })
	p.Steps = append(plan.HoistStarts(p.Targets), recordSteps(r.records, repairs)...)
	r.records.MayInstall = showsRecordCRD(p)
	switch {
	case o.dryRun:
		return r.showFixPlan(p)
	case !o.yes && len(repairs) > 0:
		show := func() error { return render.FixPlan(r.ErrOut, p, render.StyleFor(r.ErrOut), false) }
		if err := r.app.confirm(ctx, show, "Go ahead?", ""); err != nil {
			return err
		}
	}
	return r.reportFixes(r.execute(ctx, requests), selection)
}

// recallSigns reads the records of all clusters: a target may hold one, or share a controller with one.
func (r runner) recallSigns(ctx context.Context) error {
	records, _, err := r.records.List(ctx, record.OfCluster)
	if err != nil {
		return fmt.Errorf("read the records for signs of a move: %w", err)
	}
	r.options.fix.LiveOn = record.WhichLiveOn(records)
	return nil
}

func (r runner) showFixPlan(p v1alpha1.Plan) error {
	if err := r.print(r.options.output, p, func() error { return render.FixPlan(r.Out, p, r.style(), true) }); err != nil {
		return err
	}
	return r.refusalsOf(r.options, p)
}

func (r runner) reportFixes(results []v1alpha1.Result, selection []string) error {
	o := r.options
	adviseOnRights(results)
	commands := r.recordCommands(o.recordDir)
	summary, style := v1alpha1.Summary{TypeMeta: v1alpha1.TypeOf("Summary"), Results: results}, r.style()
	style.Now, style.ListLeaks = r.from.Now(), commands.WithRecords("leaks")
	if !o.selection.allNamespaces {
		selection = append(selection, shell.Namespace(r.from.namespace)...)
	}
	finish := func(causes string) string {
		return commands.WithRecords(slices.Concat([]string{"finish"}, selection, []string{"--cause", causes})...)
	}
	if err := r.print(o.output, summary, func() error { return render.FixSummary(r.Out, summary, style, o.fix.Timeout > 0, finish) }); err != nil {
		return err
	}
	// That a target is still there is no failure of fix.
	failed := lo.Filter(results, func(result v1alpha1.Result, _ int) bool {
		return slices.Contains([]v1alpha1.Outcome{v1alpha1.OutcomeFailed, v1alpha1.OutcomeRefused, v1alpha1.OutcomeInterrupted}, result.Outcome)
	})
	if o.progress == "none" {
		r.printTroubles(failed)
	}
	return exitOf(failed, false)
}

// sameSelection returns the arguments that choose a command's targets again, whatever their causes.
func sameSelection(command *cobra.Command, args []string) []string {
	short := strings.NewReplacer("--all-namespaces=true", "-A", "--all=true", "--all")
	flags := lo.Map(given(command.Flags(), lo.Without(selectionFlags, "cause")...), func(flag string, _ int) string { return short.Replace(flag) })
	return slices.Concat(args, flags)
}
