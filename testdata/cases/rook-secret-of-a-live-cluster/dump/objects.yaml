apiVersion: v1
kind: Secret
metadata: {name: rook-ceph-mon, namespace: rook-ceph, uid: uf9dd0931, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [ceph.rook.io/disaster-protection], ownerReferences: [{apiVersion: ceph.rook.io/v1, kind: CephCluster, name: walnut, uid: uc65aa825, controller: true, blockOwnerDeletion: true}]}
---
apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: {name: walnut, namespace: rook-ceph, uid: uc65aa825, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [cephcluster.ceph.rook.io]}
status: {phase: Ready}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: rook-ceph-operator, namespace: rook-ceph, uid: u8343245c, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
