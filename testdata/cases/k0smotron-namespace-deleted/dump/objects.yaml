apiVersion: v1
kind: Namespace
metadata: {name: shops, uid: ua4523cfd, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z'}
spec: {finalizers: [kubernetes]}
status: {phase: Terminating}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-controller-manager, namespace: capi-system, uid: u8b0c9776, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: k0smotron-controller-manager, namespace: k0smotron, uid: u77b4973b, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {availableReplicas: 1}
---
apiVersion: v1
kind: Secret
metadata: {name: unrelated, namespace: shops, uid: udd1a3617, creationTimestamp: '2026-10-20T12:00:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: pipit, namespace: shops, uid: ub30a5e3e, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: RemoteCluster, name: pipit}, controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: K0sControlPlane, name: pipit}}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: K0sControlPlane
metadata: {name: pipit, namespace: shops, uid: u4fe75e30, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [k0s.controlplane.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: pipit}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: pipit, uid: ub30a5e3e}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: pipit-0, namespace: shops, uid: u128e2040, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: pipit}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: K0sControlPlane, name: pipit, uid: u4fe75e30}]}
spec: {clusterName: pipit, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: RemoteMachine, name: pipit-0}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: RemoteMachine
metadata: {name: pipit-0, namespace: shops, uid: u21221df2, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [remotemachine.k0smotron.io/finalizer], labels: {cluster.x-k8s.io/cluster-name: pipit}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: pipit-0, uid: u128e2040}]}
spec: {address: 192.0.2.14, sshKeyRef: {name: pipit-ssh}}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: stint, namespace: shops, uid: u47e1d6f5, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: K0smotronControlPlane, name: stint}}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: K0smotronControlPlane
metadata: {name: stint, namespace: shops, uid: ud25c18b6, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [k0smotron.controlplane.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: stint}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: stint, uid: u47e1d6f5}]}
---
apiVersion: k0smotron.io/v1beta1
kind: Cluster
metadata: {name: stint, namespace: shops, uid: ubb55ca5a, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [k0smotron.io/finalizer], ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: K0smotronControlPlane, name: stint, uid: ud25c18b6}]}
spec: {kubeconfigRef: {name: far-away, namespace: shops}}
---
apiVersion: k0smotron.io/v1beta1
kind: JoinTokenRequest
metadata: {name: dunlin, namespace: shops, uid: uc258710d, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [jointokenrequests.k0smotron.io/finalizer]}
spec: {clusterRef: {name: dunlin, namespace: shops}}
