apiVersion: v1
items:
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:51Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: down-md-472r8-rd8gj
    namespace: down
    resourceVersion: '8331'
    uid: bf6f2d83-8828-4452-afd8-ced210c24d58
  kind: Event
  lastTimestamp: '2026-12-29T13:55:51Z'
  message: Created new node instance with id "i-c0cba52dd9cc86a1c"
  metadata:
    creationTimestamp: '2026-12-29T13:55:51Z'
    name: down-md-472r8-rd8gj.18f5be043e4bda13
    namespace: down
    resourceVersion: '8379'
    uid: 81283b46-7f7a-4e15-9840-ba9dd1bdf231
  reason: SuccessfulCreate
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:46Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineSet
    name: down-md-472r8
    namespace: down
    resourceVersion: '8274'
    uid: d7f82f1a-3580-46c2-9a54-4dff878c689b
  kind: Event
  lastTimestamp: '2026-12-29T13:55:46Z'
  message: Created Machine "down-md-472r8-rd8gj"
  metadata:
    creationTimestamp: '2026-12-29T13:55:46Z'
    name: down-md-472r8.18f5be030f07e44d
    namespace: down
    resourceVersion: '8298'
    uid: 8029cf11-e33b-47fb-8189-3e924c4b7c95
  reason: SuccessfulCreate
  reportingComponent: machineset-controller
  reportingInstance: ''
  source:
    component: machineset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:44Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    name: down-md
    namespace: down
    resourceVersion: '8218'
    uid: a8d7beac-aa12-4926-aa97-4641b36f3cdf
  kind: Event
  lastTimestamp: '2026-12-29T13:55:44Z'
  message: Created MachineSet down/down-md-472r8 with 1 replicas
  metadata:
    creationTimestamp: '2026-12-29T13:55:44Z'
    name: down-md.18f5be0279efb8a5
    namespace: down
    resourceVersion: '8234'
    uid: 80a824b6-7d1c-4032-8711-ab536ee35289
  reason: SuccessfulCreate
  reportingComponent: machinedeployment-controller
  reportingInstance: ''
  source:
    component: machinedeployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:43Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: down
    namespace: down
    resourceVersion: '8217'
    uid: 95ee4dd1-cad9-45a2-8e47-0c84a842f654
  kind: Event
  lastTimestamp: '2026-12-29T13:55:43Z'
  message: Cluster down is Provisioning
  metadata:
    creationTimestamp: '2026-12-29T13:55:43Z'
    name: down.18f5be0273900aab
    namespace: down
    resourceVersion: '8228'
    uid: 86f26b97-5152-4666-8b91-00405e760177
  reason: Provisioning
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:44Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: down
    namespace: down
    resourceVersion: '8227'
    uid: 47040bed-0905-4c7a-9776-6e907fc42687
  kind: Event
  lastTimestamp: '2026-12-29T13:55:44Z'
  message: Created new managed VPC "vpc-9251a28db5416b466"
  metadata:
    creationTimestamp: '2026-12-29T13:55:44Z'
    name: down.18f5be0281df1d47
    namespace: down
    resourceVersion: '8244'
    uid: e30ddc52-9d04-4572-be3f-39a77291f452
  reason: SuccessfulCreateVPC
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:44Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: down
    namespace: down
    resourceVersion: '8227'
    uid: 47040bed-0905-4c7a-9776-6e907fc42687
  kind: Event
  lastTimestamp: '2026-12-29T13:55:44Z'
  message: Set managed VPC attributes for "vpc-9251a28db5416b466"
  metadata:
    creationTimestamp: '2026-12-29T13:55:44Z'
    name: down.18f5be028c82648b
    namespace: down
    resourceVersion: '8248'
    uid: 43718103-4919-425f-894a-29fa05d2b523
  reason: SuccessfulSetVPCAttributes
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:44Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: down
    namespace: down
    resourceVersion: '8227'
    uid: 47040bed-0905-4c7a-9776-6e907fc42687
  kind: Event
  lastTimestamp: '2026-12-29T13:55:44Z'
  message: Created new managed Subnet "subnet-c22e3328d939d1026"
  metadata:
    creationTimestamp: '2026-12-29T13:55:44Z'
    name: down.18f5be02a12a9a51
    namespace: down
    resourceVersion: '8258'
    uid: 632de6f7-ab1f-4dfc-9599-70daff1e1d1f
  reason: SuccessfulCreateSubnet
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:44Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: down
    namespace: down
    resourceVersion: '8227'
    uid: 47040bed-0905-4c7a-9776-6e907fc42687
  kind: Event
  lastTimestamp: '2026-12-29T13:55:44Z'
  message: Modified managed Subnet "subnet-c22e3328d939d1026" attributes
  metadata:
    creationTimestamp: '2026-12-29T13:55:44Z'
    name: down.18f5be02a44f5fee
    namespace: down
    resourceVersion: '8259'
    uid: 35da5a52-62d5-4cc6-ba97-d476763dbce0
  reason: SuccessfulModifySubnetAttributes
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:44Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: down
    namespace: down
    resourceVersion: '8227'
    uid: 47040bed-0905-4c7a-9776-6e907fc42687
  kind: Event
  lastTimestamp: '2026-12-29T13:55:44Z'
  message: Created new managed Subnet "subnet-374bcdaedf095d4a9"
  metadata:
    creationTimestamp: '2026-12-29T13:55:44Z'
    name: down.18f5be02a8a30cda
    namespace: down
    resourceVersion: '8260'
    uid: 4494ba28-3cf9-4ca2-8948-405946a63516
  reason: SuccessfulCreateSubnet
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:44Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: down
    namespace: down
    resourceVersion: '8227'
    uid: 47040bed-0905-4c7a-9776-6e907fc42687
  kind: Event
  lastTimestamp: '2026-12-29T13:55:44Z'
  message: Created new managed Internet Gateway "igw-3d116e6bd0c99cdc2"
  metadata:
    creationTimestamp: '2026-12-29T13:55:45Z'
    name: down.18f5be02b1ed6018
    namespace: down
    resourceVersion: '8265'
    uid: 573a6378-0ed7-464d-8dc5-c72c5127e0ce
  reason: SuccessfulCreateInternetGateway
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:45Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: down
    namespace: down
    resourceVersion: '8227'
    uid: 47040bed-0905-4c7a-9776-6e907fc42687
  kind: Event
  lastTimestamp: '2026-12-29T13:55:45Z'
  message: Internet Gateway "igw-3d116e6bd0c99cdc2" attached to VPC "vpc-9251a28db5416b466"
  metadata:
    creationTimestamp: '2026-12-29T13:55:45Z'
    name: down.18f5be02b53dd0a4
    namespace: down
    resourceVersion: '8266'
    uid: 231f9713-7a16-450a-b33e-efbbfe90f8c3
  reason: SuccessfulAttachInternetGateway
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:45Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: down
    namespace: down
    resourceVersion: '8227'
    uid: 47040bed-0905-4c7a-9776-6e907fc42687
  kind: Event
  lastTimestamp: '2026-12-29T13:55:45Z'
  message: Created new NAT Gateway "nat-c0f12f94d9cca6266"
  metadata:
    creationTimestamp: '2026-12-29T13:55:45Z'
    name: down.18f5be02d675c1c3
    namespace: down
    resourceVersion: '8279'
    uid: 2e7d05e1-2a1d-4e59-a669-84f6cc430a43
  reason: SuccessfulCreateNATGateway
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:45Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: down
    namespace: down
    resourceVersion: '8227'
    uid: 47040bed-0905-4c7a-9776-6e907fc42687
  kind: Event
  lastTimestamp: '2026-12-29T13:55:45Z'
  message: Created managed RouteTable "rtb-7278090c9146f5cd9"
  metadata:
    creationTimestamp: '2026-12-29T13:55:45Z'
    name: down.18f5be02e9f0b3e0
    namespace: down
    resourceVersion: '8284'
    uid: 3f815ba0-21eb-42c8-baf1-3c9547d12520
  reason: SuccessfulCreateRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:46Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: down
    namespace: down
    resourceVersion: '8227'
    uid: 47040bed-0905-4c7a-9776-6e907fc42687
  kind: Event
  lastTimestamp: '2026-12-29T13:55:46Z'
  message: Created route &{%!s(*string=0x169998dbed30) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=0x169998dbe260) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*bool=<nil>) %!s(*string=<nil>) %!s(*string=0x169998dbe270) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) {}} for RouteTable "rtb-7278090c9146f5cd9"
  metadata:
    creationTimestamp: '2026-12-29T13:55:46Z'
    name: down.18f5be02f16da61a
    namespace: down
    resourceVersion: '8285'
    uid: cdf47d2b-a5b8-4b7c-b5eb-ecda5f917480
  reason: SuccessfulCreateRoute
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:46Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: down
    namespace: down
    resourceVersion: '8227'
    uid: 47040bed-0905-4c7a-9776-6e907fc42687
  kind: Event
  lastTimestamp: '2026-12-29T13:55:46Z'
  message: Associated managed RouteTable "rtb-7278090c9146f5cd9" with subnet "subnet-c22e3328d939d1026"
  metadata:
    creationTimestamp: '2026-12-29T13:55:46Z'
    name: down.18f5be02f52173e8
    namespace: down
    resourceVersion: '8287'
    uid: b2bf919a-015d-4767-8a5f-1862132f405f
  reason: SuccessfulAssociateRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:46Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: down
    namespace: down
    resourceVersion: '8227'
    uid: 47040bed-0905-4c7a-9776-6e907fc42687
  kind: Event
  lastTimestamp: '2026-12-29T13:55:46Z'
  message: Created managed RouteTable "rtb-e083ed387b8e642dc"
  metadata:
    creationTimestamp: '2026-12-29T13:55:46Z'
    name: down.18f5be02f9f38d16
    namespace: down
    resourceVersion: '8291'
    uid: 494a1958-79c2-4a8a-966c-6f500447b5b0
  reason: SuccessfulCreateRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:46Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: down
    namespace: down
    resourceVersion: '8227'
    uid: 47040bed-0905-4c7a-9776-6e907fc42687
  kind: Event
  lastTimestamp: '2026-12-29T13:55:46Z'
  message: Created route &{%!s(*string=0x169998bb3490) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=0x169998eb5ca0) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*bool=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=0x169998eb5c90) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) %!s(*string=<nil>) {}} for RouteTable "rtb-e083ed387b8e642dc"
  metadata:
    creationTimestamp: '2026-12-29T13:55:46Z'
    name: down.18f5be02fbbb3214
    namespace: down
    resourceVersion: '8293'
    uid: aac01a77-d5b3-4874-bb0b-1eaa8d6e70e8
  reason: SuccessfulCreateRoute
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:46Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: down
    namespace: down
    resourceVersion: '8227'
    uid: 47040bed-0905-4c7a-9776-6e907fc42687
  kind: Event
  lastTimestamp: '2026-12-29T13:55:46Z'
  message: Associated managed RouteTable "rtb-e083ed387b8e642dc" with subnet "subnet-374bcdaedf095d4a9"
  metadata:
    creationTimestamp: '2026-12-29T13:55:46Z'
    name: down.18f5be030006f737
    namespace: down
    resourceVersion: '8294'
    uid: 4cb0d8ce-259d-44ec-9320-151b62d7c7c1
  reason: SuccessfulAssociateRouteTable
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:46Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: down
    namespace: down
    resourceVersion: '8227'
    uid: 47040bed-0905-4c7a-9776-6e907fc42687
  kind: Event
  lastTimestamp: '2026-12-29T13:55:46Z'
  message: Created managed SecurityGroup "sg-4b238285a4cc8892e" for Role "apiserver-lb"
  metadata:
    creationTimestamp: '2026-12-29T13:55:46Z'
    name: down.18f5be0315e3beea
    namespace: down
    resourceVersion: '8301'
    uid: 8f16bdfc-763d-414a-a007-8481fd36d4f3
  reason: SuccessfulCreateSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:46Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: down
    namespace: down
    resourceVersion: '8227'
    uid: 47040bed-0905-4c7a-9776-6e907fc42687
  kind: Event
  lastTimestamp: '2026-12-29T13:55:46Z'
  message: Created managed SecurityGroup "sg-fe8602bc293897e3a" for Role "lb"
  metadata:
    creationTimestamp: '2026-12-29T13:55:46Z'
    name: down.18f5be032490d94a
    namespace: down
    resourceVersion: '8304'
    uid: cfd4681e-102e-4b0b-bd38-ff002167c562
  reason: SuccessfulCreateSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:47Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: down
    namespace: down
    resourceVersion: '8227'
    uid: 47040bed-0905-4c7a-9776-6e907fc42687
  kind: Event
  lastTimestamp: '2026-12-29T13:55:47Z'
  message: Created managed SecurityGroup "sg-7a2b6803abd914de1" for Role "controlplane"
  metadata:
    creationTimestamp: '2026-12-29T13:55:47Z'
    name: down.18f5be033c7ab3ee
    namespace: down
    resourceVersion: '8307'
    uid: dafa6ef8-ca2a-429d-98b0-239b9e4a832b
  reason: SuccessfulCreateSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:47Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: down
    namespace: down
    resourceVersion: '8227'
    uid: 47040bed-0905-4c7a-9776-6e907fc42687
  kind: Event
  lastTimestamp: '2026-12-29T13:55:47Z'
  message: Created managed SecurityGroup "sg-b1f8c979235153a3e" for Role "node"
  metadata:
    creationTimestamp: '2026-12-29T13:55:47Z'
    name: down.18f5be03402c9e8c
    namespace: down
    resourceVersion: '8308'
    uid: 64017267-293b-4d68-9479-8404f0bdd126
  reason: SuccessfulCreateSecurityGroup
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:47Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: down
    namespace: down
    resourceVersion: '8227'
    uid: 47040bed-0905-4c7a-9776-6e907fc42687
  kind: Event
  lastTimestamp: '2026-12-29T13:55:47Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[6443-6443]/description=Allow NLB traffic to the control plane instances.] for SecurityGroup "sg-fe8602bc293897e3a"
  metadata:
    creationTimestamp: '2026-12-29T13:55:47Z'
    name: down.18f5be034066ac47
    namespace: down
    resourceVersion: '8311'
    uid: aafdd7d7-ba06-4e3f-acc8-e31afc9507bd
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:47Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: down
    namespace: down
    resourceVersion: '8227'
    uid: 47040bed-0905-4c7a-9776-6e907fc42687
  kind: Event
  lastTimestamp: '2026-12-29T13:55:51Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[179-179]/description=bgp (calico) protocol=tcp/range=[179-179]/description=bgp (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[2379-2379]/description=etcd protocol=tcp/range=[2380-2380]/description=etcd peer] for SecurityGroup "sg-7a2b6803abd914de1"
  metadata:
    creationTimestamp: '2026-12-29T13:55:48Z'
    name: down.18f5be0340fca7aa
    namespace: down
    resourceVersion: '8372'
    uid: 1acf51dc-5d8d-4b54-99af-2159dd771319
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:47Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: down
    namespace: down
    resourceVersion: '8227'
    uid: 47040bed-0905-4c7a-9776-6e907fc42687
  kind: Event
  lastTimestamp: '2026-12-29T13:55:51Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[179-179]/description=bgp (calico) protocol=tcp/range=[179-179]/description=bgp (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=4/range=[-1-65535]/description=IP-in-IP (calico) protocol=tcp/range=[30000-32767]/description=Node Port Services protocol=tcp/range=[10250-10250]/description=Kubelet API protocol=tcp/range=[10250-10250]/description=Kubelet API] for SecurityGroup "sg-b1f8c979235153a3e"
  metadata:
    creationTimestamp: '2026-12-29T13:55:48Z'
    name: down.18f5be03418c41b3
    namespace: down
    resourceVersion: '8373'
    uid: d9fc8d00-9d85-418f-8022-6d988dd2665d
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:47Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: down
    namespace: down
    resourceVersion: '8227'
    uid: 47040bed-0905-4c7a-9776-6e907fc42687
  kind: Event
  lastTimestamp: '2026-12-29T13:55:47Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[6443-6443]/description=Kubernetes API] for SecurityGroup "sg-4b238285a4cc8892e"
  metadata:
    creationTimestamp: '2026-12-29T13:55:48Z'
    name: down.18f5be0342db3c71
    namespace: down
    resourceVersion: '8317'
    uid: 6f227bdf-457e-43c1-ad96-0490b673fe43
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:49Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: down
    namespace: down
    resourceVersion: '8334'
    uid: 95ee4dd1-cad9-45a2-8e47-0c84a842f654
  kind: Event
  lastTimestamp: '2026-12-29T13:55:49Z'
  message: Cluster down InfrastructureProvisioned is now True
  metadata:
    creationTimestamp: '2026-12-29T13:55:49Z'
    name: down.18f5be03d8595176
    namespace: down
    resourceVersion: '8339'
    uid: 620d8e15-9bfd-4c2d-a3ff-978c56a3f0e7
  reason: InfrastructureReady
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:50Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: down
    namespace: down
    resourceVersion: '8334'
    uid: 95ee4dd1-cad9-45a2-8e47-0c84a842f654
  kind: Event
  lastTimestamp: '2026-12-29T13:55:50Z'
  message: Cluster down is Provisioned
  metadata:
    creationTimestamp: '2026-12-29T13:55:50Z'
    name: down.18f5be03e40aaf9e
    namespace: down
    resourceVersion: '8344'
    uid: 4ceb1b60-8a70-4834-8dd2-d929eeb1f8fa
  reason: Provisioned
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: '2026-12-29T13:55:50Z'
  involvedObject:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: down
    namespace: down
    resourceVersion: '8336'
    uid: 47040bed-0905-4c7a-9776-6e907fc42687
  kind: Event
  lastTimestamp: '2026-12-29T13:55:51Z'
  message: Authorized security group ingress rules [protocol=tcp/range=[6443-6443]/description=Kubernetes API protocol=tcp/range=[6443-6443]/description=Kubernetes API] for SecurityGroup "sg-4b238285a4cc8892e"
  metadata:
    creationTimestamp: '2026-12-29T13:55:50Z'
    name: down.18f5be03f140034b
    namespace: down
    resourceVersion: '8374'
    uid: 449d0724-92d8-49f7-baae-ece26f4d03ee
  reason: SuccessfulAuthorizeSecurityGroupIngressRules
  reportingComponent: aws-controller
  reportingInstance: ''
  source:
    component: aws-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:56:01Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: down
    namespace: down
    resourceVersion: '8427'
    uid: 95ee4dd1-cad9-45a2-8e47-0c84a842f654
  kind: Event
  lastTimestamp: '2026-12-29T13:56:01Z'
  message: Cluster down is Deleting
  metadata:
    creationTimestamp: '2026-12-29T13:56:01Z'
    name: down.18f5be0692fcedc4
    namespace: down
    resourceVersion: '8432'
    uid: 942e558c-722f-4dd1-9c38-b002aeb76250
  reason: Deleting
  reportingComponent: cluster-controller
  reportingInstance: ''
  source:
    component: cluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: '2026-12-29T13:56:02Z'
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: down
    namespace: down
    uid: 95ee4dd1-cad9-45a2-8e47-0c84a842f654
  kind: Event
  lastTimestamp: '2026-12-29T13:56:02Z'
  message: recording in teardownrecord/cluster-down-down-b4bb705e1266
  metadata:
    creationTimestamp: '2026-12-29T13:56:02Z'
    name: down.18f5be06ad82c5ec
    namespace: down
    resourceVersion: '8443'
    uid: 597a6bc1-c6b3-41be-9aba-80b5c048ed70
  reason: Recorded
  reportingComponent: teardown
  reportingInstance: ''
  source:
    component: teardown
  type: Normal
kind: List
