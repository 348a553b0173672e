apiVersion: coordination.k8s.io/v1
items:
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    generation: 1
    name: kube-controller-manager
    namespace: kube-system
    resourceVersion: '4003269'
    uid: b51a3d2f-9677-4fc9-b888-09eb5d7df4c9
  spec:
    acquireTime: '2026-12-06T15:50:00.000000Z'
    holderIdentity: cp-1_cd590dae-0f69-4213-850d-eb5d55c9f371
    leaseDurationSeconds: 15
    leaseTransitions: 2
    renewTime: '2026-12-09T10:29:57.000000Z'
kind: LeaseList
metadata: {}
