package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"
	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/printers"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/engine"
	"github.com/teardown/teardown/internal/execute"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/internal/render"
	"github.com/teardown/teardown/internal/targeting"
)

// run is finish and destroy.
func (a *app) run(command *cobra.Command, o *runOptions, args []string) error {
	ctx := command.Context()
	reviewed, err := o.complete(command, args)
	if err != nil {
		return err
	}
	o.unsaved = slices.Concat(given(command.Flags(), append(cloudFlagNames(cloud.Flags.AddCredentials), "guest-kubeconfig", "record-dir")...), a.rulesFlags())
	if len(o.dump.files) > 0 {
		return a.planFromDump(command, o)
	}
	from, err := a.liveSource(ctx, "", o.judging, false)
	if err != nil {
		return err
	}
	defer from.close()
	if o.selection.namespace != "" {
		from.namespace, from.cluster.namespace = o.selection.namespace, o.selection.namespace
	}
	cluster := execute.Cluster{Cache: from.cluster.Cache, Catalog: from.Catalog, ID: from.cluster.Client().ClusterID(ctx)}
	records, err := openRecords(o.recordDir, from.cluster, cluster.ID, a.warn)
	if err != nil {
		return err
	}
	records.Local, records.MayInstall = o.local, !o.local && (reviewed == nil || showsRecordCRD(*reviewed))
	cluster.Records = records
	cluster.Clouds, err = o.credentials.providers(ctx, from.cluster)
	if err != nil {
		return err
	}
	o.selection.records, o.selection.clusterID = cluster.Records, cluster.ID
	requests, err := a.requests(ctx, o, from, cluster, reviewed)
	if err != nil {
		return err
	}
	o.selection.inform(requests, reviewed)
	a.tellPassedOver(&o.selection)
	if single := given(command.Flags(), singleFlags()...); len(requests) > 1 && len(single) > 0 {
		return usage("%s describes one cluster, but %d were chosen", single[0], len(requests))
	}
	// The runs must not be served the lists that chose them, which grow old at the prompt.
	from.close()

	if o.dryRun || (!o.yes && len(requests) > 0) {
		p := o.newPlan(command, from)
		p.ClusterID, p.Targets = cluster.ID, engine.Each(ctx, requests, o.parallel, engine.New(cluster, "").Preview)
		if err := ctx.Err(); err != nil {
			return err
		}
		p.Steps = recordSteps(records, p.Targets)
		if o.dryRun {
			return a.showPlan(o, p)
		}
		if err := a.confirmPlan(ctx, p); err != nil {
			return err
		}
		records.MayInstall = showsRecordCRD(p) && acts(p)
		for i, shown := range p.Targets {
			bind(&requests[i], shown)
		}
	}
	return a.execute(ctx, o, engine.New(cluster, actor(ctx, from.cluster)), records, requests)
}

// complete checks the flags, after taking those of a saved plan.
func (o *runOptions) complete(command *cobra.Command, args []string) (reviewed *v1alpha1.Plan, err error) {
	flags := command.Flags()
	if o.planFile != "" {
		reviewed, err = readPlan(o.planFile, command)
		// Repeating the command with --plan added is natural. The selection then only narrows the plan.
		o.narrowed = err == nil && len(args)+len(given(flags, selectionFlags...)) > 0
	}
	if o.planFile == "" || o.narrowed {
		err = o.selection.parse(args, o.destroy)
	}
	o.workload.Ourselves, o.workload.DryRun = o.cleanupBy == "teardown", o.dryRun
	o.workload.Reviewed = o.savePlan != "" || (!o.yes && !o.dryRun)
	switch unused := given(flags, infraFlags()...); {
	case err != nil:
		return nil, err
	case len(o.dump.files) > 0 && (!o.dryRun || o.savePlan != "" || o.planFile != "" || o.infra):
		return nil, usage("-f reads a dump, so it needs --dry-run, and cannot go with --infra or a saved plan")
	case o.savePlan != "" && !o.dryRun:
		return nil, usage("--save-plan needs --dry-run")
	case o.parallel < 1:
		return nil, usage("--parallel must be at least 1")
	case len(unused) > 0 && !o.infra:
		return nil, usage("%s needs --infra", unused[0])
	case o.workload.Timeout == 0:
		return nil, usage("--cleanup-timeout must be more than 0")
	}
	return reviewed, o.dump.check()
}

