apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: rook, namespace: fleet, uid: u378b3059, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: GCPCluster, name: rook}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: GCPCluster
metadata: {name: rook, namespace: fleet, uid: udbf76efc, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [gcpcluster.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: rook}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: rook, uid: u378b3059, blockOwnerDeletion: true}]}
spec: {credentialsRef: {name: gcp-key, namespace: fleet}}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: rook-md, namespace: fleet, uid: u743abd65, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: rook}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: rook, uid: u378b3059, blockOwnerDeletion: true}]}
spec: {clusterName: rook}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: rook-md-4fz9q, namespace: fleet, uid: u2028e7eb, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: rook-md, cluster.x-k8s.io/cluster-name: rook}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: rook-md, uid: u743abd65, blockOwnerDeletion: true}]}
spec: {clusterName: rook}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: rook-md-4fz9q-x7k2p, namespace: fleet, uid: u1d3b4549, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: rook-md, cluster.x-k8s.io/cluster-name: rook}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: rook-md-4fz9q, uid: u2028e7eb, blockOwnerDeletion: true}]}
spec: {clusterName: rook, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: GCPMachine, name: rook-md-4fz9q-x7k2p}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: GCPMachine
metadata: {name: rook-md-4fz9q-x7k2p, namespace: fleet, uid: u1f98b19c, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [gcpmachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: rook}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: rook-md-4fz9q-x7k2p, uid: u1d3b4549, blockOwnerDeletion: true}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata: {name: rook-pool, namespace: fleet, uid: ua2b6888f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machinepool.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: rook}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: rook, uid: u378b3059, blockOwnerDeletion: true}]}
spec: {clusterName: rook, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: GCPMachinePool, name: rook-pool}}}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: GCPMachinePool
metadata: {name: rook-pool, namespace: fleet, uid: u0e063d20, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [gcpmachinepool.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: rook}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, name: rook-pool, uid: ua2b6888f, blockOwnerDeletion: true}]}
spec: {providerIDList: ['gce://p/z/m1']}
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
metadata: {name: capg-controller-manager, namespace: capg-system, uid: u17569119, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Secret
metadata: {name: rook-kubeconfig, namespace: fleet, uid: u9aa2155d, creationTimestamp: '2026-10-20T12:00:00Z'}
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
