package guest

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

const loadBalancerFinalizer = "service.kubernetes.io/load-balancer-cleanup"

// holder is a guest object that stands for cloud resources.
type holder struct {
	class  class
	object v1alpha1.Ref
	// kind is the resources' type, and ids is empty while they are being made.
	kind     string
	ids      []string
	deleting bool
	// retained says why the resources outlive the cluster; abandoned, why nothing will remove them.
	retained, abandoned string
}

func (h holder) resource(provider, id string) v1alpha1.RecordedResource {
	r := v1alpha1.RecordedResource{
		CloudResource: v1alpha1.CloudResource{
			Provider: provider, Type: h.kind, ID: id, State: v1alpha1.ResourceUnknown, Data: h.class != classLoadBalancers,
		},
		Origin: v1alpha1.OriginGuest,
		Object: &h.object,
	}
	switch {
	case h.retained != "":
		r.State, r.Reason = v1alpha1.ResourceRetained, h.retained
	case h.abandoned != "":
		r.Left, r.Reason = true, h.abandoned
	}
	return r
}

func holders(found *contents, provider string, target Target) []holder {
	var all []holder
	for _, config := range found.registries {
		if h, ok := registryHolder(config, target); ok {
			all = append(all, h)
		}
	}
	for _, service := range found.services {
		// A Service that changed its type keeps the finalizer until its load balancer is gone.
		if service.Spec.Type == corev1.ServiceTypeLoadBalancer || slices.Contains(service.Finalizers, loadBalancerFinalizer) {
			all = append(all, serviceHolder(service))
		}
	}
	for _, volume := range found.volumes {
		if id := volumeID(volume); id != "" {
			all = append(all, volumeHolder(volume, id, provider))
		}
	}
	for _, content := range found.snapshotContents {
		all = append(all, snapshotHolder(content))
	}
	return all
}

func serviceHolder(service *corev1.Service) holder {
	h := holder{
		class: classLoadBalancers, kind: "LoadBalancer", object: refOf("v1", "Service", service),
		deleting: service.DeletionTimestamp != nil,
	}
	for _, ingress := range service.Status.LoadBalancer.Ingress {
		if id := cmp.Or(ingress.Hostname, ingress.IP); id != "" {
			h.ids = append(h.ids, id)
		}
	}
	return h
}

func volumeHolder(volume *corev1.PersistentVolume, id, provider string) holder {
	h := holder{
		class: classVolumes, kind: "Volume", ids: []string{id}, object: refOf("v1", "PersistentVolume", volume),
		deleting: volume.DeletionTimestamp != nil, retained: volumeRetained(volume),
	}
	if provider == v1alpha1.ProviderAzure && !azureShare(volume) {
		h.kind = "Disk"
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

func azureShare(volume *corev1.PersistentVolume) bool {
	csi := volume.Spec.CSI
	return volume.Spec.AzureFile != nil || csi != nil && (csi.Driver == "file.csi.azure.com" || csi.Driver == "blob.csi.azure.com")
}

// These CSI drivers keep data on the Nodes or on a file server.
var localDrivers = []string{
	"hostpath.csi.k8s.io", "kubevirt.io.hostpath-provisioner", "nfs.csi.k8s.io", "smb.csi.k8s.io",
	"topolvm.io", "topolvm.cybozu.com", "driver.longhorn.io",
}

// volumeID is empty for a volume that is no cloud resource.
func volumeID(volume *corev1.PersistentVolume) string {
	switch s := volume.Spec; {
	case s.CSI != nil && !slices.Contains(localDrivers, s.CSI.Driver):
		return s.CSI.VolumeHandle
	case s.AWSElasticBlockStore != nil:
		// The in-tree driver wrote aws://<zone>/<id>.
		return path.Base(s.AWSElasticBlockStore.VolumeID)
	case s.AzureDisk != nil:
		return s.AzureDisk.DataDiskURI
	case s.AzureFile != nil:
		return s.AzureFile.ShareName
	case s.GCEPersistentDisk != nil:
		return s.GCEPersistentDisk.PDName
	case s.Cinder != nil:
		return s.Cinder.VolumeID
	case s.VsphereVolume != nil:
		return s.VsphereVolume.VolumePath
	}
	return ""
}

func snapshotHolder(content *snapshot.Object) holder {
	h := holder{class: classSnapshots, kind: "Snapshot", object: content.Ref(), deleting: content.Deleting()}
	if id := cmp.Or(content.Text("status.snapshotHandle"), content.Text("spec.source.snapshotHandle")); id != "" {
		h.ids = []string{id}
	}
	if content.Text("spec.deletionPolicy") != "Delete" {
		h.retained = "its deletion policy is Retain"
	}
	return h
}

// registryHolder finds nothing once the operator has removed the storage and cleared its state.
func registryHolder(config *snapshot.Object, target Target) (holder, bool) {
	storage := config.Field("status.storage")
	state := storage.Get("managementState").Str
	if state == "" || state == "Removed" {
		return holder{}, false
	}
	h := holder{class: classRegistry, kind: "Bucket", object: config.Ref()}
	// The spec counts too, because the operator may not have caught up with it.
	if state != "Managed" || config.Text("spec.storage.managementState") == "Unmanaged" {
		h.retained = "the image registry's operator does not manage it"
	}
	for _, field := range []string{"s3.bucket", "gcs.bucket", "ibmcos.bucket", "oss.bucket", "swift.container"} {
		if name := storage.Get(field).Str; name != "" {
			h.ids = []string{name}
		}
	}
	if name := storage.Get("azure.accountName").Str; name != "" {
		h.kind, h.ids = "StorageAccount", []string{storageAccountID(name, target)}
	}
	// Storage on a claim or an emptyDir is nothing beside the volumes.
	return h, len(h.ids) > 0
}

// storageAccountID gives the ARM id where the target names the group, and otherwise the bare name.
func storageAccountID(name string, target Target) string {
	if target.Hosted == nil {
		return name
	}
	azure := target.Hosted.Field("spec.platform.azure")
	subscription, group := azure.Get("subscriptionID").Str, azure.Get("resourceGroup").Str
	if subscription == "" || group == "" {
		return name
	}
	return fmt.Sprintf("/subscriptions/%s/resourceGroups/%s/providers/Microsoft.Storage/storageAccounts/%s", subscription, group, name)
}
