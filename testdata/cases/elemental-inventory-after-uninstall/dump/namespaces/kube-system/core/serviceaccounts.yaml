apiVersion: v1
items:
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    name: coredns
    namespace: kube-system
    resourceVersion: '5740232'
    uid: 36ba525a-2d6c-4570-aac8-ab49aaa37f86
kind: ServiceAccountList
metadata: {}
