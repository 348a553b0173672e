apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: pewit, namespace: fleet, uid: ua5e99c70, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: pewit}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSCluster
metadata: {name: pewit, namespace: fleet, uid: uc49150dc, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [awscluster.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: pewit}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: pewit, uid: ua5e99c70, blockOwnerDeletion: true}]}
spec: {region: eu-west-3}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: pewit-md, namespace: fleet, uid: u9456397f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: pewit}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: pewit, uid: ua5e99c70, blockOwnerDeletion: true}]}
spec: {clusterName: pewit}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: pewit-md-4fz9q, namespace: fleet, uid: ub79c103c, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: pewit-md, cluster.x-k8s.io/cluster-name: pewit}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: pewit-md, uid: u9456397f, blockOwnerDeletion: true}]}
spec: {clusterName: pewit}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: pewit-md-4fz9q-x7k2p, namespace: fleet, uid: uee74b1f1, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: pewit-md, cluster.x-k8s.io/cluster-name: pewit}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: pewit-md-4fz9q, uid: ub79c103c, blockOwnerDeletion: true}]}
spec: {clusterName: pewit, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachine, name: pewit-md-4fz9q-x7k2p}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata: {name: pewit-md-4fz9q-x7k2p, namespace: fleet, uid: ud90a00e3, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [awsmachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: pewit}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: pewit-md-4fz9q-x7k2p, uid: uee74b1f1, blockOwnerDeletion: true}]}
spec: {providerID: 'aws:///eu-west-3a/i-0a1b2c3d4e5f60718', instanceID: i-0a1b2c3d4e5f60718}
status: {conditions: [{type: InstanceReady, status: 'False', reason: DeletingFailed, severity: Warning, message: 'api error RequestLimitExceeded: Request limit exceeded.', lastTransitionTime: '2026-11-09T11:57:00Z'}]}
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
metadata: {name: capa-controller-manager, namespace: capa-system, uid: ub9c09889, creationTimestamp: '2026-10-20T12:00:00Z'}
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
