apiVersion: v1
kind: ConfigMap
metadata: {name: a, namespace: shop, uid: ufe7a3d54, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [foregroundDeletion], ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: b, uid: u069a8750, blockOwnerDeletion: true}]}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: b, namespace: shop, uid: u069a8750, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [foregroundDeletion], ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: a, uid: ufe7a3d54, blockOwnerDeletion: true}]}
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
