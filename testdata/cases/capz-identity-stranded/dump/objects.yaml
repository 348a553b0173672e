apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureClusterIdentity
metadata: {name: login, namespace: fleet, uid: ua1411ee7, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [azurecluster.infrastructure.cluster.x-k8s.io/5d0c91]}
spec: {type: ServicePrincipal, clientID: 1f0e6a77-52c4-4d0b-8b1a-93c7e2d4a650, clientSecret: {name: login, namespace: fleet}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureCluster
metadata: {name: other, namespace: fleet, uid: uca605f8e, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [azurecluster.infrastructure.cluster.x-k8s.io]}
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
metadata: {name: capz-controller-manager, namespace: capz-system, uid: u4b5d010e, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Secret
metadata: {name: login, namespace: fleet, uid: u2846cb55, creationTimestamp: '2026-10-20T12:00:00Z'}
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
