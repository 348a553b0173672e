apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: wren, namespace: barn, uid: u8e720e46, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: ProxmoxCluster, name: wren}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-controller-manager, namespace: capi-system, uid: u8b0c9776, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capmox-controller-manager, namespace: capmox-system, uid: u3495046a, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {availableReplicas: 1}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2
kind: ProxmoxCluster
metadata: {name: wren, namespace: barn, uid: u1af99736, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [proxmoxcluster.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: wren}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: wren, uid: u8e720e46}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: wren-0, namespace: barn, uid: ue82fff02, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: wren}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: wren, uid: u8e720e46}]}
spec: {clusterName: wren, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: ProxmoxMachine, name: wren-0}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2
kind: ProxmoxMachine
metadata: {name: wren-0, namespace: barn, uid: u4c31e0ab, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [proxmoxmachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: wren}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: wren-0, uid: ue82fff02}]}
spec: {providerID: 'proxmox://4d61', virtualMachineID: 230}
status: {proxmoxNode: pve1, conditions: [{type: VirtualMachineProvisioned, status: 'False', reason: DeletionFailed, lastTransitionTime: '2026-11-09T11:57:00Z'}]}
