apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata: {name: beech, namespace: clusters, uid: uda389db6, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/finalizer], annotations: {hypershift.openshift.io/cleanup-cloud-resources: 'true'}}
spec: {infraID: beech-b7x2k, platform: {type: Azure}}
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
metadata: {name: clusters-beech, uid: u85e427ea, creationTimestamp: '2026-10-20T12:00:00Z', labels: {hypershift.openshift.io/hosted-control-plane: 'true'}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cluster-api, namespace: clusters-beech, uid: u00ee9001, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/component-finalizer]}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-provider, namespace: clusters-beech, uid: u45455d94, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/component-finalizer]}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: control-plane-operator, namespace: clusters-beech, uid: u17e61c40, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kube-apiserver, namespace: clusters-beech, uid: u72f2bbfd, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hosted-cluster-config-operator, namespace: clusters-beech, uid: u2b892b8c, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata: {name: beech-b7x2k, namespace: clusters-beech, uid: u100ca046, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io], annotations: {hypershift.openshift.io/cluster: clusters/beech}}
spec: {infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureCluster, name: beech-b7x2k, namespace: clusters-beech}, controlPlaneRef: {apiVersion: hypershift.openshift.io/v1beta1, kind: HostedControlPlane, name: beech, namespace: clusters-beech}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureCluster
metadata: {name: beech-b7x2k, namespace: clusters-beech, uid: u927b0e06, creationTimestamp: '2026-10-20T12:00:00Z', labels: {cluster.x-k8s.io/cluster-name: beech-b7x2k}, annotations: {cluster.x-k8s.io/managed-by: external}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: beech-b7x2k, uid: u100ca046, blockOwnerDeletion: true}]}
spec: {subscriptionID: 7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13, resourceGroup: rg}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata: {name: beech, namespace: clusters-beech, uid: u14c612e7, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/finalizer], labels: {cluster.x-k8s.io/cluster-name: beech-b7x2k}, annotations: {hypershift.openshift.io/cluster: clusters/beech}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: beech-b7x2k, uid: u100ca046, blockOwnerDeletion: true}]}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata: {name: beech-workers, namespace: clusters, uid: u7ebffc0d, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/finalizer], ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: beech, uid: uda389db6, blockOwnerDeletion: true}]}
spec: {clusterName: beech}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata: {name: beech-b7x2k-md, namespace: clusters-beech, uid: ue65be91c, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: beech-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/beech-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: beech-b7x2k, uid: u100ca046, blockOwnerDeletion: true}]}
spec: {clusterName: beech-b7x2k}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineSet
metadata: {name: beech-b7x2k-md-4fz9q, namespace: clusters-beech, uid: ufcefd9ec, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: beech-b7x2k-md, cluster.x-k8s.io/cluster-name: beech-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/beech-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: beech-b7x2k-md, uid: ue65be91c, blockOwnerDeletion: true}]}
spec: {clusterName: beech-b7x2k}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata: {name: beech-b7x2k-md-4fz9q-x7k2p, namespace: clusters-beech, uid: u8b4cae26, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: beech-b7x2k-md, cluster.x-k8s.io/cluster-name: beech-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/beech-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: beech-b7x2k-md-4fz9q, uid: ufcefd9ec, blockOwnerDeletion: true}]}
spec: {clusterName: beech-b7x2k, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureMachine, name: beech-b7x2k-md-4fz9q-x7k2p, namespace: clusters-beech}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachine
metadata: {name: beech-b7x2k-md-4fz9q-x7k2p, namespace: clusters-beech, uid: ua4a88e53, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [azuremachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: beech-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/beech-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: beech-b7x2k-md-4fz9q-x7k2p, uid: u8b4cae26, blockOwnerDeletion: true}]}
spec: {providerID: 'azure:///subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/resourceGroups/rg/providers/Microsoft.Compute/virtualMachines/w1'}
status: {conditions: [{type: Ready, status: 'False', reason: DeletionFailed, severity: Error, message: 0 of 3 completed, lastTransitionTime: '2026-11-09T11:57:00Z'}, {type: VMRunning, status: 'False', reason: DeletionFailed, severity: Error, message: "virtualmachine failed to delete. err: DELETE https://management.azure.com/subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/...\n--------------------\nRESPONSE 409: 409 Conflict\nERROR CODE: ScopeLocked\n--------------------\n{\"error\": {\"code\": \"ScopeLocked\", \"message\": \"The scope cannot perform delete operation because following scope(s) are locked: '/subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/resourceGroups/rg'. Please remove the lock and try again.\"}}", lastTransitionTime: '2026-11-09T11:57:00Z'}]}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata: {name: beech-b7x2k-md-4fz9q-fresh, namespace: clusters-beech, uid: ubce3b950, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T11:58:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: beech-b7x2k-md, cluster.x-k8s.io/cluster-name: beech-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/beech-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: beech-b7x2k-md-4fz9q, uid: ufcefd9ec, blockOwnerDeletion: true}]}
spec: {clusterName: beech-b7x2k, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureMachine, name: beech-b7x2k-md-4fz9q-fresh, namespace: clusters-beech}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachine
metadata: {name: beech-b7x2k-md-4fz9q-fresh, namespace: clusters-beech, uid: ub60ac57f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T11:58:00Z', finalizers: [azuremachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: beech-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/beech-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: beech-b7x2k-md-4fz9q-fresh, uid: ubce3b950, blockOwnerDeletion: true}]}
spec: {providerID: 'azure:///subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/resourceGroups/rg/providers/Microsoft.Compute/virtualMachines/w2'}
status: {conditions: [{type: Ready, status: 'False', reason: DeletionFailed, severity: Error, message: 0 of 3 completed, lastTransitionTime: '2026-11-09T11:57:00Z'}, {type: VMRunning, status: 'False', reason: DeletionFailed, severity: Error, message: "virtualmachine failed to delete. err: DELETE https://management.azure.com/subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/...\n--------------------\nRESPONSE 409: 409 Conflict\nERROR CODE: ScopeLocked\n--------------------\n{\"error\": {\"code\": \"ScopeLocked\", \"message\": \"The scope cannot perform delete operation because following scope(s) are locked: '/subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/resourceGroups/rg'. Please remove the lock and try again.\"}}", lastTransitionTime: '2026-11-09T11:57:00Z'}]}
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
