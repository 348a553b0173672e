package cli

import (
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/workload"
)

// runOptions are the flags of finish and destroy.
type runOptions struct {
	destroy bool
	// flags is the set that these options were read from.
	flags *pflag.FlagSet
	// fix is nil unless the command is fix.
	fix *plan.Fix
	consent
	selection selection
	judging   assess.Options
	dump      dumpFlags

	workload  plan.Workload
	cleanupBy string

	credentials credentials
	infra       bool
	// infrastructure holds the flags of --infra.
	infrastructure plan.Infra

	planFile, savePlan string
	// unsaved are the given flags that a plan does not hold, but that running it needs.
	unsaved []string
	// narrowed is true when a selection was given beside a saved plan.
	narrowed         bool
	parallel         int
	recordDir        string
	local            bool
	failOnLeaks      bool
	output, progress string
}

// defaultParallel bounds the watches of a bulk run. Targets mostly wait, so it is generous.
const defaultParallel = 50

func (a *app) finishCommand() *cobra.Command {
	command := a.runCommand(&runOptions{})
	command.Use, command.Short = "finish (TYPE/NAME... | [TYPE] -l SELECTOR | [TYPE] -A)", "Finish deletions that have already begun"
	command.Long = `Releases the finalizers that provably cannot finish, and lets the real controllers do the rest.
Each release is recorded first, with what it may leave in the cloud. It never starts a deletion.

When the grace period is over it exits 3 with the diagnosis, or with --force works through
everything in the target's scope, leaf first.`
	command.Example = a.examples(`
# See what it would do, then do it
teardown finish hc/larch -n clusters --dry-run
teardown finish hc/larch -n clusters

# Release only what the cloud says is gone, which never leaks
teardown finish hc/larch -n clusters --grounds Gone --azure-creds azure.json

# Clear every cluster that has been deleting for an hour, from CI
teardown finish -A --older-than 1h --force --yes

# Give up only on the clusters whose credentials are lost
teardown finish -A --cause CredentialsInvalid

# Have a plan reviewed, then do no more than that
teardown finish hc/larch -n clusters --force --dry-run --save-plan plan.json
teardown finish --plan plan.json`)
	return command
}

func (a *app) destroyCommand() *cobra.Command {
	command := a.runCommand(&runOptions{destroy: true})
	command.Use, command.Short = "destroy (TYPE/NAME... | [TYPE] -l SELECTOR [-A])", "Take inventory, delete, then finish"
	command.SuggestFor = []string{"delete", "remove", "rm"}
	command.Long = `Records what the target holds in the cloud, deletes it, and then does what finish does.
For a HostedCluster this includes the workload cluster's load balancers and volumes, with their data.`
	command.Example = a.examples(`
teardown destroy hc/larch -n clusters

# With its cloud infrastructure, forcing after 15 minutes
teardown destroy hc/larch -n clusters --infra --azure-creds azure.json --force --grace-period 15m

# Yesterday's CI clusters
teardown destroy -A -l ci=true --created-before 24h --max-targets 50 --yes

# One Machine, and its Node where Cluster API would leave that
teardown destroy machine/workers-x7k2p -n fleet`)
	return command
}

func (a *app) runCommand(o *runOptions) *cobra.Command {
	command := &cobra.Command{
		ValidArgsFunction: a.completeTargets(!o.destroy),
		RunE:              func(command *cobra.Command, args []string) error { return a.run(command, o, args) },
	}
	flags := command.Flags()
	o.flags, flags.SortFlags = flags, false
	o.addFlags(flags)
	addJudging(flags, &o.judging)
	completeGrounds(command)
	flags.BoolVar(&o.judging.Force, "force", false, "Once the grace period is over, release any finalizer in the target's scope")
	flags.Var(optionalDuration(&o.judging.GracePeriod), "grace-period",
		"How long a deletion may take; a bare number is seconds (default 10m, 20m for some private clusters, longer while it progresses)")
	flags.Var(duration(&o.judging.Settle), "settle", "While forcing, how long a running controller may show no progress")

	o.selection.addFlags(flags, o.destroy)
	completeCause(command)
	flags.IntVar(&o.parallel, "parallel", defaultParallel, "Most targets to work on side by side")
	flags.StringVar(&o.savePlan, "save-plan", "", "With --dry-run, save the plan to this `file`")
	flags.StringVar(&o.planFile, "plan", "", "Do no more than the plan in this `file`")
	o.dump.addFlags(flags)

	flags.VarPF(optional("bool", "false", &o.workload.Cleanup, strconv.ParseBool, strconv.FormatBool), "destroy-cloud-resources", "",
		"Remove the workload cluster's load balancers and volumes (default on for destroy of a HostedCluster)").NoOptDefVal = "true"
	addChoice(command, &o.cleanupBy, "cleanup-by", "", "Who cleans the workload cluster", "auto", "teardown")
	o.workload.Timeout = workload.DefaultCleanupTimeout
	flags.Var(duration(&o.workload.Timeout), "cleanup-timeout", "How long our own clean-up may go without progress")
	addGuestKubeconfig(flags, &o.workload.Kubeconfig)

	o.credentials.addFlags(flags)
	flags.BoolVar(&o.infra, "infra", false, "Also remove a HostedCluster's cloud infrastructure")
	addInfraID(flags, &o.infrastructure)
	for _, given := range o.credentials.clouds {
		given.AddInfra(flags, false)
	}
	addInfra(flags, &o.infrastructure)
	addInfraTimeout(flags, &o.infrastructure, "infra-timeout")
	o.addReporting(command)
	flags.BoolVar(&o.failOnLeaks, "fail-on-leaks", false, "Exit 4 if anything is, or may be, left")
	return command
}

func (o *runOptions) addReporting(command *cobra.Command) {
	addOutput(command, &o.output)
	addProgress(command, &o.progress)
	addRecordDir(command.Flags(), &o.recordDir)
	command.Flags().BoolVar(&o.local, "local", false, "Keep the record out of the management cluster, and create no CRD for it")
}

func addGuestKubeconfig(flags *pflag.FlagSet, path *string) {
	flags.StringVar(path, "guest-kubeconfig", "", "The workload cluster's kubeconfig `file` (default its Secret)")
}
