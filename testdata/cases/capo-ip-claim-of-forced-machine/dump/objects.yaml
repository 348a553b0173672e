apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: OpenStackFloatingIPPool
metadata: {name: public, namespace: fleet, uid: u7141e5b5, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [openstackfloatingippool.infrastructure.cluster.x-k8s.io]}
spec: {identityRef: {name: cloud, cloudName: openstack}}
status: {claimedIPs: [192.0.2.10]}
---
apiVersion: ipam.cluster.x-k8s.io/v1beta2
kind: IPAddressClaim
metadata: {name: forced-ip, namespace: fleet, uid: uda34ea14, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [openstackmachine.infrastructure.cluster.x-k8s.io/ip-claim], ownerReferences: [{apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachine, name: forced, uid: uf43794cc, blockOwnerDeletion: true}]}
---
apiVersion: ipam.cluster.x-k8s.io/v1beta2
kind: IPAddress
metadata: {name: forced-ip, namespace: fleet, uid: u119c49fd, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [openstackfloatingippool.infrastructure.cluster.x-k8s.io/delete-floating-ip, ipam.cluster.x-k8s.io/protect-address]}
spec: {address: 192.0.2.10, poolRef: {name: public}, claimRef: {name: forced-ip}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: OpenStackMachine
metadata: {name: other, namespace: fleet, uid: u0fa65445, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [openstackmachine.infrastructure.cluster.x-k8s.io]}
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
