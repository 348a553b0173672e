apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata: {name: spruce, namespace: clusters, uid: u44c6421e, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/finalizer], annotations: {hypershift.openshift.io/cleanup-cloud-resources: 'true'}}
spec: {infraID: spruce-b7x2k, platform: {type: OpenStack}}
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
metadata: {name: clusters-spruce, uid: u75bab201, creationTimestamp: '2026-10-20T12:00:00Z', labels: {hypershift.openshift.io/hosted-control-plane: 'true'}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cluster-api, namespace: clusters-spruce, uid: u317e5ae0, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-provider, namespace: clusters-spruce, uid: u8f6ce312, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: control-plane-operator, namespace: clusters-spruce, uid: u5686bb76, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: openstack.k-orc.cloud/v1alpha1
kind: Image
metadata: {name: rhcos, namespace: clusters-spruce, uid: u0cf3210e, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:20:00Z', finalizers: [openstack.k-orc.cloud/image]}
spec: {cloudCredentialsRef: {secretName: cloud}}
status: {id: 5e1f, conditions: [{type: Progressing, status: 'True', reason: TransientError, message: 'Expected HTTP response code [202 204] when accessing [DELETE https://glance.example.test/v2/images/5e1f], but got 409 instead: Image 5e1f could not be deleted because it is in use', lastTransitionTime: '2026-10-20T12:00:00Z'}]}
---
apiVersion: v1
kind: Secret
metadata: {name: cloud, namespace: clusters-spruce, uid: uf79418aa, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:20:00Z', finalizers: [openstack.k-orc.cloud/image]}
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
