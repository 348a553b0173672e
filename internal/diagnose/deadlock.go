package diagnose

import (
	"slices"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/waitgraph"
)

// maxCycleEvidence keeps a cycle through a whole namespace readable.
const maxCycleEvidence = 10

func deadlock(s subject) *finding {
	cycle := s.node.Cycle
	if len(cycle) == 0 {
		return nil
	}
	f := found(v1alpha1.CauseDeadlock, "It is in a cycle of objects that wait for each other.")
	for _, member := range cycle[:min(len(cycle), maxCycleEvidence)] {
		i := slices.IndexFunc(member.WaitsFor, func(n *waitgraph.Node) bool { return slices.Contains(cycle, n) })
		f.evidence = append(f.evidence, cite(member.Object, "metadata.finalizers",
			member.Object.String()+" ("+strings.Join(member.Object.AllFinalizers(), ", ")+") waits for "+member.WaitsFor[i].Object.String()))
	}
	if len(s.object.Finalizers) == 1 && s.object.HasFinalizer("foregroundDeletion") {
		return f.change("Delete it again in the background, which ends its wait for its dependents.",
			s.Commands.KubectlOn("delete", s.object.Ref(), "--cascade=background", "--wait=false"))
	}
	return s.offerForce(f, "No controller will end this.", "Force breaks the cycle at this object")
}

func needsToCreate(s subject, r report) *finding {
	f := found(v1alpha1.CauseDeadlock, "Its controller must create an object first, which a terminating namespace refuses, and the namespace waits for it.", r.evidence)
	return s.offerForce(f, "No controller will end this.", cleanUpThenForce)
}
