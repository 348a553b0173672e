// Package engine runs the pipeline for one target: read, assess, record, act,
// watch. It is the only code that changes a target's objects, and the CLI and
// the controller share it.
package engine

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/source/live"
)

// Engine is what the jobs on one management cluster share.
type Engine struct {
	Cache   *live.Cache
	Catalog *catalog.Catalog
	Records store.Store
	// Actor is the "who" of each release.
	Actor     string
	ClusterID string
	// Events receives progress. It is called from every job's goroutine.
	Events func(v1alpha1.Event)
}

// Request asks for one target to be finished or destroyed.
type Request struct {
	// Target is bound to its UID, if it has one.
	Target v1alpha1.Ref
	// Destroy allows the deletion to be started.
	Destroy bool
	Options assess.Options
	Clouds  cloud.Providers
	Guest   Guest
	// Infra, unless nil, also removes the cluster's infrastructure.
	Infra *Infra
	// SecretsOnly limits Infra to what HyperShift's CLI does on platforms where
	// it makes no infrastructure: its Secrets, and its finalizer if one is left.
	SecretsOnly bool
	// Refused, unless empty, is a refusal that the user has been shown, and that stands.
	Refused string
	// Bulk says that many namespaces are being worked on side by side.
	Bulk bool
	// Unattended, unless nil, makes the job wait for as long as the target exists.
	Unattended *Unattended
}

// Wishes are the wishes to keep that the request's flags make.
func (r Request) Wishes() []v1alpha1.Wish {
	var wishes []v1alpha1.Wish
	// A policy that leaves clean-up off only does not ask for it.
	if r.Guest.Cleanup != nil && !*r.Guest.Cleanup && r.Unattended == nil {
		wishes = append(wishes, v1alpha1.WishWorkloadResources)
	}
	if r.Infra != nil {
		wishes = append(wishes, r.Infra.Wishes...)
	}
	return wishes
}

// Infra says how to remove a hosted cluster's infrastructure.
type Infra struct {
	// Site holds what the flags say, which the HostedCluster overrides.
	Site v1alpha1.Site
	// Lacks names the flags that Site would need to stand alone, or nothing.
	Lacks  string
	Wishes []v1alpha1.Wish
	// IncludeData is consent to lose the cluster's data.
	IncludeData bool
	// IncludePaused is the user's word that a cluster which has gone does not live on elsewhere.
	IncludePaused bool
	// Timeout bounds the whole removal; zero means no limit.
	Timeout time.Duration
}

// Guest says what to do inside the workload cluster.
type Guest struct {
	// Cleanup is nil for the default: on for destroy of a HostedCluster, and
	// for finish where HyperShift's annotation asks.
	Cleanup *bool
	// Ourselves does the clean-up even where HyperShift could.
	Ourselves  bool
	Timeout    time.Duration
	Kubeconfig string
	// NoAccess keeps the job from reading the guest's kubeconfig at all.
	NoAccess bool
	// Reviewed says that the plan being made is to bind a run, as at the prompt.
	Reviewed bool
	// DryRun keeps Prepare from sending even a dry-run delete.
	DryRun bool
}

// Unattended is how a controller supervises a job.
type Unattended struct {
	// Gate is asked before every change. It returns nil to allow it.
	Gate func(ctx context.Context, in Intent) *Hold
	// Last, unless nil, is the target's last known state. With it, a target that has gone already still gets a record.
	Last *snapshot.Object
	// Earlier returns the last known state of the target's objects, those that are gone included.
	Earlier func() []*snapshot.Object
	// Wake makes the job look again, as when the gate may have opened.
	Wake <-chan struct{}
}

// Intent is a change that is put to the gate.
type Intent struct {
	Rights []Right
	// Uncounted changes take no place in a budget: retries, and the parts of an ordinary destroy.
	Uncounted bool
}

// Right is what a write needs of RBAC.
type Right struct {
	Verb                   string
	Kind                   schema.GroupKind
	Subresource, Namespace string
}

// Hold is a gate's refusal. It becomes the record's Held condition.
type Hold struct {
	Reason, Message string
	// Until is when to ask again; zero if only Wake can change the answer.
	Until time.Time
}
