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
    generation: 2
    labels:
      cluster.x-k8s.io/provider: infrastructure-aws
      control-plane: capa-controller-manager
    name: capa-controller-manager
    namespace: capa-system
    resourceVersion: '8426'
    uid: b533d083-7cce-43c9-9b8e-3f5804fa6cf1
  spec:
    progressDeadlineSeconds: 600
    replicas: 0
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
    conditions:
    - lastTransitionTime: '2026-12-29T13:56:01Z'
      lastUpdateTime: '2026-12-29T13:56:01Z'
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    observedGeneration: 1
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T13:39:59Z'
    name: controller-leader-elect-capa
    namespace: capa-system
    resourceVersion: '8419'
    uid: d9a2912b-c901-4577-83ad-c2cfa891a7cc
  spec:
    holderIdentity: capa-controller-manager-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T13:56:00.000000Z'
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
    resourceVersion: '8462'
    uid: f62626c1-2238-4131-a2d8-b797b320b17a
  spec:
    holderIdentity: capi-controller-manager-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T13:56:20.000000Z'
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
    creationTimestamp: '2026-12-29T13:55:41Z'
    labels:
      kubernetes.io/metadata.name: down
    name: down
    resourceVersion: '8200'
    uid: 50bec691-4938-4ebf-a278-f208bdadead7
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
    creationTimestamp: '2026-12-29T13:55:46Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T13:56:02Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 3
    labels:
      cluster.x-k8s.io/cluster-name: down
      cluster.x-k8s.io/deployment-name: down-md
      cluster.x-k8s.io/set-name: down-md-472r8
      machine-template-hash: 1934102809-472r8
      pool: down-md
    managedFields:
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            v:"machine.cluster.x-k8s.io": {}
      manager: capi-machineset
      operation: Apply
      time: '2026-12-29T13:55:46Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T13:56:02Z'
    name: down-md-472r8-rd8gj
    namespace: down
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: down-md-472r8
      uid: d7f82f1a-3580-46c2-9a54-4dff878c689b
    resourceVersion: '8453'
    uid: 411160a8-f598-4e17-9bd2-19341d36b031
  spec:
    bootstrap:
      dataSecretName: down-md-boot
    clusterName: down
    deletion:
      nodeDeletionTimeoutSeconds: 10
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSMachine
      name: down-md-472r8-rd8gj
    providerID: aws:///us-east-1a/i-c0cba52dd9cc86a1c
    version: v1.34.3
  status:
    addresses:
    - address: ip-10-0-128-4.ec2.internal
      type: InternalDNS
    - address: 10.0.128.4
      type: InternalIP
    conditions:
    - lastTransitionTime: '2026-12-29T13:55:48Z'
      message: ''
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T13:56:02Z'
      message: '* Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion

        * NodeHealthy: Waiting for Cluster control plane to be initialized'
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-12-29T13:55:48Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: UpToDate
    - lastTransitionTime: '2026-12-29T13:55:48Z'
      message: ''
      observedGeneration: 3
      reason: DataSecretProvided
      status: 'True'
      type: BootstrapConfigReady
    - lastTransitionTime: '2026-12-29T13:55:51Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-12-29T13:55:48Z'
      message: Waiting for Cluster control plane to be initialized
      observedGeneration: 3
      reason: InspectionFailed
      status: Unknown
      type: NodeHealthy
    - lastTransitionTime: '2026-12-29T13:55:48Z'
      message: Waiting for Cluster control plane to be initialized
      observedGeneration: 3
      reason: InspectionFailed
      status: Unknown
      type: NodeReady
    - lastTransitionTime: '2026-12-29T13:55:48Z'
      message: ''
      observedGeneration: 3
      reason: NotUpdating
      status: 'False'
      type: Updating
    - lastTransitionTime: '2026-12-29T13:55:46Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:56:02Z'
      message: Waiting for AWSMachine to be deleted
      observedGeneration: 3
      reason: WaitingForInfrastructureDeletion
      status: 'True'
      type: Deleting
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-12-29T13:55:52Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-12-29T13:55:52Z'
          status: 'True'
          type: InfrastructureReady
        - lastTransitionTime: '2026-12-29T13:55:48Z'
          reason: WaitingForNodeRef
          severity: Info
          status: 'False'
          type: NodeHealthy
        - lastTransitionTime: '2026-12-29T13:56:02Z'
          status: 'True'
          type: PreTerminateDeleteHookSucceeded
    initialization:
      infrastructureProvisioned: true
    lastUpdated: '2026-12-29T13:56:02Z'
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
    creationTimestamp: '2026-12-29T13:55:44Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T13:56:01Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: down
      cluster.x-k8s.io/deployment-name: down-md
      machine-template-hash: 1934102809-472r8
      pool: down-md
    managedFields:
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            v:"cluster.x-k8s.io/machineset": {}
      manager: capi-machinedeployment
      operation: Apply
      time: '2026-12-29T13:55:44Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"cluster.x-k8s.io/machineset": {}
      manager: manager
      operation: Update
      time: '2026-12-29T13:55:44Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T13:56:03Z'
    name: down-md-472r8
    namespace: down
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: down-md
      uid: a8d7beac-aa12-4926-aa97-4641b36f3cdf
    resourceVersion: '8455'
    uid: d7f82f1a-3580-46c2-9a54-4dff878c689b
  spec:
    clusterName: down
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: down
        machine-template-hash: 1934102809-472r8
        pool: down-md
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: down
          machine-template-hash: 1934102809-472r8
          pool: down-md
      spec:
        bootstrap:
          dataSecretName: down-md-boot
        clusterName: down
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: down-md
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-12-29T13:55:46Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T13:56:02Z'
      message: Scaling down from 1 to 0 replicas
      observedGeneration: 2
      reason: ScalingDown
      status: 'True'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T13:55:47Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T13:56:03Z'
      message: "* Machine down-md-472r8-rd8gj:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion\n  * NodeHealthy: Waiting for Cluster control plane to be initialized"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2026-12-29T13:55:46Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-12-29T13:55:45Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:56:02Z'
      message: Deleting 1 Machine
      observedGeneration: 2
      reason: Deleting
      status: 'True'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2026-12-29T13:56:02Z'
          message: Scaling down MachineSet to 0 replicas (actual 1)
          reason: ScalingDown
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T13:55:47Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-12-29T13:55:53Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2026-12-29T13:56:02Z'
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
    selector: cluster.x-k8s.io/cluster-name=down,machine-template-hash=1934102809-472r8,pool=down-md
    upToDateReplicas: 1
    versions:
    - replicas: 1
      version: v1.34.3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    annotations:
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-12-29T13:55:41Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T13:56:01Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 2
    labels:
      cluster.x-k8s.io/cluster-name: down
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
      time: '2026-12-29T13:55:44Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T13:56:03Z'
    name: down-md
    namespace: down
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: down
      uid: 95ee4dd1-cad9-45a2-8e47-0c84a842f654
    resourceVersion: '8456'
    uid: a8d7beac-aa12-4926-aa97-4641b36f3cdf
  spec:
    clusterName: down
    replicas: 1
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: down
        pool: down-md
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: down
          pool: down-md
      spec:
        bootstrap:
          dataSecretName: down-md-boot
        clusterName: down
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: down-md
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-12-29T13:55:47Z'
      message: Deletion in progress
      observedGeneration: 2
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T13:55:44Z'
      message: ''
      observedGeneration: 2
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-12-29T13:55:44Z'
      message: ''
      observedGeneration: 2
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T13:56:01Z'
      message: Scaling down from 1 to 0 replicas
      observedGeneration: 2
      reason: ScalingDown
      status: 'True'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T13:55:50Z'
      message: ''
      observedGeneration: 2
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T13:56:03Z'
      message: "* Machine down-md-472r8-rd8gj:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion\n  * NodeHealthy: Waiting for Cluster control plane to be initialized"
      observedGeneration: 2
      reason: NotReady
      status: 'False'
      type: MachinesReady
    - lastTransitionTime: '2026-12-29T13:55:44Z'
      message: ''
      observedGeneration: 2
      reason: UpToDate
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-12-29T13:55:42Z'
      message: ''
      observedGeneration: 2
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:56:01Z'
      message: Deleting 1 Machine
      observedGeneration: 2
      reason: Deleting
      status: 'True'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2026-12-29T13:55:44Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Ready
        - lastTransitionTime: '2026-12-29T13:55:44Z'
          message: Minimum availability requires 1 replicas, current 0 available
          reason: WaitingForAvailableMachines
          severity: Warning
          status: 'False'
          type: Available
        - lastTransitionTime: '2026-12-29T13:55:47Z'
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
    selector: cluster.x-k8s.io/cluster-name=down,pool=down-md
    upToDateReplicas: 1
    versions:
    - replicas: 1
      version: v1.34.3
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    creationTimestamp: '2026-12-29T13:55:41Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T13:56:01Z'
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
      time: '2026-12-29T13:55:50Z'
    - apiVersion: cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: manager
      operation: Update
      subresource: status
      time: '2026-12-29T13:56:03Z'
    name: down
    namespace: down
    resourceVersion: '8454'
    uid: 95ee4dd1-cad9-45a2-8e47-0c84a842f654
  spec:
    controlPlaneEndpoint:
      host: down-down-apiserver-1.us-east-1.elb.amazonaws.com
      port: 6443
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSCluster
      name: down
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T13:55:43Z'
      message: "* Deleting:\n  * MachineDeployments: down-md\n  * MachineSets: down-md-472r8\n  * Worker Machines: down-md-472r8-rd8gj\n* RemoteConnectionProbe: Remote connection not established yet\n* ControlPlaneAvailable: Please check controller logs for errors\n* WorkersAvailable:\n  * MachineDeployment down-md: Deletion in progress"
      observedGeneration: 3
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T13:55:43Z'
      message: Remote connection not established yet
      observedGeneration: 1
      reason: ProbeFailed
      status: 'False'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2026-12-29T13:55:48Z'
      message: ''
      observedGeneration: 3
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-12-29T13:55:43Z'
      message: Waiting for the first control plane machine to have status.nodeRef set
      observedGeneration: 3
      reason: NotInitialized
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-12-29T13:55:43Z'
      message: Please check controller logs for errors
      observedGeneration: 3
      reason: InternalError
      status: Unknown
      type: ControlPlaneAvailable
    - lastTransitionTime: '2026-12-29T13:55:48Z'
      message: '* MachineDeployment down-md: Deletion in progress'
      observedGeneration: 3
      reason: NotAvailable
      status: 'False'
      type: WorkersAvailable
    - lastTransitionTime: '2026-12-29T13:55:44Z'
      message: ''
      observedGeneration: 3
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-12-29T13:55:43Z'
      message: ''
      observedGeneration: 3
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T13:56:02Z'
      message: '* MachineDeployment down-md: Scaling down from 1 to 0 replicas'
      observedGeneration: 3
      reason: ScalingDown
      status: 'True'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T13:55:51Z'
      message: ''
      observedGeneration: 3
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T13:55:43Z'
      message: ''
      observedGeneration: 3
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2026-12-29T13:56:03Z'
      message: "* Machine down-md-472r8-rd8gj:\n  * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion\n  * NodeHealthy: Waiting for Cluster control plane to be initialized"
      observedGeneration: 3
      reason: NotReady
      status: 'False'
      type: WorkerMachinesReady
    - lastTransitionTime: '2026-12-29T13:55:43Z'
      message: ''
      observedGeneration: 3
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2026-12-29T13:55:43Z'
      message: ''
      observedGeneration: 3
      reason: UpToDate
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2026-12-29T13:55:42Z'
      message: ''
      observedGeneration: 3
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:56:01Z'
      message: '* MachineDeployments: down-md

        * MachineSets: down-md-472r8

        * Worker Machines: down-md-472r8-rd8gj'
      observedGeneration: 3
      reason: WaitingForWorkersDeletion
      status: 'True'
      type: Deleting
    controlPlane: {}
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-12-29T13:55:48Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-12-29T13:55:43Z'
          message: Waiting for the first control plane machine to have its status.nodeRef set
          reason: MissingNodeRef
          severity: Info
          status: 'False'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2026-12-29T13:55:48Z'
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
    creationTimestamp: '2026-12-29T13:55:41Z'
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
    generation: 5
    labels:
      cluster.x-k8s.io/cluster-name: down
    name: down
    namespace: down
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: down
      uid: 95ee4dd1-cad9-45a2-8e47-0c84a842f654
    resourceVersion: '8358'
    uid: 47040bed-0905-4c7a-9776-6e907fc42687
  spec:
    bastion:
      allowedCIDRBlocks:
      - 0.0.0.0/0
      - ::/0
      enabled: false
    controlPlaneEndpoint:
      host: down-down-apiserver-1.us-east-1.elb.amazonaws.com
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
        id: down-subnet-public-us-east-1a
        isPublic: true
        natGatewayId: nat-c0f12f94d9cca6266
        resourceID: subnet-c22e3328d939d1026
        routeTableId: rtb-7278090c9146f5cd9
        tags:
          Name: down-subnet-public-us-east-1a
        zoneType: availability-zone
      - availabilityZone: us-east-1a
        cidrBlock: 10.0.128.0/17
        id: down-subnet-private-us-east-1a
        isPublic: false
        resourceID: subnet-374bcdaedf095d4a9
        routeTableId: rtb-e083ed387b8e642dc
        tags:
          Name: down-subnet-private-us-east-1a
        zoneType: availability-zone
      vpc:
        availabilityZoneSelection: Ordered
        availabilityZoneUsageLimit: 1
        cidrBlock: 10.0.0.0/16
        id: vpc-9251a28db5416b466
        internetGatewayId: igw-3d116e6bd0c99cdc2
        subnetSchema: PreferPrivate
        tags:
          Name: down-vpc
          sigs.k8s.io/cluster-api-provider-aws/cluster/down: owned
          sigs.k8s.io/cluster-api-provider-aws/role: common
    region: us-east-1
    sshKeyName: ''
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T13:55:48Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-29T13:55:45Z'
      status: 'True'
      type: CarrierGatewayReady
    - lastTransitionTime: '2026-12-29T13:55:47Z'
      status: 'True'
      type: ClusterSecurityGroupsReady
    - lastTransitionTime: '2026-12-29T13:55:45Z'
      status: 'True'
      type: EgressOnlyInternetGatewayReady
    - lastTransitionTime: '2026-12-29T13:55:45Z'
      status: 'True'
      type: InternetGatewayReady
    - lastTransitionTime: '2026-12-29T13:55:48Z'
      status: 'True'
      type: LoadBalancerReady
    - lastTransitionTime: '2026-12-29T13:55:48Z'
      status: 'True'
      type: NatGatewaysReady
    - lastTransitionTime: '2026-12-29T13:55:43Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:55:46Z'
      status: 'True'
      type: RouteTablesReady
    - lastTransitionTime: '2026-12-29T13:55:48Z'
      status: 'True'
      type: S3BucketCreated
    - lastTransitionTime: '2026-12-29T13:55:44Z'
      status: 'True'
      type: SecondaryCidrsReady
    - lastTransitionTime: '2026-12-29T13:55:44Z'
      status: 'True'
      type: SubnetsReady
    - lastTransitionTime: '2026-12-29T13:55:46Z'
      status: 'True'
      type: VpcEndpointsReadyCondition
    - lastTransitionTime: '2026-12-29T13:55:44Z'
      status: 'True'
      type: VpcReady
    failureDomains:
      us-east-1a:
        controlPlane: true
    networkStatus:
      apiServerElb:
        arn: arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/app/down-down-apiserver/d46806cd16497d72
        availabilityZones:
        - us-east-1a
        dnsName: down-down-apiserver-1.us-east-1.elb.amazonaws.com
        elbAttributes:
          access_logs.s3.bucket: ''
          access_logs.s3.prefix: ''
          deletion_protection.enabled: 'false'
          load_balancing.cross_zone.enabled: 'false'
        loadBalancerIPAddressType: ipv4
        loadBalancerType: nlb
        name: down-down-apiserver
        scheme: internet-facing
        securityGroupIds:
        - sg-4b238285a4cc8892e
        subnetIds:
        - subnet-c22e3328d939d1026
        tags:
          Name: down-down-apiserver
          sigs.k8s.io/cluster-api-provider-aws/cluster/down: owned
          sigs.k8s.io/cluster-api-provider-aws/role: apiserver
      natGatewaysIPs:
      - 127.35.5.101
      securityGroups:
        apiserver-lb:
          id: sg-4b238285a4cc8892e
          name: down-apiserver-lb
          tags:
            Name: down-apiserver-lb
            sigs.k8s.io/cluster-api-provider-aws/cluster/down: owned
            sigs.k8s.io/cluster-api-provider-aws/role: apiserver-lb
        controlplane:
          id: sg-7a2b6803abd914de1
          name: down-controlplane
          tags:
            Name: down-controlplane
            sigs.k8s.io/cluster-api-provider-aws/cluster/down: owned
            sigs.k8s.io/cluster-api-provider-aws/role: controlplane
        lb:
          id: sg-fe8602bc293897e3a
          name: down-lb
          tags:
            Name: down-lb
            kubernetes.io/cluster/down: owned
            sigs.k8s.io/cluster-api-provider-aws/cluster/down: owned
            sigs.k8s.io/cluster-api-provider-aws/role: lb
        node:
          id: sg-b1f8c979235153a3e
          name: down-node
          tags:
            Name: down-node
            sigs.k8s.io/cluster-api-provider-aws/cluster/down: owned
            sigs.k8s.io/cluster-api-provider-aws/role: node
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    annotations:
      cluster.x-k8s.io/cloned-from-groupkind: AWSMachineTemplate.infrastructure.cluster.x-k8s.io
      cluster.x-k8s.io/cloned-from-name: down-md
      sigs.k8s.io/cluster-api-provider-last-applied-tags-on-volumes: '{"vol-b7b491f9e58e77362":{}}'
    creationTimestamp: '2026-12-29T13:55:46Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T13:56:02Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 4
    labels:
      cluster.x-k8s.io/cluster-name: down
      cluster.x-k8s.io/deployment-name: down-md
      cluster.x-k8s.io/set-name: down-md-472r8
      machine-template-hash: 1934102809-472r8
      pool: down-md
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
      time: '2026-12-29T13:55:51Z'
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: cluster-api-provider-aws-controller
      operation: Update
      subresource: status
      time: '2026-12-29T13:55:51Z'
    name: down-md-472r8-rd8gj
    namespace: down
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: down-md-472r8-rd8gj
      uid: 411160a8-f598-4e17-9bd2-19341d36b031
    resourceVersion: '8450'
    uid: bf6f2d83-8828-4452-afd8-ced210c24d58
  spec:
    ami:
      id: ami-d9040eebc2c878cbc
    cloudInit:
      insecureSkipSecretsManager: false
      secretCount: 1
      secretPrefix: aws.cluster.x-k8s.io/7c8eb067-81eb-4965-8b45-62bc4d68dd2f
      secureSecretsBackend: secrets-manager
    hostAffinity: default
    instanceID: i-c0cba52dd9cc86a1c
    instanceType: t3.large
    providerID: aws:///us-east-1a/i-c0cba52dd9cc86a1c
    sshKeyName: ''
  status:
    addresses:
    - address: ip-10-0-128-4.ec2.internal
      type: InternalDNS
    - address: 10.0.128.4
      type: InternalIP
    conditions:
    - lastTransitionTime: '2026-12-29T13:55:51Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-29T13:55:51Z'
      status: 'True'
      type: InstanceReady
    - lastTransitionTime: '2026-12-29T13:55:48Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T13:55:51Z'
      status: 'True'
      type: SecurityGroupsReady
    instanceState: running
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachineTemplate
  metadata:
    creationTimestamp: '2026-12-29T13:55:41Z'
    generation: 1
    name: down-md
    namespace: down
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: down
      uid: 95ee4dd1-cad9-45a2-8e47-0c84a842f654
    resourceVersion: '8231'
    uid: d2203a3b-b688-40b2-ae08-44fc0965e32a
  spec:
    template:
      spec:
        ami:
          id: ami-d9040eebc2c878cbc
        cloudInit:
          insecureSkipSecretsManager: false
        hostAffinity: default
        instanceType: t3.large
        sshKeyName: ''
- apiVersion: v1
  kind: Secret
  metadata:
    creationTimestamp: '2026-12-29T13:55:41Z'
    name: down-md-boot
    namespace: down
    resourceVersion: '8206'
    uid: cff72eaa-bf0a-4f8e-9d8a-8d04387af9b5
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
    resourceVersion: '8461'
    uid: 30ea82a8-09bd-4e9d-8db5-07b10d215187
  spec:
    holderIdentity: apiserver-wlv32tlttr4jl3gtroqexyxapa_991c209b-482b-42f5-831e-2aa0b6725f51
    leaseDurationSeconds: 3600
    renewTime: '2026-12-29T13:56:19.860849Z'
kind: List
