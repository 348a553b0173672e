apiVersion: v1
kind: Namespace
metadata: {name: coast, uid: u2dac8947, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z'}
spec: {finalizers: [kubernetes]}
status: {phase: Terminating}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: tern, namespace: coast, uid: ud9ab32b6, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: HetznerCluster, name: tern}}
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
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: HetznerCluster
metadata: {name: tern, namespace: coast, uid: u3de699af, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [infrastructure.cluster.x-k8s.io/hetznercluster], labels: {cluster.x-k8s.io/cluster-name: tern}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: tern, uid: ud9ab32b6}]}
spec: {hetznerSecretRef: {name: tern-login}, controlPlaneLoadBalancer: {name: front}}
status: {ready: true, controlPlaneLoadBalancer: {id: 4100001}, networkStatus: {id: 4100001}, hcloudPlacementGroups: [{id: 77, name: spread}]}
---
apiVersion: v1
kind: Secret
metadata: {name: tern-login, namespace: coast, uid: uba2fa6ab, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [infrastructure.cluster.x-k8s.io/caph-secret], ownerReferences: [{apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: HetznerCluster, name: tern, uid: u3de699af}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: tern-0, namespace: coast, uid: uf6c6de13, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: tern}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: tern, uid: ud9ab32b6}]}
spec: {clusterName: tern, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: HCloudMachine, name: tern-0}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: HCloudMachine
metadata: {name: tern-0, namespace: coast, uid: u57ba48c0, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [infrastructure.cluster.x-k8s.io/hcloudmachine], labels: {cluster.x-k8s.io/cluster-name: tern}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: tern-0, uid: uf6c6de13}]}
spec: {providerID: 'hcloud://50', type: cpx31}
status: {conditions: [{type: HCloudTokenAvailable, status: 'False', reason: Invalid, message: wrong hcloud token, lastTransitionTime: '2026-10-20T12:00:00Z'}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: tern-1, namespace: coast, uid: u2f038d8f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: tern}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: tern, uid: ud9ab32b6}]}
spec: {clusterName: tern, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: HCloudMachine, name: tern-1}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: HCloudMachine
metadata: {name: tern-1, namespace: coast, uid: u58fbbf46, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hcloudmachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: tern}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: tern-1, uid: u2f038d8f}]}
spec: {providerID: 'hcloud://51', type: cpx31}
status: {conditions: [{type: HetznerAPIReachable, status: 'False', reason: RateLimitExceeded, message: exceeded rate limit with calling function DeleteServer, lastTransitionTime: '2026-11-09T11:57:00Z'}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: tern-2, namespace: coast, uid: u4a5367b0, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: tern}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: tern, uid: ud9ab32b6}]}
spec: {clusterName: tern, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: HCloudMachine, name: tern-2}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: HCloudMachine
metadata: {name: tern-2, namespace: coast, uid: u31bf66b4, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [infrastructure.cluster.x-k8s.io/hcloudmachine], labels: {cluster.x-k8s.io/cluster-name: tern}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: tern-2, uid: u4a5367b0}]}
spec: {providerID: 'hcloud://52', type: cpx31}
status: {conditions: [{type: ServerAvailable, status: 'False', reason: ServerTerminating, lastTransitionTime: '2026-11-09T11:57:00Z'}]}
---
apiVersion: v1
kind: Event
metadata: {name: tern-2.1, namespace: coast, uid: uc3acca07, creationTimestamp: '2026-10-20T12:00:00Z'}
involvedObject: {kind: HCloudMachine, namespace: coast, name: tern-2}
type: Warning
reason: FailedDeleteHCloudServer
message: Failed to delete HCloud server tern-2
lastTimestamp: '2026-11-09T11:57:00Z'
