apiVersion: storage.cnrm.cloud.google.com/v1beta1
kind: StorageBucket
metadata: {name: filbert, namespace: grove, uid: uf44e7cc0, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cnrm.cloud.google.com/finalizer], annotations: {cnrm.cloud.google.com/project-id: grove-prod, cnrm.cloud.google.com/deletion-policy: abandon}}
status: {conditions: [{type: Ready, status: 'False', reason: Unmanaged, message: 'No controller is managing this resource. Check if a ConfigConnectorContext exists for resource''s namespace, ''grove''', lastTransitionTime: '2026-11-09T11:55:00Z'}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: cnrm-controller-manager, namespace: cnrm-system, uid: ubee08961, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: cnrm-deletiondefender, namespace: cnrm-system, uid: u1f3863de, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: configconnector-operator, namespace: configconnector-operator-system, uid: ud3efe662, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
