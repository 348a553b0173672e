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
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: policy, uid: u59c4df81, creationTimestamp: '2026-10-20T12:00:00Z'}
webhooks: [{name: check.policy.test, failurePolicy: Ignore, clientConfig: {service: {namespace: policy, name: check}}, rules: [{apiGroups: [widgets.acme.test], resources: ['*'], operations: [UPDATE]}]}]
---
apiVersion: v1
kind: Service
metadata: {name: check, namespace: policy, uid: uff43c3e4, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {selector: {app: check}}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: check-1, namespace: policy, uid: u9f7596e0, creationTimestamp: '2026-10-20T12:00:00Z', labels: {kubernetes.io/service-name: check}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: check, namespace: policy, uid: u58675541, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 0, template: {metadata: {labels: {app: check}}}}
status: {observedGeneration: 1}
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
