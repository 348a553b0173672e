package cli

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/samber/lo"
	"github.com/spf13/cobra"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/execute"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/targeting"
)

// run is fix, finish and destroy.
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
	link := from.cluster.Client().Link()
	link.OnOutage(o.sayOutage(a))
	link.Outlast(ctx, o.patience())
	go link.Listen(ctx)
	from.Options.Commands = a.recordCommands(o.recordDir)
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

	r := runner{
		app: a, options: o, cluster: cluster, records: records, from: from,
		blank: o.newPlan(command, from), bound: reviewed != nil, mayInstall: records.MayInstall,
	}
	if o.fix != nil {
		return r.fix(ctx, requests, sameSelection(command, args))
	}
	if o.dryRun {
		return r.dryRun(ctx, requests)
	}
	return r.run(ctx, requests)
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
