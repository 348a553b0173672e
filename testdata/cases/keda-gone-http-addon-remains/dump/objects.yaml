apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: default
  name: default
  resourceVersion: '13290296'
  uid: 1e3701d5-5294-4f1e-bd68-dca749b76ae2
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
  resourceVersion: '13167294'
  uid: be98f265-e387-4a98-a1ec-95b76c8788c0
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
  resourceVersion: '16729795'
  uid: 8593cf05-f1bf-4b6c-97bc-1ae3608cdaa6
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
  resourceVersion: '12465389'
  uid: 1cefcb61-2c4b-4448-a18d-90d02c8d6c0a
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: '7968619'
  uid: 8cd83cce-6726-4314-b00f-f4f9f81fce4e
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
  resourceVersion: '12755869'
  uid: a35e17f4-4fef-48f6-b2d9-bab027979a03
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
  resourceVersion: '8258700'
  uid: 06c7676f-4745-4df4-a001-8da3d72ac0cd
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
  resourceVersion: '2831722'
  uid: fa0575e9-fc53-40ff-b247-8ada9664744e
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: keda
  name: keda
  resourceVersion: '10125255'
  uid: 72f4c59b-ae5d-4792-ab60-ff26f170f5ae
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
    app.kubernetes.io/component: operator
    app.kubernetes.io/name: http-add-on
    app.kubernetes.io/part-of: keda-add-ons-http
  name: keda-add-ons-http-controller-manager
  namespace: keda
  resourceVersion: '709742'
  uid: c7747114-dee3-4980-86b1-6c2a0bca03e6
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: operator
      app.kubernetes.io/name: http-add-on
      app.kubernetes.io/part-of: keda-add-ons-http
  template:
    metadata:
      labels:
        app.kubernetes.io/component: operator
        app.kubernetes.io/name: http-add-on
        app.kubernetes.io/part-of: keda-add-ons-http
    spec:
      containers:
      - image: ghcr.io/kedacore/http-add-on-operator:0.8.0
        name: manager
      serviceAccountName: keda-add-ons-http-controller-manager
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "keda-add-ons-http-controller-manager-df48ca2821" has successfully progressed.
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
  name: keda-add-ons-http-controller-manager
  namespace: keda
  resourceVersion: '6173519'
  uid: 0d1a3f6f-f624-4813-aa36-aabb9b51ef2a
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  labels:
    app.kubernetes.io/component: scaler
    app.kubernetes.io/name: http-add-on
    app.kubernetes.io/part-of: keda-add-ons-http
  name: keda-add-ons-http-external-scaler
  namespace: keda
  resourceVersion: '4284804'
  uid: 06cca3ce-6113-490f-875e-3c0f03c1674f
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: scaler
      app.kubernetes.io/name: http-add-on
      app.kubernetes.io/part-of: keda-add-ons-http
  template:
    metadata:
      labels:
        app.kubernetes.io/component: scaler
        app.kubernetes.io/name: http-add-on
        app.kubernetes.io/part-of: keda-add-ons-http
    spec:
      containers:
      - image: ghcr.io/kedacore/http-add-on-scaler:0.8.0
        name: manager
      serviceAccountName: keda-add-ons-http-external-scaler
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "keda-add-ons-http-external-scaler-bad21372a4" has successfully progressed.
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
  name: keda-add-ons-http-external-scaler
  namespace: keda
  resourceVersion: '6936348'
  uid: 71913bfc-3e8a-4a3a-87fb-c320a6477c65
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  labels:
    app.kubernetes.io/component: interceptor
    app.kubernetes.io/name: http-add-on
    app.kubernetes.io/part-of: keda-add-ons-http
  name: keda-add-ons-http-interceptor
  namespace: keda
  resourceVersion: '13706778'
  uid: b9533632-4cad-4356-b689-040b6ae5ace9
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: interceptor
      app.kubernetes.io/name: http-add-on
      app.kubernetes.io/part-of: keda-add-ons-http
  template:
    metadata:
      labels:
        app.kubernetes.io/component: interceptor
        app.kubernetes.io/name: http-add-on
        app.kubernetes.io/part-of: keda-add-ons-http
    spec:
      containers:
      - image: ghcr.io/kedacore/http-add-on-interceptor:0.8.0
        name: manager
      serviceAccountName: keda-add-ons-http-interceptor
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "keda-add-ons-http-interceptor-565a7c04f1" has successfully progressed.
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
  name: keda-add-ons-http-interceptor
  namespace: keda
  resourceVersion: '2048754'
  uid: 5ca721bb-e0e2-4144-886b-d92296e3fb7c
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: operator.keda.sh
  namespace: keda
  resourceVersion: '13477636'
  uid: b8f06a0a-83e4-4d2b-b312-c63586513b40
