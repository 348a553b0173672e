package workload

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

const routerNamespace = "openshift-ingress"

// Policy is a field that must say Delete.
type Policy struct {
	Object v1alpha1.Ref
	field  string
}

// Stands reports whether the object, read again, still has the policy that it was judged by.
func (p Policy) Stands(current *snapshot.Object) bool {
	return current.UID == p.Object.UID && current.Text(p.field) == "Delete"
}

// Deletion is one object to delete, or a registry to set to Removed.
type Deletion struct {
	Object v1alpha1.Ref
	// Version is the resourceVersion at which a registry's Config was judged.
	Version string
	// Policy, unless nil, is to be read again just before the delete.
	Policy *Policy
	// AtOnce skips a Pod's grace period.
	AtOnce bool
}

// Removal is what one judgement calls for.
type Removal struct {
	// Registries are to be set to Removed, and Objects deleted.
	Registries, Objects []Deletion
	// claims maps each claim to whether it goes. The Pods of those that go are to be deleted.
	claims map[types.NamespacedName]bool
	// remaining counts the objects that clean-up waits for.
	remaining map[Class]int
	unread    map[Class]error
}

// Removal plans the writes of one pass.
func (j Judgement) Removal() Removal {
	r := Removal{claims: map[types.NamespacedName]bool{}, remaining: map[Class]int{}, unread: j.unread}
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
		case it.class == ClassRegistry:
			r.Registries = append(r.Registries, Deletion{Object: it.object, Version: it.version})
		default:
			r.Objects = append(r.Objects, Deletion{Object: it.object, Policy: it.policy})
		}
	}
	return r
}

// AwaitsRegistry reports whether the image registry's storage has yet to go.
func (r Removal) AwaitsRegistry() bool { return r.remaining[ClassRegistry] > 0 }

// NotDeleted notes that one of Objects has stayed after all. If it is a claim, its Pods stay too.
func (r Removal) NotDeleted(object v1alpha1.Ref) {
	if object.Kind == claimKind {
		r.claims[nameOf(object)] = false
	}
}

// Pods picks the Pods that are in the way.
func (r Removal) Pods(pods []*corev1.Pod) (deletions []Deletion) {
	for _, pod := range pods {
		if remove, now := r.podFate(pod); remove {
			deletions = append(deletions, Deletion{Object: RefOf("Pod", pod), AtOnce: now})
		}
	}
	return deletions
}

func nameOf(ref v1alpha1.Ref) types.NamespacedName {
	return types.NamespacedName{Namespace: ref.Namespace, Name: ref.Name}
}

// PodNamespaces are the only places that can hold a Pod in the way.
func (r Removal) PodNamespaces() []string {
	namespaces := sets.New[string]()
	for claim, goes := range r.claims {
		if goes {
			namespaces.Insert(claim.Namespace)
		}
	}
	if r.remaining[ClassIngressControllers] > 0 {
		namespaces.Insert(routerNamespace)
	}
	return sets.List(namespaces)
}

// podFate says whether a Pod is to be deleted, and whether without its grace period.
func (r Removal) podFate(pod *corev1.Pod) (remove, now bool) {
	terminating := pod.DeletionTimestamp != nil
	var loses, keeps bool
	for _, name := range claimsOf(pod) {
		goes := r.claims[types.NamespacedName{Namespace: pod.Namespace, Name: name}]
		loses, keeps = loses || goes, keeps || !goes
	}
	switch {
	case pod.Spec.NodeName == "":
		// It holds no claim back, and its owner would only make another.
		return false, false
	case loses && r.ownsSparedClaim(pod):
		return false, false
	case loses && keeps:
		// Data that is kept deserves a clean shutdown.
		return !terminating, false
	case loses:
		return true, true
	}
	// A router drains for an hour, and its IngressController waits for that.
	router := pod.Namespace == routerNamespace && r.remaining[ClassIngressControllers] > 0 && terminating
	return router, router
}

// ownsSparedClaim reports whether the garbage collector would delete, along with the Pod, a claim that is to stay.
func (r Removal) ownsSparedClaim(pod *corev1.Pod) bool {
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

func (r Removal) count() int { return lo.Sum(lo.Values(r.remaining)) }

// done does not wait for a list that RBAC forbids, since another try would fare no better.
func (r Removal) done() bool {
	return r.count() == 0 && lo.EveryBy(lo.Values(r.unread), apierrors.IsForbidden)
}

// status words what remains, and the first error, for the condition's message.
func (r Removal) status(failure error) string {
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
