package diagnose

import (
	"slices"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/upstream"
)

// longestBackoff is a little more than a controller ever waits between retries.
const longestBackoff = 20 * time.Minute

// controllerAbsent outranks another finding, which a dead controller leaves
// stale, unless that finding shows the controller to be alive after all.
func controllerAbsent(s subject, other *finding) *finding {
	l := s.liveness(false)
	if l.State != ControllerAbsent {
		return nil
	}
	if other != nil {
		switch {
		case s.sharesReports():
		case l.Guessed && !s.reached(other.reported.Add(longestBackoff)):
			return nil
		case !l.Since.IsZero() && other.reported.After(l.Since):
			return nil
		case l.workload == nil && l.Since.IsZero() && !s.reached(other.reported.Add(longestBackoff)):
			return nil
		case l.unfound && other.reported.IsZero():
			return nil
		}
	} else if l.unfound && s.object.Deleting() {
		// It may run outside the cluster, so weaker evidence comes first.
		return nil
	}
	return s.down(l)
}

// sharesReports is true when another known controller also writes to the object, so a report proves neither alive.
func (s subject) sharesReports() bool {
	return s.object.Kind.Group == upstream.HyperShiftGroup && slices.ContainsFunc(s.finalizers(), func(other subject) bool {
		return other.controller() != nil && other.controller() != s.controller() && other.liveness(false).State == ControllerRunning
	})
}

// unlistedControllerAbsent reads Leases too, and looks at what a controller that runs was told to serve.
func unlistedControllerAbsent(s subject) *finding {
	l := s.liveness(true)
	if l.State == ControllerAbsent {
		return s.down(l)
	}
	if l.State == ControllerUnknown && s.controller() == nil {
		if purged, ok := s.purgedWithNamespace(); ok {
			return s.down(purged)
		}
	}
	if l.workload != nil && s.controller() != nil {
		return s.ignoredBy(l.workload)
	}
	return nil
}

// A provider ignores an infrastructure cluster that is marked as someone else's, even one that has its finalizer.
func externallyManaged(s subject) *finding {
	const key = upstream.ManagedByAnnotation
	if !s.object.HasAnnotation(key) || s.graph.Role(s.object) != catalog.RoleInfraCluster || !slices.Contains(s.graph.ProviderFinalizers(s.object), s.finalizer) {
		return nil
	}
	f := found(v1alpha1.CauseControllerAbsent, "It is marked as externally managed, so its provider will never remove "+s.finalizer+".", citeAnnotation(s.object, key))
	return s.offerForce(f, "", "Its cloud resources belong to whoever manages it, so force it")
}
