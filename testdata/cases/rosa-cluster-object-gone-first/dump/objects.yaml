apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: heron, namespace: birds, uid: u20aa6489, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: ROSACluster, name: heron}, controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: ROSAControlPlane, name: heron}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-controller-manager, namespace: capi-system, uid: u8b0c9776, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capa-controller-manager, namespace: capa-system, uid: u2f3ad5d1, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {availableReplicas: 1}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: ROSACluster
metadata: {name: egret, namespace: birds, uid: ua3e460cc, creationTimestamp: '2026-10-20T12:00:00Z'}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: ROSAControlPlane
metadata: {name: heron, namespace: birds, uid: ud1360d73, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [rosacontrolplane.controlplane.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: heron}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: heron, uid: u20aa6489}]}
status: {id: 2a9k, ready: true}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata: {name: heron-pool, namespace: birds, uid: u7cfa5737, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machinepool.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: heron}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: heron, uid: u20aa6489}]}
spec: {clusterName: heron, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: ROSAMachinePool, name: heron-pool}}}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: ROSAMachinePool
metadata: {name: heron-pool, namespace: birds, uid: uf12a3150, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [rosamachinepools.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: heron}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, name: heron-pool, uid: u7cfa5737}]}
status: {id: workers}
