apiVersion: v1
items:
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:03:00Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    name: nohcco-w
    namespace: clusters-nohcco
    resourceVersion: '12318'
    uid: 06acce1f-17d6-442a-b132-6e5545f315bf
  kind: Event
  lastTimestamp: '2026-12-29T14:03:00Z'
  message: Created MachineSet clusters-nohcco/nohcco-w-4bbh4 with 0 replicas
  metadata:
    creationTimestamp: '2026-12-29T14:03:00Z'
    name: nohcco-w.18f5be683288b582
    namespace: clusters-nohcco
    resourceVersion: '12349'
    uid: 94b3e32a-cf9c-4761-b06c-a7d134fc2d81
  reason: SuccessfulCreate
  reportingComponent: machinedeployment-controller
  reportingInstance: ''
  source:
    component: machinedeployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:02:58Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: nohcco-x1
    namespace: clusters-nohcco
    resourceVersion: '12298'
    uid: 4a475bc2-eda3-45a9-9e15-a4427114eda9
  kind: Event
  lastTimestamp: '2026-12-29T14:02:58Z'
  message: Cluster nohcco-x1 InfrastructureProvisioned is now True
  metadata:
    creationTimestamp: '2026-12-29T14:02:58Z'
    name: nohcco-x1.18f5be67a41383cd
    namespace: clusters-nohcco
    resourceVersion: '12316'
    uid: 821759f2-30d1-46d5-9235-837447f3b780
  reason: InfrastructureReady
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:02:58Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: nohcco-x1
    namespace: clusters-nohcco
    resourceVersion: '12298'
    uid: 4a475bc2-eda3-45a9-9e15-a4427114eda9
  kind: Event
  lastTimestamp: '2026-12-29T14:02:58Z'
  message: Cluster nohcco-x1 ControlPlaneInitialized is now True
  metadata:
    creationTimestamp: '2026-12-29T14:02:58Z'
    name: nohcco-x1.18f5be67b26f9bbd
    namespace: clusters-nohcco
    resourceVersion: '12320'
    uid: 63a76771-aee9-4c4d-9da8-e22f8e5bdc42
  reason: ControlPlaneInitialized
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:02:58Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: nohcco-x1
    namespace: clusters-nohcco
    resourceVersion: '12298'
    uid: 4a475bc2-eda3-45a9-9e15-a4427114eda9
  kind: Event
  lastTimestamp: '2026-12-29T14:02:58Z'
  message: Cluster nohcco-x1 is Provisioned
  metadata:
    creationTimestamp: '2026-12-29T14:02:59Z'
    name: nohcco-x1.18f5be67b271e5f8
    namespace: clusters-nohcco
    resourceVersion: '12324'
    uid: fb447341-f511-444b-ac08-37554ecd0777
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
    name: nohcco-x1
    namespace: clusters-nohcco
    resourceVersion: '12738'
    uid: 4a475bc2-eda3-45a9-9e15-a4427114eda9
  kind: Event
  lastTimestamp: '2026-12-29T14:03:18Z'
  message: Cluster nohcco-x1 is Deleting
  metadata:
    creationTimestamp: '2026-12-29T14:03:18Z'
    name: nohcco-x1.18f5be6c51a00cba
    namespace: clusters-nohcco
    resourceVersion: '12751'
    uid: c46b66d3-a449-437a-8c51-771d92e10caf
  reason: Deleting
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 25
  eventTime: null
  firstTimestamp: '2026-12-29T14:02:54Z'
  involvedObject:
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    name: nohcco-w
    namespace: clusters
    resourceVersion: '12234'
    uid: 78dbb442-747e-4280-992e-e2a395827cb0
  kind: Event
  lastTimestamp: '2026-12-29T14:03:14Z'
  message: 'failed to look up release image metadata: failed to look up release image metadata: failed to extract release metadata: failed to get repo setup: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
  metadata:
    creationTimestamp: '2026-12-29T14:02:54Z'
    name: nohcco-w.18f5be66c4d4f1c4
    namespace: clusters
    resourceVersion: '12662'
    uid: 91cefd6c-cf44-4270-9136-be56545c48fd
  reason: ReconcileError
  reportingComponent: nodepool-controller
  reportingInstance: ''
  source:
    component: nodepool-controller
  type: Warning
kind: List
