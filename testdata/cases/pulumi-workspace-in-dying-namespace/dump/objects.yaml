apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: default
  name: default
  resourceVersion: '6844304'
  uid: 047c31fe-e609-4f52-9d02-2bcaa6830fd8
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
  resourceVersion: '2486321'
  uid: 0205d132-7d93-4814-b5fb-5cb7fda251a8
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
  resourceVersion: '12537806'
  uid: 5949a30f-f830-4bba-83fb-77a80cf1c6a2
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
  resourceVersion: '16538757'
  uid: 5bd43ade-181d-4e33-9098-cd1fbe1af588
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: '12236769'
  uid: 4b7235ef-6419-4c3e-b5ae-454cf3c2eeed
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
  resourceVersion: '15853466'
  uid: b0c28e35-db6e-4c6a-8149-5492de4fe75d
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
  resourceVersion: '10962030'
  uid: 8ff08b76-afbe-4be3-b433-bc83facb0e20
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
  resourceVersion: '2644635'
  uid: 190c96bf-b607-4b90-b619-fa0a8b7f68ba
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: pulumi-kubernetes-operator
  name: pulumi-kubernetes-operator
  resourceVersion: '6674689'
  uid: f629ab35-78b3-41f8-949b-a1d552b94585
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
    app.kubernetes.io/name: pulumi-kubernetes-operator
    control-plane: controller-manager
  name: controller-manager
  namespace: pulumi-kubernetes-operator
  resourceVersion: '14081940'
  uid: 50326a41-fb09-4651-b9d7-142dcf405129
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: pulumi-kubernetes-operator
      control-plane: controller-manager
  template:
    metadata:
      labels:
        app.kubernetes.io/name: pulumi-kubernetes-operator
        control-plane: controller-manager
    spec:
      containers:
      - image: docker.io/pulumi/pulumi-kubernetes-operator:v2.8.0
        name: manager
      serviceAccountName: controller-manager
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "controller-manager-dead796957" has successfully progressed.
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
  name: controller-manager
  namespace: pulumi-kubernetes-operator
  resourceVersion: '12606980'
  uid: 79eb0fa0-e856-48c3-b90e-9c151a523fbe
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: operator.pulumi.com
  namespace: pulumi-kubernetes-operator
  resourceVersion: '4162979'
  uid: 1a0307b2-d91f-4d17-aafa-09505750ec62
spec:
  acquireTime: '2026-12-06T15:50:00.000000Z'
  holderIdentity: controller-manager-dead796957-x7k2p_54cf9996-44f7-4f44-a8eb-990bb028fb93
  leaseDurationSeconds: 15
  leaseTransitions: 2
  renewTime: '2026-12-09T10:29:57.000000Z'
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  name: controller-manager
  resourceVersion: '9492880'
  uid: 09c029c1-d31f-4abf-aed5-0432d40e79bd
rules:
- apiGroups:
  - pulumi.com
  resources:
  - stacks
  - stacks/status
  - stacks/finalizers
  - programs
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
  name: controller-manager
  resourceVersion: '3144506'
  uid: e6e7002f-b19f-447b-b4d2-3dd315aaaa53
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: controller-manager
subjects:
- kind: ServiceAccount
  name: controller-manager
  namespace: pulumi-kubernetes-operator
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  deletionTimestamp: '2026-12-09T08:09:48Z'
  labels:
    kubernetes.io/metadata.name: pr-412
  name: pr-412
  resourceVersion: '11498789'
  uid: be22af50-8b6a-4d1d-9e5d-a50c06ab0534
spec:
  finalizers:
  - kubernetes
status:
  conditions:
  - lastTransitionTime: '2026-12-09T08:09:54Z'
    message: All resources successfully discovered
    reason: ResourcesDiscovered
    status: 'False'
    type: NamespaceDeletionDiscoveryFailure
  - lastTransitionTime: '2026-12-09T08:09:54Z'
    message: All legacy kube types successfully parsed
    reason: ParsedGroupVersions
    status: 'False'
    type: NamespaceDeletionGroupVersionParsingFailure
  - lastTransitionTime: '2026-12-09T08:09:54Z'
    message: All content successfully deleted, may be waiting on finalization
    reason: ContentDeleted
    status: 'False'
    type: NamespaceDeletionContentFailure
  - lastTransitionTime: '2026-12-09T08:09:54Z'
    message: 'Some resources are remaining: stacks.pulumi.com has 1 resource instances'
    reason: SomeResourcesRemain
    status: 'True'
    type: NamespaceContentRemaining
  - lastTransitionTime: '2026-12-09T08:09:54Z'
    message: 'Some content in the namespace has finalizers remaining: finalizer.stack.pulumi.com in 1 resource instances'
    reason: SomeFinalizersRemain
    status: 'True'
    type: NamespaceFinalizersRemaining
  phase: Terminating
---
apiVersion: pulumi.com/v1
kind: Stack
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-09T08:10:00Z'
  finalizers:
  - finalizer.stack.pulumi.com
  generation: 2
  managedFields:
  - apiVersion: pulumi.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:branch: {}
        f:destroyOnFinalize: {}
        f:projectRepo: {}
        f:serviceAccountName: {}
        f:stack: {}
    manager: kubectl-client-side-apply
    operation: Update
    time: '2026-11-06T10:30:00Z'
  - apiVersion: pulumi.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"finalizer.stack.pulumi.com": {}
    manager: pulumi-kubernetes-operator
    operation: Update
    time: '2026-11-06T10:30:00Z'
  - apiVersion: pulumi.com/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:conditions: {}
        f:lastUpdate: {}
        f:observedGeneration: {}
    manager: pulumi-kubernetes-operator
    operation: Update
    subresource: status
    time: '2026-12-09T08:11:00Z'
  name: preview
  namespace: pr-412
  resourceVersion: '14488366'
  uid: 7159b5f3-f16b-496f-b151-db922a1286d1
spec:
  branch: main
  destroyOnFinalize: true
  projectRepo: https://git.example.test/infra
  serviceAccountName: pulumi
  stack: acme/preview/pr-412
status:
  conditions:
  - lastTransitionTime: '2026-12-09T08:11:00Z'
    message: reconciliation is stalled
    reason: NotReadyStalled
    status: 'False'
    type: Ready
  - lastTransitionTime: '2026-12-09T08:11:00Z'
    message: namespace "pr-412" is terminating, so a workspace cannot be created to run the destroy operation
    reason: NamespaceTerminating
    status: 'True'
    type: Stalled
  lastUpdate:
    state: succeeded
    type: up
  observedGeneration: 2
