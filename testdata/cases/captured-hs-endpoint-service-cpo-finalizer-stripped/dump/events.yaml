apiVersion: v1
items:
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:02:52Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    name: priv-w
    namespace: clusters-priv
    resourceVersion: '12136'
    uid: ba9b9e31-b6f0-463c-ba81-98629222d809
  kind: Event
  lastTimestamp: '2026-12-29T14:02:52Z'
  message: Created MachineSet clusters-priv/priv-w-btlhn with 0 replicas
  metadata:
    creationTimestamp: '2026-12-29T14:02:52Z'
    name: priv-w.18f5be66402709ae
    namespace: clusters-priv
    resourceVersion: '12180'
    uid: ae8357db-af81-47ca-97da-2b8ab3712269
  reason: SuccessfulCreate
  reportingComponent: machinedeployment-controller
  reportingInstance: ''
  source:
    component: machinedeployment-controller
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: '2026-12-29T14:02:51Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: priv-x1
    namespace: clusters-priv
    resourceVersion: '12129'
    uid: cdec3a9f-38cf-4236-8b32-5a9a3bfad24f
  kind: Event
  lastTimestamp: '2026-12-29T14:02:52Z'
  message: Cluster priv-x1 InfrastructureProvisioned is now True
  metadata:
    creationTimestamp: '2026-12-29T14:02:51Z'
    name: priv-x1.18f5be661381c22b
    namespace: clusters-priv
    resourceVersion: '12185'
    uid: 690603e4-8188-4fcc-b8f8-e97dabc7ef89
  reason: InfrastructureReady
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: '2026-12-29T14:02:51Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: priv-x1
    namespace: clusters-priv
    resourceVersion: '12129'
    uid: cdec3a9f-38cf-4236-8b32-5a9a3bfad24f
  kind: Event
  lastTimestamp: '2026-12-29T14:02:52Z'
  message: Cluster priv-x1 ControlPlaneInitialized is now True
  metadata:
    creationTimestamp: '2026-12-29T14:02:52Z'
    name: priv-x1.18f5be661c71c698
    namespace: clusters-priv
    resourceVersion: '12188'
    uid: 39adbeb8-43f7-4f5e-ae96-c1ab35ba9847
  reason: ControlPlaneInitialized
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: '2026-12-29T14:02:51Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: priv-x1
    namespace: clusters-priv
    resourceVersion: '12129'
    uid: cdec3a9f-38cf-4236-8b32-5a9a3bfad24f
  kind: Event
  lastTimestamp: '2026-12-29T14:02:52Z'
  message: Cluster priv-x1 is Provisioned
  metadata:
    creationTimestamp: '2026-12-29T14:02:52Z'
    name: priv-x1.18f5be661c7afec7
    namespace: clusters-priv
    resourceVersion: '12194'
    uid: 67ee8ade-4a4b-47ed-849f-8803cde40ed2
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
    name: priv-x1
    namespace: clusters-priv
    resourceVersion: '12706'
    uid: cdec3a9f-38cf-4236-8b32-5a9a3bfad24f
  kind: Event
  lastTimestamp: '2026-12-29T14:03:18Z'
  message: Cluster priv-x1 is Deleting
  metadata:
    creationTimestamp: '2026-12-29T14:03:18Z'
    name: priv-x1.18f5be6c3f868bc9
    namespace: clusters-priv
    resourceVersion: '12741'
    uid: 717cf7ce-07e3-4733-a9b6-833e4bed7c32
  reason: Deleting
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:03:22Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: priv-x1
    namespace: clusters-priv
    resourceVersion: '12821'
    uid: cdec3a9f-38cf-4236-8b32-5a9a3bfad24f
  kind: Event
  lastTimestamp: '2026-12-29T14:03:22Z'
  message: Cluster priv-x1 has been deleted
  metadata:
    creationTimestamp: '2026-12-29T14:03:22Z'
    name: priv-x1.18f5be6d370ee41f
    namespace: clusters-priv
    resourceVersion: '12845'
    uid: c39c2cfc-36dc-4374-bb68-42ca09c6fe16
  reason: Deleted
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 25
  eventTime: null
  firstTimestamp: '2026-12-29T14:02:49Z'
  involvedObject:
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    name: priv-w
    namespace: clusters
    resourceVersion: '12062'
    uid: 5d4c825d-273f-49e8-8e28-8a1a80270b33
  kind: Event
  lastTimestamp: '2026-12-29T14:03:06Z'
  message: 'failed to look up release image metadata: failed to look up release image metadata: failed to extract release metadata: failed to get repo setup: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
  metadata:
    creationTimestamp: '2026-12-29T14:02:49Z'
    name: priv-w.18f5be6577f93661
    namespace: clusters
    resourceVersion: '12495'
    uid: 5f101b05-c2db-4134-88e6-42151453f04f
  reason: ReconcileError
  reportingComponent: nodepool-controller
  reportingInstance: ''
  source:
    component: nodepool-controller
  type: Warning
kind: List
