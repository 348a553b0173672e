apiVersion: pkg.crossplane.io/v1beta1
kind: Lock
metadata: {name: lock, uid: u8b20f7f4, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [lock.pkg.crossplane.io]}
packages: [{name: provider-aws-s3-8691ce5b9d4b}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: crossplane, namespace: crossplane-system, uid: ub2cc9c80, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
