apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: {name: walnut, namespace: rook-ceph, uid: uc65aa825, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cephcluster.ceph.rook.io]}
status: {phase: Deleting}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pvc-1, uid: u7f534e28, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {csi: {driver: rook-ceph.rbd.csi.ceph.com, volumeAttributes: {clusterID: rook-ceph}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: rook-ceph-operator, namespace: rook-ceph, uid: u8343245c, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
