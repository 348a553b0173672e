package workload

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/teardown/teardown/internal/cloud"
)

// place is where a volume or a snapshot keeps its data.
type place int

const (
	// placeUnknown may be a cloud, so it is recorded, or somebody's storage array, so it is not deleted.
	placeUnknown place = iota
	// placeCloud is a disk or share that the cluster's cloud made for it.
	placeCloud
	// placeOutside is the Nodes' own disks, or a storage system that does not go with the cluster.
	placeOutside
)

var (
	// diskDrivers make one disk for each claim, on the clouds for which teardown has no driver.
	diskDrivers = []string{
		"pd.csi.storage.gke.io", "cinder.csi.openstack.org", "csi.vsphere.vmware.com", "csi.kubevirt.io",
		"vpc.block.csi.ibm.io", "powervs.csi.ibm.com", "diskplugin.csi.alibabacloud.com", "blockvolume.csi.oraclecloud.com",
		"csi.hetzner.cloud", "dobs.csi.digitalocean.com", "linodebs.csi.linode.com", "csi.scaleway.com", "block.csi.vultr.com",
	}
	// outsideDrivers end the names of the CSI drivers that keep data on the Nodes or on a storage system.
	outsideDrivers = []string{
		"hostpath.csi.k8s.io", "kubevirt.io.hostpath-provisioner", "topolvm.io", "topolvm.cybozu.com", "driver.longhorn.io", "openebs.io",
		"nfs.csi.k8s.io", "smb.csi.k8s.io", "iscsi.csi.k8s.io", "csi.ceph.com", "csi.trident.netapp.io",
	}
)

// storage is what a PersistentVolume stands for. Outside the cloud it has no kind and no id.
type storage struct {
	place    place
	kind, id string
}

func storageOf(volume *corev1.PersistentVolume) storage {
	for _, driver := range cloud.Drivers() {
		if kind, id := driver.Volume(volume); id != "" {
			return storage{placeCloud, kind, id}
		}
	}
	const kind = "Volume"
	switch source := volume.Spec; {
	case source.GCEPersistentDisk != nil:
		return storage{placeCloud, kind, source.GCEPersistentDisk.PDName}
	case source.Cinder != nil:
		return storage{placeCloud, kind, source.Cinder.VolumeID}
	case source.VsphereVolume != nil:
		return storage{placeCloud, kind, source.VsphereVolume.VolumePath}
	case source.CSI == nil, slices.ContainsFunc(outsideDrivers, func(end string) bool { return strings.HasSuffix(source.CSI.Driver, end) }):
		return storage{place: placeOutside}
	case slices.Contains(diskDrivers, source.CSI.Driver):
		return storage{placeCloud, kind, source.CSI.VolumeHandle}
	default:
		return storage{placeUnknown, kind, source.CSI.VolumeHandle}
	}
}

// placeOfDriver says where a CSI driver keeps its volumes, and so its snapshots.
func placeOfDriver(name string) place {
	var volume corev1.PersistentVolume
	volume.Spec.CSI = &corev1.CSIPersistentVolumeSource{Driver: name, VolumeHandle: "any"}
	return storageOf(&volume).place
}
