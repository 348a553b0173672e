package workload

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/teardown/teardown/api/v1alpha1"
)

const routerNamespace = "openshift-ingress"

// removal is what one judgement calls for.
type removal struct {
	// registries are to be set to Removed, and objects deleted.
	registries, objects []item
	// claims maps each claim to whether it goes. The Pods of those that go are to be deleted.
	claims map[types.NamespacedName]bool
	// remaining counts the objects that clean-up waits for.
	remaining map[class]int
	unread    map[class]error
}

func planRemoval(j Judgement) removal {
	r := removal{claims: map[types.NamespacedName]bool{}, remaining: map[class]int{}, unread: j.unread}
	for _, it := range j.items {
		if it.object.Kind == claimKind {
			r.claims[nameOf(it.object)] = it.verdict.Delete
		}
		if !it.verdict.Delete {
			continue
		}
		r.remaining[it.class] += it.objects
		switch {
		case it.awaitOnly:
		case it.class == classRegistry:
			r.registries = append(r.registries, it)
		default:
			r.objects = append(r.objects, it)
		}
	}
	return r
}

func nameOf(ref v1alpha1.Ref) types.NamespacedName {
	return types.NamespacedName{Namespace: ref.Namespace, Name: ref.Name}
}

// podNamespaces are the only places that can hold a Pod in the way.
func (r *removal) podNamespaces() []string {
	namespaces := sets.New[string]()
	for claim, goes := range r.claims {
		if goes {
			namespaces.Insert(claim.Namespace)
		}
	}
	if r.remaining[classIngress] > 0 {
		namespaces.Insert(routerNamespace)
	}
	return sets.List(namespaces)
}

// podFate says whether a Pod is to be deleted, and whether without its grace period.
func (r *removal) podFate(pod *corev1.Pod) (remove, now bool) {
	terminating := pod.DeletionTimestamp != nil
	var holds, keeps bool
	for _, name := range claimsOf(pod) {
		goes := r.claims[types.NamespacedName{Namespace: pod.Namespace, Name: name}]
		holds, keeps = holds || goes, keeps || !goes
	}
	switch {
	case pod.Spec.NodeName == "":
		// It holds no claim back, and its owner would only make another.
		return false, false
	case holds && r.ownsSparedClaim(pod):
		return false, false
	case holds && keeps:
		// Data that is kept deserves a clean shutdown.
		return !terminating, false
	case holds:
		return true, true
	}
	// A router drains for an hour, and its IngressController waits for that.
	router := pod.Namespace == routerNamespace && r.remaining[classIngress] > 0 && terminating
	return router, router
}

// ownsSparedClaim reports whether the garbage collector would delete, along with the Pod, a claim that is to stay.
func (r *removal) ownsSparedClaim(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Spec.Volumes, func(volume corev1.Volume) bool {
		goes, exists := r.claims[types.NamespacedName{Namespace: pod.Namespace, Name: pod.Name + "-" + volume.Name}]
		return volume.Ephemeral != nil && exists && !goes
	})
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

// done does not wait for a list that RBAC forbids, since another try would fare no better.
func (r *removal) done() bool {
	for _, err := range r.unread {
		if !apierrors.IsForbidden(err) {
			return false
		}
	}
	return r.count() == 0
}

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
