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
    creationTimestamp: '2026-12-29T14:02:57Z'
    labels:
      hypershift.openshift.io/hosted-control-plane: 'true'
      kubernetes.io/metadata.name: clusters-grace
    name: clusters-grace
    resourceVersion: '12305'
    uid: 29ec9737-892b-4c0e-95b4-df1ed66b90b3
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
  kind: MachineSet
  metadata:
    annotations:
      cluster.x-k8s.io/disable-machine-create: 'false'
      hypershift.openshift.io/nodePool: clusters/grace-w
      machinedeployment.clusters.x-k8s.io/desired-replicas: '0'
      machinedeployment.clusters.x-k8s.io/max-replicas: '1'
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-12-29T14:03:05Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: grace-x1
      cluster.x-k8s.io/deployment-name: grace-w
      machine-template-hash: 2215582553-nj2nh
      pool: grace-w
    name: grace-w-nj2nh
    namespace: clusters-grace
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: grace-w
      uid: 29d1a1cd-9a63-4ac6-a49c-98b7d80ed653
    resourceVersion: '12523'
    uid: 68efacdb-b2a6-4933-ba07-e2f44ac9cc63
  spec:
    clusterName: grace-x1
    replicas: 0
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: grace-x1
        machine-template-hash: 2215582553-nj2nh
        pool: grace-w
    template:
      metadata:
        annotations:
          hypershift.openshift.io/nodePool: clusters/grace-w
        labels:
          cluster.x-k8s.io/cluster-name: grace-x1
          machine-template-hash: 2215582553-nj2nh
          pool: grace-w
      spec:
        bootstrap:
          dataSecretName: grace-w-boot
        clusterName: grace-x1
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: grace-w
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-12-29T14:03:07Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T14:03:07Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T14:03:07Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T14:03:07Z'
      message: ''
      observedGeneration: 1
      reason: NoReplicas
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-12-29T14:03:07Z'
      message: ''
      observedGeneration: 1
      reason: NoReplicas
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-12-29T14:03:06Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T14:03:07Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2026-12-29T14:03:07Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-12-29T14:03:07Z'
          status: 'True'
          type: MachinesCreated
        - lastTransitionTime: '2026-12-29T14:03:07Z'
          status: 'True'
          type: MachinesReady
        - lastTransitionTime: '2026-12-29T14:03:07Z'
          status: 'True'
          type: Resized
        fullyLabeledReplicas: 0
        readyReplicas: 0
    observedGeneration: 1
    readyReplicas: 0
    replicas: 0
    selector: cluster.x-k8s.io/cluster-name=grace-x1,machine-template-hash=2215582553-nj2nh,pool=grace-w
    upToDateReplicas: 0
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/grace-w
      machinedeployment.clusters.x-k8s.io/revision: '1'
    creationTimestamp: '2026-12-29T14:03:03Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: grace-x1
    name: grace-w
    namespace: clusters-grace
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: grace-x1
      uid: d80962aa-64ff-4ac3-9524-0075e906afae
    resourceVersion: '12558'
    uid: 29d1a1cd-9a63-4ac6-a49c-98b7d80ed653
  spec:
    clusterName: grace-x1
    replicas: 0
    rollout:
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
        type: RollingUpdate
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: grace-x1
        pool: grace-w
    template:
      metadata:
        annotations:
          hypershift.openshift.io/nodePool: clusters/grace-w
        labels:
          cluster.x-k8s.io/cluster-name: grace-x1
          pool: grace-w
      spec:
        bootstrap:
          dataSecretName: grace-w-boot
        clusterName: grace-x1
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: grace-w
        version: v1.34.3
  status:
    availableReplicas: 0
    conditions:
    - lastTransitionTime: '2026-12-29T14:03:08Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-12-29T14:03:05Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-12-29T14:03:05Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T14:03:05Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T14:03:05Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T14:03:05Z'
      message: ''
      observedGeneration: 1
      reason: NoReplicas
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-12-29T14:03:05Z'
      message: ''
      observedGeneration: 1
      reason: NoReplicas
      status: 'True'
      type: MachinesUpToDate
    - lastTransitionTime: '2026-12-29T14:03:04Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T14:03:05Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    deprecated:
      v1beta1:
        availableReplicas: 0
        conditions:
        - lastTransitionTime: '2026-12-29T14:03:05Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-12-29T14:03:05Z'
          status: 'True'
          type: Available
        - lastTransitionTime: '2026-12-29T14:03:08Z'
          status: 'True'
          type: MachineSetReady
        readyReplicas: 0
        unavailableReplicas: 0
        updatedReplicas: 0
    observedGeneration: 1
    phase: Running
    readyReplicas: 0
    replicas: 0
    selector: cluster.x-k8s.io/cluster-name=grace-x1,pool=grace-w
    upToDateReplicas: 0
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/grace
    creationTimestamp: '2026-12-29T14:03:02Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: grace-x1
    namespace: clusters-grace
    resourceVersion: '12566'
    uid: d80962aa-64ff-4ac3-9524-0075e906afae
  spec:
    controlPlaneEndpoint:
      host: 127.0.0.1
      port: 6443
    controlPlaneRef:
      apiGroup: hypershift.openshift.io
      kind: HostedControlPlane
      name: grace
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSCluster
      name: grace
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T14:03:05Z'
      message: '* RemoteConnectionProbe: Remote connection not established yet'
      observedGeneration: 1
      reason: NotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-12-29T14:03:05Z'
      message: Remote connection not established yet
      observedGeneration: 1
      reason: ProbeFailed
      status: 'False'
      type: RemoteConnectionProbe
    - lastTransitionTime: '2026-12-29T14:03:05Z'
      message: ''
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-12-29T14:03:05Z'
      message: ''
      observedGeneration: 1
      reason: Initialized
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-12-29T14:03:05Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: ControlPlaneAvailable
    - lastTransitionTime: '2026-12-29T14:03:09Z'
      message: ''
      observedGeneration: 1
      reason: Available
      status: 'True'
      type: WorkersAvailable
    - lastTransitionTime: '2026-12-29T14:03:07Z'
      message: ''
      observedGeneration: 1
      reason: NotRollingOut
      status: 'False'
      type: RollingOut
    - lastTransitionTime: '2026-12-29T14:03:05Z'
      message: ''
      observedGeneration: 1
      reason: NotRemediating
      status: 'False'
      type: Remediating
    - lastTransitionTime: '2026-12-29T14:03:07Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingDown
      status: 'False'
      type: ScalingDown
    - lastTransitionTime: '2026-12-29T14:03:07Z'
      message: ''
      observedGeneration: 1
      reason: NotScalingUp
      status: 'False'
      type: ScalingUp
    - lastTransitionTime: '2026-12-29T14:03:05Z'
      message: ''
      observedGeneration: 1
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesReady
    - lastTransitionTime: '2026-12-29T14:03:05Z'
      message: ''
      observedGeneration: 1
      reason: NoReplicas
      status: 'True'
      type: WorkerMachinesReady
    - lastTransitionTime: '2026-12-29T14:03:05Z'
      message: ''
      observedGeneration: 1
      reason: NoReplicas
      status: 'True'
      type: ControlPlaneMachinesUpToDate
    - lastTransitionTime: '2026-12-29T14:03:05Z'
      message: ''
      observedGeneration: 1
      reason: NoReplicas
      status: 'True'
      type: WorkerMachinesUpToDate
    - lastTransitionTime: '2026-12-29T14:03:03Z'
      message: ''
      observedGeneration: 1
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-12-29T14:03:05Z'
      message: ''
      observedGeneration: 1
      reason: NotDeleting
      status: 'False'
      type: Deleting
    controlPlane: {}
    deprecated:
      v1beta1:
        conditions:
        - lastTransitionTime: '2026-12-29T14:03:05Z'
          status: 'True'
          type: Ready
        - lastTransitionTime: '2026-12-29T14:03:05Z'
          status: 'True'
          type: ControlPlaneInitialized
        - lastTransitionTime: '2026-12-29T14:03:05Z'
          status: 'True'
          type: ControlPlaneReady
        - lastTransitionTime: '2026-12-29T14:03:05Z'
          status: 'True'
          type: InfrastructureReady
    initialization:
      controlPlaneInitialized: true
      infrastructureProvisioned: true
    observedGeneration: 1
    phase: Provisioned
    workers:
      availableReplicas: 0
      desiredReplicas: 0
      readyReplicas: 0
      replicas: 0
      upToDateReplicas: 0
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    annotations:
      cluster.x-k8s.io/managed-by: external
    creationTimestamp: '2026-12-29T14:03:02Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: grace-x1
    name: grace
    namespace: clusters-grace
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: grace-x1
      uid: d80962aa-64ff-4ac3-9524-0075e906afae
    resourceVersion: '12453'
    uid: 029be2a2-1960-43e7-a140-646e505506be
  spec:
    additionalTags:
      kubernetes.io/cluster/grace-x1: owned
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
        id: vpc-12ab80fcc77faaf27
        subnetSchema: PreferPrivate
    region: us-east-1
  status:
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachineTemplate
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/grace-w
    creationTimestamp: '2026-12-29T14:03:03Z'
    generation: 1
    name: grace-w
    namespace: clusters-grace
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: grace-x1
      uid: d80962aa-64ff-4ac3-9524-0075e906afae
    resourceVersion: '12462'
    uid: abacc807-c3f8-436b-9378-6157bdcb564b
  spec:
    template:
      spec:
        additionalSecurityGroups:
        - id: sg-7b59b59febbd720d9
        additionalTags:
          kubernetes.io/cluster/grace-x1: owned
        ami:
          id: ami-d9040eebc2c878cbc
        cloudInit:
          insecureSkipSecretsManager: true
        hostAffinity: default
        instanceType: m5.large
        subnet:
          id: subnet-f64a4f2e8f4f26275
        uncompressedUserData: true
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/grace
    creationTimestamp: '2026-12-29T14:02:58Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: grace-x1
    name: grace
    namespace: clusters-grace
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: grace-x1
      uid: d80962aa-64ff-4ac3-9524-0075e906afae
    resourceVersion: '12460'
    uid: 344d146e-1fd5-47a8-94a2-8011669cae08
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
    infraID: grace-x1
    infrastructureAvailabilityPolicy: SingleReplica
    issuerURL: https://kubernetes.default.svc
    olmCatalogPlacement: management
    platform:
      aws:
        cloudProviderConfig:
          subnet:
            id: subnet-f64a4f2e8f4f26275
          vpc: vpc-12ab80fcc77faaf27
          zone: us-east-1a
        endpointAccess: Public
        multiArch: false
        region: us-east-1
        resourceTags:
        - key: kubernetes.io/cluster/grace-x1
          value: owned
        rolesRef:
          controlPlaneOperatorARN: arn:aws:iam::123456789012:role/grace-x1-control-plane-operator
          imageRegistryARN: arn:aws:iam::123456789012:role/grace-x1-openshift-image-registry
          ingressARN: arn:aws:iam::123456789012:role/grace-x1-openshift-ingress
          kubeCloudControllerARN: arn:aws:iam::123456789012:role/grace-x1-cloud-controller
          networkARN: arn:aws:iam::123456789012:role/grace-x1-cloud-network-config-controller
          nodePoolManagementARN: arn:aws:iam::123456789012:role/grace-x1-node-pool
          storageARN: arn:aws:iam::123456789012:role/grace-x1-aws-ebs-csi-driver-controller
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
    - lastTransitionTime: '2026-12-29T14:02:58Z'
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
        defaultWorkerSecurityGroupID: sg-7b59b59febbd720d9
    ready: true
