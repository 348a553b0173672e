apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: default
  name: default
  resourceVersion: '5259665'
  uid: 6e99f55e-a844-4fa7-a621-2998ebddcb5a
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
  resourceVersion: '5367489'
  uid: 5a6c0e80-ad4c-454d-a65b-cc7d631a748f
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
  resourceVersion: '8130616'
  uid: 61f87b08-78ff-4bf5-a249-d47977ed9a1c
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
  resourceVersion: '732993'
  uid: 640cc059-c3ef-4123-8edf-24985ce83f14
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: '10129611'
  uid: 4234a2df-2796-4665-b163-9f586faf37f6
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
  resourceVersion: '12910302'
  uid: eb65a438-2d42-4305-b2a3-74ff312b438b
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
  resourceVersion: '16424485'
  uid: 5b504406-6e19-44d2-966f-fa7ab74c1de9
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
  resourceVersion: '8379584'
  uid: 8b9dc14a-9ef5-4831-b780-5e0ecccf48ee
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: flux-system
  name: flux-system
  resourceVersion: '16481715'
  uid: bfa30719-c115-44a6-9818-007782083193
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
    app.kubernetes.io/name: tf-controller
  name: tf-controller
  namespace: flux-system
  resourceVersion: '13290011'
  uid: 5ffd1450-2f6e-400d-aa55-b38144b85574
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: tf-controller
  template:
    metadata:
      labels:
        app.kubernetes.io/name: tf-controller
    spec:
      containers:
      - image: ghcr.io/weaveworks/tf-controller:v0.14.0
        name: manager
      serviceAccountName: tf-controller
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "tf-controller-76e4147179" has successfully progressed.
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
  name: tf-controller
  namespace: flux-system
  resourceVersion: '9304545'
  uid: 24946eb3-9495-471a-9052-a00cdf60a01d
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: 1953de50.contrib.fluxcd.io
  namespace: flux-system
  resourceVersion: '12316390'
  uid: 08b46f2a-5415-4961-8860-589103446b1b
spec:
  acquireTime: '2026-12-06T15:50:00.000000Z'
  holderIdentity: tf-controller-76e4147179-x7k2p_7b9af3d0-3aec-4804-90df-bee28179000c
  leaseDurationSeconds: 15
  leaseTransitions: 2
  renewTime: '2026-12-09T10:29:57.000000Z'
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  name: tf-controller
  resourceVersion: '7826671'
  uid: 4db785f0-e9d3-494a-af02-9f848fa12b75
rules:
- apiGroups:
  - infra.contrib.fluxcd.io
  resources:
  - terraforms
  - terraforms/status
  - terraforms/finalizers
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  name: tf-controller
  resourceVersion: '8721257'
  uid: 1e301620-f638-4def-b8a8-f4f10a0ccbdb
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: tf-controller
subjects:
- kind: ServiceAccount
  name: tf-controller
  namespace: flux-system
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  labels:
    app: source-controller
  name: source-controller
  namespace: flux-system
  resourceVersion: '1960808'
  uid: 1dc07e19-a447-42ec-86f4-01236543133e
spec:
  replicas: 1
  selector:
    matchLabels:
      app: source-controller
  template:
    metadata:
      labels:
        app: source-controller
    spec:
      containers:
      - image: ghcr.io/fluxcd/source-controller:v0.35.2
        name: manager
      serviceAccountName: source-controller
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "source-controller-7b28d2d78b" has successfully progressed.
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
  name: source-controller
  namespace: flux-system
  resourceVersion: '10710483'
  uid: e402c12a-50ec-4f8e-b8ff-5ac57697271c
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: estate
  name: estate
  resourceVersion: '16259102'
  uid: b91dbeba-e854-4fd8-a908-940a62b9de30
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  name: tf-runner
  namespace: estate
  resourceVersion: '3809078'
  uid: c018001b-15c6-40ad-b3a8-a1563125d00b
