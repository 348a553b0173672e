package azure

import (
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/teardown/teardown/internal/snapshot"
)

// Volume implements cloud.Storage. A file share or a blob container has no ARM id in its volume.
func (Driver) Volume(volume *corev1.PersistentVolume) (resourceType, id string) {
	switch source := volume.Spec; {
	case source.AzureDisk != nil:
		return "Disk", source.AzureDisk.DataDiskURI
	case source.AzureFile != nil:
		return "Volume", source.AzureFile.ShareName
	case source.CSI == nil:
		return "", ""
	case source.CSI.Driver == "disk.csi.azure.com":
		return "Disk", source.CSI.VolumeHandle
	case source.CSI.Driver == "file.csi.azure.com", source.CSI.Driver == "blob.csi.azure.com":
		return "Volume", source.CSI.VolumeHandle
	default:
		return "", ""
	}
}

// accountOfShare reads the volume handle <group>#<account>#<share or container>, which may go on.
func accountOfShare(handle string) []string {
	fields := strings.Split(handle, "#")
	if len(fields) < 3 || fields[1] == "" {
		return nil
	}
	return []string{accountAlias(fields[1])}
}

// accountAlias names a storage account without its group or subscription. Its name is unique in all of Azure.
func accountAlias(name string) string { return "storage-account:" + strings.ToLower(name) }

// Registry gives the storage account's ARM id where the HostedCluster names the group, and otherwise its bare name.
func (Driver) Registry(config, hosted *snapshot.Object) (resourceType, id string) {
	name := config.Text("status.storage.azure.accountName")
	if name == "" {
		return "", ""
	}
	if hosted == nil {
		return "StorageAccount", name
	}
	group, err := groupID(hosted.Text("spec.platform.azure.subscriptionID"), hosted.Text("spec.platform.azure.resourceGroup"))
	if err != nil {
		return "StorageAccount", name
	}
	return "StorageAccount", group.member(kindStorage, name).path
}
