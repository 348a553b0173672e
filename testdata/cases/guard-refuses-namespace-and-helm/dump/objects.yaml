apiVersion: v1
kind: Namespace
metadata: {name: gitops, uid: u1a0c55e1, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z'}
spec: {finalizers: [kubernetes]}
status: {phase: Terminating, conditions: [{type: NamespaceDeletionContentFailure, status: 'True', reason: ContentDeletionFailed, message: 'Failed to delete all resource types, 1 remaining: secrets "cloud-config" is forbidden: ValidatingAdmissionPolicy ''teardown-guard-credentials-openstackcluster.infrastructure.cluster.x-k8s.io'' with binding ''teardown-guard-credentials-openstackcluster.infrastructure.cluster.x-k8s.io'' denied request: OpenStackCluster gitops/alder uses this Secret. Delete that first, and wait until it has gone. To delete it anyway, first run: kubectl annotate secrets cloud-config -n gitops teardown.dev/allow-delete=true --overwrite', lastTransitionTime: '2026-11-09T11:55:00Z'}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: fleet, uid: u1a0c55e2, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {finalizers: [kubernetes]}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: secrets, namespace: gitops, uid: u2b1d66f1, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [finalizers.fluxcd.io]}
status: {conditions: [{type: Ready, status: 'False', reason: UninstallFailed, message: 'Helm uninstall failed for release gitops/secrets.v1: secrets "cloud-config" is forbidden: ValidatingAdmissionPolicy ''teardown-guard-credentials-openstackcluster.infrastructure.cluster.x-k8s.io'' with binding ''teardown-guard-credentials-openstackcluster.infrastructure.cluster.x-k8s.io'' denied request: OpenStackCluster fleet/birch uses this Secret. Delete that first, and wait until it has gone. To delete it anyway, first run: kubectl annotate secrets cloud-config -n fleet teardown.dev/allow-delete=true --overwrite', lastTransitionTime: '2026-11-09T11:55:00Z'}]}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: marked, namespace: gitops, uid: u2b1d66f2, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [finalizers.fluxcd.io]}
status: {conditions: [{type: Ready, status: 'False', reason: UninstallFailed, message: 'Helm uninstall failed for release gitops/marked.v1: clusters.cluster.x-k8s.io "birch" is forbidden: ValidatingAdmissionPolicy ''teardown-guard-protect-cluster.cluster.x-k8s.io'' with binding ''teardown-guard-protect-cluster.cluster.x-k8s.io'' denied request: Cluster fleet/birch is marked teardown.dev/protect. To delete it anyway, first run: kubectl annotate clusters.cluster.x-k8s.io birch -n fleet teardown.dev/allow-delete=true --overwrite', lastTransitionTime: '2026-11-09T11:55:00Z'}]}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: tenant, namespace: gitops, uid: u2b1d66f3, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [finalizers.fluxcd.io]}
status: {conditions: [{type: Ready, status: 'False', reason: UninstallFailed, message: 'Helm uninstall failed for release gitops/tenant.v1: failed to delete release: tenant', lastTransitionTime: '2026-11-09T11:55:00Z'}]}
---
apiVersion: v1
kind: Event
metadata: {name: tenant.1, namespace: gitops, uid: u3c2e7701, creationTimestamp: '2026-10-20T12:00:00Z'}
involvedObject: {kind: HelmRelease, name: tenant, uid: u2b1d66f3}
type: Warning
reason: UninstallFailed
message: 'Helm uninstall failed for release gitops/tenant.v1: failed to delete release: tenant. Last Helm logs: uninstall: Failed to delete release: [namespaces "fleet" is forbidden: ValidatingAdmissionPolicy ''teardown-guard-namespace-cluster.cluster.x-k8s.io'' with binding ''teardown-guard-namespace-cluster.cluster.x-k8s.io'' denied request: Cluster fleet/birch is in this namespace, and needs the rest of it in order to be deleted. Delete the cluster first, and wait until it has gone. To delete it anyway, first run: kubectl annotate namespaces fleet teardown.dev/allow-delete=true --overwrite]'
lastTimestamp: '2026-11-09T11:55:00Z'
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: OpenStackCluster
metadata: {name: alder, namespace: gitops, uid: u4d3f8810, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {identityRef: {name: cloud-config, cloudName: openstack}}
---
apiVersion: v1
kind: Secret
metadata: {name: cloud-config, namespace: gitops, uid: u5e409920, creationTimestamp: '2026-10-20T12:00:00Z'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: OpenStackCluster
metadata: {name: birch, namespace: fleet, uid: u4d3f8811, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {identityRef: {name: cloud-config, cloudName: openstack}}
---
apiVersion: v1
kind: Secret
metadata: {name: cloud-config, namespace: fleet, uid: u5e409921, creationTimestamp: '2026-10-20T12:00:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: birch, namespace: fleet, uid: u6f51aa31, creationTimestamp: '2026-10-20T12:00:00Z', annotations: {teardown.dev/protect: 'true'}, finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OpenStackCluster, name: birch}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: helm-controller, namespace: flux-system, uid: u7062bb41, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
