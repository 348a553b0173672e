apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: swift, namespace: fleet, uid: ucb8ca9be, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: IBMVPCCluster, name: swift}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: IBMVPCCluster
metadata: {name: swift, namespace: fleet, uid: u4ceb3608, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [ibmvpccluster.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: swift}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: swift, uid: ucb8ca9be, blockOwnerDeletion: true}]}
status: {vpc: {id: r010-1}, subnet: {id: 0717-s}, vpcEndpoint: {loadBalancerIPID: r010-l}, network: {vpc: {id: r010-1}, workerSubnets: {a: {id: 0717-w}}}}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: swift-md, namespace: fleet, uid: ub517ae4b, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: swift}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: swift, uid: ucb8ca9be, blockOwnerDeletion: true}]}
spec: {clusterName: swift}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: swift-md-4fz9q, namespace: fleet, uid: u9dc31cd0, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: swift-md, cluster.x-k8s.io/cluster-name: swift}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: swift-md, uid: ub517ae4b, blockOwnerDeletion: true}]}
spec: {clusterName: swift}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: swift-md-4fz9q-x7k2p, namespace: fleet, uid: ua5419737, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: swift-md, cluster.x-k8s.io/cluster-name: swift}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: swift-md-4fz9q, uid: u9dc31cd0, blockOwnerDeletion: true}]}
spec: {clusterName: swift, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: IBMVPCMachine, name: swift-md-4fz9q-x7k2p}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: IBMVPCMachine
metadata: {name: swift-md-4fz9q-x7k2p, namespace: fleet, uid: u7ee2cb4e, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [ibmvpcmachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: swift}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: swift-md-4fz9q-x7k2p, uid: ua5419737, blockOwnerDeletion: true}]}
status: {instanceID: 0717-a}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-controller-manager, namespace: capi-system, uid: u6ef74a5b, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-kubeadm-control-plane-controller-manager, namespace: capi-kubeadm-control-plane-system, uid: u4954c203, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-ibmcloud-controller-manager, namespace: capi-ibmcloud-system, uid: ud06b476c, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Event
metadata: {name: swift-md-4fz9q-x7k2p.0ec9b5c7, namespace: fleet, uid: u554d6cce, creationTimestamp: '2026-10-20T12:00:00Z'}
involvedObject: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: IBMVPCMachine, name: swift-md-4fz9q-x7k2p, namespace: fleet, uid: u7ee2cb4e}
type: Warning
reason: FailedDeleteInstance
message: Failed instance deletion - Provided API key could not be found.
lastTimestamp: '2026-11-09T11:58:00Z'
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
