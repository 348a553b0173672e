apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shop, uid: ue4b85d71, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
---
apiVersion: v1
kind: Pod
metadata: {name: db-0, namespace: shop, uid: u80772f2d, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T13:00:00Z', deletionGracePeriodSeconds: 10800}
spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], nodeName: n1}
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
