apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata: {name: knot, namespace: fleet, uid: uba2b0f0c, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureCluster, name: knot, namespace: fleet}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureCluster
metadata: {name: knot, namespace: fleet, uid: uf3ed0643, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [azurecluster.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: knot}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: knot, uid: uba2b0f0c, blockOwnerDeletion: true}]}
spec: {subscriptionID: 7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13, resourceGroup: rg, identityRef: {kind: AzureClusterIdentity, name: login}}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata: {name: knot-md, namespace: fleet, uid: u094358d3, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: knot}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: knot, uid: uba2b0f0c, blockOwnerDeletion: true}]}
spec: {clusterName: knot}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineSet
metadata: {name: knot-md-4fz9q, namespace: fleet, uid: u137d90a9, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: knot-md, cluster.x-k8s.io/cluster-name: knot}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: knot-md, uid: u094358d3, blockOwnerDeletion: true}]}
spec: {clusterName: knot}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata: {name: knot-md-4fz9q-x7k2p, namespace: fleet, uid: u33490ea1, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: knot-md, cluster.x-k8s.io/cluster-name: knot}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: knot-md-4fz9q, uid: u137d90a9, blockOwnerDeletion: true}]}
spec: {clusterName: knot, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureMachine, name: knot-md-4fz9q-x7k2p, namespace: fleet}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachine
metadata: {name: knot-md-4fz9q-x7k2p, namespace: fleet, uid: u84c7269e, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [azuremachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: knot}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: knot-md-4fz9q-x7k2p, uid: u33490ea1, blockOwnerDeletion: true}]}
spec: {providerID: 'azure:///subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/resourceGroups/rg/providers/Microsoft.Compute/virtualMachines/w1'}
status: {conditions: [{type: Ready, status: 'False', reason: DeletionFailed, severity: Error, message: 0 of 3 completed, lastTransitionTime: '2026-11-09T11:57:00Z'}, {type: VMRunning, status: 'False', reason: DeletionFailed, severity: Error, message: 'virtualmachine failed to delete. err: ClientSecretCredential authentication failed. RESPONSE 401: 401 Unauthorized {"error": "invalid_client", "error_description": "AADSTS7000222: The provided client secret keys for app ''1f0e6a77-52c4-4d0b-8b1a-93c7e2d4a650'' are expired."}', lastTransitionTime: '2026-11-09T11:57:00Z'}]}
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
metadata: {name: login, namespace: fleet, uid: u2846cb55, creationTimestamp: '2026-10-20T12:00:00Z'}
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
