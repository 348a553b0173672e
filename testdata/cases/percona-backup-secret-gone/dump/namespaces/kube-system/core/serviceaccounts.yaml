apiVersion: v1
items:
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    name: coredns
    namespace: kube-system
    resourceVersion: '10533955'
    uid: 4c583839-226e-4d87-9bcb-b9bbaf68b136
kind: ServiceAccountList
metadata: {}
