apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: lark, namespace: depot, uid: ua6050ca1, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: NutanixCluster, name: lark}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-controller-manager, namespace: capi-system, uid: u8b0c9776, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capx-controller-manager, namespace: capx-system, uid: uc374753d, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {availableReplicas: 1}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: NutanixCluster
metadata: {name: lark, namespace: depot, uid: ud327f70c, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [infrastructure.cluster.x-k8s.io/nutanixcluster], labels: {cluster.x-k8s.io/cluster-name: lark}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: lark, uid: ua6050ca1}]}
status: {conditions: [{type: PrismClientInit, status: 'False', reason: PrismClientInitFailed, message: invalid Nutanix credentials, lastTransitionTime: '2026-10-20T12:00:00Z'}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: lark-0, namespace: depot, uid: u8a375be6, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: lark}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: lark, uid: ua6050ca1}]}
spec: {clusterName: lark, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: NutanixMachine, name: lark-0}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: NutanixMachine
metadata: {name: lark-0, namespace: depot, uid: u08588128, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [infrastructure.cluster.x-k8s.io/nutanixmachine], labels: {cluster.x-k8s.io/cluster-name: lark}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: lark-0, uid: u8a375be6}]}
spec: {providerID: 'nutanix://7c10'}
