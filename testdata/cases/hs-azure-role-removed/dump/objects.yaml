apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata: {name: birch, namespace: clusters, uid: ub91bbb67, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/finalizer], annotations: {hypershift.openshift.io/cleanup-cloud-resources: 'true'}}
spec: {infraID: birch-b7x2k, platform: {type: Azure}}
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
metadata: {name: clusters-birch, uid: uff39f9b6, creationTimestamp: '2026-10-20T12:00:00Z', labels: {hypershift.openshift.io/hosted-control-plane: 'true'}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cluster-api, namespace: clusters-birch, uid: u44191117, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/component-finalizer]}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-provider, namespace: clusters-birch, uid: ua05e5e74, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/component-finalizer]}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: control-plane-operator, namespace: clusters-birch, uid: u0ab7fbaa, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kube-apiserver, namespace: clusters-birch, uid: uce82d720, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hosted-cluster-config-operator, namespace: clusters-birch, uid: uc378a2f3, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: birch-b7x2k, namespace: clusters-birch, uid: u3403838a, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io], annotations: {hypershift.openshift.io/cluster: clusters/birch}}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureCluster, name: birch-b7x2k}, controlPlaneRef: {apiGroup: hypershift.openshift.io, kind: HostedControlPlane, name: birch}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureCluster
metadata: {name: birch-b7x2k, namespace: clusters-birch, uid: uf19de3a6, creationTimestamp: '2026-10-20T12:00:00Z', labels: {cluster.x-k8s.io/cluster-name: birch-b7x2k}, annotations: {cluster.x-k8s.io/managed-by: external}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: birch-b7x2k, uid: u3403838a, blockOwnerDeletion: true}]}
spec: {subscriptionID: 7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13, resourceGroup: rg}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata: {name: birch, namespace: clusters-birch, uid: ufcc0fe63, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/finalizer], labels: {cluster.x-k8s.io/cluster-name: birch-b7x2k}, annotations: {hypershift.openshift.io/cluster: clusters/birch}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: birch-b7x2k, uid: u3403838a, blockOwnerDeletion: true}]}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata: {name: birch-workers, namespace: clusters, uid: u00f942d1, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/finalizer], ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: birch, uid: ub91bbb67, blockOwnerDeletion: true}]}
spec: {clusterName: birch}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: birch-b7x2k-md, namespace: clusters-birch, uid: uaae54af0, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: birch-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/birch-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: birch-b7x2k, uid: u3403838a, blockOwnerDeletion: true}]}
spec: {clusterName: birch-b7x2k}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: birch-b7x2k-md-4fz9q, namespace: clusters-birch, uid: ued07d56c, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: birch-b7x2k-md, cluster.x-k8s.io/cluster-name: birch-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/birch-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: birch-b7x2k-md, uid: uaae54af0, blockOwnerDeletion: true}]}
spec: {clusterName: birch-b7x2k}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: windows1-workers-9fq2z, namespace: clusters-birch, uid: u8cbdcc2f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: birch-b7x2k-md, cluster.x-k8s.io/cluster-name: birch-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/birch-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: birch-b7x2k-md-4fz9q, uid: ued07d56c, blockOwnerDeletion: true}]}
spec: {clusterName: birch-b7x2k, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureMachine, name: windows1-workers-9fq2z}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachine
metadata: {name: windows1-workers-9fq2z, namespace: clusters-birch, uid: u46f9bcb2, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [azuremachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: birch-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/birch-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: windows1-workers-9fq2z, uid: u8cbdcc2f, blockOwnerDeletion: true}]}
spec: {osDisk: {osType: Windows}}
status: {conditions: [{type: Ready, status: 'False', reason: DeletionFailed, severity: Error, message: 0 of 3 completed, lastTransitionTime: '2026-11-09T11:57:00Z'}, {type: VMRunning, status: 'False', reason: DeletionFailed, severity: Error, message: "virtualmachine failed to delete. err: DELETE https://management.azure.com/subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/...\n--------------------\nRESPONSE 403: 403 Forbidden\nERROR CODE: AuthorizationFailed\n--------------------\n{\"error\": {\"code\": \"AuthorizationFailed\", \"message\": \"The client '1f0e6a77-52c4-4d0b-8b1a-93c7e2d4a650' with object id '9b3d5c21-7a48-4e6f-b0d2-c1e8f7a6b594' does not have authorization to perform action 'Microsoft.Compute/virtualMachines/delete' over scope '/subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/resourceGroups/rg' or the scope is invalid.\"}}", lastTransitionTime: '2026-11-09T11:57:00Z'}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: winworkers-large-k4d8m, namespace: clusters-birch, uid: u1290c031, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: birch-b7x2k-md, cluster.x-k8s.io/cluster-name: birch-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/birch-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: birch-b7x2k-md-4fz9q, uid: ued07d56c, blockOwnerDeletion: true}]}
spec: {clusterName: birch-b7x2k, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureMachine, name: winworkers-large-k4d8m}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachine
metadata: {name: winworkers-large-k4d8m, namespace: clusters-birch, uid: ue6dff866, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [azuremachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: birch-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/birch-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: winworkers-large-k4d8m, uid: u1290c031, blockOwnerDeletion: true}]}
spec: {osDisk: {osType: Windows}, allocatePublicIP: true}
status: {conditions: [{type: Ready, status: 'False', reason: DeletionFailed, severity: Error, message: 0 of 3 completed, lastTransitionTime: '2026-11-09T11:57:00Z'}, {type: VMRunning, status: 'False', reason: DeletionFailed, severity: Error, message: "virtualmachine failed to delete. err: DELETE https://management.azure.com/subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/...\n--------------------\nRESPONSE 403: 403 Forbidden\nERROR CODE: AuthorizationFailed\n--------------------\n{\"error\": {\"code\": \"AuthorizationFailed\", \"message\": \"The client '1f0e6a77-52c4-4d0b-8b1a-93c7e2d4a650' with object id '9b3d5c21-7a48-4e6f-b0d2-c1e8f7a6b594' does not have authorization to perform action 'Microsoft.Compute/virtualMachines/delete' over scope '/subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/resourceGroups/rg' or the scope is invalid.\"}}", lastTransitionTime: '2026-11-09T11:57:00Z'}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: birch-storage-t6c1v, namespace: clusters-birch, uid: u0bae7165, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: birch-b7x2k-md, cluster.x-k8s.io/cluster-name: birch-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/birch-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: birch-b7x2k-md-4fz9q, uid: ued07d56c, blockOwnerDeletion: true}]}
spec: {clusterName: birch-b7x2k, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureMachine, name: birch-storage-t6c1v}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachine
metadata: {name: birch-storage-t6c1v, namespace: clusters-birch, uid: u851c09c2, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [azuremachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: birch-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/birch-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: birch-storage-t6c1v, uid: u0bae7165, blockOwnerDeletion: true}]}
spec: {providerID: 'azure:///subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/resourceGroups/rg/providers/Microsoft.Compute/virtualMachines/birch-storage-t6c1v', networkInterfaces: [{subnetName: a}, {subnetName: b}], dataDisks: [{nameSuffix: etcd}, {nameSuffix: logs}]}
status: {conditions: [{type: Ready, status: 'False', reason: DeletionFailed, severity: Error, message: 0 of 3 completed, lastTransitionTime: '2026-11-09T11:57:00Z'}, {type: DisksReady, status: 'False', reason: DeletionFailed, severity: Error, message: "virtualmachine failed to delete. err: DELETE https://management.azure.com/subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/...\n--------------------\nRESPONSE 403: 403 Forbidden\nERROR CODE: AuthorizationFailed\n--------------------\n{\"error\": {\"code\": \"AuthorizationFailed\", \"message\": \"The client '1f0e6a77-52c4-4d0b-8b1a-93c7e2d4a650' with object id '9b3d5c21-7a48-4e6f-b0d2-c1e8f7a6b594' does not have authorization to perform action 'Microsoft.Compute/virtualMachines/delete' over scope '/subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/resourceGroups/rg' or the scope is invalid.\"}}", lastTransitionTime: '2026-11-09T11:57:00Z'}]}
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
