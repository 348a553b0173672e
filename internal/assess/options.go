package assess

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/shell"
	"github.com/teardown/teardown/internal/workload"
)

// The defaults of the flags and of a policy.
const (
	DefaultStuckAfter  = 10 * time.Minute
	DefaultFailedAfter = 10 * time.Minute
	DefaultSettle      = time.Minute
)

// Options are the user's limits on a run.
type Options struct {
	StuckAfter  time.Duration
	FailedAfter time.Duration
	// OrphanAfter is nil unless TimedOut was asked for.
	OrphanAfter *time.Duration
	// Grounds limits the grounds; nil allows all.
	Grounds []v1alpha1.Grounds
	// GracePeriod is nil for the default, which stretches.
	GracePeriod *time.Duration
	Force       bool
	Settle      time.Duration
	// Infra keeps DestroyFinalizer from force.
	Infra bool
	// Selected means that a selector chose the target, so that a mark stops the run.
	Selected bool
	// Part means that the run came to the target as a part of a cluster that has gone, so that nobody named it.
	Part bool
	// Fellows are the run's targets, which are deleted side by side.
	Fellows []types.UID
	// Management are the Clusters that were found to be the management cluster itself.
	Management []types.UID
	// LiveOn holds what record.LivesOn says of clusters, so that the diagnosis advises no repair of them.
	LiveOn map[types.UID]string
	// Drains holds what workload clusters have said of the Machines that a deletion would drain.
	Drains workload.Drains
	// Permit, unless nil, is what was shown of the run. The gate enforces it; deciding reads it only to choose among what it allows.
	Permit *Permit
	// Commands spells the commands in remedies.
	Commands shell.Commands
}

// Defaults returns the options of a run without flags.
func Defaults() Options {
	return Options{StuckAfter: DefaultStuckAfter, FailedAfter: DefaultFailedAfter, Settle: DefaultSettle}
}

// Allows reports whether releases may be made on the given grounds.
func (o Options) Allows(grounds v1alpha1.Grounds) bool {
	if (grounds == v1alpha1.GroundsForced && !o.Force) || (grounds == v1alpha1.GroundsTimedOut && o.OrphanAfter == nil) {
		return false
	}
	return o.Grounds == nil || slices.Contains(o.Grounds, grounds)
}
