apiVersion: v1
kind: Pod
metadata: {name: report-x, namespace: shop, uid: u7b63feb4, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [batch.kubernetes.io/job-tracking], ownerReferences: [{apiVersion: batch/v1, kind: Job, name: report, uid: u194eceb6, blockOwnerDeletion: true}]}
spec: {nodeName: n1}
status: {phase: Succeeded}
---
apiVersion: batch/v1
kind: Job
metadata: {name: other, namespace: shop, uid: u426ad679, creationTimestamp: '2026-10-20T12:00:00Z'}
---
apiVersion: v1
kind: Node
metadata: {name: n1, uid: u06a631a4, creationTimestamp: '2026-10-20T12:00:00Z'}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-10-20T12:00:00Z'}]}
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
