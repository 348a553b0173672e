package hypershift

import (
	"cmp"
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
)

const (
	resourcesDestroyed   = "CloudResourcesDestroyed"
	securityGroupDeleted = "AWSDefaultSecurityGroupDeleted"
	scaledDown           = "CVOScaledDown"
	reasonSkipped        = "CloudResourcesCleanupSkipped"
	reasonTimedOut       = "CloudResourcesDeletionTimedOut"
)

// Cleanup scripts guest clean-up, which runs only under CleanupAnnotation. The
// zero value succeeds at once.
type Cleanup struct {
	// Steps are reported in turn. The last one stays.
	Steps []Step
	// Timeout replaces the ten minutes after which the operator gives up. The real one notices only
	// at its next requeue, up to a minute later, so the stand-in always takes a tenth longer.
	Timeout time.Duration
	// GiveUpSilently writes no condition on giving up, as older releases do.
	GiveUpSilently bool
	// SecurityGroupError is the code, such as AuthFailure, with which AWS refuses to delete the default security group.
	SecurityGroupError string
}

// Step is one state of CloudResourcesDestroyed. Without a Status, none is written.
type Step struct {
	Status, Reason, Message string
	For                     time.Duration
}

// Destroyed ends clean-up with success.
func Destroyed() Step {
	return Step{Status: "True", Reason: resourcesDestroyed, Message: "All guest resources destroyed"}
}

// Remaining reports resources such as "loadbalancers,persistent-volumes".
func Remaining(resources string, lasting time.Duration) Step {
	return Step{Status: "False", Reason: "RemainingCloudResources", Message: "Remaining resources: " + resources, For: lasting}
}

// Errored reports a failed pass.
func Errored(text string, lasting time.Duration) Step {
	return Step{Status: "False", Reason: "ErrorOccurred", Message: "Error: " + text, For: lasting}
}

// Skipped ends clean-up for a reason such as "KubeAPIServerUnavailable".
func Skipped(why string) Step {
	return Step{Status: "False", Reason: reasonSkipped, Message: "Cleanup skipped: " + why}
}

func (c Cleanup) at(elapsed time.Duration) Step {
	step := Destroyed()
	for _, step = range c.Steps {
		if elapsed -= step.For; elapsed < 0 {
			break
		}
	}
	return step
}

func (c Cleanup) timeout() time.Duration { return cmp.Or(c.Timeout, 10*time.Minute) }

func (c Cleanup) givesUp(elapsed time.Duration) bool { return elapsed > c.timeout()+c.timeout()/10 }

// securityGroup reports the delete of the default security group, and whether the operator
// retries it for ever. Only one code reaches the message; the others are in the log alone.
func (c Cleanup) securityGroup() (report standin.Condition, retried bool) {
	report = standin.Condition{Type: securityGroupDeleted, Status: "False", Reason: "AWSError", Message: "failed to delete AWS default security group"}
	switch c.SecurityGroupError {
	case "":
		report.Status, report.Reason, report.Message = "True", "AsExpected", "All is well"
	case "DependencyViolation":
		report.Message = "failed to delete security group sg-0123456789abcdef0: DependencyViolation"
	case "UnauthorizedOperation", "InvalidIdentityToken":
	default:
		retried = true
	}
	return report, retried
}

func (s *StandIn) controlPlane(ctx context.Context, hcp *standin.Object) (bool, error) {
	if !standin.Deleting(hcp) {
		return false, nil
	}
	endpointsRemain, err := s.removeAzureEndpoints(ctx, hcp)
	if err != nil || !slices.Contains(hcp.GetFinalizers(), kinds.HyperShiftFinalizer) {
		return endpointsRemain, err
	}
	if waiting, err := s.cleanGuest(ctx, hcp); waiting || err != nil {
		return true, err
	}
	return endpointsRemain, s.api.Release(ctx, hcp, kinds.HyperShiftFinalizer)
}

func (s *StandIn) cleanGuest(ctx context.Context, hcp *standin.Object) (bool, error) {
	identity := standin.ConditionOf(hcp, identityProvider).Status
	if hcp.GetAnnotations()[CleanupAnnotation] != "true" || (identity != "" && identity != "True") {
		return false, nil
	}
	script := s.Cleanups.Get(hcp.GetNamespace())
	if platformOf(hcp) == kinds.AWS {
		report, retried := script.securityGroup()
		if err := s.api.SetConditions(ctx, hcp, report); retried || err != nil {
			return true, err
		}
	}
	if waiting, err := s.stopVersionOperator(ctx, hcp); waiting || err != nil {
		return true, err
	}

	last := standin.ConditionOf(hcp, resourcesDestroyed)
	if last.Status == "True" || last.Reason == reasonSkipped || last.Reason == reasonTimedOut {
		return false, nil
	}
	since := last.Since
	if last.Status == "" {
		since = standin.ConditionOf(hcp, scaledDown).Since
	}
	// A short time-out must not pass over the script's first step on a slow machine.
	reported := last.Status != "" || script.at(0).Status == ""
	if reported && script.givesUp(time.Since(since)) {
		if script.GiveUpSilently {
			return false, nil
		}
		// The finalizer goes in this same pass, so the HostedCluster can miss the condition.
		message := "Giving up on cloud resource deletion after " + script.timeout().String()
		if last.Message != "" {
			message += " (last status: " + last.Message + ")"
		}
		return false, s.api.SetConditions(ctx, hcp, standin.Condition{Type: resourcesDestroyed, Status: "False", Reason: reasonTimedOut, Message: message})
	}

	started, _ := s.cleanupStarted.LoadOrStore(hcp.GetUID(), time.Now())
	step := script.at(time.Since(started.(time.Time)))
	if step.Status == "" {
		return true, nil
	}
	return true, s.api.SetConditions(ctx, hcp, standin.Condition{Type: resourcesDestroyed, Status: step.Status, Reason: step.Reason, Message: step.Message})
}

func (s *StandIn) stopVersionOperator(ctx context.Context, hcp *standin.Object) (bool, error) {
	cvo, err := s.api.Find(ctx, kinds.Deployment, hcp.GetNamespace(), "cluster-version-operator")
	if err != nil {
		return true, err
	}
	if cvo != nil {
		if err := s.api.Edit(ctx, cvo, func() { standin.Set(cvo, int64(0), "spec", "replicas") }); err != nil {
			return true, err
		}
		if running, _, _ := unstructured.NestedInt64(cvo.Object, "status", "replicas"); running > 0 {
			return true, nil
		}
	}
	return false, s.api.SetConditions(ctx, hcp, standin.Condition{Type: scaledDown, Status: "True", Reason: scaledDown})
}
