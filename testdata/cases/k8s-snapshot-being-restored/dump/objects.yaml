apiVersion: snapshot.storage.k8s.io/v1
kind: VolumeSnapshot
metadata: {name: nightly, namespace: shop, uid: u97c940ec, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [snapshot.storage.kubernetes.io/volumesnapshot-as-source-protection, provisioner.storage.kubernetes.io/volumesnapshot-as-source-protection]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: restored, namespace: shop, uid: u9e02494c, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
spec: {dataSource: {kind: VolumeSnapshot, name: nightly}}
status: {phase: Pending}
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
