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
    resourceVersion: '20132'
    uid: d9a2912b-c901-4577-83ad-c2cfa891a7cc
  spec:
    holderIdentity: capa-controller-manager-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:15:22.000000Z'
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
    resourceVersion: '20137'
    uid: f62626c1-2238-4131-a2d8-b797b320b17a
  spec:
    holderIdentity: capi-controller-manager-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:15:23.000000Z'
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
    creationTimestamp: '2026-12-29T14:13:38Z'
    labels:
      hypershift.openshift.io/hosted-control-plane: 'true'
      kubernetes.io/metadata.name: clusters-zlate
    name: clusters-zlate
    resourceVersion: '16262'
    uid: f8f4df97-c651-4eb3-8ecb-a612c50827d0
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
      hypershift.openshift.io/nodePool: clusters/zlate-w
    creationTimestamp: '2026-12-29T14:13:44Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T14:14:05Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: zlate-x1
      cluster.x-k8s.io/deployment-name: zlate-w
      cluster.x-k8s.io/set-name: zlate-w-k64qm
      machine-template-hash: 3684651317-k64qm
      pool: zlate-w
    managedFields:
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            v:"machine.cluster.x-k8s.io": {}
      manager: capi-machineset
      operation: Apply
      time: '2026-12-29T14:13:44Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:15:16Z'
    name: zlate-w-k64qm-67d8q
    namespace: clusters-zlate
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: zlate-w-k64qm
      uid: 0749ef08-db52-4e8e-a78d-4515101644bd
    resourceVersion: '20014'
    uid: 1d72da81-5ac3-4442-a0ab-8f0cc1afed14
  spec:
    bootstrap:
      dataSecretName: zlate-w-boot
    clusterName: zlate-x1
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AzureMachine
      name: zlate-w-k64qm-67d8q
    providerID: azure:///subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/zlate-zlate-x1/providers/Microsoft.Compute/virtualMachines/zlate-w-k64qm-67d8q
    version: v1.34.3
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T14:13:45Z'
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
    - lastTransitionTime: '2026-12-29T14:13:45Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-12-29T14:13:45Z'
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
    - lastTransitionTime: '2026-12-29T14:13:45Z'
      message: Remote connection not established yet
      observedGeneration: 1
      reason: ConnectionDown
      status: Unknown
      type: NodeHealthy
    - lastTransitionTime: '2026-12-29T14:13:45Z'
      message: Remote connection not established yet
      observedGeneration: 1
      reason: ConnectionDown
      status: Unknown
      type: NodeReady
    - lastTransitionTime: '2026-12-29T14:13:45Z'
      message: ''
      observedGeneration: 3
      reason: NotUpdating
      status: 'False'
      type: Updating
    - lastTransitionTime: '2026-12-29T14:13:44Z'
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
        - lastTransitionTime: '2026-12-29T14:15:16Z'
          reason: Deleting
          severity: Info
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T14:15:16Z'
          reason: Deleting
          severity: Info
          status: 'False'
          type: InfrastructureReady
        - lastTransitionTime: '2026-12-29T14:14:06Z'
          status: 'True'
          type: PreTerminateDeleteHookSucceeded
    initialization:
      infrastructureProvisioned: true
    lastUpdated: '2026-12-29T14:14:06Z'
    phase: Deleting
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    annotations:
      cluster.x-k8s.io/disable-machine-create: 'false'
      hypershift.openshift.io/nodePool: clusters/zlate-w
      machinedeployment.clusters.x-k8s.io/desired-replicas: '1'
      machinedeployment.clusters.x-k8s.io/max-replicas: '2'
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-12-29T14:13:42Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T14:14:04Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: zlate-x1
      cluster.x-k8s.io/deployment-name: zlate-w
      machine-template-hash: 3684651317-k64qm
      pool: zlate-w
    managedFields:
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            v:"cluster.x-k8s.io/machineset": {}
      manager: capi-machinedeployment
      operation: Apply
      time: '2026-12-29T14:13:42Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"cluster.x-k8s.io/machineset": {}
      manager: manager
      operation: Update
      time: '2026-12-29T14:13:42Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:15:15Z'
    name: zlate-w-k64qm
    namespace: clusters-zlate
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: zlate-w
      uid: 2ac5f81e-fbde-458d-ab07-1d4f93e2abb8
    resourceVersion: '19997'
    uid: 0749ef08-db52-4e8e-a78d-4515101644bd
  spec:
    clusterName: zlate-x1
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: zlate-x1
        machine-template-hash: 3684651317-k64qm
        pool: zlate-w
    template:
      metadata:
        annotations:
          hypershift.openshift.io/nodePool: clusters/zlate-w
        labels:
          cluster.x-k8s.io/cluster-name: zlate-x1
          machine-template-hash: 3684651317-k64qm
          pool: zlate-w
      spec:
        bootstrap:
          dataSecretName: zlate-w-boot
        clusterName: zlate-x1
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AzureMachineTemplate
          name: zlate-w
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-12-29T14:13:44Z'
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
    - lastTransitionTime: '2026-12-29T14:13:45Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T14:14:07Z'
      message: "* Machine zlate-w-k64qm-67d8q:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion\n  * InfrastructureReady:\n    * virtualmachine failed to delete. err: failed to delete resource zlate-zlate-x1/zlate-w-k64qm-67d8q (service: virtualmachine): GET https://127.0.0.1:46435/subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/providers/microsoft.compute/locations/eastus/operations/12\n    * --------------------------------------------------------------------------------\n    * RESPONSE 200: 200 OK\n    * ERROR CODE: InternalExecutionError\n    * --------------------------------------------------------------------------------\n    * {\n    *   \"error\": {\n    *     \"code\": \"InternalExecutionError\",\n    *     \"message\": \"The operation failed.\"\n    *   },\n    *   \"status\": \"Failed\"\n    * }\n    * \n    * --------------------------------------------------------------------------------\n    * \n  * NodeHealthy: Remote connection not\
        \ established yet"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-12-29T14:13:43Z'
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
        - lastTransitionTime: '2026-12-29T14:15:15Z'
          message: 0 of 1 completed
          reason: DeletionFailed @ Machine/zlate-w-k64qm-67d8q
          severity: Error
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T14:13:45Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-12-29T14:15:15Z'
          message: 0 of 1 completed
          reason: DeletionFailed @ Machine/zlate-w-k64qm-67d8q
          severity: Error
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
    selector: cluster.x-k8s.io/cluster-name=zlate-x1,machine-template-hash=3684651317-k64qm,pool=zlate-w
    upToDateReplicas: 1
    versions:
    - replicas: 1
      version: v1.34.3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/zlate-w
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-12-29T14:13:40Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T14:14:04Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: zlate-x1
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
      time: '2026-12-29T14:13:42Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:15:17Z'
    name: zlate-w
    namespace: clusters-zlate
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: zlate-x1
      uid: 2c8b44b9-554c-42c1-976b-c42fa268441d
    resourceVersion: '20028'
    uid: 2ac5f81e-fbde-458d-ab07-1d4f93e2abb8
  spec:
    clusterName: zlate-x1
    replicas: 1
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: zlate-x1
        pool: zlate-w
    template:
      metadata:
        annotations:
          hypershift.openshift.io/nodePool: clusters/zlate-w
        labels:
          cluster.x-k8s.io/cluster-name: zlate-x1
          pool: zlate-w
      spec:
        bootstrap:
          dataSecretName: zlate-w-boot
        clusterName: zlate-x1
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AzureMachineTemplate
          name: zlate-w
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-12-29T14:13:45Z'
      message: Deletion in progress
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T14:13:42Z'
      message: ''
      observedGeneration: 2
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-12-29T14:13:42Z'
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
    - lastTransitionTime: '2026-12-29T14:13:46Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T14:14:07Z'
      message: "* Machine zlate-w-k64qm-67d8q:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion\n  * InfrastructureReady: Deleting\n  * NodeHealthy: Remote connection not established yet"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2026-12-29T14:13:42Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-12-29T14:13:41Z'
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
        - lastTransitionTime: '2026-12-29T14:13:42Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T14:13:42Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Available
        - lastTransitionTime: '2026-12-29T14:13:45Z'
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
    selector: cluster.x-k8s.io/cluster-name=zlate-x1,pool=zlate-w
    upToDateReplicas: 1
    versions:
    - replicas: 1
      version: v1.34.3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/zlate
    creationTimestamp: '2026-12-29T14:13:39Z'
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
      time: '2026-12-29T14:13:39Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:15:17Z'
    name: zlate-x1
    namespace: clusters-zlate
    resourceVersion: '20035'
    uid: 2c8b44b9-554c-42c1-976b-c42fa268441d
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 6443
    controlPlaneRef:
      apiGroup: hypershift.openshift.io
      kind: HostedControlPlane
      name: zlate
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AzureCluster
      name: zlate
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T14:13:41Z'
      message: "* Deleting:\n  * MachineDeployments: zlate-w\n  * MachineSets: zlate-w-k64qm\n  * Worker Machines: zlate-w-k64qm-67d8q\n* RemoteConnectionProbe: Remote connection not established yet\n* WorkersAvailable:\n  * MachineDeployment zlate-w: Deletion in progress"
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T14:13:41Z'
      message: Remote connection not established yet
      observedGeneration: 1
      reason: ProbeFailed
      status: 'False'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2026-12-29T14:13:41Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-12-29T14:13:41Z'
      message: ''
      observedGeneration: 1
      reason: Initialized
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-12-29T14:13:41Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2026-12-29T14:13:45Z'
      message: '* MachineDeployment zlate-w: Deletion in progress'
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: WorkersAvailable
    - lastTransitionTime: '2026-12-29T14:13:42Z'
      message: ''
      observedGeneration: 2
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-12-29T14:13:41Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T14:14:05Z'
      message: '* MachineDeployment zlate-w: Scaling down from 1 to 0 replicas'
      observedGeneration: 2
      reason: ScalingDown
      status: 'True'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T14:13:47Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T14:13:41Z'
      message: ''
      observedGeneration: 2
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2026-12-29T14:14:07Z'
      message: "* Machine zlate-w-k64qm-67d8q:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion\n  * InfrastructureReady: Deleting\n  * NodeHealthy: Remote connection not established yet"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: WorkerMachinesReady
    - lastTransitionTime: '2026-12-29T14:13:41Z'
      message: ''
      observedGeneration: 2
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2026-12-29T14:13:41Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2026-12-29T14:13:40Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T14:14:04Z'
      message: '* MachineDeployments: zlate-w

        * MachineSets: zlate-w-k64qm

        * Worker Machines: zlate-w-k64qm-67d8q'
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
        - lastTransitionTime: '2026-12-29T14:13:41Z'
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
    creationTimestamp: '2026-12-29T14:13:39Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: zlate-x1
    name: zlate
    namespace: clusters-zlate
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: zlate-x1
      uid: 2c8b44b9-554c-42c1-976b-c42fa268441d
    resourceVersion: '16325'
    uid: 9847c3f3-2b22-4ada-b839-cd384824dfcd
  spec:
    azureEnvironment: AzurePublicCloud
    controlPlaneEnabled: true
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 6443
    identityRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureClusterIdentity
      name: zlate
      namespace: clusters-zlate
    location: eastus
    networkSpec:
      apiServerLB:
        name: lb
        type: Public
      subnets:
      - name: default
        role: node
      vnet:
        name: zlate-zlate-x1
        resourceGroup: zlate-vnet-zlate-x1
    resourceGroup: zlate-zlate-x1
    subscriptionID: 5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70
  status:
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: AzureMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: zlate-w
      hypershift.openshift.io/nodePool: clusters/zlate-w
    creationTimestamp: '2026-12-29T14:13:44Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T14:14:06Z'
    finalizers:
    - azuremachine.infrastructure.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: zlate-x1
      cluster.x-k8s.io/deployment-name: zlate-w
      cluster.x-k8s.io/set-name: zlate-w-k64qm
      machine-template-hash: 3684651317-k64qm
      pool: zlate-w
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
      time: '2026-12-29T14:13:44Z'
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: fixture
      operation: Update
      subresource: status
      time: '2026-12-29T14:13:44Z'
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: cluster-api-provider-azure-manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:15:18Z'
    name: zlate-w-k64qm-67d8q
    namespace: clusters-zlate
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: zlate-w-k64qm-67d8q
      uid: 1d72da81-5ac3-4442-a0ab-8f0cc1afed14
    resourceVersion: '20063'
    uid: ba299519-4a90-4587-9f6e-37e715ab1533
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
    providerID: azure:///subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/zlate-zlate-x1/providers/Microsoft.Compute/virtualMachines/zlate-w-k64qm-67d8q
    sshPublicKey: ''
    vmSize: Standard_D4s_v5
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T14:15:18Z'
      message: virtualmachine deleting
      reason: Deleting
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      status: 'True'
      type: DisksReady
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      status: 'True'
      type: NetworkInterfacesReady
    - lastTransitionTime: '2026-12-29T14:15:18Z'
      message: virtualmachine deleting
      reason: Deleting
      severity: Info
      status: 'False'
      type: VMRunning
    longRunningOperationStates:
    - data: eyJ0eXBlIjoiVmlydHVhbE1hY2hpbmVzQ2xpZW50RGVsZXRlUmVzcG9uc2UiLCJ0b2tlbiI6eyJhc3luY1VSTCI6Imh0dHBzOi8vMTI3LjAuMC4xOjQ2NDM1L3N1YnNjcmlwdGlvbnMvNWIxZjBjM2UtN2E0Mi00ZDE5LTljNjYtMGQyZThmNDFhYjcwL3Byb3ZpZGVycy9taWNyb3NvZnQuY29tcHV0ZS9sb2NhdGlvbnMvZWFzdHVzL29wZXJhdGlvbnMvMTM_YXBpLXZlcnNpb249MjAyMS0wNC0wMSIsImxvY1VSTCI6Imh0dHBzOi8vMTI3LjAuMC4xOjQ2NDM1L3N1YnNjcmlwdGlvbnMvNWIxZjBjM2UtN2E0Mi00ZDE5LTljNjYtMGQyZThmNDFhYjcwL29wZXJhdGlvbnJlc3VsdHMvMTM_YXBpLXZlcnNpb249MjAyMS0wNC0wMSIsIm9yaWdVUkwiOiJodHRwczovLzEyNy4wLjAuMTo0NjQzNS9zdWJzY3JpcHRpb25zLzViMWYwYzNlLTdhNDItNGQxOS05YzY2LTBkMmU4ZjQxYWI3MC9yZXNvdXJjZUdyb3Vwcy96bGF0ZS16bGF0ZS14MS9wcm92aWRlcnMvTWljcm9zb2Z0LkNvbXB1dGUvdmlydHVhbE1hY2hpbmVzL3psYXRlLXctazY0cW0tNjdkOHE_YXBpLXZlcnNpb249MjAyNC0wMy0wMVx1MDAyNmZvcmNlRGVsZXRpb249dHJ1ZSIsIm1ldGhvZCI6IkRFTEVURSIsImZpbmFsU3RhdGUiOiIiLCJzdGF0ZSI6IkluUHJvZ3Jlc3MifX0=
      name: zlate-w-k64qm-67d8q
      resourceGroup: zlate-zlate-x1
      serviceName: virtualmachine
      type: DELETE
    ready: true
    vmState: Deleting
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureClusterIdentity
  metadata:
    creationTimestamp: '2026-12-29T14:13:38Z'
    generation: 1
    name: zlate
    namespace: clusters-zlate
    resourceVersion: '16268'
    uid: f98fda98-b726-42b3-88a3-a3d076261281
  spec:
    allowedNamespaces: {}
    clientID: 1e9a6d54-b0c7-4a38-8f21-d53c47e6a9b2
    clientSecret:
      name: sp
      namespace: clusters-zlate
    tenantID: c84d2a17-3e5b-4f80-a1d9-6b7e90f3c215
    type: ServicePrincipal
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/zlate
    creationTimestamp: '2026-12-29T14:13:38Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: zlate-x1
    name: zlate
    namespace: clusters-zlate
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: zlate-x1
      uid: 2c8b44b9-554c-42c1-976b-c42fa268441d
    resourceVersion: '16327'
    uid: acef2fa9-c439-4e07-8266-cba5386a88dc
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
    infraID: zlate-x1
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
        resourceGroup: zlate-zlate-x1
        securityGroupID: /subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/zlate-nsg-zlate-x1/providers/Microsoft.Network/networkSecurityGroups/zlate-zlate-x1-nsg
        subnetID: /subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/zlate-vnet-zlate-x1/providers/Microsoft.Network/virtualNetworks/zlate-zlate-x1/subnets/default
        subscriptionID: 5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70
        tenantID: c84d2a17-3e5b-4f80-a1d9-6b7e90f3c215
        vnetID: /subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/zlate-vnet-zlate-x1/providers/Microsoft.Network/virtualNetworks/zlate-zlate-x1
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
    creationTimestamp: '2026-12-29T14:13:38Z'
    name: sp
    namespace: clusters-zlate
    resourceVersion: '16266'
    uid: f81cf3a7-0abe-4e9c-99e2-b9ac287a721d
  type: Opaque
