apiVersion: v1
kind: Namespace
metadata: {name: teak, uid: uafc2890f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z'}
spec: {finalizers: [kubernetes]}
status: {phase: Terminating}
---
apiVersion: helm.toolkit.fluxcd.io/v1
kind: HelmRelease
metadata: {name: iroko, namespace: teak, uid: ub4d1444e, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [finalizers.fluxcd.io]}
status: {conditions: [{type: Ready, status: 'False', reason: UninstallFailed, message: 'Helm uninstall failed for release teak/iroko.v3 with chart iroko@1.2.0: 1 error occurred: job iroko-cleanup failed: BackoffLimitExceeded', lastTransitionTime: '2026-11-09T11:55:00Z'}]}
---
apiVersion: helm.toolkit.fluxcd.io/v1
kind: HelmRelease
metadata: {name: sapele, namespace: teak, uid: ub83d45d8, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [finalizers.fluxcd.io]}
spec: {kubeConfig: {secretRef: {name: edge-kubeconfig}}}
status: {conditions: [{type: Ready, status: 'False', reason: UninstallFailed, message: 'Helm uninstall failed for release teak/sapele.v1: Kubernetes cluster unreachable: Get "https://edge.example.test:6443/version": dial tcp 192.0.2.7:6443: i/o timeout', lastTransitionTime: '2026-11-09T11:55:00Z'}]}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: merbau, namespace: teak, uid: ue0b9b1d2, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [finalizers.fluxcd.io]}
spec: {prune: true, kubeConfig: {secretRef: {name: far-kubeconfig}}}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: wenge, namespace: teak, uid: u7a416972, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [finalizers.fluxcd.io]}
spec: {prune: true}
---
apiVersion: v1
kind: Event
metadata: {name: wenge.1, namespace: teak, uid: u594b05f0, creationTimestamp: '2026-10-20T12:00:00Z'}
involvedObject: {kind: Kustomization, name: wenge, uid: u7a416972}
type: Warning
reason: ReconciliationSucceeded
message: pruning for deleted resource failed
lastTimestamp: '2026-11-09T11:55:00Z'
---
apiVersion: v1
kind: Secret
metadata: {name: edge-kubeconfig, namespace: teak, uid: u3e4b4f5e, creationTimestamp: '2026-10-20T12:00:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: helm-controller, namespace: flux-system, uid: ub3439412, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kustomize-controller, namespace: flux-system, uid: u2c097a15, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
