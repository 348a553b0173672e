apiVersion: coordination.k8s.io/v1
items:
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    generation: 1
    name: controller-leader-election-capi
    namespace: cattle-provisioning-capi-system
    resourceVersion: '7637128'
    uid: a649704b-4dc9-4f1e-a4d5-78dbec667db8
  spec:
    acquireTime: '2026-12-06T15:50:00.000000Z'
    holderIdentity: capi-controller-manager-55cdcd316c-x7k2p_99bec322-754d-42b2-8898-a1b39326ba6d
    leaseDurationSeconds: 15
    leaseTransitions: 2
    renewTime: '2026-12-09T10:29:57.000000Z'
kind: LeaseList
metadata: {}
