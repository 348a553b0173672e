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
    resourceVersion: '29168'
    uid: d9a2912b-c901-4577-83ad-c2cfa891a7cc
  spec:
    holderIdentity: capa-controller-manager-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:19:00.000000Z'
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
    resourceVersion: '29170'
    uid: f62626c1-2238-4131-a2d8-b797b320b17a
  spec:
    holderIdentity: capi-controller-manager-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:19:00.000000Z'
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
    creationTimestamp: '2026-12-29T14:17:06Z'
    labels:
      hypershift.openshift.io/hosted-control-plane: 'true'
      kubernetes.io/metadata.name: clusters-hodown
    name: clusters-hodown
    resourceVersion: '23960'
    uid: 0753320d-71f1-4e8b-85ac-d49e7654c765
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
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/hodown-w
    creationTimestamp: '2026-12-29T14:17:14Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: hodown-x1
      cluster.x-k8s.io/deployment-name: hodown-w
      cluster.x-k8s.io/set-name: hodown-w-4vzx6
      machine-template-hash: 2887475832-4vzx6
      pool: hodown-w
    name: hodown-w-4vzx6-8mqz9
    namespace: clusters-hodown
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: hodown-w-4vzx6
      uid: 0eda58ff-c49e-4f08-8220-4e68a37e0905
    resourceVersion: '24563'
    uid: a50468d6-8106-4c7b-9e57-9909d6fb65d7
  spec:
    bootstrap:
      dataSecretName: hodown-w-boot
    clusterName: hodown-x1
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSMachine
      name: hodown-w-4vzx6-8mqz9
    providerID: aws:///us-east-1a/i-13dc7819e04d6d371
    version: v1.34.3
  status:
    addresses:
    - address: 10.0.128.4
      type: InternalIP
    conditions:
    - lastTransitionTime: '2026-12-29T14:17:15Z'
      message: ''
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T14:17:17Z'
      message: '* NodeHealthy: Remote connection not established yet'
      observedGeneration: 2
      reason: ReadyUnknown
      status: Unknown
      type: Ready
    - lastTransitionTime: '2026-12-29T14:17:15Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-12-29T14:17:15Z'
      message: ''
      observedGeneration: 2
      reason: DataSecretProvided
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-12-29T14:17:16Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-12-29T14:17:15Z'
      message: Remote connection not established yet
      observedGeneration: 1
      reason: ConnectionDown
      status: Unknown
      type: NodeHealthy
    - lastTransitionTime: '2026-12-29T14:17:15Z'
      message: Remote connection not established yet
      observedGeneration: 1
      reason: ConnectionDown
      status: Unknown
      type: NodeReady
    - lastTransitionTime: '2026-12-29T14:17:15Z'
      message: ''
      observedGeneration: 2
      reason: NotUpdating
      status: 'False'
      type: Updating
    - lastTransitionTime: '2026-12-29T14:17:14Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T14:17:15Z'
      message: ''
      observedGeneration: 2
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-12-29T14:17:17Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-12-29T14:17:17Z'
          status: 'True'
          type: InfrastructureReady
    initialization:
      infrastructureProvisioned: true
    lastUpdated: '2026-12-29T14:17:17Z'
    phase: Provisioned
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    annotations:
      cluster.x-k8s.io/disable-machine-create: 'false'
      hypershift.openshift.io/nodePool: clusters/hodown-w
      machinedeployment.clusters.x-k8s.io/desired-replicas: '1'
      machinedeployment.clusters.x-k8s.io/max-replicas: '2'
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-12-29T14:17:12Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: hodown-x1
      cluster.x-k8s.io/deployment-name: hodown-w
      machine-template-hash: 2887475832-4vzx6
      pool: hodown-w
    name: hodown-w-4vzx6
    namespace: clusters-hodown
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: hodown-w
      uid: e0ae1650-c9f2-4d57-ba2c-4b27d2e1d969
    resourceVersion: '24557'
    uid: 0eda58ff-c49e-4f08-8220-4e68a37e0905
  spec:
    clusterName: hodown-x1
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: hodown-x1
        machine-template-hash: 2887475832-4vzx6
        pool: hodown-w
    template:
      metadata:
        annotations:
          hypershift.openshift.io/nodePool: clusters/hodown-w
        labels:
          cluster.x-k8s.io/cluster-name: hodown-x1
          machine-template-hash: 2887475832-4vzx6
          pool: hodown-w
      spec:
        bootstrap:
          dataSecretName: hodown-w-boot
        clusterName: hodown-x1
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: hodown-w
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-12-29T14:17:14Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T14:17:14Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T14:17:15Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T14:17:18Z'
      message: "* Machine hodown-w-4vzx6-8mqz9:\n  * NodeHealthy: Remote connection not established yet"
      observedGeneration: 1
      reason: ReadyUnknown
      status: Unknown
      type: MachinesReady
    - lastTransitionTime: '2026-12-29T14:17:14Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-12-29T14:17:13Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T14:17:14Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2026-12-29T14:17:14Z'
          message: Scaling up MachineSet to 1 replicas (actual 0)
          reason: ScalingUp
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T14:17:15Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-12-29T14:17:18Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2026-12-29T14:17:14Z'
          message: Scaling up MachineSet to 1 replicas (actual 0)
          reason: ScalingUp
          severity: Warning
          status: 'False'
          type: Resized
        fullyLabeledReplicas: 1
        readyReplicas: 0
    observedGeneration: 1
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=hodown-x1,machine-template-hash=2887475832-4vzx6,pool=hodown-w
    upToDateReplicas: 1
    versions:
    - replicas: 1
      version: v1.34.3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/hodown-w
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-12-29T14:17:09Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: hodown-x1
    name: hodown-w
    namespace: clusters-hodown
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: hodown-x1
      uid: e5ca1676-f2f7-4c66-89cc-a405a301be78
    resourceVersion: '24550'
    uid: e0ae1650-c9f2-4d57-ba2c-4b27d2e1d969
  spec:
    clusterName: hodown-x1
    replicas: 1
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: hodown-x1
        pool: hodown-w
    template:
      metadata:
        annotations:
          hypershift.openshift.io/nodePool: clusters/hodown-w
        labels:
          cluster.x-k8s.io/cluster-name: hodown-x1
          pool: hodown-w
      spec:
        bootstrap:
          dataSecretName: hodown-w-boot
        clusterName: hodown-x1
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: hodown-w
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-12-29T14:17:15Z'
      message: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)
      observedGeneration: 1
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T14:17:12Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-12-29T14:17:12Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T14:17:12Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T14:17:16Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T14:17:18Z'
      message: "* Machine hodown-w-4vzx6-8mqz9:\n  * NodeHealthy: Remote connection not established yet"
      observedGeneration: 1
      reason: ReadyUnknown
      status: Unknown
      type: MachinesReady
    - lastTransitionTime: '2026-12-29T14:17:12Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-12-29T14:17:10Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T14:17:12Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2026-12-29T14:17:12Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T14:17:12Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Available
        - lastTransitionTime: '2026-12-29T14:17:15Z'
          message: Scaling up MachineSet to 1 replicas (actual 0)
          reason: ScalingUp
          severity: Warning
          status: 'False'
          type: MachineSetReady
        readyReplicas: 0
        unavailableReplicas: 1
        updatedReplicas: 1
    observedGeneration: 1
    phase: Running
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=hodown-x1,pool=hodown-w
    upToDateReplicas: 1
    versions:
    - replicas: 1
      version: v1.34.3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/hodown
    creationTimestamp: '2026-12-29T14:17:09Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: hodown-x1
    namespace: clusters-hodown
    resourceVersion: '24552'
    uid: e5ca1676-f2f7-4c66-89cc-a405a301be78
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 6443
    controlPlaneRef:
      apiGroup: hypershift.openshift.io
      kind: HostedControlPlane
      name: hodown
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSCluster
      name: hodown
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T14:17:11Z'
      message: "* RemoteConnectionProbe: Remote connection not established yet\n* WorkersAvailable:\n  * MachineDeployment hodown-w: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)"
      observedGeneration: 1
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T14:17:11Z'
      message: Remote connection not established yet
      observedGeneration: 1
      reason: ProbeFailed
      status: 'False'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2026-12-29T14:17:11Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-12-29T14:17:11Z'
      message: ''
      observedGeneration: 1
      reason: Initialized
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-12-29T14:17:11Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2026-12-29T14:17:15Z'
      message: '* MachineDeployment hodown-w: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)'
      observedGeneration: 1
      reason: NotAvailable
      status: 'False'
      type: WorkersAvailable
    - lastTransitionTime: '2026-12-29T14:17:12Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-12-29T14:17:11Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T14:17:12Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T14:17:16Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T14:17:11Z'
      message: ''
      observedGeneration: 1
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2026-12-29T14:17:18Z'
      message: "* Machine hodown-w-4vzx6-8mqz9:\n  * NodeHealthy: Remote connection not established yet"
      observedGeneration: 1
      reason: ReadyUnknown
      status: Unknown
      type: WorkerMachinesReady
    - lastTransitionTime: '2026-12-29T14:17:11Z'
      message: ''
      observedGeneration: 1
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2026-12-29T14:17:11Z'
      message: ''
      observedGeneration: 1
      reason: UpToDate
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2026-12-29T14:17:10Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T14:17:11Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    controlPlane: {}
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-12-29T14:17:11Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-12-29T14:17:11Z'
          status: 'True'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2026-12-29T14:17:11Z'
          status: 'True'
          type: ControlPlaneReady
        - lastTransitionTime: '2026-12-29T14:17:11Z'
          status: 'True'
          type: InfrastructureReady
    initialization:
      controlPlaneInitialized: true
      infrastructureProvisioned: true
    observedGeneration: 1
    phase: Provisioned
    workers:
      availableReplicas: 0
      desiredReplicas: 1
      readyReplicas: 0
      replicas: 1
      upToDateReplicas: 1
      versions:
      - replicas: 1
        version: v1.34.3
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    annotations:
      cluster.x-k8s.io/managed-by: external
    creationTimestamp: '2026-12-29T14:17:09Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: hodown-x1
    name: hodown
    namespace: clusters-hodown
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: hodown-x1
      uid: e5ca1676-f2f7-4c66-89cc-a405a301be78
    resourceVersion: '24207'
    uid: 8ee431be-b537-447d-91b2-5249c817ba0f
  spec:
    additionalTags:
      kubernetes.io/cluster/hodown-x1: owned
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
        id: vpc-4e47f3f14a51d0113
        subnetSchema: PreferPrivate
    region: us-east-1
  status:
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: AWSMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: hodown-w
      hypershift.openshift.io/nodePool: clusters/hodown-w
      sigs.k8s.io/cluster-api-provider-aws-last-applied-tags: '{"kubernetes.io/cluster/hodown-x1":"owned"}'
      sigs.k8s.io/cluster-api-provider-last-applied-tags-on-volumes: '{"vol-4f2ee0f4dd61ca170":{"kubernetes.io/cluster/hodown-x1":"owned"}}'
    creationTimestamp: '2026-12-29T14:17:14Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: hodown-x1
      cluster.x-k8s.io/deployment-name: hodown-w
      cluster.x-k8s.io/set-name: hodown-w-4vzx6
      machine-template-hash: 2887475832-4vzx6
      pool: hodown-w
    name: hodown-w-4vzx6-8mqz9
    namespace: clusters-hodown
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: hodown-w-4vzx6-8mqz9
      uid: a50468d6-8106-4c7b-9e57-9909d6fb65d7
    resourceVersion: '24476'
    uid: f74e764c-a71f-4011-8600-0fcca974b66d
  spec:
    additionalSecurityGroups:
    - id: sg-fc23c00336ab24d8f
    additionalTags:
      kubernetes.io/cluster/hodown-x1: owned
    ami:
      id: ami-d9040eebc2c878cbc
    cloudInit:
      insecureSkipSecretsManager: true
    hostAffinity: default
    instanceID: i-13dc7819e04d6d371
    instanceType: m5.large
    providerID: aws:///us-east-1a/i-13dc7819e04d6d371
    subnet:
      id: subnet-d3d0b8271cd3026b2
    uncompressedUserData: true
  status:
    addresses:
    - address: 10.0.128.4
      type: InternalIP
    conditions:
    - lastTransitionTime: '2026-12-29T14:17:16Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-29T14:17:16Z'
      status: 'True'
      type: InstanceReady
    - lastTransitionTime: '2026-12-29T14:17:15Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T14:17:16Z'
      status: 'True'
      type: SecurityGroupsReady
    instanceState: running
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachineTemplate
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/hodown-w
    creationTimestamp: '2026-12-29T14:17:09Z'
    generation: 1
    name: hodown-w
    namespace: clusters-hodown
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: hodown-x1
      uid: e5ca1676-f2f7-4c66-89cc-a405a301be78
    resourceVersion: '24223'
    uid: 31547f9f-0852-4e36-9451-6f178153e906
  spec:
    template:
      spec:
        additionalSecurityGroups:
        - id: sg-fc23c00336ab24d8f
        additionalTags:
          kubernetes.io/cluster/hodown-x1: owned
        ami:
          id: ami-d9040eebc2c878cbc
        cloudInit:
          insecureSkipSecretsManager: true
        hostAffinity: default
        instanceType: m5.large
        subnet:
          id: subnet-d3d0b8271cd3026b2
        uncompressedUserData: true
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/hodown
    creationTimestamp: '2026-12-29T14:17:08Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: hodown-x1
    name: hodown
    namespace: clusters-hodown
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: hodown-x1
      uid: e5ca1676-f2f7-4c66-89cc-a405a301be78
    resourceVersion: '24210'
    uid: f065a017-918f-4d69-92b7-d5933f840fce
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
    infraID: hodown-x1
    infrastructureAvailabilityPolicy: SingleReplica
    issuerURL: https://kubernetes.default.svc
    olmCatalogPlacement: management
    platform:
      aws:
        cloudProviderConfig:
          subnet:
            id: subnet-d3d0b8271cd3026b2
          vpc: vpc-4e47f3f14a51d0113
          zone: us-east-1a
        endpointAccess: Public
        multiArch: false
        region: us-east-1
        resourceTags:
        - key: kubernetes.io/cluster/hodown-x1
          value: owned
        rolesRef:
          controlPlaneOperatorARN: arn:aws:iam::123456789012:role/hodown-x1-control-plane-operator
          imageRegistryARN: arn:aws:iam::123456789012:role/hodown-x1-openshift-image-registry
          ingressARN: arn:aws:iam::123456789012:role/hodown-x1-openshift-ingress
          kubeCloudControllerARN: arn:aws:iam::123456789012:role/hodown-x1-cloud-controller
          networkARN: arn:aws:iam::123456789012:role/hodown-x1-cloud-network-config-controller
          nodePoolManagementARN: arn:aws:iam::123456789012:role/hodown-x1-node-pool
          storageARN: arn:aws:iam::123456789012:role/hodown-x1-aws-ebs-csi-driver-controller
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
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: ''
      reason: AsExpected
      status: 'True'
      type: ValidAWSIdentityProvider
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 6443
    externalManagedControlPlane: true
    initialized: true
    platform:
      aws:
        defaultWorkerSecurityGroupID: sg-fc23c00336ab24d8f
    ready: true
