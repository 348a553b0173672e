package upstream

import "github.com/teardown/teardown/internal/snapshot"

const (
	// RestoredLabel is what Velero, and so OADP, puts on each object that it restores.
	RestoredLabel = "velero.io/restore-name"
	// RestoredAnnotation is on a restored HostedCluster until HyperShift has seen it recover.
	RestoredAnnotation = "hypershift.openshift.io/restored-from-backup"

	// mover is the field manager of clusterctl's writes.
	mover = "clusterctl"
	// mirrorNamespace holds the Cluster API copies of OpenShift's machines.
	mirrorNamespace = "openshift-cluster-api"
)

// Restored reports whether an object came from a backup, so that its original may still be in use.
func Restored(o *snapshot.Object) bool {
	return o.Labels[RestoredLabel] != "" || o.HasAnnotation(RestoredAnnotation)
}

// PausedForMove reports whether clusterctl paused a deleting Cluster. A move pauses first, then copies, and marks
// objects only as it deletes them, so one that stopped early leaves no other trace.
func PausedForMove(cluster *snapshot.Object) bool {
	return cluster.PausedBy == mover && cluster.Field("spec.paused").Bool()
}

// Mirrors reports whether a Cluster API object is kept paused while OpenShift's machine API acts on the same machine.
func Mirrors(o *snapshot.Object) bool { return o.Namespace == mirrorNamespace && InClusterAPI(o.Kind) }
