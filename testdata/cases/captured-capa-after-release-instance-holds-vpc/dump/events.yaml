apiVersion: v1
items:
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:07Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: prot-md-c6cdz-8t7qc
    namespace: prot
    resourceVersion: '1419'
    uid: a82b44bc-4cd3-4ebb-a182-740bb2dee5a1
  kind: Event
  lastTimestamp: '2026-12-29T13:45:07Z'
  message: Created new node instance with id "i-9bb5efa728a2e0e7f"
  metadata:
    creationTimestamp: '2026-12-29T13:45:26Z'
    name: prot-md-c6cdz-8t7qc.18f5bd6e2a06d1ba
    namespace: prot
    resourceVersion: '2156'
    uid: 99f7057b-c56d-4a18-b3e8-d2145ceecd5c
  reason: SuccessfulCreate
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:20Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: prot-md-c6cdz-8t7qc
    namespace: prot
    resourceVersion: '2043'
    uid: a82b44bc-4cd3-4ebb-a182-740bb2dee5a1
  kind: Event
  lastTimestamp: '2026-12-29T13:45:20Z'
  message: 'Failed to terminate instance "i-9bb5efa728a2e0e7f": failed to terminate instance with id "i-9bb5efa728a2e0e7f": operation error EC2: TerminateInstances, https response error StatusCode: 400, RequestID: pZviPUC4GtKcPUi8mTn9gO2XugUWtPxKH8RpBr8KUJcLJaa4c4FK, api error OperationNotPermitted: The instance ''i-9bb5efa728a2e0e7f'' may not be terminated. Modify its ''disableApiTermination'' instance attribute and try again.'
  metadata:
    creationTimestamp: '2026-12-29T13:45:36Z'
    name: prot-md-c6cdz-8t7qc.18f5bd71660b7263
    namespace: prot
    resourceVersion: '2302'
    uid: d643107c-b41e-4d2f-a344-762c96cfa737
  reason: FailedTerminate
  reportingComponent: awsmachine-controller
  reportingInstance: ''
  source:
    component: awsmachine-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:24Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: prot-md-c6cdz-8t7qc
    namespace: prot
    resourceVersion: '2078'
    uid: a82b44bc-4cd3-4ebb-a182-740bb2dee5a1
  kind: Event
  lastTimestamp: '2026-12-29T13:45:24Z'
  message: 'Failed to terminate instance "i-9bb5efa728a2e0e7f": failed to terminate instance with id "i-9bb5efa728a2e0e7f": operation error EC2: TerminateInstances, https response error StatusCode: 400, RequestID: jxqy0LmacYRaWD0RGTz42oc82xPnQ8UKzHgktC34MgBHCUa1KA0p, api error OperationNotPermitted: The instance ''i-9bb5efa728a2e0e7f'' may not be terminated. Modify its ''disableApiTermination'' instance attribute and try again.'
  metadata:
    creationTimestamp: '2026-12-29T13:45:38Z'
    name: prot-md-c6cdz-8t7qc.18f5bd7221312a52
    namespace: prot
    resourceVersion: '2339'
    uid: 1eab7d3e-08c0-4fda-b5b6-8dfac898c572
  reason: FailedTerminate
  reportingComponent: awsmachine-controller
  reportingInstance: ''
  source:
    component: awsmachine-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:25Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: prot-md-c6cdz-8t7qc
    namespace: prot
    resourceVersion: '2109'
    uid: a82b44bc-4cd3-4ebb-a182-740bb2dee5a1
  kind: Event
  lastTimestamp: '2026-12-29T13:45:25Z'
  message: 'Failed to terminate instance "i-9bb5efa728a2e0e7f": failed to terminate instance with id "i-9bb5efa728a2e0e7f": operation error EC2: TerminateInstances, https response error StatusCode: 400, RequestID: GBJPFGL2ZrrkvTuNiL6qTnfVFo0Mf5f1myk43DSs6hyhIKRB4GKG, api error OperationNotPermitted: The instance ''i-9bb5efa728a2e0e7f'' may not be terminated. Modify its ''disableApiTermination'' instance attribute and try again.'
  metadata:
    creationTimestamp: '2026-12-29T13:45:38Z'
    name: prot-md-c6cdz-8t7qc.18f5bd727f4aec8d
    namespace: prot
    resourceVersion: '2350'
    uid: 76fd301b-5a19-4253-a873-6bc56d54ae2e
  reason: FailedTerminate
  reportingComponent: awsmachine-controller
  reportingInstance: ''
  source:
    component: awsmachine-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:27Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: prot-md-c6cdz-8t7qc
    namespace: prot
    resourceVersion: '2136'
    uid: a82b44bc-4cd3-4ebb-a182-740bb2dee5a1
  kind: Event
  lastTimestamp: '2026-12-29T13:45:27Z'
  message: 'Failed to terminate instance "i-9bb5efa728a2e0e7f": failed to terminate instance with id "i-9bb5efa728a2e0e7f": operation error EC2: TerminateInstances, https response error StatusCode: 400, RequestID: a17FxeIPZFkRKw97Xkj03qgnmJQLeMt0A0zgDe3qHIKWnmZztDSe, api error OperationNotPermitted: The instance ''i-9bb5efa728a2e0e7f'' may not be terminated. Modify its ''disableApiTermination'' instance attribute and try again.'
  metadata:
    creationTimestamp: '2026-12-29T13:45:38Z'
    name: prot-md-c6cdz-8t7qc.18f5bd72e18b6e41
    namespace: prot
    resourceVersion: '2353'
    uid: e3b48ee8-d022-4a5c-9884-8cc86ccc61bd
  reason: FailedTerminate
  reportingComponent: awsmachine-controller
  reportingInstance: ''
  source:
    component: awsmachine-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:30Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: prot-md-c6cdz-8t7qc
    namespace: prot
    resourceVersion: '2173'
    uid: a82b44bc-4cd3-4ebb-a182-740bb2dee5a1
  kind: Event
  lastTimestamp: '2026-12-29T13:45:30Z'
  message: 'Failed to terminate instance "i-9bb5efa728a2e0e7f": failed to terminate instance with id "i-9bb5efa728a2e0e7f": operation error EC2: TerminateInstances, https response error StatusCode: 400, RequestID: iXJ6BpWYUsTuW0qTzWSXeK3taCAAVOR4AA01D1HHX71lEL7wpQ2b, api error OperationNotPermitted: The instance ''i-9bb5efa728a2e0e7f'' may not be terminated. Modify its ''disableApiTermination'' instance attribute and try again.'
  metadata:
    creationTimestamp: '2026-12-29T13:45:38Z'
    name: prot-md-c6cdz-8t7qc.18f5bd738540c4e3
    namespace: prot
    resourceVersion: '2355'
    uid: 92986476-af0e-47a3-9bc7-ac59262831ff
  reason: FailedTerminate
  reportingComponent: awsmachine-controller
  reportingInstance: ''
  source:
    component: awsmachine-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:31Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: prot-md-c6cdz-8t7qc
    namespace: prot
    resourceVersion: '2197'
    uid: a82b44bc-4cd3-4ebb-a182-740bb2dee5a1
  kind: Event
  lastTimestamp: '2026-12-29T13:45:31Z'
  message: 'Failed to terminate instance "i-9bb5efa728a2e0e7f": failed to terminate instance with id "i-9bb5efa728a2e0e7f": operation error EC2: TerminateInstances, https response error StatusCode: 400, RequestID: HoffVIiwg5O0HXFw4UjZtl75xuE1fXr7czpmbAZCi9j1B2pGdsyC, api error OperationNotPermitted: The instance ''i-9bb5efa728a2e0e7f'' may not be terminated. Modify its ''disableApiTermination'' instance attribute and try again.'
  metadata:
    creationTimestamp: '2026-12-29T13:45:38Z'
    name: prot-md-c6cdz-8t7qc.18f5bd73e0055895
    namespace: prot
    resourceVersion: '2356'
    uid: 9f225390-391c-434d-bc73-fef31936f4c5
  reason: FailedTerminate
  reportingComponent: awsmachine-controller
  reportingInstance: ''
  source:
    component: awsmachine-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:32Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: prot-md-c6cdz-8t7qc
    namespace: prot
    resourceVersion: '2215'
    uid: a82b44bc-4cd3-4ebb-a182-740bb2dee5a1
  kind: Event
  lastTimestamp: '2026-12-29T13:45:32Z'
  message: 'Failed to terminate instance "i-9bb5efa728a2e0e7f": failed to terminate instance with id "i-9bb5efa728a2e0e7f": operation error EC2: TerminateInstances, https response error StatusCode: 400, RequestID: qZFVlyQaH6BcbhNt2aXNG8iYUmEqKUuESjxGgzu0Dx0FLlJtqj9f, api error OperationNotPermitted: The instance ''i-9bb5efa728a2e0e7f'' may not be terminated. Modify its ''disableApiTermination'' instance attribute and try again.'
  metadata:
    creationTimestamp: '2026-12-29T13:45:38Z'
    name: prot-md-c6cdz-8t7qc.18f5bd742dae1f2d
    namespace: prot
    resourceVersion: '2373'
    uid: a211a372-8bae-4522-9f3b-83c2c7c39643
  reason: FailedTerminate
  reportingComponent: awsmachine-controller
  reportingInstance: ''
  source:
    component: awsmachine-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:33Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: prot-md-c6cdz-8t7qc
    namespace: prot
    resourceVersion: '2232'
    uid: a82b44bc-4cd3-4ebb-a182-740bb2dee5a1
  kind: Event
  lastTimestamp: '2026-12-29T13:45:33Z'
  message: 'Failed to terminate instance "i-9bb5efa728a2e0e7f": failed to terminate instance with id "i-9bb5efa728a2e0e7f": operation error EC2: TerminateInstances, https response error StatusCode: 400, RequestID: IWhb4uDNoufIMZYCGc9onQx6IeTR8iBlpgE7KicuR8yKjOWELPFa, api error OperationNotPermitted: The instance ''i-9bb5efa728a2e0e7f'' may not be terminated. Modify its ''disableApiTermination'' instance attribute and try again.'
  metadata:
    creationTimestamp: '2026-12-29T13:45:39Z'
    name: prot-md-c6cdz-8t7qc.18f5bd7453f760a5
    namespace: prot
    resourceVersion: '2382'
    uid: dc455867-f3b1-4ab7-bf7a-b01d65b887a2
  reason: FailedTerminate
  reportingComponent: awsmachine-controller
  reportingInstance: ''
  source:
    component: awsmachine-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:34Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: prot-md-c6cdz-8t7qc
    namespace: prot
    resourceVersion: '2249'
    uid: a82b44bc-4cd3-4ebb-a182-740bb2dee5a1
  kind: Event
  lastTimestamp: '2026-12-29T13:45:34Z'
  message: 'Failed to terminate instance "i-9bb5efa728a2e0e7f": failed to terminate instance with id "i-9bb5efa728a2e0e7f": operation error EC2: TerminateInstances, https response error StatusCode: 400, RequestID: lumiWXmjr1tgwgOKCDeafemP6caQAjZp3bMMKtT3T82DGpEuHAuH, api error OperationNotPermitted: The instance ''i-9bb5efa728a2e0e7f'' may not be terminated. Modify its ''disableApiTermination'' instance attribute and try again.'
  metadata:
    creationTimestamp: '2026-12-29T13:45:39Z'
    name: prot-md-c6cdz-8t7qc.18f5bd7486082611
    namespace: prot
    resourceVersion: '2396'
    uid: 73453dcc-838a-4ae6-a08a-70bed8afe4fc
  reason: FailedTerminate
  reportingComponent: awsmachine-controller
  reportingInstance: ''
  source:
    component: awsmachine-controller
  type: Warning
