package cli

import (
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
)

// hypershiftGrace is the default of the command that this one replaces.
const hypershiftGrace = 10 * time.Minute

func (a *app) hypershiftCommand() *cobra.Command {
	example := a.examples(`
teardown hypershift destroy cluster azure --name larch --azure-creds azure.json --dns-zone-rg-name dns
teardown hypershift destroy cluster aws --name tansy --aws-creds credentials --force`)
	root := group("hypershift", "Stand in for HyperShift's CLI in scripts")
	destroy := group("destroy", "Stand in for hypershift destroy")
	cluster := group("cluster PLATFORM", "Destroy a HostedCluster, with the flags of hypershift destroy cluster")
	cluster.Long = `Takes the flags, defaults and credential files of the command that it replaces, never prompts, and
exits 0 or 1 as that does. It is destroy --infra --yes underneath.`
	// There these may come before the platform, which must not be taken for their value.
	for _, name := range []string{"force", "destroy-cloud-resources"} {
		cluster.Flags().Bool(name, false, "")
		cluster.Flags().Lookup(name).Hidden = true
	}
	root.AddCommand(destroy)
	destroy.AddCommand(cluster)
	for _, driver := range cloud.Drivers() {
		cluster.AddCommand(a.platformCommand(strings.ToLower(driver.Traits().Name), driver))
	}
	for _, platform := range []string{"none", "agent", "kubevirt", "gcp", "openstack"} {
		cluster.AddCommand(a.platformCommand(platform, nil))
	}
	cluster.AddCommand(&cobra.Command{
		Use: "powervs", Short: "Refused: removing PowerVS infrastructure is not built", DisableFlagParsing: true,
		Example: a.examples("# The cluster alone\nteardown destroy hc/larch -n clusters"),
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) == 1 && (args[0] == "--help" || args[0] == "-h") {
				return command.Help()
			}
			return fmt.Errorf("removing PowerVS infrastructure is not built, so nothing was changed; %s deletes the cluster alone",
				a.commands("").Teardown("destroy", "hc/NAME"))
		},
	})
	for _, command := range append([]*cobra.Command{root, destroy, cluster}, cluster.Commands()...) {
		command.Annotations = map[string]string{oneExitCode: ""}
		if command.Example == "" {
			command.Example = example
		}
	}
	return root
}

// platformCommand stands in for one platform. driver is nil where HyperShift's CLI makes no infrastructure.
func (a *app) platformCommand(platform string, driver cloud.Driver) *cobra.Command {
	var traits cloud.Traits
	if driver != nil {
		traits = driver.Traits()
	}
	o := &runOptions{
		destroy: true, infra: true, infrastructure: plan.Infra{SecretsOnly: driver == nil},
		judging: assess.Defaults(), parallel: 1, consent: consent{yes: true},
	}
	o.workload.Timeout = workload.DefaultCleanupTimeout
	var cleanup bool
	var name string
	grace := hypershiftGrace

	command := &cobra.Command{
		Use: platform, Short: "Destroy a HostedCluster on " + platform,
		Args: checked(cobra.NoArgs), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, _ []string) error {
			for _, flag := range append([]string{"name"}, traits.RequiredFlags...) {
				if command.Flags().Lookup(flag).Value.String() == "" {
					return usage("--%s is required", flag)
				}
			}
			// As there, the default is longer for some private clusters.
			if grace != hypershiftGrace {
				o.judging.GracePeriod = &grace
			}
			// The default must not overrule an annotation that asks to keep them.
			if command.Flags().Changed("destroy-cloud-resources") {
				o.workload.Cleanup = &cleanup
			}
			return a.run(command, o, []string{"hostedcluster." + upstream.HyperShiftGroup + "/" + name})
		},
	}
	if driver == nil {
		command.Example = a.examples("teardown hypershift destroy cluster " + platform + " --name larch")
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVar(&name, "name", "", "The HostedCluster's name (required)")
	flags.StringVarP(&o.selection.namespace, "namespace", "n", "clusters", "The HostedCluster's namespace")
	addInfraID(flags, &o.infrastructure)
	flags.Var(duration(&grace), "cluster-grace-period", "How long the deletion may take")
	flags.BoolVar(&cleanup, "destroy-cloud-resources", true, "Remove the workload cluster's load balancers and volumes")
	flags.BoolVar(&o.judging.Force, "force", false, "Once the grace period is over, release any finalizer in the cluster's scope")
	if driver != nil {
		own := o.credentials.add(driver)
		own.AddCredentials(flags, true)
		own.AddInfra(flags, true)
		addInfra(flags, &o.infrastructure)
	}
	if traits.TimeoutFlag != "" {
		addInfraTimeout(flags, &o.infrastructure, traits.TimeoutFlag)
	}
	flags.Var(duration(&o.judging.Settle), "settle", "While forcing, how long a running controller may show no progress")
	flags.BoolVar(&o.dryRun, "dry-run", false, "Show everything that the run could do, and change nothing")
	o.addReporting(command)
	return command
}
