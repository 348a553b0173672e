apiVersion: work.open-cluster-management.io/v1
kind: ManifestWorkReplicaSet
metadata: {name: baseline, namespace: policies, uid: u153f5e49, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [work.open-cluster-management.io/manifest-work-cleanup]}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata: {name: baseline, namespace: edge-7, uid: u3cc53f10, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.open-cluster-management.io/manifest-work-cleanup], labels: {work.open-cluster-management.io/manifestworkreplicaset: policies.baseline}}
status: {conditions: [{type: Applied, status: 'True', reason: AppliedManifestWorkComplete, lastTransitionTime: '2026-10-20T12:00:00Z'}]}
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata: {name: edge-7, uid: ud407e15d, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [cluster.open-cluster-management.io/api-resource-cleanup, cluster.open-cluster-management.io/resource-cleanup, managedcluster-import-controller.open-cluster-management.io/cleanup, managedcluster-import-controller.open-cluster-management.io/manifestwork-cleanup]}
status: {conditions: [{type: ManagedClusterConditionAvailable, status: Unknown, reason: ManagedClusterLeaseUpdateStopped, message: Registration agent stopped updating its lease., lastTransitionTime: '2026-11-07T12:00:00Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cluster-manager-registration-controller, namespace: open-cluster-management-hub, uid: u4cd6de14, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cluster-manager-work-controller, namespace: open-cluster-management-hub, uid: u3b680eb0, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: managedcluster-import-controller-v2, namespace: multicluster-engine, uid: ue2d1457b, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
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
