apiVersion: v1
items:
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:03:05Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    name: grace-w
    namespace: clusters-grace
    resourceVersion: '12445'
    uid: 29d1a1cd-9a63-4ac6-a49c-98b7d80ed653
  kind: Event
  lastTimestamp: '2026-12-29T14:03:05Z'
  message: Created MachineSet clusters-grace/grace-w-nj2nh with 0 replicas
  metadata:
    creationTimestamp: '2026-12-29T14:03:06Z'
    name: grace-w.18f5be695d47b82e
    namespace: clusters-grace
    resourceVersion: '12476'
    uid: 0a5ff9d2-61cf-4367-9049-84c6064a0de6
  reason: SuccessfulCreate
  reportingComponent: machinedeployment-controller
  reportingInstance: ''
  source:
    component: machinedeployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:03:05Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: grace-x1
    namespace: clusters-grace
    resourceVersion: '12433'
    uid: d80962aa-64ff-4ac3-9524-0075e906afae
  kind: Event
  lastTimestamp: '2026-12-29T14:03:05Z'
  message: Cluster grace-x1 InfrastructureProvisioned is now True
  metadata:
    creationTimestamp: '2026-12-29T14:03:05Z'
    name: grace-x1.18f5be69266b6662
    namespace: clusters-grace
    resourceVersion: '12456'
    uid: 8095a269-4bb7-46ac-b96f-8c69b3174213
  reason: InfrastructureReady
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:03:05Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: grace-x1
    namespace: clusters-grace
    resourceVersion: '12433'
    uid: d80962aa-64ff-4ac3-9524-0075e906afae
  kind: Event
  lastTimestamp: '2026-12-29T14:03:05Z'
  message: Cluster grace-x1 ControlPlaneInitialized is now True
  metadata:
    creationTimestamp: '2026-12-29T14:03:05Z'
    name: grace-x1.18f5be693d98388e
    namespace: clusters-grace
    resourceVersion: '12463'
    uid: 499fe4a6-aa5b-4e43-9900-f490351a4c6b
  reason: ControlPlaneInitialized
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:03:05Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: grace-x1
    namespace: clusters-grace
    resourceVersion: '12433'
    uid: d80962aa-64ff-4ac3-9524-0075e906afae
  kind: Event
  lastTimestamp: '2026-12-29T14:03:05Z'
  message: Cluster grace-x1 is Provisioned
  metadata:
    creationTimestamp: '2026-12-29T14:03:05Z'
    name: grace-x1.18f5be693dac990f
    namespace: clusters-grace
    resourceVersion: '12467'
    uid: 0324ef50-b6bb-4d50-8da9-1588a02f7cd3
  reason: Provisioned
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 25
  eventTime: null
  firstTimestamp: '2026-12-29T14:03:00Z'
  involvedObject:
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    name: grace-w
    namespace: clusters
    resourceVersion: '12331'
    uid: 7c45ba61-5278-48c1-b9b2-1944309c6a5d
  kind: Event
  lastTimestamp: '2026-12-29T14:03:37Z'
  message: 'failed to look up release image metadata: failed to look up release image metadata: failed to extract release metadata: failed to get repo setup: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
  metadata:
    creationTimestamp: '2026-12-29T14:03:00Z'
    name: grace-w.18f5be6802d23e46
    namespace: clusters
    resourceVersion: '12996'
    uid: ee484ae2-8e9a-4c09-b9da-2c652d505b2e
  reason: ReconcileError
  reportingComponent: nodepool-controller
  reportingInstance: ''
  source:
    component: nodepool-controller
  type: Warning
kind: List