- apiVersion: v1
  kind: Secret
  metadata:
    creationTimestamp: '2026-12-29T14:17:09Z'
    name: hodown-w-boot
    namespace: clusters-hodown
    resourceVersion: '24084'
    uid: 957e5c00-13e7-4efc-b9cb-4155205b347e
  type: Opaque
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      rig/lease: controller-leader-elect-capa
      rig/proc: capa
    creationTimestamp: '2026-12-29T14:17:09Z'
    finalizers:
    - hypershift.openshift.io/component-finalizer
    generation: 1
    labels:
      app: capi-provider-controller-manager
      control-plane: capi-provider-controller-manager
    name: capi-provider
    namespace: clusters-hodown
    resourceVersion: '24046'
    uid: 439e671e-36cc-46ee-b9e8-b6a8a4092632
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
    - lastTransitionTime: '2026-12-29T14:17:09Z'
      lastUpdateTime: '2026-12-29T14:17:09Z'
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
    creationTimestamp: '2026-12-29T14:17:08Z'
    finalizers:
    - hypershift.openshift.io/component-finalizer
    generation: 1
    labels:
      app: cluster-api
      name: cluster-api
    name: cluster-api
    namespace: clusters-hodown
    resourceVersion: '24040'
    uid: 30aff0e1-3ac3-4d04-80ae-09a40b878f7a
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
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      lastUpdateTime: '2026-12-29T14:17:08Z'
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
    creationTimestamp: '2026-12-29T14:17:09Z'
    generation: 1
    labels:
      name: control-plane-operator
    name: control-plane-operator
    namespace: clusters-hodown
    resourceVersion: '24054'
    uid: bb2f3e3e-eda5-4491-a828-13ce1a7b6ae2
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
    - lastTransitionTime: '2026-12-29T14:17:09Z'
      lastUpdateTime: '2026-12-29T14:17:09Z'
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
    creationTimestamp: '2026-12-29T14:17:09Z'
    generation: 1
    labels:
      app: hosted-cluster-config-operator
    name: hosted-cluster-config-operator
    namespace: clusters-hodown
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: hodown
      uid: f065a017-918f-4d69-92b7-d5933f840fce
    resourceVersion: '24064'
    uid: c00ab9c7-96c0-46ec-9855-d7518dc99a84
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
    - lastTransitionTime: '2026-12-29T14:17:09Z'
      lastUpdateTime: '2026-12-29T14:17:09Z'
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
    creationTimestamp: '2026-12-29T14:17:09Z'
    generation: 1
    labels:
      app: kube-apiserver
    name: kube-apiserver
    namespace: clusters-hodown
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: hodown
      uid: f065a017-918f-4d69-92b7-d5933f840fce
    resourceVersion: '24061'
    uid: 5f1db4f6-c853-4179-a975-cee6a75de060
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
    - lastTransitionTime: '2026-12-29T14:17:09Z'
      lastUpdateTime: '2026-12-29T14:17:09Z'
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
    creationTimestamp: '2026-12-29T14:17:14Z'
    name: control-plane-operator-leader-elect
    namespace: clusters-hodown
    resourceVersion: '29177'
    uid: 8562e64b-dff5-4990-8067-e0077b56bd56
  spec:
    holderIdentity: control-plane-operator-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:19:00.000000Z'
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T14:17:14Z'
    name: controller-leader-elect-capa
    namespace: clusters-hodown
    resourceVersion: '29174'
    uid: 76446ee7-7451-4948-ad07-3d76d44c4b66
  spec:
    holderIdentity: capi-provider-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:19:00.000000Z'
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T14:17:14Z'
    name: controller-leader-election-capi
    namespace: clusters-hodown
    resourceVersion: '29176'
    uid: 923d3f70-3b68-45a8-9b0c-5e2c0566ca7d
  spec:
    holderIdentity: cluster-api-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:19:00.000000Z'
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-12-29T14:17:08Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T14:18:39Z'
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
      time: '2026-12-29T14:17:08Z'
    - apiVersion: hypershift.openshift.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: fixture
      operation: Update
      subresource: status
      time: '2026-12-29T14:17:08Z'
    - apiVersion: hypershift.openshift.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: hypershift-operator-manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:17:09Z'
    name: hodown
    namespace: clusters
    resourceVersion: '28556'
    uid: c905f6b6-fdd8-4d70-a552-1d983532abf2
  spec:
    autoscaling:
      scaling: ScaleUpAndScaleDown
    capabilities: {}
    clusterID: 663d9fb1-5907-4fa3-be99-440b58347890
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
    infraID: hodown-x1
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
            id: subnet-d3d0b8271cd3026b2
          vpc: vpc-4e47f3f14a51d0113
          zone: us-east-1a
        endpointAccess: Public
        multiArch: false
        region: us-east-1
        resourceTags:
        - key: kubernetes.io/cluster/hodown-x1
          value: owned
        rolesRef:
          controlPlaneOperatorARN: arn:aws:iam::123456789012:role/hodown-x1-control-plane-operator
          imageRegistryARN: arn:aws:iam::123456789012:role/hodown-x1-openshift-image-registry
          ingressARN: arn:aws:iam::123456789012:role/hodown-x1-openshift-ingress
          kubeCloudControllerARN: arn:aws:iam::123456789012:role/hodown-x1-cloud-controller
          networkARN: arn:aws:iam::123456789012:role/hodown-x1-cloud-network-config-controller
          nodePoolManagementARN: arn:aws:iam::123456789012:role/hodown-x1-node-pool
          storageARN: arn:aws:iam::123456789012:role/hodown-x1-aws-ebs-csi-driver-controller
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
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: ''
      reason: AsExpected
      status: 'True'
      type: ValidOIDCConfiguration
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: ''
      observedGeneration: 2
      reason: AsExpected
      status: 'True'
      type: ValidAWSIdentityProvider
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionSucceeding
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionProgressing
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionReleaseAccepted
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionUpgradeable
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: The hosted control plane is not found
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: Degraded
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: EtcdAvailable
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: KubeAPIServerAvailable
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: InfrastructureReady
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ExternalDNSReachable
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ValidHostedControlPlaneConfiguration
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ValidReleaseInfo
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ValidIDPConfiguration
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: HostedClusterRestoredFromBackup
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: DataPlaneConnectionAvailable
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ControlPlaneConnectionAvailable
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: EtcdBackupSucceeded
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ConfigOperatorReconciliationSucceeded
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: AutoNode provisioner is not configured
      observedGeneration: 2
      reason: AutoNodeNotConfigured
      status: 'False'
      type: AutoNodeEnabled
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: 'failed to extract release metadata: failed to get repo setup: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
      observedGeneration: 2
      reason: WaitingForAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: AWSEndpointService conditions not found
      reason: StatusUnknown
      status: Unknown
      type: AWSEndpointAvailable
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: AWSEndpointService conditions not found
      reason: StatusUnknown
      status: Unknown
      type: AWSEndpointServiceAvailable
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: '[cluster does not support Routes, but service "APIServer" is exposed via a Route, cluster does not support Routes, but service "Ignition" is exposed via a Route, cluster does not support Routes, but service "Konnectivity" is exposed via a Route, cluster does not support Routes, but service "OAuthServer" is exposed via a Route]'
      observedGeneration: 2
      reason: InvalidConfiguration
      status: 'False'
      type: ValidConfiguration
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: HostedCluster is supported by operator configuration
      observedGeneration: 2
      reason: AsExpected
      status: 'True'
      type: SupportedHostedCluster
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: No proxy CA bundle configured
      observedGeneration: 2
      reason: AsExpected
      status: 'True'
      type: ValidProxyConfiguration
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: Ignition server deployment not found
      observedGeneration: 2
      reason: NotFound
      status: 'False'
      type: IgnitionEndpointAvailable
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: Reconciliation active on resource
      observedGeneration: 2
      reason: AsExpected
      status: 'True'
      type: ReconciliationActive
    - lastTransitionTime: '2026-12-29T14:17:09Z'
      message: 'failed to determine if release image multi-arch: failed to retrieve manifest 127.0.0.1:5000/ocp/release:4.22.0: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
      observedGeneration: 2
      reason: PayloadArchNotFound
      status: 'False'
      type: ValidReleaseImage
    - lastTransitionTime: '2026-12-29T14:17:09Z'
      message: 'failed to extract release metadata: failed to get repo setup: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
      observedGeneration: 2
      reason: Blocked
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-12-29T14:17:09Z'
      message: 'configuration is invalid: [cluster does not support Routes, but service "APIServer" is exposed via a Route, cluster does not support Routes, but service "Ignition" is exposed via a Route, cluster does not support Routes, but service "Konnectivity" is exposed via a Route, cluster does not support Routes, but service "OAuthServer" is exposed via a Route]'
      observedGeneration: 2
      reason: ReconciliationError
      status: 'False'
      type: ReconciliationSucceeded
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 443
    ignitionEndpoint: ignition.example.com
    platform:
      aws:
        defaultWorkerSecurityGroupID: sg-fc23c00336ab24d8f
    version:
      availableUpdates: null
      desired:
        image: 127.0.0.1:5000/ocp/release:4.22.0
        version: ''
      history:
      - completionTime: null
        image: 127.0.0.1:5000/ocp/release:4.22.0
        startedTime: '2026-12-29T14:17:08Z'
        state: Partial
        verified: false
        version: ''
      observedGeneration: 1
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    creationTimestamp: '2026-12-29T14:17:08Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: hodown-w
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedCluster
      name: hodown
      uid: c905f6b6-fdd8-4d70-a552-1d983532abf2
    resourceVersion: '24041'
    uid: 49e915ea-2bd0-4ef4-a562-00b61dcc7b8a
  spec:
    arch: amd64
    clusterName: hodown
    management:
      autoRepair: false
      replace:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        strategy: RollingUpdate
      upgradeType: Replace
    platform:
      aws:
        instanceType: m5.large
        subnet:
          id: subnet-d3d0b8271cd3026b2
      type: AWS
    release:
      image: 127.0.0.1:5000/ocp/release:4.22.0
    replicas: 1
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      observedGeneration: 1
      reason: AsExpected
      status: 'False'
      type: AutoscalingEnabled
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      observedGeneration: 1
      reason: AsExpected
      status: 'True'
      type: UpdateManagementEnabled
    - lastTransitionTime: '2026-12-29T14:17:08Z'
      message: 'Failed to get release image: failed to look up release image metadata: failed to extract release metadata: failed to get repo setup: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
      observedGeneration: 1
      reason: ValidationFailed
      status: 'False'
      type: ValidReleaseImage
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
    generation: 2
    labels:
      app: operator
      name: operator
    name: operator
    namespace: hypershift
    resourceVersion: '28541'
    uid: d9337939-c77c-4e5e-9a9b-b36e893626f2
  spec:
    progressDeadlineSeconds: 600
    replicas: 0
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
    conditions:
    - lastTransitionTime: '2026-12-29T14:18:39Z'
      lastUpdateTime: '2026-12-29T14:18:39Z'
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    observedGeneration: 1
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T13:56:50Z'
    name: hypershift-operator-leader-elect
    namespace: hypershift
    resourceVersion: '28516'
    uid: 9ae2aabb-13f9-4c3a-993c-7976bec89f16
  spec:
    acquireTime: '2026-12-29T14:18:37.844023Z'
    holderIdentity: ''
    leaseDurationSeconds: 1
    leaseTransitions: 0
    renewTime: '2026-12-29T14:18:37.844023Z'
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T13:35:33Z'
    labels:
      apiserver.kubernetes.io/identity: kube-apiserver
      kubernetes.io/hostname: vm
    name: apiserver-wlv32tlttr4jl3gtroqexyxapa
    namespace: kube-system
    resourceVersion: '29086'
    uid: 30ea82a8-09bd-4e9d-8db5-07b10d215187
  spec:
    holderIdentity: apiserver-wlv32tlttr4jl3gtroqexyxapa_991c209b-482b-42f5-831e-2aa0b6725f51
    leaseDurationSeconds: 3600
    renewTime: '2026-12-29T14:18:55.075589Z'
kind: List
