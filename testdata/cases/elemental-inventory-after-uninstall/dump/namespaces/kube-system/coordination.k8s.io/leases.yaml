apiVersion: coordination.k8s.io/v1
items:
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    generation: 1
    name: kube-controller-manager
    namespace: kube-system
    resourceVersion: '9237686'
    uid: 9f2493a8-0cff-43c6-83ed-3aaeeff7b8b2
  spec:
    acquireTime: '2026-12-06T15:50:00.000000Z'
    holderIdentity: cp-1_cd590dae-0f69-4213-850d-eb5d55c9f371
    leaseDurationSeconds: 15
    leaseTransitions: 2
    renewTime: '2026-12-09T10:29:57.000000Z'
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    generation: 1
    name: cattle-controllers
    namespace: kube-system
    resourceVersion: '7456872'
    uid: 3a5717bc-7b23-4077-ab5b-7fe2ad634738
  spec:
    acquireTime: '2026-12-06T15:50:00.000000Z'
    holderIdentity: rancher-6d8f7c9b54-k2x9w_d68afca2-1406-44cb-bbc2-8928640251d5
    leaseDurationSeconds: 15
    leaseTransitions: 2
    renewTime: '2026-12-09T10:29:57.000000Z'
kind: LeaseList
metadata: {}
