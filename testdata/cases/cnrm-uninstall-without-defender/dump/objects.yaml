apiVersion: core.cnrm.cloud.google.com/v1beta1
kind: ConfigConnector
metadata: {name: configconnector.core.cnrm.cloud.google.com, uid: u56bbdb4f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [configconnector.cnrm.cloud.google.com/finalizer]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: storagebuckets.storage.cnrm.cloud.google.com, uid: u931a660b, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [customresourcecleanup.apiextensions.k8s.io], labels: {cnrm.cloud.google.com/system: 'true'}}
spec: {group: storage.cnrm.cloud.google.com, names: {kind: StorageBucket}}
---
apiVersion: storage.cnrm.cloud.google.com/v1beta1
kind: StorageBucket
metadata: {name: filbert, namespace: grove, uid: uf44e7cc0, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cnrm.cloud.google.com/finalizer, cnrm.cloud.google.com/deletion-defender], annotations: {cnrm.cloud.google.com/project-id: grove-prod, cnrm.cloud.google.com/deletion-policy: abandon}}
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
spec: {replicas: 0}
status: {observedGeneration: 1}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: configconnector-operator, namespace: configconnector-operator-system, uid: ud3efe662, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
