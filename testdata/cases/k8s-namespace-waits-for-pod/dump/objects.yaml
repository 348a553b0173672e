apiVersion: v1
kind: Namespace
metadata: {name: shop, uid: u9bb28558, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z'}
spec: {finalizers: [kubernetes]}
status: {phase: Terminating, conditions: [{type: NamespaceContentRemaining, status: 'True', reason: SomeResourcesRemain, message: 'Some resources are remaining: pods. has 1 resource instances', lastTransitionTime: '2026-11-09T10:00:00Z'}, {type: NamespaceDeletionContentFailure, status: 'True', reason: ContentDeletionFailed, message: 'Failed to delete all resource types, 1 remaining: unexpected items still remain in namespace: shop for gvr: /v1, Resource=pods', lastTransitionTime: '2026-11-09T10:00:00Z'}]}
---
apiVersion: v1
kind: Pod
metadata: {name: db-0, namespace: shop, uid: u80772f2d, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', deletionGracePeriodSeconds: 30}
spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], nodeName: n1}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shop, uid: ue4b85d71, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [kubernetes.io/pvc-protection]}
---
apiVersion: v1
kind: Node
metadata: {name: n1, uid: u06a631a4, creationTimestamp: '2026-10-20T12:00:00Z'}
status: {conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: '2026-11-09T07:00:00Z'}]}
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
