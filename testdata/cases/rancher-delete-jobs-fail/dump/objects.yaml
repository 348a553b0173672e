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
metadata: {name: finch, namespace: fleet-default, uid: u61f156c5, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [wrangler.cattle.io/provisioning-cluster-remove, wrangler.cattle.io/rke-cluster-remove, wrangler.cattle.io/cloud-config-secret-remover]}
status: {clusterName: c-m-4k8x2v7b}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: finch, namespace: fleet-default, uid: udb830857, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io], ownerReferences: [{apiVersion: provisioning.cattle.io/v1, kind: Cluster, name: finch, uid: u61f156c5}]}
spec: {controlPlaneRef: {apiGroup: rke.cattle.io, kind: RKEControlPlane, name: finch}}
---
apiVersion: rke.cattle.io/v1
kind: RKEControlPlane
metadata: {name: finch, namespace: fleet-default, uid: ue37994eb, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [wrangler.cattle.io/rke-control-plane-remove], labels: {cluster.x-k8s.io/cluster-name: finch}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: finch, uid: udb830857}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: finch-0, namespace: fleet-default, uid: u7d03e9b5, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {rke.cattle.io/control-plane-role: 'true', cluster.x-k8s.io/cluster-name: finch}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: finch, uid: udb830857}]}
spec: {clusterName: finch, infrastructureRef: {apiGroup: rke-machine.cattle.io, kind: Amazonec2Machine, name: finch-0}}
---
apiVersion: rke-machine.cattle.io/v1
kind: Amazonec2Machine
metadata: {name: finch-0, namespace: fleet-default, uid: uba95906a, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [wrangler.cattle.io/machine-provision-remove], labels: {cluster.x-k8s.io/cluster-name: finch}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: finch-0, uid: u7d03e9b5}]}
spec: {providerID: 'aws:///us-east-1a/i-0a1b2c3d4e5f60718'}
status: {conditions: [{type: CreateJob, status: 'True'}, {type: DeleteJob, status: 'False', reason: DeleteError, message: 'Failed deleting server in infrastructure provider: DeleteError: AuthFailure: AWS was not able to validate the provided access credentials'}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: finch-1, namespace: fleet-default, uid: u67e5014d, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {rke.cattle.io/control-plane-role: 'true', cluster.x-k8s.io/cluster-name: finch}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: finch, uid: udb830857}]}
spec: {clusterName: finch, infrastructureRef: {apiGroup: rke-machine.cattle.io, kind: VmwarevsphereMachine, name: finch-1}}
---
apiVersion: rke-machine.cattle.io/v1
kind: VmwarevsphereMachine
metadata: {name: finch-1, namespace: fleet-default, uid: u9cd80dad, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [wrangler.cattle.io/machine-provision-remove], labels: {cluster.x-k8s.io/cluster-name: finch}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: finch-1, uid: u67e5014d}]}
spec: {providerID: 'rke2://finch-1'}
status: {conditions: [{type: CreateJob, status: 'True'}, {type: DeleteJob, status: 'False', reason: DeleteError, message: 'Failed deleting server in infrastructure provider: DeleteError: dial tcp 192.0.2.9:443: i/o timeout'}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: finch-2, namespace: fleet-default, uid: ud41d153f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {rke.cattle.io/control-plane-role: 'true', cluster.x-k8s.io/cluster-name: finch}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: finch, uid: udb830857}]}
spec: {clusterName: finch, infrastructureRef: {apiGroup: rke-machine.cattle.io, kind: HarvesterMachine, name: finch-2}}
---
apiVersion: rke-machine.cattle.io/v1
kind: HarvesterMachine
metadata: {name: finch-2, namespace: fleet-default, uid: uf4785e49, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [wrangler.cattle.io/machine-provision-remove], labels: {cluster.x-k8s.io/cluster-name: finch}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: finch-2, uid: ud41d153f}]}
spec: {}
status: {jobName: finch-2-machine-provision}
---
apiVersion: batch/v1
kind: Job
metadata: {name: finch-2-machine-provision, namespace: fleet-default, uid: u948ea289, creationTimestamp: '2026-10-20T12:00:00Z'}
status: {active: 1}
