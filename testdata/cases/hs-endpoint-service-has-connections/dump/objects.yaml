apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata: {name: olive, namespace: clusters, uid: u014645d7, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/finalizer], annotations: {hypershift.openshift.io/cleanup-cloud-resources: 'true'}}
spec: {infraID: olive-b7x2k, platform: {type: AWS}}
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
metadata: {name: clusters-olive, uid: u35df0cd1, creationTimestamp: '2026-10-20T12:00:00Z', labels: {hypershift.openshift.io/hosted-control-plane: 'true'}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cluster-api, namespace: clusters-olive, uid: uc24c2d28, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-provider, namespace: clusters-olive, uid: ua6c8729b, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: control-plane-operator, namespace: clusters-olive, uid: uba961c7a, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: AWSEndpointService
metadata: {name: private-router, namespace: clusters-olive, uid: ud675bd45, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:20:00Z', finalizers: [hypershift.openshift.io/hypershift-operator-finalizer]}
status: {endpointServiceName: com.amazonaws.vpce.eu-west-3.vpce-svc-0e1, endpointID: vpce-0f2, securityGroupID: sg-0a3, dnsZoneID: Z0AB, dnsNames: [api.olive.hypershift.local], conditions: [{type: AWSEndpointServiceAvailable, status: 'False', reason: AWSError, message: 'failed to delete resource: Service has existing active VPC Endpoint connections!', lastTransitionTime: '2026-11-09T10:21:00Z'}]}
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
