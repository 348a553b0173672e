apiVersion: v1
kind: Namespace
metadata: {name: orchard, uid: u9f095aba, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z'}
spec: {finalizers: [kubernetes]}
status: {phase: Terminating}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: rancher, namespace: cattle-system, uid: u7db8d6c2, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 0}
status: {observedGeneration: 2}
---
apiVersion: rke.cattle.io/v1
kind: CustomMachine
metadata: {name: plum, namespace: orchard, uid: uccfa3fd8, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [wrangler.cattle.io/unmanaged-machine]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: plum, namespace: orchard, uid: u1efeb5df, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [wrangler.cattle.io/auth-prov-v2-role]}
---
apiVersion: management.cattle.io/v3
kind: Project
metadata: {name: plum, namespace: orchard, uid: u11ca4a84, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [controller.cattle.io/mgmt-project-rbac-remove]}
---
apiVersion: management.cattle.io/v3
kind: ClusterRoleTemplateBinding
metadata: {name: plum, namespace: orchard, uid: u9adaaa24, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [wrangler.cattle.io/mgmt-crtb-remove-handler]}
---
apiVersion: v1
kind: Secret
metadata: {name: plum, namespace: orchard, uid: ud8b27d1b, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [clusterscoped.controller.cattle.io/secretsController_c-4k8x2]}
