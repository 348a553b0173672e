apiVersion: v1
items:
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:58:55Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: w4-w-65gdc-ftkqc
    namespace: clusters-w4
    resourceVersion: '9703'
    uid: f84afb4b-939e-4ad9-ba12-9dd0fbf716b0
  kind: Event
  lastTimestamp: '2026-12-29T13:58:55Z'
  message: Created new node instance with id "i-2a70c606dcf711e5c"
  metadata:
    creationTimestamp: '2026-12-29T13:58:55Z'
    name: w4-w-65gdc-ftkqc.18f5be2f0ae4da77
    namespace: clusters-w4
    resourceVersion: '9783'
    uid: cc94cbbc-6428-4838-a7e7-0c26cc384c2a
  reason: SuccessfulCreate
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:58:51Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineSet
    name: w4-w-65gdc
    namespace: clusters-w4
    resourceVersion: '9536'
    uid: 2d8f59d9-7184-4667-bbb1-8c26c9de96b6
  kind: Event
  lastTimestamp: '2026-12-29T13:58:51Z'
  message: Created Machine "w4-w-65gdc-ftkqc"
  metadata:
    creationTimestamp: '2026-12-29T13:58:51Z'
    name: w4-w-65gdc.18f5be2e31d00f0e
    namespace: clusters-w4
    resourceVersion: '9620'
    uid: f768c405-8079-411b-8c4c-94503d9240ee
  reason: SuccessfulCreate
  reportingComponent: machineset-controller
  reportingInstance: ''
  source:
    component: machineset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:58:48Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    name: w4-w
    namespace: clusters-w4
    resourceVersion: '9401'
    uid: 1c674d18-d741-4003-88e2-48028d653ac8
  kind: Event
  lastTimestamp: '2026-12-29T13:58:48Z'
  message: Created MachineSet clusters-w4/w4-w-65gdc with 1 replicas
  metadata:
    creationTimestamp: '2026-12-29T13:58:48Z'
    name: w4-w.18f5be2d7a91dfb4
    namespace: clusters-w4
    resourceVersion: '9454'
    uid: 339ca9da-cf2b-4ad3-915a-82a67ceea2ed
  reason: SuccessfulCreate
  reportingComponent: machinedeployment-controller
  reportingInstance: ''
  source:
    component: machinedeployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:58:48Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: w4-x1
    namespace: clusters-w4
    resourceVersion: '9394'
    uid: 8a9d192a-1770-448a-9976-3f7c02904359
  kind: Event
  lastTimestamp: '2026-12-29T13:58:48Z'
  message: Cluster w4-x1 InfrastructureProvisioned is now True
  metadata:
    creationTimestamp: '2026-12-29T13:58:48Z'
    name: w4-x1.18f5be2d713f02e5
    namespace: clusters-w4
    resourceVersion: '9445'
    uid: 0b8f0b61-c484-46fe-8552-d71ab2709354
  reason: InfrastructureReady
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:58:48Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: w4-x1
    namespace: clusters-w4
    resourceVersion: '9394'
    uid: 8a9d192a-1770-448a-9976-3f7c02904359
  kind: Event
  lastTimestamp: '2026-12-29T13:58:48Z'
  message: Cluster w4-x1 ControlPlaneInitialized is now True
  metadata:
    creationTimestamp: '2026-12-29T13:58:48Z'
    name: w4-x1.18f5be2d736f5d2c
    namespace: clusters-w4
    resourceVersion: '9448'
    uid: 2452d569-f4ef-47cc-ae9f-99ed2e51045f
  reason: ControlPlaneInitialized
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:58:48Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: w4-x1
    namespace: clusters-w4
    resourceVersion: '9394'
    uid: 8a9d192a-1770-448a-9976-3f7c02904359
  kind: Event
  lastTimestamp: '2026-12-29T13:58:48Z'
  message: Cluster w4-x1 is Provisioned
  metadata:
    creationTimestamp: '2026-12-29T13:58:48Z'
    name: w4-x1.18f5be2d737a47af
    namespace: clusters-w4
    resourceVersion: '9450'
    uid: 73be905b-f0e8-4cb9-913f-3a3ff300d13c
  reason: Provisioned
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:59:32Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: w4-x1
    namespace: clusters-w4
    resourceVersion: '10011'
    uid: 8a9d192a-1770-448a-9976-3f7c02904359
  kind: Event
  lastTimestamp: '2026-12-29T13:59:32Z'
  message: Cluster w4-x1 is Deleting
  metadata:
    creationTimestamp: '2026-12-29T13:59:32Z'
    name: w4-x1.18f5be37b7aafd47
    namespace: clusters-w4
    resourceVersion: '10016'
    uid: e9e07bf9-e075-41e0-a93b-b4db0dec3b17
  reason: Deleting
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 25
  eventTime: null
  firstTimestamp: '2026-12-29T13:58:45Z'
  involvedObject:
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    name: w4-w
    namespace: clusters
    resourceVersion: '9267'
    uid: 45c5b68f-44a5-4e4a-9de9-da98b070096b
  kind: Event
  lastTimestamp: '2026-12-29T13:58:53Z'
  message: 'failed to look up release image metadata: failed to look up release image metadata: failed to extract release metadata: failed to get repo setup: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
  metadata:
    creationTimestamp: '2026-12-29T13:58:45Z'
    name: w4-w.18f5be2cc74f3512
    namespace: clusters
    resourceVersion: '9777'
    uid: e4510396-d4e7-4a2f-bebd-1bfab296f150
  reason: ReconcileError
  reportingComponent: nodepool-controller
  reportingInstance: ''
  source:
    component: nodepool-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:59:34Z'
  involvedObject:
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    name: w4
    namespace: clusters
    uid: 226682b4-55be-4738-b024-9b269709f8ca
  kind: Event
  lastTimestamp: '2026-12-29T13:59:34Z'
  message: recording in teardownrecord/hostedcluster-clusters-w4-7dcf5780efe4
  metadata:
    creationTimestamp: '2026-12-29T13:59:34Z'
    name: w4.18f5be3826b3c144
    namespace: clusters
    resourceVersion: '10041'
    uid: a8e4f61f-c126-483b-b937-de2847a9e4ab
  reason: Recorded
  reportingComponent: teardown
  reportingInstance: ''
  source:
    component: teardown
  type: Normal
kind: List
