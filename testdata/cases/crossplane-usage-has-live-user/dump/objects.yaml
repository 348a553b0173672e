apiVersion: apiextensions.crossplane.io/v1beta1
kind: Usage
metadata: {name: quince-key, uid: ufa7b83b7, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [usage.apiextensions.crossplane.io], labels: {crossplane.io/composite: quince-x7k2p}}
spec: {by: {apiVersion: s3.aws.upbound.io/v1beta1, kind: Bucket, resourceRef: {name: quince-files}}}
status: {conditions: [{type: Ready, status: 'True', reason: Available, lastTransitionTime: '2026-10-20T12:00:00Z'}]}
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
