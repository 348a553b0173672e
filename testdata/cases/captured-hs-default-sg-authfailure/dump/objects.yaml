apiVersion: v1
items:
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-12-29T13:56:01Z'
    name: capa-webhook-service
    namespace: capa-system
    resourceVersion: '8422'
    uid: 56819ef1-bee4-4d4a-a3ba-6e850e710043
  spec:
    clusterIP: 127.77.162.201
    clusterIPs:
    - 127.77.162.201
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 443
      protocol: TCP
      targetPort: 9443
    selector:
      cluster.x-k8s.io/provider: infrastructure-aws
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      rig/lease: controller-leader-elect-capa
      rig/proc: capa
    creationTimestamp: '2026-12-29T13:37:07Z'
    generation: 3
    labels:
      cluster.x-k8s.io/provider: infrastructure-aws
      control-plane: capa-controller-manager
    name: capa-controller-manager
    namespace: capa-system
    resourceVersion: '8479'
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
    - lastTransitionTime: '2026-12-29T13:56:48Z'
      lastUpdateTime: '2026-12-29T13:56:48Z'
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
    resourceVersion: '13563'
    uid: d9a2912b-c901-4577-83ad-c2cfa891a7cc
  spec:
    holderIdentity: capa-controller-manager-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:04:46.000000Z'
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
    resourceVersion: '13564'
    uid: f62626c1-2238-4131-a2d8-b797b320b17a
  spec:
    holderIdentity: capi-controller-manager-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:04:46.000000Z'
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
    creationTimestamp: '2026-12-29T13:57:23Z'
    labels:
      kubernetes.io/metadata.name: clusters
    name: clusters
    resourceVersion: '8594'
    uid: 7767dfbf-05b8-47ba-9d1d-5305a4e7d5d8
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-12-29T14:03:08Z'
    labels:
      hypershift.openshift.io/hosted-control-plane: 'true'
      kubernetes.io/metadata.name: clusters-sgauth
    name: clusters-sgauth
    resourceVersion: '12528'
    uid: 88ce9012-d51d-411f-963d-9c06bbaaae73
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
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/sgauth
    creationTimestamp: '2026-12-29T14:03:09Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T14:04:15Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 2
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
      time: '2026-12-29T14:03:09Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:04:18Z'
    name: sgauth-x1
    namespace: clusters-sgauth
    resourceVersion: '13221'
    uid: e1a0dd5c-562c-4799-9e83-e198a86582d0
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 6443
    controlPlaneRef:
      apiGroup: hypershift.openshift.io
      kind: HostedControlPlane
      name: sgauth
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSCluster
      name: sgauth
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T14:03:11Z'
      message: '* Deleting: Waiting for HostedControlPlane to be deleted

        * RemoteConnectionProbe: Remote connection not established yet'
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T14:03:11Z'
      message: Remote connection not established yet
      observedGeneration: 1
      reason: ProbeFailed
      status: 'False'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2026-12-29T14:03:11Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-12-29T14:03:11Z'
      message: ''
      observedGeneration: 1
      reason: Initialized
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-12-29T14:03:11Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2026-12-29T14:03:15Z'
      message: ''
      observedGeneration: 2
      reason: NoWorkers
      status: 'True'
      type: WorkersAvailable
    - lastTransitionTime: '2026-12-29T14:03:12Z'
      message: ''
      observedGeneration: 2
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-12-29T14:03:11Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T14:03:12Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T14:03:12Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T14:03:11Z'
      message: ''
      observedGeneration: 2
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2026-12-29T14:03:11Z'
      message: ''
      observedGeneration: 2
      reason: NoReplicas
      status: 'True'
      type: WorkerMachinesReady
    - lastTransitionTime: '2026-12-29T14:03:11Z'
      message: ''
      observedGeneration: 2
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2026-12-29T14:03:11Z'
      message: ''
      observedGeneration: 2
      reason: NoReplicas
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2026-12-29T14:03:10Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T14:04:16Z'
      message: Waiting for HostedControlPlane to be deleted
      observedGeneration: 2
      reason: WaitingForControlPlaneDeletion
      status: 'True'
      type: Deleting
    controlPlane: {}
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-12-29T14:04:16Z'
          reason: Deleting
          severity: Info
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T14:03:11Z'
          status: 'True'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2026-12-29T14:04:16Z'
          reason: Deleting
          severity: Info
          status: 'False'
          type: ControlPlaneReady
        - lastTransitionTime: '2026-12-29T14:04:16Z'
          reason: Deleting
          severity: Info
          status: 'False'
          type: InfrastructureReady
    initialization:
      controlPlaneInitialized: true
      infrastructureProvisioned: true
    observedGeneration: 2
    phase: Deleting
    workers: {}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    annotations:
      cluster.x-k8s.io/managed-by: external
    creationTimestamp: '2026-12-29T14:03:08Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: sgauth-x1
    name: sgauth
    namespace: clusters-sgauth
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: sgauth-x1
      uid: e1a0dd5c-562c-4799-9e83-e198a86582d0
    resourceVersion: '12614'
    uid: 5ff7db36-4224-46a5-9056-c401bb429ac9
  spec:
    additionalTags:
      kubernetes.io/cluster/sgauth-x1: owned
    bastion:
      allowedCIDRBlocks:
      - 0.0.0.0/0
      - ::/0
      enabled: false
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 6443
    controlPlaneLoadBalancer:
      crossZoneLoadBalancing: false
      loadBalancerType: classic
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
      vpc:
        availabilityZoneSelection: Ordered
        availabilityZoneUsageLimit: 3
        id: vpc-547c1ab2bb24fa57b
        subnetSchema: PreferPrivate
    region: us-east-1
  status:
    ready: true
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cleanup-cloud-resources: 'true'
      hypershift.openshift.io/cluster: clusters/sgauth
    creationTimestamp: '2026-12-29T14:03:08Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T14:04:18Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: sgauth-x1
    managedFields:
    - apiVersion: hypershift.openshift.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"hypershift.openshift.io/finalizer": {}
      manager: fixture
      operation: Update
      time: '2026-12-29T14:03:08Z'
    - apiVersion: hypershift.openshift.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: fixture
      operation: Update
      subresource: status
      time: '2026-12-29T14:03:08Z'
    - apiVersion: hypershift.openshift.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: control-plane-operator
      operation: Update
      subresource: status
      time: '2026-12-29T14:04:18Z'
    name: sgauth
    namespace: clusters-sgauth
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: sgauth-x1
      uid: e1a0dd5c-562c-4799-9e83-e198a86582d0
    resourceVersion: '13219'
    uid: 1fbc2d63-a9de-47f1-89f4-898b5bd17141
  spec:
    capabilities: {}
    controllerAvailabilityPolicy: HighlyAvailable
    dns:
      baseDomain: example.com
    etcd:
      managed:
        storage:
          persistentVolume:
            size: 8Gi
          type: PersistentVolume
      managementType: Managed
    infraID: sgauth-x1
    infrastructureAvailabilityPolicy: SingleReplica
    issuerURL: https://kubernetes.default.svc
    olmCatalogPlacement: management
    platform:
      aws:
        cloudProviderConfig:
          subnet:
            id: subnet-a094d2d68ca43f63d
          vpc: vpc-547c1ab2bb24fa57b
          zone: us-east-1a
        endpointAccess: Public
        multiArch: false
        region: us-east-1
        resourceTags:
        - key: kubernetes.io/cluster/sgauth-x1
          value: owned
        rolesRef:
          controlPlaneOperatorARN: arn:aws:iam::123456789012:role/sgauth-x1-control-plane-operator
          imageRegistryARN: arn:aws:iam::123456789012:role/sgauth-x1-openshift-image-registry
          ingressARN: arn:aws:iam::123456789012:role/sgauth-x1-openshift-ingress
          kubeCloudControllerARN: arn:aws:iam::123456789012:role/sgauth-x1-cloud-controller
          networkARN: arn:aws:iam::123456789012:role/sgauth-x1-cloud-network-config-controller
          nodePoolManagementARN: arn:aws:iam::123456789012:role/sgauth-x1-node-pool
          storageARN: arn:aws:iam::123456789012:role/sgauth-x1-aws-ebs-csi-driver-controller
      type: AWS
    pullSecret:
      name: pull
    releaseImage: 127.0.0.1:5000/ocp/release:4.22.0
    services:
    - service: APIServer
      servicePublishingStrategy:
        route:
          hostname: apiserver.example.com
        type: Route
    - service: Ignition
      servicePublishingStrategy:
        route:
          hostname: ignition.example.com
        type: Route
    - service: Konnectivity
      servicePublishingStrategy:
        route:
          hostname: konnectivity.example.com
        type: Route
    - service: OAuthServer
      servicePublishingStrategy:
        route:
          hostname: oauthserver.example.com
        type: Route
    sshKey:
      name: ''
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: ''
      reason: AsExpected
      status: 'True'
      type: ValidAWSIdentityProvider
    - lastTransitionTime: '2026-12-29T14:04:18Z'
      message: failed to delete AWS default security group
      reason: AWSError
      status: 'False'
      type: AWSDefaultSecurityGroupDeleted
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 6443
    externalManagedControlPlane: true
    initialized: true
    platform:
      aws:
        defaultWorkerSecurityGroupID: sg-0878ce24901d990a0
    ready: true
