apiVersion: v1
kind: Namespace
metadata: {name: shop, uid: u9bb28558, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z'}
spec: {finalizers: [kubernetes]}
status: {phase: Terminating, conditions: [{type: NamespaceContentRemaining, status: 'True', reason: SomeResourcesRemain, message: 'Some resources are remaining: volumesnapshots.snapshot.storage.k8s.io has 1 resource instances', lastTransitionTime: '2026-11-09T10:00:00Z'}]}
---
apiVersion: snapshot.storage.k8s.io/v1
kind: VolumeSnapshot
metadata: {name: nightly, namespace: shop, uid: u97c940ec, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [snapshot.storage.kubernetes.io/volumesnapshot-bound-protection]}
status: {boundVolumeSnapshotContentName: content-1}
---
apiVersion: snapshot.storage.k8s.io/v1
kind: VolumeSnapshotContent
metadata: {name: content-1, uid: u4f732228, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [snapshot.storage.kubernetes.io/volumesnapshotcontent-bound-protection], annotations: {snapshot.storage.kubernetes.io/deletion-secret-name: csi, snapshot.storage.kubernetes.io/deletion-secret-namespace: shop}}
spec: {driver: ebs.csi.aws.com, deletionPolicy: Delete, volumeSnapshotRef: {namespace: shop, name: nightly}}
status: {snapshotHandle: snap-0aa}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ebs-csi-controller, namespace: kube-system, uid: u3206f0a9, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: wiki, namespace: intranet, uid: u1a796370, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: old-settings, namespace: intranet, uid: ua4688e3f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-06T12:00:00Z', finalizers: [archive.example.test/copy-out]}
