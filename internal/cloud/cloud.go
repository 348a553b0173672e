// Package cloud is the interface between teardown and a cloud. Each cloud is one
// package that registers a Driver, whose providers supply facts and decide nothing.
package cloud

import (
	"context"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
)

// Provider asks one cloud, with the user's own credentials. It is safe for concurrent use.
type Provider interface {
	// CheckCredentials makes one harmless read. The condition is False only when
	// the cloud rejects the credentials, and its message says whose they are.
	CheckCredentials(ctx context.Context, site v1alpha1.Site) metav1.Condition

	// Inspect returns one finding per resource, in order. Absent needs a direct
	// read in the proven account; any doubt gives Unknown.
	Inspect(ctx context.Context, site v1alpha1.Site, resources []v1alpha1.CloudResource) []Finding
}

// Finding is the cloud's answer for one resource.
type Finding struct {
	v1alpha1.CloudResource
	// Reason says how the state is known, or why the resource was spared.
	Reason string
	// Spared is true when the resource was deliberately not deleted, and Why then names the test that it failed.
	Spared bool
	Why    v1alpha1.SpareReason
	// Unlisted marks a group that stays, and that could not be searched for the cluster's resources.
	Unlisted bool
}

// Sweep is a request to delete leaks of one cluster.
type Sweep struct {
	Site v1alpha1.Site
	// Resources are the leaks, and as Retained whatever must not go along with one.
	Resources []v1alpha1.RecordedResource
	// Began is when the cluster's deletion began. Names get reused, so anything newer is spared.
	Began time.Time
	// DryRun proves ownership and deletes nothing: what would go comes back Present and not Spared.
	DryRun   bool
	Progress Progress
}

// Progress receives one line per step. It may be called concurrently.
type Progress func(message string)

// Destroyer removes the infrastructure that was made for a hosted cluster.
type Destroyer interface {
	// PlanInfrastructure only reads. An error must stop a run before its first change.
	PlanInfrastructure(ctx context.Context, infra Infrastructure) (InfrastructurePlan, error)

	// DestroyInfrastructure can be repeated after an interruption. It returns the
	// final state of everything it met, also when it fails.
	DestroyInfrastructure(ctx context.Context, infra Infrastructure) ([]Finding, error)
}

// Infrastructure is a request to remove one cluster's infrastructure.
type Infrastructure struct {
	Site v1alpha1.Site
	// Neighbours are the other clusters. What they refer to is never deleted.
	Neighbours []v1alpha1.Site
	// Allowed, unless nil, limits deletion to these ids from a reviewed plan.
	Allowed map[string]bool
	// Retained are the ids of volumes and snapshots that are meant to outlive the cluster. No group takes them along.
	Retained []string

	// ResourceGroup is the Azure group that the user named.
	ResourceGroup         string
	PreserveResourceGroup bool
	DNSZoneResourceGroup  string

	PreserveIAM                  bool
	PrivateZonesInClusterAccount bool
	// Timeout bounds the whole removal; zero means no limit.
	Timeout time.Duration

	Progress Progress
}

// InfrastructurePlan is what DestroyInfrastructure would do now.
type InfrastructurePlan struct {
	// Findings are in the order of deletion. Spared ones are Retained when they are
	// the user's or a neighbour's, and Present when they will be left as leaks.
	Findings []Finding
	Warnings []string
}
