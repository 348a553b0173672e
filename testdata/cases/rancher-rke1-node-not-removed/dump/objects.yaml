apiVersion: apps/v1
kind: Deployment
metadata: {name: rancher, namespace: cattle-system, uid: u7db8d6c2, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {availableReplicas: 1}
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata: {name: c-4k8x2, namespace: fleet-default, uid: u08d010c5, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [wrangler.cattle.io/provisioning-cluster-remove]}
status: {clusterName: c-4k8x2}
---
apiVersion: management.cattle.io/v3
kind: Cluster
metadata: {name: c-4k8x2, uid: ufe43623e, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [wrangler.cattle.io/mgmt-cluster-remove, controller.cattle.io/cluster-scoped-gc, controller.cattle.io/cluster-provisioner-controller]}
status: {driver: rancherKubernetesEngine}
---
apiVersion: management.cattle.io/v3
kind: Node
metadata: {name: m-17d54, namespace: c-4k8x2, uid: ubebe7dc0, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [controller.cattle.io/node-controller]}
spec: {requestedHostname: plum-1}
status: {nodeTemplateSpec: {driver: vmwarevsphere}, conditions: [{type: Removed, status: 'False', reason: Error, message: 'Error removing host: Cannot complete login due to an incorrect user name or password.'}]}
