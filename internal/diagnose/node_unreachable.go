package diagnose

import (
	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

// Only the kubelet confirms that a Pod has stopped. Once it has, the grace period reads zero.
func nodeUnreachable(s subject) *finding {
	pod := s.object
	if pod.Kind != snapshot.Pod || pod.GracePeriod == 0 && len(pod.Finalizers) > 0 {
		return nil
	}
	name := pod.Text("spec.nodeName")
	node, presence := s.graph.Get(snapshot.Node, "", name)
	if presence == snapshot.Absent {
		return found(v1alpha1.CauseNodeUnreachable, "Its Node is gone, so no kubelet can confirm that it stopped.",
			cite(pod, "spec.nodeName", "Node "+name+" does not exist")).
			ask("Make sure that the machine is off, then remove the Pod's record.", s.Commands.KubectlOn("delete", pod.Ref(), "--grace-period=0", "--force"))
	}
	if node == nil {
		return nil
	}
	return s.silentNode(node)
}

// silentNode is the finding for a Pod on a Node that is not ready, or nil if it is.
func (s subject) silentNode(node *snapshot.Object) *finding {
	var evidence v1alpha1.Evidence
	switch ready := node.Condition("Ready"); {
	case ready.Status != "" && !ready.True():
		evidence = ready.Evidence(node)
	case node.Field(`spec.taints.#(key=="node.kubernetes.io/unreachable")`).Exists():
		evidence = cite(node, "spec.taints", "tainted node.kubernetes.io/unreachable")
	default:
		return nil
	}
	return found(v1alpha1.CauseNodeUnreachable, "The kubelet of Node "+node.Name+" does not confirm that it stopped.", evidence).
		ask("Bring the Node back. If the machine is certainly off, mark it out of service, which also detaches its volumes.",
			s.Commands.KubectlOn("taint", node.Ref(), "node.kubernetes.io/out-of-service=nodeshutdown:NoExecute"))
}

// foreseenDeadNode finds a Pod whose kubelet could not confirm that it stopped. It reads no Pod while every Node reports.
func foreseenDeadNode(s subject) *finding {
	if s.object.Kind != snapshot.Pod || !s.graph.Serves(snapshot.Node) {
		return nil
	}
	silent, _ := s.graph.Select(snapshot.Node, "", snapshot.Matching("silent", func(node *snapshot.Object) bool { return node.Condition("Ready").Status == "Unknown" }))
	if len(silent) == 0 {
		return nil
	}
	pod := s.graph.Whole(s.object)
	// The API server removes a Pod that has ended at once.
	if phase := pod.Text("status.phase"); phase == "Succeeded" || phase == "Failed" {
		return nil
	}
	if node, ok := lo.Find(silent, func(node *snapshot.Object) bool { return node.Name == pod.Text("spec.nodeName") }); ok {
		return s.silentNode(node).blame(node.Ref())
	}
	return nil
}
