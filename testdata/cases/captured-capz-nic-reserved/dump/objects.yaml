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
    resourceVersion: '20440'
    uid: d9a2912b-c901-4577-83ad-c2cfa891a7cc
  spec:
    holderIdentity: capa-controller-manager-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:15:38.000000Z'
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
    resourceVersion: '20442'
    uid: f62626c1-2238-4131-a2d8-b797b320b17a
  spec:
    holderIdentity: capi-controller-manager-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:15:38.000000Z'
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
    creationTimestamp: '2026-12-29T14:13:44Z'
    labels:
      hypershift.openshift.io/hosted-control-plane: 'true'
      kubernetes.io/metadata.name: clusters-znic
    name: clusters-znic
    resourceVersion: '16388'
    uid: f2a616de-3854-40b0-af25-8301ec0b3c32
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
      hypershift.openshift.io/nodePool: clusters/znic-w
    creationTimestamp: '2026-12-29T14:13:50Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T14:14:06Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: znic-x1
      cluster.x-k8s.io/deployment-name: znic-w
      cluster.x-k8s.io/set-name: znic-w-t8s2v
      machine-template-hash: 1904978341-t8s2v
      pool: znic-w
    managedFields:
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            v:"machine.cluster.x-k8s.io": {}
      manager: capi-machineset
      operation: Apply
      time: '2026-12-29T14:13:50Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:14:34Z'
    name: znic-w-t8s2v-5z6j9
    namespace: clusters-znic
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: znic-w-t8s2v
      uid: 8c17385d-20f6-4f24-91bc-1feb527b9a80
    resourceVersion: '18367'
    uid: 9f6df00e-50c7-4656-8575-1e80a64edf54
  spec:
    bootstrap:
      dataSecretName: znic-w-boot
    clusterName: znic-x1
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AzureMachine
      name: znic-w-t8s2v-5z6j9
    providerID: azure:///subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/znic-znic-x1/providers/Microsoft.Compute/virtualMachines/znic-w-t8s2v-5z6j9
    version: v1.34.3
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T14:13:51Z'
      message: ''
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T14:14:07Z'
      message: "* Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion\n* InfrastructureReady:\n  * interfaces failed to delete. err: failed to delete resource znic-znic-x1/znic-w-t8s2v-5z6j9-nic (service: interfaces): DELETE https://127.0.0.1:46435/subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/znic-znic-x1/providers/Microsoft.Network/networkInterfaces/znic-w-t8s2v-5z6j9-nic\n  * --------------------------------------------------------------------------------\n  * RESPONSE 400: 400 Bad Request\n  * ERROR CODE: NicReservedForAnotherVm\n  * --------------------------------------------------------------------------------\n  * {\n  *   \"error\": {\n  *     \"code\": \"NicReservedForAnotherVm\",\n  *     \"message\": \"The stand-in was told to refuse this request.\"\n  *   }\n  * }\n  * \n  * --------------------------------------------------------------------------------\n  * \n* NodeHealthy: Remote connection not established yet"
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-29T14:13:51Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-12-29T14:13:51Z'
      message: ''
      observedGeneration: 3
      reason: DataSecretProvided
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-12-29T14:14:07Z'
      message: "interfaces failed to delete. err: failed to delete resource znic-znic-x1/znic-w-t8s2v-5z6j9-nic (service: interfaces): DELETE https://127.0.0.1:46435/subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/znic-znic-x1/providers/Microsoft.Network/networkInterfaces/znic-w-t8s2v-5z6j9-nic\n--------------------------------------------------------------------------------\nRESPONSE 400: 400 Bad Request\nERROR CODE: NicReservedForAnotherVm\n--------------------------------------------------------------------------------\n{\n  \"error\": {\n    \"code\": \"NicReservedForAnotherVm\",\n    \"message\": \"The stand-in was told to refuse this request.\"\n  }\n}\n\n--------------------------------------------------------------------------------\n"
      observedGeneration: 3
      reason: DeletionFailed
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-12-29T14:13:51Z'
      message: Remote connection not established yet
      observedGeneration: 1
      reason: ConnectionDown
      status: Unknown
      type: NodeHealthy
    - lastTransitionTime: '2026-12-29T14:13:51Z'
      message: Remote connection not established yet
      observedGeneration: 1
      reason: ConnectionDown
      status: Unknown
      type: NodeReady
    - lastTransitionTime: '2026-12-29T14:13:51Z'
      message: ''
      observedGeneration: 3
      reason: NotUpdating
      status: 'False'
      type: Updating
    - lastTransitionTime: '2026-12-29T14:13:50Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T14:14:07Z'
      message: Waiting for AzureMachine to be deleted
      observedGeneration: 3
      reason: WaitingForInfrastructureDeletion
      status: 'True'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-12-29T14:14:34Z'
          message: "interfaces failed to delete. err: failed to delete resource znic-znic-x1/znic-w-t8s2v-5z6j9-nic (service: interfaces): DELETE https://127.0.0.1:46435/subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/znic-znic-x1/providers/Microsoft.Network/networkInterfaces/znic-w-t8s2v-5z6j9-nic\n--------------------------------------------------------------------------------\nRESPONSE 400: 400 Bad Request\nERROR CODE: NicReservedForAnotherVm\n--------------------------------------------------------------------------------\n{\n  \"error\": {\n    \"code\": \"NicReservedForAnotherVm\",\n    \"message\": \"The stand-in was told to refuse this request.\"\n  }\n}\n\n--------------------------------------------------------------------------------\n"
          reason: DeletionFailed
          severity: Error
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T14:14:34Z'
          message: "interfaces failed to delete. err: failed to delete resource znic-znic-x1/znic-w-t8s2v-5z6j9-nic (service: interfaces): DELETE https://127.0.0.1:46435/subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/znic-znic-x1/providers/Microsoft.Network/networkInterfaces/znic-w-t8s2v-5z6j9-nic\n--------------------------------------------------------------------------------\nRESPONSE 400: 400 Bad Request\nERROR CODE: NicReservedForAnotherVm\n--------------------------------------------------------------------------------\n{\n  \"error\": {\n    \"code\": \"NicReservedForAnotherVm\",\n    \"message\": \"The stand-in was told to refuse this request.\"\n  }\n}\n\n--------------------------------------------------------------------------------\n"
          reason: DeletionFailed
          severity: Error
          status: 'False'
          type: InfrastructureReady
        - lastTransitionTime: '2026-12-29T14:14:07Z'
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
      hypershift.openshift.io/nodePool: clusters/znic-w
      machinedeployment.clusters.x-k8s.io/desired-replicas: '1'
      machinedeployment.clusters.x-k8s.io/max-replicas: '2'
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-12-29T14:13:48Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T14:14:05Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: znic-x1
      cluster.x-k8s.io/deployment-name: znic-w
      machine-template-hash: 1904978341-t8s2v
      pool: znic-w
    managedFields:
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            v:"cluster.x-k8s.io/machineset": {}
      manager: capi-machinedeployment
      operation: Apply
      time: '2026-12-29T14:13:48Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"cluster.x-k8s.io/machineset": {}
      manager: manager
      operation: Update
      time: '2026-12-29T14:13:48Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:14:34Z'
    name: znic-w-t8s2v
    namespace: clusters-znic
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: znic-w
      uid: 8e47c883-2399-4f05-b20b-299c1ac6dd42
    resourceVersion: '18372'
    uid: 8c17385d-20f6-4f24-91bc-1feb527b9a80
  spec:
    clusterName: znic-x1
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: znic-x1
        machine-template-hash: 1904978341-t8s2v
        pool: znic-w
    template:
      metadata:
        annotations:
          hypershift.openshift.io/nodePool: clusters/znic-w
        labels:
          cluster.x-k8s.io/cluster-name: znic-x1
          machine-template-hash: 1904978341-t8s2v
          pool: znic-w
      spec:
        bootstrap:
          dataSecretName: znic-w-boot
        clusterName: znic-x1
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AzureMachineTemplate
          name: znic-w
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-12-29T14:13:50Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T14:14:07Z'
      message: Scaling down from 1 to 0 replicas
      observedGeneration: 2
      reason: ScalingDown
      status: 'True'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T14:13:51Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T14:14:08Z'
      message: "* Machine znic-w-t8s2v-5z6j9:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion\n  * InfrastructureReady:\n    * interfaces failed to delete. err: failed to delete resource znic-znic-x1/znic-w-t8s2v-5z6j9-nic (service: interfaces): DELETE https://127.0.0.1:46435/subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/znic-znic-x1/providers/Microsoft.Network/networkInterfaces/znic-w-t8s2v-5z6j9-nic\n    * --------------------------------------------------------------------------------\n    * RESPONSE 400: 400 Bad Request\n    * ERROR CODE: NicReservedForAnotherVm\n    * --------------------------------------------------------------------------------\n    * {\n    *   \"error\": {\n    *     \"code\": \"NicReservedForAnotherVm\",\n    *     \"message\": \"The stand-in was told to refuse this request.\"\n    *   }\n    * }\n    * \n    * --------------------------------------------------------------------------------\n    * \n  *\
        \ NodeHealthy: Remote connection not established yet"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2026-12-29T14:13:50Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-12-29T14:13:49Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T14:14:07Z'
      message: Deleting 1 Machine
      observedGeneration: 2
      reason: Deleting
      status: 'True'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2026-12-29T14:14:34Z'
          message: 0 of 1 completed
          reason: DeletionFailed @ Machine/znic-w-t8s2v-5z6j9
          severity: Error
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T14:13:51Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-12-29T14:14:34Z'
          message: 0 of 1 completed
          reason: DeletionFailed @ Machine/znic-w-t8s2v-5z6j9
          severity: Error
          status: 'False'
          type: MachinesReady
        - lastTransitionTime: '2026-12-29T14:14:07Z'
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
    selector: cluster.x-k8s.io/cluster-name=znic-x1,machine-template-hash=1904978341-t8s2v,pool=znic-w
    upToDateReplicas: 1
    versions:
    - replicas: 1
      version: v1.34.3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/znic-w
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-12-29T14:13:45Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T14:14:04Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: znic-x1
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
      time: '2026-12-29T14:13:48Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:14:34Z'
    name: znic-w
    namespace: clusters-znic
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: znic-x1
      uid: f02aaf79-a271-42b9-9389-90a3f5cfb71e
    resourceVersion: '18373'
    uid: 8e47c883-2399-4f05-b20b-299c1ac6dd42
  spec:
    clusterName: znic-x1
    replicas: 1
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: znic-x1
        pool: znic-w
    template:
      metadata:
        annotations:
          hypershift.openshift.io/nodePool: clusters/znic-w
        labels:
          cluster.x-k8s.io/cluster-name: znic-x1
          pool: znic-w
      spec:
        bootstrap:
          dataSecretName: znic-w-boot
        clusterName: znic-x1
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AzureMachineTemplate
          name: znic-w
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-12-29T14:13:50Z'
      message: Deletion in progress
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T14:13:48Z'
      message: ''
      observedGeneration: 2
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-12-29T14:13:48Z'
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
    - lastTransitionTime: '2026-12-29T14:13:51Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T14:14:08Z'
      message: "* Machine znic-w-t8s2v-5z6j9:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion\n  * InfrastructureReady:\n    * interfaces failed to delete. err: failed to delete resource znic-znic-x1/znic-w-t8s2v-5z6j9-nic (service: interfaces): DELETE https://127.0.0.1:46435/subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/znic-znic-x1/providers/Microsoft.Network/networkInterfaces/znic-w-t8s2v-5z6j9-nic\n    * --------------------------------------------------------------------------------\n    * RESPONSE 400: 400 Bad Request\n    * ERROR CODE: NicReservedForAnotherVm\n    * --------------------------------------------------------------------------------\n    * {\n    *   \"error\": {\n    *     \"code\": \"NicReservedForAnotherVm\",\n    *     \"message\": \"The stand-in was told to refuse this request.\"\n    *   }\n    * }\n    * \n    * --------------------------------------------------------------------------------\n    * \n  *\
        \ NodeHealthy: Remote connection not established yet"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2026-12-29T14:13:48Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-12-29T14:13:46Z'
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
        - lastTransitionTime: '2026-12-29T14:13:48Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T14:13:48Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Available
        - lastTransitionTime: '2026-12-29T14:13:50Z'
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
    selector: cluster.x-k8s.io/cluster-name=znic-x1,pool=znic-w
    upToDateReplicas: 1
    versions:
    - replicas: 1
      version: v1.34.3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/znic
    creationTimestamp: '2026-12-29T14:13:45Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T14:14:04Z'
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
      time: '2026-12-29T14:13:45Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:14:34Z'
    name: znic-x1
    namespace: clusters-znic
    resourceVersion: '18380'
    uid: f02aaf79-a271-42b9-9389-90a3f5cfb71e
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 6443
    controlPlaneRef:
      apiGroup: hypershift.openshift.io
      kind: HostedControlPlane
      name: znic
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AzureCluster
      name: znic
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T14:13:47Z'
      message: "* Deleting:\n  * MachineDeployments: znic-w\n  * MachineSets: znic-w-t8s2v\n  * Worker Machines: znic-w-t8s2v-5z6j9\n* RemoteConnectionProbe: Remote connection not established yet\n* WorkersAvailable:\n  * MachineDeployment znic-w: Deletion in progress"
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T14:13:47Z'
      message: Remote connection not established yet
      observedGeneration: 1
      reason: ProbeFailed
      status: 'False'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2026-12-29T14:13:47Z'
      message: ''
      observedGeneration: 2
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-12-29T14:13:47Z'
      message: ''
      observedGeneration: 1
      reason: Initialized
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-12-29T14:13:47Z'
      message: ''
      observedGeneration: 2
      reason: Available
      status: 'True'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2026-12-29T14:13:51Z'
      message: '* MachineDeployment znic-w: Deletion in progress'
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: WorkersAvailable
    - lastTransitionTime: '2026-12-29T14:13:49Z'
      message: ''
      observedGeneration: 2
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-12-29T14:13:47Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T14:14:05Z'
      message: '* MachineDeployment znic-w: Scaling down from 1 to 0 replicas'
      observedGeneration: 2
      reason: ScalingDown
      status: 'True'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T14:13:52Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T14:13:47Z'
      message: ''
      observedGeneration: 2
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2026-12-29T14:14:08Z'
      message: "* Machine znic-w-t8s2v-5z6j9:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion\n  * InfrastructureReady:\n    * interfaces failed to delete. err: failed to delete resource znic-znic-x1/znic-w-t8s2v-5z6j9-nic (service: interfaces): DELETE https://127.0.0.1:46435/subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/znic-znic-x1/providers/Microsoft.Network/networkInterfaces/znic-w-t8s2v-5z6j9-nic\n    * --------------------------------------------------------------------------------\n    * RESPONSE 400: 400 Bad Request\n    * ERROR CODE: NicReservedForAnotherVm\n    * --------------------------------------------------------------------------------\n    * {\n    *   \"error\": {\n    *     \"code\": \"NicReservedForAnotherVm\",\n    *     \"message\": \"The stand-in was told to refuse this request.\"\n    *   }\n    * }\n    * \n    * --------------------------------------------------------------------------------\n    * \n  *\
        \ NodeHealthy: Remote connection not established yet"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: WorkerMachinesReady
    - lastTransitionTime: '2026-12-29T14:13:47Z'
      message: ''
      observedGeneration: 2
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2026-12-29T14:13:47Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2026-12-29T14:13:46Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T14:14:05Z'
      message: '* MachineDeployments: znic-w

        * MachineSets: znic-w-t8s2v

        * Worker Machines: znic-w-t8s2v-5z6j9'
      observedGeneration: 2
      reason: WaitingForWorkersDeletion
      status: 'True'
      type: Deleting
    controlPlane: {}
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-12-29T14:14:05Z'
          reason: Deleting
          severity: Info
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T14:13:47Z'
          status: 'True'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2026-12-29T14:14:05Z'
          reason: Deleting
          severity: Info
          status: 'False'
          type: ControlPlaneReady
        - lastTransitionTime: '2026-12-29T14:14:05Z'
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
    creationTimestamp: '2026-12-29T14:13:45Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: znic-x1
    name: znic
    namespace: clusters-znic
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: znic-x1
      uid: f02aaf79-a271-42b9-9389-90a3f5cfb71e
    resourceVersion: '16454'
    uid: 91b7d9e8-e901-4e50-b3bf-1a0cbaca0028
  spec:
    azureEnvironment: AzurePublicCloud
    controlPlaneEnabled: true
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 6443
    identityRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureClusterIdentity
      name: znic
      namespace: clusters-znic
    location: eastus
    networkSpec:
      apiServerLB:
        name: lb
        type: Public
      subnets:
      - name: default
        role: node
      vnet:
        name: znic-znic-x1
        resourceGroup: znic-vnet-znic-x1
    resourceGroup: znic-znic-x1
    subscriptionID: 5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70
  status:
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: AzureMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: znic-w
      hypershift.openshift.io/nodePool: clusters/znic-w
    creationTimestamp: '2026-12-29T14:13:50Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T14:14:07Z'
    finalizers:
    - azuremachine.infrastructure.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: znic-x1
      cluster.x-k8s.io/deployment-name: znic-w
      cluster.x-k8s.io/set-name: znic-w-t8s2v
      machine-template-hash: 1904978341-t8s2v
      pool: znic-w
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
      time: '2026-12-29T14:13:50Z'
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: fixture
      operation: Update
      subresource: status
      time: '2026-12-29T14:13:50Z'
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: cluster-api-provider-azure-manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:15:38Z'
    name: znic-w-t8s2v-5z6j9
    namespace: clusters-znic
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: znic-w-t8s2v-5z6j9
      uid: 9f6df00e-50c7-4656-8575-1e80a64edf54
    resourceVersion: '20439'
    uid: 4fc888af-8ec9-4e2d-a4a0-fc069117fd62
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
    providerID: azure:///subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/znic-znic-x1/providers/Microsoft.Compute/virtualMachines/znic-w-t8s2v-5z6j9
    sshPublicKey: ''
    vmSize: Standard_D4s_v5
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T14:14:33Z'
      message: "interfaces failed to delete. err: failed to delete resource znic-znic-x1/znic-w-t8s2v-5z6j9-nic (service: interfaces): DELETE https://127.0.0.1:46435/subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/znic-znic-x1/providers/Microsoft.Network/networkInterfaces/znic-w-t8s2v-5z6j9-nic\n--------------------------------------------------------------------------------\nRESPONSE 400: 400 Bad Request\nERROR CODE: NicReservedForAnotherVm\n--------------------------------------------------------------------------------\n{\n  \"error\": {\n    \"code\": \"NicReservedForAnotherVm\",\n    \"message\": \"The stand-in was told to refuse this request.\"\n  }\n}\n\n--------------------------------------------------------------------------------\n"
      reason: DeletionFailed
      severity: Error
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-29T14:14:33Z'
      message: availabilitysets successfully deleted
      reason: Deleted
      severity: Info
      status: 'False'
      type: AvailabilitySetReady
    - lastTransitionTime: '2026-12-29T14:14:33Z'
      message: disks successfully deleted
      reason: Deleted
      severity: Info
      status: 'False'
      type: DisksReady
    - lastTransitionTime: '2026-12-29T14:14:33Z'
      message: "interfaces failed to delete. err: failed to delete resource znic-znic-x1/znic-w-t8s2v-5z6j9-nic (service: interfaces): DELETE https://127.0.0.1:46435/subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/znic-znic-x1/providers/Microsoft.Network/networkInterfaces/znic-w-t8s2v-5z6j9-nic\n--------------------------------------------------------------------------------\nRESPONSE 400: 400 Bad Request\nERROR CODE: NicReservedForAnotherVm\n--------------------------------------------------------------------------------\n{\n  \"error\": {\n    \"code\": \"NicReservedForAnotherVm\",\n    \"message\": \"The stand-in was told to refuse this request.\"\n  }\n}\n\n--------------------------------------------------------------------------------\n"
      reason: DeletionFailed
      severity: Error
      status: 'False'
      type: NetworkInterfacesReady
    - lastTransitionTime: '2026-12-29T14:15:38Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: VMRunning
    ready: true
    vmState: Deleted
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureClusterIdentity
  metadata:
    creationTimestamp: '2026-12-29T14:13:44Z'
    generation: 1
    name: znic
    namespace: clusters-znic
    resourceVersion: '16391'
    uid: 88947c11-f192-4d2f-b16d-39bc8797a6ca
  spec:
    allowedNamespaces: {}
    clientID: 1e9a6d54-b0c7-4a38-8f21-d53c47e6a9b2
    clientSecret:
      name: sp
      namespace: clusters-znic
    tenantID: c84d2a17-3e5b-4f80-a1d9-6b7e90f3c215
    type: ServicePrincipal
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/znic
    creationTimestamp: '2026-12-29T14:13:44Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: znic-x1
    name: znic
    namespace: clusters-znic
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: znic-x1
      uid: f02aaf79-a271-42b9-9389-90a3f5cfb71e
    resourceVersion: '16456'
    uid: 59b27564-4ed1-4eff-bf26-93ce460dcb01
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
    infraID: znic-x1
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
        resourceGroup: znic-znic-x1
        securityGroupID: /subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/znic-nsg-znic-x1/providers/Microsoft.Network/networkSecurityGroups/znic-znic-x1-nsg
        subnetID: /subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/znic-vnet-znic-x1/providers/Microsoft.Network/virtualNetworks/znic-znic-x1/subnets/default
        subscriptionID: 5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70
        tenantID: c84d2a17-3e5b-4f80-a1d9-6b7e90f3c215
        vnetID: /subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/znic-vnet-znic-x1/providers/Microsoft.Network/virtualNetworks/znic-znic-x1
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
    creationTimestamp: '2026-12-29T14:13:44Z'
    name: sp
    namespace: clusters-znic
    resourceVersion: '16390'
    uid: d28fccd7-fdf9-490c-b914-c8d8670f6be1
  type: Opaque