- apiVersion: v1
  kind: Secret
  metadata:
    creationTimestamp: '2026-12-29T14:03:09Z'
    name: sgauth-w-boot
    namespace: clusters-sgauth
    resourceVersion: '12575'
    uid: 1c2fd1d2-74b5-4538-a7e8-9083c3e0ca23
  type: Opaque
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      rig/lease: controller-leader-elect-capa
      rig/proc: capa
    creationTimestamp: '2026-12-29T14:03:08Z'
    finalizers:
    - hypershift.openshift.io/component-finalizer
    generation: 1
    labels:
      app: capi-provider-controller-manager
      control-plane: capi-provider-controller-manager
    name: capi-provider
    namespace: clusters-sgauth
    resourceVersion: '12544'
    uid: 7ffd4eeb-1c3f-4d69-a3ad-9740084b3a2c
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: capi-provider-controller-manager
        control-plane: capi-provider-controller-manager
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: capi-provider-controller-manager
          control-plane: capi-provider-controller-manager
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
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      lastUpdateTime: '2026-12-29T14:03:08Z'
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      rig/lease: controller-leader-election-capi
      rig/proc: capi
    creationTimestamp: '2026-12-29T14:03:08Z'
    finalizers:
    - hypershift.openshift.io/component-finalizer
    generation: 1
    labels:
      app: cluster-api
      name: cluster-api
    name: cluster-api
    namespace: clusters-sgauth
    resourceVersion: '12539'
    uid: ada1d211-daa3-4756-83cb-cc6bc7f48311
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: cluster-api
        name: cluster-api
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: cluster-api
          name: cluster-api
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
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      lastUpdateTime: '2026-12-29T14:03:08Z'
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      rig/lease: control-plane-operator-leader-elect
      rig/proc: cpo
    creationTimestamp: '2026-12-29T14:03:08Z'
    generation: 1
    labels:
      name: control-plane-operator
    name: control-plane-operator
    namespace: clusters-sgauth
    resourceVersion: '12547'
    uid: e61ae7c6-2601-4e2b-9923-c7ef724ba80d
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        name: control-plane-operator
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          name: control-plane-operator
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
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      lastUpdateTime: '2026-12-29T14:03:08Z'
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      rig/lease: ''
      rig/proc: ''
    creationTimestamp: '2026-12-29T14:03:08Z'
    generation: 1
    labels:
      app: hosted-cluster-config-operator
    name: hosted-cluster-config-operator
    namespace: clusters-sgauth
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: sgauth
      uid: 1fbc2d63-a9de-47f1-89f4-898b5bd17141
    resourceVersion: '12553'
    uid: 148b5eba-1a4a-4339-83d0-9e24b83d698a
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: hosted-cluster-config-operator
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: hosted-cluster-config-operator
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
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      lastUpdateTime: '2026-12-29T14:03:08Z'
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      rig/lease: ''
      rig/proc: ''
    creationTimestamp: '2026-12-29T14:03:08Z'
    generation: 1
    labels:
      app: kube-apiserver
    name: kube-apiserver
    namespace: clusters-sgauth
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: sgauth
      uid: 1fbc2d63-a9de-47f1-89f4-898b5bd17141
    resourceVersion: '12549'
    uid: 48744665-eb03-48ac-8660-c97c0a16ca6f
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: kube-apiserver
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: kube-apiserver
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
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      lastUpdateTime: '2026-12-29T14:03:08Z'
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
    creationTimestamp: '2026-12-29T14:03:14Z'
    name: control-plane-operator-leader-elect
    namespace: clusters-sgauth
    resourceVersion: '13582'
    uid: f7584856-56e6-4ae4-83a2-d4a025212538
  spec:
    holderIdentity: control-plane-operator-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:04:46.000000Z'
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T14:03:14Z'
    name: controller-leader-elect-capa
    namespace: clusters-sgauth
    resourceVersion: '13580'
    uid: e13ccfa1-70d7-468b-955a-003610137f2d
  spec:
    holderIdentity: capi-provider-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:04:46.000000Z'
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T14:03:14Z'
    name: controller-leader-election-capi
    namespace: clusters-sgauth
    resourceVersion: '13581'
    uid: 0e085f69-450d-4ab1-ad28-2791221427c5
  spec:
    holderIdentity: cluster-api-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:04:46.000000Z'
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    annotations:
      hypershift.openshift.io/cleanup-cloud-resources: 'true'
    creationTimestamp: '2026-12-29T14:03:08Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T14:04:14Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 3
    managedFields:
    - apiVersion: hypershift.openshift.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"hypershift.openshift.io/finalizer": {}
      manager: fixture
      operation: Update
      time: '2026-12-29T14:03:08Z'
    - apiVersion: hypershift.openshift.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: fixture
      operation: Update
      subresource: status
      time: '2026-12-29T14:03:08Z'
    - apiVersion: hypershift.openshift.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: hypershift-operator-manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:04:18Z'
    name: sgauth
    namespace: clusters
    resourceVersion: '13223'
    uid: 23e84dcb-835d-4ccb-98a5-b24c904bdf42
  spec:
    autoscaling:
      scaling: ScaleUpAndScaleDown
    capabilities: {}
    clusterID: 7fb5a0d9-2d30-43af-9134-57911530389f
    controllerAvailabilityPolicy: HighlyAvailable
    dns:
      baseDomain: example.com
    etcd:
      managed:
        storage:
          persistentVolume:
            size: 8Gi
          type: PersistentVolume
      managementType: Managed
    fips: false
    infraID: sgauth-x1
    infrastructureAvailabilityPolicy: SingleReplica
    issuerURL: https://kubernetes.default.svc
    networking:
      clusterNetwork:
      - cidr: 10.132.0.0/14
      networkType: OVNKubernetes
      serviceNetwork:
      - cidr: 172.31.0.0/16
    olmCatalogPlacement: management
    platform:
      aws:
        cloudProviderConfig:
          subnet:
            id: subnet-a094d2d68ca43f63d
          vpc: vpc-547c1ab2bb24fa57b
          zone: us-east-1a
        endpointAccess: Public
        multiArch: false
        region: us-east-1
        resourceTags:
        - key: kubernetes.io/cluster/sgauth-x1
          value: owned
        rolesRef:
          controlPlaneOperatorARN: arn:aws:iam::123456789012:role/sgauth-x1-control-plane-operator
          imageRegistryARN: arn:aws:iam::123456789012:role/sgauth-x1-openshift-image-registry
          ingressARN: arn:aws:iam::123456789012:role/sgauth-x1-openshift-ingress
          kubeCloudControllerARN: arn:aws:iam::123456789012:role/sgauth-x1-cloud-controller
          networkARN: arn:aws:iam::123456789012:role/sgauth-x1-cloud-network-config-controller
          nodePoolManagementARN: arn:aws:iam::123456789012:role/sgauth-x1-node-pool
          storageARN: arn:aws:iam::123456789012:role/sgauth-x1-aws-ebs-csi-driver-controller
      type: AWS
    pullSecret:
      name: pull
    release:
      image: 127.0.0.1:5000/ocp/release:4.22.0
    services:
    - service: APIServer
      servicePublishingStrategy:
        route:
          hostname: apiserver.example.com
        type: Route
    - service: Ignition
      servicePublishingStrategy:
        route:
          hostname: ignition.example.com
        type: Route
    - service: Konnectivity
      servicePublishingStrategy:
        route:
          hostname: konnectivity.example.com
        type: Route
    - service: OAuthServer
      servicePublishingStrategy:
        route:
          hostname: oauthserver.example.com
        type: Route
    sshKey:
      name: ''
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: ''
      reason: AsExpected
      status: 'True'
      type: ValidOIDCConfiguration
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: ''
      observedGeneration: 3
      reason: AsExpected
      status: 'True'
      type: ValidAWSIdentityProvider
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionSucceeding
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionProgressing
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionReleaseAccepted
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionUpgradeable
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: The hosted control plane is not found
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: Degraded
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: EtcdAvailable
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: KubeAPIServerAvailable
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: InfrastructureReady
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ExternalDNSReachable
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ValidHostedControlPlaneConfiguration
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ValidReleaseInfo
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ValidIDPConfiguration
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: HostedClusterRestoredFromBackup
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: DataPlaneConnectionAvailable
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ControlPlaneConnectionAvailable
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: EtcdBackupSucceeded
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ConfigOperatorReconciliationSucceeded
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: AutoNode provisioner is not configured
      observedGeneration: 2
      reason: AutoNodeNotConfigured
      status: 'False'
      type: AutoNodeEnabled
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: 'failed to extract release metadata: failed to get repo setup: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
      observedGeneration: 2
      reason: WaitingForAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: AWSEndpointService conditions not found
      reason: StatusUnknown
      status: Unknown
      type: AWSEndpointAvailable
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: AWSEndpointService conditions not found
      reason: StatusUnknown
      status: Unknown
      type: AWSEndpointServiceAvailable
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: '[cluster does not support Routes, but service "APIServer" is exposed via a Route, cluster does not support Routes, but service "Ignition" is exposed via a Route, cluster does not support Routes, but service "Konnectivity" is exposed via a Route, cluster does not support Routes, but service "OAuthServer" is exposed via a Route]'
      observedGeneration: 2
      reason: InvalidConfiguration
      status: 'False'
      type: ValidConfiguration
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: HostedCluster is supported by operator configuration
      observedGeneration: 2
      reason: AsExpected
      status: 'True'
      type: SupportedHostedCluster
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: No proxy CA bundle configured
      observedGeneration: 2
      reason: AsExpected
      status: 'True'
      type: ValidProxyConfiguration
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: Ignition server deployment not found
      observedGeneration: 2
      reason: NotFound
      status: 'False'
      type: IgnitionEndpointAvailable
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: Reconciliation active on resource
      observedGeneration: 2
      reason: AsExpected
      status: 'True'
      type: ReconciliationActive
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: 'failed to determine if release image multi-arch: failed to retrieve manifest 127.0.0.1:5000/ocp/release:4.22.0: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
      observedGeneration: 2
      reason: PayloadArchNotFound
      status: 'False'
      type: ValidReleaseImage
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: 'failed to extract release metadata: failed to get repo setup: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
      observedGeneration: 2
      reason: Blocked
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-12-29T14:04:15Z'
      message: Reconciliation completed successfully
      observedGeneration: 3
      reason: ReconciliatonSucceeded
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2026-12-29T14:04:18Z'
      message: failed to delete AWS default security group
      observedGeneration: 3
      reason: AWSError
      status: 'False'
      type: AWSDefaultSecurityGroupDeleted
    - lastTransitionTime: '2026-12-29T14:04:18Z'
      message: ''
      observedGeneration: 3
      reason: StatusUnknown
      status: Unknown
      type: CloudResourcesDestroyed
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 443
    ignitionEndpoint: ignition.example.com
    platform:
      aws:
        defaultWorkerSecurityGroupID: sg-0878ce24901d990a0
    version:
      availableUpdates: null
      desired:
        image: 127.0.0.1:5000/ocp/release:4.22.0
        version: ''
      history:
      - completionTime: null
        image: 127.0.0.1:5000/ocp/release:4.22.0
        startedTime: '2026-12-29T14:03:08Z'
        state: Partial
        verified: false
        version: ''
      observedGeneration: 1
