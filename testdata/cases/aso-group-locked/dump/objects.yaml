apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: noddy, namespace: fleet, uid: u82f9cebe, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureCluster, name: noddy}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureCluster
metadata: {name: noddy, namespace: fleet, uid: ud21740cf, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:10:00Z', finalizers: [azurecluster.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: noddy}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: noddy, uid: u82f9cebe, blockOwnerDeletion: true}]}
spec: {subscriptionID: 7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13, resourceGroup: rg, identityRef: {kind: AzureClusterIdentity, name: login}, networkSpec: {vnet: {name: noddy-vnet}, apiServerLB: {name: noddy-public-lb, frontendIPs: [{publicIP: {name: pip-noddy-apiserver}}]}}}
status: {conditions: [{type: ResourceGroupReady, status: 'False', reason: Deleting, severity: Info, message: group deleting, lastTransitionTime: '2026-11-09T10:10:00Z'}]}
---
apiVersion: resources.azure.com/v1api20240101
kind: ResourceGroup
metadata: {name: noddy, namespace: fleet, uid: udfaddf7f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:10:00Z', finalizers: [serviceoperator.azure.com/finalizer], labels: {cluster.x-k8s.io/cluster-name: noddy}, ownerReferences: [{apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureCluster, name: noddy, uid: ud21740cf, blockOwnerDeletion: true}]}
status: {id: /subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/resourceGroups/rg, conditions: [{type: Ready, status: 'False', reason: ScopeLocked, severity: Error, message: "DELETE https://management.azure.com/subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/...\n--------------------\nRESPONSE 409: 409 Conflict\nERROR CODE: ScopeLocked\n--------------------\n{\"error\": {\"code\": \"ScopeLocked\", \"message\": \"The scope cannot perform delete operation because following scope(s) are locked: '/subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/resourceGroups/rg'. Please remove the lock and try again.\"}}", lastTransitionTime: '2026-11-09T10:11:00Z'}]}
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
