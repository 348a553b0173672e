package diagnose

import (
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
	var evidence v1alpha1.Evidence
	switch ready := node.Condition("Ready"); {
	case ready.Status != "" && !ready.True():
		evidence = ready.Evidence(node)
	case node.Field(`spec.taints.#(key=="node.kubernetes.io/unreachable")`).Exists():
		evidence = cite(node, "spec.taints", "tainted node.kubernetes.io/unreachable")
	default:
		return nil
	}
	return found(v1alpha1.CauseNodeUnreachable, "The kubelet of Node "+name+" does not confirm that it stopped.", evidence).
		ask("Bring the Node back. If the machine is certainly off, mark it out of service, which also detaches its volumes.",
			s.Commands.KubectlOn("taint", node.Ref(), "node.kubernetes.io/out-of-service=nodeshutdown:NoExecute"))
}
