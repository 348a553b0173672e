package workload

import (
	"cmp"
	"slices"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/marks"
	"github.com/teardown/teardown/internal/snapshot"
)

const (
	loadBalancerFinalizer = "service.kubernetes.io/load-balancer-cleanup"
	loadBalancerType      = "LoadBalancer"
	registryNamespace     = "openshift-image-registry"
	unmanagedStorage      = "the image registry's operator does not manage it"
)

// holder is a workload cluster object that stands for cloud resources.
type holder struct {
	class  Class
	object v1alpha1.Ref
	// kind is the resources' type, and ids is empty while they are being made.
	kind     string
	ids      []string
	deleting bool
	// finalizer is set for an Ingress or Gateway that stays until its load balancer has gone.
	finalizer string
	// retained says why the resources outlive the cluster; abandoned, why nothing will remove them.
	retained, abandoned string

	// place is where the data is, and driver the CSI driver that keeps it there.
	place  place
	driver string
	// policy, unless nil, is what decides whether the resources go with the object's claim.
	policy *Policy
	// survives is true if the object's own settings keep its storage, whoever deletes it.
	survives bool
}

func (h holder) resource(provider, id string) v1alpha1.RecordedResource {
	r := v1alpha1.RecordedResource{
		CloudResource: v1alpha1.CloudResource{
			Provider: provider, Type: h.kind, ID: id, State: v1alpha1.ResourceUnknown, Data: !h.class.balances(),
		},
		Origin:    v1alpha1.OriginGuest,
		Object:    &h.object,
		Finalizer: h.finalizer,
	}
	switch {
	case h.retained != "":
		r.State, r.Reason = v1alpha1.ResourceRetained, h.retained
	case h.abandoned != "":
		r.Left, r.Reason = true, h.abandoned
	}
	return r
}

func holders(found *Contents, target Target) []holder {
	var all []holder
	for _, config := range found.Registries {
		if h, ok := registryHolder(config, target); ok {
			all = append(all, h)
		}
	}
	for _, service := range found.Services {
		if balanced(service) {
			all = append(all, serviceHolder(service))
		}
	}
	for _, volume := range found.Volumes {
		all = append(all, volumeHolder(volume, found))
	}
	for _, content := range found.SnapshotContents {
		all = append(all, snapshotHolder(content, found))
	}
	return slices.DeleteFunc(all, func(h holder) bool { return h.place == placeOutside })
}

// balanced includes a Service that changed its type, which keeps the finalizer until its load balancer is gone.
func balanced(service *corev1.Service) bool {
	return service.Spec.Type == corev1.ServiceTypeLoadBalancer || slices.Contains(service.Finalizers, loadBalancerFinalizer)
}

func serviceHolder(service *corev1.Service) holder {
	h := holder{
		class: ClassLoadBalancers, kind: loadBalancerType, object: RefOf("Service", service),
		deleting: service.DeletionTimestamp != nil, retained: protected(service.Annotations, service.Labels),
	}
	for _, ingress := range service.Status.LoadBalancer.Ingress {
		if id := cmp.Or(ingress.Hostname, ingress.IP); id != "" {
			h.ids = append(h.ids, id)
		}
	}
	return h
}

func volumeHolder(volume *corev1.PersistentVolume, found *Contents) holder {
	stored, ref := storageOf(volume), RefOf("PersistentVolume", volume)
	h := holder{
		class: ClassVolumes, object: ref, kind: stored.kind, ids: lo.Compact([]string{stored.id}),
		deleting: volume.DeletionTimestamp != nil, retained: volumeRetained(volume), survives: volumeRetained(volume) != "",
		place: stored.place, driver: lo.FromPtr(volume.Spec.CSI).Driver, policy: &Policy{ref, "spec.persistentVolumeReclaimPolicy"},
	}
	if claim := volume.Spec.ClaimRef; claim != nil && unmanagedClaim(found, claim.Namespace, claim.Name) {
		h.retained = cmp.Or(h.retained, unmanagedStorage)
	}
	h.retained = cmp.Or(h.retained, protected(volume.Annotations, volume.Labels))
	for _, claim := range found.Claims {
		if claim.Spec.VolumeName == volume.Name {
			h.retained = cmp.Or(h.retained, protected(claim.Annotations, claim.Labels))
		}
	}
	guarded := slices.Contains(volume.Finalizers, "external-provisioner.volume.kubernetes.io/finalizer") ||
		slices.Contains(volume.Finalizers, "kubernetes.io/pv-controller")
	if h.deleting && volume.Status.Phase == corev1.VolumeBound && !guarded {
		h.abandoned = "its PersistentVolume was deleted before its claim, so the reclaim policy may not be applied"
	}
	return h
}

