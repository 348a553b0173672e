package guest

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/teardown/teardown/api/v1alpha1"
)

const (
	ingressOwnerKey = "ingresscontroller.operator.openshift.io/owning-ingresscontroller"
	routerNamespace = "openshift-ingress"
)

// removal is what one reading of the guest calls for.
type removal struct {
	// registries are to be set to Removed, and objects deleted.
	registries, objects []v1alpha1.Ref
	// claims maps each claim to whether its volume is retained. Their Pods are to be deleted.
	claims map[types.NamespacedName]bool
	// remaining counts the objects that clean-up waits for.
	remaining map[class]int
	unread    map[class]error
}

func planRemoval(found *contents, target Target) removal {
	r := removal{claims: map[types.NamespacedName]bool{}, remaining: map[class]int{}, unread: found.unread}
	for _, h := range holders(found, "", target) {
		if h.retained == "" && found.unread[h.class] == nil {
			r.remaining[h.class]++
		}
	}
	for _, config := range found.registries {
		if h, ok := registryHolder(config, target); ok && h.retained == "" && config.Text("spec.managementState") != "Removed" {
			r.registries = append(r.registries, config.Ref())
		}
	}
	r.planIngress(found)
	r.planClaims(found)
	r.planSnapshots(found)
	return r
}

func (r *removal) planIngress(found *contents) {
	if found.unread[classLoadBalancers] != nil {
		// An ingress controller takes a load balancer with it, which must be recorded first.
		return
	}
	for _, ingress := range found.ingresses {
		r.remaining[classIngress]++
		if !ingress.Deleting() {
			r.objects = append(r.objects, ingress.Ref())
		}
	}
	// The ingress operator removes its Services itself, together with their DNS records.
	operated := len(found.ingresses) > 0 || found.unread[classIngress] != nil
	for _, service := range found.services {
		routers := service.Labels[ingressOwnerKey] != "" || service.Annotations[ingressOwnerKey] != ""
		if service.Spec.Type == corev1.ServiceTypeLoadBalancer && service.DeletionTimestamp == nil && (!routers || !operated) {
			r.objects = append(r.objects, refOf("v1", "Service", service))
		}
	}
}

// planClaims never deletes a PersistentVolume: its provisioner does, after the disk.
func (r *removal) planClaims(found *contents) {
	if found.unread[classVolumes] != nil {
		return
	}
	retained := sets.New[string]()
	for _, volume := range found.volumes {
		if volumeRetained(volume) != "" {
			retained.Insert(volume.Name)
		}
	}
	for _, claim := range found.claims {
		kept := retained.Has(claim.Spec.VolumeName)
		r.claims[types.NamespacedName{Namespace: claim.Namespace, Name: claim.Name}] = kept
		if !kept {
			r.remaining[classVolumes]++
		}
		if claim.DeletionTimestamp == nil {
			r.objects = append(r.objects, refOf("v1", "PersistentVolumeClaim", claim))
		}
	}
}

func (r *removal) planSnapshots(found *contents) {
	if found.unread[classSnapshots] != nil {
		return
	}
	for _, s := range found.snapshots {
		r.remaining[classSnapshots]++
		if !s.Deleting() {
			r.objects = append(r.objects, s.Ref())
		}
	}
}

// podNamespaces are the only places that can hold a Pod in the way.
func (r *removal) podNamespaces() []string {
	namespaces := sets.New[string]()
	for claim := range r.claims {
		namespaces.Insert(claim.Namespace)
	}
	if r.remaining[classIngress] > 0 {
		namespaces.Insert(routerNamespace)
	}
	return sets.List(namespaces)
}

// podFate says whether a Pod is to be deleted, and whether without its grace period.
func (r *removal) podFate(pod *corev1.Pod) (remove, now bool) {
	terminating := pod.DeletionTimestamp != nil
	var uses, retained bool
	for _, name := range claimsOf(pod) {
		kept, listed := r.claims[types.NamespacedName{Namespace: pod.Namespace, Name: name}]
		uses, retained = uses || listed, retained || kept
	}
	switch {
	case pod.Spec.NodeName == "":
		// It holds no claim back, and its owner would only make another.
		return false, false
	case retained:
		// Data that is kept deserves a clean shutdown.
		return !terminating, false
	case uses:
		return true, true
	}
	// A router drains for an hour, and its IngressController waits for that.
	router := pod.Namespace == routerNamespace && r.remaining[classIngress] > 0 && terminating
	return router, router
}

func claimsOf(pod *corev1.Pod) []string {
	var names []string
	for _, volume := range pod.Spec.Volumes {
		switch {
		case volume.PersistentVolumeClaim != nil:
			names = append(names, volume.PersistentVolumeClaim.ClaimName)
		case volume.Ephemeral != nil:
			names = append(names, pod.Name+"-"+volume.Name)
		}
	}
	return names
}

func (r *removal) count() (total int) {
	for _, n := range r.remaining {
		total += n
	}
	return total
}

func (r *removal) done() bool { return r.count() == 0 && len(r.unread) == 0 }

// status words what remains, and the first error, for the condition's message.
func (r *removal) status(failure error) string {
	var parts []string
	for _, class := range slices.Backward(classes) {
		if err := r.unread[class]; err != nil {
			parts, failure = append(parts, fmt.Sprintf("%s (unknown)", class)), err
		} else if n := r.remaining[class]; n > 0 {
			parts = append(parts, fmt.Sprintf("%s (%d)", class, n))
		}
	}
	slices.Reverse(parts)
	message := "Remaining resources: " + strings.Join(parts, ", ")
	if failure != nil {
		message += "; error: " + failure.Error()
	}
	return message
}
