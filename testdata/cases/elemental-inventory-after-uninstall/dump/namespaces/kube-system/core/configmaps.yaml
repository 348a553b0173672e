apiVersion: v1
items:
- apiVersion: v1
  data:
    Corefile: .:53 {}
  kind: ConfigMap
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    name: coredns
    namespace: kube-system
    resourceVersion: '7236241'
    uid: 49585092-dbef-4784-93ed-0924e6066c48
kind: ConfigMapList
metadata: {}