func (a *app) requests(ctx context.Context, o *runOptions, from *source, cluster execute.Cluster, reviewed *v1alpha1.Plan) ([]plan.Request, error) {
	clouds := cluster.Clouds
	if o.infra && !o.infrastructure.SecretsOnly && len(clouds) == 0 {
		return nil, errors.New("--infra needs cloud credentials; " + cloud.CredentialsAdvice())
	}
	var targets []targeting.Target
	if reviewed == nil || o.narrowed {
		var err error
		targets, err = o.selection.targets(ctx, from)
		if err != nil {
			return nil, err
		}
	}
	if reviewed != nil {
		return o.reviewedRequests(reviewed, from, cluster.ID, targets, clouds)
	}
	var requests []plan.Request
	for _, target := range targets {
		if target.Hint != "" {
			a.warn("%s was not found%s", target.Ref, target.Hint)
		}
		requests = append(requests, o.request(target.Ref, from.Options, clouds))
	}
	return requests, nil
}

// comeback is how long a command looks out for a target that something above it may make again.
const comeback = 10 * time.Second

func (o *runOptions) request(target v1alpha1.Ref, options assess.Options, clouds cloud.Providers) plan.Request {
	request := plan.Request{Target: target, Destroy: o.destroy, Options: options, Clouds: lo.Keys(clouds), Workload: o.workload, Comeback: comeback}
	if o.infra {
		request.Infra = new(o.infrastructure)
		request.Infra.Site, request.Infra.Lacks = o.credentials.locate(o.infrastructure.Site, clouds)
		request.Infra.Wishes = o.credentials.wishes()
	}
	return request
}

func (a *app) execute(ctx context.Context, o *runOptions, e *engine.Engine, records *store.Both, requests []plan.Request) error {
	progress := render.NewProgress(a.ErrOut, o.progress, render.StyleFor(a.ErrOut))
	e.Events = progress.Event
	if len(requests) == 1 && o.output == "text" && o.progress == "auto" && printers.IsTerminal(a.Out) && printers.IsTerminal(a.ErrOut) {
		// The summary is about to say the same on the same screen.
		e.Events = func(event v1alpha1.Event) {
			if event.Type != v1alpha1.EventDone {
				progress.Event(event)
			}
		}
	}
	summary := v1alpha1.Summary{TypeMeta: v1alpha1.TypeOf("Summary"), Results: engine.Each(ctx, requests, o.parallel, e.Run)}
	progress.Close()
	keepRecords(ctx, records, summary.Results)
	for i, r := range summary.Results {
		if strings.Contains(r.Message, " is forbidden: User ") {
			summary.Results[i].Message += askForTheRight
		}
	}

	style := a.style()
	style.Now, style.ListLeaks = e.Clock.Now(), a.commands("").Teardown("leaks")
	if o.recordDir != "" {
		style.ListLeaks = a.commands("").Teardown("leaks", "--record-dir", o.recordDir)
	}
	if err := a.print(o.output, summary, func() error { return render.Summary(a.Out, summary, style) }); err != nil {
		return err
	}
	if o.progress == "none" {
		a.printTroubles(summary.Results)
	}
	return exitOf(summary.Results, o.failOnLeaks)
}

// printTroubles says on stderr what progress would have: stdout may be going to a program.
func (a *app) printTroubles(results []v1alpha1.Result) {
	for _, r := range results {
		for _, failure := range r.Failures {
			a.warn("%v", about(r.Target, failure))
		}
		if !r.Outcome.IsGone() {
			a.printError(about(r.Target, r.Message))
		}
	}
}

// about names the target, unless the message does.
func about(target v1alpha1.Ref, message string) error {
	if strings.Contains(message, target.String()) {
		return errors.New(message)
	}
	return fmt.Errorf("%s: %s", target, message)
}
