apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-11-05T19:30:00Z'
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: '1973290'
    uid: 60fc8d81-060a-485d-9ffa-9bc3a31ad54b
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-11-05T19:30:00Z'
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: '13515295'
    uid: e677be4f-a9de-45fc-bb30-c28b4de432c6
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-11-05T19:30:00Z'
    labels:
      kubernetes.io/metadata.name: cattle-system
    name: cattle-system
    resourceVersion: '14310716'
    uid: 67e6fe4b-452d-43ff-ade5-d45e9ed28e46
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-11-05T19:30:00Z'
    labels:
      kubernetes.io/metadata.name: cattle-provisioning-capi-system
    name: cattle-provisioning-capi-system
    resourceVersion: '7197174'
    uid: 40f83e79-336f-4b75-831d-17e611adb496
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-11-05T19:30:00Z'
    labels:
      kubernetes.io/metadata.name: cattle-elemental-system
    name: cattle-elemental-system
    resourceVersion: '8354592'
    uid: f6a66fd5-e536-49c8-b558-e7aaa8e41ed8
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-11-05T19:30:00Z'
    labels:
      kubernetes.io/metadata.name: fleet-default
    name: fleet-default
    resourceVersion: '8696560'
    uid: ed5ca1de-0dca-4144-94d6-40ccb41ddf2a
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
kind: NamespaceList
metadata: {}
