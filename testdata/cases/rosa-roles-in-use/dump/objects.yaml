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
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: ROSAControlPlane
metadata: {name: heron, namespace: birds, uid: ud1360d73, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [rosacontrolplane.controlplane.cluster.x-k8s.io]}
spec: {rosaRoleConfigRef: {name: shared}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: ROSARoleConfig
metadata: {name: shared, namespace: birds, uid: ud602ebb2, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [rosaroleconfigs.infrastructure.cluster.x-k8s.io]}
spec: {oidcProviderType: Unmanaged}
status: {oidcProviderARN: 'arn:aws:iam::111122223333:oidc-provider/own', accountRolesRef: {workerRoleARN: 'arn:aws:iam::111122223333:role/a-Worker'}, operatorRolesRef: {ingressARN: 'arn:aws:iam::111122223333:role/a-ingress'}}
