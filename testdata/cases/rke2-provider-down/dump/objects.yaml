apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-controller-manager, namespace: capi-system, uid: u8b0c9776, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: rke2-control-plane-controller-manager, namespace: rke2-control-plane-system, uid: u307bebde, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 0}
status: {observedGeneration: 2}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: snipe, namespace: moor, uid: u8a1fb1b1, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: RKE2ControlPlane, name: snipe}}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: RKE2ControlPlane
metadata: {name: snipe, namespace: moor, uid: ucdcc2285, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [rke2.controleplane.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: snipe}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: snipe, uid: u8a1fb1b1}]}
