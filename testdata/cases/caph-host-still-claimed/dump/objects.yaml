apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-controller-manager, namespace: capi-system, uid: u8b0c9776, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: caph-controller-manager, namespace: caph-system, uid: uae1fffa7, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {availableReplicas: 1}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: HetznerBareMetalMachine
metadata: {name: skua-0, namespace: racks, uid: u0068132a, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [infrastructure.cluster.x-k8s.io/hetznerbaremetalmachine]}
spec: {providerID: 'hcloud://bm-90'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: HetznerBareMetalHost
metadata: {name: box, namespace: racks, uid: u0c0c2c51, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [infrastructure.cluster.x-k8s.io/hetznerbaremetalhost]}
spec: {consumerRef: {kind: HetznerBareMetalMachine, name: skua-0}}
