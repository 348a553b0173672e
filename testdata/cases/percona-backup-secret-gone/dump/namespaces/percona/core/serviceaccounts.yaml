apiVersion: v1
items:
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    name: percona-server-mysql-operator
    namespace: percona
    resourceVersion: '10814309'
    uid: d78e7fdd-ad3c-4117-9804-c68c41a11050
kind: ServiceAccountList
metadata: {}
