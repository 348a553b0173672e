apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: default
  name: default
  resourceVersion: '5497808'
  uid: 30b12015-c476-4588-a6d4-4df7a5a87d8d
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: kube-system
  name: kube-system
  resourceVersion: '13414381'
  uid: 5f8d973f-d9b2-40c3-8f56-727e5ec5f550
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: '6278371'
  uid: 667a017d-e307-4d51-899d-0c62c2f8c6d0
spec:
  replicas: 2
  selector:
    matchLabels:
      k8s-app: kube-dns
  template:
    metadata:
      labels:
        k8s-app: kube-dns
    spec:
      containers:
      - image: registry.k8s.io/coredns/coredns:v1.12.1
        name: manager
      serviceAccountName: coredns
status:
  availableReplicas: 2
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "coredns-8a32e516d7" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: 'True'
    type: Progressing
  observedGeneration: 1
  readyReplicas: 2
  replicas: 2
  updatedReplicas: 2
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  name: coredns
  namespace: kube-system
  resourceVersion: '3086484'
  uid: 68231273-f6de-4c39-9610-85fbf559b842
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: '11994407'
  uid: 2168b85f-978c-41c1-8549-a854c5db5d0b
spec:
  acquireTime: '2026-12-06T15:50:00.000000Z'
  holderIdentity: cp-1_cd590dae-0f69-4213-850d-eb5d55c9f371
  leaseDurationSeconds: 15
  leaseTransitions: 2
  renewTime: '2026-12-09T10:29:57.000000Z'
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  name: kubernetes
  namespace: default
  resourceVersion: '4042093'
  uid: bc3895d2-d181-4f59-897e-76c67a050f89
spec:
  clusterIP: 10.96.0.1
  ports:
  - name: https
    port: 443
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  name: cp-1.node-password
  namespace: kube-system
  resourceVersion: '4277107'
  uid: 0b56dcd9-4384-4b7b-b9ad-4efde3c2fe77
type: Opaque
---
apiVersion: v1
data:
  Corefile: .:53 {}
kind: ConfigMap
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  name: coredns
  namespace: kube-system
  resourceVersion: '6908176'
  uid: c74e3e00-6cfd-438e-9ad1-45178e3fb355
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: capi-system
  name: capi-system
  resourceVersion: '7871973'
  uid: 9802c5ce-0953-41e1-8216-5d654ad502a7
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  labels:
    cluster.x-k8s.io/provider: cluster-api
    control-plane: controller-manager
  name: capi-controller-manager
  namespace: capi-system
  resourceVersion: '14484607'
  uid: 96336edd-54cf-4ea4-b9af-ffb889b2b3c4
spec:
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/provider: cluster-api
      control-plane: controller-manager
  template:
    metadata:
      labels:
        cluster.x-k8s.io/provider: cluster-api
        control-plane: controller-manager
    spec:
      containers:
      - image: registry.k8s.io/cluster-api/cluster-api-controller:v1.8.5
        name: manager
      serviceAccountName: capi-controller-manager
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "capi-controller-manager-55cdcd316c" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: 'True'
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  name: capi-controller-manager
  namespace: capi-system
  resourceVersion: '7699547'
  uid: 14bce600-620f-456f-82d8-a3b4582ebe36
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: controller-leader-election-capi
  namespace: capi-system
  resourceVersion: '1004234'
  uid: 3509c23b-374a-4336-9fa6-416fdb41b994
spec:
  acquireTime: '2026-12-06T15:50:00.000000Z'
  holderIdentity: capi-controller-manager-55cdcd316c-x7k2p_99bec322-754d-42b2-8898-a1b39326ba6d
  leaseDurationSeconds: 15
  leaseTransitions: 2
  renewTime: '2026-12-09T10:29:57.000000Z'
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: capi-kubeadm-control-plane-system
  name: capi-kubeadm-control-plane-system
  resourceVersion: '1022248'
  uid: e7e9b22b-939e-4b47-8cd3-c0f274771bfd
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  labels:
    cluster.x-k8s.io/provider: control-plane-kubeadm
    control-plane: controller-manager
  name: capi-kubeadm-control-plane-controller-manager
  namespace: capi-kubeadm-control-plane-system
  resourceVersion: '2897230'
  uid: 82361c88-bf58-4994-8381-5ec5c0699a9c
spec:
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/provider: control-plane-kubeadm
      control-plane: controller-manager
  template:
    metadata:
      labels:
        cluster.x-k8s.io/provider: control-plane-kubeadm
        control-plane: controller-manager
    spec:
      containers:
      - image: registry.k8s.io/cluster-api/kubeadm-control-plane-controller:v1.8.5
        name: manager
      serviceAccountName: capi-kubeadm-control-plane-controller-manager
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "capi-kubeadm-control-plane-controller-manager-d391f2fc13" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: 'True'
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  name: capi-kubeadm-control-plane-controller-manager
  namespace: capi-kubeadm-control-plane-system
  resourceVersion: '2387902'
  uid: fda5c363-31b8-4ef9-a88b-81f7e4db1121
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: capc-system
  name: capc-system
  resourceVersion: '43932'
  uid: 1ec80246-d3f5-4e03-84c8-5a4ecd70d5d0
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  labels:
    cluster.x-k8s.io/provider: infrastructure-cloudstack
    control-plane: controller-manager
  name: capc-controller-manager
  namespace: capc-system
  resourceVersion: '2761529'
  uid: c855a6d7-e511-4033-b6f8-cf1fdbcdf133
