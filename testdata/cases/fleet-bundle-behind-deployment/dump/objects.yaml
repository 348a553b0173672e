apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: default
  name: default
  resourceVersion: '5566468'
  uid: 60cd99c7-5a28-45bf-b09c-95bd5c9c009d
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
  resourceVersion: '16518520'
  uid: 09372107-9cbd-4d8f-89fc-5b66586fce65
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
  resourceVersion: '2993060'
  uid: 351c9926-53b2-49cf-a3c5-74d833f38ac5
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
  resourceVersion: '96242'
  uid: 97b690bc-da44-4abc-86d6-1480daad6fa0
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: '13315625'
  uid: dfbd40aa-ce60-44dc-86b4-4dd32afa043f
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
  resourceVersion: '15721710'
  uid: 0594f63d-bf6c-4505-b214-da03ddc0d62b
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
  resourceVersion: '10188563'
  uid: 068ebd97-1744-4181-8013-4011961af497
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
  resourceVersion: '2184376'
  uid: 6d228e79-848b-43de-8021-839aa09b4213
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: cattle-fleet-system
  name: cattle-fleet-system
  resourceVersion: '3849859'
  uid: 83394143-d152-43c1-adea-fa7971a11c8b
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
    app: fleet-controller
  name: fleet-controller
  namespace: cattle-fleet-system
  resourceVersion: '1327773'
  uid: bd03f37e-c2a7-450c-94df-1ffd8ce2f580
spec:
  replicas: 1
  selector:
    matchLabels:
      app: fleet-controller
  template:
    metadata:
      labels:
        app: fleet-controller
    spec:
      containers:
      - image: rancher/fleet:v0.13.0
        name: manager
      serviceAccountName: fleet-controller
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "fleet-controller-bc66967e4f" has successfully progressed.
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
  name: fleet-controller
  namespace: cattle-fleet-system
  resourceVersion: '686624'
  uid: 3d22950a-7e46-44d2-bdad-8a2074695251
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: fleet-controller-leader-election-shard
  namespace: cattle-fleet-system
  resourceVersion: '8317459'
  uid: 9e1c283d-ff4d-4b75-a914-8df2a7b613fc
spec:
  acquireTime: '2026-12-06T15:50:00.000000Z'
  holderIdentity: fleet-controller-bc66967e4f-x7k2p_26b5231d-101f-470d-a86a-fd3f60357efa
  leaseDurationSeconds: 15
  leaseTransitions: 2
  renewTime: '2026-12-09T10:29:57.000000Z'
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  name: fleet-controller
  resourceVersion: '16022962'
  uid: 04071e7f-dcc3-4277-8d14-68b8fc825901
rules:
- apiGroups:
  - fleet.cattle.io
  resources:
  - '*'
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
  name: fleet-controller
  resourceVersion: '1981284'
  uid: 998dbd67-021e-4a85-b062-4acd7a4ede45
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: fleet-controller
subjects:
- kind: ServiceAccount
  name: fleet-controller
  namespace: cattle-fleet-system
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  labels:
    app: gitjob
  name: gitjob
  namespace: cattle-fleet-system
  resourceVersion: '11957100'
  uid: 131acf79-66ea-4f97-a718-befcd4c86f04
spec:
  replicas: 1
  selector:
    matchLabels:
      app: gitjob
  template:
    metadata:
      labels:
        app: gitjob
    spec:
      containers:
      - image: rancher/fleet:v0.13.0
        name: manager
      serviceAccountName: gitjob
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "gitjob-4883aaf8ed" has successfully progressed.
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
  name: gitjob
  namespace: cattle-fleet-system
  resourceVersion: '1473826'
  uid: 6a8cde3b-9849-4329-a70a-016c48a65740
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: fleet-gitops-leader-election-shard
  namespace: cattle-fleet-system
  resourceVersion: '13987516'
  uid: fce1de5a-9e56-44c8-9e96-482aab0cf3ce
spec:
  acquireTime: '2026-12-06T15:50:00.000000Z'
  holderIdentity: gitjob-4883aaf8ed-x7k2p_9875ec70-a623-42e8-8f3f-b2adf67d590f
  leaseDurationSeconds: 15
  leaseTransitions: 2
  renewTime: '2026-12-09T10:29:57.000000Z'
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: fleet-local
  name: fleet-local
  resourceVersion: '11014374'
  uid: 3b9ba904-3b41-4981-a8c1-93addcb89e7f
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: fleet.cattle.io/v1alpha1
kind: Cluster
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: edge-7
  namespace: fleet-local
  resourceVersion: '2432008'
  uid: 6850a7d9-de17-43bf-bf6d-b5d7074211c6
spec: {}
status:
  namespace: cluster-fleet-local-edge-7-1a3d67d0a899
---
apiVersion: fleet.cattle.io/v1alpha1
kind: Bundle
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-09T06:25:00Z'
  finalizers:
  - fleet.cattle.io/bundle-finalizer
  generation: 2
  labels:
    fleet.cattle.io/repo-name: apps
  managedFields:
  - apiVersion: fleet.cattle.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:targets: {}
    manager: kubectl-client-side-apply
    operation: Update
    time: '2026-11-06T10:30:00Z'
  - apiVersion: fleet.cattle.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"fleet.cattle.io/bundle-finalizer": {}
    manager: fleetcontroller
    operation: Update
    time: '2026-11-06T10:30:00Z'
  - apiVersion: fleet.cattle.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:conditions: {}
        f:summary: {}
    manager: fleetcontroller
    operation: Update
    subresource: status
    time: '2026-11-06T10:30:00Z'
  name: apps-web
  namespace: fleet-local
  resourceVersion: '15106524'
  uid: 77f420c4-fe9e-45c5-b761-44302010bbd2
spec:
  targets:
  - clusterSelector: {}
status:
  conditions:
  - lastUpdateTime: '2026-11-06T10:30:00Z'
    status: 'True'
    type: Ready
  summary:
    desiredReady: 1
    ready: 1
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: cluster-fleet-local-edge-7-1a3d67d0a899
  name: cluster-fleet-local-edge-7-1a3d67d0a899
  resourceVersion: '7972904'
  uid: 5e8b8291-c458-4956-95ec-511c70f12921
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: fleet.cattle.io/v1alpha1
kind: BundleDeployment
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-09T06:25:06Z'
  finalizers:
  - fleet.cattle.io/bundle-deployment-finalizer
  generation: 2
  labels:
    fleet.cattle.io/bundle-name: apps-web
    fleet.cattle.io/bundle-namespace: fleet-local
    fleet.cattle.io/cluster: edge-7
    fleet.cattle.io/cluster-namespace: fleet-local
  managedFields:
  - apiVersion: fleet.cattle.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:deploymentID: {}
    manager: kubectl-client-side-apply
    operation: Update
    time: '2026-11-06T10:30:00Z'
  - apiVersion: fleet.cattle.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"fleet.cattle.io/bundle-deployment-finalizer": {}
    manager: fleetcontroller
    operation: Update
    time: '2026-11-06T10:30:00Z'
  - apiVersion: fleet.cattle.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:conditions: {}
        f:ready: {}
    manager: fleetcontroller
    operation: Update
    subresource: status
    time: '2026-11-06T10:30:00Z'
  name: apps-web
  namespace: cluster-fleet-local-edge-7-1a3d67d0a899
  resourceVersion: '10971652'
  uid: b7f11fc1-1326-47ed-9150-2b820525c1a3
spec:
  deploymentID: s-4be1c7
status:
  conditions:
  - lastUpdateTime: '2026-11-06T10:30:00Z'
    status: 'True'
    type: Ready
  ready: true
