apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: hawk, namespace: fleet, uid: u57d755c1, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DockerCluster, name: hawk}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: DockerCluster
metadata: {name: hawk, namespace: fleet, uid: uc5d3ed16, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [dockercluster.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: hawk}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: hawk, uid: u57d755c1, blockOwnerDeletion: true}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: hawk-md, namespace: fleet, uid: u0890eb07, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment, machinedeployment.topology.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: hawk}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: hawk, uid: u57d755c1, blockOwnerDeletion: true}]}
spec: {clusterName: hawk}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: hawk-md-4fz9q, namespace: fleet, uid: u8ad4eccc, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machineset, machineset.topology.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: hawk-md, cluster.x-k8s.io/cluster-name: hawk}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: hawk-md, uid: u0890eb07, blockOwnerDeletion: true}]}
spec: {clusterName: hawk}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: hawk-md-4fz9q-x7k2p, namespace: fleet, uid: u2aba977e, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: hawk-md, cluster.x-k8s.io/cluster-name: hawk}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: hawk-md-4fz9q, uid: u8ad4eccc, blockOwnerDeletion: true}]}
spec: {clusterName: hawk, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DockerMachine, name: hawk-md-4fz9q-x7k2p}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: DockerMachine
metadata: {name: hawk-md-4fz9q-x7k2p, namespace: fleet, uid: ue0d4e4cb, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [dockermachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: hawk}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: hawk-md-4fz9q-x7k2p, uid: u2aba977e, blockOwnerDeletion: true}]}
spec: {providerID: 'docker:////hawk-w1'}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata: {name: hawk-pool, namespace: fleet, uid: uf4a42567, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machinepool.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: hawk}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: hawk, uid: u57d755c1, blockOwnerDeletion: true}]}
spec: {clusterName: hawk, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DockerMachinePool, name: hawk-pool}}}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: DockerMachinePool
metadata: {name: hawk-pool, namespace: fleet, uid: ue10e87a5, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [dockermachinepool.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: hawk}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, name: hawk-pool, uid: uf4a42567, blockOwnerDeletion: true}]}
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
metadata: {name: capd-controller-manager, namespace: capd-system, uid: ue7c3c74f, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-11-09T07:00:00Z'}]}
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
