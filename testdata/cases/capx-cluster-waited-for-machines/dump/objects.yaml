apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: default
  name: default
  resourceVersion: '8518363'
  uid: 86f350ec-98cd-42c8-9ad6-27420fcc7069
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
  resourceVersion: '1943050'
  uid: 0f92d733-de90-4528-b94f-4c3cbaa1bac4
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
  resourceVersion: '273374'
  uid: 578e7803-7372-45a7-95e1-aeb9f72ac694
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
  resourceVersion: '1964212'
  uid: 928546c9-ae48-41e4-893f-601e564f0971
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: '1912679'
  uid: c006b5a6-635b-4f66-9473-fedc52e32dbf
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
  resourceVersion: '11782896'
  uid: be62f36e-1086-4ba9-ba90-96fe55953af9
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
  resourceVersion: '8557600'
  uid: e82daaa7-85ed-4514-ac81-53dd2becea5d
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
  resourceVersion: '11119396'
  uid: de0481fe-4ebc-4fda-a817-90b25f1b5403
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: capi-system
  name: capi-system
  resourceVersion: '1728087'
  uid: 7336ab68-0dd4-4125-95d1-24a8a16cfa77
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
  resourceVersion: '12534858'
  uid: b8a0c563-72c0-4a0b-beeb-fbcd20deb3ae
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
  resourceVersion: '4814913'
  uid: 3631c450-35ba-4e84-a502-74890356799b
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: controller-leader-election-capi
  namespace: capi-system
  resourceVersion: '16174722'
  uid: 20c24794-efd2-4b27-8277-6293fe490006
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
  resourceVersion: '7004146'
  uid: f830acc1-6a90-4ecb-8959-048699118b28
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
  resourceVersion: '2351957'
  uid: 15d8fcff-b938-4ab0-8873-ade850136823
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
  resourceVersion: '2987427'
  uid: 3bd26561-27b7-4382-9fa0-0728d50767f6
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: capx-system
  name: capx-system
  resourceVersion: '8060181'
  uid: 5d68362b-84f3-4b71-942a-6f7dc56f4574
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
    cluster.x-k8s.io/provider: infrastructure-nutanix
    control-plane: controller-manager
  name: capx-controller-manager
  namespace: capx-system
  resourceVersion: '11797207'
  uid: 76c0ed57-237a-4551-8529-b4e2a576aee8
spec:
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/provider: infrastructure-nutanix
      control-plane: controller-manager
  template:
    metadata:
      labels:
        cluster.x-k8s.io/provider: infrastructure-nutanix
        control-plane: controller-manager
    spec:
      containers:
      - image: ghcr.io/nutanix-cloud-native/cluster-api-provider-nutanix/controller:v1.2.4
        name: manager
      serviceAccountName: capx-controller-manager
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "capx-controller-manager-5ff10a7864" has successfully progressed.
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
  name: capx-controller-manager
  namespace: capx-system
  resourceVersion: '4617867'
  uid: 189bf2a2-c87c-4abb-a0cd-7afe4bb4ccc4
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: prism
  name: prism
  resourceVersion: '9499896'
  uid: 46eb18f5-e3e8-4877-bba5-374f627a10b5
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
  deletionTimestamp: '2026-12-09T09:54:00Z'
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  name: phalarope
  namespace: prism
  resourceVersion: '11613611'
  uid: d094f353-beb7-4d18-90d9-fef3b84d5179
spec:
  infrastructureRef:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: NutanixCluster
    name: phalarope
    namespace: prism
status:
  conditions:
  - lastTransitionTime: '2026-12-09T10:29:40Z'
    reason: Deleted
    severity: Info
    status: 'False'
    type: Ready
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    status: 'True'
    type: ControlPlaneInitialized
  - lastTransitionTime: '2026-12-09T10:29:40Z'
    reason: Deleted
    severity: Info
    status: 'False'
    type: ControlPlaneReady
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
    cluster.x-k8s.io/cluster-name: phalarope
  name: phalarope-kubeconfig
  namespace: prism
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Cluster
    name: phalarope
    uid: d094f353-beb7-4d18-90d9-fef3b84d5179
  resourceVersion: '13218932'
  uid: f1622111-2776-494a-9573-ed44ea3bf355
type: Opaque
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: NutanixCluster
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-09T09:54:00Z'
  finalizers:
  - nutanixcluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: phalarope
  name: phalarope
  namespace: prism
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta1
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: phalarope
    uid: d094f353-beb7-4d18-90d9-fef3b84d5179
  resourceVersion: '13994393'
  uid: af3ce973-ba6b-41a6-a615-76805d39128f
spec:
  prismCentral:
    address: pc.example.test
    credentialRef:
      kind: Secret
      name: phalarope-pc
    port: 9440
status:
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    status: 'True'
    type: ClusterCategoryCreated
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    status: 'True'
    type: PrismClientInit
  ready: true
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-09T09:54:00Z'
  finalizers:
  - nutanixcluster/infrastructure.cluster.x-k8s.io
  name: phalarope-pc
  namespace: prism
  ownerReferences:
  - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: NutanixCluster
    name: phalarope
    uid: af3ce973-ba6b-41a6-a615-76805d39128f
  resourceVersion: '10379796'
  uid: 45e67387-d569-469c-b841-a57b918d91b3
type: Opaque
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: nutanixmachines.infrastructure.cluster.x-k8s.io
  resourceVersion: '1896477'
  uid: 7a487f7c-3b9e-4ac2-95e2-365942edcb4d
spec:
  conversion:
    strategy: None
  group: infrastructure.cluster.x-k8s.io
  names:
    kind: NutanixMachine
    listKind: NutanixMachineList
    plural: nutanixmachines
    singular: nutanixmachine
  scope: Namespaced
  versions:
  - name: v1beta1
    served: true
    storage: true
status:
  acceptedNames:
    kind: NutanixMachine
    listKind: NutanixMachineList
    plural: nutanixmachines
    singular: nutanixmachine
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
  - v1beta1
