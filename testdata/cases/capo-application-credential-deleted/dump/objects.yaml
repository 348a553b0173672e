apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: serin, namespace: fleet, uid: ubd61fc5c, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OpenStackCluster, name: serin}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: OpenStackCluster
metadata: {name: serin, namespace: fleet, uid: u36541411, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [openstackcluster.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: serin}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: serin, uid: ubd61fc5c, blockOwnerDeletion: true}]}
spec: {identityRef: {name: cloud, cloudName: openstack}}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: serin-md, namespace: fleet, uid: u84bff99c, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: serin}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: serin, uid: ubd61fc5c, blockOwnerDeletion: true}]}
spec: {clusterName: serin}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: serin-md-4fz9q, namespace: fleet, uid: u26f6355d, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: serin-md, cluster.x-k8s.io/cluster-name: serin}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: serin-md, uid: u84bff99c, blockOwnerDeletion: true}]}
spec: {clusterName: serin}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: serin-md-4fz9q-x7k2p, namespace: fleet, uid: ub727b765, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: serin-md, cluster.x-k8s.io/cluster-name: serin}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: serin-md-4fz9q, uid: u26f6355d, blockOwnerDeletion: true}]}
spec: {clusterName: serin, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OpenStackMachine, name: serin-md-4fz9q-x7k2p}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: OpenStackMachine
metadata: {name: serin-md-4fz9q-x7k2p, namespace: fleet, uid: u43aacaaa, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [openstackmachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: serin}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: serin-md-4fz9q-x7k2p, uid: ub727b765, blockOwnerDeletion: true}]}
spec: {identityRef: {name: cloud, cloudName: openstack}}
status: {instanceID: 8c1d}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: OpenStackServer
metadata: {name: serin-md-4fz9q-x7k2p, namespace: fleet, uid: ucde090f5, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [openstackserver.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: serin}, ownerReferences: [{apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachine, name: serin-md-4fz9q-x7k2p, uid: u43aacaaa, blockOwnerDeletion: true}]}
spec: {identityRef: {name: cloud, cloudName: openstack}}
status: {instanceID: 8c1d, resources: {ports: [{id: 41aa}]}, conditions: [{type: OpenStackAuthenticationSucceeded, status: 'False', reason: OpenStackAuthenticationFailed, severity: Error, message: 'providerClient authentication err: Resource not found: [POST https://keystone.example.test/v3/auth/tokens]', lastTransitionTime: '2026-11-09T09:00:00Z'}]}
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
metadata: {name: capo-controller-manager, namespace: capo-system, uid: u487d5550, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Secret
metadata: {name: cloud, namespace: fleet, uid: u8dae5d52, creationTimestamp: '2026-10-20T12:00:00Z'}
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
