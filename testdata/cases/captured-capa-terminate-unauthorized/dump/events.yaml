apiVersion: v1
items:
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:06Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: fixed-md-p98s7-wbdnh
    namespace: fixed
    resourceVersion: '5113'
    uid: 4ad45389-59c9-46bf-824f-5bf854a27de5
  kind: Event
  lastTimestamp: '2026-12-29T13:51:06Z'
  message: Created new node instance with id "i-c1dea2d9504e52cf5"
  metadata:
    creationTimestamp: '2026-12-29T13:51:09Z'
    name: fixed-md-p98s7-wbdnh.18f5bdc1d6ce49d7
    namespace: fixed
    resourceVersion: '5534'
    uid: 90bd5213-59ef-4ace-8754-6d1b1b5e52e9
  reason: SuccessfulCreate
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 35
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:43Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: fixed-md-p98s7-wbdnh
    namespace: fixed
    resourceVersion: '5690'
    uid: 4ad45389-59c9-46bf-824f-5bf854a27de5
  kind: Event
  lastTimestamp: '2026-12-29T13:53:06Z'
  message: 'Failed to terminate instance "i-c1dea2d9504e52cf5": failed to terminate instance with id "i-c1dea2d9504e52cf5": operation error EC2: TerminateInstances, https response error StatusCode: 403, RequestID: 0, api error UnauthorizedOperation: You are not authorized to perform this operation. User: arn:aws:iam::123456789012:user/capa is not authorized to perform: ec2:TerminateInstances'
  metadata:
    creationTimestamp: '2026-12-29T13:51:48Z'
    name: fixed-md-p98s7-wbdnh.18f5bdca7d103ffa
    namespace: fixed
    resourceVersion: '6617'
    uid: aae3c842-7d11-42b5-a1e0-8d13c6ffa6df
  reason: FailedTerminate
  reportingComponent: awsmachine-controller
  reportingInstance: ''
  source:
    component: awsmachine-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:32Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineSet
    name: fixed-md-p98s7
    namespace: fixed
    resourceVersion: '4993'
    uid: 534b9aa3-74f4-48d2-b642-4cd46f9ee115
  kind: Event
  lastTimestamp: '2026-12-29T13:50:32Z'
  message: Created Machine "fixed-md-p98s7-wbdnh"
  metadata:
    creationTimestamp: '2026-12-29T13:50:32Z'
    name: fixed-md-p98s7.18f5bdb9df7e97aa
    namespace: fixed
    resourceVersion: '5043'
    uid: 42a9f26c-901c-408d-9d72-8628e8a27afe
  reason: SuccessfulCreate
  reportingComponent: machineset-controller
  reportingInstance: ''
  source:
    component: machineset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:24Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    name: fixed-md
    namespace: fixed
    resourceVersion: '4893'
    uid: d69aba5d-db76-4cd8-9450-f7a1aa9d7358
  kind: Event
  lastTimestamp: '2026-12-29T13:50:24Z'
  message: Created MachineSet fixed/fixed-md-p98s7 with 1 replicas
  metadata:
    creationTimestamp: '2026-12-29T13:50:24Z'
    name: fixed-md.18f5bdb8085c3907
    namespace: fixed
    resourceVersion: '4945'
    uid: 413d1c85-9093-44e7-846d-6e0ad7ce8e58
  reason: SuccessfulCreate
  reportingComponent: machinedeployment-controller
  reportingInstance: ''
  source:
    component: machinedeployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:21Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: fixed
    namespace: fixed
    resourceVersion: '4867'
    uid: 87463e7f-b866-42a6-823f-03ed321918c1
  kind: Event
  lastTimestamp: '2026-12-29T13:50:21Z'
  message: Cluster fixed is Provisioning
  metadata:
    creationTimestamp: '2026-12-29T13:50:22Z'
    name: fixed.18f5bdb76eb2c15b
    namespace: fixed
    resourceVersion: '4921'
    uid: 154751b1-9086-441a-9256-e3051dca4d23
  reason: Provisioning
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:39Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: fixed
    namespace: fixed
    resourceVersion: '4956'
    uid: dba55557-e0e5-4824-a763-a093d83e24f6
  kind: Event
  lastTimestamp: '2026-12-29T13:50:39Z'
  message: Created new managed VPC "vpc-bbd01f02645107ee6"
  metadata:
    creationTimestamp: '2026-12-29T13:51:05Z'
    name: fixed.18f5bdbb8910a80f
    namespace: fixed
    resourceVersion: '5425'
    uid: 36cd70fe-47aa-40ff-a9ab-bc0f06d57688
  reason: SuccessfulCreateVPC
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:41Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: fixed
    namespace: fixed
    resourceVersion: '4956'
    uid: dba55557-e0e5-4824-a763-a093d83e24f6
  kind: Event
  lastTimestamp: '2026-12-29T13:50:41Z'
  message: Set managed VPC attributes for "vpc-bbd01f02645107ee6"
  metadata:
    creationTimestamp: '2026-12-29T13:51:05Z'
    name: fixed.18f5bdbc0e15c5d5
    namespace: fixed
    resourceVersion: '5430'
    uid: 8d186b2d-761f-400e-a5e6-8c2203505f75
  reason: SuccessfulSetVPCAttributes
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:45Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: fixed
    namespace: fixed
    resourceVersion: '4956'
    uid: dba55557-e0e5-4824-a763-a093d83e24f6
  kind: Event
  lastTimestamp: '2026-12-29T13:50:45Z'
  message: Created new managed Subnet "subnet-a37ff8dd638fdc057"
  metadata:
    creationTimestamp: '2026-12-29T13:51:06Z'
    name: fixed.18f5bdbcea472ab2
    namespace: fixed
    resourceVersion: '5441'
    uid: 7fffbff3-d22d-451b-80ec-a1e9b7514f5a
  reason: SuccessfulCreateSubnet
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:45Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: fixed
    namespace: fixed
    resourceVersion: '4956'
    uid: dba55557-e0e5-4824-a763-a093d83e24f6
  kind: Event
  lastTimestamp: '2026-12-29T13:50:45Z'
  message: Modified managed Subnet "subnet-a37ff8dd638fdc057" attributes
  metadata:
    creationTimestamp: '2026-12-29T13:51:06Z'
    name: fixed.18f5bdbd08064d00
    namespace: fixed
    resourceVersion: '5442'
    uid: aa3c9cfb-0c95-443e-a3e1-826c9d6b1f43
  reason: SuccessfulModifySubnetAttributes
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:46Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: fixed
    namespace: fixed
    resourceVersion: '4956'
    uid: dba55557-e0e5-4824-a763-a093d83e24f6
  kind: Event
  lastTimestamp: '2026-12-29T13:50:46Z'
  message: Created new managed Subnet "subnet-b403cfc815642575a"
  metadata:
    creationTimestamp: '2026-12-29T13:51:06Z'
    name: fixed.18f5bdbd33982119
    namespace: fixed
    resourceVersion: '5443'
    uid: 0cfe2825-a1cf-427c-ac68-415f593b9a09
  reason: SuccessfulCreateSubnet
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:47Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: fixed
    namespace: fixed
    resourceVersion: '4956'
    uid: dba55557-e0e5-4824-a763-a093d83e24f6
  kind: Event
  lastTimestamp: '2026-12-29T13:50:47Z'
  message: Created new managed Internet Gateway "igw-28371c373fa4df9aa"
  metadata:
    creationTimestamp: '2026-12-29T13:51:06Z'
    name: fixed.18f5bdbd545ce26e
    namespace: fixed
    resourceVersion: '5444'
    uid: da530396-e594-4a97-b0cb-84c491ea6a6b
  reason: SuccessfulCreateInternetGateway
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:47Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: fixed
    namespace: fixed
    resourceVersion: '4956'
    uid: dba55557-e0e5-4824-a763-a093d83e24f6
  kind: Event
  lastTimestamp: '2026-12-29T13:50:47Z'
  message: Internet Gateway "igw-28371c373fa4df9aa" attached to VPC "vpc-bbd01f02645107ee6"
  metadata:
    creationTimestamp: '2026-12-29T13:51:06Z'
    name: fixed.18f5bdbd59b8ed1a
    namespace: fixed
    resourceVersion: '5445'
    uid: 1f50eb32-d3b5-4413-b576-ecbeea223a77
  reason: SuccessfulAttachInternetGateway
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:49Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: fixed
    namespace: fixed
    resourceVersion: '4956'
    uid: dba55557-e0e5-4824-a763-a093d83e24f6
  kind: Event
  lastTimestamp: '2026-12-29T13:50:49Z'
  message: Created new NAT Gateway "nat-785719d6176126a7e"
  metadata:
    creationTimestamp: '2026-12-29T13:51:06Z'
    name: fixed.18f5bdbdf350ef64
    namespace: fixed
    resourceVersion: '5449'
    uid: 5288664e-f7e6-460f-9205-812c90f02dc3
  reason: SuccessfulCreateNATGateway
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:50Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: fixed
    namespace: fixed
    resourceVersion: '4956'
    uid: dba55557-e0e5-4824-a763-a093d83e24f6
  kind: Event
  lastTimestamp: '2026-12-29T13:50:50Z'
  message: Created managed RouteTable "rtb-316b164466a09da29"
  metadata:
    creationTimestamp: '2026-12-29T13:51:06Z'
    name: fixed.18f5bdbe2ae491a2
    namespace: fixed
    resourceVersion: '5450'
    uid: f9989a82-b4b0-4b97-9d46-104370fafd2e
  reason: SuccessfulCreateRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:50Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: fixed
    namespace: fixed
    resourceVersion: '4956'
    uid: dba55557-e0e5-4824-a763-a093d83e24f6
  kind: Event
  lastTimestamp: '2026-12-29T13:50:50Z'
  message: Created route &{%!s(*string=0x169998c275b0) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=0x169998b29270) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*bool=<nil>) %!s(*string=<nil>) %!s(*string=0x169998b29280) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) {}} for RouteTable "rtb-316b164466a09da29"
  metadata:
    creationTimestamp: '2026-12-29T13:51:06Z'
    name: fixed.18f5bdbe36ffc8eb
    namespace: fixed
    resourceVersion: '5451'
    uid: fa477bd4-775f-4597-9a83-cba692eafa72
  reason: SuccessfulCreateRoute
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:51Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: fixed
    namespace: fixed
    resourceVersion: '4956'
    uid: dba55557-e0e5-4824-a763-a093d83e24f6
  kind: Event
  lastTimestamp: '2026-12-29T13:50:51Z'
  message: Associated managed RouteTable "rtb-316b164466a09da29" with subnet "subnet-a37ff8dd638fdc057"
  metadata:
    creationTimestamp: '2026-12-29T13:51:06Z'
    name: fixed.18f5bdbe42366947
    namespace: fixed
    resourceVersion: '5452'
    uid: ca1eb6c4-339d-4da9-ad40-d9f16dc61ad0
  reason: SuccessfulAssociateRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:51Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: fixed
    namespace: fixed
    resourceVersion: '4956'
    uid: dba55557-e0e5-4824-a763-a093d83e24f6
  kind: Event
  lastTimestamp: '2026-12-29T13:50:51Z'
  message: Created managed RouteTable "rtb-ebb91dddb69c54073"
  metadata:
    creationTimestamp: '2026-12-29T13:51:06Z'
    name: fixed.18f5bdbe46239f22
    namespace: fixed
    resourceVersion: '5453'
    uid: 710d7178-421e-45d9-a22f-022df2bdd03e
  reason: SuccessfulCreateRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:51Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: fixed
    namespace: fixed
    resourceVersion: '4956'
    uid: dba55557-e0e5-4824-a763-a093d83e24f6
  kind: Event
  lastTimestamp: '2026-12-29T13:50:51Z'
  message: Created route &{%!s(*string=0x169998f56f70) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=0x169998d95c00) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*bool=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=0x169998d95bf0) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) {}} for RouteTable "rtb-ebb91dddb69c54073"
  metadata:
    creationTimestamp: '2026-12-29T13:51:06Z'
    name: fixed.18f5bdbe5d3ab480
    namespace: fixed
    resourceVersion: '5454'
    uid: 9b28175e-98c2-485e-9fe6-5109dba9824f
  reason: SuccessfulCreateRoute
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
    name: fixed
    namespace: fixed
    resourceVersion: '4956'
    uid: dba55557-e0e5-4824-a763-a093d83e24f6
  kind: Event
  lastTimestamp: '2026-12-29T13:50:52Z'
  message: Associated managed RouteTable "rtb-ebb91dddb69c54073" with subnet "subnet-b403cfc815642575a"
  metadata:
    creationTimestamp: '2026-12-29T13:51:06Z'
    name: fixed.18f5bdbe7efdeee0
    namespace: fixed
    resourceVersion: '5461'
    uid: bf34af81-02f6-4152-8532-ff1457d951dc
  reason: SuccessfulAssociateRouteTable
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
    name: fixed
    namespace: fixed
    resourceVersion: '4956'
    uid: dba55557-e0e5-4824-a763-a093d83e24f6
  kind: Event
  lastTimestamp: '2026-12-29T13:50:52Z'
  message: Created managed SecurityGroup "sg-24bb42f95075dea81" for Role "apiserver-lb"
  metadata:
    creationTimestamp: '2026-12-29T13:51:06Z'
    name: fixed.18f5bdbeb1bddc11
    namespace: fixed
    resourceVersion: '5464'
    uid: 79aee9df-e7e2-483d-87a8-7c318901f4ed
  reason: SuccessfulCreateSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:53Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: fixed
    namespace: fixed
    resourceVersion: '4956'
    uid: dba55557-e0e5-4824-a763-a093d83e24f6
  kind: Event
  lastTimestamp: '2026-12-29T13:50:53Z'
  message: Created managed SecurityGroup "sg-75ef81fa318d0723e" for Role "lb"
  metadata:
    creationTimestamp: '2026-12-29T13:51:06Z'
    name: fixed.18f5bdbebeecb976
    namespace: fixed
    resourceVersion: '5465'
    uid: 4b0a5269-5594-4e1f-8778-588165875942
  reason: SuccessfulCreateSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:53Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: fixed
    namespace: fixed
    resourceVersion: '4956'
    uid: dba55557-e0e5-4824-a763-a093d83e24f6
  kind: Event
  lastTimestamp: '2026-12-29T13:50:53Z'
  message: Created managed SecurityGroup "sg-a7e36d5206fdfd72a" for Role "controlplane"
  metadata:
    creationTimestamp: '2026-12-29T13:51:07Z'
    name: fixed.18f5bdbed2789954
    namespace: fixed
    resourceVersion: '5470'
    uid: 9b9a2008-2b7d-47b6-99fc-0b9aa4db02c6
  reason: SuccessfulCreateSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:53Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: fixed
    namespace: fixed
    resourceVersion: '4956'
    uid: dba55557-e0e5-4824-a763-a093d83e24f6
  kind: Event
  lastTimestamp: '2026-12-29T13:50:53Z'
  message: Created managed SecurityGroup "sg-62052ca3666f3a37a" for Role "node"
  metadata:
    creationTimestamp: '2026-12-29T13:51:07Z'
    name: fixed.18f5bdbee46aadc6
    namespace: fixed
    resourceVersion: '5472'
    uid: daded3c0-292a-4699-ad06-8a9af600619b
  reason: SuccessfulCreateSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:53Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: fixed
    namespace: fixed
    resourceVersion: '4956'
    uid: dba55557-e0e5-4824-a763-a093d83e24f6
  kind: Event
  lastTimestamp: '2026-12-29T13:50:53Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[6443-6443]/description=Kubernetes API] for SecurityGroup "sg-24bb42f95075dea81"
  metadata:
    creationTimestamp: '2026-12-29T13:51:07Z'
    name: fixed.18f5bdbeea9325a3
    namespace: fixed
    resourceVersion: '5473'
    uid: 8b790088-fe1f-4474-a08f-706d46ed49a2
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:53Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: fixed
    namespace: fixed
    resourceVersion: '4956'
    uid: dba55557-e0e5-4824-a763-a093d83e24f6
  kind: Event
  lastTimestamp: '2026-12-29T13:50:53Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[6443-6443]/description=Allow NLB traffic to the control plane instances.] for SecurityGroup "sg-75ef81fa318d0723e"
  metadata:
    creationTimestamp: '2026-12-29T13:51:07Z'
    name: fixed.18f5bdbeed254fc8
    namespace: fixed
    resourceVersion: '5476'
    uid: d913b4f0-d6dc-45c8-ae5b-bfb225153a11
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:53Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: fixed
    namespace: fixed
    resourceVersion: '4956'
    uid: dba55557-e0e5-4824-a763-a093d83e24f6
  kind: Event
  lastTimestamp: '2026-12-29T13:51:07Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[179-179]/description=bgp (calico) protocol=tcp/range=[179-179]/description=bgp (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[2379-2379]/description=etcd protocol=tcp/range=[2380-2380]/description=etcd peer] for SecurityGroup "sg-a7e36d5206fdfd72a"
  metadata:
    creationTimestamp: '2026-12-29T13:51:07Z'
    name: fixed.18f5bdbef06c8cf4
    namespace: fixed
    resourceVersion: '5549'
    uid: 322e3f65-8587-4ac0-8bf1-5212ced8ef3d
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:54Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: fixed
    namespace: fixed
    resourceVersion: '4956'
    uid: dba55557-e0e5-4824-a763-a093d83e24f6
  kind: Event
  lastTimestamp: '2026-12-29T13:51:07Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[179-179]/description=bgp (calico) protocol=tcp/range=[179-179]/description=bgp (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=tcp/range=[30000-32767]/description=Node Port Services protocol=tcp/range=[10250-10250]/description=Kubelet API protocol=tcp/range=[10250-10250]/description=Kubelet API] for SecurityGroup "sg-62052ca3666f3a37a"
  metadata:
    creationTimestamp: '2026-12-29T13:51:07Z'
    name: fixed.18f5bdbef3ea4028
    namespace: fixed
    resourceVersion: '5547'
    uid: d51cd1f5-13f3-4511-90a4-e97601a9212b
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: '2026-12-29T13:50:59Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: fixed
    namespace: fixed
    resourceVersion: '5345'
    uid: 87463e7f-b866-42a6-823f-03ed321918c1
  kind: Event
  lastTimestamp: '2026-12-29T13:51:01Z'
  message: Cluster fixed InfrastructureProvisioned is now True
  metadata:
    creationTimestamp: '2026-12-29T13:50:59Z'
    name: fixed.18f5bdc02703ec9e
    namespace: fixed
    resourceVersion: '5381'
    uid: 3e61953a-2e13-4329-b553-2657badc7396
  reason: InfrastructureReady
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:00Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: fixed
    namespace: fixed
    resourceVersion: '5345'
    uid: 87463e7f-b866-42a6-823f-03ed321918c1
  kind: Event
  lastTimestamp: '2026-12-29T13:51:02Z'
  message: Cluster fixed is Provisioned
  metadata:
    creationTimestamp: '2026-12-29T13:51:00Z'
    name: fixed.18f5bdc06a10fd72
    namespace: fixed
    resourceVersion: '5385'
    uid: cf2912a0-a313-45bb-92cd-015fa3363932
  reason: Provisioned
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:00Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: fixed
    namespace: fixed
    resourceVersion: '5352'
    uid: dba55557-e0e5-4824-a763-a093d83e24f6
  kind: Event
  lastTimestamp: '2026-12-29T13:51:07Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[6443-6443]/description=Kubernetes API] for SecurityGroup "sg-24bb42f95075dea81"
  metadata:
    creationTimestamp: '2026-12-29T13:51:07Z'
    name: fixed.18f5bdc07631f767
    namespace: fixed
    resourceVersion: '5548'
    uid: a034aeed-5e8e-4d0a-a48a-b27d032eb397
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:38Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: fixed
    namespace: fixed
    resourceVersion: '5651'
    uid: 87463e7f-b866-42a6-823f-03ed321918c1
  kind: Event
  lastTimestamp: '2026-12-29T13:51:38Z'
  message: Cluster fixed is Deleting
  metadata:
    creationTimestamp: '2026-12-29T13:51:38Z'
    name: fixed.18f5bdc933ae74b6
    namespace: fixed
    resourceVersion: '5663'
    uid: 9ed0b7cb-4f89-46e1-9ab4-9833953128ee
  reason: Deleting
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 35
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:43Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: fixed
    namespace: fixed
    resourceVersion: '5402'
    uid: dba55557-e0e5-4824-a763-a093d83e24f6
  kind: Event
  lastTimestamp: '2026-12-29T13:53:06Z'
  message: 'Operation TerminateInstances failed with a credentials or permission issue: api error UnauthorizedOperation: You are not authorized to perform this operation. User: arn:aws:iam::123456789012:user/capa is not authorized to perform: ec2:TerminateInstances'
  metadata:
    creationTimestamp: '2026-12-29T13:51:46Z'
    name: fixed.18f5bdca7d0c051a
    namespace: fixed
    resourceVersion: '6616'
    uid: 5d218b6e-ff21-4cf2-9267-14e2cc382468
  reason: UnauthorizedOperation
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:51:52Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: fixed
    namespace: fixed
    uid: 87463e7f-b866-42a6-823f-03ed321918c1
  kind: Event
  lastTimestamp: '2026-12-29T13:51:52Z'
  message: recording in teardownrecord/cluster-fixed-fixed-6831af65edc7
  metadata:
    creationTimestamp: '2026-12-29T13:51:52Z'
    name: fixed.18f5bdcc82663d96
    namespace: fixed
    resourceVersion: '5844'
    uid: 387013aa-cd7a-4a74-9bef-0bd728b40648
  reason: Recorded
  reportingComponent: teardown
  reportingInstance: ''
  source:
    component: teardown
  type: Normal
kind: List
