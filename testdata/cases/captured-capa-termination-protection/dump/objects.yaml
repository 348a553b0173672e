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
    resourceVersion: '3221'
    uid: d9a2912b-c901-4577-83ad-c2cfa891a7cc
  spec:
    holderIdentity: capa-controller-manager-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T13:46:49.000000Z'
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
    resourceVersion: '3222'
    uid: f62626c1-2238-4131-a2d8-b797b320b17a
  spec:
    holderIdentity: capi-controller-manager-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T13:46:49.000000Z'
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
    resourceVersion: '3172'
    uid: 30ea82a8-09bd-4e9d-8db5-07b10d215187
  spec:
    holderIdentity: apiserver-wlv32tlttr4jl3gtroqexyxapa_991c209b-482b-42f5-831e-2aa0b6725f51
    leaseDurationSeconds: 3600
    renewTime: '2026-12-29T13:46:44.080332Z'
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-12-29T13:44:26Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T13:45:17Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: prot
      cluster.x-k8s.io/deployment-name: prot-md
      cluster.x-k8s.io/set-name: prot-md-c6cdz
      machine-template-hash: 1688242526-c6cdz
      pool: prot-md
    managedFields:
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            v:"machine.cluster.x-k8s.io": {}
      manager: capi-machineset
      operation: Apply
      time: '2026-12-29T13:44:25Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T13:46:45Z'
    name: prot-md-c6cdz-8t7qc
    namespace: prot
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: prot-md-c6cdz
      uid: 2601b33a-19b8-48ae-bf43-387c4ff5fd38
    resourceVersion: '3185'
    uid: 5dd9c68e-7ece-4e64-ae3d-736a5c942642
  spec:
    bootstrap:
      dataSecretName: prot-md-boot
    clusterName: prot
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSMachine
      name: prot-md-c6cdz-8t7qc
    providerID: aws:///us-east-1a/i-9bb5efa728a2e0e7f
    version: v1.34.3
  status:
    addresses:
    - address: ip-10-0-128-4.ec2.internal
      type: InternalDNS
    - address: 10.0.128.4
      type: InternalIP
    conditions:
    - lastTransitionTime: '2026-12-29T13:44:32Z'
      message: ''
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T13:45:19Z'
      message: '* Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion

        * InfrastructureReady: 1 of 2 completed

        * NodeHealthy: Waiting for Cluster control plane to be initialized'
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-29T13:44:32Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-12-29T13:44:32Z'
      message: ''
      observedGeneration: 3
      reason: DataSecretProvided
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-12-29T13:45:19Z'
      message: 1 of 2 completed
      observedGeneration: 3
      reason: DeletingFailed
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-12-29T13:44:32Z'
      message: Waiting for Cluster control plane to be initialized
      observedGeneration: 3
      reason: InspectionFailed
      status: Unknown
      type: NodeHealthy
    - lastTransitionTime: '2026-12-29T13:44:32Z'
      message: Waiting for Cluster control plane to be initialized
      observedGeneration: 3
      reason: InspectionFailed
      status: Unknown
      type: NodeReady
    - lastTransitionTime: '2026-12-29T13:44:32Z'
      message: ''
      observedGeneration: 3
      reason: NotUpdating
      status: 'False'
      type: Updating
    - lastTransitionTime: '2026-12-29T13:44:28Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:45:19Z'
      message: Waiting for AWSMachine to be deleted
      observedGeneration: 3
      reason: WaitingForInfrastructureDeletion
      status: 'True'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-12-29T13:46:45Z'
          message: 1 of 2 completed
          reason: DeletingFailed
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T13:46:45Z'
          message: 1 of 2 completed
          reason: DeletingFailed
          severity: Warning
          status: 'False'
          type: InfrastructureReady
        - lastTransitionTime: '2026-12-29T13:44:32Z'
          reason: WaitingForNodeRef
          severity: Info
          status: 'False'
          type: NodeHealthy
        - lastTransitionTime: '2026-12-29T13:45:18Z'
          status: 'True'
          type: PreTerminateDeleteHookSucceeded
    initialization:
      infrastructureProvisioned: true
    lastUpdated: '2026-12-29T13:45:19Z'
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
    creationTimestamp: '2026-12-29T13:44:18Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T13:45:16Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: prot
      cluster.x-k8s.io/deployment-name: prot-md
      machine-template-hash: 1688242526-c6cdz
      pool: prot-md
    managedFields:
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            v:"cluster.x-k8s.io/machineset": {}
      manager: capi-machinedeployment
      operation: Apply
      time: '2026-12-29T13:44:18Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"cluster.x-k8s.io/machineset": {}
      manager: manager
      operation: Update
      time: '2026-12-29T13:44:19Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T13:46:45Z'
    name: prot-md-c6cdz
    namespace: prot
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: prot-md
      uid: f64d0f6b-c1ee-4cf3-a50c-9a303c33dcd6
    resourceVersion: '3189'
    uid: 2601b33a-19b8-48ae-bf43-387c4ff5fd38
  spec:
    clusterName: prot
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: prot
        machine-template-hash: 1688242526-c6cdz
        pool: prot-md
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: prot
          machine-template-hash: 1688242526-c6cdz
          pool: prot-md
      spec:
        bootstrap:
          dataSecretName: prot-md-boot
        clusterName: prot
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: prot-md
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-12-29T13:44:27Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T13:45:17Z'
      message: Scaling down from 1 to 0 replicas
      observedGeneration: 2
      reason: ScalingDown
      status: 'True'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T13:44:45Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T13:45:20Z'
      message: "* Machine prot-md-c6cdz-8t7qc:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion\n  * InfrastructureReady: 1 of 2 completed\n  * NodeHealthy: Waiting for Cluster control plane to be initialized"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2026-12-29T13:44:27Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-12-29T13:44:20Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:45:17Z'
      message: Deleting 1 Machine
      observedGeneration: 2
      reason: Deleting
      status: 'True'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2026-12-29T13:45:17Z'
          message: Scaling down MachineSet to 0 replicas (actual 1)
          reason: ScalingDown
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T13:44:45Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-12-29T13:46:45Z'
          message: 0 of 1 completed
          reason: DeletingFailed @ Machine/prot-md-c6cdz-8t7qc
          severity: Warning
          status: 'False'
          type: MachinesReady
        - lastTransitionTime: '2026-12-29T13:45:17Z'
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
    selector: cluster.x-k8s.io/cluster-name=prot,machine-template-hash=1688242526-c6cdz,pool=prot-md
    upToDateReplicas: 1
    versions:
    - replicas: 1
      version: v1.34.3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-12-29T13:44:16Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T13:45:16Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: prot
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
      time: '2026-12-29T13:44:20Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T13:45:23Z'
    name: prot-md
    namespace: prot
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: prot
      uid: be79cfb4-d2c8-4de7-9857-de0d7a0ac012
    resourceVersion: '2107'
    uid: f64d0f6b-c1ee-4cf3-a50c-9a303c33dcd6
  spec:
    clusterName: prot
    replicas: 1
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: prot
        pool: prot-md
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: prot
          pool: prot-md
      spec:
        bootstrap:
          dataSecretName: prot-md-boot
        clusterName: prot
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: prot-md
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-12-29T13:44:36Z'
      message: Deletion in progress
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T13:44:19Z'
      message: ''
      observedGeneration: 2
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-12-29T13:44:19Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T13:45:16Z'
      message: Scaling down from 1 to 0 replicas
      observedGeneration: 2
      reason: ScalingDown
      status: 'True'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T13:44:47Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T13:45:22Z'
      message: "* Machine prot-md-c6cdz-8t7qc:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion\n  * InfrastructureReady: 1 of 2 completed\n  * NodeHealthy: Waiting for Cluster control plane to be initialized"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2026-12-29T13:44:19Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-12-29T13:44:17Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:45:16Z'
      message: Deleting 1 Machine
      observedGeneration: 2
      reason: Deleting
      status: 'True'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2026-12-29T13:44:19Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T13:44:19Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Available
        - lastTransitionTime: '2026-12-29T13:44:34Z'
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
    selector: cluster.x-k8s.io/cluster-name=prot,pool=prot-md
    upToDateReplicas: 1
    versions:
    - replicas: 1
      version: v1.34.3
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
      time: '2026-12-29T13:45:23Z'
    name: prot
    namespace: prot
    resourceVersion: '2104'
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
      message: "* Deleting:\n  * MachineDeployments: prot-md\n  * MachineSets: prot-md-c6cdz\n  * Worker Machines: prot-md-c6cdz-8t7qc\n* RemoteConnectionProbe: Remote connection not established yet\n* ControlPlaneAvailable: Please check controller logs for errors\n* WorkersAvailable:\n  * MachineDeployment prot-md: Deletion in progress"
      observedGeneration: 3
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T13:44:18Z'
      message: Remote connection not established yet
      observedGeneration: 1
      reason: ProbeFailed
      status: 'False'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2026-12-29T13:44:54Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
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
    - lastTransitionTime: '2026-12-29T13:44:41Z'
      message: '* MachineDeployment prot-md: Deletion in progress'
      observedGeneration: 3
      reason: NotAvailable
      status: 'False'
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
    - lastTransitionTime: '2026-12-29T13:45:17Z'
      message: '* MachineDeployment prot-md: Scaling down from 1 to 0 replicas'
      observedGeneration: 3
      reason: ScalingDown
      status: 'True'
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
    - lastTransitionTime: '2026-12-29T13:45:23Z'
      message: "* Machine prot-md-c6cdz-8t7qc:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion\n  * InfrastructureReady: 1 of 2 completed\n  * NodeHealthy: Waiting for Cluster control plane to be initialized"
      observedGeneration: 3
      reason: NotReady
      status: 'False'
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
      reason: UpToDate
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2026-12-29T13:44:17Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:45:16Z'
      message: '* MachineDeployments: prot-md

        * MachineSets: prot-md-c6cdz

        * Worker Machines: prot-md-c6cdz-8t7qc'
      observedGeneration: 3
      reason: WaitingForWorkersDeletion
      status: 'True'
      type: Deleting
    controlPlane: {}
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-12-29T13:44:56Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-12-29T13:44:18Z'
          message: Waiting for the first control plane machine to have its status.nodeRef set
          reason: MissingNodeRef
          severity: Info
          status: 'False'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2026-12-29T13:44:56Z'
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
    creationTimestamp: '2026-12-29T13:44:16Z'
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    generation: 5
    labels:
      cluster.x-k8s.io/cluster-name: prot
    name: prot
    namespace: prot
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: prot
      uid: be79cfb4-d2c8-4de7-9857-de0d7a0ac012
    resourceVersion: '1874'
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
        availabilityZoneUsageLimit: 1
        cidrBlock: 10.0.0.0/16
        id: vpc-b12a84cfe53a02a85
        internetGatewayId: igw-e06e7fe47c8f2d958
        subnetSchema: PreferPrivate
        tags:
          Name: prot-vpc
          sigs.k8s.io/cluster-api-provider-aws/cluster/prot: owned
          sigs.k8s.io/cluster-api-provider-aws/role: common
    region: us-east-1
    sshKeyName: ''
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T13:44:54Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-29T13:44:51Z'
      status: 'True'
      type: CarrierGatewayReady
    - lastTransitionTime: '2026-12-29T13:44:53Z'
      status: 'True'
      type: ClusterSecurityGroupsReady
    - lastTransitionTime: '2026-12-29T13:44:51Z'
      status: 'True'
      type: EgressOnlyInternetGatewayReady
    - lastTransitionTime: '2026-12-29T13:44:51Z'
      status: 'True'
      type: InternetGatewayReady
    - lastTransitionTime: '2026-12-29T13:44:54Z'
      status: 'True'
      type: LoadBalancerReady
    - lastTransitionTime: '2026-12-29T13:44:54Z'
      status: 'True'
      type: NatGatewaysReady
    - lastTransitionTime: '2026-12-29T13:44:18Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:44:53Z'
      status: 'True'
      type: RouteTablesReady
    - lastTransitionTime: '2026-12-29T13:44:54Z'
      status: 'True'
      type: S3BucketCreated
    - lastTransitionTime: '2026-12-29T13:44:47Z'
      status: 'True'
      type: SecondaryCidrsReady
    - lastTransitionTime: '2026-12-29T13:44:51Z'
      status: 'True'
      type: SubnetsReady
    - lastTransitionTime: '2026-12-29T13:44:53Z'
      status: 'True'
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
  kind: AWSMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: AWSMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: prot-md
      sigs.k8s.io/cluster-api-provider-last-applied-tags-on-volumes: '{"vol-a885db60b84965be5":{}}'
    creationTimestamp: '2026-12-29T13:44:22Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T13:45:18Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: prot
      cluster.x-k8s.io/deployment-name: prot-md
      cluster.x-k8s.io/set-name: prot-md-c6cdz
      machine-template-hash: 1688242526-c6cdz
      pool: prot-md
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
      time: '2026-12-29T13:45:07Z'
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: cluster-api-provider-aws-controller
      operation: Update
      subresource: status
      time: '2026-12-29T13:46:50Z'
    name: prot-md-c6cdz-8t7qc
    namespace: prot
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: prot-md-c6cdz-8t7qc
      uid: 5dd9c68e-7ece-4e64-ae3d-736a5c942642
    resourceVersion: '3238'
    uid: a82b44bc-4cd3-4ebb-a182-740bb2dee5a1
  spec:
    ami:
      id: ami-d9040eebc2c878cbc
    cloudInit:
      insecureSkipSecretsManager: true
    hostAffinity: default
    instanceID: i-9bb5efa728a2e0e7f
    instanceType: t3.large
    providerID: aws:///us-east-1a/i-9bb5efa728a2e0e7f
    sshKeyName: ''
  status:
    addresses:
    - address: ip-10-0-128-4.ec2.internal
      type: InternalDNS
    - address: 10.0.128.4
      type: InternalIP
    conditions:
    - lastTransitionTime: '2026-12-29T13:46:50Z'
      message: 1 of 2 completed
      reason: Deleting
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-29T13:46:50Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: InstanceReady
    - lastTransitionTime: '2026-12-29T13:44:32Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:45:07Z'
      status: 'True'
      type: SecurityGroupsReady
    instanceState: running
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
