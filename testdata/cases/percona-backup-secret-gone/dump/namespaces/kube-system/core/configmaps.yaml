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
    resourceVersion: '15055824'
    uid: 5907b0d7-18f7-444e-90a4-9313a062097f
kind: ConfigMapList
metadata: {}
