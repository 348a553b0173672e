apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: martin, namespace: fleet, uid: u2a4f5194, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureCluster, name: martin}}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: martin-md, namespace: fleet, uid: u719b48cb, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: martin}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: martin, uid: u2a4f5194, blockOwnerDeletion: true}]}
spec: {clusterName: martin}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: martin-md-4fz9q, namespace: fleet, uid: u85f0d616, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: martin-md, cluster.x-k8s.io/cluster-name: martin}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: martin-md, uid: u719b48cb, blockOwnerDeletion: true}]}
spec: {clusterName: martin}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: martin-md-4fz9q-x7k2p, namespace: fleet, uid: u005652cf, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: martin-md, cluster.x-k8s.io/cluster-name: martin}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: martin-md-4fz9q, uid: u85f0d616, blockOwnerDeletion: true}]}
spec: {clusterName: martin, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureMachine, name: martin-md-4fz9q-x7k2p}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachine
metadata: {name: martin-md-4fz9q-x7k2p, namespace: fleet, uid: u83f7fdc1, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [azuremachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: martin}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: martin-md-4fz9q-x7k2p, uid: u005652cf, blockOwnerDeletion: true}]}
spec: {providerID: 'azure:///subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/resourceGroups/rg/providers/Microsoft.Compute/virtualMachines/w1'}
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
apiVersion: v1
kind: Event
metadata: {name: martin-md-4fz9q-x7k2p.9977ed69, namespace: fleet, uid: u1ce41a6e, creationTimestamp: '2026-10-20T12:00:00Z'}
involvedObject: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureMachine, name: martin-md-4fz9q-x7k2p, namespace: fleet, uid: u83f7fdc1}
type: Normal
reason: AzureCluster unavailable
message: AzureCluster unavailable
lastTimestamp: '2026-11-09T11:00:00Z'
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
