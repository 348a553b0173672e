apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata: {name: holly, namespace: clusters, uid: u9de8be22, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/finalizer, hypershift.openshift.io/dedicated-request-serving-scheduler], annotations: {hypershift.openshift.io/cleanup-cloud-resources: 'true', hypershift.openshift.io/destroy-grace-period: 3h}}
spec: {infraID: holly-b7x2k, platform: {type: AWS}}
status: {conditions: [{type: HostedClusterDestroyed, status: 'True', reason: WaitingForGracePeriod, message: 'Grace period set: 3h0m0s', lastTransitionTime: '2026-11-09T10:20:00Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: operator, namespace: hypershift, uid: uafc20dd8, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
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
