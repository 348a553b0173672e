apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: kite, namespace: fleet, uid: uc9e09daa, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureCluster, name: kite}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureCluster
metadata: {name: kite, namespace: fleet, uid: u6cc686ff, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [azurecluster.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: kite}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: kite, uid: uc9e09daa, blockOwnerDeletion: true}]}
spec: {subscriptionID: 7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13, resourceGroup: rg, identityRef: {kind: AzureClusterIdentity, name: login}}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: kite-md, namespace: fleet, uid: ud08c5d4f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: kite}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: kite, uid: uc9e09daa, blockOwnerDeletion: true}]}
spec: {clusterName: kite}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: kite-md-4fz9q, namespace: fleet, uid: u2a9c06d8, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: kite-md, cluster.x-k8s.io/cluster-name: kite}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: kite-md, uid: ud08c5d4f, blockOwnerDeletion: true}]}
spec: {clusterName: kite}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: kite-md-4fz9q-x7k2p, namespace: fleet, uid: u123f0a08, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: kite-md, cluster.x-k8s.io/cluster-name: kite}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: kite-md-4fz9q, uid: u2a9c06d8, blockOwnerDeletion: true}]}
spec: {clusterName: kite, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureMachine, name: kite-md-4fz9q-x7k2p}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachine
metadata: {name: kite-md-4fz9q-x7k2p, namespace: fleet, uid: u0125be52, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [azuremachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: kite}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: kite-md-4fz9q-x7k2p, uid: u123f0a08, blockOwnerDeletion: true}]}
spec: {providerID: 'azure:///subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/resourceGroups/rg/providers/Microsoft.Compute/virtualMachines/w1'}
status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-20T12:00:00Z'}]}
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
metadata: {name: capz-controller-manager, namespace: capz-system, uid: u4b5d010e, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureClusterIdentity
metadata: {name: login, namespace: fleet, uid: ua1411ee7, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {type: ServicePrincipal, clientID: 1f0e6a77-52c4-4d0b-8b1a-93c7e2d4a650, clientSecret: {name: login, namespace: fleet}}
---
apiVersion: v1
kind: Secret
metadata: {name: kite-kubeconfig, namespace: fleet, uid: ufcdc5860, creationTimestamp: '2026-10-20T12:00:00Z'}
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
