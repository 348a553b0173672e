apiVersion: v1
items:
- apiVersion: v1
  kind: Secret
  metadata:
    creationTimestamp: '2026-12-29T13:50:11Z'
    name: fixed-creds
    namespace: capa-system
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSClusterStaticIdentity
      name: fixed
      uid: eb9be5d0-b8b2-4236-bc87-d3eb3c741598
    resourceVersion: '5071'
    uid: 8e82b693-7eb6-4352-a55d-f74f68622052
  type: Opaque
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
    resourceVersion: '6595'
    uid: d9a2912b-c901-4577-83ad-c2cfa891a7cc
  spec:
    holderIdentity: capa-controller-manager-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T13:53:04.000000Z'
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
    resourceVersion: '6598'
    uid: f62626c1-2238-4131-a2d8-b797b320b17a
  spec:
    holderIdentity: capi-controller-manager-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T13:53:04.000000Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSClusterStaticIdentity
  metadata:
    creationTimestamp: '2026-12-29T13:50:12Z'
    generation: 1
    name: fixed
    resourceVersion: '4798'
    uid: eb9be5d0-b8b2-4236-bc87-d3eb3c741598
  spec:
    allowedNamespaces: {}
    secretRef: fixed-creds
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
    creationTimestamp: '2026-12-29T13:50:11Z'
    labels:
      kubernetes.io/metadata.name: fixed
    name: fixed
    resourceVersion: '4785'
    uid: 1f18987c-ae2b-4691-8638-33deb475e2f3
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
  kind: Machine
  metadata:
    creationTimestamp: '2026-12-29T13:50:32Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T13:51:39Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: fixed
      cluster.x-k8s.io/deployment-name: fixed-md
      cluster.x-k8s.io/set-name: fixed-md-p98s7
      machine-template-hash: 1231091313-p98s7
      pool: fixed-md
    managedFields:
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            v:"machine.cluster.x-k8s.io": {}
      manager: capi-machineset
      operation: Apply
      time: '2026-12-29T13:50:31Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T13:53:02Z'
    name: fixed-md-p98s7-wbdnh
    namespace: fixed
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: fixed-md-p98s7
      uid: 534b9aa3-74f4-48d2-b642-4cd46f9ee115
    resourceVersion: '6575'
    uid: 6aa6890f-0411-4f18-92c7-33ea8890de41
  spec:
    bootstrap:
      dataSecretName: fixed-md-boot
    clusterName: fixed
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSMachine
      name: fixed-md-p98s7-wbdnh
    providerID: aws:///us-east-1a/i-c1dea2d9504e52cf5
    version: v1.34.3
  status:
    addresses:
    - address: ip-10-0-128-4.ec2.internal
      type: InternalDNS
    - address: 10.0.128.4
      type: InternalIP
    conditions:
    - lastTransitionTime: '2026-12-29T13:50:34Z'
      message: ''
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T13:51:41Z'
      message: '* Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion

        * InfrastructureReady: 1 of 2 completed

        * NodeHealthy: Waiting for Cluster control plane to be initialized'
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-29T13:50:34Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-12-29T13:50:34Z'
      message: ''
      observedGeneration: 3
      reason: DataSecretProvided
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-12-29T13:51:43Z'
      message: 1 of 2 completed
      observedGeneration: 3
      reason: DeletingFailed
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-12-29T13:50:34Z'
      message: Waiting for Cluster control plane to be initialized
      observedGeneration: 3
      reason: InspectionFailed
      status: Unknown
      type: NodeHealthy
    - lastTransitionTime: '2026-12-29T13:50:34Z'
      message: Waiting for Cluster control plane to be initialized
      observedGeneration: 3
      reason: InspectionFailed
      status: Unknown
      type: NodeReady
    - lastTransitionTime: '2026-12-29T13:50:34Z'
      message: ''
      observedGeneration: 3
      reason: NotUpdating
      status: 'False'
      type: Updating
    - lastTransitionTime: '2026-12-29T13:50:32Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:51:41Z'
      message: Waiting for AWSMachine to be deleted
      observedGeneration: 3
      reason: WaitingForInfrastructureDeletion
      status: 'True'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-12-29T13:53:02Z'
          message: 1 of 2 completed
          reason: DeletingFailed
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T13:53:02Z'
          message: 1 of 2 completed
          reason: DeletingFailed
          severity: Warning
          status: 'False'
          type: InfrastructureReady
        - lastTransitionTime: '2026-12-29T13:50:34Z'
          reason: WaitingForNodeRef
          severity: Info
          status: 'False'
          type: NodeHealthy
        - lastTransitionTime: '2026-12-29T13:51:39Z'
          status: 'True'
          type: PreTerminateDeleteHookSucceeded
    initialization:
      infrastructureProvisioned: true
    lastUpdated: '2026-12-29T13:51:41Z'
    observedGeneration: 1
    phase: Deleting
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    annotations:
      cluster.x-k8s.io/disable-machine-create: 'false'
      machinedeployment.clusters.x-k8s.io/desired-replicas: '1'
      machinedeployment.clusters.x-k8s.io/max-replicas: '2'
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-12-29T13:50:23Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T13:51:38Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: fixed
      cluster.x-k8s.io/deployment-name: fixed-md
      machine-template-hash: 1231091313-p98s7
      pool: fixed-md
    managedFields:
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            v:"cluster.x-k8s.io/machineset": {}
      manager: capi-machinedeployment
      operation: Apply
      time: '2026-12-29T13:50:22Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"cluster.x-k8s.io/machineset": {}
      manager: manager
      operation: Update
      time: '2026-12-29T13:50:24Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T13:53:03Z'
    name: fixed-md-p98s7
    namespace: fixed
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: fixed-md
      uid: d69aba5d-db76-4cd8-9450-f7a1aa9d7358
    resourceVersion: '6583'
    uid: 534b9aa3-74f4-48d2-b642-4cd46f9ee115
  spec:
    clusterName: fixed
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: fixed
        machine-template-hash: 1231091313-p98s7
        pool: fixed-md
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: fixed
          machine-template-hash: 1231091313-p98s7
          pool: fixed-md
      spec:
        bootstrap:
          dataSecretName: fixed-md-boot
        clusterName: fixed
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: fixed-md
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-12-29T13:50:32Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T13:51:39Z'
      message: Scaling down from 1 to 0 replicas
      observedGeneration: 2
      reason: ScalingDown
      status: 'True'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T13:50:39Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T13:51:42Z'
      message: "* Machine fixed-md-p98s7-wbdnh:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion\n  * InfrastructureReady: 1 of 2 completed\n  * NodeHealthy: Waiting for Cluster control plane to be initialized"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2026-12-29T13:50:32Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-12-29T13:50:29Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:51:39Z'
      message: Deleting 1 Machine
      observedGeneration: 2
      reason: Deleting
      status: 'True'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2026-12-29T13:51:39Z'
          message: Scaling down MachineSet to 0 replicas (actual 1)
          reason: ScalingDown
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T13:50:39Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-12-29T13:53:02Z'
          message: 0 of 1 completed
          reason: DeletingFailed @ Machine/fixed-md-p98s7-wbdnh
          severity: Warning
          status: 'False'
          type: MachinesReady
        - lastTransitionTime: '2026-12-29T13:51:39Z'
          message: Scaling down MachineSet to 0 replicas (actual 1)
          reason: ScalingDown
          severity: Warning
          status: 'False'
          type: Resized
        fullyLabeledReplicas: 1
        readyReplicas: 0
    observedGeneration: 2
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=fixed,machine-template-hash=1231091313-p98s7,pool=fixed-md
    upToDateReplicas: 1
    versions:
    - replicas: 1
      version: v1.34.3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-12-29T13:50:15Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T13:51:37Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: fixed
    managedFields:
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"cluster.x-k8s.io/machinedeployment": {}
      manager: manager
      operation: Update
      time: '2026-12-29T13:50:28Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T13:51:50Z'
    name: fixed-md
    namespace: fixed
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: fixed
      uid: 87463e7f-b866-42a6-823f-03ed321918c1
    resourceVersion: '5807'
    uid: d69aba5d-db76-4cd8-9450-f7a1aa9d7358
  spec:
    clusterName: fixed
    replicas: 1
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: fixed
        pool: fixed-md
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: fixed
          pool: fixed-md
      spec:
        bootstrap:
          dataSecretName: fixed-md-boot
        clusterName: fixed
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: fixed-md
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-12-29T13:50:38Z'
      message: Deletion in progress
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T13:50:24Z'
      message: ''
      observedGeneration: 2
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-12-29T13:50:24Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T13:51:38Z'
      message: Scaling down from 1 to 0 replicas
      observedGeneration: 2
      reason: ScalingDown
      status: 'True'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T13:50:45Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T13:51:45Z'
      message: "* Machine fixed-md-p98s7-wbdnh:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion\n  * InfrastructureReady: 1 of 2 completed\n  * NodeHealthy: Waiting for Cluster control plane to be initialized"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2026-12-29T13:50:24Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-12-29T13:50:18Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:51:38Z'
      message: Deleting 1 Machine
      observedGeneration: 2
      reason: Deleting
      status: 'True'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2026-12-29T13:50:24Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T13:50:24Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Available
        - lastTransitionTime: '2026-12-29T13:50:35Z'
          message: Scaling up MachineSet to 1 replicas (actual 0)
          reason: ScalingUp
          severity: Warning
          status: 'False'
          type: MachineSetReady
        readyReplicas: 0
        unavailableReplicas: 1
        updatedReplicas: 1
    observedGeneration: 2
    phase: ScalingDown
    readyReplicas: 0
    replicas: 1
    selector: cluster.x-k8s.io/cluster-name=fixed,pool=fixed-md
    upToDateReplicas: 1
    versions:
    - replicas: 1
      version: v1.34.3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2026-12-29T13:50:13Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T13:51:37Z'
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
      time: '2026-12-29T13:51:00Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T13:51:49Z'
    name: fixed
    namespace: fixed
    resourceVersion: '5778'
    uid: 87463e7f-b866-42a6-823f-03ed321918c1
  spec:
    controlPlaneEndpoint:
      host: fixed-fixed-apiserver-1.us-east-1.elb.amazonaws.com
      port: 6443
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSCluster
      name: fixed
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T13:50:21Z'
      message: "* Deleting:\n  * MachineDeployments: fixed-md\n  * MachineSets: fixed-md-p98s7\n  * Worker Machines: fixed-md-p98s7-wbdnh\n* RemoteConnectionProbe: Remote connection not established yet\n* ControlPlaneAvailable: Please check controller logs for errors\n* WorkersAvailable:\n  * MachineDeployment fixed-md: Deletion in progress"
      observedGeneration: 3
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T13:50:21Z'
      message: Remote connection not established yet
      observedGeneration: 1
      reason: ProbeFailed
      status: 'False'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2026-12-29T13:50:55Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-12-29T13:50:21Z'
      message: Waiting for the first control plane machine to have status.nodeRef set
      observedGeneration: 3
      reason: NotInitialized
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-12-29T13:50:21Z'
      message: Please check controller logs for errors
      observedGeneration: 3
      reason: InternalError
      status: Unknown
      type: ControlPlaneAvailable
    - lastTransitionTime: '2026-12-29T13:50:40Z'
      message: '* MachineDeployment fixed-md: Deletion in progress'
      observedGeneration: 3
      reason: NotAvailable
      status: 'False'
      type: WorkersAvailable
    - lastTransitionTime: '2026-12-29T13:50:27Z'
      message: ''
      observedGeneration: 3
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-12-29T13:50:21Z'
      message: ''
      observedGeneration: 3
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T13:51:39Z'
      message: '* MachineDeployment fixed-md: Scaling down from 1 to 0 replicas'
      observedGeneration: 3
      reason: ScalingDown
      status: 'True'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T13:50:46Z'
      message: ''
      observedGeneration: 3
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T13:50:21Z'
      message: ''
      observedGeneration: 3
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2026-12-29T13:51:46Z'
      message: "* Machine fixed-md-p98s7-wbdnh:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion\n  * InfrastructureReady: 1 of 2 completed\n  * NodeHealthy: Waiting for Cluster control plane to be initialized"
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: WorkerMachinesReady
    - lastTransitionTime: '2026-12-29T13:50:21Z'
      message: ''
      observedGeneration: 3
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2026-12-29T13:50:21Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2026-12-29T13:50:15Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:51:38Z'
      message: '* MachineDeployments: fixed-md

        * MachineSets: fixed-md-p98s7

        * Worker Machines: fixed-md-p98s7-wbdnh'
      observedGeneration: 3
      reason: WaitingForWorkersDeletion
      status: 'True'
      type: Deleting
    controlPlane: {}
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-12-29T13:50:55Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-12-29T13:50:21Z'
          message: Waiting for the first control plane machine to have its status.nodeRef set
          reason: MissingNodeRef
          severity: Info
          status: 'False'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2026-12-29T13:50:55Z'
          status: 'True'
          type: InfrastructureReady
    failureDomains:
    - controlPlane: true
      name: us-east-1a
    initialization:
      infrastructureProvisioned: true
    observedGeneration: 3
    phase: Deleting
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
    creationTimestamp: '2026-12-29T13:50:12Z'
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    generation: 5
    labels:
      cluster.x-k8s.io/cluster-name: fixed
    name: fixed
    namespace: fixed
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: fixed
      uid: 87463e7f-b866-42a6-823f-03ed321918c1
    resourceVersion: '5402'
    uid: dba55557-e0e5-4824-a763-a093d83e24f6
  spec:
    bastion:
      allowedCIDRBlocks:
      - 0.0.0.0/0
      - ::/0
      enabled: false
    controlPlaneEndpoint:
      host: fixed-fixed-apiserver-1.us-east-1.elb.amazonaws.com
      port: 6443
    controlPlaneLoadBalancer:
      crossZoneLoadBalancing: false
      dnsResolutionCheck: None
      loadBalancerType: nlb
      scheme: internet-facing
    identityRef:
      kind: AWSClusterStaticIdentity
      name: fixed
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
        id: fixed-subnet-public-us-east-1a
        isPublic: true
        natGatewayId: nat-785719d6176126a7e
        resourceID: subnet-a37ff8dd638fdc057
        routeTableId: rtb-316b164466a09da29
        tags:
          Name: fixed-subnet-public-us-east-1a
        zoneType: availability-zone
      - availabilityZone: us-east-1a
        cidrBlock: 10.0.128.0/17
        id: fixed-subnet-private-us-east-1a
        isPublic: false
        resourceID: subnet-b403cfc815642575a
        routeTableId: rtb-ebb91dddb69c54073
        tags:
          Name: fixed-subnet-private-us-east-1a
        zoneType: availability-zone
      vpc:
        availabilityZoneSelection: Ordered
        availabilityZoneUsageLimit: 1
        cidrBlock: 10.0.0.0/16
        id: vpc-bbd01f02645107ee6
        internetGatewayId: igw-28371c373fa4df9aa
        subnetSchema: PreferPrivate
        tags:
          Name: fixed-vpc
          sigs.k8s.io/cluster-api-provider-aws/cluster/fixed: owned
          sigs.k8s.io/cluster-api-provider-aws/role: common
    region: us-east-1
    sshKeyName: ''
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T13:50:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-29T13:50:47Z'
      status: 'True'
      type: CarrierGatewayReady
    - lastTransitionTime: '2026-12-29T13:50:54Z'
      status: 'True'
      type: ClusterSecurityGroupsReady
    - lastTransitionTime: '2026-12-29T13:50:47Z'
      status: 'True'
      type: EgressOnlyInternetGatewayReady
    - lastTransitionTime: '2026-12-29T13:50:47Z'
      status: 'True'
      type: InternetGatewayReady
    - lastTransitionTime: '2026-12-29T13:50:55Z'
      status: 'True'
      type: LoadBalancerReady
    - lastTransitionTime: '2026-12-29T13:50:55Z'
      status: 'True'
      type: NatGatewaysReady
    - lastTransitionTime: '2026-12-29T13:50:24Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:50:52Z'
      status: 'True'
      type: RouteTablesReady
    - lastTransitionTime: '2026-12-29T13:50:55Z'
      status: 'True'
      type: S3BucketCreated
    - lastTransitionTime: '2026-12-29T13:50:41Z'
      status: 'True'
      type: SecondaryCidrsReady
    - lastTransitionTime: '2026-12-29T13:50:46Z'
      status: 'True'
      type: SubnetsReady
    - lastTransitionTime: '2026-12-29T13:50:52Z'
      status: 'True'
      type: VpcEndpointsReadyCondition
    - lastTransitionTime: '2026-12-29T13:50:41Z'
      status: 'True'
      type: VpcReady
    failureDomains:
      us-east-1a:
        controlPlane: true
    networkStatus:
      apiServerElb:
        arn: arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/app/fixed-fixed-apiserver/55c91ca27105d6a2
        availabilityZones:
        - us-east-1a
        dnsName: fixed-fixed-apiserver-1.us-east-1.elb.amazonaws.com
        elbAttributes:
          access_logs.s3.bucket: ''
          access_logs.s3.prefix: ''
          deletion_protection.enabled: 'false'
          load_balancing.cross_zone.enabled: 'false'
        loadBalancerIPAddressType: ipv4
        loadBalancerType: nlb
        name: fixed-fixed-apiserver
        scheme: internet-facing
        securityGroupIds:
        - sg-24bb42f95075dea81
        subnetIds:
        - subnet-a37ff8dd638fdc057
        tags:
          Name: fixed-fixed-apiserver
          sigs.k8s.io/cluster-api-provider-aws/cluster/fixed: owned
          sigs.k8s.io/cluster-api-provider-aws/role: apiserver
      natGatewaysIPs:
      - 127.23.106.25
      securityGroups:
        apiserver-lb:
          id: sg-24bb42f95075dea81
          name: fixed-apiserver-lb
          tags:
            Name: fixed-apiserver-lb
            sigs.k8s.io/cluster-api-provider-aws/cluster/fixed: owned
            sigs.k8s.io/cluster-api-provider-aws/role: apiserver-lb
        controlplane:
          id: sg-a7e36d5206fdfd72a
          name: fixed-controlplane
          tags:
            Name: fixed-controlplane
            sigs.k8s.io/cluster-api-provider-aws/cluster/fixed: owned
            sigs.k8s.io/cluster-api-provider-aws/role: controlplane
        lb:
          id: sg-75ef81fa318d0723e
          name: fixed-lb
          tags:
            Name: fixed-lb
            kubernetes.io/cluster/fixed: owned
            sigs.k8s.io/cluster-api-provider-aws/cluster/fixed: owned
            sigs.k8s.io/cluster-api-provider-aws/role: lb
        node:
          id: sg-62052ca3666f3a37a
          name: fixed-node
          tags:
            Name: fixed-node
            sigs.k8s.io/cluster-api-provider-aws/cluster/fixed: owned
            sigs.k8s.io/cluster-api-provider-aws/role: node
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: AWSMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: fixed-md
      sigs.k8s.io/cluster-api-provider-last-applied-tags-on-volumes: '{"vol-ef1e57e67dc8211f8":{}}'
    creationTimestamp: '2026-12-29T13:50:30Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T13:51:40Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: fixed
      cluster.x-k8s.io/deployment-name: fixed-md
      cluster.x-k8s.io/set-name: fixed-md-p98s7
      machine-template-hash: 1231091313-p98s7
      pool: fixed-md
    managedFields:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"awsmachine.infrastructure.cluster.x-k8s.io": {}
      manager: cluster-api-provider-aws-controller
      operation: Update
      time: '2026-12-29T13:51:07Z'
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: cluster-api-provider-aws-controller
      operation: Update
      subresource: status
      time: '2026-12-29T13:53:05Z'
    name: fixed-md-p98s7-wbdnh
    namespace: fixed
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: fixed-md-p98s7-wbdnh
      uid: 6aa6890f-0411-4f18-92c7-33ea8890de41
    resourceVersion: '6602'
    uid: 4ad45389-59c9-46bf-824f-5bf854a27de5
  spec:
    ami:
      id: ami-d9040eebc2c878cbc
    cloudInit:
      insecureSkipSecretsManager: true
    hostAffinity: default
    instanceID: i-c1dea2d9504e52cf5
    instanceType: t3.large
    providerID: aws:///us-east-1a/i-c1dea2d9504e52cf5
    sshKeyName: ''
  status:
    addresses:
    - address: ip-10-0-128-4.ec2.internal
      type: InternalDNS
    - address: 10.0.128.4
      type: InternalIP
    conditions:
    - lastTransitionTime: '2026-12-29T13:53:05Z'
      message: 1 of 2 completed
      reason: DeletingFailed
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-29T13:53:05Z'
      message: 'failed to terminate instance with id "i-c1dea2d9504e52cf5": operation error EC2: TerminateInstances, https response error StatusCode: 403, RequestID: 0, api error UnauthorizedOperation: You are not authorized to perform this operation. User: arn:aws:iam::123456789012:user/capa is not authorized to perform: ec2:TerminateInstances'
      reason: DeletingFailed
      severity: Warning
      status: 'False'
      type: InstanceReady
    - lastTransitionTime: '2026-12-29T13:50:34Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:51:07Z'
      status: 'True'
      type: SecurityGroupsReady
    instanceState: running
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachineTemplate
  metadata:
    creationTimestamp: '2026-12-29T13:50:15Z'
    generation: 1
    name: fixed-md
    namespace: fixed
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: fixed
      uid: 87463e7f-b866-42a6-823f-03ed321918c1
    resourceVersion: '4912'
    uid: 5b34a6ec-f376-4aff-be3e-8fd8e9c3bceb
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
    creationTimestamp: '2026-12-29T13:50:14Z'
    name: fixed-md-boot
    namespace: fixed
    resourceVersion: '4844'
    uid: a6c87050-c02f-497c-96d4-28b4d5d4414b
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
    resourceVersion: '6592'
    uid: 30ea82a8-09bd-4e9d-8db5-07b10d215187
  spec:
    holderIdentity: apiserver-wlv32tlttr4jl3gtroqexyxapa_991c209b-482b-42f5-831e-2aa0b6725f51
    leaseDurationSeconds: 3600
    renewTime: '2026-12-29T13:53:04.041487Z'
kind: List
