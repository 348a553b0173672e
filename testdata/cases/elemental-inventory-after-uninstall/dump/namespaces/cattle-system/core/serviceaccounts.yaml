apiVersion: v1
items:
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    name: rancher
    namespace: cattle-system
    resourceVersion: '15319423'
    uid: 78df7b01-b84a-4ad0-8a3a-7069c18f5d04
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    name: rancher-webhook
    namespace: cattle-system
    resourceVersion: '7652032'
    uid: d9849f80-7923-403a-b871-94036f3d959b
kind: ServiceAccountList
metadata: {}
