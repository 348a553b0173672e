apiVersion: v1
items:
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:52Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: eni-md-ngnbw-dpqwb
    namespace: eni
    resourceVersion: '1311'
    uid: bdd13088-21ef-4f26-b110-cd78f52f62de
  kind: Event
  lastTimestamp: '2026-12-29T13:44:52Z'
  message: Created new node instance with id "i-1e758ad32e6c99da0"
  metadata:
    creationTimestamp: '2026-12-29T13:45:14Z'
    name: eni-md-ngnbw-dpqwb.18f5bd6acd4b406e
    namespace: eni
    resourceVersion: '1930'
    uid: 8f16628b-8b66-4987-bfcc-225205c0b7a9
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
    name: eni-md-ngnbw-dpqwb
    namespace: eni
    resourceVersion: '2032'
    uid: bdd13088-21ef-4f26-b110-cd78f52f62de
  kind: Event
  lastTimestamp: '2026-12-29T13:45:20Z'
  message: Terminated instance "i-1e758ad32e6c99da0"
  metadata:
    creationTimestamp: '2026-12-29T13:45:36Z'
    name: eni-md-ngnbw-dpqwb.18f5bd7140439196
    namespace: eni
    resourceVersion: '2297'
    uid: 1760fc07-839d-4ea2-a6e1-f0656411fc37
  reason: SuccessfulTerminate
  reportingComponent: awsmachine-controller
  reportingInstance: ''
  source:
    component: awsmachine-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:22Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineSet
    name: eni-md-ngnbw
    namespace: eni
    resourceVersion: '1132'
    uid: 225059ca-4db3-415b-a7c1-bcd5a5b614ab
  kind: Event
  lastTimestamp: '2026-12-29T13:44:22Z'
  message: Created Machine "eni-md-ngnbw-dpqwb"
  metadata:
    creationTimestamp: '2026-12-29T13:44:23Z'
    name: eni-md-ngnbw.18f5bd63b71723a0
    namespace: eni
    resourceVersion: '1239'
    uid: 98d7fd66-2eb9-48cd-8cd3-15fc495dc3b4
  reason: SuccessfulCreate
  reportingComponent: machineset-controller
  reportingInstance: ''
  source:
    component: machineset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:18Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    name: eni-md
    namespace: eni
    resourceVersion: '1049'
    uid: bd44842c-ed1d-4434-aabb-a82cc4bfca78
  kind: Event
  lastTimestamp: '2026-12-29T13:44:18Z'
  message: Created MachineSet eni/eni-md-ngnbw with 1 replicas
  metadata:
    creationTimestamp: '2026-12-29T13:44:18Z'
    name: eni-md.18f5bd62ce2e1a31
    namespace: eni
    resourceVersion: '1098'
    uid: 4af5e407-1edb-40c8-b0ab-89117b08010a
  reason: SuccessfulCreate
  reportingComponent: machinedeployment-controller
  reportingInstance: ''
  source:
    component: machinedeployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:17Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: eni
    namespace: eni
    resourceVersion: '1048'
    uid: f13049a0-6b10-4be7-851b-5728e7f8acaa
  kind: Event
  lastTimestamp: '2026-12-29T13:44:17Z'
  message: Cluster eni is Provisioning
  metadata:
    creationTimestamp: '2026-12-29T13:44:17Z'
    name: eni.18f5bd62b19b9b36
    namespace: eni
    resourceVersion: '1071'
    uid: e8c3a058-53a7-42f6-ab22-3b8ef7910038
  reason: Provisioning
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:18Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: eni
    namespace: eni
    resourceVersion: '1068'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:44:18Z'
  message: Created new managed VPC "vpc-0b42fe04b4fc05cbe"
  metadata:
    creationTimestamp: '2026-12-29T13:44:18Z'
    name: eni.18f5bd62d9ff193a
    namespace: eni
    resourceVersion: '1108'
    uid: 8a952566-ffc0-4b78-87ba-599f695f1e0b
  reason: SuccessfulCreateVPC
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:19Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: eni
    namespace: eni
    resourceVersion: '1068'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:44:19Z'
  message: Set managed VPC attributes for "vpc-0b42fe04b4fc05cbe"
  metadata:
    creationTimestamp: '2026-12-29T13:44:20Z'
    name: eni.18f5bd633464cc3e
    namespace: eni
    resourceVersion: '1148'
    uid: 03b3043b-52d9-4a21-b6c0-cce91d6443f2
  reason: SuccessfulSetVPCAttributes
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
    name: eni
    namespace: eni
    resourceVersion: '1068'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:44:22Z'
  message: Created new managed Subnet "subnet-50afbf441ebc5c38a"
  metadata:
    creationTimestamp: '2026-12-29T13:44:22Z'
    name: eni.18f5bd63bcb8d79a
    namespace: eni
    resourceVersion: '1220'
    uid: 5a6ab21c-a059-4473-b5f6-565c08c18b48
  reason: SuccessfulCreateSubnet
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
    name: eni
    namespace: eni
    resourceVersion: '1068'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:44:22Z'
  message: Modified managed Subnet "subnet-50afbf441ebc5c38a" attributes
  metadata:
    creationTimestamp: '2026-12-29T13:44:23Z'
    name: eni.18f5bd63d255148a
    namespace: eni
    resourceVersion: '1236'
    uid: d33b3c68-ebec-49c5-97dd-99f7e11459c4
  reason: SuccessfulModifySubnetAttributes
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
    name: eni
    namespace: eni
    resourceVersion: '1068'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:44:22Z'
  message: Created new managed Subnet "subnet-e77993507bf692de4"
  metadata:
    creationTimestamp: '2026-12-29T13:44:27Z'
    name: eni.18f5bd63e01ae640
    namespace: eni
    resourceVersion: '1282'
    uid: d808c66a-4e5f-44f1-b7c6-78aa556dfc32
  reason: SuccessfulCreateSubnet
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:23Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: eni
    namespace: eni
    resourceVersion: '1068'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:44:23Z'
  message: Created new managed Internet Gateway "igw-be371bc8373f7f787"
  metadata:
    creationTimestamp: '2026-12-29T13:44:29Z'
    name: eni.18f5bd63f03775c5
    namespace: eni
    resourceVersion: '1303'
    uid: 61d1a882-fb78-4488-a634-430e3b0f867b
  reason: SuccessfulCreateInternetGateway
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:23Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: eni
    namespace: eni
    resourceVersion: '1068'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:44:23Z'
  message: Internet Gateway "igw-be371bc8373f7f787" attached to VPC "vpc-0b42fe04b4fc05cbe"
  metadata:
    creationTimestamp: '2026-12-29T13:44:31Z'
    name: eni.18f5bd63f5e226f9
    namespace: eni
    resourceVersion: '1315'
    uid: 956d2e6e-9536-430e-81ff-f5f7dd18b54d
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
    name: eni
    namespace: eni
    resourceVersion: '1068'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:44:35Z'
  message: Created new NAT Gateway "nat-06a9aaa49eace8472"
  metadata:
    creationTimestamp: '2026-12-29T13:44:50Z'
    name: eni.18f5bd66da8828ad
    namespace: eni
    resourceVersion: '1520'
    uid: e54c01e8-b68b-46f3-a045-56d71072545b
  reason: SuccessfulCreateNATGateway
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
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: eni
    namespace: eni
    resourceVersion: '1068'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:44:36Z'
  message: Created managed RouteTable "rtb-c09ace9ceb1519916"
  metadata:
    creationTimestamp: '2026-12-29T13:44:52Z'
    name: eni.18f5bd6711066212
    namespace: eni
    resourceVersion: '1585'
    uid: 7dc650a3-eeae-40c4-9afa-c56fc6c33fc6
  reason: SuccessfulCreateRouteTable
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
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: eni
    namespace: eni
    resourceVersion: '1068'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:44:36Z'
  message: Created route &{%!s(*string=0x169997d59bb0) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=0x169997fa4cf0) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*bool=<nil>) %!s(*string=<nil>) %!s(*string=0x169997fa4d00) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) {}} for RouteTable "rtb-c09ace9ceb1519916"
  metadata:
    creationTimestamp: '2026-12-29T13:44:52Z'
    name: eni.18f5bd67258aefc3
    namespace: eni
    resourceVersion: '1600'
    uid: 1cfc6b7b-3f2f-4dec-9da9-5340e0a262c7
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
    name: eni
    namespace: eni
    resourceVersion: '1068'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:44:37Z'
  message: Associated managed RouteTable "rtb-c09ace9ceb1519916" with subnet "subnet-50afbf441ebc5c38a"
  metadata:
    creationTimestamp: '2026-12-29T13:44:54Z'
    name: eni.18f5bd673e2399b2
    namespace: eni
    resourceVersion: '1632'
    uid: 534d37f1-ed72-427a-afdb-bb71c6202240
  reason: SuccessfulAssociateRouteTable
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
    name: eni
    namespace: eni
    resourceVersion: '1068'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:44:37Z'
  message: Created managed RouteTable "rtb-bbe07f04fd3485726"
  metadata:
    creationTimestamp: '2026-12-29T13:44:56Z'
    name: eni.18f5bd675162272c
    namespace: eni
    resourceVersion: '1665'
    uid: e5297ba5-ca63-448d-b5fa-c58dc9603535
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
    name: eni
    namespace: eni
    resourceVersion: '1068'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:44:37Z'
  message: Created route &{%!s(*string=0x1699979ee250) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=0x169997dccfd0) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*bool=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=0x169997dccfc0) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) {}} for RouteTable "rtb-bbe07f04fd3485726"
  metadata:
    creationTimestamp: '2026-12-29T13:44:56Z'
    name: eni.18f5bd6761a9ca62
    namespace: eni
    resourceVersion: '1678'
    uid: 7aeec8e0-28b5-419d-bbcb-bc3b6294ea85
  reason: SuccessfulCreateRoute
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
    name: eni
    namespace: eni
    resourceVersion: '1068'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:44:38Z'
  message: Associated managed RouteTable "rtb-bbe07f04fd3485726" with subnet "subnet-e77993507bf692de4"
  metadata:
    creationTimestamp: '2026-12-29T13:44:57Z'
    name: eni.18f5bd6768669f4d
    namespace: eni
    resourceVersion: '1683'
    uid: 304ada2d-57d4-445b-91d1-916dfdcf1542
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
    name: eni
    namespace: eni
    resourceVersion: '1068'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:44:38Z'
  message: Created managed SecurityGroup "sg-40072af0b6ab52b2a" for Role "apiserver-lb"
  metadata:
    creationTimestamp: '2026-12-29T13:44:58Z'
    name: eni.18f5bd67970f8bdc
    namespace: eni
    resourceVersion: '1712'
    uid: 3677f924-316c-4397-8863-559277c47692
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
    name: eni
    namespace: eni
    resourceVersion: '1068'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:44:39Z'
  message: Created managed SecurityGroup "sg-bce9cb27aa31e3884" for Role "lb"
  metadata:
    creationTimestamp: '2026-12-29T13:44:59Z'
    name: eni.18f5bd67ad1fdeb7
    namespace: eni
    resourceVersion: '1727'
    uid: 6b53efb7-da27-4b4c-91e1-fa9757f90242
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
    name: eni
    namespace: eni
    resourceVersion: '1068'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:44:39Z'
  message: Created managed SecurityGroup "sg-68043cdb2ba5bb6cc" for Role "controlplane"
  metadata:
    creationTimestamp: '2026-12-29T13:45:00Z'
    name: eni.18f5bd67bdbfce9c
    namespace: eni
    resourceVersion: '1738'
    uid: aca1e58d-30dc-4c61-9649-00d0db255167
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
    name: eni
    namespace: eni
    resourceVersion: '1068'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:44:39Z'
  message: Created managed SecurityGroup "sg-6dd135575eded5460" for Role "node"
  metadata:
    creationTimestamp: '2026-12-29T13:45:02Z'
    name: eni.18f5bd67d437d0c5
    namespace: eni
    resourceVersion: '1755'
    uid: 80b752ee-fc07-420c-89db-983a297e5581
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
    name: eni
    namespace: eni
    resourceVersion: '1068'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:44:39Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[6443-6443]/description=Kubernetes API] for SecurityGroup "sg-40072af0b6ab52b2a"
  metadata:
    creationTimestamp: '2026-12-29T13:45:04Z'
    name: eni.18f5bd67d8656a7a
    namespace: eni
    resourceVersion: '1770'
    uid: dc20da3a-1d44-4052-b001-be7223cbff4f
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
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
    name: eni
    namespace: eni
    resourceVersion: '1068'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:44:39Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[6443-6443]/description=Allow NLB traffic to the control plane instances.] for SecurityGroup "sg-bce9cb27aa31e3884"
  metadata:
    creationTimestamp: '2026-12-29T13:45:05Z'
    name: eni.18f5bd67dad29cf3
    namespace: eni
    resourceVersion: '1780'
    uid: b628dee3-6e75-49b6-8569-aec67347a265
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:39Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: eni
    namespace: eni
    resourceVersion: '1068'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:44:56Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[179-179]/description=bgp (calico) protocol=tcp/range=[179-179]/description=bgp (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[2379-2379]/description=etcd protocol=tcp/range=[2380-2380]/description=etcd peer] for SecurityGroup "sg-68043cdb2ba5bb6cc"
  metadata:
    creationTimestamp: '2026-12-29T13:45:05Z'
    name: eni.18f5bd67dc3db84e
    namespace: eni
    resourceVersion: '1992'
    uid: ea350339-39f5-44fa-ae16-e1c34a8978ec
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
    name: eni
    namespace: eni
    resourceVersion: '1068'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:44:56Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[179-179]/description=bgp (calico) protocol=tcp/range=[179-179]/description=bgp (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=tcp/range=[30000-32767]/description=Node Port Services protocol=tcp/range=[10250-10250]/description=Kubelet API protocol=tcp/range=[10250-10250]/description=Kubelet API] for SecurityGroup "sg-6dd135575eded5460"
  metadata:
    creationTimestamp: '2026-12-29T13:45:05Z'
    name: eni.18f5bd67df81d401
    namespace: eni
    resourceVersion: '1985'
    uid: 2682a669-a154-4ad8-9ba8-72da6a4da909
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
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: eni
    namespace: eni
    resourceVersion: '1422'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:44:56Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[6443-6443]/description=Kubernetes API] for SecurityGroup "sg-40072af0b6ab52b2a"
  metadata:
    creationTimestamp: '2026-12-29T13:45:07Z'
    name: eni.18f5bd697a818b12
    namespace: eni
    resourceVersion: '1988'
    uid: f1c4c12a-4d91-40f7-a1fd-f482882b43fe
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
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
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: eni
    namespace: eni
    resourceVersion: '1451'
    uid: f13049a0-6b10-4be7-851b-5728e7f8acaa
  kind: Event
  lastTimestamp: '2026-12-29T13:44:47Z'
  message: Cluster eni InfrastructureProvisioned is now True
  metadata:
    creationTimestamp: '2026-12-29T13:44:47Z'
    name: eni.18f5bd69815ba405
    namespace: eni
    resourceVersion: '1473'
    uid: 114c6e4c-3cc4-4b58-a5e0-a01d5439cb0e
  reason: InfrastructureReady
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:44:47Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: eni
    namespace: eni
    resourceVersion: '1451'
    uid: f13049a0-6b10-4be7-851b-5728e7f8acaa
  kind: Event
  lastTimestamp: '2026-12-29T13:44:47Z'
  message: Cluster eni is Provisioned
  metadata:
    creationTimestamp: '2026-12-29T13:44:50Z'
    name: eni.18f5bd69970676ab
    namespace: eni
    resourceVersion: '1525'
    uid: b7aef21b-e88d-4e50-b9d8-9185fbd6f3e5
  reason: Provisioned
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:15Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: eni
    namespace: eni
    resourceVersion: '1963'
    uid: f13049a0-6b10-4be7-851b-5728e7f8acaa
  kind: Event
  lastTimestamp: '2026-12-29T13:45:15Z'
  message: Cluster eni is Deleting
  metadata:
    creationTimestamp: '2026-12-29T13:45:15Z'
    name: eni.18f5bd7024d9f26d
    namespace: eni
    resourceVersion: '1969'
    uid: afdfb37f-fec3-48b2-ba1a-960980e29d8f
  reason: Deleting
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:32Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: eni
    namespace: eni
    resourceVersion: '2182'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:45:32Z'
  message: Deleted cluster managed SecurityGroup "sg-40072af0b6ab52b2a"
  metadata:
    creationTimestamp: '2026-12-29T13:45:38Z'
    name: eni.18f5bd742ce57422
    namespace: eni
    resourceVersion: '2366'
    uid: ab4a40b9-aede-45d2-8bbb-5be889363879
  reason: SuccessfulDeleteSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:32Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: eni
    namespace: eni
    resourceVersion: '2182'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:45:32Z'
  message: Deleted cluster managed SecurityGroup "sg-bce9cb27aa31e3884"
  metadata:
    creationTimestamp: '2026-12-29T13:45:39Z'
    name: eni.18f5bd743270822f
    namespace: eni
    resourceVersion: '2375'
    uid: 4ebff394-e2df-4472-8ae6-f3c9e11e973d
  reason: SuccessfulDeleteSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:33Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: eni
    namespace: eni
    resourceVersion: '2182'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:45:33Z'
  message: Deleted cluster managed SecurityGroup "sg-68043cdb2ba5bb6cc"
  metadata:
    creationTimestamp: '2026-12-29T13:45:39Z'
    name: eni.18f5bd7435466316
    namespace: eni
    resourceVersion: '2376'
    uid: 1e424564-1b61-480b-ba6d-268e6a6f4f8e
  reason: SuccessfulDeleteSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:33Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: eni
    namespace: eni
    resourceVersion: '2182'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:45:33Z'
  message: Deleted cluster managed SecurityGroup "sg-6dd135575eded5460"
  metadata:
    creationTimestamp: '2026-12-29T13:45:39Z'
    name: eni.18f5bd743c8ad274
    namespace: eni
    resourceVersion: '2378'
    uid: 145d2566-62d4-4bee-b2c8-2476110ddd04
  reason: SuccessfulDeleteSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:34Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: eni
    namespace: eni
    resourceVersion: '2182'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:45:34Z'
  message: Disassociated managed RouteTable "rtb-c09ace9ceb1519916" from subnet "subnet-50afbf441ebc5c38a"
  metadata:
    creationTimestamp: '2026-12-29T13:45:39Z'
    name: eni.18f5bd747c152730
    namespace: eni
    resourceVersion: '2390'
    uid: 3d587b4a-79d9-419e-80c5-c5324c0ba306
  reason: SuccessfulDisassociateRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:34Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: eni
    namespace: eni
    resourceVersion: '2182'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:45:34Z'
  message: Deleted managed RouteTable "rtb-c09ace9ceb1519916"
  metadata:
    creationTimestamp: '2026-12-29T13:45:39Z'
    name: eni.18f5bd747dd944a2
    namespace: eni
    resourceVersion: '2391'
    uid: a725d59f-59c4-4a09-a706-975fe0898682
  reason: SuccessfulDeleteRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:34Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: eni
    namespace: eni
    resourceVersion: '2182'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:45:34Z'
  message: Disassociated managed RouteTable "rtb-bbe07f04fd3485726" from subnet "subnet-e77993507bf692de4"
  metadata:
    creationTimestamp: '2026-12-29T13:45:39Z'
    name: eni.18f5bd7481d91ffc
    namespace: eni
    resourceVersion: '2394'
    uid: afff1e21-53d1-48e0-9f87-deb6033ef255
  reason: SuccessfulDisassociateRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:34Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: eni
    namespace: eni
    resourceVersion: '2182'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:45:34Z'
  message: Deleted managed RouteTable "rtb-bbe07f04fd3485726"
  metadata:
    creationTimestamp: '2026-12-29T13:45:39Z'
    name: eni.18f5bd74843dd00e
    namespace: eni
    resourceVersion: '2395'
    uid: f854c01c-d067-441d-b5d3-9af6a6635b70
  reason: SuccessfulDeleteRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:35Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: eni
    namespace: eni
    resourceVersion: '2182'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:45:35Z'
  message: Deleted NAT Gateway "nat-06a9aaa49eace8472" previously attached to VPC "vpc-0b42fe04b4fc05cbe"
  metadata:
    creationTimestamp: '2026-12-29T13:45:39Z'
    name: eni.18f5bd74b2efaf97
    namespace: eni
    resourceVersion: '2399'
    uid: 78f7733e-a208-4637-9a55-f2d0756c6202
  reason: SuccessfulDeleteNATGateway
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:36Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: eni
    namespace: eni
    resourceVersion: '2182'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:45:36Z'
  message: Detached Internet Gateway "igw-be371bc8373f7f787" from VPC "vpc-0b42fe04b4fc05cbe"
  metadata:
    creationTimestamp: '2026-12-29T13:45:39Z'
    name: eni.18f5bd7505dcd858
    namespace: eni
    resourceVersion: '2403'
    uid: af77dd71-0a49-4846-8faf-1f27053c8b37
  reason: SuccessfulDetachInternetGateway
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:36Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: eni
    namespace: eni
    resourceVersion: '2182'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:45:36Z'
  message: Deleted Internet Gateway "igw-be371bc8373f7f787" previously attached to VPC "vpc-0b42fe04b4fc05cbe"
  metadata:
    creationTimestamp: '2026-12-29T13:45:39Z'
    name: eni.18f5bd750a62962b
    namespace: eni
    resourceVersion: '2405'
    uid: ff24a870-dccd-4ddb-9be6-038ba34697a5
  reason: SuccessfulDeleteInternetGateway
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:38Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: eni
    namespace: eni
    resourceVersion: '2182'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:45:38Z'
  message: Deleted managed Subnet "subnet-50afbf441ebc5c38a"
  metadata:
    creationTimestamp: '2026-12-29T13:45:40Z'
    name: eni.18f5bd758c36ad3d
    namespace: eni
    resourceVersion: '2420'
    uid: 8f528c41-de01-4678-8671-8d98253fe93a
  reason: SuccessfulDeleteSubnet
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 23
  eventTime: null
  firstTimestamp: '2026-12-29T13:45:38Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: eni
    namespace: eni
    resourceVersion: '2182'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  kind: Event
  lastTimestamp: '2026-12-29T13:47:08Z'
  message: 'Failed to delete managed Subnet "subnet-e77993507bf692de4": operation error EC2: DeleteSubnet, https response error StatusCode: 400, RequestID: 0, api error DependencyViolation: The subnet ''subnet-e77993507bf692de4'' has dependencies and cannot be deleted.'
  metadata:
    creationTimestamp: '2026-12-29T13:45:40Z'
    name: eni.18f5bd758dd03ebe
    namespace: eni
    resourceVersion: '3424'
    uid: 219737d3-356d-497a-a032-2e8c878e3b96
  reason: FailedDeleteSubnet
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Warning
kind: List
