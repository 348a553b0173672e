apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata: {name: gean, namespace: clusters, uid: uaf8c5ad2, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/finalizer], annotations: {hypershift.openshift.io/cleanup-cloud-resources: 'true'}}
spec: {infraID: gean-b7x2k, platform: {type: AWS}, pausedUntil: 'true'}
status: {conditions: [{type: ReconciliationSucceeded, status: 'True', reason: ReconciliatonSucceeded, lastTransitionTime: '2026-10-20T12:00:00Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: operator, namespace: hypershift, uid: uafc20dd8, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-11-09T07:00:00Z'}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: clusters-gean, uid: u9275dba1, creationTimestamp: '2026-10-20T12:00:00Z', labels: {hypershift.openshift.io/hosted-control-plane: 'true'}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cluster-api, namespace: clusters-gean, uid: ufd1f95c7, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/component-finalizer]}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-provider, namespace: clusters-gean, uid: u770d6ec6, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/component-finalizer]}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: control-plane-operator, namespace: clusters-gean, uid: uc3741109, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kube-apiserver, namespace: clusters-gean, uid: ue650799a, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hosted-cluster-config-operator, namespace: clusters-gean, uid: u76282ea9, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: gean-b7x2k, namespace: clusters-gean, uid: ue7741b3c, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [cluster.cluster.x-k8s.io], annotations: {hypershift.openshift.io/cluster: clusters/gean}}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: gean-b7x2k}, controlPlaneRef: {apiGroup: hypershift.openshift.io, kind: HostedControlPlane, name: gean}, paused: true}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSCluster
metadata: {name: gean-b7x2k, namespace: clusters-gean, uid: u8a1f59bd, creationTimestamp: '2026-10-20T12:00:00Z', labels: {cluster.x-k8s.io/cluster-name: gean-b7x2k}, annotations: {cluster.x-k8s.io/managed-by: external}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: gean-b7x2k, uid: ue7741b3c, blockOwnerDeletion: true}]}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata: {name: gean, namespace: clusters-gean, uid: ud6bfa426, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/finalizer], labels: {cluster.x-k8s.io/cluster-name: gean-b7x2k}, annotations: {hypershift.openshift.io/cluster: clusters/gean}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: gean-b7x2k, uid: ue7741b3c, blockOwnerDeletion: true}]}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata: {name: gean-workers, namespace: clusters, uid: u4e8ee0e9, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/finalizer], ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: gean, uid: uaf8c5ad2, blockOwnerDeletion: true}]}
spec: {clusterName: gean}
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
