apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: wren, namespace: barn, uid: u8e720e46, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: ProxmoxCluster, name: wren}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-controller-manager, namespace: capi-system, uid: u8b0c9776, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capmox-controller-manager, namespace: capmox-system, uid: u3495046a, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {availableReplicas: 1}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2
kind: ProxmoxCluster
metadata: {name: wren, namespace: barn, uid: u1af99736, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [proxmoxcluster.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: wren}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: wren, uid: u8e720e46}]}
spec: {credentialsRef: {name: wren-login}}
---
apiVersion: v1
kind: Secret
metadata: {name: wren-login, namespace: barn, uid: u64fc7274, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [proxmoxcluster.infrastructure.cluster.x-k8s.io/secret], ownerReferences: [{apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2, kind: ProxmoxCluster, name: wren, uid: u1af99736}]}
