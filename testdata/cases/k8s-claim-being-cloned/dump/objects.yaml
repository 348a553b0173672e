apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shop, uid: ue4b85d71, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [provisioner.storage.kubernetes.io/cloning-protection]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: copy, namespace: shop, uid: u57992b17, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
spec: {dataSource: {kind: PersistentVolumeClaim, name: data}}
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
