apiVersion: karpenter.hypershift.openshift.io/v1beta1
kind: OpenshiftEC2NodeClass
metadata: {name: default, uid: u7ae4f39e, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/ec2-nodeclass-finalizer, hypershift.openshift.io/karpenter-kubelet-config-finalizer]}
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata: {name: default, uid: u442d2ba3, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [karpenter.k8s.aws/termination]}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata: {name: default-4jf2r, uid: u0720f43d, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [karpenter.sh/termination]}
spec: {nodeClassRef: {name: default}}
status: {providerID: 'aws:///eu-west-3a/i-0a1b2c3d4e5f60718', nodeName: ip-10-0-1-7}
---
apiVersion: v1
kind: Node
metadata: {name: ip-10-0-1-7, uid: u640d9bca, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [karpenter.sh/termination], ownerReferences: [{apiVersion: karpenter.sh/v1, kind: NodeClaim, name: default-4jf2r, uid: u0720f43d, blockOwnerDeletion: true}]}
---
apiVersion: v1
kind: Event
metadata: {name: ip-10-0-1-7.be420644, namespace: default, uid: u2b656173, creationTimestamp: '2026-10-20T12:00:00Z'}
involvedObject: {apiVersion: v1, kind: Node, name: ip-10-0-1-7, namespace: '', uid: u640d9bca}
type: Warning
reason: FailedDraining
message: Failed to drain node, 2 pods are waiting to be evicted
lastTimestamp: '2026-11-09T11:58:00Z'
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: coredns, namespace: kube-system, uid: u7e6bf477, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Service
metadata: {name: kube-dns, namespace: kube-system, uid: u4bff8059, creationTimestamp: '2026-10-20T12:00:00Z'}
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
