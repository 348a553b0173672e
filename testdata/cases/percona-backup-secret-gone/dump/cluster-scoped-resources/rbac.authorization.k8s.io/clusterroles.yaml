apiVersion: rbac.authorization.k8s.io/v1
items:
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    name: percona-server-mysql-operator
    resourceVersion: '4827313'
    uid: e34dd600-fd1d-46c7-8d7f-d90e895a397c
  rules:
  - apiGroups:
    - ps.percona.com
    resources:
    - perconaservermysqls
    - perconaservermysqlbackups
    - perconaservermysqlbackups/finalizers
    verbs:
    - get
    - list
    - watch
    - create
    - update
    - patch
    - delete
kind: ClusterRoleList
metadata: {}
