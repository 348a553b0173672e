apiVersion: v1
kind: Namespace
metadata: {name: racks, uid: u4a7933ef, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z'}
spec: {finalizers: [kubernetes]}
status: {phase: Terminating}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: skua, namespace: racks, uid: uca624e67, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: HetznerCluster, name: skua}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-controller-manager, namespace: capi-system, uid: u8b0c9776, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: caph-controller-manager, namespace: caph-system, uid: uae1fffa7, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {availableReplicas: 1}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: skua-0, namespace: racks, uid: u64899e36, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: skua}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: skua, uid: uca624e67}]}
spec: {clusterName: skua, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: HetznerBareMetalMachine, name: skua-0}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: HetznerBareMetalMachine
metadata: {name: skua-0, namespace: racks, uid: u0068132a, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [infrastructure.cluster.x-k8s.io/hetznerbaremetalmachine], labels: {cluster.x-k8s.io/cluster-name: skua}, annotations: {infrastructure.cluster.x-k8s.io/HetznerBareMetalHost: racks/box-0}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: skua-0, uid: u64899e36}]}
spec: {providerID: 'hcloud://bm-90'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: HetznerBareMetalHost
metadata: {name: box-0, namespace: racks, uid: ue14adf29, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [infrastructure.cluster.x-k8s.io/hetznerbaremetalhost]}
spec: {serverID: 90, consumerRef: {kind: HetznerBareMetalMachine, name: skua-0}, status: {provisioningState: deprovisioning, conditions: [{type: RobotCredentialsAvailable, status: 'False', reason: RobotCredentialsInvalid, message: Robot API returned unauthorized, lastTransitionTime: '2026-11-09T11:57:00Z'}]}}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: skua-1, namespace: racks, uid: u33bd06cc, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: skua}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: skua, uid: uca624e67}]}
spec: {clusterName: skua, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: HetznerBareMetalMachine, name: skua-1}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: HetznerBareMetalMachine
metadata: {name: skua-1, namespace: racks, uid: ucf976b66, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [infrastructure.cluster.x-k8s.io/hetznerbaremetalmachine], labels: {cluster.x-k8s.io/cluster-name: skua}, annotations: {infrastructure.cluster.x-k8s.io/HetznerBareMetalHost: racks/box-1}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: skua-1, uid: u33bd06cc}]}
spec: {providerID: 'hcloud://bm-91'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: HetznerBareMetalHost
metadata: {name: box-1, namespace: racks, uid: u4661f09d, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [infrastructure.cluster.x-k8s.io/hetznerbaremetalhost]}
spec: {serverID: 91, consumerRef: {kind: HetznerBareMetalMachine, name: skua-1}, status: {provisioningState: deprovisioning, conditions: [{type: CredentialsAvailable, status: 'False', reason: RescueSSHSecretMissing, message: could not find RescueSSHSecret, lastTransitionTime: '2026-11-09T11:57:00Z'}]}}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: skua-2, namespace: racks, uid: ud87ff6b3, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: skua}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: skua, uid: uca624e67}]}
spec: {clusterName: skua, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: HetznerBareMetalMachine, name: skua-2}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: HetznerBareMetalMachine
metadata: {name: skua-2, namespace: racks, uid: u2cace188, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [infrastructure.cluster.x-k8s.io/hetznerbaremetalmachine], labels: {cluster.x-k8s.io/cluster-name: skua}, annotations: {infrastructure.cluster.x-k8s.io/HetznerBareMetalHost: racks/box-2}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: skua-2, uid: ud87ff6b3}]}
spec: {providerID: 'hcloud://bm-92'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: HetznerBareMetalHost
metadata: {name: box-2, namespace: racks, uid: ub3bd30ef, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [infrastructure.cluster.x-k8s.io/hetznerbaremetalhost], annotations: {cluster.x-k8s.io/paused: 'true'}}
spec: {serverID: 92, consumerRef: {kind: HetznerBareMetalMachine, name: skua-2}, status: {provisioningState: deprovisioning, conditions: []}}
