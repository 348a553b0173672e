apiVersion: v1
items:
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:12Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: thr-md-sfcwq-rw2sz
    namespace: thr
    resourceVersion: '5229'
    uid: c5708c2e-9306-4fc4-9cd0-398a7d344596
  kind: Event
  lastTimestamp: '2026-12-29T13:51:12Z'
  message: Created new node instance with id "i-0469f325cb23da1ed"
  metadata:
    creationTimestamp: '2026-12-29T13:51:12Z'
    name: thr-md-sfcwq-rw2sz.18f5bdc324e5e371
    namespace: thr
    resourceVersion: '5586'
    uid: fef4709d-71d8-485a-a862-cdd519292446
  reason: SuccessfulCreate
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 10
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:49Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: thr-md-sfcwq-rw2sz
    namespace: thr
    resourceVersion: '5726'
    uid: c5708c2e-9306-4fc4-9cd0-398a7d344596
  kind: Event
  lastTimestamp: '2026-12-29T13:52:35Z'
  message: 'Failed to terminate instance "i-0469f325cb23da1ed": failed to terminate instance with id "i-0469f325cb23da1ed": operation error EC2: TerminateInstances, exceeded maximum number of attempts, 3, https response error StatusCode: 503, RequestID: 0, api error RequestLimitExceeded: Request limit exceeded.'
  metadata:
    creationTimestamp: '2026-12-29T13:51:49Z'
    name: thr-md-sfcwq-rw2sz.18f5bdcbd0a81b26
    namespace: thr
    resourceVersion: '6380'
    uid: f6b03b11-397c-4588-a229-d0a150f7e8f2
  reason: FailedTerminate
  reportingComponent: awsmachine-controller
  reportingInstance: ''
  source:
    component: awsmachine-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:41Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineSet
    name: thr-md-sfcwq
    namespace: thr
    resourceVersion: '5083'
    uid: 93433aef-814f-4d8d-bd36-0dbe73586f63
  kind: Event
  lastTimestamp: '2026-12-29T13:50:41Z'
  message: Created Machine "thr-md-sfcwq-rw2sz"
  metadata:
    creationTimestamp: '2026-12-29T13:50:41Z'
    name: thr-md-sfcwq.18f5bdbbf9b1ddf8
    namespace: thr
    resourceVersion: '5155'
    uid: f9028744-7e77-474c-a905-7904761ba084
  reason: SuccessfulCreate
  reportingComponent: machineset-controller
  reportingInstance: ''
  source:
    component: machineset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:32Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    name: thr-md
    namespace: thr
    resourceVersion: '4988'
    uid: b693c7f6-3cd2-4b77-9961-e2bb6f57151c
  kind: Event
  lastTimestamp: '2026-12-29T13:50:32Z'
  message: Created MachineSet thr/thr-md-sfcwq with 1 replicas
  metadata:
    creationTimestamp: '2026-12-29T13:50:33Z'
    name: thr-md.18f5bdb9e78bf8a0
    namespace: thr
    resourceVersion: '5054'
    uid: 108c7629-9b09-4f20-accc-a045d92f0c74
  reason: SuccessfulCreate
  reportingComponent: machinedeployment-controller
  reportingInstance: ''
  source:
    component: machinedeployment-controller
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:28Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: thr
    namespace: thr
    resourceVersion: '4942'
    uid: 458d984e-4342-4f84-86dc-dad98d0d7f3e
  kind: Event
  lastTimestamp: '2026-12-29T13:50:30Z'
  message: Cluster thr is Provisioning
  metadata:
    creationTimestamp: '2026-12-29T13:50:29Z'
    name: thr.18f5bdb90e710fdb
    namespace: thr
    resourceVersion: '5016'
    uid: de096f6e-7a15-45ce-a799-daa586dc85b1
  reason: Provisioning
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:49Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: thr
    namespace: thr
    resourceVersion: '5150'
    uid: f3a97966-b9b0-4bc6-9967-19e89f9e405b
  kind: Event
  lastTimestamp: '2026-12-29T13:50:49Z'
  message: Created new managed VPC "vpc-f6a4d95f21de986d9"
  metadata:
    creationTimestamp: '2026-12-29T13:51:06Z'
    name: thr.18f5bdbdd319db6c
    namespace: thr
    resourceVersion: '5447'
    uid: 348d8c45-ed6c-41c4-b15d-2c9fd53da7d0
  reason: SuccessfulCreateVPC
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:52Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: thr
    namespace: thr
    resourceVersion: '5150'
    uid: f3a97966-b9b0-4bc6-9967-19e89f9e405b
  kind: Event
  lastTimestamp: '2026-12-29T13:50:52Z'
  message: Set managed VPC attributes for "vpc-f6a4d95f21de986d9"
  metadata:
    creationTimestamp: '2026-12-29T13:51:06Z'
    name: thr.18f5bdbe930f41d1
    namespace: thr
    resourceVersion: '5463'
    uid: f5815f96-a931-4d28-9778-8c90856d0165
  reason: SuccessfulSetVPCAttributes
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:56Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: thr
    namespace: thr
    resourceVersion: '5150'
    uid: f3a97966-b9b0-4bc6-9967-19e89f9e405b
  kind: Event
  lastTimestamp: '2026-12-29T13:50:56Z'
  message: Created new managed Subnet "subnet-94d150d9f13de9b39"
  metadata:
    creationTimestamp: '2026-12-29T13:51:07Z'
    name: thr.18f5bdbf74abd5b8
    namespace: thr
    resourceVersion: '5481'
    uid: 429d7ded-d17a-4d57-a956-de22101329b6
  reason: SuccessfulCreateSubnet
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:56Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: thr
    namespace: thr
    resourceVersion: '5150'
    uid: f3a97966-b9b0-4bc6-9967-19e89f9e405b
  kind: Event
  lastTimestamp: '2026-12-29T13:50:56Z'
  message: Modified managed Subnet "subnet-94d150d9f13de9b39" attributes
  metadata:
    creationTimestamp: '2026-12-29T13:51:07Z'
    name: thr.18f5bdbf802e3e94
    namespace: thr
    resourceVersion: '5486'
    uid: 4aa4e347-98cc-46c0-929f-3e7302e61402
  reason: SuccessfulModifySubnetAttributes
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:56Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: thr
    namespace: thr
    resourceVersion: '5150'
    uid: f3a97966-b9b0-4bc6-9967-19e89f9e405b
  kind: Event
  lastTimestamp: '2026-12-29T13:50:56Z'
  message: Created new managed Subnet "subnet-272e1158d720abd2f"
  metadata:
    creationTimestamp: '2026-12-29T13:51:07Z'
    name: thr.18f5bdbf8d1e4eba
    namespace: thr
    resourceVersion: '5487'
    uid: 917f13cc-82bc-48d0-8957-cb5a2bdd890a
  reason: SuccessfulCreateSubnet
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:57Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: thr
    namespace: thr
    resourceVersion: '5150'
    uid: f3a97966-b9b0-4bc6-9967-19e89f9e405b
  kind: Event
  lastTimestamp: '2026-12-29T13:50:57Z'
  message: Created new managed Internet Gateway "igw-41c9bb110d5de0f87"
  metadata:
    creationTimestamp: '2026-12-29T13:51:07Z'
    name: thr.18f5bdbfa5de362d
    namespace: thr
    resourceVersion: '5488'
    uid: 1a236463-bf56-4c21-84bd-d1c2a9a2aae6
  reason: SuccessfulCreateInternetGateway
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:57Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: thr
    namespace: thr
    resourceVersion: '5150'
    uid: f3a97966-b9b0-4bc6-9967-19e89f9e405b
  kind: Event
  lastTimestamp: '2026-12-29T13:50:57Z'
  message: Internet Gateway "igw-41c9bb110d5de0f87" attached to VPC "vpc-f6a4d95f21de986d9"
  metadata:
    creationTimestamp: '2026-12-29T13:51:07Z'
    name: thr.18f5bdbfac54c486
    namespace: thr
    resourceVersion: '5490'
    uid: 1cc68b69-194d-4e15-b970-faf6193c1628
  reason: SuccessfulAttachInternetGateway
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:01Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: thr
    namespace: thr
    resourceVersion: '5150'
    uid: f3a97966-b9b0-4bc6-9967-19e89f9e405b
  kind: Event
  lastTimestamp: '2026-12-29T13:51:01Z'
  message: Created new NAT Gateway "nat-751c1a6ee24ba9bd9"
  metadata:
    creationTimestamp: '2026-12-29T13:51:07Z'
    name: thr.18f5bdc0b64d9d81
    namespace: thr
    resourceVersion: '5500'
    uid: 340e58b4-009a-42f7-83f0-c3d7b1640061
  reason: SuccessfulCreateNATGateway
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:03Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: thr
    namespace: thr
    resourceVersion: '5150'
    uid: f3a97966-b9b0-4bc6-9967-19e89f9e405b
  kind: Event
  lastTimestamp: '2026-12-29T13:51:03Z'
  message: Created managed RouteTable "rtb-7a33f2350232520f6"
  metadata:
    creationTimestamp: '2026-12-29T13:51:08Z'
    name: thr.18f5bdc10d9b9597
    namespace: thr
    resourceVersion: '5502'
    uid: ef6c694f-e010-4041-a1cb-ffdaba6be443
  reason: SuccessfulCreateRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:03Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: thr
    namespace: thr
    resourceVersion: '5150'
    uid: f3a97966-b9b0-4bc6-9967-19e89f9e405b
  kind: Event
  lastTimestamp: '2026-12-29T13:51:03Z'
  message: Created route &{%!s(*string=0x16999885c690) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=0x169998ed1c80) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*bool=<nil>) %!s(*string=<nil>) %!s(*string=0x169998ed1c90) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) {}} for RouteTable "rtb-7a33f2350232520f6"
  metadata:
    creationTimestamp: '2026-12-29T13:51:08Z'
    name: thr.18f5bdc11d1fe89b
    namespace: thr
    resourceVersion: '5503'
    uid: bd7b5e59-e188-4dec-9800-334dead702e0
  reason: SuccessfulCreateRoute
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:03Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: thr
    namespace: thr
    resourceVersion: '5150'
    uid: f3a97966-b9b0-4bc6-9967-19e89f9e405b
  kind: Event
  lastTimestamp: '2026-12-29T13:51:03Z'
  message: Associated managed RouteTable "rtb-7a33f2350232520f6" with subnet "subnet-94d150d9f13de9b39"
  metadata:
    creationTimestamp: '2026-12-29T13:51:08Z'
    name: thr.18f5bdc1288be946
    namespace: thr
    resourceVersion: '5504'
    uid: 4771c31c-4ab2-47b7-a3a6-00704460fb27
  reason: SuccessfulAssociateRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:03Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: thr
    namespace: thr
    resourceVersion: '5150'
    uid: f3a97966-b9b0-4bc6-9967-19e89f9e405b
  kind: Event
  lastTimestamp: '2026-12-29T13:51:03Z'
  message: Created managed RouteTable "rtb-bf9d86c684293ce15"
  metadata:
    creationTimestamp: '2026-12-29T13:51:08Z'
    name: thr.18f5bdc13b6c6005
    namespace: thr
    resourceVersion: '5507'
    uid: 95972a92-0072-4771-8c29-d39e660837bf
  reason: SuccessfulCreateRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:04Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: thr
    namespace: thr
    resourceVersion: '5150'
    uid: f3a97966-b9b0-4bc6-9967-19e89f9e405b
  kind: Event
  lastTimestamp: '2026-12-29T13:51:04Z'
  message: Created route &{%!s(*string=0x169998dd9460) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=0x169996c1c5f0) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*bool=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=0x169996c1c5e0) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) {}} for RouteTable "rtb-bf9d86c684293ce15"
  metadata:
    creationTimestamp: '2026-12-29T13:51:08Z'
    name: thr.18f5bdc14f129e33
    namespace: thr
    resourceVersion: '5509'
    uid: 4ee2ce47-59a7-4454-bef4-1ec0ce1a24a8
  reason: SuccessfulCreateRoute
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:04Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: thr
    namespace: thr
    resourceVersion: '5150'
    uid: f3a97966-b9b0-4bc6-9967-19e89f9e405b
  kind: Event
  lastTimestamp: '2026-12-29T13:51:04Z'
  message: Associated managed RouteTable "rtb-bf9d86c684293ce15" with subnet "subnet-272e1158d720abd2f"
  metadata:
    creationTimestamp: '2026-12-29T13:51:08Z'
    name: thr.18f5bdc163550683
    namespace: thr
    resourceVersion: '5511'
    uid: db5c8b4a-f753-4d4b-908e-7c9f49920f62
  reason: SuccessfulAssociateRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:04Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: thr
    namespace: thr
    resourceVersion: '5150'
    uid: f3a97966-b9b0-4bc6-9967-19e89f9e405b
  kind: Event
  lastTimestamp: '2026-12-29T13:51:04Z'
  message: Created managed SecurityGroup "sg-94102c86e51f87f02" for Role "apiserver-lb"
  metadata:
    creationTimestamp: '2026-12-29T13:51:08Z'
    name: thr.18f5bdc16932d33a
    namespace: thr
    resourceVersion: '5512'
    uid: bb66417c-45fb-48ab-8d9d-90bd77894f3c
  reason: SuccessfulCreateSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:04Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: thr
    namespace: thr
    resourceVersion: '5150'
    uid: f3a97966-b9b0-4bc6-9967-19e89f9e405b
  kind: Event
  lastTimestamp: '2026-12-29T13:51:04Z'
  message: Created managed SecurityGroup "sg-7af747740c3b056f2" for Role "lb"
  metadata:
    creationTimestamp: '2026-12-29T13:51:08Z'
    name: thr.18f5bdc17f31a211
    namespace: thr
    resourceVersion: '5516'
    uid: ebd90efa-b1a8-4666-af05-6483e1dafad2
  reason: SuccessfulCreateSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:05Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: thr
    namespace: thr
    resourceVersion: '5150'
    uid: f3a97966-b9b0-4bc6-9967-19e89f9e405b
  kind: Event
  lastTimestamp: '2026-12-29T13:51:05Z'
  message: Created managed SecurityGroup "sg-8f443a8a5c94b49e1" for Role "controlplane"
  metadata:
    creationTimestamp: '2026-12-29T13:51:08Z'
    name: thr.18f5bdc19871f255
    namespace: thr
    resourceVersion: '5518'
    uid: 96159f0f-9021-43df-8eb9-8d99b578be8d
  reason: SuccessfulCreateSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:05Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: thr
    namespace: thr
    resourceVersion: '5150'
    uid: f3a97966-b9b0-4bc6-9967-19e89f9e405b
  kind: Event
  lastTimestamp: '2026-12-29T13:51:05Z'
  message: Created managed SecurityGroup "sg-402845e35f933ace3" for Role "node"
  metadata:
    creationTimestamp: '2026-12-29T13:51:08Z'
    name: thr.18f5bdc1acd70023
    namespace: thr
    resourceVersion: '5521'
    uid: 8ddcd3e8-2863-4377-ab51-d06b3b443dd6
  reason: SuccessfulCreateSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:05Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: thr
    namespace: thr
    resourceVersion: '5150'
    uid: f3a97966-b9b0-4bc6-9967-19e89f9e405b
  kind: Event
  lastTimestamp: '2026-12-29T13:51:05Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[6443-6443]/description=Kubernetes API] for SecurityGroup "sg-94102c86e51f87f02"
  metadata:
    creationTimestamp: '2026-12-29T13:51:08Z'
    name: thr.18f5bdc1b23a1e20
    namespace: thr
    resourceVersion: '5524'
    uid: d29e64c5-65b5-44c8-9c22-332a7d67621a
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:05Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: thr
    namespace: thr
    resourceVersion: '5150'
    uid: f3a97966-b9b0-4bc6-9967-19e89f9e405b
  kind: Event
  lastTimestamp: '2026-12-29T13:51:05Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[6443-6443]/description=Allow NLB traffic to the control plane instances.] for SecurityGroup "sg-7af747740c3b056f2"
  metadata:
    creationTimestamp: '2026-12-29T13:51:08Z'
    name: thr.18f5bdc1b57e9246
    namespace: thr
    resourceVersion: '5525'
    uid: 6b7e535e-9af5-4c6d-b506-20980732d353
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:05Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: thr
    namespace: thr
    resourceVersion: '5150'
    uid: f3a97966-b9b0-4bc6-9967-19e89f9e405b
  kind: Event
  lastTimestamp: '2026-12-29T13:51:17Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[179-179]/description=bgp (calico) protocol=tcp/range=[179-179]/description=bgp (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[2379-2379]/description=etcd protocol=tcp/range=[2380-2380]/description=etcd peer] for SecurityGroup "sg-8f443a8a5c94b49e1"
  metadata:
    creationTimestamp: '2026-12-29T13:51:08Z'
    name: thr.18f5bdc1ba856cbc
    namespace: thr
    resourceVersion: '5631'
    uid: 13f6e65b-6713-4570-8057-abd5cc5e2af1
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:06Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: thr
    namespace: thr
    resourceVersion: '5150'
    uid: f3a97966-b9b0-4bc6-9967-19e89f9e405b
  kind: Event
  lastTimestamp: '2026-12-29T13:51:17Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[179-179]/description=bgp (calico) protocol=tcp/range=[179-179]/description=bgp (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=tcp/range=[30000-32767]/description=Node Port Services protocol=tcp/range=[10250-10250]/description=Kubelet API protocol=tcp/range=[10250-10250]/description=Kubelet API] for SecurityGroup "sg-402845e35f933ace3"
  metadata:
    creationTimestamp: '2026-12-29T13:51:08Z'
    name: thr.18f5bdc1bf17ce47
    namespace: thr
    resourceVersion: '5632'
    uid: 3184a4fa-3387-4db2-bdf0-377d2d54b3d7
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:09Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: thr
    namespace: thr
    resourceVersion: '5526'
    uid: 458d984e-4342-4f84-86dc-dad98d0d7f3e
  kind: Event
  lastTimestamp: '2026-12-29T13:51:09Z'
  message: Cluster thr InfrastructureProvisioned is now True
  metadata:
    creationTimestamp: '2026-12-29T13:51:09Z'
    name: thr.18f5bdc28ec3b17c
    namespace: thr
    resourceVersion: '5552'
    uid: 2b9fcbe3-8989-47d6-bef8-25e2a667ef8c
  reason: InfrastructureReady
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:09Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: thr
    namespace: thr
    resourceVersion: '5526'
    uid: 458d984e-4342-4f84-86dc-dad98d0d7f3e
  kind: Event
  lastTimestamp: '2026-12-29T13:51:09Z'
  message: Cluster thr is Provisioned
  metadata:
    creationTimestamp: '2026-12-29T13:51:09Z'
    name: thr.18f5bdc28faedbb7
    namespace: thr
    resourceVersion: '5553'
    uid: 2a314cdf-6cfe-4be5-b80c-a1096c7174ea
  reason: Provisioned
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:10Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: thr
    namespace: thr
    resourceVersion: '5533'
    uid: f3a97966-b9b0-4bc6-9967-19e89f9e405b
  kind: Event
  lastTimestamp: '2026-12-29T13:51:17Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[6443-6443]/description=Kubernetes API] for SecurityGroup "sg-94102c86e51f87f02"
  metadata:
    creationTimestamp: '2026-12-29T13:51:10Z'
    name: thr.18f5bdc2d03de9ac
    namespace: thr
    resourceVersion: '5629'
    uid: b7e114eb-4ad7-4159-b19b-7715ab474c4f
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:39Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: thr
    namespace: thr
    resourceVersion: '5658'
    uid: 458d984e-4342-4f84-86dc-dad98d0d7f3e
  kind: Event
  lastTimestamp: '2026-12-29T13:51:39Z'
  message: Cluster thr is Deleting
  metadata:
    creationTimestamp: '2026-12-29T13:51:40Z'
    name: thr.18f5bdc99555bf33
    namespace: thr
    resourceVersion: '5694'
    uid: 75b65357-5d6b-4307-bdef-8622074809de
  reason: Deleting
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:52Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: thr
    namespace: thr
    uid: 458d984e-4342-4f84-86dc-dad98d0d7f3e
  kind: Event
  lastTimestamp: '2026-12-29T13:51:52Z'
  message: recording in teardownrecord/cluster-thr-thr-34dffd4ee324
  metadata:
    creationTimestamp: '2026-12-29T13:51:54Z'
    name: thr.18f5bdcc836389ca
    namespace: thr
    resourceVersion: '5862'
    uid: a1c92bef-9c54-4d28-98f1-3787b38cffa0
  reason: Recorded
  reportingComponent: teardown
  reportingInstance: ''
  source:
    component: teardown
  type: Normal
kind: List