---
apiVersion: source.toolkit.fluxcd.io/v1beta2
kind: GitRepository
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  finalizers:
  - finalizers.fluxcd.io
  generation: 1
  name: modules
  namespace: estate
  resourceVersion: '12761768'
  uid: cd5fb1ba-1901-460e-a057-ce176b8eece9
spec:
  interval: 1m
  url: https://git.example.test/modules
status:
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: stored artifact
    reason: Succeeded
    status: 'True'
    type: Ready
---
apiVersion: infra.contrib.fluxcd.io/v1alpha1
kind: Terraform
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-09T00:30:00Z'
  finalizers:
  - finalizers.tf.contrib.fluxcd.io
  - tf.dependency.of.teal-eks
  generation: 2
  name: teal-vpc
  namespace: estate
  resourceVersion: '7661312'
  uid: 6458169a-578d-4567-a8c3-865ddd00891d
spec:
  approvePlan: auto
  destroyResourcesOnDeletion: true
  path: ./teal-vpc
  serviceAccountName: tf-runner
  sourceRef:
    kind: GitRepository
    name: modules
status:
  conditions:
  - lastTransitionTime: '2026-12-09T00:31:00Z'
    message: Deletion in progress, but blocked. Please delete teal-eks to resume ...
    reason: DeletionBlockedByDependantsReason
    status: 'False'
    type: Ready
---
apiVersion: infra.contrib.fluxcd.io/v1alpha1
kind: Terraform
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-09T00:30:00Z'
  finalizers:
  - finalizers.tf.contrib.fluxcd.io
  - tf.dependency.of.teal-config
  generation: 2
  name: teal-eks
  namespace: estate
  resourceVersion: '11880028'
  uid: e2973db9-9ae3-4554-ac31-b4a5c7cce5ac
spec:
  approvePlan: auto
  dependsOn:
  - name: teal-vpc
  destroyResourcesOnDeletion: true
  path: ./teal-eks
  serviceAccountName: tf-runner
  sourceRef:
    kind: GitRepository
    name: modules
status:
  conditions:
  - lastTransitionTime: '2026-12-09T00:31:00Z'
    message: Deletion in progress, but blocked. Please delete teal-config to resume ...
    reason: DeletionBlockedByDependantsReason
    status: 'False'
    type: Ready
---
apiVersion: infra.contrib.fluxcd.io/v1alpha1
kind: Terraform
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-09T00:30:00Z'
  finalizers:
  - finalizers.tf.contrib.fluxcd.io
  - tf.dependency.of.teal-apps
  generation: 2
  name: teal-config
  namespace: estate
  resourceVersion: '14191770'
  uid: 475044d2-f7b4-41f5-b2ef-86448ea53b5b
spec:
  approvePlan: auto
  dependsOn:
  - name: teal-eks
  destroyResourcesOnDeletion: true
  path: ./teal-config
  serviceAccountName: tf-runner
  sourceRef:
    kind: GitRepository
    name: modules
status:
  conditions:
  - lastTransitionTime: '2026-12-09T00:31:00Z'
    message: Deletion in progress, but blocked. Please delete teal-apps to resume ...
    reason: DeletionBlockedByDependantsReason
    status: 'False'
    type: Ready
---
apiVersion: infra.contrib.fluxcd.io/v1alpha1
kind: Terraform
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-09T00:30:00Z'
  finalizers:
  - finalizers.tf.contrib.fluxcd.io
  generation: 2
  name: teal-apps
  namespace: estate
  resourceVersion: '6087314'
  uid: b76edc36-baf6-43fb-814f-6b293d8ebfb4
spec:
  approvePlan: auto
  dependsOn:
  - name: teal-config
  destroyResourcesOnDeletion: true
  path: ./teal-apps
  serviceAccountName: tf-runner
  sourceRef:
    kind: GitRepository
    name: modules
status:
  conditions:
  - lastTransitionTime: '2026-12-09T00:31:00Z'
    message: Initializing
    reason: Progressing
    status: Unknown
    type: Ready
