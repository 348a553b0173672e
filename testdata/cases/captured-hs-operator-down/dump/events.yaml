apiVersion: v1
items:
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:17:15Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: hodown-w-4vzx6-8mqz9
    namespace: clusters-hodown
    resourceVersion: '24418'
    uid: f74e764c-a71f-4011-8600-0fcca974b66d
  kind: Event
  lastTimestamp: '2026-12-29T14:17:15Z'
  message: Created new node instance with id "i-13dc7819e04d6d371"
  metadata:
    creationTimestamp: '2026-12-29T14:17:15Z'
    name: hodown-w-4vzx6-8mqz9.18f5bf2f43baa771
    namespace: clusters-hodown
    resourceVersion: '24443'
    uid: c2910a48-bb2b-4721-a8fc-21b477a0fe5c
  reason: SuccessfulCreate
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:17:14Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineSet
    name: hodown-w-4vzx6
    namespace: clusters-hodown
    resourceVersion: '24282'
    uid: 0eda58ff-c49e-4f08-8220-4e68a37e0905
  kind: Event
  lastTimestamp: '2026-12-29T14:17:14Z'
  message: Created Machine "hodown-w-4vzx6-8mqz9"
  metadata:
    creationTimestamp: '2026-12-29T14:17:14Z'
    name: hodown-w-4vzx6.18f5bf2ee9989a58
    namespace: clusters-hodown
    resourceVersion: '24341'
    uid: 39905c57-71fb-462c-a498-d8c392ee5903
  reason: SuccessfulCreate
  reportingComponent: machineset-controller
  reportingInstance: ''
  source:
    component: machineset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:17:12Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    name: hodown-w
    namespace: clusters-hodown
    resourceVersion: '24153'
    uid: e0ae1650-c9f2-4d57-ba2c-4b27d2e1d969
  kind: Event
  lastTimestamp: '2026-12-29T14:17:12Z'
  message: Created MachineSet clusters-hodown/hodown-w-4vzx6 with 1 replicas
  metadata:
    creationTimestamp: '2026-12-29T14:17:12Z'
    name: hodown-w.18f5bf2e60cb6624
    namespace: clusters-hodown
    resourceVersion: '24235'
    uid: c3147732-6487-46b4-8c5b-758340901daf
  reason: SuccessfulCreate
  reportingComponent: machinedeployment-controller
  reportingInstance: ''
  source:
    component: machinedeployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:17:11Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: hodown-x1
    namespace: clusters-hodown
    resourceVersion: '24130'
    uid: e5ca1676-f2f7-4c66-89cc-a405a301be78
  kind: Event
  lastTimestamp: '2026-12-29T14:17:11Z'
  message: Cluster hodown-x1 InfrastructureProvisioned is now True
  metadata:
    creationTimestamp: '2026-12-29T14:17:11Z'
    name: hodown-x1.18f5bf2e49a412f7
    namespace: clusters-hodown
    resourceVersion: '24209'
    uid: c8206b56-0c74-4159-9f80-73ef38133a51
  reason: InfrastructureReady
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:17:11Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: hodown-x1
    namespace: clusters-hodown
    resourceVersion: '24130'
    uid: e5ca1676-f2f7-4c66-89cc-a405a301be78
  kind: Event
  lastTimestamp: '2026-12-29T14:17:11Z'
  message: Cluster hodown-x1 ControlPlaneInitialized is now True
  metadata:
    creationTimestamp: '2026-12-29T14:17:11Z'
    name: hodown-x1.18f5bf2e4bdd0d0d
    namespace: clusters-hodown
    resourceVersion: '24211'
    uid: 2cf1fc95-993d-4960-aa16-1db2d2bc1922
  reason: ControlPlaneInitialized
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:17:11Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: hodown-x1
    namespace: clusters-hodown
    resourceVersion: '24130'
    uid: e5ca1676-f2f7-4c66-89cc-a405a301be78
  kind: Event
  lastTimestamp: '2026-12-29T14:17:11Z'
  message: Cluster hodown-x1 is Provisioned
  metadata:
    creationTimestamp: '2026-12-29T14:17:11Z'
    name: hodown-x1.18f5bf2e4be040e0
    namespace: clusters-hodown
    resourceVersion: '24212'
    uid: 86485eea-c98e-4fd0-80c0-9ec74ab91939
  reason: Provisioned
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 25
  eventTime: null
  firstTimestamp: '2026-12-29T14:17:08Z'
  involvedObject:
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    name: hodown-w
    namespace: clusters
    resourceVersion: '24035'
    uid: 49e915ea-2bd0-4ef4-a562-00b61dcc7b8a
  kind: Event
  lastTimestamp: '2026-12-29T14:17:15Z'
  message: 'failed to look up release image metadata: failed to look up release image metadata: failed to extract release metadata: failed to get repo setup: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
  metadata:
    creationTimestamp: '2026-12-29T14:17:09Z'
    name: hodown-w.18f5bf2da5c1356a
    namespace: clusters
    resourceVersion: '24407'
    uid: 30351eb4-251d-4c43-b16e-c1a85923c5b2
  reason: ReconcileError
  reportingComponent: nodepool-controller
  reportingInstance: ''
  source:
    component: nodepool-controller
  type: Warning
kind: List
