apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: oriole, namespace: fleet, uid: u06ab4858, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureManagedCluster, name: oriole}, controlPlaneRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureManagedControlPlane, name: oriole-cp}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureManagedCluster
metadata: {name: oriole, namespace: fleet, uid: u20175dbe, creationTimestamp: '2026-10-20T12:00:00Z', labels: {cluster.x-k8s.io/cluster-name: oriole}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: oriole, uid: u06ab4858, blockOwnerDeletion: true}]}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureManagedControlPlane
metadata: {name: oriole-cp, namespace: fleet, uid: u4c68c69a, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:10:00Z', finalizers: [azuremanagedcontrolplane.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: oriole}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: oriole, uid: u06ab4858, blockOwnerDeletion: true}]}
spec: {subscriptionID: 7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13, resourceGroupName: rg}
---
apiVersion: containerservice.azure.com/v1api20240101
kind: ManagedCluster
metadata: {name: oriole, namespace: fleet, uid: uc5f6dea3, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:10:00Z', finalizers: [serviceoperator.azure.com/finalizer], labels: {cluster.x-k8s.io/cluster-name: oriole}, ownerReferences: [{apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureManagedControlPlane, name: oriole-cp, uid: u4c68c69a, blockOwnerDeletion: true}]}
status: {conditions: [{type: Ready, status: 'False', reason: AuthorizationFailed, severity: Warning, message: "DELETE https://management.azure.com/subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/...\n--------------------\nRESPONSE 403: 403 Forbidden\nERROR CODE: AuthorizationFailed\n--------------------\n{\"error\": {\"code\": \"AuthorizationFailed\", \"message\": \"The client '1f0e6a77-52c4-4d0b-8b1a-93c7e2d4a650' with object id '9b3d5c21-7a48-4e6f-b0d2-c1e8f7a6b594' does not have authorization to perform action 'Microsoft.Compute/virtualMachines/delete' over scope '/subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/resourceGroups/rg' or the scope is invalid.\"}}", lastTransitionTime: '2026-11-09T11:00:00Z'}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata: {name: oriole-pool, namespace: fleet, uid: uc818e099, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machinepool.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: oriole}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: oriole, uid: u06ab4858, blockOwnerDeletion: true}]}
spec: {clusterName: oriole, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureManagedMachinePool, name: oriole-pool}}}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureManagedMachinePool
metadata: {name: oriole-pool, namespace: fleet, uid: uf7b42562, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [azurecluster.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: oriole}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, name: oriole-pool, uid: uc818e099, blockOwnerDeletion: true}]}
---
apiVersion: containerservice.azure.com/v1api20240101
kind: ManagedClustersAgentPool
metadata: {name: oriole, namespace: fleet, uid: udbe25e53, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:10:00Z', finalizers: [serviceoperator.azure.com/finalizer], labels: {cluster.x-k8s.io/cluster-name: oriole}, ownerReferences: [{apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureManagedMachinePool, name: oriole-pool, uid: uf7b42562, blockOwnerDeletion: true}]}
status: {conditions: [{type: Ready, status: 'False', reason: OperationNotAllowed, severity: Warning, message: There has to be at least one system agent pool., lastTransitionTime: '2026-11-09T11:00:00Z'}]}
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
metadata: {name: azureserviceoperator-controller-manager, namespace: capz-system, uid: u75ae073b, creationTimestamp: '2026-10-20T12:00:00Z'}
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
