apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: ruff, namespace: fleet, uid: u5b66274a, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: GCPManagedCluster, name: ruff}, controlPlaneRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: GCPManagedControlPlane, name: ruff-cp}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: GCPManagedCluster
metadata: {name: ruff, namespace: fleet, uid: u229e996e, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [gcpmanagedcluster.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: ruff}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: ruff, uid: u5b66274a, blockOwnerDeletion: true}]}
status: {network: {selfLink: projects/p/global/networks/robin}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: GCPManagedControlPlane
metadata: {name: ruff-cp, namespace: fleet, uid: ua70d8f8d, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [gcpmanagedcontrolplane.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: ruff}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: ruff, uid: u5b66274a, blockOwnerDeletion: true}]}
spec: {project: p, location: europe-west1, clusterName: ruff}
status: {conditions: [{type: GKEControlPlaneDeleting, status: 'False', reason: GKEControlPlaneReconciliationFailed, message: 'rpc error: code = Unauthenticated desc = transport: per-RPC creds failed', lastTransitionTime: '2026-11-09T11:57:00Z'}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata: {name: ruff-pool, namespace: fleet, uid: ub8a68582, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machinepool.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: ruff}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: ruff, uid: u5b66274a, blockOwnerDeletion: true}]}
spec: {clusterName: ruff, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: GCPManagedMachinePool, name: ruff-pool}}}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: GCPManagedMachinePool
metadata: {name: ruff-pool, namespace: fleet, uid: u625fb78e, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [gcpmanagedmachinepool.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: ruff}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, name: ruff-pool, uid: ub8a68582, blockOwnerDeletion: true}]}
spec: {providerIDList: ['gce://p/z/g1']}
status: {conditions: [{type: GKEMachinePoolDeleting, status: 'False', reason: GKEMachinePoolReconciliationFailed, message: 'rpc error: code = FailedPrecondition desc = Cluster is running incompatible operation', lastTransitionTime: '2026-11-09T11:57:00Z'}]}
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
apiVersion: apps/v1
kind: Deployment
metadata: {name: wiki, namespace: intranet, uid: u1a796370, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: old-settings, namespace: intranet, uid: ua4688e3f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-06T12:00:00Z', finalizers: [archive.example.test/copy-out]}
