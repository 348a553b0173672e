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
    resourceVersion: '19808'
    uid: d9a2912b-c901-4577-83ad-c2cfa891a7cc
  spec:
    holderIdentity: capa-controller-manager-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:15:11.000000Z'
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
    resourceVersion: '19809'
    uid: f62626c1-2238-4131-a2d8-b797b320b17a
  spec:
    holderIdentity: capi-controller-manager-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:15:11.000000Z'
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
    creationTimestamp: '2026-12-29T14:13:32Z'
    labels:
      hypershift.openshift.io/hosted-control-plane: 'true'
      kubernetes.io/metadata.name: clusters-z503
    name: clusters-z503
    resourceVersion: '16153'
    uid: 07200e7c-5fb0-4eb9-b419-a28dc298b015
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
      hypershift.openshift.io/nodePool: clusters/z503-w
    creationTimestamp: '2026-12-29T14:13:37Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T14:14:05Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: z503-x1
      cluster.x-k8s.io/deployment-name: z503-w
      cluster.x-k8s.io/set-name: z503-w-47r6d
      machine-template-hash: 69825989-47r6d
      pool: z503-w
    managedFields:
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            v:"machine.cluster.x-k8s.io": {}
      manager: capi-machineset
      operation: Apply
      time: '2026-12-29T14:13:37Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:15:08Z'
    name: z503-w-47r6d-84nxm
    namespace: clusters-z503
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: z503-w-47r6d
      uid: 8a10b3b4-f9ab-49f1-9b9b-4c9bd4a35fb3
    resourceVersion: '19735'
    uid: ee0015d7-db30-4b31-92cc-01b45534fca2
  spec:
    bootstrap:
      dataSecretName: z503-w-boot
    clusterName: z503-x1
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AzureMachine
      name: z503-w-47r6d-84nxm
    providerID: azure:///subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/z503-z503-x1/providers/Microsoft.Compute/virtualMachines/z503-w-47r6d-84nxm
    version: v1.34.3
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T14:13:38Z'
      message: ''
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T14:14:06Z'
      message: '* Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion

        * InfrastructureReady: Deleting

        * NodeHealthy: Remote connection not established yet'
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-29T14:13:38Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-12-29T14:13:38Z'
      message: ''
      observedGeneration: 3
      reason: DataSecretProvided
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-12-29T14:14:06Z'
      message: ''
      observedGeneration: 3
      reason: Deleting
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-12-29T14:13:38Z'
      message: Remote connection not established yet
      observedGeneration: 1
      reason: ConnectionDown
      status: Unknown
      type: NodeHealthy
    - lastTransitionTime: '2026-12-29T14:13:38Z'
      message: Remote connection not established yet
      observedGeneration: 1
      reason: ConnectionDown
      status: Unknown
      type: NodeReady
    - lastTransitionTime: '2026-12-29T14:13:38Z'
      message: ''
      observedGeneration: 3
      reason: NotUpdating
      status: 'False'
      type: Updating
    - lastTransitionTime: '2026-12-29T14:13:37Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T14:14:06Z'
      message: Waiting for AzureMachine to be deleted
      observedGeneration: 3
      reason: WaitingForInfrastructureDeletion
      status: 'True'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-12-29T14:15:08Z'
          reason: Deleting
          severity: Info
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T14:15:08Z'
          reason: Deleting
          severity: Info
          status: 'False'
          type: InfrastructureReady
        - lastTransitionTime: '2026-12-29T14:14:06Z'
          status: 'True'
          type: PreTerminateDeleteHookSucceeded
    initialization:
      infrastructureProvisioned: true
    lastUpdated: '2026-12-29T14:14:07Z'
    phase: Deleting
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    annotations:
      cluster.x-k8s.io/disable-machine-create: 'false'
      hypershift.openshift.io/nodePool: clusters/z503-w
      machinedeployment.clusters.x-k8s.io/desired-replicas: '1'
      machinedeployment.clusters.x-k8s.io/max-replicas: '2'
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-12-29T14:13:35Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T14:14:04Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: z503-x1
      cluster.x-k8s.io/deployment-name: z503-w
      machine-template-hash: 69825989-47r6d
      pool: z503-w
    managedFields:
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            v:"cluster.x-k8s.io/machineset": {}
      manager: capi-machinedeployment
      operation: Apply
      time: '2026-12-29T14:13:35Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"cluster.x-k8s.io/machineset": {}
      manager: manager
      operation: Update
      time: '2026-12-29T14:13:35Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:15:08Z'
    name: z503-w-47r6d
    namespace: clusters-z503
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: z503-w
      uid: 48cf7c6c-bff7-4d38-a67f-fd1d003d9714
    resourceVersion: '19742'
    uid: 8a10b3b4-f9ab-49f1-9b9b-4c9bd4a35fb3
  spec:
    clusterName: z503-x1
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: z503-x1
        machine-template-hash: 69825989-47r6d
        pool: z503-w
    template:
      metadata:
        annotations:
          hypershift.openshift.io/nodePool: clusters/z503-w
        labels:
          cluster.x-k8s.io/cluster-name: z503-x1
          machine-template-hash: 69825989-47r6d
          pool: z503-w
      spec:
        bootstrap:
          dataSecretName: z503-w-boot
        clusterName: z503-x1
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AzureMachineTemplate
          name: z503-w
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-12-29T14:13:37Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T14:14:05Z'
      message: Scaling down from 1 to 0 replicas
      observedGeneration: 2
      reason: ScalingDown
      status: 'True'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T14:13:38Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T14:14:07Z'
      message: "* Machine z503-w-47r6d-84nxm:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion\n  * InfrastructureReady: Deleting\n  * NodeHealthy: Remote connection not established yet"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2026-12-29T14:13:37Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-12-29T14:13:36Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T14:14:05Z'
      message: Deleting 1 Machine
      observedGeneration: 2
      reason: Deleting
      status: 'True'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2026-12-29T14:15:08Z'
          message: Scaling down MachineSet to 0 replicas (actual 1)
          reason: ScalingDown
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T14:13:38Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-12-29T14:15:08Z'
          message: 0 of 1 completed
          reason: Deleting @ Machine/z503-w-47r6d-84nxm
          severity: Info
          status: 'False'
          type: MachinesReady
        - lastTransitionTime: '2026-12-29T14:14:05Z'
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
    selector: cluster.x-k8s.io/cluster-name=z503-x1,machine-template-hash=69825989-47r6d,pool=z503-w
    upToDateReplicas: 1
    versions:
    - replicas: 1
      version: v1.34.3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/z503-w
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-12-29T14:13:33Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T14:14:04Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: z503-x1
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
      time: '2026-12-29T14:13:35Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:15:08Z'
    name: z503-w
    namespace: clusters-z503
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: z503-x1
      uid: 25b4a3ff-3d85-4ef9-8b07-b7bfee8dd12b
    resourceVersion: '19752'
    uid: 48cf7c6c-bff7-4d38-a67f-fd1d003d9714
  spec:
    clusterName: z503-x1
    replicas: 1
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: z503-x1
        pool: z503-w
    template:
      metadata:
        annotations:
          hypershift.openshift.io/nodePool: clusters/z503-w
        labels:
          cluster.x-k8s.io/cluster-name: z503-x1
          pool: z503-w
      spec:
        bootstrap:
          dataSecretName: z503-w-boot
        clusterName: z503-x1
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AzureMachineTemplate
          name: z503-w
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-12-29T14:13:38Z'
      message: Deletion in progress
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T14:13:35Z'
      message: ''
      observedGeneration: 2
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-12-29T14:13:35Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T14:14:04Z'
      message: Scaling down from 1 to 0 replicas
      observedGeneration: 2
      reason: ScalingDown
      status: 'True'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T14:14:07Z'
      message: "* Machine z503-w-47r6d-84nxm:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion\n  * InfrastructureReady: Deleting\n  * NodeHealthy: Remote connection not established yet"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2026-12-29T14:13:35Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-12-29T14:13:34Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T14:14:04Z'
      message: Deleting 1 Machine
      observedGeneration: 2
      reason: Deleting
      status: 'True'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2026-12-29T14:13:35Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T14:13:35Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Available
        - lastTransitionTime: '2026-12-29T14:13:38Z'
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
    selector: cluster.x-k8s.io/cluster-name=z503-x1,pool=z503-w
    upToDateReplicas: 1
    versions:
    - replicas: 1
      version: v1.34.3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/z503
    creationTimestamp: '2026-12-29T14:13:33Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T14:14:03Z'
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
      time: '2026-12-29T14:13:33Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:15:08Z'
    name: z503-x1
    namespace: clusters-z503
    resourceVersion: '19756'
    uid: 25b4a3ff-3d85-4ef9-8b07-b7bfee8dd12b
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 6443
    controlPlaneRef:
      apiGroup: hypershift.openshift.io
      kind: HostedControlPlane
      name: z503
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AzureCluster
      name: z503
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T14:13:35Z'
      message: "* Deleting:\n  * MachineDeployments: z503-w\n  * MachineSets: z503-w-47r6d\n  * Worker Machines: z503-w-47r6d-84nxm\n* RemoteConnectionProbe: Remote connection not established yet\n* WorkersAvailable:\n  * MachineDeployment z503-w: Deletion in progress"
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T14:13:35Z'
      message: Remote connection not established yet
      observedGeneration: 1
      reason: ProbeFailed
      status: 'False'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2026-12-29T14:13:35Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-12-29T14:13:35Z'
      message: ''
      observedGeneration: 1
      reason: Initialized
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-12-29T14:13:35Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2026-12-29T14:13:38Z'
      message: '* MachineDeployment z503-w: Deletion in progress'
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: WorkersAvailable
    - lastTransitionTime: '2026-12-29T14:13:36Z'
      message: ''
      observedGeneration: 2
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-12-29T14:13:35Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T14:14:05Z'
      message: '* MachineDeployment z503-w: Scaling down from 1 to 0 replicas'
      observedGeneration: 2
      reason: ScalingDown
      status: 'True'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T14:13:35Z'
      message: ''
      observedGeneration: 2
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2026-12-29T14:14:07Z'
      message: "* Machine z503-w-47r6d-84nxm:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion\n  * InfrastructureReady: Deleting\n  * NodeHealthy: Remote connection not established yet"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: WorkerMachinesReady
    - lastTransitionTime: '2026-12-29T14:13:35Z'
      message: ''
      observedGeneration: 2
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2026-12-29T14:13:35Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2026-12-29T14:13:34Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T14:14:04Z'
      message: '* MachineDeployments: z503-w

        * MachineSets: z503-w-47r6d

        * Worker Machines: z503-w-47r6d-84nxm'
      observedGeneration: 2
      reason: WaitingForWorkersDeletion
      status: 'True'
      type: Deleting
    controlPlane: {}
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-12-29T14:14:04Z'
          reason: Deleting
          severity: Info
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T14:13:35Z'
          status: 'True'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2026-12-29T14:14:04Z'
          reason: Deleting
          severity: Info
          status: 'False'
          type: ControlPlaneReady
        - lastTransitionTime: '2026-12-29T14:14:04Z'
          reason: Deleting
          severity: Info
          status: 'False'
          type: InfrastructureReady
    initialization:
      controlPlaneInitialized: true
      infrastructureProvisioned: true
    observedGeneration: 2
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
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureCluster
  metadata:
    annotations:
      cluster.x-k8s.io/managed-by: external
    creationTimestamp: '2026-12-29T14:13:33Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: z503-x1
    name: z503
    namespace: clusters-z503
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: z503-x1
      uid: 25b4a3ff-3d85-4ef9-8b07-b7bfee8dd12b
    resourceVersion: '16218'
    uid: 7c77c80b-ad88-4401-b9a2-d1c4ce07125f
  spec:
    azureEnvironment: AzurePublicCloud
    controlPlaneEnabled: true
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 6443
    identityRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureClusterIdentity
      name: z503
      namespace: clusters-z503
    location: eastus
    networkSpec:
      apiServerLB:
        name: lb
        type: Public
      subnets:
      - name: default
        role: node
      vnet:
        name: z503-z503-x1
        resourceGroup: z503-vnet-z503-x1
    resourceGroup: z503-z503-x1
    subscriptionID: 5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70
  status:
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: AzureMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: z503-w
      hypershift.openshift.io/nodePool: clusters/z503-w
    creationTimestamp: '2026-12-29T14:13:37Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T14:14:06Z'
    finalizers:
    - azuremachine.infrastructure.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: z503-x1
      cluster.x-k8s.io/deployment-name: z503-w
      cluster.x-k8s.io/set-name: z503-w-47r6d
      machine-template-hash: 69825989-47r6d
      pool: z503-w
    managedFields:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"azuremachine.infrastructure.cluster.x-k8s.io": {}
      manager: fixture
      operation: Update
      time: '2026-12-29T14:13:38Z'
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: fixture
      operation: Update
      subresource: status
      time: '2026-12-29T14:13:38Z'
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: cluster-api-provider-azure-manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:15:11Z'
    name: z503-w-47r6d-84nxm
    namespace: clusters-z503
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: z503-w-47r6d-84nxm
      uid: ee0015d7-db30-4b31-92cc-01b45534fca2
    resourceVersion: '19847'
    uid: 6699b8b9-6b0d-4fe3-8ea9-50075df328b8
  spec:
    identity: None
    networkInterfaces:
    - privateIPConfigs: 1
      subnetName: default
    osDisk:
      cachingType: None
      diskSizeGB: 120
      managedDisk:
        storageAccountType: Premium_LRS
      osType: Linux
    providerID: azure:///subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/z503-z503-x1/providers/Microsoft.Compute/virtualMachines/z503-w-47r6d-84nxm
    sshPublicKey: ''
    vmSize: Standard_D4s_v5
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T14:15:11Z'
      message: "virtualmachine failed to delete. err: failed to delete resource z503-z503-x1/z503-w-47r6d-84nxm (service: virtualmachine): DELETE https://127.0.0.1:46435/subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/z503-z503-x1/providers/Microsoft.Compute/virtualMachines/z503-w-47r6d-84nxm\n--------------------------------------------------------------------------------\nRESPONSE 503: 503 Service Unavailable\nERROR CODE: ServiceUnavailable\n--------------------------------------------------------------------------------\n{\n  \"error\": {\n    \"code\": \"ServiceUnavailable\",\n    \"message\": \"The stand-in was told to refuse this request.\"\n  }\n}\n\n--------------------------------------------------------------------------------\n"
      reason: DeletionFailed
      severity: Error
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-29T14:13:38Z'
      status: 'True'
      type: DisksReady
    - lastTransitionTime: '2026-12-29T14:13:38Z'
      status: 'True'
      type: NetworkInterfacesReady
    - lastTransitionTime: '2026-12-29T14:15:11Z'
      message: "virtualmachine failed to delete. err: failed to delete resource z503-z503-x1/z503-w-47r6d-84nxm (service: virtualmachine): DELETE https://127.0.0.1:46435/subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/z503-z503-x1/providers/Microsoft.Compute/virtualMachines/z503-w-47r6d-84nxm\n--------------------------------------------------------------------------------\nRESPONSE 503: 503 Service Unavailable\nERROR CODE: ServiceUnavailable\n--------------------------------------------------------------------------------\n{\n  \"error\": {\n    \"code\": \"ServiceUnavailable\",\n    \"message\": \"The stand-in was told to refuse this request.\"\n  }\n}\n\n--------------------------------------------------------------------------------\n"
      reason: DeletionFailed
      severity: Error
      status: 'False'
      type: VMRunning
    ready: true
    vmState: Deleting
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureClusterIdentity
  metadata:
    creationTimestamp: '2026-12-29T14:13:32Z'
    generation: 1
    name: z503
    namespace: clusters-z503
    resourceVersion: '16158'
    uid: 4d58276f-db4f-467f-b907-9759794247c4
  spec:
    allowedNamespaces: {}
    clientID: 1e9a6d54-b0c7-4a38-8f21-d53c47e6a9b2
    clientSecret:
      name: sp
      namespace: clusters-z503
    tenantID: c84d2a17-3e5b-4f80-a1d9-6b7e90f3c215
    type: ServicePrincipal
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/z503
    creationTimestamp: '2026-12-29T14:13:32Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: z503-x1
    name: z503
    namespace: clusters-z503
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: z503-x1
      uid: 25b4a3ff-3d85-4ef9-8b07-b7bfee8dd12b
    resourceVersion: '16220'
    uid: 0a0086f6-d0ef-4069-bf6b-44918420027a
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
    infraID: z503-x1
    infrastructureAvailabilityPolicy: SingleReplica
    issuerURL: https://kubernetes.default.svc
    olmCatalogPlacement: management
    platform:
      azure:
        azureAuthenticationConfig:
          azureAuthenticationConfigType: ManagedIdentities
          managedIdentities:
            controlPlane:
              cloudProvider:
                credentialsSecretName: cloudprovider
                objectEncoding: utf-8
              controlPlaneOperator:
                credentialsSecretName: controlplaneoperator
                objectEncoding: utf-8
              disk:
                credentialsSecretName: disk
                objectEncoding: utf-8
              file:
                credentialsSecretName: file
                objectEncoding: utf-8
              imageRegistry:
                credentialsSecretName: imageregistry
                objectEncoding: utf-8
              ingress:
                credentialsSecretName: ingress
                objectEncoding: utf-8
              managedIdentitiesKeyVault:
                name: vault
                tenantID: 00000000-0000-0000-0000-000000000000
              network:
                credentialsSecretName: network
                objectEncoding: utf-8
              nodePoolManagement:
                credentialsSecretName: nodepoolmanagement
                objectEncoding: utf-8
            dataPlane:
              diskMSIClientID: 00000000-0000-0000-0000-000000000000
              fileMSIClientID: 00000000-0000-0000-0000-000000000000
              imageRegistryMSIClientID: 00000000-0000-0000-0000-000000000000
        cloud: AzurePublicCloud
        location: eastus
        resourceGroup: z503-z503-x1
        securityGroupID: /subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/z503-nsg-z503-x1/providers/Microsoft.Network/networkSecurityGroups/z503-z503-x1-nsg
        subnetID: /subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/z503-vnet-z503-x1/providers/Microsoft.Network/virtualNetworks/z503-z503-x1/subnets/default
        subscriptionID: 5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70
        tenantID: c84d2a17-3e5b-4f80-a1d9-6b7e90f3c215
        vnetID: /subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/z503-vnet-z503-x1/providers/Microsoft.Network/virtualNetworks/z503-z503-x1
      type: Azure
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
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 6443
    externalManagedControlPlane: true
    initialized: true
    ready: true
