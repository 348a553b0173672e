apiVersion: v1
kind: Namespace
metadata: {name: fleet, uid: uba5d228b, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z'}
spec: {finalizers: [kubernetes]}
status: {phase: Terminating, conditions: [{type: NamespaceContentRemaining, status: 'True', reason: SomeResourcesRemain, message: 'Some resources are remaining: clusters.cluster.x-k8s.io has 1 resource instances, ipaddressclaims.ipam.cluster.x-k8s.io has 1 resource instances, machinedeployments.cluster.x-k8s.io has 1 resource instances, machines.cluster.x-k8s.io has 1 resource instances, machinesets.cluster.x-k8s.io has 1 resource instances, secrets. has 1 resource instances, vsphereclusters.infrastructure.cluster.x-k8s.io has 1 resource instances, vspheremachines.infrastructure.cluster.x-k8s.io has 1 resource instances, vspherevms.infrastructure.cluster.x-k8s.io has 1 resource instances', lastTransitionTime: '2026-11-09T10:00:00Z'}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: skua, namespace: fleet, uid: u3a59d2b3, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: VSphereCluster, name: skua}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: VSphereCluster
metadata: {name: skua, namespace: fleet, uid: uc3dcdee0, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [vspherecluster.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: skua}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: skua, uid: u3a59d2b3, blockOwnerDeletion: true}]}
spec: {identityRef: {kind: Secret, name: skua}}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: skua-md, namespace: fleet, uid: u9306070e, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: skua}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: skua, uid: u3a59d2b3, blockOwnerDeletion: true}]}
spec: {clusterName: skua}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: skua-md-4fz9q, namespace: fleet, uid: uc47b6504, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: skua-md, cluster.x-k8s.io/cluster-name: skua}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: skua-md, uid: u9306070e, blockOwnerDeletion: true}]}
spec: {clusterName: skua}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: skua-md-4fz9q-x7k2p, namespace: fleet, uid: uc0c02bdb, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: skua-md, cluster.x-k8s.io/cluster-name: skua}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: skua-md-4fz9q, uid: uc47b6504, blockOwnerDeletion: true}]}
spec: {clusterName: skua, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: VSphereMachine, name: skua-md-4fz9q-x7k2p}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: VSphereMachine
metadata: {name: skua-md-4fz9q-x7k2p, namespace: fleet, uid: ud593c2b0, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [vspheremachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: skua}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: skua-md-4fz9q-x7k2p, uid: uc0c02bdb, blockOwnerDeletion: true}]}
spec: {providerID: 'vsphere://42a1'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: VSphereVM
metadata: {name: skua-md-4fz9q-x7k2p, namespace: fleet, uid: u711a587f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [vspherevm.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: skua}, ownerReferences: [{apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereMachine, name: skua-md-4fz9q-x7k2p, uid: ud593c2b0, blockOwnerDeletion: true}]}
spec: {biosUUID: 42a1}
status: {conditions: [{type: VCenterAvailable, status: 'False', reason: VCenterUnreachable, severity: Error, message: 'Post "https://vcenter.example.test/sdk": dial tcp 192.0.2.9:443: i/o timeout', lastTransitionTime: '2026-11-09T09:00:00Z'}]}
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
metadata: {name: capv-controller-manager, namespace: capv-system, uid: u6f468289, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Secret
metadata: {name: skua, namespace: fleet, uid: uf58233e3, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [vspherecluster/infrastructure.cluster.x-k8s.io], ownerReferences: [{apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereCluster, name: skua, uid: uc3dcdee0, blockOwnerDeletion: true}]}
---
apiVersion: ipam.cluster.x-k8s.io/v1beta2
kind: IPAddressClaim
metadata: {name: skua-0-0, namespace: fleet, uid: u36dff416, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [vspherevm.infrastructure.cluster.x-k8s.io/ip-claim-protection, ipam.cluster.x-k8s.io/ReleaseAddress], ownerReferences: [{apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereVM, name: skua-md-4fz9q-x7k2p, uid: u711a587f, blockOwnerDeletion: true}]}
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
