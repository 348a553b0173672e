apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata: {name: elm, namespace: clusters, uid: uae561319, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/finalizer], annotations: {hypershift.openshift.io/cleanup-cloud-resources: 'true'}}
spec: {infraID: elm-b7x2k, platform: {type: AWS}}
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
metadata: {name: clusters-elm, uid: u3ff138c9, creationTimestamp: '2026-10-20T12:00:00Z', labels: {hypershift.openshift.io/hosted-control-plane: 'true'}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cluster-api, namespace: clusters-elm, uid: u2105460c, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/component-finalizer]}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: control-plane-operator, namespace: clusters-elm, uid: u88b7f736, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kube-apiserver, namespace: clusters-elm, uid: uee372466, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hosted-cluster-config-operator, namespace: clusters-elm, uid: u97d8301e, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: elm-b7x2k, namespace: clusters-elm, uid: u34fb9c77, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io], annotations: {hypershift.openshift.io/cluster: clusters/elm}}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: elm-b7x2k}, controlPlaneRef: {apiGroup: hypershift.openshift.io, kind: HostedControlPlane, name: elm}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSCluster
metadata: {name: elm-b7x2k, namespace: clusters-elm, uid: ucea566cd, creationTimestamp: '2026-10-20T12:00:00Z', labels: {cluster.x-k8s.io/cluster-name: elm-b7x2k}, annotations: {cluster.x-k8s.io/managed-by: external}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: elm-b7x2k, uid: u34fb9c77, blockOwnerDeletion: true}]}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata: {name: elm, namespace: clusters-elm, uid: uc5aae402, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/finalizer], labels: {cluster.x-k8s.io/cluster-name: elm-b7x2k}, annotations: {hypershift.openshift.io/cluster: clusters/elm}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: elm-b7x2k, uid: u34fb9c77, blockOwnerDeletion: true}]}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata: {name: elm-workers, namespace: clusters, uid: u715df825, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/finalizer], ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: elm, uid: uae561319, blockOwnerDeletion: true}]}
spec: {clusterName: elm}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: elm-b7x2k-md, namespace: clusters-elm, uid: u111c6c3b, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: elm-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/elm-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: elm-b7x2k, uid: u34fb9c77, blockOwnerDeletion: true}]}
spec: {clusterName: elm-b7x2k}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: elm-b7x2k-md-4fz9q, namespace: clusters-elm, uid: ue04238af, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: elm-b7x2k-md, cluster.x-k8s.io/cluster-name: elm-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/elm-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: elm-b7x2k-md, uid: u111c6c3b, blockOwnerDeletion: true}]}
spec: {clusterName: elm-b7x2k}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: elm-b7x2k-md-4fz9q-x7k2p, namespace: clusters-elm, uid: ubcaf184f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: elm-b7x2k-md, cluster.x-k8s.io/cluster-name: elm-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/elm-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: elm-b7x2k-md-4fz9q, uid: ue04238af, blockOwnerDeletion: true}]}
spec: {clusterName: elm-b7x2k, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachine, name: elm-b7x2k-md-4fz9q-x7k2p}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata: {name: elm-b7x2k-md-4fz9q-x7k2p, namespace: clusters-elm, uid: ud440792d, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [awsmachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: elm-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/elm-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: elm-b7x2k-md-4fz9q-x7k2p, uid: ubcaf184f, blockOwnerDeletion: true}]}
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
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: {name: controller-leader-elect-capa, namespace: clusters-elm, uid: u5d20c7e1, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {holderIdentity: capi-provider-6c9f7, leaseDurationSeconds: 15, renewTime: '2026-11-09T09:40:00.000000Z'}
