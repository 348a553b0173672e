apiVersion: ps.percona.com/v1
items:
- apiVersion: ps.percona.com/v1
  kind: PerconaServerMySQL
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    finalizers:
    - percona.com/delete-mysql-pods-in-order
    generation: 1
    name: crm-db
    namespace: crm
    resourceVersion: '10942431'
    uid: be3967f9-cfe3-469e-ab5e-14ab91c50bf6
  spec:
    secretsName: crm-db-secrets
  status:
    state: ready
kind: PerconaServerMySQLList
metadata: {}
