apiVersion: widgets.acme.test/v1
kind: Widget
metadata: {name: blue, namespace: shop, uid: u681953f8, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [widgets.acme.test/cleanup]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: acme-operator, namespace: acme-system, uid: ua46f1d35, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1, template: {metadata: {labels: {app: acme}}}}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Event
metadata: {name: blue.64516678, namespace: shop, uid: ud8089975, creationTimestamp: '2026-10-20T12:00:00Z'}
involvedObject: {apiVersion: widgets.acme.test/v1, kind: Widget, name: blue, namespace: shop, uid: u681953f8}
type: Warning
reason: UpdateFailed
message: 'admission webhook "check.policy.test" denied the request: label "owner" is required'
lastTimestamp: '2026-11-09T11:58:00Z'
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
