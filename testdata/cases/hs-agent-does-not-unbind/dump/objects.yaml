apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata: {name: poplar, namespace: clusters, uid: u3f050a35, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/finalizer], annotations: {hypershift.openshift.io/cleanup-cloud-resources: 'true'}}
spec: {infraID: poplar-b7x2k, platform: {type: Agent}}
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
metadata: {name: clusters-poplar, uid: uf3075bf5, creationTimestamp: '2026-10-20T12:00:00Z', labels: {hypershift.openshift.io/hosted-control-plane: 'true'}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cluster-api, namespace: clusters-poplar, uid: ua3eae340, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/component-finalizer]}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-provider, namespace: clusters-poplar, uid: u8059e306, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/component-finalizer]}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: control-plane-operator, namespace: clusters-poplar, uid: udd8ff546, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kube-apiserver, namespace: clusters-poplar, uid: u234e716c, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hosted-cluster-config-operator, namespace: clusters-poplar, uid: uaab6ee8e, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: poplar-b7x2k, namespace: clusters-poplar, uid: u8f243a79, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io], annotations: {hypershift.openshift.io/cluster: clusters/poplar}}
spec: {infrastructureRef: {apiGroup: capi-provider.agent-install.openshift.io, kind: AgentCluster, name: poplar-b7x2k}, controlPlaneRef: {apiGroup: hypershift.openshift.io, kind: HostedControlPlane, name: poplar}}
---
apiVersion: capi-provider.agent-install.openshift.io/v1beta1
kind: AgentCluster
metadata: {name: poplar-b7x2k, namespace: clusters-poplar, uid: ud3f14aef, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [agentclustercapi-provider.agent-install.openshift.io/deprovision], labels: {cluster.x-k8s.io/cluster-name: poplar-b7x2k}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: poplar-b7x2k, uid: u8f243a79, blockOwnerDeletion: true}]}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata: {name: poplar, namespace: clusters-poplar, uid: ufbc60dfa, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/finalizer], labels: {cluster.x-k8s.io/cluster-name: poplar-b7x2k}, annotations: {hypershift.openshift.io/cluster: clusters/poplar}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: poplar-b7x2k, uid: u8f243a79, blockOwnerDeletion: true}]}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata: {name: poplar-workers, namespace: clusters, uid: u20868e2b, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/finalizer], ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: poplar, uid: u3f050a35, blockOwnerDeletion: true}]}
spec: {clusterName: poplar}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: poplar-b7x2k-md, namespace: clusters-poplar, uid: u1c5adc54, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: poplar-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/poplar-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: poplar-b7x2k, uid: u8f243a79, blockOwnerDeletion: true}]}
spec: {clusterName: poplar-b7x2k}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: poplar-b7x2k-md-4fz9q, namespace: clusters-poplar, uid: ua38fdde9, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: poplar-b7x2k-md, cluster.x-k8s.io/cluster-name: poplar-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/poplar-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: poplar-b7x2k-md, uid: u1c5adc54, blockOwnerDeletion: true}]}
spec: {clusterName: poplar-b7x2k}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: poplar-b7x2k-md-4fz9q-x7k2p, namespace: clusters-poplar, uid: ud32fbaca, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: poplar-b7x2k-md, cluster.x-k8s.io/cluster-name: poplar-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/poplar-workers, pre-terminate.delete.hook.machine.cluster.x-k8s.io/agentmachine: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: poplar-b7x2k-md-4fz9q, uid: ua38fdde9, blockOwnerDeletion: true}]}
spec: {clusterName: poplar-b7x2k, infrastructureRef: {apiGroup: capi-provider.agent-install.openshift.io, kind: AgentMachine, name: poplar-b7x2k-md-4fz9q-x7k2p}}
status: {conditions: [{type: Deleting, status: 'True', reason: WaitingForPreTerminateHook, lastTransitionTime: '2026-11-09T10:00:00Z'}]}
---
apiVersion: capi-provider.agent-install.openshift.io/v1beta1
kind: AgentMachine
metadata: {name: poplar-b7x2k-md-4fz9q-x7k2p, namespace: clusters-poplar, uid: u63e3d0c5, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [agentmachine.agent-install.openshift.io/deprovision], labels: {cluster.x-k8s.io/cluster-name: poplar-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/poplar-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: poplar-b7x2k-md-4fz9q-x7k2p, uid: ud32fbaca, blockOwnerDeletion: true}]}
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
