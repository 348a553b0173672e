apiVersion: v1
items:
- apiVersion: v1
  kind: Secret
  metadata:
    creationTimestamp: '2026-12-29T13:50:28Z'
    name: out-creds
    namespace: capa-system
    ownerReferences:
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSClusterStaticIdentity
      name: out
      uid: e4be16b3-1139-435e-b515-1355bf32886d
    resourceVersion: '5227'
    uid: 186e9faa-6e9a-42f5-a985-e62c5870ef01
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
    resourceVersion: '6464'
    uid: d9a2912b-c901-4577-83ad-c2cfa891a7cc
  spec:
    holderIdentity: capa-controller-manager-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T13:52:53.000000Z'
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
    resourceVersion: '6470'
    uid: f62626c1-2238-4131-a2d8-b797b320b17a
  spec:
    holderIdentity: capi-controller-manager-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T13:52:53.000000Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSClusterStaticIdentity
  metadata:
    creationTimestamp: '2026-12-29T13:50:29Z'
    generation: 1
    name: out
    resourceVersion: '4981'
    uid: e4be16b3-1139-435e-b515-1355bf32886d
  spec:
    allowedNamespaces: {}
    secretRef: out-creds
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
    creationTimestamp: '2026-12-29T13:50:26Z'
    labels:
      kubernetes.io/metadata.name: out
    name: out
    resourceVersion: '4961'
    uid: 9871c54b-cf33-49fd-9922-379fabc2d147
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
    resourceVersion: '6462'
    uid: 30ea82a8-09bd-4e9d-8db5-07b10d215187
  spec:
    holderIdentity: apiserver-wlv32tlttr4jl3gtroqexyxapa_991c209b-482b-42f5-831e-2aa0b6725f51
    leaseDurationSeconds: 3600
    renewTime: '2026-12-29T13:52:52.239028Z'
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    creationTimestamp: '2026-12-29T13:50:43Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T13:51:42Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: out
      cluster.x-k8s.io/deployment-name: out-md
      cluster.x-k8s.io/set-name: out-md-cshp4
      machine-template-hash: 1366695343-cshp4
      pool: out-md
    managedFields:
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            v:"machine.cluster.x-k8s.io": {}
      manager: capi-machineset
      operation: Apply
      time: '2026-12-29T13:50:43Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T13:52:54Z'
    name: out-md-cshp4-42gx8
    namespace: out
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: out-md-cshp4
      uid: ad40a001-76e0-4e71-9c7b-8346ac02c328
    resourceVersion: '6469'
    uid: ba2f8e27-67b5-4e83-ac2e-0159f20b97e9
  spec:
    bootstrap:
      dataSecretName: out-md-boot
    clusterName: out
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSMachine
      name: out-md-cshp4-42gx8
    providerID: aws:///us-east-1a/i-6481e03a3eb84123b
    version: v1.34.3
  status:
    addresses:
    - address: ip-10-0-128-4.ec2.internal
      type: InternalDNS
    - address: 10.0.128.4
      type: InternalIP
    conditions:
    - lastTransitionTime: '2026-12-29T13:50:45Z'
      message: ''
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T13:51:45Z'
      message: '* Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion

        * InfrastructureReady: 1 of 2 completed

        * NodeHealthy: Waiting for Cluster control plane to be initialized'
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-29T13:50:45Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-12-29T13:50:45Z'
      message: ''
      observedGeneration: 3
      reason: DataSecretProvided
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-12-29T13:51:45Z'
      message: 1 of 2 completed
      observedGeneration: 3
      reason: Deleting
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-12-29T13:50:45Z'
      message: Waiting for Cluster control plane to be initialized
      observedGeneration: 3
      reason: InspectionFailed
      status: Unknown
      type: NodeHealthy
    - lastTransitionTime: '2026-12-29T13:50:45Z'
      message: Waiting for Cluster control plane to be initialized
      observedGeneration: 3
      reason: InspectionFailed
      status: Unknown
      type: NodeReady
    - lastTransitionTime: '2026-12-29T13:50:45Z'
      message: ''
      observedGeneration: 3
      reason: NotUpdating
      status: 'False'
      type: Updating
    - lastTransitionTime: '2026-12-29T13:50:43Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:51:45Z'
      message: Waiting for AWSMachine to be deleted
      observedGeneration: 3
      reason: WaitingForInfrastructureDeletion
      status: 'True'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-12-29T13:52:53Z'
          message: 1 of 2 completed
          reason: Deleting
          severity: Info
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T13:52:53Z'
          message: 1 of 2 completed
          reason: Deleting
          severity: Info
          status: 'False'
          type: InfrastructureReady
        - lastTransitionTime: '2026-12-29T13:50:45Z'
          reason: WaitingForNodeRef
          severity: Info
          status: 'False'
          type: NodeHealthy
        - lastTransitionTime: '2026-12-29T13:51:43Z'
          status: 'True'
          type: PreTerminateDeleteHookSucceeded
    initialization:
      infrastructureProvisioned: true
    lastUpdated: '2026-12-29T13:51:48Z'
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
    creationTimestamp: '2026-12-29T13:50:38Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T13:51:40Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: out
      cluster.x-k8s.io/deployment-name: out-md
      machine-template-hash: 1366695343-cshp4
      pool: out-md
    managedFields:
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            v:"cluster.x-k8s.io/machineset": {}
      manager: capi-machinedeployment
      operation: Apply
      time: '2026-12-29T13:50:38Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"cluster.x-k8s.io/machineset": {}
      manager: manager
      operation: Update
      time: '2026-12-29T13:50:39Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T13:52:53Z'
    name: out-md-cshp4
    namespace: out
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: out-md
      uid: 083dfb95-8ef1-4623-862e-b5511909efc9
    resourceVersion: '6467'
    uid: ad40a001-76e0-4e71-9c7b-8346ac02c328
  spec:
    clusterName: out
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: out
        machine-template-hash: 1366695343-cshp4
        pool: out-md
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: out
          machine-template-hash: 1366695343-cshp4
          pool: out-md
      spec:
        bootstrap:
          dataSecretName: out-md-boot
        clusterName: out
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: out-md
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-12-29T13:50:43Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T13:51:43Z'
      message: Scaling down from 1 to 0 replicas
      observedGeneration: 2
      reason: ScalingDown
      status: 'True'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T13:50:49Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T13:51:48Z'
      message: "* Machine out-md-cshp4-42gx8:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion\n  * InfrastructureReady: 1 of 2 completed\n  * NodeHealthy: Waiting for Cluster control plane to be initialized"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2026-12-29T13:50:43Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-12-29T13:50:39Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:51:43Z'
      message: Deleting 1 Machine
      observedGeneration: 2
      reason: Deleting
      status: 'True'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2026-12-29T13:51:43Z'
          message: Scaling down MachineSet to 0 replicas (actual 1)
          reason: ScalingDown
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T13:50:49Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-12-29T13:52:53Z'
          message: 0 of 1 completed
          reason: DeletingFailed @ Machine/out-md-cshp4-42gx8
          severity: Warning
          status: 'False'
          type: MachinesReady
        - lastTransitionTime: '2026-12-29T13:51:43Z'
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
    selector: cluster.x-k8s.io/cluster-name=out,machine-template-hash=1366695343-cshp4,pool=out-md
    upToDateReplicas: 1
    versions:
    - replicas: 1
      version: v1.34.3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-12-29T13:50:33Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T13:51:38Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: out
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
      time: '2026-12-29T13:50:40Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T13:51:51Z'
    name: out-md
    namespace: out
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: out
      uid: 927b709a-abdb-4063-9bb4-b036ea44cbc4
    resourceVersion: '5816'
    uid: 083dfb95-8ef1-4623-862e-b5511909efc9
  spec:
    clusterName: out
    replicas: 1
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: out
        pool: out-md
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: out
          pool: out-md
      spec:
        bootstrap:
          dataSecretName: out-md-boot
        clusterName: out
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: out-md
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-12-29T13:50:48Z'
      message: Deletion in progress
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T13:50:38Z'
      message: ''
      observedGeneration: 2
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-12-29T13:50:38Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T13:51:40Z'
      message: Scaling down from 1 to 0 replicas
      observedGeneration: 2
      reason: ScalingDown
      status: 'True'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T13:50:52Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T13:51:48Z'
      message: "* Machine out-md-cshp4-42gx8:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion\n  * InfrastructureReady: 1 of 2 completed\n  * NodeHealthy: Waiting for Cluster control plane to be initialized"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2026-12-29T13:50:38Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-12-29T13:50:35Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:51:40Z'
      message: Deleting 1 Machine
      observedGeneration: 2
      reason: Deleting
      status: 'True'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2026-12-29T13:50:38Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T13:50:38Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Available
        - lastTransitionTime: '2026-12-29T13:50:46Z'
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
    selector: cluster.x-k8s.io/cluster-name=out,pool=out-md
    upToDateReplicas: 1
    versions:
    - replicas: 1
      version: v1.34.3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2026-12-29T13:50:30Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T13:51:38Z'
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
      time: '2026-12-29T13:51:10Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T13:51:51Z'
    name: out
    namespace: out
    resourceVersion: '5812'
    uid: 927b709a-abdb-4063-9bb4-b036ea44cbc4
  spec:
    controlPlaneEndpoint:
      host: out-out-apiserver-1.us-east-1.elb.amazonaws.com
      port: 6443
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSCluster
      name: out
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T13:50:34Z'
      message: "* Deleting:\n  * MachineDeployments: out-md\n  * MachineSets: out-md-cshp4\n  * Worker Machines: out-md-cshp4-42gx8\n* RemoteConnectionProbe: Remote connection not established yet\n* ControlPlaneAvailable: Please check controller logs for errors\n* WorkersAvailable:\n  * MachineDeployment out-md: Deletion in progress"
      observedGeneration: 3
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T13:50:34Z'
      message: Remote connection not established yet
      observedGeneration: 1
      reason: ProbeFailed
      status: 'False'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2026-12-29T13:51:08Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-12-29T13:50:34Z'
      message: Waiting for the first control plane machine to have status.nodeRef set
      observedGeneration: 3
      reason: NotInitialized
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-12-29T13:50:34Z'
      message: Please check controller logs for errors
      observedGeneration: 3
      reason: InternalError
      status: Unknown
      type: ControlPlaneAvailable
    - lastTransitionTime: '2026-12-29T13:50:51Z'
      message: '* MachineDeployment out-md: Deletion in progress'
      observedGeneration: 3
      reason: NotAvailable
      status: 'False'
      type: WorkersAvailable
    - lastTransitionTime: '2026-12-29T13:50:39Z'
      message: ''
      observedGeneration: 3
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-12-29T13:50:34Z'
      message: ''
      observedGeneration: 3
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T13:51:44Z'
      message: '* MachineDeployment out-md: Scaling down from 1 to 0 replicas'
      observedGeneration: 3
      reason: ScalingDown
      status: 'True'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T13:50:53Z'
      message: ''
      observedGeneration: 3
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T13:50:34Z'
      message: ''
      observedGeneration: 3
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2026-12-29T13:51:48Z'
      message: "* Machine out-md-cshp4-42gx8:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion\n  * InfrastructureReady: 1 of 2 completed\n  * NodeHealthy: Waiting for Cluster control plane to be initialized"
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: WorkerMachinesReady
    - lastTransitionTime: '2026-12-29T13:50:34Z'
      message: ''
      observedGeneration: 3
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2026-12-29T13:50:34Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2026-12-29T13:50:32Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:51:39Z'
      message: '* MachineDeployments: out-md

        * MachineSets: out-md-cshp4

        * Worker Machines: out-md-cshp4-42gx8'
      observedGeneration: 3
      reason: WaitingForWorkersDeletion
      status: 'True'
      type: Deleting
    controlPlane: {}
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-12-29T13:51:09Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-12-29T13:50:34Z'
          message: Waiting for the first control plane machine to have its status.nodeRef set
          reason: MissingNodeRef
          severity: Info
          status: 'False'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2026-12-29T13:51:09Z'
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
    creationTimestamp: '2026-12-29T13:50:29Z'
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    generation: 5
    labels:
      cluster.x-k8s.io/cluster-name: out
    name: out
    namespace: out
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: out
      uid: 927b709a-abdb-4063-9bb4-b036ea44cbc4
    resourceVersion: '5587'
    uid: 56e0224c-c6d8-4c1e-993c-d221ddac212a
  spec:
    bastion:
      allowedCIDRBlocks:
      - 0.0.0.0/0
      - ::/0
      enabled: false
    controlPlaneEndpoint:
      host: out-out-apiserver-1.us-east-1.elb.amazonaws.com
      port: 6443
    controlPlaneLoadBalancer:
      crossZoneLoadBalancing: false
      dnsResolutionCheck: None
      loadBalancerType: nlb
      scheme: internet-facing
    identityRef:
      kind: AWSClusterStaticIdentity
      name: out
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
        id: out-subnet-public-us-east-1a
        isPublic: true
        natGatewayId: nat-32907127295435f62
        resourceID: subnet-e33f061b97d560841
        routeTableId: rtb-389a57f5600cf0a6c
        tags:
          Name: out-subnet-public-us-east-1a
        zoneType: availability-zone
      - availabilityZone: us-east-1a
        cidrBlock: 10.0.128.0/17
        id: out-subnet-private-us-east-1a
        isPublic: false
        resourceID: subnet-1f1f4b9fab7e6f01e
        routeTableId: rtb-8a608cae005c1b682
        tags:
          Name: out-subnet-private-us-east-1a
        zoneType: availability-zone
      vpc:
        availabilityZoneSelection: Ordered
        availabilityZoneUsageLimit: 1
        cidrBlock: 10.0.0.0/16
        id: vpc-907bb3222033b1e18
        internetGatewayId: igw-ce26c5b55d20103de
        subnetSchema: PreferPrivate
        tags:
          Name: out-vpc
          sigs.k8s.io/cluster-api-provider-aws/cluster/out: owned
          sigs.k8s.io/cluster-api-provider-aws/role: common
    region: us-east-1
    sshKeyName: ''
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T13:51:08Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-29T13:50:58Z'
      status: 'True'
      type: CarrierGatewayReady
    - lastTransitionTime: '2026-12-29T13:51:07Z'
      status: 'True'
      type: ClusterSecurityGroupsReady
    - lastTransitionTime: '2026-12-29T13:50:58Z'
      status: 'True'
      type: EgressOnlyInternetGatewayReady
    - lastTransitionTime: '2026-12-29T13:50:58Z'
      status: 'True'
      type: InternetGatewayReady
    - lastTransitionTime: '2026-12-29T13:51:08Z'
      status: 'True'
      type: LoadBalancerReady
    - lastTransitionTime: '2026-12-29T13:51:08Z'
      status: 'True'
      type: NatGatewaysReady
    - lastTransitionTime: '2026-12-29T13:50:41Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:51:05Z'
      status: 'True'
      type: RouteTablesReady
    - lastTransitionTime: '2026-12-29T13:51:08Z'
      status: 'True'
      type: S3BucketCreated
    - lastTransitionTime: '2026-12-29T13:50:52Z'
      status: 'True'
      type: SecondaryCidrsReady
    - lastTransitionTime: '2026-12-29T13:50:58Z'
      status: 'True'
      type: SubnetsReady
    - lastTransitionTime: '2026-12-29T13:51:05Z'
      status: 'True'
      type: VpcEndpointsReadyCondition
    - lastTransitionTime: '2026-12-29T13:50:52Z'
      status: 'True'
      type: VpcReady
    failureDomains:
      us-east-1a:
        controlPlane: true
    networkStatus:
      apiServerElb:
        arn: arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/app/out-out-apiserver/01d20162c22e18b1
        availabilityZones:
        - us-east-1a
        dnsName: out-out-apiserver-1.us-east-1.elb.amazonaws.com
        elbAttributes:
          access_logs.s3.bucket: ''
          access_logs.s3.prefix: ''
          deletion_protection.enabled: 'false'
          load_balancing.cross_zone.enabled: 'false'
        loadBalancerIPAddressType: ipv4
        loadBalancerType: nlb
        name: out-out-apiserver
        scheme: internet-facing
        securityGroupIds:
        - sg-9632ddab75a0ff15e
        subnetIds:
        - subnet-e33f061b97d560841
        tags:
          Name: out-out-apiserver
          sigs.k8s.io/cluster-api-provider-aws/cluster/out: owned
          sigs.k8s.io/cluster-api-provider-aws/role: apiserver
      natGatewaysIPs:
      - 127.121.116.193
      securityGroups:
        apiserver-lb:
          id: sg-9632ddab75a0ff15e
          name: out-apiserver-lb
          tags:
            Name: out-apiserver-lb
            sigs.k8s.io/cluster-api-provider-aws/cluster/out: owned
            sigs.k8s.io/cluster-api-provider-aws/role: apiserver-lb
        controlplane:
          id: sg-f48731955e04d2ded
          name: out-controlplane
          tags:
            Name: out-controlplane
            sigs.k8s.io/cluster-api-provider-aws/cluster/out: owned
            sigs.k8s.io/cluster-api-provider-aws/role: controlplane
        lb:
          id: sg-e4244d737f3abc32a
          name: out-lb
          tags:
            Name: out-lb
            kubernetes.io/cluster/out: owned
            sigs.k8s.io/cluster-api-provider-aws/cluster/out: owned
            sigs.k8s.io/cluster-api-provider-aws/role: lb
        node:
          id: sg-2ee4f79a185d280a9
          name: out-node
          tags:
            Name: out-node
            sigs.k8s.io/cluster-api-provider-aws/cluster/out: owned
            sigs.k8s.io/cluster-api-provider-aws/role: node
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: AWSMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: out-md
      sigs.k8s.io/cluster-api-provider-last-applied-tags-on-volumes: '{"vol-e46b8482299a13f98":{}}'
    creationTimestamp: '2026-12-29T13:50:41Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T13:51:44Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: out
      cluster.x-k8s.io/deployment-name: out-md
      cluster.x-k8s.io/set-name: out-md-cshp4
      machine-template-hash: 1366695343-cshp4
      pool: out-md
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
      time: '2026-12-29T13:51:15Z'
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: cluster-api-provider-aws-controller
      operation: Update
      subresource: status
      time: '2026-12-29T13:52:56Z'
    name: out-md-cshp4-42gx8
    namespace: out
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: out-md-cshp4-42gx8
      uid: ba2f8e27-67b5-4e83-ac2e-0159f20b97e9
    resourceVersion: '6495'
    uid: 07941032-2ec8-43c0-8c14-8dc8a7670548
  spec:
    ami:
      id: ami-d9040eebc2c878cbc
    cloudInit:
      insecureSkipSecretsManager: true
    hostAffinity: default
    instanceID: i-6481e03a3eb84123b
    instanceType: t3.large
    providerID: aws:///us-east-1a/i-6481e03a3eb84123b
    sshKeyName: ''
  status:
    addresses:
    - address: ip-10-0-128-4.ec2.internal
      type: InternalDNS
    - address: 10.0.128.4
      type: InternalIP
    conditions:
    - lastTransitionTime: '2026-12-29T13:52:56Z'
      message: 1 of 2 completed
      reason: DeletingFailed
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-29T13:52:56Z'
      message: 'failed to terminate instance with id "i-6481e03a3eb84123b": operation error EC2: TerminateInstances, exceeded maximum number of attempts, 3, https response error StatusCode: 500, RequestID: 0, api error InternalError: An internal error has occurred'
      reason: DeletingFailed
      severity: Warning
      status: 'False'
      type: InstanceReady
    - lastTransitionTime: '2026-12-29T13:50:47Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:51:15Z'
      status: 'True'
      type: SecurityGroupsReady
    instanceState: running
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachineTemplate
  metadata:
    creationTimestamp: '2026-12-29T13:50:33Z'
    generation: 1
    name: out-md
    namespace: out
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: out
      uid: 927b709a-abdb-4063-9bb4-b036ea44cbc4
    resourceVersion: '5090'
    uid: 85de7271-57f9-4403-9e9d-2e9365c245ba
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
    creationTimestamp: '2026-12-29T13:50:32Z'
    name: out-md-boot
    namespace: out
    resourceVersion: '5046'
    uid: 21768583-674f-4b33-bc68-820948775618
  type: Opaque
kind: List