- apiVersion: v1
  kind: Secret
  metadata:
    creationTimestamp: '2026-12-29T14:13:39Z'
    name: zlate-w-boot
    namespace: clusters-zlate
    resourceVersion: '16307'
    uid: 283dbc8e-8d1f-4d05-9023-35cb7194417f
  type: Opaque
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      rig/lease: controller-leader-election-capz
      rig/proc: ''
    creationTimestamp: '2026-12-29T14:13:39Z'
    finalizers:
    - hypershift.openshift.io/component-finalizer
    generation: 1
    labels:
      app: capi-provider-controller-manager
      control-plane: capi-provider-controller-manager
    name: capi-provider
    namespace: clusters-zlate
    resourceVersion: '16281'
    uid: 70271758-64bc-4085-86c6-0de3d09b6314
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
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      lastUpdateTime: '2026-12-29T14:13:39Z'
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
    creationTimestamp: '2026-12-29T14:13:39Z'
    finalizers:
    - hypershift.openshift.io/component-finalizer
    generation: 1
    labels:
      app: cluster-api
      name: cluster-api
    name: cluster-api
    namespace: clusters-zlate
    resourceVersion: '16278'
    uid: 049f15aa-1357-4760-a0dc-5c0c8aa6ecb0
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
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      lastUpdateTime: '2026-12-29T14:13:39Z'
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
    creationTimestamp: '2026-12-29T14:13:39Z'
    generation: 1
    labels:
      name: control-plane-operator
    name: control-plane-operator
    namespace: clusters-zlate
    resourceVersion: '16284'
    uid: 4f08d957-e995-4ef2-aa55-e8709a52f971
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
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      lastUpdateTime: '2026-12-29T14:13:39Z'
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
    creationTimestamp: '2026-12-29T14:13:39Z'
    generation: 1
    labels:
      app: hosted-cluster-config-operator
    name: hosted-cluster-config-operator
    namespace: clusters-zlate
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: zlate
      uid: acef2fa9-c439-4e07-8266-cba5386a88dc
    resourceVersion: '16292'
    uid: e3c98852-956e-4338-8bf8-5f71760524cf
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
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      lastUpdateTime: '2026-12-29T14:13:39Z'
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
    creationTimestamp: '2026-12-29T14:13:39Z'
    generation: 1
    labels:
      app: kube-apiserver
    name: kube-apiserver
    namespace: clusters-zlate
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: zlate
      uid: acef2fa9-c439-4e07-8266-cba5386a88dc
    resourceVersion: '16288'
    uid: 92a4b4fa-3aa0-4366-94b9-6de823c19a5c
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
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      lastUpdateTime: '2026-12-29T14:13:39Z'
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
    namespace: clusters-zlate
    resourceVersion: '19848'
    uid: bb525249-f28b-41e2-af65-e49ceaaf13fd
  spec:
    holderIdentity: control-plane-operator-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:15:11.000000Z'
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T14:13:42Z'
    name: controller-leader-election-capi
    namespace: clusters-zlate
    resourceVersion: '19845'
    uid: 9884298b-c203-4b2d-a015-a26651c83d0a
  spec:
    holderIdentity: cluster-api-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:15:11.000000Z'
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T14:13:42Z'
    name: controller-leader-election-capz
    namespace: clusters-zlate
    resourceVersion: '19841'
    uid: 6a0ba2ec-7b84-4d88-bf9f-4af58b1d2223
  spec:
    holderIdentity: capi-provider-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:15:11.000000Z'
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-12-29T14:13:39Z'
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
      time: '2026-12-29T14:13:39Z'
    - apiVersion: hypershift.openshift.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: hypershift-operator-manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:14:04Z'
    name: zlate
    namespace: clusters
    resourceVersion: '16836'
    uid: 50f305c3-d5a2-46a0-b3ce-fb081954ed31
  spec:
    autoscaling:
      scaling: ScaleUpAndScaleDown
    capabilities: {}
    clusterID: e7fd99d3-0c0c-4d53-a50b-ee76456dd123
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
    infraID: zlate-x1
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
        resourceGroup: zlate-zlate-x1
        securityGroupID: /subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/zlate-nsg-zlate-x1/providers/Microsoft.Network/networkSecurityGroups/zlate-zlate-x1-nsg
        subnetID: /subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/zlate-vnet-zlate-x1/providers/Microsoft.Network/virtualNetworks/zlate-zlate-x1/subnets/default
        subscriptionID: 5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70
        tenantID: c84d2a17-3e5b-4f80-a1d9-6b7e90f3c215
        vnetID: /subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/zlate-vnet-zlate-x1/providers/Microsoft.Network/virtualNetworks/zlate-zlate-x1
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
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionReleaseAccepted
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionUpgradeable
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionSucceeding
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionProgressing
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: The hosted control plane is not found
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: Degraded
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: EtcdAvailable
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: KubeAPIServerAvailable
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: InfrastructureReady
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ExternalDNSReachable
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ValidHostedControlPlaneConfiguration
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ValidReleaseInfo
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ValidIDPConfiguration
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: HostedClusterRestoredFromBackup
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: DataPlaneConnectionAvailable
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ControlPlaneConnectionAvailable
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: EtcdBackupSucceeded
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ConfigOperatorReconciliationSucceeded
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: AutoNode provisioner is not configured
      observedGeneration: 2
      reason: AutoNodeNotConfigured
      status: 'False'
      type: AutoNodeEnabled
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: 'failed to extract release metadata: failed to get repo setup: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
      observedGeneration: 2
      reason: WaitingForAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: '[cluster does not support Routes, but service "APIServer" is exposed via a Route, cluster does not support Routes, but service "Ignition" is exposed via a Route, cluster does not support Routes, but service "Konnectivity" is exposed via a Route, cluster does not support Routes, but service "OAuthServer" is exposed via a Route]'
      observedGeneration: 2
      reason: InvalidConfiguration
      status: 'False'
      type: ValidConfiguration
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: HostedCluster is supported by operator configuration
      observedGeneration: 2
      reason: AsExpected
      status: 'True'
      type: SupportedHostedCluster
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: No proxy CA bundle configured
      observedGeneration: 2
      reason: AsExpected
      status: 'True'
      type: ValidProxyConfiguration
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: Ignition server deployment not found
      observedGeneration: 2
      reason: NotFound
      status: 'False'
      type: IgnitionEndpointAvailable
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: Reconciliation active on resource
      observedGeneration: 2
      reason: AsExpected
      status: 'True'
      type: ReconciliationActive
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: 'failed to determine if release image multi-arch: failed to retrieve manifest 127.0.0.1:5000/ocp/release:4.22.0: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
      observedGeneration: 2
      reason: PayloadArchNotFound
      status: 'False'
      type: ValidReleaseImage
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      message: 'failed to extract release metadata: failed to get repo setup: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
      observedGeneration: 2
      reason: Blocked
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-12-29T14:14:04Z'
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
        startedTime: '2026-12-29T14:13:39Z'
        state: Partial
        verified: false
        version: ''
      observedGeneration: 1
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    creationTimestamp: '2026-12-29T14:13:39Z'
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
      time: '2026-12-29T14:13:39Z'
    - apiVersion: hypershift.openshift.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: hypershift-operator-manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:13:39Z'
    name: zlate-w
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedCluster
      name: zlate
      uid: 50f305c3-d5a2-46a0-b3ce-fb081954ed31
    resourceVersion: '16782'
    uid: dfeef2e8-35d2-4919-b257-9c517f23e54f
  spec:
    arch: amd64
    clusterName: zlate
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
        subnetID: /subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/zlate-vnet-zlate-x1/providers/Microsoft.Network/virtualNetworks/zlate-zlate-x1/subnets/default
        vmSize: Standard_D4s_v5
      type: Azure
    release:
      image: 127.0.0.1:5000/ocp/release:4.22.0
    replicas: 1
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      observedGeneration: 1
      reason: AsExpected
      status: 'False'
      type: AutoscalingEnabled
    - lastTransitionTime: '2026-12-29T14:13:39Z'
      observedGeneration: 1
      reason: AsExpected
      status: 'True'
      type: UpdateManagementEnabled
    - lastTransitionTime: '2026-12-29T14:13:39Z'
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
    resourceVersion: '20142'
    uid: 9ae2aabb-13f9-4c3a-993c-7976bec89f16
  spec:
    acquireTime: '2026-12-29T13:56:50.379651Z'
    holderIdentity: vm_9cea8fe7-fa47-4d5b-8373-cc66160713c8
    leaseDurationSeconds: 60
    leaseTransitions: 0
    renewTime: '2026-12-29T14:15:23.243316Z'
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T13:35:33Z'
    labels:
      apiserver.kubernetes.io/identity: kube-apiserver
      kubernetes.io/hostname: vm
    name: apiserver-wlv32tlttr4jl3gtroqexyxapa
    namespace: kube-system
    resourceVersion: '20048'
    uid: 30ea82a8-09bd-4e9d-8db5-07b10d215187
  spec:
    holderIdentity: apiserver-wlv32tlttr4jl3gtroqexyxapa_991c209b-482b-42f5-831e-2aa0b6725f51
    leaseDurationSeconds: 3600
    renewTime: '2026-12-29T14:15:17.818772Z'
kind: List
