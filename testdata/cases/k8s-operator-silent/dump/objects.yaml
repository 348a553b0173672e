apiVersion: widgets.acme.test/v1
kind: Widget
metadata: {name: blue, namespace: shop, uid: u681953f8, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [widgets.acme.test/cleanup]}
status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-10-20T12:00:00Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: acme-operator, namespace: acme-system, uid: ua46f1d35, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1, template: {metadata: {labels: {app: acme}}}}
status: {observedGeneration: 1, availableReplicas: 1}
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
