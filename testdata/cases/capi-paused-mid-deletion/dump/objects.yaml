apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: goose, namespace: fleet, uid: ud0561aa0, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureCluster, name: goose}, paused: true}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureCluster
metadata: {name: goose, namespace: fleet, uid: ue29019ba, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [azurecluster.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: goose}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: goose, uid: ud0561aa0, blockOwnerDeletion: true}]}
spec: {subscriptionID: 7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13, resourceGroup: rg}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: goose-md, namespace: fleet, uid: u2afb34c0, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: goose}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: goose, uid: ud0561aa0, blockOwnerDeletion: true}]}
spec: {clusterName: goose}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: goose-md-4fz9q, namespace: fleet, uid: ue3d41a5c, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: goose-md, cluster.x-k8s.io/cluster-name: goose}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: goose-md, uid: u2afb34c0, blockOwnerDeletion: true}]}
spec: {clusterName: goose}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: goose-md-4fz9q-x7k2p, namespace: fleet, uid: uf8f372aa, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: goose-md, cluster.x-k8s.io/cluster-name: goose}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: goose-md-4fz9q, uid: ue3d41a5c, blockOwnerDeletion: true}]}
spec: {clusterName: goose, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureMachine, name: goose-md-4fz9q-x7k2p}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachine
metadata: {name: goose-md-4fz9q-x7k2p, namespace: fleet, uid: ub7ed91d5, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [azuremachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: goose}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: goose-md-4fz9q-x7k2p, uid: uf8f372aa, blockOwnerDeletion: true}]}
spec: {providerID: 'azure:///subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/resourceGroups/rg/providers/Microsoft.Compute/virtualMachines/w1'}
status: {conditions: [{type: Ready, status: 'False', reason: DeletionFailed, severity: Error, message: 0 of 3 completed, lastTransitionTime: '2026-11-09T11:57:00Z'}, {type: VMRunning, status: 'False', reason: DeletionFailed, severity: Error, message: "virtualmachine failed to delete. err: DELETE https://management.azure.com/subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/...\n--------------------\nRESPONSE 403: 403 Forbidden\nERROR CODE: AuthorizationFailed\n--------------------\n{\"error\": {\"code\": \"AuthorizationFailed\", \"message\": \"The client '1f0e6a77-52c4-4d0b-8b1a-93c7e2d4a650' with object id '9b3d5c21-7a48-4e6f-b0d2-c1e8f7a6b594' does not have authorization to perform action 'Microsoft.Compute/virtualMachines/delete' over scope '/subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/resourceGroups/rg' or the scope is invalid.\"}}", lastTransitionTime: '2026-11-09T11:57:00Z'}]}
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
apiVersion: apps/v1
kind: Deployment
metadata: {name: wiki, namespace: intranet, uid: u1a796370, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: old-settings, namespace: intranet, uid: ua4688e3f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-06T12:00:00Z', finalizers: [archive.example.test/copy-out]}
