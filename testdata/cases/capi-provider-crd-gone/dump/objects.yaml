apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: wren-md-4fz9q-x7k2p, namespace: fleet, uid: ue69530e0, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: wren-md, cluster.x-k8s.io/cluster-name: wren}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: wren-md-4fz9q, uid: u2ae1ec58, blockOwnerDeletion: true}]}
spec: {clusterName: wren, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachine, name: wren-md-4fz9q-x7k2p}}
status: {nodeRef: {name: node-1}, conditions: [{type: Deleting, status: 'True', reason: WaitingForInfrastructureDeletion, lastTransitionTime: '2026-11-09T10:00:00Z'}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: wren, namespace: fleet, uid: u934d7e58, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: wren}}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: wren-md, namespace: fleet, uid: ua13b0bd8, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: wren}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: wren, uid: u934d7e58, blockOwnerDeletion: true}]}
spec: {clusterName: wren}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: wren-md-4fz9q, namespace: fleet, uid: u2ae1ec58, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: wren-md, cluster.x-k8s.io/cluster-name: wren}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: wren-md, uid: ua13b0bd8, blockOwnerDeletion: true}]}
spec: {clusterName: wren}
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
metadata: {name: capa-controller-manager, namespace: capa-system, uid: ub9c09889, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: machines.cluster.x-k8s.io, uid: u7655d799, creationTimestamp: '2026-10-20T12:00:00Z'}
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
