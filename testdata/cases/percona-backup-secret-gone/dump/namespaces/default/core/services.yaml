apiVersion: v1
items:
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    name: kubernetes
    namespace: default
    resourceVersion: '14327353'
    uid: 9a96e0b6-2fd3-4db8-9199-cdbc3f936a70
  spec:
    clusterIP: 10.96.0.1
    ports:
    - name: https
      port: 443
kind: ServiceList
metadata: {}
