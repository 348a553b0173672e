apiVersion: v1
kind: Namespace
metadata: {name: shop, uid: u9bb28558, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z'}
spec: {finalizers: [kubernetes]}
status: {phase: Terminating, conditions: [{type: NamespaceDeletionDiscoveryFailure, status: 'True', reason: DiscoveryFailed, message: 'Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: reports.policy.test/v1: stale GroupVersion discovery: reports.policy.test/v1', lastTransitionTime: '2026-11-09T10:00:00Z'}, {type: NamespaceContentRemaining, status: 'False', reason: ContentRemoved, message: All content successfully removed, lastTransitionTime: '2026-11-09T10:00:00Z'}]}
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.reports.policy.test, uid: uca54f969, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {group: reports.policy.test, version: v1, service: {namespace: policy, name: check}}
status: {conditions: [{type: Available, status: 'False', reason: MissingEndpoints, message: endpoints for service/check in "policy" have no addresses, lastTransitionTime: '2026-11-08T12:00:00Z'}]}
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
