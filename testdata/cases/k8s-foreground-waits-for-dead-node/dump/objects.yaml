apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, uid: u9d1e95d4, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [foregroundDeletion]}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: web-7d9, namespace: shop, uid: u648219ed, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [foregroundDeletion], ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: u9d1e95d4, blockOwnerDeletion: true}]}
---
apiVersion: v1
kind: Pod
metadata: {name: web-7d9-x, namespace: shop, uid: u1aa4bec4, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', deletionGracePeriodSeconds: 30, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-7d9, uid: u648219ed, blockOwnerDeletion: true}]}
spec: {nodeName: n1}
---
apiVersion: v1
kind: Node
metadata: {name: n1, uid: u06a631a4, creationTimestamp: '2026-10-20T12:00:00Z'}
status: {conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: '2026-11-09T07:00:00Z'}]}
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
