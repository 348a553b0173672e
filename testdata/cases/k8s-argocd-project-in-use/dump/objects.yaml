apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: retail, namespace: argocd, uid: ud8f98faa, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [resources-finalizer.argocd.argoproj.io]}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: till, namespace: argocd, uid: u49296748, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [resources-finalizer.argocd.argoproj.io]}
spec: {project: retail}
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
apiVersion: apps/v1
kind: Deployment
metadata: {name: wiki, namespace: intranet, uid: u1a796370, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: old-settings, namespace: intranet, uid: ua4688e3f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-06T12:00:00Z', finalizers: [archive.example.test/copy-out]}
