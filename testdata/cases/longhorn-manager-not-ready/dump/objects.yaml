apiVersion: longhorn.io/v1beta2
kind: Volume
metadata: {name: pvc-1, namespace: longhorn-system, uid: u62844365, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [longhorn.io]}
---
apiVersion: longhorn.io/v1beta2
kind: Engine
metadata: {name: pvc-1-e-0, namespace: longhorn-system, uid: ubc4ee938, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [longhorn.io], ownerReferences: [{apiVersion: longhorn.io/v1beta2, kind: Volume, name: pvc-1, uid: u62844365, controller: true, blockOwnerDeletion: true}]}
spec: {volumeName: pvc-1}
---
apiVersion: longhorn.io/v1beta2
kind: Replica
metadata: {name: pvc-1-r-0a1b, namespace: longhorn-system, uid: u184f8388, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [longhorn.io], ownerReferences: [{apiVersion: longhorn.io/v1beta2, kind: Volume, name: pvc-1, uid: u62844365, controller: true, blockOwnerDeletion: true}]}
spec: {volumeName: pvc-1, nodeID: host-a, diskPath: /var/lib/longhorn/, dataDirectoryName: pvc-1-5f6a}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: longhorn-manager, namespace: longhorn-system, uid: u8e20024b, creationTimestamp: '2026-10-20T12:00:00Z'}
status: {observedGeneration: 1, desiredNumberScheduled: 3, numberReady: 0}
