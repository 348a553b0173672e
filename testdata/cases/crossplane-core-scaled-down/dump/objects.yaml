apiVersion: pkg.crossplane.io/v1
kind: ProviderRevision
metadata: {name: provider-aws-s3-8691ce5b9d4b, uid: u76877d98, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [revision.pkg.crossplane.io]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: crossplane, namespace: crossplane-system, uid: ub2cc9c80, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 0}
status: {observedGeneration: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: provider-aws-s3-8691ce5b9d4b, namespace: crossplane-system, uid: u9c6c7f4b, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
