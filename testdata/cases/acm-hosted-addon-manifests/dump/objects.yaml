apiVersion: addon.open-cluster-management.io/v1alpha1
kind: ManagedClusterAddOn
metadata: {name: policy, namespace: edge-8, uid: ub03f7bb2, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [addon.open-cluster-management.io/hosting-manifests-cleanup], annotations: {addon.open-cluster-management.io/hosting-cluster-name: host-1}}
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata: {name: addon-policy-deploy-hosting-edge-8, namespace: host-1, uid: u5142a8ce, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.open-cluster-management.io/manifest-work-cleanup], labels: {open-cluster-management.io/addon-namespace: edge-8, open-cluster-management.io/addon-name: policy}}
status: {conditions: [{type: Deleting, status: 'True', reason: WorkDeleting, lastTransitionTime: '2026-11-09T10:00:00Z'}]}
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
