apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-controller-manager, namespace: capi-system, uid: u8b0c9776, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: rancher, namespace: cattle-system, uid: u7db8d6c2, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {availableReplicas: 1}
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata: {name: c-m-4k8x2v7b, uid: u428154ac, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [wrangler.cattle.io/mgmt-cluster-remove, controller.cattle.io/mgmt-cluster-rbac-remove]}
status: {driver: imported}
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata: {name: finch, namespace: fleet-default, uid: u61f156c5, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [wrangler.cattle.io/provisioning-cluster-remove]}
status: {clusterName: c-m-4k8x2v7b}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: finch, namespace: fleet-default, uid: udb830857, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io], ownerReferences: [{apiVersion: provisioning.cattle.io/v1, kind: Cluster, name: finch, uid: u61f156c5}]}
spec: {}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: finch-0, namespace: fleet-default, uid: u7d03e9b5, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: finch}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: finch, uid: udb830857}]}
spec: {clusterName: finch, infrastructureRef: {apiGroup: rke-machine.cattle.io, kind: AzureMachine, name: finch-0}}
---
apiVersion: rke-machine.cattle.io/v1
kind: AzureMachine
metadata: {name: finch-0, namespace: fleet-default, uid: ud5190c1e, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [wrangler.cattle.io/machine-provision-remove], labels: {cluster.x-k8s.io/cluster-name: finch}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: finch-0, uid: u7d03e9b5}]}
spec: {providerID: 'azure:///subscriptions/0000/resourceGroups/farm/providers/Microsoft.Compute/virtualMachines/finch-0'}
status: {conditions: [{type: CreateJob, status: 'True'}, {type: DeleteJob, status: 'False', reason: DeleteError, message: 'Failed deleting server in infrastructure provider: DeleteError: ScopeLocked: the scope is locked'}]}
