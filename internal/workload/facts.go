package workload

import (
	"cmp"
	"slices"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/judge"
	"github.com/teardown/teardown/internal/snapshot"
)

const (
	claimKind       = "PersistentVolumeClaim"
	ingressOwnerKey = "ingresscontroller.operator.openshift.io/owning-ingresscontroller"
	madeByGuest     = "the workload cluster made it"
)

// item is the facts about one of the workload cluster's objects that clean-up could delete or wait for.
type item struct {
	judge.Thing
	class  Class
	object v1alpha1.Ref
	// version is the resourceVersion of a registry's Config.
	version string
	// objects counts the object, and the one behind it whose going shows that the resource has gone.
	objects int
	// resources are the cloud resources that go with the object.
	resources []v1alpha1.CloudResource
	// policy and survives are those of the holder.
	policy   *Policy
	survives bool
	// awaitOnly is true if the object is going already, or is another controller's to delete.
	awaitOnly bool

	verdict judge.Verdict
}

// items gathers the facts of a reading. It decides nothing.
func (r Reading) items() []item {
	all := slices.Concat(r.registryItems(), r.ingressItems(), r.entranceItems(), r.volumeItems(), r.snapshotItems())
	for i := range all {
		r.needs(&all[i], all[i].class)
	}
	return all
}

// needs notes that an item cannot be judged unless a class was read whole.
func (r Reading) needs(it *item, class Class) {
	if err := r.found.Unread[class]; err != nil {
		it.Unread = err.Error()
	}
}

func newItem(class Class, object v1alpha1.Ref, deleting bool) item {
	name := object.String()
	return item{
		Thing: judge.Thing{Key: name, Name: name, Candidate: true, KeptBy: v1alpha1.WishWorkloadResources},
		class: class, object: object, objects: 1, awaitOnly: deleting,
	}
}

// attach gives an item the resources of the object behind it, or its own, and adds what follows from where their data is.
func (r Reading) attach(it item, h holder) item {
	it.Aliases, it.Retained, it.policy, it.survives = h.ids, h.retained, h.policy, h.survives
	it.resources = lo.Map(h.ids, func(id string, _ int) v1alpha1.CloudResource { return h.resource(r.provider, id).CloudResource })
	if h.object != it.object {
		it.objects++
	}
	switch {
	case h.class.balances():
		it.Stateless, it.Ties.Proven = true, madeByGuest
	case h.place == placeOutside:
		it.Retained = cmp.Or(it.Retained, "its storage is on a file server, a storage system or a Node, and is no cloud resource")
		it.resources = nil
	case len(it.resources) == 0:
		it.Ties.Hint = "it names no cloud resource yet"
	case h.place == placeUnknown:
		it.Ties.Hint = "its driver " + h.driver + " may keep it in the cluster's cloud"
	default:
		it.Ties.Proven = madeByGuest
	}
	return it
}

func (r Reading) registryItems() (all []item) {
	for _, config := range r.found.Registries {
		if h, stored := registryHolder(config, r.target); stored {
			it := r.attach(newItem(ClassRegistry, h.object, config.Text("spec.managementState") == "Removed"), h)
			it.version = config.ResourceVersion
			all = append(all, it)
		}
	}
	return all
}

