apiVersion: aws.upbound.io/v1beta1
kind: ProviderConfig
metadata: {name: default, uid: u164e86f7, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [in-use.crossplane.io]}
status: {users: 1}
---
apiVersion: s3.aws.upbound.io/v1beta1
kind: Bucket
metadata: {name: quince-files, uid: u5a9a8866, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [finalizer.managedresource.crossplane.io]}
spec: {providerConfigRef: {name: default}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: crossplane, namespace: crossplane-system, uid: ub2cc9c80, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: provider-aws-s3-8691ce5b9d4b, namespace: crossplane-system, uid: u9c6c7f4b, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
