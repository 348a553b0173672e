apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: grebe, namespace: fleet, uid: ubd3dbda6, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: grebe}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSCluster
metadata: {name: grebe, namespace: fleet, uid: ub3b5f382, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [awscluster.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: grebe}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: grebe, uid: ubd3dbda6, blockOwnerDeletion: true}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: grebe-md, namespace: fleet, uid: ue94e2943, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: grebe}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: grebe, uid: ubd3dbda6, blockOwnerDeletion: true}]}
spec: {clusterName: grebe}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: grebe-md-4fz9q, namespace: fleet, uid: u9d8a4c14, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: grebe-md, cluster.x-k8s.io/cluster-name: grebe}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: grebe-md, uid: ue94e2943, blockOwnerDeletion: true}]}
spec: {clusterName: grebe}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: grebe-md-4fz9q-x7k2p, namespace: fleet, uid: udd1c1776, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: grebe-md, cluster.x-k8s.io/cluster-name: grebe}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: grebe-md-4fz9q, uid: u9d8a4c14, blockOwnerDeletion: true}]}
spec: {clusterName: grebe, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachine, name: grebe-md-4fz9q-x7k2p}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata: {name: grebe-md-4fz9q-x7k2p, namespace: fleet, uid: u169457ac, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [awsmachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: grebe}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: grebe-md-4fz9q-x7k2p, uid: udd1c1776, blockOwnerDeletion: true}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-controller-manager, namespace: capi-system, uid: u6ef74a5b, creationTimestamp: '2026-10-20T12:00:00Z', labels: {cluster.x-k8s.io/provider: cluster-api}}
spec: {replicas: 1, template: {spec: {containers: [{name: manager, args: [--watch-filter, east]}]}}}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capa-controller-manager, namespace: capa-system, uid: ub9c09889, creationTimestamp: '2026-10-20T12:00:00Z'}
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
