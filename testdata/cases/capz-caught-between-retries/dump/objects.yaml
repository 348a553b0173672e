apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: loon, namespace: fleet, uid: u1194affa, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureCluster, name: loon}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureCluster
metadata: {name: loon, namespace: fleet, uid: u169b6da2, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [azurecluster.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: loon}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: loon, uid: u1194affa, blockOwnerDeletion: true}]}
spec: {subscriptionID: 7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13, resourceGroup: rg, identityRef: {kind: AzureClusterIdentity, name: login}}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: loon-md, namespace: fleet, uid: u4e897559, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: loon}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: loon, uid: u1194affa, blockOwnerDeletion: true}]}
spec: {clusterName: loon}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: loon-md-4fz9q, namespace: fleet, uid: u2600d697, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: loon-md, cluster.x-k8s.io/cluster-name: loon}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: loon-md, uid: u4e897559, blockOwnerDeletion: true}]}
spec: {clusterName: loon}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: loon-md-4fz9q-x7k2p, namespace: fleet, uid: u0a793197, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: loon-md, cluster.x-k8s.io/cluster-name: loon}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: loon-md-4fz9q, uid: u2600d697, blockOwnerDeletion: true}]}
spec: {clusterName: loon, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureMachine, name: loon-md-4fz9q-x7k2p}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachine
metadata: {name: loon-md-4fz9q-x7k2p, namespace: fleet, uid: u02b85d02, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [azuremachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: loon}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: loon-md-4fz9q-x7k2p, uid: u0a793197, blockOwnerDeletion: true}]}
spec: {providerID: 'azure:///subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/resourceGroups/rg/providers/Microsoft.Compute/virtualMachines/w1'}
status: {conditions: [{type: Ready, status: 'False', reason: Deleting, severity: Info, lastTransitionTime: '2026-11-09T11:59:59Z'}, {type: VMRunning, status: 'False', reason: Deleting, severity: Info, message: virtualmachine deleting, lastTransitionTime: '2026-11-09T11:59:59Z'}]}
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
apiVersion: v1
kind: Event
metadata: {name: loon-md-4fz9q-x7k2p.dc926208, namespace: fleet, uid: u49ddae0d, creationTimestamp: '2026-10-20T12:00:00Z'}
involvedObject: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureMachine, name: loon-md-4fz9q-x7k2p, namespace: fleet, uid: u02b85d02}
type: Warning
reason: Error deleting AzureMachine
message: "DELETE https://management.azure.com/subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/...\n--------------------\nRESPONSE 403: 403 Forbidden\nERROR CODE: AuthorizationFailed\n--------------------\n{\"error\": {\"code\": \"AuthorizationFailed\", \"message\": \"The client '1f0e6a77-52c4-4d0b-8b1a-93c7e2d4a650' with object id '9b3d5c21-7a48-4e6f-b0d2-c1e8f7a6b594' does not have authorization to perform action 'Microsoft.Compute/virtualMachines/delete' over scope '/subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/resourceGroups/rg' or the scope is invalid.\"}}"
lastTimestamp: '2026-11-09T11:58:00Z'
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