- apiVersion: v1
  kind: Secret
  metadata:
    creationTimestamp: '2026-12-29T14:13:45Z'
    name: znic-w-boot
    namespace: clusters-znic
    resourceVersion: '16424'
    uid: 46d22c75-63f4-4d98-aeca-87773b6e366c
  type: Opaque
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      rig/lease: controller-leader-election-capz
      rig/proc: ''
    creationTimestamp: '2026-12-29T14:13:44Z'
    finalizers:
    - hypershift.openshift.io/component-finalizer
    generation: 1
    labels:
      app: capi-provider-controller-manager
      control-plane: capi-provider-controller-manager
    name: capi-provider
    namespace: clusters-znic
    resourceVersion: '16404'
    uid: a83fed78-7083-4593-aecc-4df583acda27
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
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      lastUpdateTime: '2026-12-29T14:13:44Z'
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
    creationTimestamp: '2026-12-29T14:13:44Z'
    finalizers:
    - hypershift.openshift.io/component-finalizer
    generation: 1
    labels:
      app: cluster-api
      name: cluster-api
    name: cluster-api
    namespace: clusters-znic
    resourceVersion: '16399'
    uid: 1ce2526f-9e0e-4131-ba5f-307b1945ecca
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
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      lastUpdateTime: '2026-12-29T14:13:44Z'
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
    creationTimestamp: '2026-12-29T14:13:44Z'
    generation: 1
    labels:
      name: control-plane-operator
    name: control-plane-operator
    namespace: clusters-znic
    resourceVersion: '16406'
    uid: 47dd1176-e428-4fc0-8957-3ddbe12238cf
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
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      lastUpdateTime: '2026-12-29T14:13:44Z'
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
    creationTimestamp: '2026-12-29T14:13:44Z'
    generation: 1
    labels:
      app: hosted-cluster-config-operator
    name: hosted-cluster-config-operator
    namespace: clusters-znic
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: znic
      uid: 59b27564-4ed1-4eff-bf26-93ce460dcb01
    resourceVersion: '16412'
    uid: e0ff53ad-faf1-44e4-8cc6-6a4a1c31ec31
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
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      lastUpdateTime: '2026-12-29T14:13:44Z'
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
    creationTimestamp: '2026-12-29T14:13:44Z'
    generation: 1
    labels:
      app: kube-apiserver
    name: kube-apiserver
    namespace: clusters-znic
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: znic
      uid: 59b27564-4ed1-4eff-bf26-93ce460dcb01
    resourceVersion: '16409'
    uid: bbb92844-1899-432b-aeb4-02a0caa6c9d6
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
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      lastUpdateTime: '2026-12-29T14:13:44Z'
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
    creationTimestamp: '2026-12-29T14:13:53Z'
    name: control-plane-operator-leader-elect
    namespace: clusters-znic
    resourceVersion: '20502'
    uid: 8c190c74-1976-4497-8b31-c43882b57957
  spec:
    holderIdentity: control-plane-operator-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:15:40.000000Z'
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T14:13:53Z'
    name: controller-leader-election-capi
    namespace: clusters-znic
    resourceVersion: '20496'
    uid: 2388a142-a7ad-43c6-a9bd-9fcceb8aaae3
  spec:
    holderIdentity: cluster-api-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:15:40.000000Z'
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T14:13:53Z'
    name: controller-leader-election-capz
    namespace: clusters-znic
    resourceVersion: '20495'
    uid: d93f530b-c495-4ffb-b48c-014317e25b35
  spec:
    holderIdentity: capi-provider-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:15:40.000000Z'
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-12-29T14:13:44Z'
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
      time: '2026-12-29T14:13:44Z'
    - apiVersion: hypershift.openshift.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: hypershift-operator-manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:14:05Z'
    name: znic
    namespace: clusters
    resourceVersion: '16861'
    uid: 9b37f9f2-a903-4ba1-8f99-2440c703d6b6
  spec:
    autoscaling:
      scaling: ScaleUpAndScaleDown
    capabilities: {}
    clusterID: af866b4a-93df-44ec-9b75-83e43ae3cae5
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
    infraID: znic-x1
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
        resourceGroup: znic-znic-x1
        securityGroupID: /subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/znic-nsg-znic-x1/providers/Microsoft.Network/networkSecurityGroups/znic-znic-x1-nsg
        subnetID: /subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/znic-vnet-znic-x1/providers/Microsoft.Network/virtualNetworks/znic-znic-x1/subnets/default
        subscriptionID: 5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70
        tenantID: c84d2a17-3e5b-4f80-a1d9-6b7e90f3c215
        vnetID: /subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/znic-vnet-znic-x1/providers/Microsoft.Network/virtualNetworks/znic-znic-x1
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
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionUpgradeable
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionSucceeding
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionProgressing
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: Condition not found in the CVO.
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionReleaseAccepted
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: The hosted control plane is not found
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: Degraded
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: EtcdAvailable
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: KubeAPIServerAvailable
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: InfrastructureReady
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ExternalDNSReachable
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ValidHostedControlPlaneConfiguration
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ValidReleaseInfo
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ValidIDPConfiguration
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: HostedClusterRestoredFromBackup
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: DataPlaneConnectionAvailable
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ControlPlaneConnectionAvailable
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: EtcdBackupSucceeded
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: Condition not found in the HCP
      observedGeneration: 2
      reason: StatusUnknown
      status: Unknown
      type: ConfigOperatorReconciliationSucceeded
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: AutoNode provisioner is not configured
      observedGeneration: 2
      reason: AutoNodeNotConfigured
      status: 'False'
      type: AutoNodeEnabled
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: 'failed to extract release metadata: failed to get repo setup: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
      observedGeneration: 2
      reason: WaitingForAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: '[cluster does not support Routes, but service "APIServer" is exposed via a Route, cluster does not support Routes, but service "Ignition" is exposed via a Route, cluster does not support Routes, but service "Konnectivity" is exposed via a Route, cluster does not support Routes, but service "OAuthServer" is exposed via a Route]'
      observedGeneration: 2
      reason: InvalidConfiguration
      status: 'False'
      type: ValidConfiguration
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: HostedCluster is supported by operator configuration
      observedGeneration: 2
      reason: AsExpected
      status: 'True'
      type: SupportedHostedCluster
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: No proxy CA bundle configured
      observedGeneration: 2
      reason: AsExpected
      status: 'True'
      type: ValidProxyConfiguration
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: Ignition server deployment not found
      observedGeneration: 2
      reason: NotFound
      status: 'False'
      type: IgnitionEndpointAvailable
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: Reconciliation active on resource
      observedGeneration: 2
      reason: AsExpected
      status: 'True'
      type: ReconciliationActive
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      message: 'failed to determine if release image multi-arch: failed to retrieve manifest 127.0.0.1:5000/ocp/release:4.22.0: failed to create repository client for https://127.0.0.1:5000: Get "https://127.0.0.1:5000/v2/": tls: first record does not look like a TLS handshake'
      observedGeneration: 2
      reason: PayloadArchNotFound
      status: 'False'
      type: ValidReleaseImage
    - lastTransitionTime: '2026-12-29T14:13:44Z'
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
        startedTime: '2026-12-29T14:13:44Z'
        state: Partial
        verified: false
        version: ''
      observedGeneration: 1
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    creationTimestamp: '2026-12-29T14:13:44Z'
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
      time: '2026-12-29T14:13:44Z'
    - apiVersion: hypershift.openshift.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: hypershift-operator-manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:13:44Z'
    name: znic-w
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedCluster
      name: znic
      uid: 9b37f9f2-a903-4ba1-8f99-2440c703d6b6
    resourceVersion: '16794'
    uid: 38b92e28-4d8c-49e5-9047-ccf58a64dcf5
  spec:
    arch: amd64
    clusterName: znic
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
        subnetID: /subscriptions/5b1f0c3e-7a42-4d19-9c66-0d2e8f41ab70/resourceGroups/znic-vnet-znic-x1/providers/Microsoft.Network/virtualNetworks/znic-znic-x1/subnets/default
        vmSize: Standard_D4s_v5
      type: Azure
    release:
      image: 127.0.0.1:5000/ocp/release:4.22.0
    replicas: 1
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      observedGeneration: 1
      reason: AsExpected
      status: 'False'
      type: AutoscalingEnabled
    - lastTransitionTime: '2026-12-29T14:13:44Z'
      observedGeneration: 1
      reason: AsExpected
      status: 'True'
      type: UpdateManagementEnabled
    - lastTransitionTime: '2026-12-29T14:13:44Z'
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
    resourceVersion: '20441'
    uid: 9ae2aabb-13f9-4c3a-993c-7976bec89f16
  spec:
    acquireTime: '2026-12-29T13:56:50.379651Z'
    holderIdentity: vm_9cea8fe7-fa47-4d5b-8373-cc66160713c8
    leaseDurationSeconds: 60
    leaseTransitions: 0
    renewTime: '2026-12-29T14:15:38.334947Z'
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T13:35:33Z'
    labels:
      apiserver.kubernetes.io/identity: kube-apiserver
      kubernetes.io/hostname: vm
    name: apiserver-wlv32tlttr4jl3gtroqexyxapa
    namespace: kube-system
    resourceVersion: '20480'
    uid: 30ea82a8-09bd-4e9d-8db5-07b10d215187
  spec:
    holderIdentity: apiserver-wlv32tlttr4jl3gtroqexyxapa_991c209b-482b-42f5-831e-2aa0b6725f51
    leaseDurationSeconds: 3600
    renewTime: '2026-12-29T14:15:39.571921Z'
kind: List
