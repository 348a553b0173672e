apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      rig/lease: controller-leader-elect-capa
      rig/proc: capa
    creationTimestamp: '2026-12-29T13:37:07Z'
    generation: 1
    labels:
      cluster.x-k8s.io/provider: infrastructure-aws
      control-plane: capa-controller-manager
    name: capa-controller-manager
    namespace: capa-system
    resourceVersion: '296'
    uid: b533d083-7cce-43c9-9b8e-3f5804fa6cf1
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: infrastructure-aws
        control-plane: capa-controller-manager
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/provider: infrastructure-aws
          control-plane: capa-controller-manager
      spec:
        containers:
        - image: x
          imagePullPolicy: Always
          name: manager
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-12-29T13:37:07Z'
      lastUpdateTime: '2026-12-29T13:37:07Z'
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T13:39:59Z'
    name: controller-leader-elect-capa
    namespace: capa-system
    resourceVersion: '4655'
    uid: d9a2912b-c901-4577-83ad-c2cfa891a7cc
  spec:
    holderIdentity: capa-controller-manager-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T13:49:51.000000Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      rig/lease: controller-leader-election-capi
      rig/proc: capi
    creationTimestamp: '2026-12-29T13:37:07Z'
    generation: 1
    labels:
      cluster.x-k8s.io/provider: cluster-api
      control-plane: controller-manager
    name: capi-controller-manager
    namespace: capi-system
    resourceVersion: '298'
    uid: ca5330bc-142d-49b8-b9d1-5326ecf3e262
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: cluster-api
        control-plane: controller-manager
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          cluster.x-k8s.io/provider: cluster-api
          control-plane: controller-manager
      spec:
        containers:
        - image: x
          imagePullPolicy: Always
          name: manager
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-12-29T13:37:07Z'
      lastUpdateTime: '2026-12-29T13:37:07Z'
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T13:39:59Z'
    name: controller-leader-election-capi
    namespace: capi-system
    resourceVersion: '4656'
    uid: f62626c1-2238-4131-a2d8-b797b320b17a
  spec:
    holderIdentity: capi-controller-manager-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T13:49:51.000000Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSClusterControllerIdentity
  metadata:
    creationTimestamp: '2026-12-29T13:37:07Z'
    generation: 1
    name: default
    resourceVersion: '299'
    uid: 126f97b1-e668-44e1-9b17-dd8c2edd707d
  spec:
    allowedNamespaces: {}
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-12-29T13:37:07Z'
    labels:
      kubernetes.io/metadata.name: capa-system
    name: capa-system
    resourceVersion: '292'
    uid: a8b8715e-6b28-4520-b010-38a0646e0d56
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-12-29T13:37:07Z'
    labels:
      kubernetes.io/metadata.name: capi-system
    name: capi-system
    resourceVersion: '293'
    uid: e81ece80-3d35-4f26-b9e4-397ef167ca91
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-12-29T13:35:33Z'
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: '22'
    uid: 51a7f20d-1f7b-4fd0-8905-e20fe401572e
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-12-29T13:37:07Z'
    labels:
      kubernetes.io/metadata.name: hypershift
    name: hypershift
    resourceVersion: '294'
    uid: 10a775d5-a71e-4b3e-bbe1-aabfc69f7914
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-12-29T13:35:33Z'
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: '4'
    uid: b17c2430-fbdb-4dd1-be37-0ca560e7e002
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-12-29T13:44:16Z'
    labels:
      kubernetes.io/metadata.name: prot
    name: prot
    resourceVersion: '1017'
    uid: 7a4393cd-7e62-4239-b3da-a069486bd93d
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-12-29T13:35:37Z'
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: '197'
    uid: 5159df8f-d1c0-4d9c-a9c6-9b6e7690a355
  spec:
    clusterIP: 127.77.0.1
    clusterIPs:
    - 127.77.0.1
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: https
      port: 443
      protocol: TCP
      targetPort: 6443
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T13:35:33Z'
    labels:
      apiserver.kubernetes.io/identity: kube-apiserver
      kubernetes.io/hostname: vm
    name: apiserver-wlv32tlttr4jl3gtroqexyxapa
    namespace: kube-system
    resourceVersion: '4647'
    uid: 30ea82a8-09bd-4e9d-8db5-07b10d215187
  spec:
    holderIdentity: apiserver-wlv32tlttr4jl3gtroqexyxapa_991c209b-482b-42f5-831e-2aa0b6725f51
    leaseDurationSeconds: 3600
    renewTime: '2026-12-29T13:49:49.006963Z'
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2026-12-29T13:44:16Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T13:45:15Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 3
    managedFields:
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"cluster.cluster.x-k8s.io": {}
      manager: manager
      operation: Update
      time: '2026-12-29T13:44:58Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T13:47:26Z'
    name: prot
    namespace: prot
    resourceVersion: '3691'
    uid: be79cfb4-d2c8-4de7-9857-de0d7a0ac012
  spec:
    controlPlaneEndpoint:
      host: prot-prot-apiserver-1.us-east-1.elb.amazonaws.com
      port: 6443
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSCluster
      name: prot
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T13:44:18Z'
      message: '* Deleting: Waiting for AWSCluster to be deleted

        * RemoteConnectionProbe: Remote connection probe failed

        * InfrastructureReady: 1 of 8 completed

        * ControlPlaneAvailable: Please check controller logs for errors'
      observedGeneration: 3
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T13:44:18Z'
      message: Remote connection probe failed
      observedGeneration: 3
      reason: ProbeFailed
      status: 'False'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2026-12-29T13:47:25Z'
      message: 1 of 8 completed
      observedGeneration: 3
      reason: DeletingFailed
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-12-29T13:44:18Z'
      message: Waiting for the first control plane machine to have status.nodeRef set
      observedGeneration: 3
      reason: NotInitialized
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-12-29T13:44:18Z'
      message: Please check controller logs for errors
      observedGeneration: 3
      reason: InternalError
      status: Unknown
      type: ControlPlaneAvailable
    - lastTransitionTime: '2026-12-29T13:47:24Z'
      message: ''
      observedGeneration: 3
      reason: NoWorkers
      status: 'True'
      type: WorkersAvailable
    - lastTransitionTime: '2026-12-29T13:44:20Z'
      message: ''
      observedGeneration: 3
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-12-29T13:44:18Z'
      message: ''
      observedGeneration: 3
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T13:47:24Z'
      message: ''
      observedGeneration: 3
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T13:44:49Z'
      message: ''
      observedGeneration: 3
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T13:44:18Z'
      message: ''
      observedGeneration: 3
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2026-12-29T13:47:24Z'
      message: ''
      observedGeneration: 3
      reason: NoReplicas
      status: 'True'
      type: WorkerMachinesReady
    - lastTransitionTime: '2026-12-29T13:44:18Z'
      message: ''
      observedGeneration: 3
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2026-12-29T13:44:18Z'
      message: ''
      observedGeneration: 3
      reason: NoReplicas
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2026-12-29T13:44:17Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:45:16Z'
      message: Waiting for AWSCluster to be deleted
      observedGeneration: 3
      reason: WaitingForInfrastructureDeletion
      status: 'True'
      type: Deleting
    controlPlane: {}
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-12-29T13:47:26Z'
          message: 1 of 8 completed
          reason: DeletingFailed
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T13:44:18Z'
          message: Waiting for the first control plane machine to have its status.nodeRef set
          reason: MissingNodeRef
          severity: Info
          status: 'False'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2026-12-29T13:47:26Z'
          message: 1 of 8 completed
          reason: DeletingFailed
          severity: Warning
          status: 'False'
          type: InfrastructureReady
    failureDomains:
    - controlPlane: true
      name: us-east-1a
    initialization:
      infrastructureProvisioned: true
    observedGeneration: 3
    phase: Deleting
    workers: {}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    creationTimestamp: '2026-12-29T13:44:16Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T13:47:24Z'
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    generation: 7
    labels:
      cluster.x-k8s.io/cluster-name: prot
    managedFields:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"awscluster.infrastructure.cluster.x-k8s.io": {}
      manager: cluster-api-provider-aws-controller
      operation: Update
      time: '2026-12-29T13:47:25Z'
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: cluster-api-provider-aws-controller
      operation: Update
      subresource: status
      time: '2026-12-29T13:49:50Z'
    name: prot
    namespace: prot
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: prot
      uid: be79cfb4-d2c8-4de7-9857-de0d7a0ac012
    resourceVersion: '4654'
    uid: bb254444-fe87-41df-85f6-6168abd26ba3
  spec:
    bastion:
      allowedCIDRBlocks:
      - 0.0.0.0/0
      - ::/0
      enabled: false
    controlPlaneEndpoint:
      host: prot-prot-apiserver-1.us-east-1.elb.amazonaws.com
      port: 6443
    controlPlaneLoadBalancer:
      crossZoneLoadBalancing: false
      dnsResolutionCheck: None
      loadBalancerType: nlb
      scheme: internet-facing
    identityRef:
      kind: AWSClusterControllerIdentity
      name: default
    network:
      cni:
        cniIngressRules:
        - description: bgp (calico)
          fromPort: 179
          protocol: tcp
          toPort: 179
        - description: IP-in-IP (calico)
          fromPort: -1
          protocol: '4'
          toPort: 65535
      subnets:
      - availabilityZone: us-east-1a
        cidrBlock: 10.0.0.0/17
        id: prot-subnet-public-us-east-1a
        isPublic: true
        natGatewayId: nat-603bbef743cc8f397
        resourceID: subnet-25c234ffe7d778173
        routeTableId: rtb-e671cbab65b067267
        tags:
          Name: prot-subnet-public-us-east-1a
        zoneType: availability-zone
      - availabilityZone: us-east-1a
        cidrBlock: 10.0.128.0/17
        id: prot-subnet-private-us-east-1a
        isPublic: false
        resourceID: subnet-542a76a391372a8d8
        routeTableId: rtb-443872d24a17584c1
        tags:
          Name: prot-subnet-private-us-east-1a
        zoneType: availability-zone
      vpc:
        availabilityZoneSelection: Ordered
        availabilityZoneUsageLimit: 3
        cidrBlock: 10.0.0.0/16
        id: vpc-b12a84cfe53a02a85
        subnetSchema: PreferPrivate
        tags:
          Name: prot-vpc
          sigs.k8s.io/cluster-api-provider-aws/cluster/prot: owned
          sigs.k8s.io/cluster-api-provider-aws/role: common
    region: us-east-1
    sshKeyName: ''
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T13:47:26Z'
      message: 1 of 8 completed
      reason: DeletingFailed
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-29T13:44:51Z'
      status: 'True'
      type: CarrierGatewayReady
    - lastTransitionTime: '2026-12-29T13:49:48Z'
      message: '[failed to delete security group "sg-d9097a277e7d1e59c" with name "prot-lb": operation error EC2: DeleteSecurityGroup, https response error StatusCode: 400, RequestID: 0, api error DependencyViolation: resource sg-d9097a277e7d1e59c has a dependent object, failed to delete security group "sg-258660c921232bc11" with name "prot-node": operation error EC2: DeleteSecurityGroup, https response error StatusCode: 400, RequestID: 0, api error DependencyViolation: resource sg-258660c921232bc11 has a dependent object]'
      reason: DeletingFailed
      severity: Warning
      status: 'False'
      type: ClusterSecurityGroupsReady
    - lastTransitionTime: '2026-12-29T13:49:50Z'
      reason: Deleted
      severity: Info
      status: 'False'
      type: EgressOnlyInternetGatewayReady
    - lastTransitionTime: '2026-12-29T13:49:50Z'
      reason: Deleted
      severity: Info
      status: 'False'
      type: InternetGatewayReady
    - lastTransitionTime: '2026-12-29T13:47:26Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: LoadBalancerReady
    - lastTransitionTime: '2026-12-29T13:49:49Z'
      reason: Deleted
      severity: Info
      status: 'False'
      type: NatGatewaysReady
    - lastTransitionTime: '2026-12-29T13:44:18Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:49:49Z'
      reason: Deleted
      severity: Info
      status: 'False'
      type: RouteTablesReady
    - lastTransitionTime: '2026-12-29T13:44:54Z'
      status: 'True'
      type: S3BucketCreated
    - lastTransitionTime: '2026-12-29T13:44:47Z'
      status: 'True'
      type: SecondaryCidrsReady
    - lastTransitionTime: '2026-12-29T13:49:50Z'
      message: 'failed to delete subnet "subnet-542a76a391372a8d8": operation error EC2: DeleteSubnet, https response error StatusCode: 400, RequestID: 0, api error DependencyViolation: The subnet ''subnet-542a76a391372a8d8'' has dependencies and cannot be deleted.'
      reason: DeletingFailed
      severity: Warning
      status: 'False'
      type: SubnetsReady
    - lastTransitionTime: '2026-12-29T13:49:49Z'
      reason: Deleted
      severity: Info
      status: 'False'
      type: VpcEndpointsReadyCondition
    - lastTransitionTime: '2026-12-29T13:44:47Z'
      status: 'True'
      type: VpcReady
    failureDomains:
      us-east-1a:
        controlPlane: true
    networkStatus:
      apiServerElb:
        arn: arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/app/prot-prot-apiserver/150694a1592f09d6
        availabilityZones:
        - us-east-1a
        dnsName: prot-prot-apiserver-1.us-east-1.elb.amazonaws.com
        elbAttributes:
          access_logs.s3.bucket: ''
          access_logs.s3.prefix: ''
          deletion_protection.enabled: 'false'
          load_balancing.cross_zone.enabled: 'false'
        loadBalancerIPAddressType: ipv4
        loadBalancerType: nlb
        name: prot-prot-apiserver
        scheme: internet-facing
        securityGroupIds:
        - sg-7fcf3c3d19bf51d57
        subnetIds:
        - subnet-25c234ffe7d778173
        tags:
          Name: prot-prot-apiserver
          sigs.k8s.io/cluster-api-provider-aws/cluster/prot: owned
          sigs.k8s.io/cluster-api-provider-aws/role: apiserver
      natGatewaysIPs:
      - 127.183.12.139
      securityGroups:
        apiserver-lb:
          id: sg-7fcf3c3d19bf51d57
          name: prot-apiserver-lb
          tags:
            Name: prot-apiserver-lb
            sigs.k8s.io/cluster-api-provider-aws/cluster/prot: owned
            sigs.k8s.io/cluster-api-provider-aws/role: apiserver-lb
        controlplane:
          id: sg-87ee5816e4818f232
          name: prot-controlplane
          tags:
            Name: prot-controlplane
            sigs.k8s.io/cluster-api-provider-aws/cluster/prot: owned
            sigs.k8s.io/cluster-api-provider-aws/role: controlplane
        lb:
          id: sg-d9097a277e7d1e59c
          name: prot-lb
          tags:
            Name: prot-lb
            kubernetes.io/cluster/prot: owned
            sigs.k8s.io/cluster-api-provider-aws/cluster/prot: owned
            sigs.k8s.io/cluster-api-provider-aws/role: lb
        node:
          id: sg-258660c921232bc11
          name: prot-node
          tags:
            Name: prot-node
            sigs.k8s.io/cluster-api-provider-aws/cluster/prot: owned
            sigs.k8s.io/cluster-api-provider-aws/role: node
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachineTemplate
  metadata:
    creationTimestamp: '2026-12-29T13:44:16Z'
    generation: 1
    name: prot-md
    namespace: prot
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: prot
      uid: be79cfb4-d2c8-4de7-9857-de0d7a0ac012
    resourceVersion: '1085'
    uid: 5e88a08b-8390-4e26-ad06-82aac7be8130
  spec:
    template:
      spec:
        ami:
          id: ami-d9040eebc2c878cbc
        cloudInit:
          insecureSkipSecretsManager: true
        hostAffinity: default
        instanceType: t3.large
        sshKeyName: ''
- apiVersion: v1
  kind: Secret
  metadata:
    creationTimestamp: '2026-12-29T13:44:16Z'
    name: prot-md-boot
    namespace: prot
    resourceVersion: '1022'
    uid: f2417b51-0da3-4732-b4f0-1926a654ae51
  type: Opaque
kind: List
