apiVersion: snapshot.storage.k8s.io/v1
kind: VolumeSnapshot
metadata: {name: nightly, namespace: shop, uid: u97c940ec, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [snapshot.storage.kubernetes.io/volumesnapshot-in-group-protection]}
status: {volumeGroupSnapshotName: all}
---
apiVersion: groupsnapshot.storage.k8s.io/v1beta1
kind: VolumeGroupSnapshot
metadata: {name: all, namespace: shop, uid: ue9e8260b, creationTimestamp: '2026-10-20T12:00:00Z'}
status: {readyToUse: true}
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
