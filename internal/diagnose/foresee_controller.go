package diagnose

import (
	"slices"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/suspects"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// foreseenAbsence finds a controller that is stopped, uninstalled or told to ignore the object. Without proof of whose
// the finalizer is, it warns only of the kind's own, and of a workload that is seen to be down.
func foreseenAbsence(s subject) *finding {
	controller := s.controller()
	if controller != nil && controller.Runs == catalog.PlaceCommand {
		return nil
	}
	// A cluster's machines share their controller, and a fleet has thousands of them.
	type siblings struct {
		kind                                       schema.GroupKind
		namespace, finalizer, cluster, watchFilter string
	}
	key := siblings{
		kind: s.object.Kind, namespace: s.object.Namespace, finalizer: s.finalizer,
		cluster: s.graph.ClusterName(s.object), watchFilter: s.object.Labels[upstream.WatchFilterLabel],
	}
	if key.cluster != "" && waitgraph.Memo(s.graph, key, func() bool { return firmAbsence(s) == nil }) {
		return nil
	}
	return firmAbsence(s)
}

func firmAbsence(s subject) *finding {
	l := s.liveness(true)
	switch {
	case l.Guessed && (l.workload == nil || !suspects.Own(s.graph, s.object, s.finalizer)):
		return nil
	case l.State == ControllerAbsent && s.onlyDumpedEarly(l):
		return nil
	case l.State == ControllerAbsent && l.unfound:
		return s.down(l).inferred()
	}
	return s.first(unlistedControllerAbsent, uninstalled)
}

// managesItself finds the Cluster on whose machines the controllers run that would have to delete it.
func managesItself(s subject) *finding {
	if !slices.Contains(s.Management, s.object.UID) {
		return nil
	}
	return found(v1alpha1.CauseControllerAbsent, "It is the management cluster itself, so its controllers would stop with its machines, for every other cluster too.",
		cite(s.object, "metadata.name", "one of its machines runs a Node of this cluster")).
		look("Move its objects to another management cluster, and delete it from there.", s.Commands.Kubectl("get", "nodes", "-o", "wide"))
}

// longestDump is how far apart the first and the last object of one dump may have been read.
const longestDump = time.Hour

// onlyDumpedEarly reports whether a controller seems absent only by a Lease that is still held, and
// that may just have been read before the rest of a dump. Without a hang to explain, that is the likelier.
func (s subject) onlyDumpedEarly(l Liveness) bool {
	first := lo.FirstOrEmpty(l.Evidence).Object
	if s.graph.Live() || first.GroupKind() != snapshot.Lease || s.controller() != nil && s.liveness(false).State != ControllerRunning {
		return false
	}
	lease, _ := s.graph.Get(snapshot.Lease, first.Namespace, first.Name)
	return lease != nil && lease.Text("spec.holderIdentity") != "" && !s.witnessed(lease, l.Since.Add(longestDump))
}

// awaitsCommand finds the finalizer of a command that was interrupted before its delete. That is only likely, since the command may still run.
func awaitsCommand(s subject) *finding {
	for _, finalizer := range s.object.Finalizers {
		s.finalizer, s.entry = finalizer, s.graph.Catalog.Entry(s.object.Kind, finalizer)
		if controller := s.controller(); controller != nil && controller.Runs == catalog.PlaceCommand {
			l := s.liveness(false)
			f := found(v1alpha1.CauseControllerAbsent, "Only "+l.Name+" removes "+finalizer+", so a plain delete would not end.", l.Evidence...)
			return s.offer(f, OfferDestroy, s.object, "", "Delete it with that command, or add --infra to this preview; either removes its infrastructure too.").inferred()
		}
	}
	return nil
}
