package workload

import (
	"fmt"
	"time"

	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/upstream"
)

const keepResources = "pass --destroy-cloud-resources=false to delete the cluster without cleaning it"

// UnreachableError means that the workload cluster gave no answer, or that there is no kubeconfig for it.
type UnreachableError struct {
	Reason string
	// NoKubeconfig is true when every Secret that could hold one is known not to exist.
	NoKubeconfig bool
	// Down is true when the address itself failed, so that other credentials would fare no better.
	Down bool
}

func (e *UnreachableError) Error() string { return "the workload cluster is unreachable: " + e.Reason }

// RefusedError means that a guard stopped the work before it changed anything.
type RefusedError struct{ Reason string }

func (e *RefusedError) Error() string { return e.Reason }

// Refuse returns a *RefusedError.
func Refuse(format string, args ...any) error {
	return &RefusedError{Reason: fmt.Sprintf(format, args...)}
}

// DrainBlockedError means that Pods remain. The Node stays cordoned.
type DrainBlockedError struct {
	Node  string
	After time.Duration
	// Pods names each Pod with what holds it.
	Pods []string
}

func (e *DrainBlockedError) Error() string {
	return fmt.Sprintf("Node %s is cordoned but not drained after %s: %s; resolve that, or annotate the Machine with %s",
		e.Node, humanize.Age(e.After), humanize.Some(e.Pods, 3), upstream.SkipDrainAnnotation)
}