- apiVersion: v1
  kind: Secret
  metadata:
    creationTimestamp: '2026-12-29T14:13:32Z'
    name: sp
    namespace: clusters-z503
    resourceVersion: '16157'
    uid: 9f856e8a-49e2-4996-9f00-439ccf9c3d82
  type: Opaque
- apiVersion: v1
  kind: Secret
  metadata:
    creationTimestamp: '2026-12-29T14:13:33Z'
    name: z503-w-boot
    namespace: clusters-z503
    resourceVersion: '16197'
    uid: 95b46852-d22f-4dde-9368-e488c4e81c89
  type: Opaque
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      rig/lease: controller-leader-election-capz
      rig/proc: ''
    creationTimestamp: '2026-12-29T14:13:33Z'
    finalizers:
    - hypershift.openshift.io/component-finalizer
    generation: 1
    labels:
      app: capi-provider-controller-manager
      control-plane: capi-provider-controller-manager
    name: capi-provider
    namespace: clusters-z503
    resourceVersion: '16178'
    uid: 96d35e7a-379d-49b1-8cd0-89b6cb3dec0c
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
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      lastUpdateTime: '2026-12-29T14:13:33Z'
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
    creationTimestamp: '2026-12-29T14:13:33Z'
    finalizers:
    - hypershift.openshift.io/component-finalizer
    generation: 1
    labels:
      app: cluster-api
      name: cluster-api
    name: cluster-api
    namespace: clusters-z503
    resourceVersion: '16175'
    uid: ae191104-119c-4fd1-b2e9-f1e9daf776ef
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
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      lastUpdateTime: '2026-12-29T14:13:33Z'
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
    creationTimestamp: '2026-12-29T14:13:33Z'
    generation: 1
    labels:
      name: control-plane-operator
    name: control-plane-operator
    namespace: clusters-z503
    resourceVersion: '16182'
    uid: 7b4fbc83-cdd8-4360-b09e-754aa9b88df1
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
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      lastUpdateTime: '2026-12-29T14:13:33Z'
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
    creationTimestamp: '2026-12-29T14:13:33Z'
    generation: 1
    labels:
      app: hosted-cluster-config-operator
    name: hosted-cluster-config-operator
    namespace: clusters-z503
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: z503
      uid: 0a0086f6-d0ef-4069-bf6b-44918420027a
    resourceVersion: '16188'
    uid: 655107cd-4ba9-4a73-a935-fcf2450a8c0f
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
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      lastUpdateTime: '2026-12-29T14:13:33Z'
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
    creationTimestamp: '2026-12-29T14:13:33Z'
    generation: 1
    labels:
      app: kube-apiserver
    name: kube-apiserver
    namespace: clusters-z503
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: z503
      uid: 0a0086f6-d0ef-4069-bf6b-44918420027a
    resourceVersion: '16185'
    uid: 713f8088-b2cf-4e56-99f7-142fb305dc60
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
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      lastUpdateTime: '2026-12-29T14:13:33Z'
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
    creationTimestamp: '2026-12-29T14:13:42Z'
    name: control-plane-operator-leader-elect
    namespace: clusters-z503
    resourceVersion: '19828'
    uid: 0253b0de-3a41-4f43-8372-9d92d50e0fb5
  spec:
    holderIdentity: control-plane-operator-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:15:11.000000Z'
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T14:13:42Z'
    name: controller-leader-election-capi
    namespace: clusters-z503
    resourceVersion: '19827'
    uid: 6dba3d21-09b8-4d00-86be-edb6da873f27
  spec:
    holderIdentity: cluster-api-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:15:11.000000Z'
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T14:13:42Z'
    name: controller-leader-election-capz
    namespace: clusters-z503
    resourceVersion: '19826'
    uid: 974a34be-10e1-4a67-ac33-2d1e27f60e2c
  spec:
    holderIdentity: capi-provider-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:15:11.000000Z'
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-12-29T14:13:32Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T14:14:03Z'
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
      time: '2026-12-29T14:13:32Z'
    - apiVersion: hypershift.openshift.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: hypershift-operator-manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:14:04Z'
    name: z503
    namespace: clusters
    resourceVersion: '16825'
    uid: 6411e5f1-e563-4956-acc8-de37c3225479
  spec:
    autoscaling:
      scaling: ScaleUpAndScaleDown
    capabilities: {}
    clusterID: b6363835-8593-4885-903e-35ef8f889090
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
    infraID: z503-x1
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
      azure:
        azureAuthenticationConfig:
          azureAuthenticationConfigType: ManagedIdentities
          managedIdentities:
            controlPlane:
              cloudProvider:
                credentialsSecretName: cloudprovider
                objectEncoding: utf-8
              controlPlaneOperator:
                credentialsSecretName: controlplaneoperator
                objectEncoding: utf-8
              disk:
                credentialsSecretName: disk
                objectEncoding: utf-8
              file:
                credentialsSecretName: file
                objectEncoding: utf-8
              imageRegistry:
                credentialsSecretName: imageregistry
                objectEncoding: utf-8
              ingress:
                credentialsSecretName: ingress
                objectEncoding: utf-8
              managedIdentitiesKeyVault:
                name: vault
                tenantID: 00000000-0000-0000-0000-000000000000
              network:
                credentialsSecretName: network
                objectEncoding: utf-8
              nodePoolManagement:
                credentialsSecretName: nodepoolmanagement
                objectEncoding: utf-8
            dataPlane:
              diskMSIClientID: 00000000-0000-0000-0000-000000000000
              fileMSIClientID: 00000000-0000-0000-0000-000000000000
              imageRegistryMSIClientID: 00000000-0000-0000-0000-000000000000
        cloud: AzurePublicCloud
        location: eastus
        resourceGroup: z503-z503-x1
        securityGroupID: /subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/z503-nsg-z503-x1/providers/Microsoft.Network/networkSecurityGroups/z503-z503-x1-nsg
        subnetID: /subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/z503-vnet-z503-x1/providers/Microsoft.Network/virtualNetworks/z503-z503-x1/subnets/default
        subscriptionID: 5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70
        tenantID: c84d2a17-3e5b-4f80-a1d9-6b7e90f3c215
        vnetID: /subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/z503-vnet-z503-x1/providers/Microsoft.Network/virtualNetworks/z503-z503-x1
      type: Azure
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
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionReleaseAccepted
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionUpgradeable
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionSucceeding
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionProgressing
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: The hosted control plane is not found
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: Degraded
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: EtcdAvailable
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: KubeAPIServerAvailable
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: InfrastructureReady
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ExternalDNSReachable
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ValidHostedControlPlaneConfiguration
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ValidReleaseInfo
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ValidIDPConfiguration
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: HostedClusterRestoredFromBackup
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: DataPlaneConnectionAvailable
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ControlPlaneConnectionAvailable
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: EtcdBackupSucceeded
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ConfigOperatorReconciliationSucceeded
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: AutoNode provisioner is not configured
      observedGeneration: 2
      reason: AutoNodeNotConfigured
      status: 'False'
      type: AutoNodeEnabled
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: 'failed to extract release metadata: failed to get repo setup: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
      observedGeneration: 2
      reason: WaitingForAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: '[cluster does not support Routes, but service "APIServer" is exposed via a Route, cluster does not support Routes, but service "Ignition" is exposed via a Route, cluster does not support Routes, but service "Konnectivity" is exposed via a Route, cluster does not support Routes, but service "OAuthServer" is exposed via a Route]'
      observedGeneration: 2
      reason: InvalidConfiguration
      status: 'False'
      type: ValidConfiguration
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: HostedCluster is supported by operator configuration
      observedGeneration: 2
      reason: AsExpected
      status: 'True'
      type: SupportedHostedCluster
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: No proxy CA bundle configured
      observedGeneration: 2
      reason: AsExpected
      status: 'True'
      type: ValidProxyConfiguration
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: Ignition server deployment not found
      observedGeneration: 2
      reason: NotFound
      status: 'False'
      type: IgnitionEndpointAvailable
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: Reconciliation active on resource
      observedGeneration: 2
      reason: AsExpected
      status: 'True'
      type: ReconciliationActive
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: 'failed to determine if release image multi-arch: failed to retrieve manifest 127.0.0.1:5000/ocp/release:4.22.0: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
      observedGeneration: 2
      reason: PayloadArchNotFound
      status: 'False'
      type: ValidReleaseImage
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      message: 'failed to extract release metadata: failed to get repo setup: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
      observedGeneration: 2
      reason: Blocked
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-12-29T14:14:03Z'
      message: Reconciliation completed successfully
      observedGeneration: 3
      reason: ReconciliatonSucceeded
      status: 'True'
      type: ReconciliationSucceeded
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 443
    ignitionEndpoint: ignition.example.com
    version:
      availableUpdates: null
      desired:
        image: 127.0.0.1:5000/ocp/release:4.22.0
        version: ''
      history:
      - completionTime: null
        image: 127.0.0.1:5000/ocp/release:4.22.0
        startedTime: '2026-12-29T14:13:33Z'
        state: Partial
        verified: false
        version: ''
      observedGeneration: 1
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    creationTimestamp: '2026-12-29T14:13:33Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T14:14:03Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 2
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
      time: '2026-12-29T14:13:33Z'
    - apiVersion: hypershift.openshift.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: hypershift-operator-manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:13:33Z'
    name: z503-w
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedCluster
      name: z503
      uid: 6411e5f1-e563-4956-acc8-de37c3225479
    resourceVersion: '16779'
    uid: 6df1f3bc-3eb3-409e-8853-2a40c9ff7dce
  spec:
    arch: amd64
    clusterName: z503
    management:
      autoRepair: false
      replace:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        strategy: RollingUpdate
      upgradeType: Replace
    platform:
      azure:
        encryptionAtHost: Enabled
        image:
          imageID: image
          type: ImageID
        osDisk:
          sizeGiB: 120
        subnetID: /subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/z503-vnet-z503-x1/providers/Microsoft.Network/virtualNetworks/z503-z503-x1/subnets/default
        vmSize: Standard_D4s_v5
      type: Azure
    release:
      image: 127.0.0.1:5000/ocp/release:4.22.0
    replicas: 1
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      observedGeneration: 1
      reason: AsExpected
      status: 'False'
      type: AutoscalingEnabled
    - lastTransitionTime: '2026-12-29T14:13:33Z'
      observedGeneration: 1
      reason: AsExpected
      status: 'True'
      type: UpdateManagementEnabled
    - lastTransitionTime: '2026-12-29T14:13:33Z'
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
    resourceVersion: '19731'
    uid: 9ae2aabb-13f9-4c3a-993c-7976bec89f16
  spec:
    acquireTime: '2026-12-29T13:56:50.379651Z'
    holderIdentity: vm_9cea8fe7-fa47-4d5b-8373-cc66160713c8
    leaseDurationSeconds: 60
    leaseTransitions: 0
    renewTime: '2026-12-29T14:15:08.151349Z'
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T13:35:33Z'
    labels:
      apiserver.kubernetes.io/identity: kube-apiserver
      kubernetes.io/hostname: vm
    name: apiserver-wlv32tlttr4jl3gtroqexyxapa
    namespace: kube-system
    resourceVersion: '19718'
    uid: 30ea82a8-09bd-4e9d-8db5-07b10d215187
  spec:
    holderIdentity: apiserver-wlv32tlttr4jl3gtroqexyxapa_991c209b-482b-42f5-831e-2aa0b6725f51
    leaseDurationSeconds: 3600
    renewTime: '2026-12-29T14:15:07.521457Z'
kind: List
