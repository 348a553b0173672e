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
    resourceVersion: '13049'
    uid: d9a2912b-c901-4577-83ad-c2cfa891a7cc
  spec:
    holderIdentity: capa-controller-manager-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:04:05.000000Z'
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
    resourceVersion: '13050'
    uid: f62626c1-2238-4131-a2d8-b797b320b17a
  spec:
    holderIdentity: capi-controller-manager-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:04:05.000000Z'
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
    creationTimestamp: '2026-12-29T14:02:46Z'
    labels:
      hypershift.openshift.io/hosted-control-plane: 'true'
      kubernetes.io/metadata.name: clusters-oidc
    name: clusters-oidc
    resourceVersion: '12013'
    uid: 12174038-f96a-4873-8c44-052e0b88d888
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
  kind: Secret
  metadata:
    creationTimestamp: '2026-12-29T14:02:48Z'
    name: oidc-w-boot
    namespace: clusters-oidc
    resourceVersion: '12049'
    uid: abda43d6-3e7c-40a7-9344-1c672ad064ca
  type: Opaque
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      rig/lease: controller-leader-elect-capa
      rig/proc: capa
    creationTimestamp: '2026-12-29T14:02:47Z'
    generation: 1
    labels:
      app: capi-provider-controller-manager
      control-plane: capi-provider-controller-manager
    name: capi-provider
    namespace: clusters-oidc
    resourceVersion: '12870'
    uid: 9621d76b-b210-4a09-b4ba-b28ac9b428a7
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
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      lastUpdateTime: '2026-12-29T14:02:47Z'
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
    creationTimestamp: '2026-12-29T14:02:47Z'
    generation: 1
    labels:
      app: cluster-api
      name: cluster-api
    name: cluster-api
    namespace: clusters-oidc
    resourceVersion: '12869'
    uid: bdf43c94-43ae-434e-9fa6-71ad7ee43a4d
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
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      lastUpdateTime: '2026-12-29T14:02:47Z'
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
    creationTimestamp: '2026-12-29T14:02:47Z'
    generation: 1
    labels:
      name: control-plane-operator
    name: control-plane-operator
    namespace: clusters-oidc
    resourceVersion: '12030'
    uid: 5fcefc8c-7753-46ea-ac42-c1e476d2f8bc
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
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      lastUpdateTime: '2026-12-29T14:02:47Z'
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
    creationTimestamp: '2026-12-29T14:02:50Z'
    name: control-plane-operator-leader-elect
    namespace: clusters-oidc
    resourceVersion: '13065'
    uid: a1f91d51-93df-49e5-b520-73556d1242c0
  spec:
    holderIdentity: control-plane-operator-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:04:05.000000Z'
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T14:02:50Z'
    name: controller-leader-elect-capa
    namespace: clusters-oidc
    resourceVersion: '13063'
    uid: 1a0019a2-b107-43de-9fec-460f5ce72178
  spec:
    holderIdentity: capi-provider-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:04:05.000000Z'
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T14:02:50Z'
    name: controller-leader-election-capi
    namespace: clusters-oidc
    resourceVersion: '13064'
    uid: 746c15b4-4d00-4444-a959-842e8635b781
  spec:
    holderIdentity: cluster-api-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:04:05.000000Z'
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-12-29T14:02:47Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T14:03:17Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    - hypershift.io/aws-oidc-discovery
    generation: 3
    managedFields:
    - apiVersion: hypershift.openshift.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"hypershift.io/aws-oidc-discovery": {}
            v:"hypershift.openshift.io/finalizer": {}
      manager: fixture
      operation: Update
      time: '2026-12-29T14:02:47Z'
    - apiVersion: hypershift.openshift.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: fixture
      operation: Update
      subresource: status
      time: '2026-12-29T14:02:47Z'
    - apiVersion: hypershift.openshift.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: hypershift-operator-manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:03:23Z'
    name: oidc
    namespace: clusters
    resourceVersion: '12871'
    uid: 67085d92-802d-4297-bda8-15b5fadeb745
  spec:
    autoscaling:
      scaling: ScaleUpAndScaleDown
    capabilities: {}
    clusterID: b4d51b25-6024-499f-9776-dfd68d78e96e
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
    infraID: oidc-x1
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
            id: subnet-06d3ea5b5be7b18e6
          vpc: vpc-d48d0bfe1f6af5c28
          zone: us-east-1a
        endpointAccess: Public
        multiArch: false
        region: us-east-1
        resourceTags:
        - key: kubernetes.io/cluster/oidc-x1
          value: owned
        rolesRef:
          controlPlaneOperatorARN: arn:aws:iam::123456789012:role/oidc-x1-control-plane-operator
          imageRegistryARN: arn:aws:iam::123456789012:role/oidc-x1-openshift-image-registry
          ingressARN: arn:aws:iam::123456789012:role/oidc-x1-openshift-ingress
          kubeCloudControllerARN: arn:aws:iam::123456789012:role/oidc-x1-cloud-controller
          networkARN: arn:aws:iam::123456789012:role/oidc-x1-cloud-network-config-controller
          nodePoolManagementARN: arn:aws:iam::123456789012:role/oidc-x1-node-pool
          storageARN: arn:aws:iam::123456789012:role/oidc-x1-aws-ebs-csi-driver-controller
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
    - lastTransitionTime: '2026-12-29T14:02:46Z'
      message: ''
      reason: AsExpected
      status: 'True'
      type: ValidOIDCConfiguration
    - lastTransitionTime: '2026-12-29T14:03:21Z'
      message: ''
      observedGeneration: 3
      reason: StatusUnknown
      status: Unknown
      type: ValidAWSIdentityProvider
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionReleaseAccepted
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionUpgradeable
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionSucceeding
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionProgressing
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: The hosted control plane is not found
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: Degraded
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: EtcdAvailable
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: KubeAPIServerAvailable
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: InfrastructureReady
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ExternalDNSReachable
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ValidHostedControlPlaneConfiguration
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ValidReleaseInfo
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ValidIDPConfiguration
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: HostedClusterRestoredFromBackup
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: DataPlaneConnectionAvailable
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ControlPlaneConnectionAvailable
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: EtcdBackupSucceeded
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ConfigOperatorReconciliationSucceeded
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: AutoNode provisioner is not configured
      observedGeneration: 2
      reason: AutoNodeNotConfigured
      status: 'False'
      type: AutoNodeEnabled
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: 'failed to extract release metadata: failed to get repo setup: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
      observedGeneration: 2
      reason: WaitingForAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: AWSEndpointService conditions not found
      reason: StatusUnknown
      status: Unknown
      type: AWSEndpointAvailable
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: AWSEndpointService conditions not found
      reason: StatusUnknown
      status: Unknown
      type: AWSEndpointServiceAvailable
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: '[cluster does not support Routes, but service "APIServer" is exposed via a Route, cluster does not support Routes, but service "Ignition" is exposed via a Route, cluster does not support Routes, but service "Konnectivity" is exposed via a Route, cluster does not support Routes, but service "OAuthServer" is exposed via a Route]'
      observedGeneration: 2
      reason: InvalidConfiguration
      status: 'False'
      type: ValidConfiguration
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: HostedCluster is supported by operator configuration
      observedGeneration: 2
      reason: AsExpected
      status: 'True'
      type: SupportedHostedCluster
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: No proxy CA bundle configured
      observedGeneration: 2
      reason: AsExpected
      status: 'True'
      type: ValidProxyConfiguration
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: Ignition server deployment not found
      observedGeneration: 2
      reason: NotFound
      status: 'False'
      type: IgnitionEndpointAvailable
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: Reconciliation active on resource
      observedGeneration: 2
      reason: AsExpected
      status: 'True'
      type: ReconciliationActive
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: 'failed to determine if release image multi-arch: failed to retrieve manifest 127.0.0.1:5000/ocp/release:4.22.0: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
      observedGeneration: 2
      reason: PayloadArchNotFound
      status: 'False'
      type: ValidReleaseImage
    - lastTransitionTime: '2026-12-29T14:02:47Z'
      message: 'failed to extract release metadata: failed to get repo setup: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
      observedGeneration: 2
      reason: Blocked
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-12-29T14:03:23Z'
      message: 'failed to delete hostedcluster: failed to clean up OIDC bucket data: hypershift wasn''t configured with AWS credentials and a bucket, can not clean up OIDC documents from bucket. Please either set those up or clean up manually and then remove the hypershift.io/aws-oidc-discovery finalizer from the hosted cluster'
      observedGeneration: 3
      reason: ReconciliationError
      status: 'False'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2026-12-29T14:03:21Z'
      message: ''
      observedGeneration: 3
      reason: StatusUnknown
      status: Unknown
      type: AWSDefaultSecurityGroupDeleted
    - lastTransitionTime: '2026-12-29T14:03:21Z'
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
        defaultWorkerSecurityGroupID: sg-968ca998df5f52487
    version:
      availableUpdates: null
      desired:
        image: 127.0.0.1:5000/ocp/release:4.22.0
        version: ''
      history:
      - completionTime: null
        image: 127.0.0.1:5000/ocp/release:4.22.0
        startedTime: '2026-12-29T14:02:47Z'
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
    resourceVersion: '13072'
    uid: 9ae2aabb-13f9-4c3a-993c-7976bec89f16
  spec:
    acquireTime: '2026-12-29T13:56:50.379651Z'
    holderIdentity: vm_9cea8fe7-fa47-4d5b-8373-cc66160713c8
    leaseDurationSeconds: 60
    leaseTransitions: 0
    renewTime: '2026-12-29T14:04:06.859059Z'
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T13:35:33Z'
    labels:
      apiserver.kubernetes.io/identity: kube-apiserver
      kubernetes.io/hostname: vm
    name: apiserver-wlv32tlttr4jl3gtroqexyxapa
    namespace: kube-system
    resourceVersion: '13073'
    uid: 30ea82a8-09bd-4e9d-8db5-07b10d215187
  spec:
    holderIdentity: apiserver-wlv32tlttr4jl3gtroqexyxapa_991c209b-482b-42f5-831e-2aa0b6725f51
    leaseDurationSeconds: 3600
    renewTime: '2026-12-29T14:04:12.692659Z'
kind: List
