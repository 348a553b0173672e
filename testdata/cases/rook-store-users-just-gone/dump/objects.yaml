apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: default
  name: default
  resourceVersion: '12480929'
  uid: a6792478-b368-4573-9047-6d3c4543a5ef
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
  resourceVersion: '8757625'
  uid: 5598840f-1cc1-48ef-8aad-58ab3d2207a4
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
  resourceVersion: '15864987'
  uid: 83019b0e-cddb-4fde-b859-9d69a42c7ebf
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
  resourceVersion: '16563204'
  uid: 4c585c6f-3bd4-4e83-a7cc-f7ab6b77f688
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: '11672887'
  uid: 78f55df4-3f1b-47c3-ad07-c7f87dee7e83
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
  resourceVersion: '12771712'
  uid: 99205178-44a0-4614-bcab-f16f4981417b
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
  resourceVersion: '502968'
  uid: 9682d666-d531-464b-a0b1-f74e759e2f6b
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
  resourceVersion: '419535'
  uid: 1081df41-ee9d-4e13-9632-6c70e6b90224
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: rook-ceph
  name: rook-ceph
  resourceVersion: '7415484'
  uid: b18b3e0e-89b0-4378-b744-c019f278517d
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
    app: rook-ceph-operator
  name: rook-ceph-operator
  namespace: rook-ceph
  resourceVersion: '1847679'
  uid: 9d2c713d-38a5-4c1a-94ec-a928c995b27d
spec:
  replicas: 1
  selector:
    matchLabels:
      app: rook-ceph-operator
  template:
    metadata:
      labels:
        app: rook-ceph-operator
    spec:
      containers:
      - image: rook/ceph:v1.14.9
        name: manager
      serviceAccountName: rook-ceph-operator
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "rook-ceph-operator-f75c856c72" has successfully progressed.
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
  name: rook-ceph-operator
  namespace: rook-ceph
  resourceVersion: '4502893'
  uid: ea2a7a9a-16f2-4717-a384-7630a80ca446
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  labels:
    app: rook-ceph-mgr
  name: rook-ceph-mgr-a
  namespace: rook-ceph
  resourceVersion: '12558975'
  uid: f4a9c7df-d3a4-4f4a-bac4-01e532f89b7a
spec:
  replicas: 1
  selector:
    matchLabels:
      app: rook-ceph-mgr
  template:
    metadata:
      labels:
        app: rook-ceph-mgr
    spec:
      containers:
      - image: quay.io/ceph/ceph:v18.2.4
        name: manager
      serviceAccountName: rook-ceph-mgr-a
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "rook-ceph-mgr-a-f3a8b43f1c" has successfully progressed.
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
  name: rook-ceph-mgr-a
  namespace: rook-ceph
  resourceVersion: '7380557'
  uid: dcf53612-8b5b-4690-9a3f-0bb45bf0cd65
---
apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  finalizers:
  - cephcluster.ceph.rook.io
  generation: 1
  name: rook-ceph
  namespace: rook-ceph
  resourceVersion: '6111279'
  uid: 35497744-8d90-44fb-a06f-095b9d37435d
spec:
  dataDirHostPath: /var/lib/rook
status:
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Cluster created successfully
    reason: ClusterCreated
    status: 'True'
    type: Ready
  phase: Ready
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: cephobjectstoreusers.ceph.rook.io
  resourceVersion: '7376864'
  uid: 00cea808-0c50-422f-aa3a-11bb55fa104f
spec:
  conversion:
    strategy: None
  group: ceph.rook.io
  names:
    kind: CephObjectStoreUser
    listKind: CephObjectStoreUserList
    plural: cephobjectstoreusers
    singular: cephobjectstoreuser
  scope: Namespaced
  versions:
  - name: v1
    served: true
    storage: true
status:
  acceptedNames:
    kind: CephObjectStoreUser
    listKind: CephObjectStoreUserList
    plural: cephobjectstoreusers
    singular: cephobjectstoreuser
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
  storedVersions:
  - v1
---
apiVersion: ceph.rook.io/v1
kind: CephObjectStore
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-09T07:20:00Z'
  finalizers:
  - cephobjectstore.ceph.rook.io
  generation: 2
  name: media
  namespace: rook-ceph
  resourceVersion: '9118369'
  uid: d6f93a98-69f6-493d-a81f-b55cf32e4996
spec:
  gateway:
    instances: 1
    port: 80
status:
  conditions:
  - lastTransitionTime: '2026-12-09T10:29:30Z'
    message: CephObjectStore "rook-ceph/media" can be deleted safely
    reason: ObjectHasNoDependents
    status: 'False'
    type: DeletionIsBlocked
  phase: Deleting
---
apiVersion: v1
count: 1100
firstTimestamp: '2026-12-09T07:21:00Z'
involvedObject:
  apiVersion: ceph.rook.io/v1
  kind: CephObjectStore
  name: media
  namespace: rook-ceph
  uid: d6f93a98-69f6-493d-a81f-b55cf32e4996
kind: Event
lastTimestamp: '2026-12-09T10:29:12Z'
message: 'failed to reconcile CephObjectStore "rook-ceph/media". CephObjectStore "rook-ceph/media" will not be deleted until all dependents are removed: CephObjectStoreUsers: [uploader]'
metadata:
  creationTimestamp: '2026-12-09T07:21:00Z'
  name: media.f11e0a8f8aac45c9
  namespace: rook-ceph
  resourceVersion: '12881422'
  uid: 67602de0-1739-4c6c-b058-b6243fac2adf
reason: ReconcileFailed
source:
  component: rook-ceph-object-controller
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: '2026-12-09T10:29:30Z'
involvedObject:
  apiVersion: ceph.rook.io/v1
  kind: CephObjectStore
  name: media
  namespace: rook-ceph
  uid: d6f93a98-69f6-493d-a81f-b55cf32e4996
kind: Event
lastTimestamp: '2026-12-09T10:29:30Z'
message: deleting CephObjectStore "rook-ceph/media"
metadata:
  creationTimestamp: '2026-12-09T10:29:30Z'
  name: media.1a92817e0da5bf2d
  namespace: rook-ceph
  resourceVersion: '12044870'
  uid: fa279423-34b2-440a-8164-20a6b36a1852
reason: Deleting
source:
  component: rook-ceph-object-controller
type: Normal
