apiVersion: v1
items:
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:05:45Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: w4late2-w-66grt-6kh8r
    namespace: clusters-w4late2
    resourceVersion: '13931'
    uid: ed0522ee-02ea-4b79-9266-56db8dd320c5
  kind: Event
  lastTimestamp: '2026-12-29T14:05:45Z'
  message: Created new node instance with id "i-b562efe6e2d97bc56"
  metadata:
    creationTimestamp: '2026-12-29T14:05:45Z'
    name: w4late2-w-66grt-6kh8r.18f5be8e9ca9ddd7
    namespace: clusters-w4late2
    resourceVersion: '13958'
    uid: 6187c78d-24b9-4890-b2ed-d2b5beaeef68
  reason: SuccessfulCreate
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:05:45Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: w4late2-w-66grt-zdjrz
    namespace: clusters-w4late2
    resourceVersion: '13940'
    uid: 6b2dcab0-9417-40f1-874a-21c396989cc1
  kind: Event
  lastTimestamp: '2026-12-29T14:05:45Z'
  message: Created new node instance with id "i-53d251b0216519010"
  metadata:
    creationTimestamp: '2026-12-29T14:05:45Z'
    name: w4late2-w-66grt-zdjrz.18f5be8e9d4a96d3
    namespace: clusters-w4late2
    resourceVersion: '13959'
    uid: e213cd9f-8668-4b0b-ac57-1892ad07441d
  reason: SuccessfulCreate
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:05:44Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineSet
    name: w4late2-w-66grt
    namespace: clusters-w4late2
    resourceVersion: '13903'
    uid: 9d1e4483-3968-4079-8f9f-7400323e5cd4
  kind: Event
  lastTimestamp: '2026-12-29T14:05:44Z'
  message: Created Machine "w4late2-w-66grt-zdjrz"
  metadata:
    creationTimestamp: '2026-12-29T14:05:44Z'
    name: w4late2-w-66grt.18f5be8e371d9a8a
    namespace: clusters-w4late2
    resourceVersion: '13908'
    uid: efa78f21-db33-4204-8d5f-d65ccf924eca
  reason: SuccessfulCreate
  reportingComponent: machineset-controller
  reportingInstance: ''
  source:
    component: machineset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:05:44Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineSet
    name: w4late2-w-66grt
    namespace: clusters-w4late2
    resourceVersion: '13903'
    uid: 9d1e4483-3968-4079-8f9f-7400323e5cd4
  kind: Event
  lastTimestamp: '2026-12-29T14:05:44Z'
  message: Created Machine "w4late2-w-66grt-6kh8r"
  metadata:
    creationTimestamp: '2026-12-29T14:05:44Z'
    name: w4late2-w-66grt.18f5be8e3a377e54
    namespace: clusters-w4late2
    resourceVersion: '13914'
    uid: 5708b1b8-9ae9-4a0b-b3a1-426ed588bee7
  reason: SuccessfulCreate
  reportingComponent: machineset-controller
  reportingInstance: ''
  source:
    component: machineset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:05:42Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    name: w4late2-w
    namespace: clusters-w4late2
    resourceVersion: '13870'
    uid: 39b97f7e-f5de-4fa7-aa0f-fd8463407c69
  kind: Event
  lastTimestamp: '2026-12-29T14:05:42Z'
  message: Created MachineSet clusters-w4late2/w4late2-w-66grt with 2 replicas
  metadata:
    creationTimestamp: '2026-12-29T14:05:42Z'
    name: w4late2-w.18f5be8dbce51f56
    namespace: clusters-w4late2
    resourceVersion: '13884'
    uid: 090c06a8-4722-45be-a7bd-3fae1591c47c
  reason: SuccessfulCreate
  reportingComponent: machinedeployment-controller
  reportingInstance: ''
  source:
    component: machinedeployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:05:42Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: w4late2-x1
    namespace: clusters-w4late2
    resourceVersion: '13869'
    uid: fd0acc50-9fd7-474e-bb9f-9efd7a827f7b
  kind: Event
  lastTimestamp: '2026-12-29T14:05:42Z'
  message: Cluster w4late2-x1 InfrastructureProvisioned is now True
  metadata:
    creationTimestamp: '2026-12-29T14:05:42Z'
    name: w4late2-x1.18f5be8db5e9c3f1
    namespace: clusters-w4late2
    resourceVersion: '13875'
    uid: 2b285535-9a3a-420a-b5db-36a8bca5a4e1
  reason: InfrastructureReady
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:05:42Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: w4late2-x1
    namespace: clusters-w4late2
    resourceVersion: '13869'
    uid: fd0acc50-9fd7-474e-bb9f-9efd7a827f7b
  kind: Event
  lastTimestamp: '2026-12-29T14:05:42Z'
  message: Cluster w4late2-x1 ControlPlaneInitialized is now True
  metadata:
    creationTimestamp: '2026-12-29T14:05:42Z'
    name: w4late2-x1.18f5be8db7190251
    namespace: clusters-w4late2
    resourceVersion: '13878'
    uid: b618f219-4f34-42fc-86c0-8c172097a1b0
  reason: ControlPlaneInitialized
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:05:42Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: w4late2-x1
    namespace: clusters-w4late2
    resourceVersion: '13869'
    uid: fd0acc50-9fd7-474e-bb9f-9efd7a827f7b
  kind: Event
  lastTimestamp: '2026-12-29T14:05:42Z'
  message: Cluster w4late2-x1 is Provisioned
  metadata:
    creationTimestamp: '2026-12-29T14:05:42Z'
    name: w4late2-x1.18f5be8db71b1baf
    namespace: clusters-w4late2
    resourceVersion: '13879'
    uid: ae74fc46-23bb-437e-abd6-5458dbea42e8
  reason: Provisioned
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:05:48Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: w4late2-x1
    namespace: clusters-w4late2
    resourceVersion: '13996'
    uid: fd0acc50-9fd7-474e-bb9f-9efd7a827f7b
  kind: Event
  lastTimestamp: '2026-12-29T14:05:48Z'
  message: Cluster w4late2-x1 is Deleting
  metadata:
    creationTimestamp: '2026-12-29T14:05:48Z'
    name: w4late2-x1.18f5be8f231982e6
    namespace: clusters-w4late2
    resourceVersion: '14033'
    uid: fd16432f-f111-4fac-9994-70b4ec73efb8
  reason: Deleting
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:05:56Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: w4late2-x1
    namespace: clusters-w4late2
    resourceVersion: '14086'
    uid: fd0acc50-9fd7-474e-bb9f-9efd7a827f7b
  kind: Event
  lastTimestamp: '2026-12-29T14:05:56Z'
  message: Cluster w4late2-x1 has been deleted
  metadata:
    creationTimestamp: '2026-12-29T14:05:56Z'
    name: w4late2-x1.18f5be910047ff00
    namespace: clusters-w4late2
    resourceVersion: '14087'
    uid: e8ddee34-a025-4cce-b17f-87d78a6cfc33
  reason: Deleted
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 25
  eventTime: null
  firstTimestamp: '2026-12-29T14:05:39Z'
  involvedObject:
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    name: w4late2-w
    namespace: clusters
    resourceVersion: '13810'
    uid: 43744656-4f49-4b3d-9b64-d4430acce70a
  kind: Event
  lastTimestamp: '2026-12-29T14:05:45Z'
  message: 'failed to look up release image metadata: failed to look up release image metadata: failed to extract release metadata: failed to get repo setup: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
  metadata:
    creationTimestamp: '2026-12-29T14:05:39Z'
    name: w4late2-w.18f5be8d2fd0d053
    namespace: clusters
    resourceVersion: '13936'
    uid: 6f89b781-b59e-401e-b313-8ab9819e3311
  reason: ReconcileError
  reportingComponent: nodepool-controller
  reportingInstance: ''
  source:
    component: nodepool-controller
  type: Warning
kind: List
