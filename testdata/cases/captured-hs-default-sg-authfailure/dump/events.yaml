apiVersion: v1
items:
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:03:12Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    name: sgauth-w
    namespace: clusters-sgauth
    resourceVersion: '12607'
    uid: ef15b081-1f26-4985-b39a-0efe228a1774
  kind: Event
  lastTimestamp: '2026-12-29T14:03:12Z'
  message: Created MachineSet clusters-sgauth/sgauth-w-98mqb with 0 replicas
  metadata:
    creationTimestamp: '2026-12-29T14:03:12Z'
    name: sgauth-w.18f5be6ace12fc02
    namespace: clusters-sgauth
    resourceVersion: '12625'
    uid: 7468a85a-51d5-4a01-a1f7-eaaa8d48ac23
  reason: SuccessfulCreate
  reportingComponent: machinedeployment-controller
  reportingInstance: ''
  source:
    component: machinedeployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:03:11Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: sgauth-x1
    namespace: clusters-sgauth
    resourceVersion: '12591'
    uid: e1a0dd5c-562c-4799-9e83-e198a86582d0
  kind: Event
  lastTimestamp: '2026-12-29T14:03:11Z'
  message: Cluster sgauth-x1 InfrastructureProvisioned is now True
  metadata:
    creationTimestamp: '2026-12-29T14:03:11Z'
    name: sgauth-x1.18f5be6aa1213f64
    namespace: clusters-sgauth
    resourceVersion: '12615'
    uid: d72b0f7d-fb79-43ed-8591-12582860b741
  reason: InfrastructureReady
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:03:11Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: sgauth-x1
    namespace: clusters-sgauth
    resourceVersion: '12591'
    uid: e1a0dd5c-562c-4799-9e83-e198a86582d0
  kind: Event
  lastTimestamp: '2026-12-29T14:03:11Z'
  message: Cluster sgauth-x1 ControlPlaneInitialized is now True
  metadata:
    creationTimestamp: '2026-12-29T14:03:11Z'
    name: sgauth-x1.18f5be6aa3ebb9f2
    namespace: clusters-sgauth
    resourceVersion: '12617'
    uid: 4982ebff-131c-426c-b867-65b11e67ff4d
  reason: ControlPlaneInitialized
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:03:11Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: sgauth-x1
    namespace: clusters-sgauth
    resourceVersion: '12591'
    uid: e1a0dd5c-562c-4799-9e83-e198a86582d0
  kind: Event
  lastTimestamp: '2026-12-29T14:03:11Z'
  message: Cluster sgauth-x1 is Provisioned
  metadata:
    creationTimestamp: '2026-12-29T14:03:11Z'
    name: sgauth-x1.18f5be6aa3ee8103
    namespace: clusters-sgauth
    resourceVersion: '12620'
    uid: 23f628cb-6a85-4599-846a-67ddc30f4b4e
  reason: Provisioned
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:04:16Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: sgauth-x1
    namespace: clusters-sgauth
    resourceVersion: '13087'
    uid: e1a0dd5c-562c-4799-9e83-e198a86582d0
  kind: Event
  lastTimestamp: '2026-12-29T14:04:16Z'
  message: Cluster sgauth-x1 is Deleting
  metadata:
    creationTimestamp: '2026-12-29T14:04:16Z'
    name: sgauth-x1.18f5be79c23edb17
    namespace: clusters-sgauth
    resourceVersion: '13121'
    uid: f98b6be8-21ee-413c-8d51-1c68573e06a3
  reason: Deleting
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 25
  eventTime: null
  firstTimestamp: '2026-12-29T14:03:08Z'
  involvedObject:
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    name: sgauth-w
    namespace: clusters
    resourceVersion: '12537'
    uid: 80e87393-d230-4046-a9c1-c3478e8b8268
  kind: Event
  lastTimestamp: '2026-12-29T14:03:25Z'
  message: 'failed to look up release image metadata: failed to look up release image metadata: failed to extract release metadata: failed to get repo setup: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
  metadata:
    creationTimestamp: '2026-12-29T14:03:08Z'
    name: sgauth-w.18f5be6a004a6c3a
    namespace: clusters
    resourceVersion: '12917'
    uid: 3c8754ea-c6f3-49b2-baed-66ce59a05572
  reason: ReconcileError
  reportingComponent: nodepool-controller
  reportingInstance: ''
  source:
    component: nodepool-controller
  type: Warning
kind: List
