package aws

import (
	"path"

	corev1 "k8s.io/api/core/v1"

	"github.com/teardown/teardown/internal/snapshot"
)

// Volume implements cloud.Storage.
func (Driver) Volume(volume *corev1.PersistentVolume) (resourceType, id string) {
	switch spec := volume.Spec; {
	case spec.CSI != nil && spec.CSI.Driver == "ebs.csi.aws.com":
		return kindVolume.String(), spec.CSI.VolumeHandle
	case spec.AWSElasticBlockStore != nil:
		// The in-tree driver wrote aws://<zone>/<id>.
		return kindVolume.String(), path.Base(spec.AWSElasticBlockStore.VolumeID)
	}
	return "", ""
}

// Registry implements cloud.Storage.
func (Driver) Registry(config, _ *snapshot.Object) (resourceType, id string) {
	return kindBucket.String(), config.Text("status.storage.s3.bucket")
}
