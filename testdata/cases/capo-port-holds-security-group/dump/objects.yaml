apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: shag, namespace: fleet, uid: u3d9bbae0, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io]}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OpenStackCluster, name: shag}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: OpenStackCluster
metadata: {name: shag, namespace: fleet, uid: u61d4c195, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:10:00Z', finalizers: [openstackcluster.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: shag}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: shag, uid: u3d9bbae0, blockOwnerDeletion: true}]}
spec: {identityRef: {name: cloud, cloudName: openstack}, managedSubnets: [{cidr: 10.6.0.0/24}]}
status: {network: {id: n1}, router: {id: r1}, apiServerLoadBalancer: {id: l1}, workerSecurityGroup: {id: s1}, failureMessage: 'failed to delete security groups: Expected HTTP response code [202 204] but got 409 instead: {"NeutronError": {"type": "SecurityGroupInUse", "message": "Security Group s1 in use."}}'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-controller-manager, namespace: capi-system, uid: u6ef74a5b, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-kubeadm-control-plane-controller-manager, namespace: capi-kubeadm-control-plane-system, uid: u4954c203, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capo-controller-manager, namespace: capo-system, uid: u487d5550, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Secret
metadata: {name: cloud, namespace: fleet, uid: u8dae5d52, creationTimestamp: '2026-10-20T12:00:00Z'}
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
