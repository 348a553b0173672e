apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-controller-manager, namespace: capi-system, uid: u8b0c9776, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: caph-controller-manager, namespace: caph-system, uid: uae1fffa7, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 0}
status: {observedGeneration: 2}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: HCloudMachineTemplate
metadata: {name: small, namespace: coast, uid: u594e53a3, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hcloudmachine.infrastructure.cluster.x-k8s.io]}
