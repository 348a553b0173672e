apiVersion: v1
items:
- apiVersion: v1
  count: 25
  eventTime: null
  firstTimestamp: '2026-12-29T14:14:07Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: AzureMachine
    name: z403-w-rkbv5-fb7mb
    namespace: clusters-z403
    resourceVersion: '16878'
    uid: 7210aed0-56ef-40fd-9947-726169fa9c57
  kind: Event
  lastTimestamp: '2026-12-29T14:14:23Z'
  message: "error deleting AzureMachine clusters-z403/z403-w-rkbv5-fb7mb: failed to delete AzureMachine service virtualmachine: failed to delete resource z403-z403-x1/z403-w-rkbv5-fb7mb (service: virtualmachine): DELETE https://127.0.0.1:46435/subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/z403-z403-x1/providers/Microsoft.Compute/virtualMachines/z403-w-rkbv5-fb7mb\n--------------------------------------------------------------------------------\nRESPONSE 403: 403 Forbidden\nERROR CODE: AuthorizationFailed\n--------------------------------------------------------------------------------\n{\n  \"error\": {\n    \"code\": \"AuthorizationFailed\",\n    \"message\": \"The stand-in was told to refuse this request.\"\n  }\n}\n\n--------------------------------------------------------------------------------\n"
  metadata:
    creationTimestamp: '2026-12-29T14:14:07Z'
    name: z403-w-rkbv5-fb7mb.18f5bf03592ee1d8
    namespace: clusters-z403
    resourceVersion: '17834'
    uid: 0b37bd81-93f6-448f-8e13-e04ea78743d9
  reason: Error deleting AzureMachine
  reportingComponent: azuremachine-reconciler
  reportingInstance: ''
  source:
    component: azuremachine-reconciler
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:14Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineSet
    name: z403-w-rkbv5
    namespace: clusters-z403
    resourceVersion: '15777'
    uid: 7b1cf92e-0c46-4c68-b8e2-2ba5cc5858c1
  kind: Event
  lastTimestamp: '2026-12-29T14:13:14Z'
  message: Created Machine "z403-w-rkbv5-fb7mb"
  metadata:
    creationTimestamp: '2026-12-29T14:13:14Z'
    name: z403-w-rkbv5.18f5bef702af210a
    namespace: clusters-z403
    resourceVersion: '15785'
    uid: 33f2e1dc-3269-41bf-ad08-2a8f83dd9449
  reason: SuccessfulCreate
  reportingComponent: machineset-controller
  reportingInstance: ''
  source:
    component: machineset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:12Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    name: z403-w
    namespace: clusters-z403
    resourceVersion: '15727'
    uid: 2d6afbe6-1ffc-47ac-b9c6-1c7b54a62e30
  kind: Event
  lastTimestamp: '2026-12-29T14:13:12Z'
  message: Created MachineSet clusters-z403/z403-w-rkbv5 with 1 replicas
  metadata:
    creationTimestamp: '2026-12-29T14:13:12Z'
    name: z403-w.18f5bef68921f7c8
    namespace: clusters-z403
    resourceVersion: '15761'
    uid: 1f2203ed-53e8-4245-ba66-1c87d1ea612e
  reason: SuccessfulCreate
  reportingComponent: machinedeployment-controller
  reportingInstance: ''
  source:
    component: machinedeployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:12Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: z403-x1
    namespace: clusters-z403
    resourceVersion: '15726'
    uid: d6f87b8f-71dc-4970-abe2-ce6766c0212d
  kind: Event
  lastTimestamp: '2026-12-29T14:13:12Z'
  message: Cluster z403-x1 InfrastructureProvisioned is now True
  metadata:
    creationTimestamp: '2026-12-29T14:13:12Z'
    name: z403-x1.18f5bef67fae08f6
    namespace: clusters-z403
    resourceVersion: '15752'
    uid: 8103a5ee-44a1-473d-aebf-f478be98cb64
  reason: InfrastructureReady
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:12Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: z403-x1
    namespace: clusters-z403
    resourceVersion: '15726'
    uid: d6f87b8f-71dc-4970-abe2-ce6766c0212d
  kind: Event
  lastTimestamp: '2026-12-29T14:13:12Z'
  message: Cluster z403-x1 ControlPlaneInitialized is now True
  metadata:
    creationTimestamp: '2026-12-29T14:13:12Z'
    name: z403-x1.18f5bef682bdd697
    namespace: clusters-z403
    resourceVersion: '15755'
    uid: 0c38fe3f-4b99-4269-bba0-4f3c3eb5c226
  reason: ControlPlaneInitialized
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:12Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: z403-x1
    namespace: clusters-z403
    resourceVersion: '15726'
    uid: d6f87b8f-71dc-4970-abe2-ce6766c0212d
  kind: Event
  lastTimestamp: '2026-12-29T14:13:12Z'
  message: Cluster z403-x1 is Provisioned
  metadata:
    creationTimestamp: '2026-12-29T14:13:12Z'
    name: z403-x1.18f5bef682e531d6
    namespace: clusters-z403
    resourceVersion: '15756'
    uid: 65484a3e-d3d6-4f5e-a39f-d7071e7cfed7
  reason: Provisioned
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:14:03Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: z403-x1
    namespace: clusters-z403
    resourceVersion: '16762'
    uid: d6f87b8f-71dc-4970-abe2-ce6766c0212d
  kind: Event
  lastTimestamp: '2026-12-29T14:14:03Z'
  message: Cluster z403-x1 is Deleting
  metadata:
    creationTimestamp: '2026-12-29T14:14:03Z'
    name: z403-x1.18f5bf02612eb970
    namespace: clusters-z403
    resourceVersion: '16774'
    uid: e23923ca-6225-4340-b16f-800376f7956d
  reason: Deleting
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 25
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:09Z'
  involvedObject:
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    name: z403-w
    namespace: clusters
    resourceVersion: '15679'
    uid: 2934a354-22c2-4692-9000-50f88bff33e0
  kind: Event
  lastTimestamp: '2026-12-29T14:13:16Z'
  message: 'failed to look up release image metadata: failed to look up release image metadata: failed to extract release metadata: failed to get repo setup: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
  metadata:
    creationTimestamp: '2026-12-29T14:13:09Z'
    name: z403-w.18f5bef5fb8e73ad
    namespace: clusters
    resourceVersion: '15849'
    uid: 4fad088c-23eb-43fa-a5fc-4907746c9b46
  reason: ReconcileError
  reportingComponent: nodepool-controller
  reportingInstance: ''
  source:
    component: nodepool-controller
  type: Warning
kind: List
