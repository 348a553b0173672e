apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: robin, namespace: fleet, uid: ua97e0a81, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: GCPCluster, name: robin}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: GCPCluster
metadata: {name: robin, namespace: fleet, uid: ua2776b0f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:10:00Z', finalizers: [gcpcluster.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: robin}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: robin, uid: ua97e0a81, blockOwnerDeletion: true}]}
status: {network: {selfLink: projects/p/global/networks/robin, router: routers/r, firewallRules: {a: firewalls/a}, apiServerForwardingRule: forwardingRules/f, apiServerIpAddress: addresses/a, apiServerBackendService: backendServices/b, apiInternalForwardingRule: forwardingRules/i}}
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
kind: Event
metadata: {name: robin.54e0ae00, namespace: fleet, uid: uf4bd57df, creationTimestamp: '2026-10-20T12:00:00Z'}
involvedObject: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: GCPCluster, name: robin, namespace: fleet, uid: ua2776b0f}
type: Normal
reason: GCPClusterReconcile
message: Reconciled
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
