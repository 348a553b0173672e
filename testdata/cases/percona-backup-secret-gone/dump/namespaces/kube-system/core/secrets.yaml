apiVersion: v1
items:
- apiVersion: v1
  kind: Secret
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    name: cp-1.node-password
    namespace: kube-system
    resourceVersion: '14901086'
    uid: d272c19d-cb14-46cf-a4a2-311d3f6284ba
  type: Opaque
kind: SecretList
metadata: {}
