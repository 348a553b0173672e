apiVersion: v1
kind: Namespace
metadata: {name: orchard, uid: u9f095aba, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z'}
spec: {finalizers: [kubernetes]}
status: {phase: Terminating}
---
apiVersion: aws.m.upbound.io/v1beta1
kind: ProviderConfigUsage
metadata: {name: 7b774eff, namespace: orchard, uid: u767c9dfd, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [finalizer.providerconfigusage.crossplane.io]}
resourceRef: {apiVersion: ec2.aws.m.upbound.io/v1beta1, kind: Subnet, name: damson}
---
apiVersion: ec2.aws.m.upbound.io/v1beta1
kind: Subnet
metadata: {name: damson, namespace: orchard, uid: u2ad74d5b, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [finalizer.managedresource.crossplane.io], annotations: {crossplane.io/external-name: damson, crossplane.io/paused: 'true'}}
spec: {managementPolicies: [Observe, Create, Update]}
---
apiVersion: ec2.aws.m.upbound.io/v1beta1
kind: VPC
metadata: {name: greengage, namespace: orchard, uid: u2d86e4ff, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [finalizer.managedresource.crossplane.io], annotations: {crossplane.io/external-name: greengage}}
spec: {managementPolicies: []}
status: {conditions: [{type: Synced, status: 'False', reason: ReconcilePaused, lastTransitionTime: '2026-11-09T11:55:00Z'}]}
---
apiVersion: ec2.aws.m.upbound.io/v1beta1
kind: Instance
metadata: {name: bullace, namespace: orchard, uid: ue88de1a4, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [finalizer.managedresource.crossplane.io], annotations: {crossplane.io/external-name: bullace, crossplane.io/external-create-pending: '2026-10-20T12:00:00Z'}}
spec: {deletionPolicy: Orphan, managementPolicies: [Observe, Delete]}
status: {conditions: [{type: Synced, status: 'False', reason: ReconcileError, message: cannot determine creation result - remove the crossplane.io/external-create-pending annotation if it is safe to proceed, lastTransitionTime: '2026-10-20T12:00:00Z'}]}
---
apiVersion: network.azure.m.upbound.io/v1beta1
kind: VirtualNetwork
metadata: {name: sloe, namespace: orchard, uid: uc0aa6439, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [finalizer.managedresource.crossplane.io], annotations: {crossplane.io/external-name: sloe, crossplane.io/paused: 'true'}}
spec: {deletionPolicy: Orphan, managementPolicies: ['*']}
status: {atProvider: {id: /subscriptions/0000/resourceGroups/plums/providers/Microsoft.Network/virtualNetworks/sloe}}
---
apiVersion: ec2.aws.m.upbound.io/v1beta1
kind: Route
metadata: {name: mirabelle, namespace: orchard, uid: u875746d6, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [finalizer.managedresource.crossplane.io], annotations: {crossplane.io/external-name: mirabelle}}
status: {conditions: [{type: Synced, status: 'False', reason: ReconcileError, message: 'connect failed: cannot get referenced ProviderConfig: ProviderConfig.aws.m.upbound.io "default" not found', lastTransitionTime: '2026-10-20T12:00:00Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: crossplane, namespace: crossplane-system, uid: ub2cc9c80, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: provider-aws-ec2-8691ce5b9d4b, namespace: crossplane-system, uid: u4d558aae, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