spec:
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/provider: infrastructure-cloudstack
      control-plane: controller-manager
  template:
    metadata:
      labels:
        cluster.x-k8s.io/provider: infrastructure-cloudstack
        control-plane: controller-manager
    spec:
      containers:
      - image: registry.k8s.io/capi-cloudstack/capi-cloudstack-controller:v0.4.9
        name: manager
      serviceAccountName: capc-controller-manager
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "capc-controller-manager-a65f275794" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: 'True'
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  name: capc-controller-manager
  namespace: capc-system
  resourceVersion: '4628870'
  uid: 002f4067-284e-4c89-bab1-0e830b7201cb
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: capc-leader-election-controller
  namespace: capc-system
  resourceVersion: '15168916'
  uid: 4ce13209-a573-47cb-8f47-f9f393773753
spec:
  acquireTime: '2026-12-06T15:50:00.000000Z'
  holderIdentity: capc-controller-manager-a65f275794-x7k2p_8801e5eb-f05a-49a2-95cd-3be1b3adc959
  leaseDurationSeconds: 15
  leaseTransitions: 2
  renewTime: '2026-12-09T10:29:57.000000Z'
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: cs
  name: cs
  resourceVersion: '9478640'
  uid: 246a2eeb-b593-46c0-aac2-80d7dda9510c
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-09T05:30:00Z'
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  name: turnstone
  namespace: cs
  resourceVersion: '11259367'
  uid: 9cc87970-bd95-45ad-b525-d3ecd162fb9b
spec:
  infrastructureRef:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta3
    kind: CloudStackCluster
    name: turnstone
    namespace: cs
status:
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    status: 'True'
    type: ControlPlaneInitialized
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    status: 'True'
    type: InfrastructureReady
  infrastructureReady: true
  phase: Deleting
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  labels:
    cluster.x-k8s.io/cluster-name: turnstone
  name: turnstone-kubeconfig
  namespace: cs
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Cluster
    name: turnstone
    uid: 9cc87970-bd95-45ad-b525-d3ecd162fb9b
  resourceVersion: '14542766'
  uid: 6129fbee-c8a8-4e4e-9578-4aaadd7761d7
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  name: acs-endpoint
  namespace: cs
  resourceVersion: '6515072'
  uid: cd129b25-cafe-4b7f-a781-5c2cf52e3174
type: Opaque
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta3
kind: CloudStackCluster
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-09T05:40:00Z'
  finalizers:
  - cloudstackcluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: turnstone
  name: turnstone
  namespace: cs
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: turnstone
    uid: 9cc87970-bd95-45ad-b525-d3ecd162fb9b
  resourceVersion: '15648267'
  uid: ec64e437-445f-41d2-a718-67d0607e4ea4
spec:
  failureDomains:
  - acsEndpoint:
      name: acs-endpoint
      namespace: cs
    name: zone1
    zone:
      name: zone1
      network:
        name: guest
status:
  ready: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta3
kind: CloudStackFailureDomain
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-09T05:40:06Z'
  finalizers:
  - cloudstackfailuredomain.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: turnstone
  name: 8bd574fdb05c2dc5017188a2f4c32d5b
  namespace: cs
  ownerReferences:
  - apiVersion: infrastructure.cluster.x-k8s.io/v1beta3
    blockOwnerDeletion: true
    controller: true
    kind: CloudStackCluster
    name: turnstone
    uid: ec64e437-445f-41d2-a718-67d0607e4ea4
  resourceVersion: '3851169'
  uid: bcb4c142-ca39-4cd2-963c-4d541b23601f
spec:
  acsEndpoint:
    name: acs-endpoint
    namespace: cs
  name: zone1
  zone:
    name: zone1
    network:
      name: guest
status:
  ready: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta3
kind: CloudStackAffinityGroup
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-09T05:40:12Z'
  finalizers:
  - affinitygroup.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: turnstone
  name: turnstone-anti-control-plane
  namespace: cs
  ownerReferences:
  - apiVersion: infrastructure.cluster.x-k8s.io/v1beta3
    blockOwnerDeletion: true
    controller: true
    kind: CloudStackFailureDomain
    name: 8bd574fdb05c2dc5017188a2f4c32d5b
    uid: bcb4c142-ca39-4cd2-963c-4d541b23601f
  resourceVersion: '16332886'
  uid: 77fdb676-62d1-44c7-9843-b324b53ed873
spec:
  failureDomainName: zone1
  id: 9aaf6807-76b9-4fd1-bfe6-3376120525cb
  name: turnstone-AntiAffinity
  type: host anti-affinity
status:
  ready: true
