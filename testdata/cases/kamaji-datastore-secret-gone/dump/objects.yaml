apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: default
  name: default
  resourceVersion: '5191876'
  uid: 6fcaf9aa-db8f-45cd-9a86-ebc65b900197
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
  resourceVersion: '14235553'
  uid: 7f62a83d-3ded-4dc1-a6ac-fa6361e40969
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
  resourceVersion: '4007792'
  uid: a1133746-3449-4c96-aaa1-0432e7e5b192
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
  resourceVersion: '4076124'
  uid: f8d38631-8ba3-44b9-8f0c-901b00a741fc
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: '3978473'
  uid: ba4ab78b-721d-4a19-891a-630e661e7792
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
  resourceVersion: '13130229'
  uid: 7fc7a3b6-1322-4fbb-97b9-dbdd20e21113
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
  resourceVersion: '8345604'
  uid: 9d0eff62-b56c-4986-bf1d-3ac8fb85724b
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
  resourceVersion: '3516696'
  uid: 776e1058-5c25-425f-b462-4d329e31ce4a
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: kamaji-system
  name: kamaji-system
  resourceVersion: '1863672'
  uid: 1d9537f9-1fe0-48b4-97dd-5f897211b11a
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
    app.kubernetes.io/name: kamaji
  name: kamaji
  namespace: kamaji-system
  resourceVersion: '11026692'
  uid: a663ec47-117e-4d97-862d-0f9a55547276
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: kamaji
  template:
    metadata:
      labels:
        app.kubernetes.io/name: kamaji
    spec:
      containers:
      - image: clastix/kamaji:v0.3.4
        name: manager
      serviceAccountName: kamaji
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "kamaji-29ab0ac552" has successfully progressed.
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
  name: kamaji
  namespace: kamaji-system
  resourceVersion: '6963474'
  uid: aac168fc-4e12-4d4d-a005-d08f18979700
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: 799b98bc.clastix.io
  namespace: kamaji-system
  resourceVersion: '14301703'
  uid: 8f82952c-1601-4dcf-a1e5-c2016070a5fc
spec:
  acquireTime: '2026-12-06T15:50:00.000000Z'
  holderIdentity: kamaji-29ab0ac552-x7k2p_f2fc48cb-8c74-49cd-87fc-f5282468cbc7
  leaseDurationSeconds: 15
  leaseTransitions: 2
  renewTime: '2026-12-09T10:29:57.000000Z'
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  labels:
    app.kubernetes.io/name: etcd
  name: etcd
  namespace: kamaji-system
  resourceVersion: '9532438'
  uid: b295bcce-94e1-4245-b4aa-1b2bc151ace1
spec:
  replicas: 3
  selector:
    matchLabels:
      app.kubernetes.io/name: etcd
  template:
    metadata:
      labels:
        app.kubernetes.io/name: etcd
    spec:
      containers:
      - image: quay.io/coreos/etcd:v3.5.6
        name: manager
      serviceAccountName: etcd
status:
  availableReplicas: 3
  observedGeneration: 1
  readyReplicas: 3
  replicas: 3
  updatedReplicas: 3
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  name: etcd
  namespace: kamaji-system
  resourceVersion: '8562050'
  uid: 24d050cc-b0cb-4564-bfd4-77b64d4a711d
---
apiVersion: kamaji.clastix.io/v1alpha1
kind: DataStore
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: default
  resourceVersion: '14123916'
  uid: 6c282590-a651-4f36-b638-750c560d43de
spec:
  driver: etcd
  endpoints:
  - etcd-0.etcd.kamaji-system.svc:2379
status:
  usedBy:
  - tenant-9/knot
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  deletionTimestamp: '2026-12-09T09:04:48Z'
  labels:
    kubernetes.io/metadata.name: tenant-9
  name: tenant-9
  resourceVersion: '6688826'
  uid: 1f12c06f-42c9-4dd8-94f4-09e953ebe27d
spec:
  finalizers:
  - kubernetes
status:
  conditions:
  - lastTransitionTime: '2026-12-09T09:04:54Z'
    message: All resources successfully discovered
    reason: ResourcesDiscovered
    status: 'False'
    type: NamespaceDeletionDiscoveryFailure
  - lastTransitionTime: '2026-12-09T09:04:54Z'
    message: All legacy kube types successfully parsed
    reason: ParsedGroupVersions
    status: 'False'
    type: NamespaceDeletionGroupVersionParsingFailure
  - lastTransitionTime: '2026-12-09T09:04:54Z'
    message: All content successfully deleted, may be waiting on finalization
    reason: ContentDeleted
    status: 'False'
    type: NamespaceDeletionContentFailure
  - lastTransitionTime: '2026-12-09T09:04:54Z'
    message: 'Some resources are remaining: tenantcontrolplanes.kamaji.clastix.io has 1 resource instances'
    reason: SomeResourcesRemain
    status: 'True'
    type: NamespaceContentRemaining
  - lastTransitionTime: '2026-12-09T09:04:54Z'
    message: 'Some content in the namespace has finalizers remaining: finalizer.kamaji.clastix.io in 1 resource instances'
    reason: SomeFinalizersRemain
    status: 'True'
    type: NamespaceFinalizersRemaining
  phase: Terminating
---
apiVersion: kamaji.clastix.io/v1alpha1
kind: TenantControlPlane
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-09T09:05:00Z'
  finalizers:
  - finalizer.kamaji.clastix.io
  generation: 2
  managedFields:
  - apiVersion: kamaji.clastix.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:controlPlane: {}
        f:dataStore: {}
        f:kubernetes: {}
    manager: kubectl-client-side-apply
    operation: Update
    time: '2026-11-06T10:30:00Z'
  - apiVersion: kamaji.clastix.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"finalizer.kamaji.clastix.io": {}
    manager: kamaji
    operation: Update
    time: '2026-11-06T10:30:00Z'
  - apiVersion: kamaji.clastix.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:kubernetesResources: {}
        f:storage: {}
    manager: kamaji
    operation: Update
    subresource: status
    time: '2026-11-06T10:30:00Z'
  name: knot
  namespace: tenant-9
  resourceVersion: '16157009'
  uid: 7fb1aaea-79a2-4afa-b689-bbd0a38f0c44
spec:
  controlPlane:
    deployment:
      replicas: 2
    service:
      serviceType: LoadBalancer
  dataStore: default
  kubernetes:
    version: v1.27.3
status:
  kubernetesResources:
    version:
      status: Ready
      version: v1.27.3
  storage:
    certificate:
      secretName: knot-datastore-certificate
    config:
      secretName: knot-datastore-config
    dataStoreName: default
    driver: etcd
    setup:
      schema: tenant-9_knot
      user: tenant-9_knot