- apiVersion: v1
  kind: Secret
  metadata:
    creationTimestamp: '2026-12-29T14:03:03Z'
    name: grace-w-boot
    namespace: clusters-grace
    resourceVersion: '12403'
    uid: 520a8fdc-5c3e-49ef-bc29-4b4fbb87e155
  type: Opaque
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      rig/lease: controller-leader-elect-capa
      rig/proc: capa
    creationTimestamp: '2026-12-29T14:03:00Z'
    finalizers:
    - hypershift.openshift.io/component-finalizer
    generation: 1
    labels:
      app: capi-provider-controller-manager
      control-plane: capi-provider-controller-manager
    name: capi-provider
    namespace: clusters-grace
    resourceVersion: '12352'
    uid: bdb16db1-5bdb-43bf-9ed6-c04a2ebb964a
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
    - lastTransitionTime: '2026-12-29T14:03:00Z'
      lastUpdateTime: '2026-12-29T14:03:00Z'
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
    creationTimestamp: '2026-12-29T14:03:00Z'
    finalizers:
    - hypershift.openshift.io/component-finalizer
    generation: 1
    labels:
      app: cluster-api
      name: cluster-api
    name: cluster-api
    namespace: clusters-grace
    resourceVersion: '12342'
    uid: 69e6c3bb-9737-458b-942c-dd4a92ed8786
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
    - lastTransitionTime: '2026-12-29T14:03:00Z'
      lastUpdateTime: '2026-12-29T14:03:00Z'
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
    creationTimestamp: '2026-12-29T14:03:01Z'
    generation: 1
    labels:
      name: control-plane-operator
    name: control-plane-operator
    namespace: clusters-grace
    resourceVersion: '12368'
    uid: 160ce411-3a9c-478f-84a4-5a23391a9970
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
    - lastTransitionTime: '2026-12-29T14:03:01Z'
      lastUpdateTime: '2026-12-29T14:03:01Z'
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
    creationTimestamp: '2026-12-29T14:03:02Z'
    generation: 1
    labels:
      app: hosted-cluster-config-operator
    name: hosted-cluster-config-operator
    namespace: clusters-grace
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: grace
      uid: 344d146e-1fd5-47a8-94a2-8011669cae08
    resourceVersion: '12382'
    uid: 0f500530-18e1-480d-8f06-e27e69f79780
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
    - lastTransitionTime: '2026-12-29T14:03:02Z'
      lastUpdateTime: '2026-12-29T14:03:02Z'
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
    creationTimestamp: '2026-12-29T14:03:01Z'
    generation: 1
    labels:
      app: kube-apiserver
    name: kube-apiserver
    namespace: clusters-grace
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: grace
      uid: 344d146e-1fd5-47a8-94a2-8011669cae08
    resourceVersion: '12376'
    uid: 1cf7d247-4df8-4b15-b026-17dde2864307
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
    - lastTransitionTime: '2026-12-29T14:03:01Z'
      lastUpdateTime: '2026-12-29T14:03:01Z'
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
    namespace: clusters-grace
    resourceVersion: '13059'
    uid: c86d5862-ee6a-4b20-8ed1-29891b902e67
  spec:
    holderIdentity: control-plane-operator-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:04:05.000000Z'
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T14:03:02Z'
    name: controller-leader-elect-capa
    namespace: clusters-grace
    resourceVersion: '13057'
    uid: 258aa251-bc68-4d6c-aa9d-8d3d198a43ce
  spec:
    holderIdentity: capi-provider-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:04:05.000000Z'
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-12-29T14:03:02Z'
    name: controller-leader-election-capi
    namespace: clusters-grace
    resourceVersion: '13058'
    uid: 64d804b0-48a6-4fbf-9e2f-87a3787ec0e5
  spec:
    holderIdentity: cluster-api-x_1
    leaseDurationSeconds: 60
    renewTime: '2026-12-29T14:04:05.000000Z'
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    annotations:
      hypershift.openshift.io/destroy-grace-period: 10 minutes
    creationTimestamp: '2026-12-29T14:02:59Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-29T14:03:17Z'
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
      time: '2026-12-29T14:02:59Z'
    - apiVersion: hypershift.openshift.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: fixture
      operation: Update
      subresource: status
      time: '2026-12-29T14:02:59Z'
    - apiVersion: hypershift.openshift.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1: {}
      manager: hypershift-operator-manager
      operation: Update
      subresource: status
      time: '2026-12-29T14:03:17Z'
    name: grace
    namespace: clusters
    resourceVersion: '12712'
    uid: 624151d8-4765-425d-a106-fd0212c5e80e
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
    infraID: grace-x1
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
            id: subnet-f64a4f2e8f4f26275
          vpc: vpc-12ab80fcc77faaf27
          zone: us-east-1a
        endpointAccess: Public
        multiArch: false
        region: us-east-1
        resourceTags:
        - key: kubernetes.io/cluster/grace-x1
          value: owned
        rolesRef:
          controlPlaneOperatorARN: arn:aws:iam::123456789012:role/grace-x1-control-plane-operator
          imageRegistryARN: arn:aws:iam::123456789012:role/grace-x1-openshift-image-registry
          ingressARN: arn:aws:iam::123456789012:role/grace-x1-openshift-ingress
          kubeCloudControllerARN: arn:aws:iam::123456789012:role/grace-x1-cloud-controller
          networkARN: arn:aws:iam::123456789012:role/grace-x1-cloud-network-config-controller
          nodePoolManagementARN: arn:aws:iam::123456789012:role/grace-x1-node-pool
          storageARN: arn:aws:iam::123456789012:role/grace-x1-aws-ebs-csi-driver-controller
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
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T14:02:58Z'
      message: ''
      reason: AsExpected
      status: 'True'
      type: ValidOIDCConfiguration
    - lastTransitionTime: '2026-12-29T14:02:58Z'
      message: ''
      observedGeneration: 2
      reason: AsExpected
      status: 'True'
      type: ValidAWSIdentityProvider
    - lastTransitionTime: '2026-12-29T14:03:17Z'
      message: 'failed to parse hypershift.openshift.io/destroy-grace-period annotation: time: unknown unit " minutes" in duration "10 minutes"'
      observedGeneration: 2
      reason: ReconciliationError
      status: 'False'
      type: ReconciliationSucceeded
    controlPlaneEndpoint:
      host: ''
      port: 0
    platform:
      aws:
        defaultWorkerSecurityGroupID: sg-7b59b59febbd720d9
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    creationTimestamp: '2026-12-29T14:03:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: grace-w
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedCluster
      name: grace
      uid: 624151d8-4765-425d-a106-fd0212c5e80e
    resourceVersion: '12339'
    uid: 7c45ba61-5278-48c1-b9b2-1944309c6a5d
  spec:
    arch: amd64
    clusterName: grace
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
          id: subnet-f64a4f2e8f4f26275
      type: AWS
    release:
      image: 127.0.0.1:5000/ocp/release:4.22.0
    replicas: 0
  status:
    conditions:
    - lastTransitionTime: '2026-12-29T14:03:00Z'
      observedGeneration: 1
      reason: AsExpected
      status: 'False'
      type: AutoscalingEnabled
    - lastTransitionTime: '2026-12-29T14:03:00Z'
      observedGeneration: 1
      reason: AsExpected
      status: 'True'
      type: UpdateManagementEnabled
    - lastTransitionTime: '2026-12-29T14:03:00Z'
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
