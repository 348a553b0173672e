package cloud

import (
	"context"

	"github.com/spf13/pflag"
	corev1 "k8s.io/api/core/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

// Driver is all that teardown knows of one cloud. Each cloud's package registers one.
type Driver interface {
	// Traits are the cloud's constant facts.
	Traits() Traits
	Naming
	Locator
	Storage

	// Flags returns a fresh set of the cloud's flags.
	Flags() Flags
	// Identity picks the cloud's own from a policy's credentials, or returns nil.
	Identity(credentials v1alpha1.CloudCredentials) *v1alpha1.CloudIdentity
	// Connect makes the controller's provider. secret is the data of the identity's Secret, if it names one.
	Connect(ctx context.Context, identity v1alpha1.CloudIdentity, secret map[string][]byte) (Provider, error)
}

// Naming says when two ids mean one resource.
type Naming interface {
	// Key is the one spelling of an id.
	Key(id string) string
	// Holders returns the ids of what the id itself shows to contain the resource.
	Holders(id string) []string
	// Named returns the ids of what a cluster's spec refers to.
	Named(site v1alpha1.Site) []string
}

// Locator fills in the parts of a site that each cloud spells in its own way.
type Locator interface {
	// LocateHosted reads a HostedCluster.
	LocateHosted(site *v1alpha1.Site, hosted *snapshot.Object)
	// LocatePool adds to its cluster's site what a NodePool refers to.
	LocatePool(site *v1alpha1.Site, pool *snapshot.Object)
	// LocateCluster reads a Cluster's infrastructure object, or a managed cluster's control plane.
	LocateCluster(site *v1alpha1.Site, s *snapshot.Snapshot, infra *snapshot.Object)
}

// Storage says which cloud resources a workload cluster's objects stand for.
type Storage interface {
	// Volume returns the type and id of a volume of this cloud's drivers, or an empty id.
	Volume(volume *corev1.PersistentVolume) (resourceType, id string)
	// Registry does the same for the configuration of OpenShift's image registry. hosted may be nil.
	Registry(config, hosted *snapshot.Object) (resourceType, id string)
}

// Flags are one cloud's flags of one command. With standIn, they have the names,
// defaults and fallbacks of hypershift destroy cluster.
type Flags interface {
	// AddCredentials adds flags that name credentials without holding them, so a printed command may repeat them.
	AddCredentials(flags *pflag.FlagSet, standIn bool)
	// AddInfra adds the flags that mean something only with --infra.
	AddInfra(flags *pflag.FlagSet, standIn bool)
	// Connect makes no call to the cloud. It returns nil if no credentials were given or asked for.
	Connect(ctx context.Context, readSecret SecretReader) (Provider, error)
	// Site is where the flags and, after Connect, the credentials say that the cluster lives.
	Site() v1alpha1.Site
	// Incomplete says which flags a site still needs when no object or record describes it, or nothing.
	Incomplete(site v1alpha1.Site) string
	// Wishes are those that the flags make.
	Wishes() []v1alpha1.Wish
}

// SecretReader returns the data of a Secret in the command's namespace.
type SecretReader func(ctx context.Context, name string) (map[string][]byte, error)
