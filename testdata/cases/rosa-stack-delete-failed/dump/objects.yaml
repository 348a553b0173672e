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
kind: ROSANetwork
metadata: {name: marsh, namespace: birds, uid: u47d4940c, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [rosanetwork.infrastructure.cluster.x-k8s.io]}
spec: {stackName: vpc-20260101, region: us-east-1}
status: {resources: [{logicalId: SubnetPrivate1, status: DELETE_FAILED, reason: The subnet has dependencies and cannot be deleted.}], conditions: [{type: ROSANetworkReady, status: 'False', reason: DeletionFailed, lastTransitionTime: '2026-11-09T11:57:00Z'}]}