- apiVersion: v1
  count: 91
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:39Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: prot-md-c6cdz-8t7qc
    namespace: prot
    resourceVersion: '2266'
    uid: a82b44bc-4cd3-4ebb-a182-740bb2dee5a1
  kind: Event
  lastTimestamp: '2026-12-29T13:46:33Z'
  message: '(combined from similar events): Failed to terminate instance "i-9bb5efa728a2e0e7f": failed to terminate instance with id "i-9bb5efa728a2e0e7f": operation error EC2: TerminateInstances, https response error StatusCode: 400, RequestID: rxiPwtDtBpVE7A6v3HfwZADRQ4vilEKmyn2r00FQ9CKzYCpWBA8f, api error OperationNotPermitted: The instance ''i-9bb5efa728a2e0e7f'' may not be terminated. Modify its ''disableApiTermination'' instance attribute and try again.'
  metadata:
    creationTimestamp: '2026-12-29T13:45:39Z'
    name: prot-md-c6cdz-8t7qc.18f5bd75bb733095
    namespace: prot
    resourceVersion: '3070'
    uid: 14914e0f-6644-4395-94ea-36b82baf1b9c
  reason: FailedTerminate
  reportingComponent: ''
  reportingInstance: ''
  source:
    component: awsmachine-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:27Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineSet
    name: prot-md-c6cdz
    namespace: prot
    resourceVersion: '1191'
    uid: 2601b33a-19b8-48ae-bf43-387c4ff5fd38
  kind: Event
  lastTimestamp: '2026-12-29T13:44:27Z'
  message: Created Machine "prot-md-c6cdz-8t7qc"
  metadata:
    creationTimestamp: '2026-12-29T13:44:28Z'
    name: prot-md-c6cdz.18f5bd64f8edef50
    namespace: prot
    resourceVersion: '1291'
    uid: 80ee860c-c21e-468b-9d25-f2f094a4d65b
  reason: SuccessfulCreate
  reportingComponent: machineset-controller
  reportingInstance: ''
  source:
    component: machineset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:19Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    name: prot-md
    namespace: prot
    resourceVersion: '1055'
    uid: f64d0f6b-c1ee-4cf3-a50c-9a303c33dcd6
  kind: Event
  lastTimestamp: '2026-12-29T13:44:19Z'
  message: Created MachineSet prot/prot-md-c6cdz with 1 replicas
  metadata:
    creationTimestamp: '2026-12-29T13:44:21Z'
    name: prot-md.18f5bd6308050abc
    namespace: prot
    resourceVersion: '1180'
    uid: 33179f3f-fb44-4521-a9d3-29effbf8b0f3
  reason: SuccessfulCreate
  reportingComponent: machinedeployment-controller
  reportingInstance: ''
  source:
    component: machinedeployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:18Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: prot
    namespace: prot
    resourceVersion: '1054'
    uid: be79cfb4-d2c8-4de7-9857-de0d7a0ac012
  kind: Event
  lastTimestamp: '2026-12-29T13:44:18Z'
  message: Cluster prot is Provisioning
  metadata:
    creationTimestamp: '2026-12-29T13:44:19Z'
    name: prot.18f5bd62d5c7a433
    namespace: prot
    resourceVersion: '1138'
    uid: 0a73d00c-96fc-41ad-bc91-1d486bc85ed3
  reason: Provisioning
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:46Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '1121'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:46Z'
  message: Created new managed VPC "vpc-b12a84cfe53a02a85"
  metadata:
    creationTimestamp: '2026-12-29T13:45:07Z'
    name: prot.18f5bd697b92c531
    namespace: prot
    resourceVersion: '1855'
    uid: ceb99bc9-8bef-4f6c-9750-6ae2adf56738
  reason: SuccessfulCreateVPC
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:47Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '1121'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:47Z'
  message: Set managed VPC attributes for "vpc-b12a84cfe53a02a85"
  metadata:
    creationTimestamp: '2026-12-29T13:45:09Z'
    name: prot.18f5bd69aac6dc36
    namespace: prot
    resourceVersion: '1875'
    uid: 5761c50a-2c61-4d33-b3c9-96d19af5d7c7
  reason: SuccessfulSetVPCAttributes
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:51Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '1121'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:51Z'
  message: Created new managed Subnet "subnet-25c234ffe7d778173"
  metadata:
    creationTimestamp: '2026-12-29T13:45:11Z'
    name: prot.18f5bd6a82823500
    namespace: prot
    resourceVersion: '1894'
    uid: 9f5b3427-a76f-4a95-89c1-ad6fb7e75fb6
  reason: SuccessfulCreateSubnet
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:51Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '1121'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:51Z'
  message: Modified managed Subnet "subnet-25c234ffe7d778173" attributes
  metadata:
    creationTimestamp: '2026-12-29T13:45:12Z'
    name: prot.18f5bd6a9147335c
    namespace: prot
    resourceVersion: '1902'
    uid: e756eeb3-8c30-4b6a-b9ed-8755c03c11a9
  reason: SuccessfulModifySubnetAttributes
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:51Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '1121'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:51Z'
  message: Created new managed Subnet "subnet-542a76a391372a8d8"
  metadata:
    creationTimestamp: '2026-12-29T13:45:12Z'
    name: prot.18f5bd6a9b8ee4e1
    namespace: prot
    resourceVersion: '1906'
    uid: 9053bd0c-92f6-4e8b-aa99-2871beb9392c
  reason: SuccessfulCreateSubnet
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:51Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '1121'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:51Z'
  message: Created new managed Internet Gateway "igw-e06e7fe47c8f2d958"
  metadata:
    creationTimestamp: '2026-12-29T13:45:13Z'
    name: prot.18f5bd6aa4db71d7
    namespace: prot
    resourceVersion: '1913'
    uid: 49eb8533-3a78-41f0-82a1-f8b096edeab2
  reason: SuccessfulCreateInternetGateway
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:51Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '1121'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:51Z'
  message: Internet Gateway "igw-e06e7fe47c8f2d958" attached to VPC "vpc-b12a84cfe53a02a85"
  metadata:
    creationTimestamp: '2026-12-29T13:45:13Z'
    name: prot.18f5bd6aa7484d96
    namespace: prot
    resourceVersion: '1915'
    uid: 0c53c3ac-222f-46fd-b7d8-e8893759856c
  reason: SuccessfulAttachInternetGateway
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:52Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '1121'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:52Z'
  message: Created new NAT Gateway "nat-603bbef743cc8f397"
  metadata:
    creationTimestamp: '2026-12-29T13:45:14Z'
    name: prot.18f5bd6ae14688c2
    namespace: prot
    resourceVersion: '1933'
    uid: 49f86d05-04cc-4680-8246-8d0eec447028
  reason: SuccessfulCreateNATGateway
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:53Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '1121'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:53Z'
  message: Created managed RouteTable "rtb-e671cbab65b067267"
  metadata:
    creationTimestamp: '2026-12-29T13:45:14Z'
    name: prot.18f5bd6af64427a0
    namespace: prot
    resourceVersion: '1935'
    uid: e48c33c7-4231-4bda-b558-f248af88835b
  reason: SuccessfulCreateRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:53Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '1121'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:53Z'
  message: Created route &{%!s(*string=0x169997a04dc0) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=0x169997769bf0) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*bool=<nil>) %!s(*string=<nil>) %!s(*string=0x169997769c00) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) {}} for RouteTable "rtb-e671cbab65b067267"
  metadata:
    creationTimestamp: '2026-12-29T13:45:14Z'
    name: prot.18f5bd6af931470b
    namespace: prot
    resourceVersion: '1938'
    uid: b40c4329-b824-42bd-906b-044db134d6b1
  reason: SuccessfulCreateRoute
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:53Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '1121'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:53Z'
  message: Associated managed RouteTable "rtb-e671cbab65b067267" with subnet "subnet-25c234ffe7d778173"
  metadata:
    creationTimestamp: '2026-12-29T13:45:14Z'
    name: prot.18f5bd6afd25ab49
    namespace: prot
    resourceVersion: '1939'
    uid: 22cc52a1-d201-48b5-9f25-ff3895b28ee8
  reason: SuccessfulAssociateRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:53Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '1121'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:53Z'
  message: Created managed RouteTable "rtb-443872d24a17584c1"
  metadata:
    creationTimestamp: '2026-12-29T13:45:14Z'
    name: prot.18f5bd6b03391018
    namespace: prot
    resourceVersion: '1940'
    uid: cc722be6-6b1e-4680-89f0-3f1e803777ad
  reason: SuccessfulCreateRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:53Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '1121'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:53Z'
  message: Created route &{%!s(*string=0x169997c36f70) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=0x169997c36990) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*bool=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=0x169997c36980) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) {}} for RouteTable "rtb-443872d24a17584c1"
  metadata:
    creationTimestamp: '2026-12-29T13:45:14Z'
    name: prot.18f5bd6b076607a5
    namespace: prot
    resourceVersion: '1942'
    uid: a33c879e-2872-4f16-a2ba-c9a4dcfdac23
  reason: SuccessfulCreateRoute
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:53Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '1121'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:53Z'
  message: Associated managed RouteTable "rtb-443872d24a17584c1" with subnet "subnet-542a76a391372a8d8"
  metadata:
    creationTimestamp: '2026-12-29T13:45:14Z'
    name: prot.18f5bd6b0bee4145
    namespace: prot
    resourceVersion: '1943'
    uid: 319b643e-7a8a-4a7c-ac77-d815f2046521
  reason: SuccessfulAssociateRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:53Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '1121'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:53Z'
  message: Created managed SecurityGroup "sg-7fcf3c3d19bf51d57" for Role "apiserver-lb"
  metadata:
    creationTimestamp: '2026-12-29T13:45:14Z'
    name: prot.18f5bd6b132153f0
    namespace: prot
    resourceVersion: '1944'
    uid: 9e8536f4-2e79-4761-84bc-a435ddf1816e
  reason: SuccessfulCreateSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:53Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '1121'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:53Z'
  message: Created managed SecurityGroup "sg-d9097a277e7d1e59c" for Role "lb"
  metadata:
    creationTimestamp: '2026-12-29T13:45:14Z'
    name: prot.18f5bd6b17e0a154
    namespace: prot
    resourceVersion: '1952'
    uid: 1e1c6133-2d9c-4a50-99c6-346afbe1f9ce
  reason: SuccessfulCreateSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:53Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '1121'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:53Z'
  message: Created managed SecurityGroup "sg-87ee5816e4818f232" for Role "controlplane"
  metadata:
    creationTimestamp: '2026-12-29T13:45:15Z'
    name: prot.18f5bd6b1a9572d4
    namespace: prot
    resourceVersion: '1955'
    uid: 1109a0b6-af67-4869-8a57-cdda2281df99
  reason: SuccessfulCreateSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:53Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '1121'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:53Z'
  message: Created managed SecurityGroup "sg-258660c921232bc11" for Role "node"
  metadata:
    creationTimestamp: '2026-12-29T13:45:15Z'
    name: prot.18f5bd6b1c3b593a
    namespace: prot
    resourceVersion: '1956'
    uid: 436a25cb-489a-4d95-999b-27f480049945
  reason: SuccessfulCreateSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:53Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '1121'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:45:10Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[179-179]/description=bgp (calico) protocol=tcp/range=[179-179]/description=bgp (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[2379-2379]/description=etcd protocol=tcp/range=[2380-2380]/description=etcd peer] for SecurityGroup "sg-87ee5816e4818f232"
  metadata:
    creationTimestamp: '2026-12-29T13:45:15Z'
    name: prot.18f5bd6b1c9886b3
    namespace: prot
    resourceVersion: '2181'
    uid: 9f916e6f-6ed2-4a18-b6ef-827293c19a40
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:53Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '1121'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:45:10Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[179-179]/description=bgp (calico) protocol=tcp/range=[179-179]/description=bgp (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=tcp/range=[30000-32767]/description=Node Port Services protocol=tcp/range=[10250-10250]/description=Kubelet API protocol=tcp/range=[10250-10250]/description=Kubelet API] for SecurityGroup "sg-258660c921232bc11"
  metadata:
    creationTimestamp: '2026-12-29T13:45:15Z'
    name: prot.18f5bd6b1cbcb7be
    namespace: prot
    resourceVersion: '2185'
    uid: 38d1dc1f-01c2-4e20-92c8-e09394086b8c
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:53Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '1121'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:53Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[6443-6443]/description=Kubernetes API] for SecurityGroup "sg-7fcf3c3d19bf51d57"
  metadata:
    creationTimestamp: '2026-12-29T13:45:15Z'
    name: prot.18f5bd6b1ce9f044
    namespace: prot
    resourceVersion: '1959'
    uid: 5b59d376-3f9c-487c-aa33-8744c259ce79
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:53Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '1121'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:53Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[6443-6443]/description=Allow NLB traffic to the control plane instances.] for SecurityGroup "sg-d9097a277e7d1e59c"
  metadata:
    creationTimestamp: '2026-12-29T13:45:15Z'
    name: prot.18f5bd6b1d0bf494
    namespace: prot
    resourceVersion: '1960'
    uid: 8f77e2c9-faa2-475c-81d5-b1b80be44d10
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:56Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: prot
    namespace: prot
    resourceVersion: '1599'
    uid: be79cfb4-d2c8-4de7-9857-de0d7a0ac012
  kind: Event
  lastTimestamp: '2026-12-29T13:44:56Z'
  message: Cluster prot InfrastructureProvisioned is now True
  metadata:
    creationTimestamp: '2026-12-29T13:44:56Z'
    name: prot.18f5bd6bc55b41c9
    namespace: prot
    resourceVersion: '1675'
    uid: e91eff24-c521-457c-824e-409fa8b2d7ca
  reason: InfrastructureReady
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:56Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: prot
    namespace: prot
    resourceVersion: '1599'
    uid: be79cfb4-d2c8-4de7-9857-de0d7a0ac012
  kind: Event
  lastTimestamp: '2026-12-29T13:44:56Z'
  message: Cluster prot is Provisioned
  metadata:
    creationTimestamp: '2026-12-29T13:44:57Z'
    name: prot.18f5bd6bcff8d187
    namespace: prot
    resourceVersion: '1682'
    uid: b56baea9-c8d2-4b89-ae83-ae16af58ca5d
  reason: Provisioned
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:00Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '1655'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:45:10Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[6443-6443]/description=Kubernetes API] for SecurityGroup "sg-7fcf3c3d19bf51d57"
  metadata:
    creationTimestamp: '2026-12-29T13:45:19Z'
    name: prot.18f5bd6cb67c5006
    namespace: prot
    resourceVersion: '2188'
    uid: b3bba67a-44a4-4700-b064-7442a0298550
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:16Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: prot
    namespace: prot
    resourceVersion: '1975'
    uid: be79cfb4-d2c8-4de7-9857-de0d7a0ac012
  kind: Event
  lastTimestamp: '2026-12-29T13:45:16Z'
  message: Cluster prot is Deleting
  metadata:
    creationTimestamp: '2026-12-29T13:45:16Z'
    name: prot.18f5bd705651a523
    namespace: prot
    resourceVersion: '1991'
    uid: e717610a-5717-4b91-a2ad-180484c3d00c
  reason: Deleting
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:47:25Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '3615'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:47:25Z'
  message: Deleted cluster managed SecurityGroup "sg-7fcf3c3d19bf51d57"
  metadata:
    creationTimestamp: '2026-12-29T13:47:25Z'
    name: prot.18f5bd8e5570bc21
    namespace: prot
    resourceVersion: '3644'
    uid: b0044820-348d-43e1-bd10-526f9798b0a5
  reason: SuccessfulDeleteSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 34
  eventTime: null
  firstTimestamp: '2026-12-29T13:47:25Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '3615'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:48:01Z'
  message: 'Failed to delete cluster managed SecurityGroup "sg-d9097a277e7d1e59c" with name "prot-lb": operation error EC2: DeleteSecurityGroup, https response error StatusCode: 400, RequestID: 0, api error DependencyViolation: resource sg-d9097a277e7d1e59c has a dependent object'
  metadata:
    creationTimestamp: '2026-12-29T13:47:25Z'
    name: prot.18f5bd8e56c9267d
    namespace: prot
    resourceVersion: '4088'
    uid: 3d323580-d85e-4384-94a3-38f535db2eef
  reason: FailedDeleteSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:47:25Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '3615'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:47:25Z'
  message: Deleted cluster managed SecurityGroup "sg-87ee5816e4818f232"
  metadata:
    creationTimestamp: '2026-12-29T13:47:25Z'
    name: prot.18f5bd8e58d038f2
    namespace: prot
    resourceVersion: '3650'
    uid: cde03160-13e0-4d45-bac4-cc5e0b687438
  reason: SuccessfulDeleteSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 33
  eventTime: null
  firstTimestamp: '2026-12-29T13:47:25Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '3615'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:48:00Z'
  message: 'Failed to delete cluster managed SecurityGroup "sg-258660c921232bc11" with name "prot-node": operation error EC2: DeleteSecurityGroup, https response error StatusCode: 400, RequestID: 0, api error DependencyViolation: resource sg-258660c921232bc11 has a dependent object'
  metadata:
    creationTimestamp: '2026-12-29T13:47:25Z'
    name: prot.18f5bd8e5a56f512
    namespace: prot
    resourceVersion: '4076'
    uid: 411521aa-c027-43b7-80e5-e5a55b3c6a1d
  reason: FailedDeleteSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:47:25Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '3615'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:47:25Z'
  message: Disassociated managed RouteTable "rtb-e671cbab65b067267" from subnet "subnet-25c234ffe7d778173"
  metadata:
    creationTimestamp: '2026-12-29T13:47:25Z'
    name: prot.18f5bd8e653e5a47
    namespace: prot
    resourceVersion: '3662'
    uid: bf890974-73c9-408f-bde5-340dd07f6b87
  reason: SuccessfulDisassociateRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:47:25Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '3615'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:47:25Z'
  message: Deleted managed RouteTable "rtb-e671cbab65b067267"
  metadata:
    creationTimestamp: '2026-12-29T13:47:25Z'
    name: prot.18f5bd8e65db83b3
    namespace: prot
    resourceVersion: '3663'
    uid: 4bc4d6e8-baea-4acb-ba2f-38598082f958
  reason: SuccessfulDeleteRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:47:25Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '3615'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:47:25Z'
  message: Disassociated managed RouteTable "rtb-443872d24a17584c1" from subnet "subnet-542a76a391372a8d8"
  metadata:
    creationTimestamp: '2026-12-29T13:47:25Z'
    name: prot.18f5bd8e66aff7ed
    namespace: prot
    resourceVersion: '3664'
    uid: 2301e39c-2ad8-4e3f-8f37-a3f3d88ccc72
  reason: SuccessfulDisassociateRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:47:25Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '3615'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:47:25Z'
  message: Deleted managed RouteTable "rtb-443872d24a17584c1"
  metadata:
    creationTimestamp: '2026-12-29T13:47:25Z'
    name: prot.18f5bd8e6774fe79
    namespace: prot
    resourceVersion: '3665'
    uid: 227f0c4a-5db2-45da-a690-f673f3e912b4
  reason: SuccessfulDeleteRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:47:25Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '3615'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:47:25Z'
  message: Deleted NAT Gateway "nat-603bbef743cc8f397" previously attached to VPC "vpc-b12a84cfe53a02a85"
  metadata:
    creationTimestamp: '2026-12-29T13:47:25Z'
    name: prot.18f5bd8e6d54e8c9
    namespace: prot
    resourceVersion: '3670'
    uid: c84b37cc-21c5-41a9-b1fb-72a041b6e6e8
  reason: SuccessfulDeleteNATGateway
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:47:25Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '3615'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:47:25Z'
  message: Detached Internet Gateway "igw-e06e7fe47c8f2d958" from VPC "vpc-b12a84cfe53a02a85"
  metadata:
    creationTimestamp: '2026-12-29T13:47:25Z'
    name: prot.18f5bd8e7b967a7d
    namespace: prot
    resourceVersion: '3676'
    uid: 3caabe8f-60a6-4df8-98dd-6174a6b6b748
  reason: SuccessfulDetachInternetGateway
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:47:25Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '3615'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:47:25Z'
  message: Deleted Internet Gateway "igw-e06e7fe47c8f2d958" previously attached to VPC "vpc-b12a84cfe53a02a85"
  metadata:
    creationTimestamp: '2026-12-29T13:47:25Z'
    name: prot.18f5bd8e7c4f14ac
    namespace: prot
    resourceVersion: '3677'
    uid: 36fa0028-0f56-422b-9979-7198ba654555
  reason: SuccessfulDeleteInternetGateway
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:47:26Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '3615'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:47:26Z'
  message: Deleted managed Subnet "subnet-25c234ffe7d778173"
  metadata:
    creationTimestamp: '2026-12-29T13:47:26Z'
    name: prot.18f5bd8e95ee4dd4
    namespace: prot
    resourceVersion: '3685'
    uid: cb858819-bc83-4b0b-8c0d-1a1ce2e87e21
  reason: SuccessfulDeleteSubnet
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 33
  eventTime: null
  firstTimestamp: '2026-12-29T13:47:26Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: prot
    namespace: prot
    resourceVersion: '3615'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  kind: Event
  lastTimestamp: '2026-12-29T13:48:01Z'
  message: 'Failed to delete managed Subnet "subnet-542a76a391372a8d8": operation error EC2: DeleteSubnet, https response error StatusCode: 400, RequestID: 0, api error DependencyViolation: The subnet ''subnet-542a76a391372a8d8'' has dependencies and cannot be deleted.'
  metadata:
    creationTimestamp: '2026-12-29T13:47:26Z'
    name: prot.18f5bd8e9627af09
    namespace: prot
    resourceVersion: '4085'
    uid: 3feeae94-aa66-4e1e-be16-0c4860b7bc84
  reason: FailedDeleteSubnet
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Warning
kind: List
