apiVersion: apps/v1
kind: Deployment
metadata: {name: rancher, namespace: cattle-system, uid: u7db8d6c2, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {availableReplicas: 1}
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata: {name: c-4k8x2, uid: ufe43623e, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [controller.cattle.io/cluster-agent-controller-cleanup, controller.cattle.io/mgmt-cluster-rbac-remove]}
status: {driver: imported, conditions: [{type: Ready, status: 'False', reason: Disconnected, message: Cluster agent is not connected}]}
