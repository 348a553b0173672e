apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: ibis, namespace: fleet, uid: u55f8ba4e, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevCluster, name: ibis}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: DevCluster
metadata: {name: ibis, namespace: fleet, uid: ub8f55153, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [dockercluster.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: ibis}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: ibis, uid: u55f8ba4e, blockOwnerDeletion: true}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: ibis-md, namespace: fleet, uid: u8228181d, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: ibis}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: ibis, uid: u55f8ba4e, blockOwnerDeletion: true}]}
spec: {clusterName: ibis}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: ibis-md-4fz9q, namespace: fleet, uid: ud97fd0fe, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: ibis-md, cluster.x-k8s.io/cluster-name: ibis}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: ibis-md, uid: u8228181d, blockOwnerDeletion: true}]}
spec: {clusterName: ibis}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: ibis-md-4fz9q-x7k2p, namespace: fleet, uid: u246bb958, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: ibis-md, cluster.x-k8s.io/cluster-name: ibis}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: ibis-md-4fz9q, uid: ud97fd0fe, blockOwnerDeletion: true}]}
spec: {clusterName: ibis, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachine, name: ibis-md-4fz9q-x7k2p}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: DevMachine
metadata: {name: ibis-md-4fz9q-x7k2p, namespace: fleet, uid: ud6967b95, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [dockermachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: ibis}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: ibis-md-4fz9q-x7k2p, uid: u246bb958, blockOwnerDeletion: true}]}
spec: {providerID: 'docker:////ibis-w1'}
status: {conditions: [{type: ContainerProvisioned, status: 'False', reason: Deleting, lastTransitionTime: '2026-11-09T10:00:00Z'}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata: {name: ibis-pool, namespace: fleet, uid: ude1e0f94, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machinepool.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: ibis}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: ibis, uid: u55f8ba4e, blockOwnerDeletion: true}]}
spec: {clusterName: ibis, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachinePool, name: ibis-pool}}}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: DevMachinePool
metadata: {name: ibis-pool, namespace: fleet, uid: ua1b891c2, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [dockermachinepool.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: ibis}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, name: ibis-pool, uid: ude1e0f94, blockOwnerDeletion: true}]}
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
