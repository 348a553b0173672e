apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: tern, namespace: fleet, uid: udbef03f3, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: Metal3Cluster, name: tern}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: Metal3Cluster
metadata: {name: tern, namespace: fleet, uid: u77704f13, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [metal3cluster.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: tern}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: tern, uid: udbef03f3, blockOwnerDeletion: true}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: tern-md, namespace: fleet, uid: ub6b2752a, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: tern}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: tern, uid: udbef03f3, blockOwnerDeletion: true}]}
spec: {clusterName: tern}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: tern-md-4fz9q, namespace: fleet, uid: u4e1c8a3c, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: tern-md, cluster.x-k8s.io/cluster-name: tern}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: tern-md, uid: ub6b2752a, blockOwnerDeletion: true}]}
spec: {clusterName: tern}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: tern-md-4fz9q-x7k2p, namespace: fleet, uid: ufcb402fd, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: tern-md, cluster.x-k8s.io/cluster-name: tern}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: tern-md-4fz9q, uid: u4e1c8a3c, blockOwnerDeletion: true}]}
spec: {clusterName: tern, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: Metal3Machine, name: tern-md-4fz9q-x7k2p}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: Metal3Machine
metadata: {name: tern-md-4fz9q-x7k2p, namespace: fleet, uid: uc53398ee, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [metal3machine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: tern}, annotations: {metal3.io/BareMetalHost: fleet/node-3}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: tern-md-4fz9q-x7k2p, uid: ufcb402fd, blockOwnerDeletion: true}]}
status: {conditions: [{type: KubernetesNodeReady, status: 'False', reason: DeletionFailed, severity: Warning, message: 'Deprovisioning BareMetalHost, requeuing', lastTransitionTime: '2026-11-09T11:57:00Z'}]}
---
apiVersion: metal3.io/v1alpha1
kind: BareMetalHost
metadata: {name: node-3, namespace: fleet, uid: uf9435866, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [baremetalhost.metal3.io]}
status: {provisioning: {state: deprovisioning}, errorType: provisioning error, errorMessage: 'Cleaning failed: no disks were found'}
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
metadata: {name: capm3-controller-manager, namespace: capm3-system, uid: u44718899, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: baremetal-operator-controller-manager, namespace: baremetal-operator-system, uid: u40ba807c, creationTimestamp: '2026-10-20T12:00:00Z'}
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
