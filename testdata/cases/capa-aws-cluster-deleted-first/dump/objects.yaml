apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata: {name: plover, namespace: fleet, uid: ueda20fef, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSCluster, name: plover, namespace: fleet}}
status: {failureReason: InvalidConfiguration, failureMessage: 'Cluster infrastructure resource infrastructure.cluster.x-k8s.io/v1beta2, Kind=AWSCluster with name "plover" has been deleted after being ready', conditions: [{type: InfrastructureReady, status: 'False', reason: Deleted, severity: Info, lastTransitionTime: '2026-11-09T10:00:00Z'}]}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata: {name: plover-md, namespace: fleet, uid: u622fe1f4, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: plover}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: plover, uid: ueda20fef, blockOwnerDeletion: true}]}
spec: {clusterName: plover}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineSet
metadata: {name: plover-md-4fz9q, namespace: fleet, uid: u3f4a2fca, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: plover-md, cluster.x-k8s.io/cluster-name: plover}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: plover-md, uid: u622fe1f4, blockOwnerDeletion: true}]}
spec: {clusterName: plover}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata: {name: plover-md-4fz9q-x7k2p, namespace: fleet, uid: ua93d32d2, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: plover-md, cluster.x-k8s.io/cluster-name: plover}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: plover-md-4fz9q, uid: u3f4a2fca, blockOwnerDeletion: true}]}
spec: {clusterName: plover, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: plover-md-4fz9q-x7k2p, namespace: fleet}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata: {name: plover-md-4fz9q-x7k2p, namespace: fleet, uid: u292bede7, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [awsmachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: plover}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: plover-md-4fz9q-x7k2p, uid: ua93d32d2, blockOwnerDeletion: true}]}
spec: {providerID: 'aws:///eu-west-3a/i-0a1b2c3d4e5f60718', instanceID: i-0a1b2c3d4e5f60718}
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
