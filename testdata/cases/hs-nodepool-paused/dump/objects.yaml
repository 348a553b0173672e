apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata: {name: damson, namespace: clusters, uid: ue3a8337c, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/finalizer], annotations: {hypershift.openshift.io/cleanup-cloud-resources: 'true'}}
spec: {infraID: damson-b7x2k, platform: {type: AWS}}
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
metadata: {name: clusters-damson, uid: ua7ce70a8, creationTimestamp: '2026-10-20T12:00:00Z', labels: {hypershift.openshift.io/hosted-control-plane: 'true'}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cluster-api, namespace: clusters-damson, uid: uad9e086a, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/component-finalizer]}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-provider, namespace: clusters-damson, uid: u2e7a4432, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/component-finalizer]}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: control-plane-operator, namespace: clusters-damson, uid: u61ee5fd5, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kube-apiserver, namespace: clusters-damson, uid: u5bb40b97, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hosted-cluster-config-operator, namespace: clusters-damson, uid: u82b6742e, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: damson-b7x2k, namespace: clusters-damson, uid: ud564b0aa, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io], annotations: {hypershift.openshift.io/cluster: clusters/damson}}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: damson-b7x2k}, controlPlaneRef: {apiGroup: hypershift.openshift.io, kind: HostedControlPlane, name: damson}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSCluster
metadata: {name: damson-b7x2k, namespace: clusters-damson, uid: uf7bdf685, creationTimestamp: '2026-10-20T12:00:00Z', labels: {cluster.x-k8s.io/cluster-name: damson-b7x2k}, annotations: {cluster.x-k8s.io/managed-by: external}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: damson-b7x2k, uid: ud564b0aa, blockOwnerDeletion: true}]}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata: {name: damson, namespace: clusters-damson, uid: u73a96b04, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/finalizer], labels: {cluster.x-k8s.io/cluster-name: damson-b7x2k}, annotations: {hypershift.openshift.io/cluster: clusters/damson}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: damson-b7x2k, uid: ud564b0aa, blockOwnerDeletion: true}]}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata: {name: damson-workers, namespace: clusters, uid: ub200b4c5, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/finalizer], ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: damson, uid: ue3a8337c, blockOwnerDeletion: true}]}
spec: {clusterName: damson, pausedUntil: 'true'}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: damson-b7x2k-md, namespace: clusters-damson, uid: uc6acd59f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: damson-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/damson-workers, cluster.x-k8s.io/paused: 'true'}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: damson-b7x2k, uid: ud564b0aa, blockOwnerDeletion: true}]}
spec: {clusterName: damson-b7x2k}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: damson-b7x2k-md-4fz9q, namespace: clusters-damson, uid: ue2cc381f, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: damson-b7x2k-md, cluster.x-k8s.io/cluster-name: damson-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/damson-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: damson-b7x2k-md, uid: uc6acd59f, blockOwnerDeletion: true}]}
spec: {clusterName: damson-b7x2k}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: damson-b7x2k-md-4fz9q-x7k2p, namespace: clusters-damson, uid: u82389058, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: damson-b7x2k-md, cluster.x-k8s.io/cluster-name: damson-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/damson-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: damson-b7x2k-md-4fz9q, uid: ue2cc381f, blockOwnerDeletion: true}]}
spec: {clusterName: damson-b7x2k, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachine, name: damson-b7x2k-md-4fz9q-x7k2p}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata: {name: damson-b7x2k-md-4fz9q-x7k2p, namespace: clusters-damson, uid: u821eccd1, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [awsmachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: damson-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/damson-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: damson-b7x2k-md-4fz9q-x7k2p, uid: u82389058, blockOwnerDeletion: true}]}
spec: {providerID: 'aws:///eu-west-3a/i-0a1b2c3d4e5f60718', instanceID: i-0a1b2c3d4e5f60718}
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
