apiVersion: v1
kind: Namespace
metadata: {name: rosa, uid: uebead185, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z'}
spec: {finalizers: [kubernetes]}
status: {phase: Terminating, conditions: [{type: NamespaceContentRemaining, status: 'True', reason: SomeResourcesRemain, message: 'Some resources are remaining: clusters.cluster.x-k8s.io has 1 resource instances, machinepools.cluster.x-k8s.io has 1 resource instances, rosacontrolplanes.controlplane.cluster.x-k8s.io has 1 resource instances, rosamachinepools.infrastructure.cluster.x-k8s.io has 1 resource instances, rosanetworks.infrastructure.cluster.x-k8s.io has 1 resource instances, rosaroleconfigs.infrastructure.cluster.x-k8s.io has 1 resource instances', lastTransitionTime: '2026-11-09T10:00:00Z'}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: raven, namespace: rosa, uid: ufce6d63e, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: ROSACluster, name: raven}, controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: ROSAControlPlane, name: raven-cp}}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: ROSAControlPlane
metadata: {name: raven-cp, namespace: rosa, uid: uf77b75a9, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [rosacontrolplane.controlplane.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: raven}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: raven, uid: ufce6d63e, blockOwnerDeletion: true}]}
spec: {credentialsSecretRef: {name: ocm-token}}
status: {id: 2a9k}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata: {name: raven-pool, namespace: rosa, uid: uda6c3298, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machinepool.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: raven}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: raven, uid: ufce6d63e, blockOwnerDeletion: true}]}
spec: {clusterName: raven, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: ROSAMachinePool, name: raven-pool}}}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: ROSAMachinePool
metadata: {name: raven-pool, namespace: rosa, uid: u9659fc83, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [rosamachinepools.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: raven}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, name: raven-pool, uid: uda6c3298, blockOwnerDeletion: true}]}
status: {id: workers}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-controller-manager, namespace: capi-system, uid: u6ef74a5b, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-kubeadm-control-plane-controller-manager, namespace: capi-kubeadm-control-plane-system, uid: u4954c203, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capa-controller-manager, namespace: capa-system, uid: ub9c09889, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: ROSANetwork
metadata: {name: net, namespace: rosa, uid: u22b7b866, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [rosanetwork.infrastructure.cluster.x-k8s.io]}
spec: {stackName: raven-net}
status: {conditions: [{type: ROSANetworkReady, status: 'False', reason: DeletionFailed, message: The subnet has dependencies and cannot be deleted., lastTransitionTime: '2026-11-09T11:57:00Z'}]}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: ROSARoleConfig
metadata: {name: roles, namespace: rosa, uid: u2e61fb94, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [rosaroleconfigs.infrastructure.cluster.x-k8s.io]}
status: {oidcProviderARN: 'arn:aws:iam::111122223333:oidc-provider/raven', conditions: [{type: RosaRoleConfigReady, status: 'False', reason: DeletionFailed, message: failed to delete the operator roles, lastTransitionTime: '2026-11-09T11:57:00Z'}]}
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
