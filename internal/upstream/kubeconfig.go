package upstream

import (
	"cmp"

	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/internal/snapshot"
)

// KubeconfigSecret is one place where a workload cluster's kubeconfig may be.
type KubeconfigSecret struct {
	Namespace, Name, Key string
	// Owner, if set, is the HostedControlPlane that must own the Secret. Two
	// HostedClusters can map to one namespace, and this name does not tell them apart.
	Owner string
}

func (s KubeconfigSecret) String() string { return "Secret " + s.Namespace + "/" + s.Name }

// KubeconfigSecrets lists the places to try, best first. hosted may be nil, and the Cluster's name empty.
func KubeconfigSecrets(hosted *snapshot.Object, cluster types.NamespacedName) (all []KubeconfigSecret) {
	if hosted != nil {
		name := cmp.Or(hosted.Text("status.kubeconfig.name"), hosted.Name+"-admin-kubeconfig")
		all = append(all,
			KubeconfigSecret{Namespace: hosted.Namespace, Name: name, Key: "kubeconfig"},
			KubeconfigSecret{Namespace: ControlPlaneNamespace(hosted), Name: "admin-kubeconfig", Key: "kubeconfig", Owner: hosted.Name})
	}
	if cluster.Name != "" {
		all = append(all, KubeconfigSecret{Namespace: cluster.Namespace, Name: cluster.Name + "-kubeconfig", Key: "value"})
	}
	return all
}
