apiVersion: v1
items:
- apiVersion: v1
  kind: Secret
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    name: crm-db-secrets
    namespace: crm
    resourceVersion: '11261561'
    uid: 3f3c0e8e-7e96-4a3a-a5e9-731da37adb9b
  type: Opaque
- apiVersion: v1
  kind: Secret
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    name: ledger-s3
    namespace: crm
    resourceVersion: '2555956'
    uid: 67bab5f1-b689-4d24-bddc-f740badf464c
  type: Opaque
kind: SecretList
metadata: {}
