apiVersion: v1
items:
- apiVersion: v1
  count: 25
  eventTime: null
  firstTimestamp: '2026-12-29T14:14:33Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: AzureMachine
    name: znic-w-t8s2v-5z6j9
    namespace: clusters-znic
    resourceVersion: '17681'
    uid: 4fc888af-8ec9-4e2d-a4a0-fc069117fd62
  kind: Event
  lastTimestamp: '2026-12-29T14:14:42Z'
  message: "error deleting AzureMachine clusters-znic/znic-w-t8s2v-5z6j9: failed to delete AzureMachine service interfaces: failed to delete resource znic-znic-x1/znic-w-t8s2v-5z6j9-nic (service: interfaces): DELETE https://127.0.0.1:46435/subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/znic-znic-x1/providers/Microsoft.Network/networkInterfaces/znic-w-t8s2v-5z6j9-nic\n--------------------------------------------------------------------------------\nRESPONSE 400: 400 Bad Request\nERROR CODE: NicReservedForAnotherVm\n--------------------------------------------------------------------------------\n{\n  \"error\": {\n    \"code\": \"NicReservedForAnotherVm\",\n    \"message\": \"The stand-in was told to refuse this request.\"\n  }\n}\n\n--------------------------------------------------------------------------------\n"
  metadata:
    creationTimestamp: '2026-12-29T14:14:33Z'
    name: znic-w-t8s2v-5z6j9.18f5bf096fed88f1
    namespace: clusters-znic
    resourceVersion: '18724'
    uid: abb8d8fa-577e-468c-a76e-b4862986296f
  reason: Error deleting AzureMachine
  reportingComponent: azuremachine-reconciler
  reportingInstance: ''
  source:
    component: azuremachine-reconciler
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:50Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineSet
    name: znic-w-t8s2v
    namespace: clusters-znic
    resourceVersion: '16480'
    uid: 8c17385d-20f6-4f24-91bc-1feb527b9a80
  kind: Event
  lastTimestamp: '2026-12-29T14:13:50Z'
  message: Created Machine "znic-w-t8s2v-5z6j9"
  metadata:
    creationTimestamp: '2026-12-29T14:13:50Z'
    name: znic-w-t8s2v.18f5beff5e8b8ecc
    namespace: clusters-znic
    resourceVersion: '16487'
    uid: 6824fecb-7f86-4789-b693-a6e0fee1d29b
  reason: SuccessfulCreate
  reportingComponent: machineset-controller
  reportingInstance: ''
  source:
    component: machineset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:48Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    name: znic-w
    namespace: clusters-znic
    resourceVersion: '16452'
    uid: 8e47c883-2399-4f05-b20b-299c1ac6dd42
  kind: Event
  lastTimestamp: '2026-12-29T14:13:48Z'
  message: Created MachineSet clusters-znic/znic-w-t8s2v with 1 replicas
  metadata:
    creationTimestamp: '2026-12-29T14:13:48Z'
    name: znic-w.18f5befee2cfa626
    namespace: clusters-znic
    resourceVersion: '16468'
    uid: c22e02b9-f5a2-461b-80ae-b1d0d06bbc6a
  reason: SuccessfulCreate
  reportingComponent: machinedeployment-controller
  reportingInstance: ''
  source:
    component: machinedeployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:47Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: znic-x1
    namespace: clusters-znic
    resourceVersion: '16443'
    uid: f02aaf79-a271-42b9-9389-90a3f5cfb71e
  kind: Event
  lastTimestamp: '2026-12-29T14:13:47Z'
  message: Cluster znic-x1 InfrastructureProvisioned is now True
  metadata:
    creationTimestamp: '2026-12-29T14:13:47Z'
    name: znic-x1.18f5befeaab5dc03
    namespace: clusters-znic
    resourceVersion: '16455'
    uid: d44009d8-eb32-49a5-aba3-22087b3398ad
  reason: InfrastructureReady
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:47Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: znic-x1
    namespace: clusters-znic
    resourceVersion: '16443'
    uid: f02aaf79-a271-42b9-9389-90a3f5cfb71e
  kind: Event
  lastTimestamp: '2026-12-29T14:13:47Z'
  message: Cluster znic-x1 ControlPlaneInitialized is now True
  metadata:
    creationTimestamp: '2026-12-29T14:13:47Z'
    name: znic-x1.18f5befeafaecd6c
    namespace: clusters-znic
    resourceVersion: '16457'
    uid: 06db4146-2274-4719-b46d-59cabbe89956
  reason: ControlPlaneInitialized
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:47Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: znic-x1
    namespace: clusters-znic
    resourceVersion: '16443'
    uid: f02aaf79-a271-42b9-9389-90a3f5cfb71e
  kind: Event
  lastTimestamp: '2026-12-29T14:13:47Z'
  message: Cluster znic-x1 is Provisioned
  metadata:
    creationTimestamp: '2026-12-29T14:13:47Z'
    name: znic-x1.18f5befeafb0cbc2
    namespace: clusters-znic
    resourceVersion: '16459'
    uid: c5c6bafb-20fa-45e4-b481-2ce429c78706
  reason: Provisioned
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:14:05Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: znic-x1
    namespace: clusters-znic
    resourceVersion: '16823'
    uid: f02aaf79-a271-42b9-9389-90a3f5cfb71e
  kind: Event
  lastTimestamp: '2026-12-29T14:14:05Z'
  message: Cluster znic-x1 is Deleting
  metadata:
    creationTimestamp: '2026-12-29T14:14:06Z'
    name: znic-x1.18f5bf0304aa9606
    namespace: clusters-znic
    resourceVersion: '16913'
    uid: cab1d68f-e81e-4f2f-8e48-4ddb196cc338
  reason: Deleting
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 25
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:44Z'
  involvedObject:
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    name: znic-w
    namespace: clusters
    resourceVersion: '16397'
    uid: 38b92e28-4d8c-49e5-9047-ccf58a64dcf5
  kind: Event
  lastTimestamp: '2026-12-29T14:13:52Z'
  message: 'failed to look up release image metadata: failed to look up release image metadata: failed to extract release metadata: failed to get repo setup: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
  metadata:
    creationTimestamp: '2026-12-29T14:13:44Z'
    name: znic-w.18f5befe16e138cc
    namespace: clusters
    resourceVersion: '16539'
    uid: c8c59f64-411b-4ac6-baa5-950dffac6d15
  reason: ReconcileError
  reportingComponent: nodepool-controller
  reportingInstance: ''
  source:
    component: nodepool-controller
  type: Warning
kind: List
