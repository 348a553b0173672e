apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: dove-cp-x7k2p, namespace: fleet, uid: u0c137889, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/cluster-name: dove}, annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlane, name: dove-cp, uid: u387e6b39, blockOwnerDeletion: true}]}
spec: {clusterName: dove, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachine, name: dove-cp-x7k2p}}
status: {conditions: [{type: Deleting, status: 'True', reason: WaitingForPreTerminateHook, lastTransitionTime: '2026-11-09T10:00:00Z'}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: dove, namespace: fleet, uid: u04634bf7, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: dove}, controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: dove-cp}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSCluster
metadata: {name: dove, namespace: fleet, uid: ub416a867, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [awscluster.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: dove}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: dove, uid: u04634bf7, blockOwnerDeletion: true}]}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata: {name: dove-cp, namespace: fleet, uid: u387e6b39, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [kubeadm.controlplane.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: dove}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: dove, uid: u04634bf7, blockOwnerDeletion: true}]}
status: {conditions: [{type: EtcdClusterHealthy, status: 'False', reason: NotHealthy, message: one member is down, lastTransitionTime: '2026-11-09T11:57:00Z'}]}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata: {name: dove-cp-x7k2p, namespace: fleet, uid: u1d4af388, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [awsmachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: dove}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: dove-cp-x7k2p, uid: u0c137889, blockOwnerDeletion: true}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-controller-manager, namespace: capi-system, uid: u6ef74a5b, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capa-controller-manager, namespace: capa-system, uid: ub9c09889, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-kubeadm-control-plane-controller-manager, namespace: capi-kubeadm-control-plane-system, uid: u4954c203, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, unavailableReplicas: 1, conditions: [{type: Available, status: 'False', reason: MinimumReplicasUnavailable, lastTransitionTime: '2026-11-09T07:00:00Z'}]}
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
