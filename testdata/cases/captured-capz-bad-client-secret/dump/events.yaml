apiVersion: v1
items:
- apiVersion: v1
  count: 25
  eventTime: null
  firstTimestamp: '2026-12-29T14:14:07Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: AzureMachine
    name: zsec-w-d5492-8cjjh
    namespace: clusters-zsec
    resourceVersion: '16877'
    uid: c882f343-9091-4886-8415-7f9d653d96c0
  kind: Event
  lastTimestamp: '2026-12-29T14:14:24Z'
  message: "error deleting AzureMachine clusters-zsec/zsec-w-d5492-8cjjh: failed to delete AzureMachine service virtualmachine: failed to delete resource zsec-zsec-x1/zsec-w-d5492-8cjjh (service: virtualmachine): ClientSecretCredential authentication failed. \nPOST https://127.0.0.1:46435/c84d2a17-3e5b-4f80-a1d9-6b7e90f3c215/oauth2/v2.0/token\n--------------------------------------------------------------------------------\nRESPONSE 401: 401 Unauthorized\n--------------------------------------------------------------------------------\n{\n  \"error\": \"invalid_client\",\n  \"error_description\": \"AADSTS7000215: Invalid client secret provided. Trace ID: 0 Correlation ID: 0\"\n}\n\n--------------------------------------------------------------------------------\nTo troubleshoot, visit https://aka.ms/azsdk/go/identity/troubleshoot#client-secret"
  metadata:
    creationTimestamp: '2026-12-29T14:14:07Z'
    name: zsec-w-d5492-8cjjh.18f5bf0359029438
    namespace: clusters-zsec
    resourceVersion: '17842'
    uid: 8579fa61-bbbe-44c5-a74b-14ad58b55538
  reason: Error deleting AzureMachine
  reportingComponent: azuremachine-reconciler
  reportingInstance: ''
  source:
    component: azuremachine-reconciler
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:20Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineSet
    name: zsec-w-d5492
    namespace: clusters-zsec
    resourceVersion: '15882'
    uid: b9b28fb8-0591-41f1-ad94-d116b96fefc6
  kind: Event
  lastTimestamp: '2026-12-29T14:13:20Z'
  message: Created Machine "zsec-w-d5492-8cjjh"
  metadata:
    creationTimestamp: '2026-12-29T14:13:20Z'
    name: zsec-w-d5492.18f5bef86596fb91
    namespace: clusters-zsec
    resourceVersion: '15891'
    uid: b82943d2-e591-4a8d-900d-82f131ab707d
  reason: SuccessfulCreate
  reportingComponent: machineset-controller
  reportingInstance: ''
  source:
    component: machineset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:18Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    name: zsec-w
    namespace: clusters-zsec
    resourceVersion: '15855'
    uid: f4dd5748-1aad-490f-ba93-998de844d4c5
  kind: Event
  lastTimestamp: '2026-12-29T14:13:18Z'
  message: Created MachineSet clusters-zsec/zsec-w-d5492 with 1 replicas
  metadata:
    creationTimestamp: '2026-12-29T14:13:18Z'
    name: zsec-w.18f5bef7ec9e683d
    namespace: clusters-zsec
    resourceVersion: '15871'
    uid: 3c4d6c53-d664-400b-b5ea-1a7be63d8bc9
  reason: SuccessfulCreate
  reportingComponent: machinedeployment-controller
  reportingInstance: ''
  source:
    component: machinedeployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:18Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: zsec-x1
    namespace: clusters-zsec
    resourceVersion: '15853'
    uid: 5c768755-ab07-48f0-a2cc-8e619071afdb
  kind: Event
  lastTimestamp: '2026-12-29T14:13:18Z'
  message: Cluster zsec-x1 InfrastructureProvisioned is now True
  metadata:
    creationTimestamp: '2026-12-29T14:13:18Z'
    name: zsec-x1.18f5bef7de89f746
    namespace: clusters-zsec
    resourceVersion: '15860'
    uid: 965196dd-97df-4c71-bf24-129ccfce8129
  reason: InfrastructureReady
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:18Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: zsec-x1
    namespace: clusters-zsec
    resourceVersion: '15853'
    uid: 5c768755-ab07-48f0-a2cc-8e619071afdb
  kind: Event
  lastTimestamp: '2026-12-29T14:13:18Z'
  message: Cluster zsec-x1 ControlPlaneInitialized is now True
  metadata:
    creationTimestamp: '2026-12-29T14:13:18Z'
    name: zsec-x1.18f5bef7dfa930d3
    namespace: clusters-zsec
    resourceVersion: '15862'
    uid: 8e368c1f-fe76-4ee6-be41-8f16b70908b1
  reason: ControlPlaneInitialized
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:18Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: zsec-x1
    namespace: clusters-zsec
    resourceVersion: '15853'
    uid: 5c768755-ab07-48f0-a2cc-8e619071afdb
  kind: Event
  lastTimestamp: '2026-12-29T14:13:18Z'
  message: Cluster zsec-x1 is Provisioned
  metadata:
    creationTimestamp: '2026-12-29T14:13:18Z'
    name: zsec-x1.18f5bef7dfaeb5f6
    namespace: clusters-zsec
    resourceVersion: '15863'
    uid: 738867d5-8089-4524-abc2-2f1e3a044636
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
    name: zsec-x1
    namespace: clusters-zsec
    resourceVersion: '16776'
    uid: 5c768755-ab07-48f0-a2cc-8e619071afdb
  kind: Event
  lastTimestamp: '2026-12-29T14:14:04Z'
  message: Cluster zsec-x1 is Deleting
  metadata:
    creationTimestamp: '2026-12-29T14:14:04Z'
    name: zsec-x1.18f5bf029d4141a3
    namespace: clusters-zsec
    resourceVersion: '16826'
    uid: 55daf725-a76e-4c07-b922-aff21a4c5259
  reason: Deleting
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 25
  eventTime: null
  firstTimestamp: '2026-12-29T14:13:15Z'
  involvedObject:
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    name: zsec-w
    namespace: clusters
    resourceVersion: '15812'
    uid: afae339a-667d-47ae-abcf-4eefc19c459d
  kind: Event
  lastTimestamp: '2026-12-29T14:13:22Z'
  message: 'failed to look up release image metadata: failed to look up release image metadata: failed to extract release metadata: failed to get repo setup: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
  metadata:
    creationTimestamp: '2026-12-29T14:13:15Z'
    name: zsec-w.18f5bef74eb14268
    namespace: clusters
    resourceVersion: '15971'
    uid: 7c618132-fab6-4507-ac3c-07dbc200fd5f
  reason: ReconcileError
  reportingComponent: nodepool-controller
  reportingInstance: ''
  source:
    component: nodepool-controller
  type: Warning
kind: List
