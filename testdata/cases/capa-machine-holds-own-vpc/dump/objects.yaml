apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: petrel, namespace: fleet, uid: u776a0f41, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: petrel}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSCluster
metadata: {name: petrel, namespace: fleet, uid: uae0b2037, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [awscluster.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: petrel}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: petrel, uid: u776a0f41, blockOwnerDeletion: true}]}
spec: {region: eu-west-3, network: {vpc: {id: vpc-0c4e6a8b1d3f57920, tags: {sigs.k8s.io/cluster-api-provider-aws/cluster/petrel: owned}}}}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: petrel-md, namespace: fleet, uid: u7d4a5109, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: petrel}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: petrel, uid: u776a0f41, blockOwnerDeletion: true}]}
spec: {clusterName: petrel}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: petrel-md-4fz9q, namespace: fleet, uid: u0da9e3e5, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: petrel-md, cluster.x-k8s.io/cluster-name: petrel}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: petrel-md, uid: u7d4a5109, blockOwnerDeletion: true}]}
spec: {clusterName: petrel}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: petrel-md-4fz9q-x7k2p, namespace: fleet, uid: u8e01c24a, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: petrel-md, cluster.x-k8s.io/cluster-name: petrel}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: petrel-md-4fz9q, uid: u0da9e3e5, blockOwnerDeletion: true}]}
spec: {clusterName: petrel, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachine, name: petrel-md-4fz9q-x7k2p}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata: {name: petrel-md-4fz9q-x7k2p, namespace: fleet, uid: u1417424b, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [awsmachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: petrel}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: petrel-md-4fz9q-x7k2p, uid: u8e01c24a, blockOwnerDeletion: true}]}
spec: {providerID: 'aws:///eu-west-3a/i-0a1b2c3d4e5f60718', instanceID: i-0a1b2c3d4e5f60718}
status: {conditions: [{type: InstanceReady, status: 'False', reason: DeletingFailed, severity: Warning, message: "failed to terminate instance: OperationNotPermitted: The instance 'i-0a1b2c3d4e5f60718' may not be terminated. Modify its 'disableApiTermination' instance attribute and try again.\n\tstatus code: 400", lastTransitionTime: '2026-11-09T11:57:00Z'}]}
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
