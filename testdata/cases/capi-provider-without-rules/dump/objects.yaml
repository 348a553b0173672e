apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: jay, namespace: fleet, uid: u7154e771, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: HetznerCluster, name: jay}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: HetznerCluster
metadata: {name: jay, namespace: fleet, uid: u9b42dddc, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hetznercluster.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: jay}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: jay, uid: u7154e771, blockOwnerDeletion: true}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: jay-md, namespace: fleet, uid: u3164d404, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: jay}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: jay, uid: u7154e771, blockOwnerDeletion: true}]}
spec: {clusterName: jay}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: jay-md-4fz9q, namespace: fleet, uid: uacb44c7f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: jay-md, cluster.x-k8s.io/cluster-name: jay}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: jay-md, uid: u3164d404, blockOwnerDeletion: true}]}
spec: {clusterName: jay}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: jay-md-4fz9q-x7k2p, namespace: fleet, uid: u7b3689ac, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: jay-md, cluster.x-k8s.io/cluster-name: jay}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: jay-md-4fz9q, uid: uacb44c7f, blockOwnerDeletion: true}]}
spec: {clusterName: jay, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: HetznerMachine, name: jay-md-4fz9q-x7k2p}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: HetznerMachine
metadata: {name: jay-md-4fz9q-x7k2p, namespace: fleet, uid: ua303e1f7, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hetznermachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: jay}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: jay-md-4fz9q-x7k2p, uid: u7b3689ac, blockOwnerDeletion: true}]}
spec: {providerID: 'hcloud://4711'}
status: {conditions: [{type: ServerAvailable, status: 'False', reason: DeletionFailed, message: server is protected (protected), lastTransitionTime: '2026-11-09T11:57:00Z'}]}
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
metadata: {name: caph-controller-manager, namespace: caph-system, uid: uc2c055ba, creationTimestamp: '2026-10-20T12:00:00Z', labels: {cluster.x-k8s.io/provider: infrastructure-hetzner}}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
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