func volumeRetained(volume *corev1.PersistentVolume) string {
	if policy := volume.Spec.PersistentVolumeReclaimPolicy; policy != corev1.PersistentVolumeReclaimDelete {
		return "its reclaim policy is " + string(policy)
	}
	provisioned := volume.Annotations["pv.kubernetes.io/provisioned-by"] != ""
	if volume.Status.Phase == corev1.VolumeAvailable && volume.Spec.ClaimRef == nil && !provisioned {
		return "it was supplied by hand and never claimed"
	}
	return ""
}

// protected says that an object is marked to be kept, or nothing.
func protected(annotations, labels map[string]string) string {
	if slices.Contains(marks.Of(annotations, labels), v1alpha1.WishProtect) {
		return "it is marked " + v1alpha1.ProtectAnnotation
	}
	return ""
}

func snapshotHolder(content *snapshot.Object, found *Contents) holder {
	driver, id := content.Text("spec.driver"), cmp.Or(content.Text("status.snapshotHandle"), content.Text("spec.source.snapshotHandle"))
	h := holder{
		class: ClassSnapshots, object: content.Ref(), kind: "Snapshot", ids: lo.Compact([]string{id}),
		deleting: content.Deleting(), survives: content.Text("spec.deletionPolicy") != "Delete",
		place: placeOfDriver(driver), driver: driver, policy: &Policy{content.Ref(), "spec.deletionPolicy"},
	}
	if h.survives {
		h.retained = "its deletion policy is Retain"
	}
	h.retained = cmp.Or(h.retained, protected(content.Annotations, content.Labels))
	for _, s := range found.Snapshots {
		if why := protected(s.Annotations, s.Labels); why != "" && contentName(s) == content.Name {
			h.retained = cmp.Or(h.retained, why)
		}
	}
	return h
}

// registryHolder finds nothing once the operator has removed the storage and cleared its state.
func registryHolder(config *snapshot.Object, target Target) (holder, bool) {
	if state := config.Text("status.storage.managementState"); state == "" || state == "Removed" {
		return holder{}, false
	}
	h := holder{class: ClassRegistry, kind: "Bucket", object: config.Ref(), place: placeCloud, survives: !managed(config)}
	if h.survives {
		h.retained = unmanagedStorage
	}
	for _, field := range []string{"gcs.bucket", "ibmcos.bucket", "oss.bucket", "swift.container"} {
		if name := config.Text("status.storage." + field); name != "" {
			h.ids = []string{name}
		}
	}
	for _, driver := range cloud.Drivers() {
		if kind, id := driver.Registry(config, target.Hosted); id != "" {
			h.kind, h.ids = kind, []string{id}
		}
	}
	// Storage on a claim or an emptyDir is nothing beside the volumes.
	return h, len(h.ids) > 0
}

// managed reads the spec too, because the registry's operator may not have caught up with it.
func managed(config *snapshot.Object) bool {
	return config.Text("status.storage.managementState") == "Managed" && config.Text("spec.storage.managementState") != "Unmanaged"
}

// unmanagedClaim reports whether a claim is storage that somebody gave the image registry.
func unmanagedClaim(found *Contents, namespace, name string) bool {
	return namespace == registryNamespace && slices.ContainsFunc(found.Registries, func(config *snapshot.Object) bool {
		return !managed(config) && (config.Text("spec.storage.pvc.claim") == name || config.Text("status.storage.pvc.claim") == name)
	})
}
