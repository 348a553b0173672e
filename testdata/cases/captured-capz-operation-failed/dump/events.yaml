apiVersion: v1
items:
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:14:20Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: AzureMachine
    name: zlate-w-k64qm-67d8q
    namespace: clusters-zlate
    resourceVersion: '17101'
    uid: ba299519-4a90-4587-9f6e-37e715ab1533
  kind: Event
  lastTimestamp: '2026-12-29T14:14:20Z'
  message: "error deleting AzureMachine clusters-zlate/zlate-w-k64qm-67d8q: failed to delete AzureMachine service virtualmachine: failed to delete resource zlate-zlate-x1/zlate-w-k64qm-67d8q (service: virtualmachine): GET https://127.0.0.1:46435/subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/providers/microsoft.compute/locations/eastus/operations/0\n--------------------------------------------------------------------------------\nRESPONSE 200: 200 OK\nERROR CODE: InternalExecutionError\n--------------------------------------------------------------------------------\n{\n  \"error\": {\n    \"code\": \"InternalExecutionError\",\n    \"message\": \"The operation failed.\"\n  },\n  \"status\": \"Failed\"\n}\n\n--------------------------------------------------------------------------------\n"
  metadata:
    creationTimestamp: '2026-12-29T14:14:23Z'
    name: zlate-w-k64qm-67d8q.18f5bf067697d7ca
    namespace: clusters-zlate
    resourceVersion: '17693'
    uid: 27cfda47-3628-4b02-af0a-360f598b61bd
  reason: Error deleting AzureMachine
  reportingComponent: azuremachine-reconciler
  reportingInstance: ''
  source:
    component: azuremachine-reconciler
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:14:34Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: AzureMachine
    name: zlate-w-k64qm-67d8q
    namespace: clusters-zlate
    resourceVersion: '17751'
    uid: ba299519-4a90-4587-9f6e-37e715ab1533
  kind: Event
  lastTimestamp: '2026-12-29T14:14:34Z'
  message: "error deleting AzureMachine clusters-zlate/zlate-w-k64qm-67d8q: failed to delete AzureMachine service virtualmachine: failed to delete resource zlate-zlate-x1/zlate-w-k64qm-67d8q (service: virtualmachine): GET https://127.0.0.1:46435/subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/providers/microsoft.compute/locations/eastus/operations/5\n--------------------------------------------------------------------------------\nRESPONSE 200: 200 OK\nERROR CODE: InternalExecutionError\n--------------------------------------------------------------------------------\n{\n  \"error\": {\n    \"code\": \"InternalExecutionError\",\n    \"message\": \"The operation failed.\"\n  },\n  \"status\": \"Failed\"\n}\n\n--------------------------------------------------------------------------------\n"
  metadata:
    creationTimestamp: '2026-12-29T14:14:34Z'
    name: zlate-w-k64qm-67d8q.18f5bf09b69469e3
    namespace: clusters-zlate
    resourceVersion: '18393'
    uid: 735c3504-3e33-49b2-9ba2-bb67579f2035
  reason: Error deleting AzureMachine
  reportingComponent: azuremachine-reconciler
  reportingInstance: ''
  source:
    component: azuremachine-reconciler
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:14:47Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: AzureMachine
    name: zlate-w-k64qm-67d8q
    namespace: clusters-zlate
    resourceVersion: '18483'
    uid: ba299519-4a90-4587-9f6e-37e715ab1533
  kind: Event
  lastTimestamp: '2026-12-29T14:14:47Z'
  message: "error deleting AzureMachine clusters-zlate/zlate-w-k64qm-67d8q: failed to delete AzureMachine service virtualmachine: failed to delete resource zlate-zlate-x1/zlate-w-k64qm-67d8q (service: virtualmachine): GET https://127.0.0.1:46435/subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/providers/microsoft.compute/locations/eastus/operations/8\n--------------------------------------------------------------------------------\nRESPONSE 200: 200 OK\nERROR CODE: InternalExecutionError\n--------------------------------------------------------------------------------\n{\n  \"error\": {\n    \"code\": \"InternalExecutionError\",\n    \"message\": \"The operation failed.\"\n  },\n  \"status\": \"Failed\"\n}\n\n--------------------------------------------------------------------------------\n"
  metadata:
    creationTimestamp: '2026-12-29T14:14:47Z'
    name: zlate-w-k64qm-67d8q.18f5bf0ca3091a95
    namespace: clusters-zlate
    resourceVersion: '18968'
    uid: 79dcf801-62d0-427b-aa92-58d8b1604859
  reason: Error deleting AzureMachine
  reportingComponent: azuremachine-reconciler
  reportingInstance: ''
  source:
    component: azuremachine-reconciler
  type: Warning
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: '2026-12-29T14:14:59Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: AzureMachine
    name: zlate-w-k64qm-67d8q
    namespace: clusters-zlate
    resourceVersion: '19073'
    uid: ba299519-4a90-4587-9f6e-37e715ab1533
  kind: Event
  lastTimestamp: '2026-12-29T14:15:01Z'
  message: "error deleting AzureMachine clusters-zlate/zlate-w-k64qm-67d8q: failed to delete AzureMachine service virtualmachine: failed to delete resource zlate-zlate-x1/zlate-w-k64qm-67d8q (service: virtualmachine): GET https://127.0.0.1:46435/subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/providers/microsoft.compute/locations/eastus/operations/11\n--------------------------------------------------------------------------------\nRESPONSE 200: 200 OK\nERROR CODE: InternalExecutionError\n--------------------------------------------------------------------------------\n{\n  \"error\": {\n    \"code\": \"InternalExecutionError\",\n    \"message\": \"The operation failed.\"\n  },\n  \"status\": \"Failed\"\n}\n\n--------------------------------------------------------------------------------\n"
  metadata:
    creationTimestamp: '2026-12-29T14:15:00Z'
    name: zlate-w-k64qm-67d8q.18f5bf0f9c3bbda8
    namespace: clusters-zlate
    resourceVersion: '19492'
    uid: c55dd107-93d0-4c20-8acd-5bec168222cd
  reason: Error deleting AzureMachine
  reportingComponent: azuremachine-reconciler
  reportingInstance: ''
  source:
    component: azuremachine-reconciler
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:15:15Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: AzureMachine
    name: zlate-w-k64qm-67d8q
    namespace: clusters-zlate
    resourceVersion: '19608'
    uid: ba299519-4a90-4587-9f6e-37e715ab1533
  kind: Event
  lastTimestamp: '2026-12-29T14:15:15Z'
  message: "error deleting AzureMachine clusters-zlate/zlate-w-k64qm-67d8q: failed to delete AzureMachine service virtualmachine: failed to delete resource zlate-zlate-x1/zlate-w-k64qm-67d8q (service: virtualmachine): GET https://127.0.0.1:46435/subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/providers/microsoft.compute/locations/eastus/operations/12\n--------------------------------------------------------------------------------\nRESPONSE 200: 200 OK\nERROR CODE: InternalExecutionError\n--------------------------------------------------------------------------------\n{\n  \"error\": {\n    \"code\": \"InternalExecutionError\",\n    \"message\": \"The operation failed.\"\n  },\n  \"status\": \"Failed\"\n}\n\n--------------------------------------------------------------------------------\n"
  metadata:
    creationTimestamp: '2026-12-29T14:15:15Z'
    name: zlate-w-k64qm-67d8q.18f5bf1321775368
    namespace: clusters-zlate
    resourceVersion: '19980'
    uid: 784482cd-774d-421a-8bf6-5261197591e5
  reason: Error deleting AzureMachine
  reportingComponent: azuremachine-reconciler
  reportingInstance: ''
  source:
    component: azuremachine-reconciler
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:44Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineSet
    name: zlate-w-k64qm
    namespace: clusters-zlate
    resourceVersion: '16377'
    uid: 0749ef08-db52-4e8e-a78d-4515101644bd
  kind: Event
  lastTimestamp: '2026-12-29T14:13:44Z'
  message: Created Machine "zlate-w-k64qm-67d8q"
  metadata:
    creationTimestamp: '2026-12-29T14:13:44Z'
    name: zlate-w-k64qm.18f5befdfdbab27f
    namespace: clusters-zlate
    resourceVersion: '16382'
    uid: 872af13d-9a1d-4780-9aab-3b423c9523b7
  reason: SuccessfulCreate
  reportingComponent: machineset-controller
  reportingInstance: ''
  source:
    component: machineset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:42Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    name: zlate-w
    namespace: clusters-zlate
    resourceVersion: '16322'
    uid: 2ac5f81e-fbde-458d-ab07-1d4f93e2abb8
  kind: Event
  lastTimestamp: '2026-12-29T14:13:42Z'
  message: Created MachineSet clusters-zlate/zlate-w-k64qm with 1 replicas
  metadata:
    creationTimestamp: '2026-12-29T14:13:42Z'
    name: zlate-w.18f5befd83fed709
    namespace: clusters-zlate
    resourceVersion: '16335'
    uid: 86ae7ca9-0e6c-4719-9ccf-be094da9603c
  reason: SuccessfulCreate
  reportingComponent: machinedeployment-controller
  reportingInstance: ''
  source:
    component: machinedeployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:41Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: zlate-x1
    namespace: clusters-zlate
    resourceVersion: '16321'
    uid: 2c8b44b9-554c-42c1-976b-c42fa268441d
  kind: Event
  lastTimestamp: '2026-12-29T14:13:41Z'
  message: Cluster zlate-x1 InfrastructureProvisioned is now True
  metadata:
    creationTimestamp: '2026-12-29T14:13:41Z'
    name: zlate-x1.18f5befd60c18339
    namespace: clusters-zlate
    resourceVersion: '16326'
    uid: ca439da4-5344-4c1e-8100-742e348e3bd5
  reason: InfrastructureReady
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:41Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: zlate-x1
    namespace: clusters-zlate
    resourceVersion: '16321'
    uid: 2c8b44b9-554c-42c1-976b-c42fa268441d
  kind: Event
  lastTimestamp: '2026-12-29T14:13:41Z'
  message: Cluster zlate-x1 ControlPlaneInitialized is now True
  metadata:
    creationTimestamp: '2026-12-29T14:13:41Z'
    name: zlate-x1.18f5befd622db2a3
    namespace: clusters-zlate
    resourceVersion: '16328'
    uid: b76d747c-ceec-4b0c-a732-0966540c3bb2
  reason: ControlPlaneInitialized
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:41Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: zlate-x1
    namespace: clusters-zlate
    resourceVersion: '16321'
    uid: 2c8b44b9-554c-42c1-976b-c42fa268441d
  kind: Event
  lastTimestamp: '2026-12-29T14:13:41Z'
  message: Cluster zlate-x1 is Provisioned
  metadata:
    creationTimestamp: '2026-12-29T14:13:41Z'
    name: zlate-x1.18f5befd624103ea
    namespace: clusters-zlate
    resourceVersion: '16329'
    uid: dd3e71d3-d914-4d3e-8d39-dc662698f98d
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
    name: zlate-x1
    namespace: clusters-zlate
    resourceVersion: '16816'
    uid: 2c8b44b9-554c-42c1-976b-c42fa268441d
  kind: Event
  lastTimestamp: '2026-12-29T14:14:04Z'
  message: Cluster zlate-x1 is Deleting
  metadata:
    creationTimestamp: '2026-12-29T14:14:05Z'
    name: zlate-x1.18f5bf02afd11f1d
    namespace: clusters-zlate
    resourceVersion: '16860'
    uid: 78d29746-c6b5-4212-b940-e3f18537b9eb
  reason: Deleting
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 25
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:39Z'
  involvedObject:
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    name: zlate-w
    namespace: clusters
    resourceVersion: '16274'
    uid: dfeef2e8-35d2-4919-b257-9c517f23e54f
  kind: Event
  lastTimestamp: '2026-12-29T14:13:46Z'
  message: 'failed to look up release image metadata: failed to look up release image metadata: failed to extract release metadata: failed to get repo setup: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
  metadata:
    creationTimestamp: '2026-12-29T14:13:39Z'
    name: zlate-w.18f5befcc5f8b335
    namespace: clusters
    resourceVersion: '16446'
    uid: 19b9b093-5cfe-4a90-ae46-b2383d3f8112
  reason: ReconcileError
  reportingComponent: nodepool-controller
  reportingInstance: ''
  source:
    component: nodepool-controller
  type: Warning
kind: List
