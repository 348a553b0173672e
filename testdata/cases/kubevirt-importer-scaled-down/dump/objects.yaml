apiVersion: cdi.kubevirt.io/v1beta1
kind: DataVolume
metadata: {name: tamarack-root, namespace: lab, uid: u7442fc30, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cdi.kubevirt.io/dataVolumeFinalizer]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cdi-operator, namespace: cdi, uid: u1673fcce, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cdi-deployment, namespace: cdi, uid: ucefcd2d8, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 0}
status: {observedGeneration: 1}
