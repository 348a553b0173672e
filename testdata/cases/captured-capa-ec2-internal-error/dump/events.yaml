apiVersion: v1
items:
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:14Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: out-md-cshp4-42gx8
    namespace: out
    resourceVersion: '5279'
    uid: 07941032-2ec8-43c0-8c14-8dc8a7670548
  kind: Event
  lastTimestamp: '2026-12-29T13:51:14Z'
  message: Created new node instance with id "i-6481e03a3eb84123b"
  metadata:
    creationTimestamp: '2026-12-29T13:51:14Z'
    name: out-md-cshp4-42gx8.18f5bdc3a75bc28b
    namespace: out
    resourceVersion: '5599'
    uid: 15fc667a-2848-4134-bd97-bb9a6febd786
  reason: SuccessfulCreate
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 25
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:48Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: out-md-cshp4-42gx8
    namespace: out
    resourceVersion: '5729'
    uid: 07941032-2ec8-43c0-8c14-8dc8a7670548
  kind: Event
  lastTimestamp: '2026-12-29T13:52:58Z'
  message: 'Failed to terminate instance "i-6481e03a3eb84123b": failed to terminate instance with id "i-6481e03a3eb84123b": operation error EC2: TerminateInstances, exceeded maximum number of attempts, 3, https response error StatusCode: 500, RequestID: 0, api error InternalError: An internal error has occurred'
  metadata:
    creationTimestamp: '2026-12-29T13:51:49Z'
    name: out-md-cshp4-42gx8.18f5bdcbb7f85ed3
    namespace: out
    resourceVersion: '6524'
    uid: 15bd5af8-118c-4d74-843a-7ecdc2e9f522
  reason: FailedTerminate
  reportingComponent: awsmachine-controller
  reportingInstance: ''
  source:
    component: awsmachine-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:43Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineSet
    name: out-md-cshp4
    namespace: out
    resourceVersion: '5127'
    uid: ad40a001-76e0-4e71-9c7b-8346ac02c328
  kind: Event
  lastTimestamp: '2026-12-29T13:50:43Z'
  message: Created Machine "out-md-cshp4-42gx8"
  metadata:
    creationTimestamp: '2026-12-29T13:50:44Z'
    name: out-md-cshp4.18f5bdbc97652c69
    namespace: out
    resourceVersion: '5202'
    uid: ff8e2917-97c1-409d-958b-ad2e6eb46370
  reason: SuccessfulCreate
  reportingComponent: machineset-controller
  reportingInstance: ''
  source:
    component: machineset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:38Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    name: out-md
    namespace: out
    resourceVersion: '5084'
    uid: 083dfb95-8ef1-4623-862e-b5511909efc9
  kind: Event
  lastTimestamp: '2026-12-29T13:50:38Z'
  message: Created MachineSet out/out-md-cshp4 with 1 replicas
  metadata:
    creationTimestamp: '2026-12-29T13:50:40Z'
    name: out-md.18f5bdbb6edbc836
    namespace: out
    resourceVersion: '5132'
    uid: 9153b1ea-d25a-4823-a47a-540695a201e3
  reason: SuccessfulCreate
  reportingComponent: machinedeployment-controller
  reportingInstance: ''
  source:
    component: machinedeployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:34Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: out
    namespace: out
    resourceVersion: '5044'
    uid: 927b709a-abdb-4063-9bb4-b036ea44cbc4
  kind: Event
  lastTimestamp: '2026-12-29T13:50:34Z'
  message: Cluster out is Provisioning
  metadata:
    creationTimestamp: '2026-12-29T13:50:34Z'
    name: out.18f5bdba6ed6d43a
    namespace: out
    resourceVersion: '5079'
    uid: 35e7957e-033d-4376-bad5-be84ac70d365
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
    name: out
    namespace: out
    resourceVersion: '5151'
    uid: 56e0224c-c6d8-4c1e-993c-d221ddac212a
  kind: Event
  lastTimestamp: '2026-12-29T13:50:49Z'
  message: Created new managed VPC "vpc-907bb3222033b1e18"
  metadata:
    creationTimestamp: '2026-12-29T13:51:06Z'
    name: out.18f5bdbdd5959059
    namespace: out
    resourceVersion: '5448'
    uid: 2b5356d7-4aaf-4ab0-9188-3df1163f2b92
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
    name: out
    namespace: out
    resourceVersion: '5151'
    uid: 56e0224c-c6d8-4c1e-993c-d221ddac212a
  kind: Event
  lastTimestamp: '2026-12-29T13:50:52Z'
  message: Set managed VPC attributes for "vpc-907bb3222033b1e18"
  metadata:
    creationTimestamp: '2026-12-29T13:51:06Z'
    name: out.18f5bdbe8b68cb03
    namespace: out
    resourceVersion: '5462'
    uid: 22a39b61-99f6-4e92-ad18-1992e5f62c56
  reason: SuccessfulSetVPCAttributes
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
    name: out
    namespace: out
    resourceVersion: '5151'
    uid: 56e0224c-c6d8-4c1e-993c-d221ddac212a
  kind: Event
  lastTimestamp: '2026-12-29T13:50:57Z'
  message: Created new managed Subnet "subnet-e33f061b97d560841"
  metadata:
    creationTimestamp: '2026-12-29T13:51:07Z'
    name: out.18f5bdbfdc0cb523
    namespace: out
    resourceVersion: '5491'
    uid: 8bd5d393-d3fc-4d8e-9379-afe40a453284
  reason: SuccessfulCreateSubnet
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:58Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: out
    namespace: out
    resourceVersion: '5151'
    uid: 56e0224c-c6d8-4c1e-993c-d221ddac212a
  kind: Event
  lastTimestamp: '2026-12-29T13:50:58Z'
  message: Modified managed Subnet "subnet-e33f061b97d560841" attributes
  metadata:
    creationTimestamp: '2026-12-29T13:51:07Z'
    name: out.18f5bdbfea623bae
    namespace: out
    resourceVersion: '5492'
    uid: dedd8ded-3767-4999-95f6-6a2b45980a91
  reason: SuccessfulModifySubnetAttributes
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:58Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: out
    namespace: out
    resourceVersion: '5151'
    uid: 56e0224c-c6d8-4c1e-993c-d221ddac212a
  kind: Event
  lastTimestamp: '2026-12-29T13:50:58Z'
  message: Created new managed Subnet "subnet-1f1f4b9fab7e6f01e"
  metadata:
    creationTimestamp: '2026-12-29T13:51:07Z'
    name: out.18f5bdbff9ccb344
    namespace: out
    resourceVersion: '5493'
    uid: 2c8d8701-0f2f-4e5e-aa3c-822403d6e6e8
  reason: SuccessfulCreateSubnet
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:58Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: out
    namespace: out
    resourceVersion: '5151'
    uid: 56e0224c-c6d8-4c1e-993c-d221ddac212a
  kind: Event
  lastTimestamp: '2026-12-29T13:50:58Z'
  message: Created new managed Internet Gateway "igw-ce26c5b55d20103de"
  metadata:
    creationTimestamp: '2026-12-29T13:51:07Z'
    name: out.18f5bdc00ee63355
    namespace: out
    resourceVersion: '5494'
    uid: ea29ca7d-39d3-46f7-a0c2-2b6e87c392b8
  reason: SuccessfulCreateInternetGateway
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:58Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: out
    namespace: out
    resourceVersion: '5151'
    uid: 56e0224c-c6d8-4c1e-993c-d221ddac212a
  kind: Event
  lastTimestamp: '2026-12-29T13:50:58Z'
  message: Internet Gateway "igw-ce26c5b55d20103de" attached to VPC "vpc-907bb3222033b1e18"
  metadata:
    creationTimestamp: '2026-12-29T13:51:07Z'
    name: out.18f5bdc0144ecca4
    namespace: out
    resourceVersion: '5495'
    uid: c7fcde5d-4614-426b-b0c4-cf631895d39e
  reason: SuccessfulAttachInternetGateway
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:02Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: out
    namespace: out
    resourceVersion: '5151'
    uid: 56e0224c-c6d8-4c1e-993c-d221ddac212a
  kind: Event
  lastTimestamp: '2026-12-29T13:51:02Z'
  message: Created new NAT Gateway "nat-32907127295435f62"
  metadata:
    creationTimestamp: '2026-12-29T13:51:08Z'
    name: out.18f5bdc1051e5542
    namespace: out
    resourceVersion: '5501'
    uid: 22a4af21-c47a-4d25-94cf-f8b701218d9f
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
    name: out
    namespace: out
    resourceVersion: '5151'
    uid: 56e0224c-c6d8-4c1e-993c-d221ddac212a
  kind: Event
  lastTimestamp: '2026-12-29T13:51:03Z'
  message: Created managed RouteTable "rtb-389a57f5600cf0a6c"
  metadata:
    creationTimestamp: '2026-12-29T13:51:08Z'
    name: out.18f5bdc12fcc9dca
    namespace: out
    resourceVersion: '5506'
    uid: f0e4195f-f531-453f-aefc-30f7a8379917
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
    name: out
    namespace: out
    resourceVersion: '5151'
    uid: 56e0224c-c6d8-4c1e-993c-d221ddac212a
  kind: Event
  lastTimestamp: '2026-12-29T13:51:03Z'
  message: Created route &{%!s(*string=0x169999034800) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=0x169998cd6260) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*bool=<nil>) %!s(*string=<nil>) %!s(*string=0x169998cd6270) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) {}} for RouteTable "rtb-389a57f5600cf0a6c"
  metadata:
    creationTimestamp: '2026-12-29T13:51:08Z'
    name: out.18f5bdc13e55d30a
    namespace: out
    resourceVersion: '5508'
    uid: 74feb26b-8956-4228-9fe9-48182c33f4a0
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
    name: out
    namespace: out
    resourceVersion: '5151'
    uid: 56e0224c-c6d8-4c1e-993c-d221ddac212a
  kind: Event
  lastTimestamp: '2026-12-29T13:51:04Z'
  message: Associated managed RouteTable "rtb-389a57f5600cf0a6c" with subnet "subnet-e33f061b97d560841"
  metadata:
    creationTimestamp: '2026-12-29T13:51:08Z'
    name: out.18f5bdc153548fc4
    namespace: out
    resourceVersion: '5510'
    uid: 4dd531eb-f3ff-497d-b6ab-b16510a666ce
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
    name: out
    namespace: out
    resourceVersion: '5151'
    uid: 56e0224c-c6d8-4c1e-993c-d221ddac212a
  kind: Event
  lastTimestamp: '2026-12-29T13:51:04Z'
  message: Created managed RouteTable "rtb-8a608cae005c1b682"
  metadata:
    creationTimestamp: '2026-12-29T13:51:08Z'
    name: out.18f5bdc17a687446
    namespace: out
    resourceVersion: '5514'
    uid: 1697b8e1-d88e-4eb5-8a55-99c012b97e01
  reason: SuccessfulCreateRouteTable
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
    name: out
    namespace: out
    resourceVersion: '5151'
    uid: 56e0224c-c6d8-4c1e-993c-d221ddac212a
  kind: Event
  lastTimestamp: '2026-12-29T13:51:05Z'
  message: Created route &{%!s(*string=0x169998ebf770) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=0x16999911d960) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*bool=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=0x16999911d950) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) {}} for RouteTable "rtb-8a608cae005c1b682"
  metadata:
    creationTimestamp: '2026-12-29T13:51:08Z'
    name: out.18f5bdc18fcb1bea
    namespace: out
    resourceVersion: '5517'
    uid: d5fdd6d7-ec71-49d4-8043-4301465d490f
  reason: SuccessfulCreateRoute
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
    name: out
    namespace: out
    resourceVersion: '5151'
    uid: 56e0224c-c6d8-4c1e-993c-d221ddac212a
  kind: Event
  lastTimestamp: '2026-12-29T13:51:05Z'
  message: Associated managed RouteTable "rtb-8a608cae005c1b682" with subnet "subnet-1f1f4b9fab7e6f01e"
  metadata:
    creationTimestamp: '2026-12-29T13:51:08Z'
    name: out.18f5bdc1a53f1d80
    namespace: out
    resourceVersion: '5520'
    uid: 423d9476-042e-43fe-8a28-d5d729fcbb67
  reason: SuccessfulAssociateRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:06Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: out
    namespace: out
    resourceVersion: '5151'
    uid: 56e0224c-c6d8-4c1e-993c-d221ddac212a
  kind: Event
  lastTimestamp: '2026-12-29T13:51:06Z'
  message: Created managed SecurityGroup "sg-9632ddab75a0ff15e" for Role "apiserver-lb"
  metadata:
    creationTimestamp: '2026-12-29T13:51:09Z'
    name: out.18f5bdc1f022b43b
    namespace: out
    resourceVersion: '5536'
    uid: c0d1bd79-a933-41ba-bac3-b5b9a467e840
  reason: SuccessfulCreateSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:07Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: out
    namespace: out
    resourceVersion: '5151'
    uid: 56e0224c-c6d8-4c1e-993c-d221ddac212a
  kind: Event
  lastTimestamp: '2026-12-29T13:51:07Z'
  message: Created managed SecurityGroup "sg-e4244d737f3abc32a" for Role "lb"
  metadata:
    creationTimestamp: '2026-12-29T13:51:09Z'
    name: out.18f5bdc1f96fa639
    namespace: out
    resourceVersion: '5538'
    uid: 4e259a0e-0ebc-45d5-887f-c67e8fc7f0fb
  reason: SuccessfulCreateSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:07Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: out
    namespace: out
    resourceVersion: '5151'
    uid: 56e0224c-c6d8-4c1e-993c-d221ddac212a
  kind: Event
  lastTimestamp: '2026-12-29T13:51:07Z'
  message: Created managed SecurityGroup "sg-f48731955e04d2ded" for Role "controlplane"
  metadata:
    creationTimestamp: '2026-12-29T13:51:09Z'
    name: out.18f5bdc20d706356
    namespace: out
    resourceVersion: '5539'
    uid: 2fd9e52f-71dd-4ef9-867b-9a8e6b3da360
  reason: SuccessfulCreateSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:07Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: out
    namespace: out
    resourceVersion: '5151'
    uid: 56e0224c-c6d8-4c1e-993c-d221ddac212a
  kind: Event
  lastTimestamp: '2026-12-29T13:51:07Z'
  message: Created managed SecurityGroup "sg-2ee4f79a185d280a9" for Role "node"
  metadata:
    creationTimestamp: '2026-12-29T13:51:09Z'
    name: out.18f5bdc2108f977d
    namespace: out
    resourceVersion: '5541'
    uid: 14610757-5b96-4b76-92a8-74f1d5bd8c39
  reason: SuccessfulCreateSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:07Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: out
    namespace: out
    resourceVersion: '5151'
    uid: 56e0224c-c6d8-4c1e-993c-d221ddac212a
  kind: Event
  lastTimestamp: '2026-12-29T13:51:07Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[6443-6443]/description=Kubernetes API] for SecurityGroup "sg-9632ddab75a0ff15e"
  metadata:
    creationTimestamp: '2026-12-29T13:51:09Z'
    name: out.18f5bdc2127e272c
    namespace: out
    resourceVersion: '5543'
    uid: b7d68a72-c287-43dc-a01c-6bd2db6fd354
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:07Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: out
    namespace: out
    resourceVersion: '5151'
    uid: 56e0224c-c6d8-4c1e-993c-d221ddac212a
  kind: Event
  lastTimestamp: '2026-12-29T13:51:07Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[6443-6443]/description=Allow NLB traffic to the control plane instances.] for SecurityGroup "sg-e4244d737f3abc32a"
  metadata:
    creationTimestamp: '2026-12-29T13:51:09Z'
    name: out.18f5bdc216ec2615
    namespace: out
    resourceVersion: '5544'
    uid: 6419e656-6026-438c-985f-3ad5204bf448
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:07Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: out
    namespace: out
    resourceVersion: '5151'
    uid: 56e0224c-c6d8-4c1e-993c-d221ddac212a
  kind: Event
  lastTimestamp: '2026-12-29T13:51:18Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[179-179]/description=bgp (calico) protocol=tcp/range=[179-179]/description=bgp (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[2379-2379]/description=etcd protocol=tcp/range=[2380-2380]/description=etcd peer] for SecurityGroup "sg-f48731955e04d2ded"
  metadata:
    creationTimestamp: '2026-12-29T13:51:09Z'
    name: out.18f5bdc2193581e3
    namespace: out
    resourceVersion: '5636'
    uid: e69e1d95-8979-4631-a49c-cd518d16b540
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:07Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: out
    namespace: out
    resourceVersion: '5151'
    uid: 56e0224c-c6d8-4c1e-993c-d221ddac212a
  kind: Event
  lastTimestamp: '2026-12-29T13:51:18Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[179-179]/description=bgp (calico) protocol=tcp/range=[179-179]/description=bgp (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=tcp/range=[30000-32767]/description=Node Port Services protocol=tcp/range=[10250-10250]/description=Kubelet API protocol=tcp/range=[10250-10250]/description=Kubelet API] for SecurityGroup "sg-2ee4f79a185d280a9"
  metadata:
    creationTimestamp: '2026-12-29T13:51:09Z'
    name: out.18f5bdc219b1cb5a
    namespace: out
    resourceVersion: '5637'
    uid: 3a1fd28c-8337-42ff-831a-7969299713a8
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:10Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: out
    namespace: out
    resourceVersion: '5535'
    uid: 927b709a-abdb-4063-9bb4-b036ea44cbc4
  kind: Event
  lastTimestamp: '2026-12-29T13:51:10Z'
  message: Cluster out InfrastructureProvisioned is now True
  metadata:
    creationTimestamp: '2026-12-29T13:51:10Z'
    name: out.18f5bdc2ab8fdcee
    namespace: out
    resourceVersion: '5559'
    uid: ca509f23-f8ab-4196-942f-a390d2787f7c
  reason: InfrastructureReady
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:10Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: out
    namespace: out
    resourceVersion: '5535'
    uid: 927b709a-abdb-4063-9bb4-b036ea44cbc4
  kind: Event
  lastTimestamp: '2026-12-29T13:51:10Z'
  message: Cluster out is Provisioned
  metadata:
    creationTimestamp: '2026-12-29T13:51:10Z'
    name: out.18f5bdc2af18cd12
    namespace: out
    resourceVersion: '5561'
    uid: b0305674-27e6-405c-984a-3c8798f24d40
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
    name: out
    namespace: out
    resourceVersion: '5542'
    uid: 56e0224c-c6d8-4c1e-993c-d221ddac212a
  kind: Event
  lastTimestamp: '2026-12-29T13:51:18Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[6443-6443]/description=Kubernetes API] for SecurityGroup "sg-9632ddab75a0ff15e"
  metadata:
    creationTimestamp: '2026-12-29T13:51:11Z'
    name: out.18f5bdc2dc7ff11f
    namespace: out
    resourceVersion: '5638'
    uid: a07cd100-7890-4289-bcd0-e665144f4185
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
    name: out
    namespace: out
    resourceVersion: '5665'
    uid: 927b709a-abdb-4063-9bb4-b036ea44cbc4
  kind: Event
  lastTimestamp: '2026-12-29T13:51:39Z'
  message: Cluster out is Deleting
  metadata:
    creationTimestamp: '2026-12-29T13:51:39Z'
    name: out.18f5bdc990c973b4
    namespace: out
    resourceVersion: '5679'
    uid: b2d2df61-5738-4f96-970d-fbaa78c6b768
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
    name: out
    namespace: out
    uid: 927b709a-abdb-4063-9bb4-b036ea44cbc4
  kind: Event
  lastTimestamp: '2026-12-29T13:51:52Z'
  message: recording in teardownrecord/cluster-out-out-6ca064a9f552
  metadata:
    creationTimestamp: '2026-12-29T13:51:54Z'
    name: out.18f5bdcc9a9c60c9
    namespace: out
    resourceVersion: '5865'
    uid: 3a9a8548-afbf-4a8b-997e-5f1f7a57a528
  reason: Recorded
  reportingComponent: teardown
  reportingInstance: ''
  source:
    component: teardown
  type: Normal
kind: List
