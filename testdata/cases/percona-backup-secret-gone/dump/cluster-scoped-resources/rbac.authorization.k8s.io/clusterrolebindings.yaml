apiVersion: rbac.authorization.k8s.io/v1
items:
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    name: percona-server-mysql-operator
    resourceVersion: '7889046'
    uid: 0b121fa9-e29d-43d0-877a-7eb50a05d127
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: ClusterRole
    name: percona-server-mysql-operator
  subjects:
  - kind: ServiceAccount
    name: percona-server-mysql-operator
    namespace: percona
kind: ClusterRoleBindingList
metadata: {}
