apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: snipe, namespace: fleet, uid: u3af7d7bd, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: VSphereCluster, name: snipe}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: VSphereCluster
metadata: {name: snipe, namespace: fleet, uid: u508c8081, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [vspherecluster.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: snipe}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: snipe, uid: u3af7d7bd, blockOwnerDeletion: true}]}
spec: {identityRef: {kind: Secret, name: snipe}}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: snipe-md, namespace: fleet, uid: uf27f8a18, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: snipe}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: snipe, uid: u3af7d7bd, blockOwnerDeletion: true}]}
spec: {clusterName: snipe}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: snipe-md-4fz9q, namespace: fleet, uid: ueaab4f19, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: snipe-md, cluster.x-k8s.io/cluster-name: snipe}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: snipe-md, uid: uf27f8a18, blockOwnerDeletion: true}]}
spec: {clusterName: snipe}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: snipe-md-4fz9q-x7k2p, namespace: fleet, uid: ue847c4b4, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: snipe-md, cluster.x-k8s.io/cluster-name: snipe}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: snipe-md-4fz9q, uid: ueaab4f19, blockOwnerDeletion: true}]}
spec: {clusterName: snipe, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: VSphereMachine, name: snipe-md-4fz9q-x7k2p}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: VSphereMachine
metadata: {name: snipe-md-4fz9q-x7k2p, namespace: fleet, uid: u5a1a7a09, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [vspheremachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: snipe}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: snipe-md-4fz9q-x7k2p, uid: ue847c4b4, blockOwnerDeletion: true}]}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: VSphereVM
metadata: {name: snipe-md-4fz9q-x7k2p, namespace: fleet, uid: ud4da2ccf, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [vspherevm.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: snipe}, ownerReferences: [{apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereMachine, name: snipe-md-4fz9q-x7k2p, uid: u5a1a7a09, blockOwnerDeletion: true}]}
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
metadata: {name: snipe-ca, namespace: fleet, uid: u7f4e60ef, creationTimestamp: '2026-10-20T12:00:00Z'}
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
