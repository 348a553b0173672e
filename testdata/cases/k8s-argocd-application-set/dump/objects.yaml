apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: shops, namespace: argocd, uid: u776ede6b, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [resources-finalizer.argocd.argoproj.io]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: argocd-application-controller, namespace: argocd, uid: u5502c0c2, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: argocd-applicationset-controller, namespace: argocd, uid: u6e53cbe4, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: shop-a, namespace: argocd, uid: uc1c76c58, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [resources-finalizer.argocd.argoproj.io], ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, name: shops, uid: u776ede6b, blockOwnerDeletion: true}]}
spec: {project: gone}
status: {conditions: [{type: DeletionError, message: 'error getting app project "gone": appproject.argoproj.io "gone" not found', lastTransitionTime: '2026-11-09T11:57:00Z'}]}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: shop-b, namespace: argocd, uid: uf26aab8b, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [resources-finalizer.argocd.argoproj.io], ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, name: shops, uid: u776ede6b, blockOwnerDeletion: true}]}
status: {conditions: [{type: DeletionError, message: 'Get "https://b.example.test:6443/version": dial tcp 192.0.2.7:6443: i/o timeout', lastTransitionTime: '2026-11-09T11:57:00Z'}]}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: shop-c, namespace: argocd, uid: u7f501d6d, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [pre-delete-finalizer.argocd.argoproj.io], ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, name: shops, uid: u776ede6b, blockOwnerDeletion: true}]}
status: {health: {status: Degraded}}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: shop-d, namespace: argocd, uid: uae586489, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [post-delete-finalizer.argocd.argoproj.io/cleanup], ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, name: shops, uid: u776ede6b, blockOwnerDeletion: true}]}
status: {health: {status: Missing}}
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
