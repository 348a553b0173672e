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
    resourceVersion: '3344'
    uid: d9a2912b-c901-4577-83ad-c2cfa891a7cc
  spec:
    holderIdentity: capa-controller-manager-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T13:46:59.000000Z'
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
    resourceVersion: '3346'
    uid: f62626c1-2238-4131-a2d8-b797b320b17a
  spec:
    holderIdentity: capi-controller-manager-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T13:46:59.000000Z'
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
    creationTimestamp: '2026-12-29T13:44:15Z'
    labels:
      kubernetes.io/metadata.name: eni
    name: eni
    resourceVersion: '993'
    uid: 42d81e49-0328-4541-9346-1ffcc13b21ef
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
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2026-12-29T13:44:15Z'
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
      time: '2026-12-29T13:44:47Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T13:47:05Z'
    name: eni
    namespace: eni
    resourceVersion: '3396'
    uid: f13049a0-6b10-4be7-851b-5728e7f8acaa
  spec:
    controlPlaneEndpoint:
      host: eni-eni-apiserver-1.us-east-1.elb.amazonaws.com
      port: 6443
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSCluster
      name: eni
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T13:44:17Z'
      message: '* Deleting: Waiting for AWSCluster to be deleted

        * RemoteConnectionProbe: Remote connection probe failed

        * InfrastructureReady: 1 of 8 completed

        * ControlPlaneAvailable: Please check controller logs for errors'
      observedGeneration: 3
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T13:44:17Z'
      message: Remote connection probe failed
      observedGeneration: 3
      reason: ProbeFailed
      status: 'False'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2026-12-29T13:45:28Z'
      message: 1 of 8 completed
      observedGeneration: 3
      reason: DeletingFailed
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-12-29T13:44:17Z'
      message: Waiting for the first control plane machine to have status.nodeRef set
      observedGeneration: 3
      reason: NotInitialized
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-12-29T13:44:17Z'
      message: Please check controller logs for errors
      observedGeneration: 3
      reason: InternalError
      status: Unknown
      type: ControlPlaneAvailable
    - lastTransitionTime: '2026-12-29T13:45:28Z'
      message: ''
      observedGeneration: 3
      reason: NoWorkers
      status: 'True'
      type: WorkersAvailable
    - lastTransitionTime: '2026-12-29T13:44:19Z'
      message: ''
      observedGeneration: 3
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-12-29T13:44:17Z'
      message: ''
      observedGeneration: 3
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T13:45:26Z'
      message: ''
      observedGeneration: 3
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T13:44:44Z'
      message: ''
      observedGeneration: 3
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T13:44:17Z'
      message: ''
      observedGeneration: 3
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2026-12-29T13:45:25Z'
      message: ''
      observedGeneration: 3
      reason: NoReplicas
      status: 'True'
      type: WorkerMachinesReady
    - lastTransitionTime: '2026-12-29T13:44:17Z'
      message: ''
      observedGeneration: 3
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2026-12-29T13:44:17Z'
      message: ''
      observedGeneration: 3
      reason: NoReplicas
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2026-12-29T13:44:16Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:45:15Z'
      message: Waiting for AWSCluster to be deleted
      observedGeneration: 3
      reason: WaitingForInfrastructureDeletion
      status: 'True'
      type: Deleting
    controlPlane: {}
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-12-29T13:47:05Z'
          message: 1 of 8 completed
          reason: DeletingFailed
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T13:44:17Z'
          message: Waiting for the first control plane machine to have its status.nodeRef set
          reason: MissingNodeRef
          severity: Info
          status: 'False'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2026-12-29T13:47:05Z'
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
    creationTimestamp: '2026-12-29T13:44:15Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T13:45:28Z'
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    generation: 7
    labels:
      cluster.x-k8s.io/cluster-name: eni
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
      time: '2026-12-29T13:45:33Z'
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: cluster-api-provider-aws-controller
      operation: Update
      subresource: status
      time: '2026-12-29T13:47:07Z'
    name: eni
    namespace: eni
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: eni
      uid: f13049a0-6b10-4be7-851b-5728e7f8acaa
    resourceVersion: '3415'
    uid: 5ca34990-63cc-412b-9854-57516d415e3a
  spec:
    bastion:
      allowedCIDRBlocks:
      - 0.0.0.0/0
      - ::/0
      enabled: false
    controlPlaneEndpoint:
      host: eni-eni-apiserver-1.us-east-1.elb.amazonaws.com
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
        id: eni-subnet-public-us-east-1a
        isPublic: true
        natGatewayId: nat-06a9aaa49eace8472
        resourceID: subnet-50afbf441ebc5c38a
        routeTableId: rtb-c09ace9ceb1519916
        tags:
          Name: eni-subnet-public-us-east-1a
        zoneType: availability-zone
      - availabilityZone: us-east-1a
        cidrBlock: 10.0.128.0/17
        id: eni-subnet-private-us-east-1a
        isPublic: false
        resourceID: subnet-e77993507bf692de4
        routeTableId: rtb-bbe07f04fd3485726
        tags:
          Name: eni-subnet-private-us-east-1a
        zoneType: availability-zone
      vpc:
        availabilityZoneSelection: Ordered
        availabilityZoneUsageLimit: 3
        cidrBlock: 10.0.0.0/16
        id: vpc-0b42fe04b4fc05cbe
        subnetSchema: PreferPrivate
        tags:
          Name: eni-vpc
          sigs.k8s.io/cluster-api-provider-aws/cluster/eni: owned
          sigs.k8s.io/cluster-api-provider-aws/role: common
    region: us-east-1
    sshKeyName: ''
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T13:47:04Z'
      message: 1 of 8 completed
      reason: DeletingFailed
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-29T13:44:23Z'
      status: 'True'
      type: CarrierGatewayReady
    - lastTransitionTime: '2026-12-29T13:45:33Z'
      reason: Deleted
      severity: Info
      status: 'False'
      type: ClusterSecurityGroupsReady
    - lastTransitionTime: '2026-12-29T13:47:07Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: EgressOnlyInternetGatewayReady
    - lastTransitionTime: '2026-12-29T13:47:07Z'
      reason: Deleted
      severity: Info
      status: 'False'
      type: InternetGatewayReady
    - lastTransitionTime: '2026-12-29T13:45:39Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: LoadBalancerReady
    - lastTransitionTime: '2026-12-29T13:47:07Z'
      reason: Deleted
      severity: Info
      status: 'False'
      type: NatGatewaysReady
    - lastTransitionTime: '2026-12-29T13:44:17Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:47:06Z'
      reason: Deleted
      severity: Info
      status: 'False'
      type: RouteTablesReady
    - lastTransitionTime: '2026-12-29T13:44:42Z'
      status: 'True'
      type: S3BucketCreated
    - lastTransitionTime: '2026-12-29T13:44:19Z'
      status: 'True'
      type: SecondaryCidrsReady
    - lastTransitionTime: '2026-12-29T13:47:04Z'
      message: 'failed to delete subnet "subnet-e77993507bf692de4": operation error EC2: DeleteSubnet, https response error StatusCode: 400, RequestID: 0, api error DependencyViolation: The subnet ''subnet-e77993507bf692de4'' has dependencies and cannot be deleted.'
      reason: DeletingFailed
      severity: Warning
      status: 'False'
      type: SubnetsReady
    - lastTransitionTime: '2026-12-29T13:47:06Z'
      reason: Deleted
      severity: Info
      status: 'False'
      type: VpcEndpointsReadyCondition
    - lastTransitionTime: '2026-12-29T13:44:20Z'
      status: 'True'
      type: VpcReady
    failureDomains:
      us-east-1a:
        controlPlane: true
    networkStatus:
      apiServerElb:
        arn: arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/app/eni-eni-apiserver/768fd0ab38f41572
        availabilityZones:
        - us-east-1a
        dnsName: eni-eni-apiserver-1.us-east-1.elb.amazonaws.com
        elbAttributes:
          access_logs.s3.bucket: ''
          access_logs.s3.prefix: ''
          deletion_protection.enabled: 'false'
          load_balancing.cross_zone.enabled: 'false'
        loadBalancerIPAddressType: ipv4
        loadBalancerType: nlb
        name: eni-eni-apiserver
        scheme: internet-facing
        securityGroupIds:
        - sg-40072af0b6ab52b2a
        subnetIds:
        - subnet-50afbf441ebc5c38a
        tags:
          Name: eni-eni-apiserver
          sigs.k8s.io/cluster-api-provider-aws/cluster/eni: owned
          sigs.k8s.io/cluster-api-provider-aws/role: apiserver
      natGatewaysIPs:
      - 127.101.64.146
      securityGroups:
        apiserver-lb:
          id: sg-40072af0b6ab52b2a
          name: eni-apiserver-lb
          tags:
            Name: eni-apiserver-lb
            sigs.k8s.io/cluster-api-provider-aws/cluster/eni: owned
            sigs.k8s.io/cluster-api-provider-aws/role: apiserver-lb
        controlplane:
          id: sg-68043cdb2ba5bb6cc
          name: eni-controlplane
          tags:
            Name: eni-controlplane
            sigs.k8s.io/cluster-api-provider-aws/cluster/eni: owned
            sigs.k8s.io/cluster-api-provider-aws/role: controlplane
        lb:
          id: sg-bce9cb27aa31e3884
          name: eni-lb
          tags:
            Name: eni-lb
            kubernetes.io/cluster/eni: owned
            sigs.k8s.io/cluster-api-provider-aws/cluster/eni: owned
            sigs.k8s.io/cluster-api-provider-aws/role: lb
        node:
          id: sg-6dd135575eded5460
          name: eni-node
          tags:
            Name: eni-node
            sigs.k8s.io/cluster-api-provider-aws/cluster/eni: owned
            sigs.k8s.io/cluster-api-provider-aws/role: node
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachineTemplate
  metadata:
    creationTimestamp: '2026-12-29T13:44:15Z'
    generation: 1
    name: eni-md
    namespace: eni
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: eni
      uid: f13049a0-6b10-4be7-851b-5728e7f8acaa
    resourceVersion: '1069'
    uid: 25291d30-8a95-489e-93f0-6eaaf094cbdc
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
    creationTimestamp: '2026-12-29T13:44:15Z'
    name: eni-md-boot
    namespace: eni
    resourceVersion: '998'
    uid: b481d1c8-d82d-41a2-ac15-ef4742c62182
  type: Opaque
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T13:35:33Z'
    labels:
      apiserver.kubernetes.io/identity: kube-apiserver
      kubernetes.io/hostname: vm
    name: apiserver-wlv32tlttr4jl3gtroqexyxapa
    namespace: kube-system
    resourceVersion: '3385'
    uid: 30ea82a8-09bd-4e9d-8db5-07b10d215187
  spec:
    holderIdentity: apiserver-wlv32tlttr4jl3gtroqexyxapa_991c209b-482b-42f5-831e-2aa0b6725f51
    leaseDurationSeconds: 3600
    renewTime: '2026-12-29T13:47:04.641796Z'
kind: List