- apiVersion: v1
  kind: Secret
  metadata:
    creationTimestamp: '2026-12-29T13:57:23Z'
    name: pull
    namespace: clusters
    resourceVersion: '8596'
    uid: cda0fe0a-389d-4b74-9878-f20b873b1146
  type: Opaque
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
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      rig/lease: ''
      rig/proc: ''
    creationTimestamp: '2026-12-29T13:56:49Z'
    generation: 1
    labels:
      app: operator
      name: operator
    name: operator
    namespace: hypershift
    resourceVersion: '8481'
    uid: d9337939-c77c-4e5e-9a9b-b36e893626f2
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: operator
        name: operator
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: operator
          name: operator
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
    - lastTransitionTime: '2026-12-29T13:56:49Z'
      lastUpdateTime: '2026-12-29T13:56:49Z'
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
    creationTimestamp: '2026-12-29T13:56:50Z'
    name: hypershift-operator-leader-elect
    namespace: hypershift
    resourceVersion: '13561'
    uid: 9ae2aabb-13f9-4c3a-993c-7976bec89f16
  spec:
    acquireTime: '2026-12-29T13:56:50.379651Z'
    holderIdentity: vm_9cea8fe7-fa47-4d5b-8373-cc66160713c8
    leaseDurationSeconds: 60
    leaseTransitions: 0
    renewTime: '2026-12-29T14:04:36.870453Z'
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T13:35:33Z'
    labels:
      apiserver.kubernetes.io/identity: kube-apiserver
      kubernetes.io/hostname: vm
    name: apiserver-wlv32tlttr4jl3gtroqexyxapa
    namespace: kube-system
    resourceVersion: '13562'
    uid: 30ea82a8-09bd-4e9d-8db5-07b10d215187
  spec:
    holderIdentity: apiserver-wlv32tlttr4jl3gtroqexyxapa_991c209b-482b-42f5-831e-2aa0b6725f51
    leaseDurationSeconds: 3600
    renewTime: '2026-12-29T14:04:43.517311Z'
kind: List
