apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata: {name: lime, namespace: clusters, uid: uaacc54fc, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/finalizer], annotations: {hypershift.openshift.io/cleanup-cloud-resources: 'true'}}
spec: {infraID: lime-b7x2k, platform: {type: Azure}}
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
metadata: {name: clusters-lime, uid: uaa4641b6, creationTimestamp: '2026-10-20T12:00:00Z', labels: {hypershift.openshift.io/hosted-control-plane: 'true'}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cluster-api, namespace: clusters-lime, uid: u8825da36, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/component-finalizer]}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-provider, namespace: clusters-lime, uid: u346e3b39, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/component-finalizer]}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: control-plane-operator, namespace: clusters-lime, uid: u3dcdaded, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kube-apiserver, namespace: clusters-lime, uid: u43f9422e, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-11-09T07:00:00Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hosted-cluster-config-operator, namespace: clusters-lime, uid: u59e18b56, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-11-09T07:00:00Z'}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: lime-b7x2k, namespace: clusters-lime, uid: u6f2b41fe, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io], annotations: {hypershift.openshift.io/cluster: clusters/lime}}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureCluster, name: lime-b7x2k}, controlPlaneRef: {apiGroup: hypershift.openshift.io, kind: HostedControlPlane, name: lime}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureCluster
metadata: {name: lime-b7x2k, namespace: clusters-lime, uid: u6d2d3a13, creationTimestamp: '2026-10-20T12:00:00Z', labels: {cluster.x-k8s.io/cluster-name: lime-b7x2k}, annotations: {cluster.x-k8s.io/managed-by: external}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: lime-b7x2k, uid: u6f2b41fe, blockOwnerDeletion: true}]}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata: {name: lime, namespace: clusters-lime, uid: u53b6cbb8, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:10:00Z', finalizers: [hypershift.openshift.io/finalizer], labels: {cluster.x-k8s.io/cluster-name: lime-b7x2k}, annotations: {hypershift.openshift.io/cluster: clusters/lime}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: lime-b7x2k, uid: u6f2b41fe, blockOwnerDeletion: true}]}
status: {conditions: [{type: CVOScaledDown, status: 'True', reason: CVOScaledDown, lastTransitionTime: '2026-11-09T10:11:00Z'}]}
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
