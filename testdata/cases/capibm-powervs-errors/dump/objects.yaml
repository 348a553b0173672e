apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: stork, namespace: fleet, uid: u056ec2cf, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: IBMPowerVSCluster, name: stork}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: IBMPowerVSCluster
metadata: {name: stork, namespace: fleet, uid: u8c97eb2e, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [ibmpowervscluster.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: stork}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: stork, uid: u056ec2cf, blockOwnerDeletion: true}]}
status: {serviceInstance: {id: ws, controllerCreated: false}, vpc: {id: r006-1, controllerCreated: true}, loadBalancers: {api: {id: r006-2, controllerCreated: true}}}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: stork-md, namespace: fleet, uid: u873e637e, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: stork}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: stork, uid: u056ec2cf, blockOwnerDeletion: true}]}
spec: {clusterName: stork}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: stork-md-4fz9q, namespace: fleet, uid: ua7d79feb, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: stork-md, cluster.x-k8s.io/cluster-name: stork}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: stork-md, uid: u873e637e, blockOwnerDeletion: true}]}
spec: {clusterName: stork}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: stork-md-4fz9q-x7k2p, namespace: fleet, uid: ube1666be, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: stork-md, cluster.x-k8s.io/cluster-name: stork}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: stork-md-4fz9q, uid: ua7d79feb, blockOwnerDeletion: true}]}
spec: {clusterName: stork, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: IBMPowerVSMachine, name: stork-md-4fz9q-x7k2p}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: IBMPowerVSMachine
metadata: {name: stork-md-4fz9q-x7k2p, namespace: fleet, uid: u3b9fe94a, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [ibmpowervsmachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: stork}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: stork-md-4fz9q-x7k2p, uid: ube1666be, blockOwnerDeletion: true}]}
spec: {providerID: 'ibmpowervs://osa/osa21/ws/77e0'}
status: {conditions: [{type: InstanceReady, status: 'False', reason: Deleting, message: 'failed to delete instance: the instance is in an error state', lastTransitionTime: '2026-11-09T11:57:00Z'}]}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: IBMPowerVSImage
metadata: {name: rhcos, namespace: fleet, uid: u15633da5, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [ibmpowervsimage.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: stork}, ownerReferences: [{apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: IBMPowerVSCluster, name: stork, uid: u8c97eb2e, blockOwnerDeletion: true}]}
status: {imageID: 90be}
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
metadata: {name: rhcos.b4d1ea2f, namespace: fleet, uid: u9e570508, creationTimestamp: '2026-10-20T12:00:00Z'}
involvedObject: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: IBMPowerVSImage, name: rhcos, namespace: fleet, uid: u15633da5}
type: Warning
reason: FailedDeleteImage
message: Failed image deletion - the request could not be processed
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
