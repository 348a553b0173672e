apiVersion: apiextensions.crossplane.io/v1
kind: CompositeResourceDefinition
metadata: {name: xstores.shop.example.test, uid: ub6c95378, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [defined.apiextensions.crossplane.io, offered.apiextensions.crossplane.io]}
spec: {group: shop.example.test, names: {kind: XStore}, claimNames: {kind: Store}}
---
apiVersion: shop.example.test/v1
kind: Store
metadata: {name: quince, namespace: orchard, uid: u973002e1, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [finalizer.apiextensions.crossplane.io]}
spec: {compositeDeletePolicy: Foreground, resourceRef: {apiVersion: shop.example.test/v1, kind: XStore, name: quince-x7k2p}}
---
apiVersion: shop.example.test/v1
kind: XStore
metadata: {name: quince-x7k2p, uid: u1a6fe252, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [composite.apiextensions.crossplane.io, foregroundDeletion]}
---
apiVersion: apiextensions.crossplane.io/v1beta1
kind: Usage
metadata: {name: quince-key, uid: ufa7b83b7, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [usage.apiextensions.crossplane.io], labels: {crossplane.io/composite: quince-x7k2p}, ownerReferences: [{apiVersion: shop.example.test/v1, kind: XStore, name: quince-x7k2p, uid: u1a6fe252, controller: true, blockOwnerDeletion: true}]}
spec: {by: {apiVersion: s3.aws.upbound.io/v1beta1, kind: Bucket, resourceRef: {name: quince-files}}}
---
apiVersion: s3.aws.upbound.io/v1beta1
kind: Bucket
metadata: {name: quince-files, uid: u5a9a8866, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [finalizer.managedresource.crossplane.io], annotations: {crossplane.io/external-name: quince-files}, ownerReferences: [{apiVersion: shop.example.test/v1, kind: XStore, name: quince-x7k2p, uid: u1a6fe252, controller: true, blockOwnerDeletion: true}]}
spec: {deletionPolicy: Delete, managementPolicies: ['*'], providerConfigRef: {name: default}}
status: {conditions: [{type: LastAsyncOperation, status: 'False', reason: AsyncDeleteFailure, message: 'async delete failed: deleting S3 Bucket (quince-files): StatusCode: 409, api error BucketNotEmpty: The bucket you tried to delete is not empty', lastTransitionTime: '2026-11-09T11:55:00Z'}], atProvider: {arn: 'arn:aws:s3:::quince-files'}}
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
