apiVersion: v1
items:
- apiVersion: v1
  count: 25
  eventTime: null
  firstTimestamp: '2026-12-29T14:14:07Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: AzureMachine
    name: z503-w-47r6d-84nxm
    namespace: clusters-z503
    resourceVersion: '16936'
    uid: 6699b8b9-6b0d-4fe3-8ea9-50075df328b8
  kind: Event
  lastTimestamp: '2026-12-29T14:14:23Z'
  message: "error deleting AzureMachine clusters-z503/z503-w-47r6d-84nxm: failed to delete AzureMachine service virtualmachine: failed to delete resource z503-z503-x1/z503-w-47r6d-84nxm (service: virtualmachine): DELETE https://127.0.0.1:46435/subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/z503-z503-x1/providers/Microsoft.Compute/virtualMachines/z503-w-47r6d-84nxm\n--------------------------------------------------------------------------------\nRESPONSE 503: 503 Service Unavailable\nERROR CODE: ServiceUnavailable\n--------------------------------------------------------------------------------\n{\n  \"error\": {\n    \"code\": \"ServiceUnavailable\",\n    \"message\": \"The stand-in was told to refuse this request.\"\n  }\n}\n\n--------------------------------------------------------------------------------\n"
  metadata:
    creationTimestamp: '2026-12-29T14:14:08Z'
    name: z503-w-47r6d-84nxm.18f5bf036d12c339
    namespace: clusters-z503
    resourceVersion: '17811'
    uid: 3a90275d-1439-44db-837b-1511cafc4615
  reason: Error deleting AzureMachine
  reportingComponent: azuremachine-reconciler
  reportingInstance: ''
  source:
    component: azuremachine-reconciler
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:37Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineSet
    name: z503-w-47r6d
    namespace: clusters-z503
    resourceVersion: '16241'
    uid: 8a10b3b4-f9ab-49f1-9b9b-4c9bd4a35fb3
  kind: Event
  lastTimestamp: '2026-12-29T14:13:37Z'
  message: Created Machine "z503-w-47r6d-84nxm"
  metadata:
    creationTimestamp: '2026-12-29T14:13:37Z'
    name: z503-w-47r6d.18f5befc6a92f74a
    namespace: clusters-z503
    resourceVersion: '16246'
    uid: 2fe9fa56-c558-4581-9a7c-3f1f96752e32
  reason: SuccessfulCreate
  reportingComponent: machineset-controller
  reportingInstance: ''
  source:
    component: machineset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:35Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    name: z503-w
    namespace: clusters-z503
    resourceVersion: '16215'
    uid: 48cf7c6c-bff7-4d38-a67f-fd1d003d9714
  kind: Event
  lastTimestamp: '2026-12-29T14:13:35Z'
  message: Created MachineSet clusters-z503/z503-w-47r6d with 1 replicas
  metadata:
    creationTimestamp: '2026-12-29T14:13:35Z'
    name: z503-w.18f5befbf168899e
    namespace: clusters-z503
    resourceVersion: '16228'
    uid: 21745a29-84fc-4ad1-85c0-34b76a5596d2
  reason: SuccessfulCreate
  reportingComponent: machinedeployment-controller
  reportingInstance: ''
  source:
    component: machinedeployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:35Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: z503-x1
    namespace: clusters-z503
    resourceVersion: '16213'
    uid: 25b4a3ff-3d85-4ef9-8b07-b7bfee8dd12b
  kind: Event
  lastTimestamp: '2026-12-29T14:13:35Z'
  message: Cluster z503-x1 InfrastructureProvisioned is now True
  metadata:
    creationTimestamp: '2026-12-29T14:13:35Z'
    name: z503-x1.18f5befbe8e4fbfb
    namespace: clusters-z503
    resourceVersion: '16219'
    uid: 73a7a4d0-39f2-43a5-94b1-61000e8d34db
  reason: InfrastructureReady
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:35Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: z503-x1
    namespace: clusters-z503
    resourceVersion: '16213'
    uid: 25b4a3ff-3d85-4ef9-8b07-b7bfee8dd12b
  kind: Event
  lastTimestamp: '2026-12-29T14:13:35Z'
  message: Cluster z503-x1 ControlPlaneInitialized is now True
  metadata:
    creationTimestamp: '2026-12-29T14:13:35Z'
    name: z503-x1.18f5befbe9e0b6f0
    namespace: clusters-z503
    resourceVersion: '16221'
    uid: c7201412-6353-446a-8c4f-7f347b5a5eee
  reason: ControlPlaneInitialized
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:35Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: z503-x1
    namespace: clusters-z503
    resourceVersion: '16213'
    uid: 25b4a3ff-3d85-4ef9-8b07-b7bfee8dd12b
  kind: Event
  lastTimestamp: '2026-12-29T14:13:35Z'
  message: Cluster z503-x1 is Provisioned
  metadata:
    creationTimestamp: '2026-12-29T14:13:35Z'
    name: z503-x1.18f5befbe9e3464c
    namespace: clusters-z503
    resourceVersion: '16223'
    uid: 179eb3f0-5a17-4d13-b3ab-4de2f79b18cf
  reason: Provisioned
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:14:04Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: z503-x1
    namespace: clusters-z503
    resourceVersion: '16808'
    uid: 25b4a3ff-3d85-4ef9-8b07-b7bfee8dd12b
  kind: Event
  lastTimestamp: '2026-12-29T14:14:04Z'
  message: Cluster z503-x1 is Deleting
  metadata:
    creationTimestamp: '2026-12-29T14:14:05Z'
    name: z503-x1.18f5bf02c6cee796
    namespace: clusters-z503
    resourceVersion: '16876'
    uid: 3709e683-7083-4974-a9d0-9935dfbcb5c7
  reason: Deleting
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 25
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:33Z'
  involvedObject:
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    name: z503-w
    namespace: clusters
    resourceVersion: '16171'
    uid: 6df1f3bc-3eb3-409e-8853-2a40c9ff7dce
  kind: Event
  lastTimestamp: '2026-12-29T14:13:39Z'
  message: 'failed to look up release image metadata: failed to look up release image metadata: failed to extract release metadata: failed to get repo setup: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
  metadata:
    creationTimestamp: '2026-12-29T14:13:33Z'
    name: z503-w.18f5befb6008c3ac
    namespace: clusters
    resourceVersion: '16301'
    uid: 4f813c8d-8fc2-4f3b-81fc-814f24bc068f
  reason: ReconcileError
  reportingComponent: nodepool-controller
  reportingInstance: ''
  source:
    component: nodepool-controller
  type: Warning
kind: List
