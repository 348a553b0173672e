package cli

import (
	"slices"

	"github.com/spf13/pflag"

	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/plan"
)

// infraFlags mean something only with --infra.
func infraFlags() []string {
	own := []string{"infra-id", "base-domain", "base-domain-prefix", "infra-timeout", "include-data", "include-paused"}
	return append(own, cloudFlagNames(cloud.Flags.AddInfra)...)
}

// singleFlags describe one cluster.
func singleFlags() []string {
	names := []string{"infra-id", "guest-kubeconfig"}
	for _, driver := range cloud.Drivers() {
		names = slices.Concat(names, driver.Traits().SingleFlags)
	}
	return names
}

func addInfraID(flags *pflag.FlagSet, infra *plan.Infra) {
	flags.StringVar(&infra.Site.InfraID, "infra-id", "", "The cluster's infraID, once its HostedCluster is gone")
}

// addInfra adds the flags of --infra that are the same on every cloud.
func addInfra(flags *pflag.FlagSet, infra *plan.Infra) {
	flags.StringVar(&infra.Site.BaseDomain, "base-domain", "", "The cluster's base domain, once its HostedCluster is gone")
	flags.StringVar(&infra.Site.BaseDomainPrefix, "base-domain-prefix", "", "The prefix of the base domain (default the cluster's name)")
	flags.BoolVar(&infra.IncludeData, "include-data", false, "Also delete the cluster's data that workload cluster clean-up does not cover, such as volumes whose policy could not be read")
	flags.BoolVar(&infra.IncludePaused, "include-paused", false, "Also remove the infrastructure of a cluster that was paused, moved or restored, and so may run elsewhere")
}

func addInfraTimeout(flags *pflag.FlagSet, infra *plan.Infra, name string) {
	flags.Var(duration(&infra.Timeout), name, "How long removing the infrastructure may take; 0 is no limit")
}
