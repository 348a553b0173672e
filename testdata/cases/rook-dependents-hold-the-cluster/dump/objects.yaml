apiVersion: v1
kind: Secret
metadata: {name: rook-ceph-mon, namespace: rook-ceph, uid: uf9dd0931, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [ceph.rook.io/disaster-protection], ownerReferences: [{apiVersion: ceph.rook.io/v1, kind: CephCluster, name: walnut, uid: uc65aa825, controller: true, blockOwnerDeletion: true}]}
---
apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: {name: walnut, namespace: rook-ceph, uid: uc65aa825, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cephcluster.ceph.rook.io]}
status: {phase: Deleting, ceph: {health: HEALTH_ERR}}
---
apiVersion: ceph.rook.io/v1
kind: CephBlockPool
metadata: {name: pecan, namespace: rook-ceph, uid: ueeebc8b9, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cephblockpool.ceph.rook.io]}
---
apiVersion: ceph.rook.io/v1
kind: CephBlockPoolRadosNamespace
metadata: {name: hickory, namespace: rook-ceph, uid: ue66d4340, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cephblockpoolradosnamespace.ceph.rook.io]}
spec: {blockPoolName: pecan}
status: {conditions: [{type: RadosNamespaceDeletionIsBlocked, status: 'True', reason: RadosNamespaceNotEmpty, message: rados namespace "hickory" contains images or snapshots and cannot be deleted, lastTransitionTime: '2026-11-09T11:55:00Z'}]}
---
apiVersion: ceph.rook.io/v1
kind: CephFilesystem
metadata: {name: butternut, namespace: rook-ceph, uid: u9360f882, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cephfilesystem.ceph.rook.io]}
spec: {preserveFilesystemOnDelete: true}
status: {conditions: [{type: DeletionIsBlocked, status: 'True', reason: ObjectHasDependents, message: 'CephFilesystem "rook-ceph/butternut" will not be deleted until all dependents are removed: filesystem subvolume groups that contain subvolumes: [csi]', lastTransitionTime: '2026-11-09T11:55:00Z'}]}
---
apiVersion: ceph.rook.io/v1
kind: CephObjectStore
metadata: {name: wingnut, namespace: rook-ceph, uid: uece25190, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cephobjectstore.ceph.rook.io]}
---
apiVersion: ceph.rook.io/v1
kind: CephObjectStoreUser
metadata: {name: uploader, namespace: rook-ceph, uid: u62f4c458, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cephobjectstoreuser.ceph.rook.io]}
spec: {store: wingnut}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: rook-ceph-operator, namespace: rook-ceph, uid: u8343245c, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
