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
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: finch, namespace: fleet-default, uid: udb830857, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {controlPlaneRef: {apiGroup: rke.cattle.io, kind: RKEControlPlane, name: finch}}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: finch-0, namespace: fleet-default, uid: u7d03e9b5, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {rke.cattle.io/etcd-role: 'true', cluster.x-k8s.io/cluster-name: finch}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: finch, uid: udb830857}]}
spec: {clusterName: finch, infrastructureRef: {apiGroup: rke-machine.cattle.io, kind: Amazonec2Machine, name: finch-0}, bootstrap: {configRef: {apiGroup: rke.cattle.io, kind: RKEBootstrap, name: finch-0}}}
status: {nodeRef: {name: finch-0}}
---
apiVersion: rke-machine.cattle.io/v1
kind: Amazonec2Machine
metadata: {name: finch-0, namespace: fleet-default, uid: uba95906a, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [wrangler.cattle.io/machine-provision-remove], labels: {cluster.x-k8s.io/cluster-name: finch}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: finch-0, uid: u7d03e9b5}]}
status: {conditions: [{type: CreateJob, status: 'True'}, {type: DeleteJob, status: 'False', reason: DeleteError, message: 'Failed deleting server in infrastructure provider: DeleteError: AuthFailure: AWS was not able to validate the provided access credentials'}]}
---
apiVersion: rke.cattle.io/v1
kind: RKEBootstrap
metadata: {name: finch-0, namespace: fleet-default, uid: u5450f1fa, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [wrangler.cattle.io/rke-bootstrap-etcd-removal], labels: {cluster.x-k8s.io/cluster-name: finch}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: finch-0, uid: u7d03e9b5}]}