spec:
  acquireTime: '2026-12-06T15:50:00.000000Z'
  holderIdentity: keda-operator-7d9f6c5b8-m4n2q_719f96a5-2113-41bd-b631-42e9b13e609f
  leaseDurationSeconds: 15
  leaseTransitions: 2
  renewTime: '2026-12-09T06:58:00.000000Z'
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-09T07:00:00Z'
  finalizers:
  - customresourcecleanup.apiextensions.k8s.io
  generation: 2
  name: scaledobjects.keda.sh
  resourceVersion: '9531973'
  uid: 4fc5f5b4-199d-4b6f-afba-f4335484ae28
spec:
  conversion:
    strategy: None
  group: keda.sh
  names:
    kind: ScaledObject
    listKind: ScaledObjectList
    plural: scaledobjects
    singular: scaledobject
  scope: Namespaced
  versions:
  - name: v1alpha1
    served: true
    storage: true
status:
  acceptedNames:
    kind: ScaledObject
    listKind: ScaledObjectList
    plural: scaledobjects
    singular: scaledobject
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: no conflicts found
    reason: NoConflicts
    status: 'True'
    type: NamesAccepted
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: the initial names have been accepted
    reason: InitialNamesAccepted
    status: 'True'
    type: Established
  - lastTransitionTime: '2026-12-09T07:00:00Z'
    message: 'could not confirm zero CustomResources remaining: timed out waiting for the condition'
    reason: InstanceDeletionCheck
    status: 'True'
    type: Terminating
  storedVersions:
  - v1alpha1
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: jobs
  name: jobs
  resourceVersion: '3117427'
  uid: 6dcedae4-2f09-4c8f-a0e9-d664f231f185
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
    app.kubernetes.io/name: thumbnailer
  name: thumbnailer
  namespace: jobs
  resourceVersion: '1539815'
  uid: 48056c05-2a1c-4f4f-8c70-229da21a5f55
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: thumbnailer
  template:
    metadata:
      labels:
        app.kubernetes.io/name: thumbnailer
    spec:
      containers:
      - image: registry.example.test/thumbnailer:4
        name: manager
      serviceAccountName: thumbnailer
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "thumbnailer-1663afd141" has successfully progressed.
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
  name: thumbnailer
  namespace: jobs
  resourceVersion: '8841148'
  uid: c1b7b986-eced-4752-9bb6-e5a5e7eb30a8
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-09T07:00:00Z'
  finalizers:
  - finalizer.keda.sh
  generation: 2
  managedFields:
  - apiVersion: keda.sh/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:scaleTargetRef: {}
        f:triggers: {}
    manager: kubectl-client-side-apply
    operation: Update
    time: '2026-11-06T10:30:00Z'
  - apiVersion: keda.sh/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"finalizer.keda.sh": {}
    manager: keda
    operation: Update
    time: '2026-11-06T10:30:00Z'
  - apiVersion: keda.sh/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:conditions: {}
        f:hpaName: {}
    manager: keda
    operation: Update
    subresource: status
    time: '2026-11-06T10:30:00Z'
  name: thumbnailer
  namespace: jobs
  resourceVersion: '10459874'
  uid: 62d492c5-5934-43a5-9c03-174f7a1f63e6
spec:
  scaleTargetRef:
    name: thumbnailer
  triggers:
  - metadata:
      queueName: thumbs
    type: azure-queue
status:
  conditions:
  - message: ScaledObject is defined correctly and is ready for scaling
    reason: ScaledObjectReady
    status: 'True'
    type: Ready
  - message: Scaling is not performed because triggers are not active
    reason: ScalerNotActive
    status: 'False'
    type: Active
  - message: No fallbacks are active on this scaled object
    reason: NoFallbackFound
    status: 'False'
    type: Fallback
  hpaName: keda-hpa-thumbnailer
