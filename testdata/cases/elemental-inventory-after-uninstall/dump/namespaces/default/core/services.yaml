apiVersion: v1
items:
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    name: kubernetes
    namespace: default
    resourceVersion: '6698243'
    uid: 8b1b36c8-def1-45be-8506-adfddc495d1c
  spec:
    clusterIP: 10.96.0.1
    ports:
    - name: https
      port: 443
kind: ServiceList
metadata: {}
