apiVersion: widgets.acme.test/v1
kind: Widget
metadata: {name: blue, namespace: shop, uid: u681953f8, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [widgets.acme.test/cleanup], managedFields: [{manager: manager, operation: Update, fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:finalizers': {'v:"widgets.acme.test/cleanup"': {}}}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: coredns, namespace: kube-system, uid: u7e6bf477, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Service
metadata: {name: kube-dns, namespace: kube-system, uid: u4bff8059, creationTimestamp: '2026-10-20T12:00:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: wiki, namespace: intranet, uid: u1a796370, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: old-settings, namespace: intranet, uid: ua4688e3f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-06T12:00:00Z', finalizers: [archive.example.test/copy-out]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: gadgets, namespace: platform}
spec: {replicas: 1, template: {spec: {serviceAccountName: gadgets}}}
status: {availableReplicas: 1}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: gadgets}
rules: [{apiGroups: [widgets.acme.test], resources: [widgets, widgets/finalizers], verbs: [get, list, watch, update]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: gadgets}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: gadgets}
subjects: [{kind: ServiceAccount, namespace: platform, name: gadgets}]
