apiVersion: v1
items:
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:52Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: ident-md-gpj96-4q8xh
    namespace: ident
    resourceVersion: '1439'
    uid: bb54b357-594d-4e56-93f2-a3e96972feaf
  kind: Event
  lastTimestamp: '2026-12-29T13:44:52Z'
  message: Created new node instance with id "i-6748ffe5e70487fb2"
  metadata:
    creationTimestamp: '2026-12-29T13:45:14Z'
    name: ident-md-gpj96-4q8xh.18f5bd6accd5533c
    namespace: ident
    resourceVersion: '1929'
    uid: 91710fd0-340a-4b38-ade3-0f8a940b2ccc
  reason: SuccessfulCreate
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:36Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineSet
    name: ident-md-gpj96
    namespace: ident
    resourceVersion: '1223'
    uid: 109441e8-2fb9-4bd0-97ad-adc68c6dff20
  kind: Event
  lastTimestamp: '2026-12-29T13:44:36Z'
  message: Created Machine "ident-md-gpj96-4q8xh"
  metadata:
    creationTimestamp: '2026-12-29T13:44:36Z'
    name: ident-md-gpj96.18f5bd6707ee49d4
    namespace: ident
    resourceVersion: '1365'
    uid: 1464f6b5-99e3-45b4-865a-6785b5268433
  reason: SuccessfulCreate
  reportingComponent: machineset-controller
  reportingInstance: ''
  source:
    component: machineset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:20Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    name: ident-md
    namespace: ident
    resourceVersion: '1057'
    uid: 062ae048-7447-41d8-9a4a-3a29e814024b
  kind: Event
  lastTimestamp: '2026-12-29T13:44:20Z'
  message: Created MachineSet ident/ident-md-gpj96 with 1 replicas
  metadata:
    creationTimestamp: '2026-12-29T13:44:22Z'
    name: ident-md.18f5bd636cc8301c
    namespace: ident
    resourceVersion: '1221'
    uid: b47f729f-f32e-477b-b8d7-024c8ea50dfb
  reason: SuccessfulCreate
  reportingComponent: machinedeployment-controller
  reportingInstance: ''
  source:
    component: machinedeployment-controller
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:18Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: ident
    namespace: ident
    resourceVersion: '1056'
    uid: aebfcd78-d256-43e9-ab9a-2a32de1538ba
  kind: Event
  lastTimestamp: '2026-12-29T13:44:19Z'
  message: Cluster ident is Provisioning
  metadata:
    creationTimestamp: '2026-12-29T13:44:19Z'
    name: ident.18f5bd62d5b20e8f
    namespace: ident
    resourceVersion: '1196'
    uid: e17f8ae1-e29e-4d5a-a1db-f2aaef0eb0cd
  reason: Provisioning
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:21Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: ident
    namespace: ident
    resourceVersion: '1105'
    uid: 9560b1ad-5a4e-49d9-bcc6-147195a1a6d3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:21Z'
  message: Created new managed VPC "vpc-109b8090d275ef5f6"
  metadata:
    creationTimestamp: '2026-12-29T13:44:21Z'
    name: ident.18f5bd638cb68215
    namespace: ident
    resourceVersion: '1187'
    uid: 505c8633-83a2-40b1-8835-fc9571f597c1
  reason: SuccessfulCreateVPC
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:22Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: ident
    namespace: ident
    resourceVersion: '1105'
    uid: 9560b1ad-5a4e-49d9-bcc6-147195a1a6d3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:22Z'
  message: Set managed VPC attributes for "vpc-109b8090d275ef5f6"
  metadata:
    creationTimestamp: '2026-12-29T13:44:24Z'
    name: ident.18f5bd63dc0da99a
    namespace: ident
    resourceVersion: '1254'
    uid: 66d6640d-a6c1-45a9-aa42-1db1728cff9d
  reason: SuccessfulSetVPCAttributes
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:27Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: ident
    namespace: ident
    resourceVersion: '1105'
    uid: 9560b1ad-5a4e-49d9-bcc6-147195a1a6d3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:27Z'
  message: Created new managed Subnet "subnet-a768fdc8cdee5b2d2"
  metadata:
    creationTimestamp: '2026-12-29T13:44:42Z'
    name: ident.18f5bd64f8505b04
    namespace: ident
    resourceVersion: '1384'
    uid: fa2ebb1a-6eed-40c1-9237-9600c7d8a633
  reason: SuccessfulCreateSubnet
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:27Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: ident
    namespace: ident
    resourceVersion: '1105'
    uid: 9560b1ad-5a4e-49d9-bcc6-147195a1a6d3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:27Z'
  message: Modified managed Subnet "subnet-a768fdc8cdee5b2d2" attributes
  metadata:
    creationTimestamp: '2026-12-29T13:44:44Z'
    name: ident.18f5bd64fc2f4d73
    namespace: ident
    resourceVersion: '1399'
    uid: 8e381f93-b79f-4216-a984-0b88bda13dca
  reason: SuccessfulModifySubnetAttributes
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:27Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: ident
    namespace: ident
    resourceVersion: '1105'
    uid: 9560b1ad-5a4e-49d9-bcc6-147195a1a6d3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:27Z'
  message: Created new managed Subnet "subnet-b19f76c46065cfcfc"
  metadata:
    creationTimestamp: '2026-12-29T13:44:44Z'
    name: ident.18f5bd65013923a3
    namespace: ident
    resourceVersion: '1406'
    uid: 904ef832-6413-4f63-aece-294e9c47b8d5
  reason: SuccessfulCreateSubnet
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:28Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: ident
    namespace: ident
    resourceVersion: '1105'
    uid: 9560b1ad-5a4e-49d9-bcc6-147195a1a6d3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:28Z'
  message: Created new managed Internet Gateway "igw-ac5050a77746e3a8a"
  metadata:
    creationTimestamp: '2026-12-29T13:44:45Z'
    name: ident.18f5bd6513560256
    namespace: ident
    resourceVersion: '1417'
    uid: 3542a9d0-2ebc-4692-ac4b-758688b5e5be
  reason: SuccessfulCreateInternetGateway
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:28Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: ident
    namespace: ident
    resourceVersion: '1105'
    uid: 9560b1ad-5a4e-49d9-bcc6-147195a1a6d3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:28Z'
  message: Internet Gateway "igw-ac5050a77746e3a8a" attached to VPC "vpc-109b8090d275ef5f6"
  metadata:
    creationTimestamp: '2026-12-29T13:44:45Z'
    name: ident.18f5bd651824d545
    namespace: ident
    resourceVersion: '1429'
    uid: 4137174c-ebf0-4f62-8d05-46c44130aeae
  reason: SuccessfulAttachInternetGateway
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:35Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: ident
    namespace: ident
    resourceVersion: '1105'
    uid: 9560b1ad-5a4e-49d9-bcc6-147195a1a6d3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:35Z'
  message: Created new NAT Gateway "nat-7aa8378fae86682d8"
  metadata:
    creationTimestamp: '2026-12-29T13:44:50Z'
    name: ident.18f5bd66e27b1cb8
    namespace: ident
    resourceVersion: '1529'
    uid: 4b6b9d12-93b0-44c8-8c08-e9490d0dc52f
  reason: SuccessfulCreateNATGateway
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:37Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: ident
    namespace: ident
    resourceVersion: '1105'
    uid: 9560b1ad-5a4e-49d9-bcc6-147195a1a6d3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:37Z'
  message: Created managed RouteTable "rtb-73930214c4e34d329"
  metadata:
    creationTimestamp: '2026-12-29T13:44:53Z'
    name: ident.18f5bd6732db95c5
    namespace: ident
    resourceVersion: '1606'
    uid: 200bee6f-c681-4a42-831b-f7b2568b7b6a
  reason: SuccessfulCreateRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:37Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: ident
    namespace: ident
    resourceVersion: '1105'
    uid: 9560b1ad-5a4e-49d9-bcc6-147195a1a6d3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:37Z'
  message: Created route &{%!s(*string=0x169997dcc100) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=0x1699979925d0) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*bool=<nil>) %!s(*string=<nil>) %!s(*string=0x1699979925e0) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) {}} for RouteTable "rtb-73930214c4e34d329"
  metadata:
    creationTimestamp: '2026-12-29T13:44:55Z'
    name: ident.18f5bd67452de3af
    namespace: ident
    resourceVersion: '1636'
    uid: 37ef8da1-000f-405a-a8db-b0ec4147da0d
  reason: SuccessfulCreateRoute
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:37Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: ident
    namespace: ident
    resourceVersion: '1105'
    uid: 9560b1ad-5a4e-49d9-bcc6-147195a1a6d3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:37Z'
  message: Associated managed RouteTable "rtb-73930214c4e34d329" with subnet "subnet-a768fdc8cdee5b2d2"
  metadata:
    creationTimestamp: '2026-12-29T13:44:56Z'
    name: ident.18f5bd67561e3f0d
    namespace: ident
    resourceVersion: '1671'
    uid: 4db0bfc4-1dd1-4ae6-997a-4548b3cedef7
  reason: SuccessfulAssociateRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:38Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: ident
    namespace: ident
    resourceVersion: '1105'
    uid: 9560b1ad-5a4e-49d9-bcc6-147195a1a6d3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:38Z'
  message: Created managed RouteTable "rtb-b1c043fad47e7a283"
  metadata:
    creationTimestamp: '2026-12-29T13:44:58Z'
    name: ident.18f5bd67809da4e0
    namespace: ident
    resourceVersion: '1696'
    uid: 916255aa-6d9a-4f92-8f15-bffb128a524d
  reason: SuccessfulCreateRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:38Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: ident
    namespace: ident
    resourceVersion: '1105'
    uid: 9560b1ad-5a4e-49d9-bcc6-147195a1a6d3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:38Z'
  message: Created route &{%!s(*string=0x1699979ef810) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=0x1699979ee890) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*bool=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=0x1699979ee880) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) {}} for RouteTable "rtb-b1c043fad47e7a283"
  metadata:
    creationTimestamp: '2026-12-29T13:44:59Z'
    name: ident.18f5bd679e92ffca
    namespace: ident
    resourceVersion: '1719'
    uid: f8db105b-4cd5-48af-b2b5-48a599e5989a
  reason: SuccessfulCreateRoute
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:39Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: ident
    namespace: ident
    resourceVersion: '1105'
    uid: 9560b1ad-5a4e-49d9-bcc6-147195a1a6d3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:39Z'
  message: Associated managed RouteTable "rtb-b1c043fad47e7a283" with subnet "subnet-b19f76c46065cfcfc"
  metadata:
    creationTimestamp: '2026-12-29T13:45:00Z'
    name: ident.18f5bd67b3d7358a
    namespace: ident
    resourceVersion: '1734'
    uid: 9ae7084d-9f64-4135-9bc4-1fa9b9bfd04c
  reason: SuccessfulAssociateRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:39Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: ident
    namespace: ident
    resourceVersion: '1105'
    uid: 9560b1ad-5a4e-49d9-bcc6-147195a1a6d3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:39Z'
  message: Created managed SecurityGroup "sg-a6316a32a2f9952a8" for Role "apiserver-lb"
  metadata:
    creationTimestamp: '2026-12-29T13:45:01Z'
    name: ident.18f5bd67bffffa21
    namespace: ident
    resourceVersion: '1744'
    uid: b75a562f-56ba-452a-b73b-48ee806d08d5
  reason: SuccessfulCreateSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:39Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: ident
    namespace: ident
    resourceVersion: '1105'
    uid: 9560b1ad-5a4e-49d9-bcc6-147195a1a6d3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:39Z'
  message: Created managed SecurityGroup "sg-0b100eaf7e6d8caec" for Role "lb"
  metadata:
    creationTimestamp: '2026-12-29T13:45:03Z'
    name: ident.18f5bd67d4434e69
    namespace: ident
    resourceVersion: '1764'
    uid: 7a95f790-d320-460c-9534-02771d5614dd
  reason: SuccessfulCreateSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:40Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: ident
    namespace: ident
    resourceVersion: '1105'
    uid: 9560b1ad-5a4e-49d9-bcc6-147195a1a6d3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:40Z'
  message: Created managed SecurityGroup "sg-d3ae7fa93a9477bed" for Role "controlplane"
  metadata:
    creationTimestamp: '2026-12-29T13:45:05Z'
    name: ident.18f5bd67dfb44f6e
    namespace: ident
    resourceVersion: '1792'
    uid: fe0a4284-90d6-4e81-9c24-cc85bfe744f1
  reason: SuccessfulCreateSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:40Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: ident
    namespace: ident
    resourceVersion: '1105'
    uid: 9560b1ad-5a4e-49d9-bcc6-147195a1a6d3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:40Z'
  message: Created managed SecurityGroup "sg-d7047b9e945d787bb" for Role "node"
  metadata:
    creationTimestamp: '2026-12-29T13:45:06Z'
    name: ident.18f5bd67f22587d9
    namespace: ident
    resourceVersion: '1810'
    uid: e858b5a0-57f0-4721-8a4d-e53d238d7687
  reason: SuccessfulCreateSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:40Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: ident
    namespace: ident
    resourceVersion: '1105'
    uid: 9560b1ad-5a4e-49d9-bcc6-147195a1a6d3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:40Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[6443-6443]/description=Kubernetes API] for SecurityGroup "sg-a6316a32a2f9952a8"
  metadata:
    creationTimestamp: '2026-12-29T13:45:06Z'
    name: ident.18f5bd67f892ec9b
    namespace: ident
    resourceVersion: '1815'
    uid: 21423b33-d690-44bd-a2a3-5102d4ff79dc
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:40Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: ident
    namespace: ident
    resourceVersion: '1105'
    uid: 9560b1ad-5a4e-49d9-bcc6-147195a1a6d3
  kind: Event
  lastTimestamp: '2026-12-29T13:44:40Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[6443-6443]/description=Allow NLB traffic to the control plane instances.] for SecurityGroup "sg-0b100eaf7e6d8caec"
  metadata:
    creationTimestamp: '2026-12-29T13:45:06Z'
    name: ident.18f5bd67fb17bd14
    namespace: ident
    resourceVersion: '1816'
    uid: c320d281-a999-4ffc-9fc1-1c32b98a2986
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:40Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: ident
    namespace: ident
    resourceVersion: '1105'
    uid: 9560b1ad-5a4e-49d9-bcc6-147195a1a6d3
  kind: Event
  lastTimestamp: '2026-12-29T13:45:02Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[179-179]/description=bgp (calico) protocol=tcp/range=[179-179]/description=bgp (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[2379-2379]/description=etcd protocol=tcp/range=[2380-2380]/description=etcd peer] for SecurityGroup "sg-d3ae7fa93a9477bed"
  metadata:
    creationTimestamp: '2026-12-29T13:45:06Z'
    name: ident.18f5bd68002763b5
    namespace: ident
    resourceVersion: '2133'
    uid: 00d20876-b7a5-4a71-8f6a-ea7b129bd280
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:40Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: ident
    namespace: ident
    resourceVersion: '1105'
    uid: 9560b1ad-5a4e-49d9-bcc6-147195a1a6d3
  kind: Event
  lastTimestamp: '2026-12-29T13:45:02Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[179-179]/description=bgp (calico) protocol=tcp/range=[179-179]/description=bgp (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=tcp/range=[30000-32767]/description=Node Port Services protocol=tcp/range=[10250-10250]/description=Kubelet API protocol=tcp/range=[10250-10250]/description=Kubelet API] for SecurityGroup "sg-d7047b9e945d787bb"
  metadata:
    creationTimestamp: '2026-12-29T13:45:06Z'
    name: ident.18f5bd6806322133
    namespace: ident
    resourceVersion: '2120'
    uid: d1d16474-0d0b-46a7-becf-319565de95f4
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:46Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: ident
    namespace: ident
    resourceVersion: '1414'
    uid: aebfcd78-d256-43e9-ab9a-2a32de1538ba
  kind: Event
  lastTimestamp: '2026-12-29T13:44:49Z'
  message: Cluster ident InfrastructureProvisioned is now True
  metadata:
    creationTimestamp: '2026-12-29T13:44:46Z'
    name: ident.18f5bd695edbfb8d
    namespace: ident
    resourceVersion: '1553'
    uid: c1f92fdf-c6c0-4e6e-be5c-75421aa72182
  reason: InfrastructureReady
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:47Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: ident
    namespace: ident
    resourceVersion: '1414'
    uid: aebfcd78-d256-43e9-ab9a-2a32de1538ba
  kind: Event
  lastTimestamp: '2026-12-29T13:44:50Z'
  message: Cluster ident is Provisioned
  metadata:
    creationTimestamp: '2026-12-29T13:44:48Z'
    name: ident.18f5bd6989840171
    namespace: ident
    resourceVersion: '1561'
    uid: efbcfcb6-ef55-41a9-ba55-0d1699d3a726
  reason: Provisioned
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:52Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: ident
    namespace: ident
    resourceVersion: '1427'
    uid: 9560b1ad-5a4e-49d9-bcc6-147195a1a6d3
  kind: Event
  lastTimestamp: '2026-12-29T13:45:02Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[6443-6443]/description=Kubernetes API] for SecurityGroup "sg-a6316a32a2f9952a8"
  metadata:
    creationTimestamp: '2026-12-29T13:45:13Z'
    name: ident.18f5bd6ab1d190a9
    namespace: ident
    resourceVersion: '2124'
    uid: 76088a80-0a42-4dc0-b017-3c3f806846d4
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:16Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: ident
    namespace: ident
    resourceVersion: '1989'
    uid: aebfcd78-d256-43e9-ab9a-2a32de1538ba
  kind: Event
  lastTimestamp: '2026-12-29T13:45:17Z'
  message: Cluster ident is Deleting
  metadata:
    creationTimestamp: '2026-12-29T13:45:16Z'
    name: ident.18f5bd70664656fb
    namespace: ident
    resourceVersion: '2031'
    uid: 731049cd-6106-4f34-8191-69797fa85ad1
  reason: Deleting
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
kind: List
