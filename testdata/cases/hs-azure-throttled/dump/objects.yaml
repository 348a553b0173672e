apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata: {name: aspen, namespace: clusters, uid: ucab38310, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/finalizer], annotations: {hypershift.openshift.io/cleanup-cloud-resources: 'true'}}
spec: {infraID: aspen-b7x2k, platform: {type: Azure}}
status: {conditions: [{type: ReconciliationSucceeded, status: 'True', reason: ReconciliatonSucceeded, lastTransitionTime: '2026-10-20T12:00:00Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: operator, namespace: hypershift, uid: uafc20dd8, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Namespace
metadata: {name: clusters-aspen, uid: u071d029d, creationTimestamp: '2026-10-20T12:00:00Z', labels: {hypershift.openshift.io/hosted-control-plane: 'true'}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cluster-api, namespace: clusters-aspen, uid: ue84ed24b, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/component-finalizer]}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-provider, namespace: clusters-aspen, uid: u977ef2a6, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/component-finalizer]}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: control-plane-operator, namespace: clusters-aspen, uid: u69a7de7b, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kube-apiserver, namespace: clusters-aspen, uid: uaf33a26e, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hosted-cluster-config-operator, namespace: clusters-aspen, uid: u464f7a0f, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: aspen-b7x2k, namespace: clusters-aspen, uid: u8b138fef, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io], annotations: {hypershift.openshift.io/cluster: clusters/aspen}}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureCluster, name: aspen-b7x2k}, controlPlaneRef: {apiGroup: hypershift.openshift.io, kind: HostedControlPlane, name: aspen}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureCluster
metadata: {name: aspen-b7x2k, namespace: clusters-aspen, uid: ub6a496e3, creationTimestamp: '2026-10-20T12:00:00Z', labels: {cluster.x-k8s.io/cluster-name: aspen-b7x2k}, annotations: {cluster.x-k8s.io/managed-by: external}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: aspen-b7x2k, uid: u8b138fef, blockOwnerDeletion: true}]}
spec: {subscriptionID: 7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13, resourceGroup: rg}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata: {name: aspen, namespace: clusters-aspen, uid: ud5c77500, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/finalizer], labels: {cluster.x-k8s.io/cluster-name: aspen-b7x2k}, annotations: {hypershift.openshift.io/cluster: clusters/aspen}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: aspen-b7x2k, uid: u8b138fef, blockOwnerDeletion: true}]}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata: {name: aspen-workers, namespace: clusters, uid: u7f0a6d0e, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/finalizer], ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: aspen, uid: ucab38310, blockOwnerDeletion: true}]}
spec: {clusterName: aspen}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: aspen-b7x2k-md, namespace: clusters-aspen, uid: u9f92aefc, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: aspen-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/aspen-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: aspen-b7x2k, uid: u8b138fef, blockOwnerDeletion: true}]}
spec: {clusterName: aspen-b7x2k}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: aspen-b7x2k-md-4fz9q, namespace: clusters-aspen, uid: u46a182ff, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: aspen-b7x2k-md, cluster.x-k8s.io/cluster-name: aspen-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/aspen-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: aspen-b7x2k-md, uid: u9f92aefc, blockOwnerDeletion: true}]}
spec: {clusterName: aspen-b7x2k}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: aspen-b7x2k-md-4fz9q-x7k2p, namespace: clusters-aspen, uid: u04cf9393, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: aspen-b7x2k-md, cluster.x-k8s.io/cluster-name: aspen-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/aspen-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: aspen-b7x2k-md-4fz9q, uid: u46a182ff, blockOwnerDeletion: true}]}
spec: {clusterName: aspen-b7x2k, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureMachine, name: aspen-b7x2k-md-4fz9q-x7k2p}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachine
metadata: {name: aspen-b7x2k-md-4fz9q-x7k2p, namespace: clusters-aspen, uid: ubeec6e87, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [azuremachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: aspen-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/aspen-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: aspen-b7x2k-md-4fz9q-x7k2p, uid: u04cf9393, blockOwnerDeletion: true}]}
spec: {providerID: 'azure:///subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/resourceGroups/rg/providers/Microsoft.Compute/virtualMachines/w1'}
status: {conditions: [{type: Ready, status: 'False', reason: DeletionFailed, severity: Error, message: 0 of 3 completed, lastTransitionTime: '2026-11-09T11:57:00Z'}, {type: VMRunning, status: 'False', reason: DeletionFailed, severity: Error, message: "virtualmachine failed to delete. err: DELETE https://management.azure.com/subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/...\n--------------------\nRESPONSE 429: 429 Too Many Requests\nERROR CODE: OperationNotAllowed\n--------------------\n{\"error\": {\"code\": \"OperationNotAllowed\", \"message\": \"The server rejected the request because too many requests have been received for this subscription.\"}}", lastTransitionTime: '2026-11-09T11:57:00Z'}]}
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
