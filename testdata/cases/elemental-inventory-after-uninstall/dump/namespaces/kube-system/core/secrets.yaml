apiVersion: v1
items:
- apiVersion: v1
  kind: Secret
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    name: cp-1.node-password
    namespace: kube-system
    resourceVersion: '1885280'
    uid: ded89b63-0ec6-4eaf-879c-9990edde1b30
  type: Opaque
kind: SecretList
metadata: {}
