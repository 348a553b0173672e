package plan

import (
	"time"

	"k8s.io/utils/ptr"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/snapshot"
)

// Request asks for one target to be finished or destroyed.
type Request struct {
	// Target is bound to its UID, if it has one.
	Target v1alpha1.Ref
	// Destroy allows the deletion to be started.
	Destroy bool
	Options assess.Options
	// Clouds names the clouds for which there are credentials.
	Clouds   []string
	Workload Workload
	// Infra, unless nil, also removes the cluster's infrastructure.
	Infra *Infra
	// Fix, unless nil, has the run only repair and follow the deletion.
	Fix *Fix
	// Refused, unless empty, is a refusal that the user has been shown, and that stands.
	Refused string
	// Bulk says that many namespaces are being worked on side by side.
	Bulk bool
	// Preview ends the run before its first change, with the plan.
	Preview bool

	// RecordAtOnce saves the inventory before the slow questions to the workload cluster and the cloud.
	// Without it, a run that is refused leaves no record.
	RecordAtOnce bool
	// Begun says that the caller has seen the target being deleted, which the run may not see yet.
	Begun bool
	// Last, unless nil, is the target's last known state. With it, a target that has gone already still gets a record.
	Last *snapshot.Object
	// WatchedSince, unless zero, is from when Input.Earlier knows every machine that went.
	WatchedSince time.Time
	// Comeback is how long to look out for a target that something above it may make again.
	Comeback time.Duration
}

// Infra says how to remove a hosted cluster's infrastructure.
type Infra struct {
	// Site holds what the flags say, which the HostedCluster overrides.
	Site v1alpha1.Site
	// Lacks names the flags that Site would need to stand alone, or nothing.
	Lacks  string
	Wishes []v1alpha1.Wish
	// SecretsOnly is for platforms where HyperShift's CLI makes no infrastructure.
	// What goes then is its Secrets, and its finalizer if one is left.
	SecretsOnly bool
	// IncludeData is consent to lose the cluster's data.
	IncludeData bool
	// IncludePaused is the user's word that a cluster which has gone does not live on elsewhere.
	IncludePaused bool
	// Timeout bounds the whole removal; zero means no limit.
	Timeout time.Duration
}

// Workload says what to do inside the workload cluster.
type Workload struct {
	// Cleanup is the user's word on clean-up. It outranks HyperShift's annotation, and false is remembered.
	Cleanup *bool
	// ByDefault is a policy's word, which speaks for many clusters and so does neither. With both
	// nil, clean-up is on for destroy of a HostedCluster, and wherever the annotation asks.
	ByDefault *bool
	// Ourselves does the clean-up even where HyperShift could.
	Ourselves  bool
	Timeout    time.Duration
	Kubeconfig string
	// NoAccess keeps the run from working in the workload cluster.
	NoAccess bool
	// Reviewed says that the preview is to bind a run, as at the prompt.
	Reviewed bool
	// DryRun keeps a preview from sending even a dry-run delete.
	DryRun bool
}

// wishes are the wishes to keep that the request's flags make.
func (r Request) wishes() []v1alpha1.Wish {
	var wishes []v1alpha1.Wish
	if !ptr.Deref(r.Workload.Cleanup, true) {
		wishes = append(wishes, v1alpha1.WishWorkloadResources)
	}
	if r.Infra != nil {
		wishes = append(wishes, r.Infra.Wishes...)
	}
	return wishes
}

// Origin says where a run is made, and by whom.
type Origin struct{ Server, ClusterID, Actor string }
