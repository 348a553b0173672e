apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata: {name: thorn, namespace: clusters, uid: u75000119, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/finalizer], annotations: {hypershift.openshift.io/cleanup-cloud-resources: 'true'}}
spec: {infraID: thorn-b7x2k, platform: {type: AWS}}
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
metadata: {name: clusters-thorn, uid: u26deba6c, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', labels: {hypershift.openshift.io/hosted-control-plane: 'true'}}
spec: {finalizers: [kubernetes]}
status: {phase: Active, conditions: [{type: NamespaceContentRemaining, status: 'True', reason: SomeResourcesRemain, message: 'Some resources are remaining: clusters.cluster.x-k8s.io has 1 resource instances, deployments.apps has 2 resource instances, hostedcontrolplanes.hypershift.openshift.io has 1 resource instances', lastTransitionTime: '2026-11-09T10:00:00Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cluster-api, namespace: clusters-thorn, uid: u823657f5, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/component-finalizer]}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-provider, namespace: clusters-thorn, uid: u17a1b21b, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/component-finalizer]}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: thorn-b7x2k, namespace: clusters-thorn, uid: u52dac971, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io], annotations: {hypershift.openshift.io/cluster: clusters/thorn}}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: thorn-b7x2k}, controlPlaneRef: {apiGroup: hypershift.openshift.io, kind: HostedControlPlane, name: thorn}}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata: {name: thorn, namespace: clusters-thorn, uid: u7c96ac2c, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:10:00Z', finalizers: [hypershift.openshift.io/finalizer], labels: {cluster.x-k8s.io/cluster-name: thorn-b7x2k}, annotations: {hypershift.openshift.io/cluster: clusters/thorn}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: thorn-b7x2k, uid: u52dac971, blockOwnerDeletion: true}]}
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
