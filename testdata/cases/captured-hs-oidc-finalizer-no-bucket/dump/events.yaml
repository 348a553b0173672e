apiVersion: v1
items:
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:02:50Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    name: oidc-w
    namespace: clusters-oidc
    resourceVersion: '12071'
    uid: f1eb322b-4aa4-49fc-84c8-6c3cc8643734
  kind: Event
  lastTimestamp: '2026-12-29T14:02:50Z'
  message: Created MachineSet clusters-oidc/oidc-w-zh25b with 0 replicas
  metadata:
    creationTimestamp: '2026-12-29T14:02:50Z'
    name: oidc-w.18f5be65c0fccf5c
    namespace: clusters-oidc
    resourceVersion: '12123'
    uid: 055204bc-2ac9-4ecb-90e0-d0b769132d85
  reason: SuccessfulCreate
  reportingComponent: machinedeployment-controller
  reportingInstance: ''
  source:
    component: machinedeployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:02:49Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: oidc-x1
    namespace: clusters-oidc
    resourceVersion: '12057'
    uid: 5fed5992-a9b1-4b21-96c1-3b4165fef80f
  kind: Event
  lastTimestamp: '2026-12-29T14:02:49Z'
  message: Cluster oidc-x1 InfrastructureProvisioned is now True
  metadata:
    creationTimestamp: '2026-12-29T14:02:50Z'
    name: oidc-x1.18f5be65a64dbdd1
    namespace: clusters-oidc
    resourceVersion: '12107'
    uid: 8629444c-acb6-4169-93d1-c4b24b159fa6
  reason: InfrastructureReady
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:02:50Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: oidc-x1
    namespace: clusters-oidc
    resourceVersion: '12057'
    uid: 5fed5992-a9b1-4b21-96c1-3b4165fef80f
  kind: Event
  lastTimestamp: '2026-12-29T14:02:50Z'
  message: Cluster oidc-x1 ControlPlaneInitialized is now True
  metadata:
    creationTimestamp: '2026-12-29T14:02:50Z'
    name: oidc-x1.18f5be65b06eca5a
    namespace: clusters-oidc
    resourceVersion: '12113'
    uid: 2262a382-9ccf-4d11-a81d-6fe4b404c3bc
  reason: ControlPlaneInitialized
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:02:50Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: oidc-x1
    namespace: clusters-oidc
    resourceVersion: '12057'
    uid: 5fed5992-a9b1-4b21-96c1-3b4165fef80f
  kind: Event
  lastTimestamp: '2026-12-29T14:02:50Z'
  message: Cluster oidc-x1 is Provisioned
  metadata:
    creationTimestamp: '2026-12-29T14:02:50Z'
    name: oidc-x1.18f5be65b071005c
    namespace: clusters-oidc
    resourceVersion: '12116'
    uid: 757323cb-e1cb-45c5-8bd8-6b51ae88097c
  reason: Provisioned
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:03:18Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: oidc-x1
    namespace: clusters-oidc
    resourceVersion: '12710'
    uid: 5fed5992-a9b1-4b21-96c1-3b4165fef80f
  kind: Event
  lastTimestamp: '2026-12-29T14:03:18Z'
  message: Cluster oidc-x1 is Deleting
  metadata:
    creationTimestamp: '2026-12-29T14:03:18Z'
    name: oidc-x1.18f5be6c411a6e0f
    namespace: clusters-oidc
    resourceVersion: '12747'
    uid: dff2b0e5-d727-445d-aedf-5081a1bc2a25
  reason: Deleting
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:03:23Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: oidc-x1
    namespace: clusters-oidc
    resourceVersion: '12844'
    uid: 5fed5992-a9b1-4b21-96c1-3b4165fef80f
  kind: Event
  lastTimestamp: '2026-12-29T14:03:23Z'
  message: Cluster oidc-x1 has been deleted
  metadata:
    creationTimestamp: '2026-12-29T14:03:23Z'
    name: oidc-x1.18f5be6d6e7c37f6
    namespace: clusters-oidc
    resourceVersion: '12866'
    uid: b4977d0b-a9f5-4357-9ef0-2b4bf19fe11c
  reason: Deleted
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 25
  eventTime: null
  firstTimestamp: '2026-12-29T14:02:47Z'
  involvedObject:
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    name: oidc-w
    namespace: clusters
    resourceVersion: '12019'
    uid: 5fc65227-277f-4b4f-b0b5-4b614fd2e736
  kind: Event
  lastTimestamp: '2026-12-29T14:03:03Z'
  message: 'failed to look up release image metadata: failed to look up release image metadata: failed to extract release metadata: failed to get repo setup: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
  metadata:
    creationTimestamp: '2026-12-29T14:02:47Z'
    name: oidc-w.18f5be64fd2fd120
    namespace: clusters
    resourceVersion: '12436'
    uid: b345296d-06cb-4b3c-a2b6-e512b618258e
  reason: ReconcileError
  reportingComponent: nodepool-controller
  reportingInstance: ''
  source:
    component: nodepool-controller
  type: Warning
kind: List
