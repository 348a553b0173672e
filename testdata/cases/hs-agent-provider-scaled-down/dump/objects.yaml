apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata: {name: quince, namespace: clusters, uid: u864c239f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/finalizer], annotations: {hypershift.openshift.io/cleanup-cloud-resources: 'true'}}
spec: {infraID: quince-b7x2k, platform: {type: Agent}}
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
metadata: {name: clusters-quince, uid: u72b0c387, creationTimestamp: '2026-10-20T12:00:00Z', labels: {hypershift.openshift.io/hosted-control-plane: 'true'}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cluster-api, namespace: clusters-quince, uid: ucf03ccf3, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/component-finalizer]}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-provider, namespace: clusters-quince, uid: u4ef0a898, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/component-finalizer]}
spec: {replicas: 0}
status: {observedGeneration: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: control-plane-operator, namespace: clusters-quince, uid: uc808b15c, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kube-apiserver, namespace: clusters-quince, uid: ud9d1788d, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hosted-cluster-config-operator, namespace: clusters-quince, uid: uc6703be0, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: quince-b7x2k, namespace: clusters-quince, uid: u163e4e4a, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io], annotations: {hypershift.openshift.io/cluster: clusters/quince}}
spec: {infrastructureRef: {apiGroup: capi-provider.agent-install.openshift.io, kind: AgentCluster, name: quince-b7x2k}, controlPlaneRef: {apiGroup: hypershift.openshift.io, kind: HostedControlPlane, name: quince}}
---
apiVersion: capi-provider.agent-install.openshift.io/v1beta1
kind: AgentCluster
metadata: {name: quince-b7x2k, namespace: clusters-quince, uid: ue4c5a8aa, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [agentclustercapi-provider.agent-install.openshift.io/deprovision], labels: {cluster.x-k8s.io/cluster-name: quince-b7x2k}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: quince-b7x2k, uid: u163e4e4a, blockOwnerDeletion: true}]}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata: {name: quince, namespace: clusters-quince, uid: u9a41b990, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/finalizer], labels: {cluster.x-k8s.io/cluster-name: quince-b7x2k}, annotations: {hypershift.openshift.io/cluster: clusters/quince}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: quince-b7x2k, uid: u163e4e4a, blockOwnerDeletion: true}]}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata: {name: quince-workers, namespace: clusters, uid: u2495e1fa, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/finalizer], ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: quince, uid: u864c239f, blockOwnerDeletion: true}]}
spec: {clusterName: quince}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: quince-b7x2k-md, namespace: clusters-quince, uid: u8b47b10b, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: quince-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/quince-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: quince-b7x2k, uid: u163e4e4a, blockOwnerDeletion: true}]}
spec: {clusterName: quince-b7x2k}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: quince-b7x2k-md-4fz9q, namespace: clusters-quince, uid: u7795edfb, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: quince-b7x2k-md, cluster.x-k8s.io/cluster-name: quince-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/quince-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: quince-b7x2k-md, uid: u8b47b10b, blockOwnerDeletion: true}]}
spec: {clusterName: quince-b7x2k}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: quince-b7x2k-md-4fz9q-x7k2p, namespace: clusters-quince, uid: uefa53d63, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: quince-b7x2k-md, cluster.x-k8s.io/cluster-name: quince-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/quince-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: quince-b7x2k-md-4fz9q, uid: u7795edfb, blockOwnerDeletion: true}]}
spec: {clusterName: quince-b7x2k, infrastructureRef: {apiGroup: capi-provider.agent-install.openshift.io, kind: AgentMachine, name: quince-b7x2k-md-4fz9q-x7k2p}}
---
apiVersion: capi-provider.agent-install.openshift.io/v1beta1
kind: AgentMachine
metadata: {name: quince-b7x2k-md-4fz9q-x7k2p, namespace: clusters-quince, uid: u63f396b7, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [agentmachine.agent-install.openshift.io/deprovision], labels: {cluster.x-k8s.io/cluster-name: quince-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/quince-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: quince-b7x2k-md-4fz9q-x7k2p, uid: uefa53d63, blockOwnerDeletion: true}]}
spec: {providerID: 'agent://host-4'}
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