// ingressItems are the IngressControllers and the LoadBalancer Services. The ingress
// operator removes a controller's Services itself, together with their DNS records.
func (r Reading) ingressItems() []item {
	var controllers, services []item
	for _, ingress := range r.found.IngressControllers {
		it := newItem(ClassIngressControllers, ingress.Ref(), ingress.Deleting())
		it.Stateless, it.Ties.Proven = true, madeByGuest
		r.needs(&it, ClassLoadBalancers)
		controllers = append(controllers, it)
	}
	for _, service := range r.found.Services {
		if !balanced(service) {
			continue
		}
		h := serviceHolder(service)
		it := r.attach(newItem(ClassLoadBalancers, h.object, h.deleting || service.Spec.Type != corev1.ServiceTypeLoadBalancer), h)
		owner := cmp.Or(service.Labels[ingressOwnerKey], service.Annotations[ingressOwnerKey])
		if owner != "" {
			r.needs(&it, ClassIngressControllers)
		}
		if i := slices.IndexFunc(controllers, func(c item) bool { return c.object.Name == owner }); i >= 0 {
			controller := &controllers[i]
			controller.Takes, controller.Aliases = append(controller.Takes, it.Key), slices.Concat(controller.Aliases, h.ids)
			it.UsedBy, it.awaitOnly = []string{controller.Key}, true
		}
		services = append(services, it)
	}
	return append(controllers, services...)
}

// volumeItems are the claims, and the cloud's volumes that have none.
func (r Reading) volumeItems() (all []item) {
	unclaimed := lo.KeyBy(r.found.Volumes, (*corev1.PersistentVolume).GetName)
	for _, claim := range r.found.Claims {
		it := newItem(ClassVolumes, RefOf(claimKind, claim), claim.DeletionTimestamp != nil)
		switch volume := unclaimed[claim.Spec.VolumeName]; {
		case claim.Spec.VolumeName == "":
			it.Unread = "it has no volume yet, so there is no reclaim policy to read"
		case volume == nil || !boundTo(volume, claim):
			it.Unread = "no PersistentVolume " + claim.Spec.VolumeName + " is bound to it, so there is no reclaim policy to read"
		default:
			delete(unclaimed, volume.Name)
			it = r.attach(it, volumeHolder(volume, &r.found))
		}
		if claim.Namespace == registryNamespace {
			r.needs(&it, ClassRegistry)
		}
		all = append(all, it)
	}
	for _, volume := range r.found.Volumes {
		if unclaimed[volume.Name] != nil {
			all = append(all, r.unclaimedItem(volumeHolder(volume, &r.found))...)
		}
	}
	return all
}

// unclaimedItem is none for storage outside the cloud. The object is only awaited: its provisioner deletes it, after the disk.
func (r Reading) unclaimedItem(h holder) []item {
	if h.place == placeOutside {
		return nil
	}
	return []item{r.attach(newItem(h.class, h.object, true), h)}
}

func boundTo(volume *corev1.PersistentVolume, claim *corev1.PersistentVolumeClaim) bool {
	ref := volume.Spec.ClaimRef
	return ref == nil || (ref.Namespace == claim.Namespace && ref.Name == claim.Name && (ref.UID == "" || ref.UID == claim.UID))
}

// snapshotItems are to VolumeSnapshots and their contents what volumeItems are to claims and volumes.
func (r Reading) snapshotItems() (all []item) {
	unclaimed := lo.KeyBy(r.found.SnapshotContents, func(content *snapshot.Object) string { return content.Name })
	for _, s := range r.found.Snapshots {
		it := newItem(ClassSnapshots, s.Ref(), s.Deleting())
		content := unclaimed[contentName(s)]
		if content != nil && contentOf(content, s) {
			delete(unclaimed, content.Name)
			it = r.attach(it, snapshotHolder(content, &r.found))
		} else {
			it.Unread = "no VolumeSnapshotContent is bound to it, so there is no deletion policy to read"
		}
		all = append(all, it)
	}
	for _, content := range r.found.SnapshotContents {
		if unclaimed[content.Name] != nil {
			all = append(all, r.unclaimedItem(snapshotHolder(content, &r.found))...)
		}
	}
	return all
}

func contentName(s *snapshot.Object) string {
	return cmp.Or(s.Text("status.boundVolumeSnapshotContentName"), s.Text("spec.source.volumeSnapshotContentName"))
}

func contentOf(content, s *snapshot.Object) bool {
	uid := types.UID(content.Text("spec.volumeSnapshotRef.uid"))
	return uid == "" || uid == s.UID
}
