apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata: {name: pine, namespace: clusters, uid: uc07182ee, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/finalizer, hypershift.io/gcp-oidc-discovery], annotations: {hypershift.openshift.io/cleanup-cloud-resources: 'true'}}
spec: {infraID: pine-b7x2k, platform: {type: GCP}}
status: {conditions: [{type: ReconciliationSucceeded, status: 'True', reason: ReconciliatonSucceeded, lastTransitionTime: '2026-10-20T12:00:00Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: operator, namespace: hypershift, uid: uafc20dd8, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Namespace
metadata: {name: clusters-pine, uid: u523cc0a8, creationTimestamp: '2026-10-20T12:00:00Z', labels: {hypershift.openshift.io/hosted-control-plane: 'true'}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cluster-api, namespace: clusters-pine, uid: u91bab2df, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-provider, namespace: clusters-pine, uid: ubdb6ee4f, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: control-plane-operator, namespace: clusters-pine, uid: u4d9a96f3, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: GCPPrivateServiceConnect
metadata: {name: private-router, namespace: clusters-pine, uid: u73f23b45, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:20:00Z', finalizers: [hypershift.openshift.io/gcp-private-service-connect, hypershift.openshift.io/gcp-psc-customer]}
status: {serviceAttachmentURI: projects/m/regions/r/serviceAttachments/pine, dnsZones: [{name: pine-local}], conditions: [{type: GCPEndpointAvailable, status: 'False', reason: GCPError, message: 'googleapi: Error 403: Required ''compute.forwardingRules.delete'' permission for ''projects/p/regions/r/forwardingRules/pine'', forbidden', lastTransitionTime: '2026-11-09T11:57:00Z'}]}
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
