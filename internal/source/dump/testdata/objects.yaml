apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    hypershift.openshift.io/nodePool: clusters/example-workers
  creationTimestamp: "2026-12-25T12:13:35Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-25T12:14:03Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: example-infra
    cluster.x-k8s.io/deployment-name: example-workers
    cluster.x-k8s.io/set-name: example-workers-xlqbj
    machine-template-hash: 3533736515-xlqbj
    pool: example-workers
  managedFields:
  - apiVersion: cluster.x-k8s.io/v1beta2
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:hypershift.openshift.io/nodePool: {}
        f:finalizers:
          v:"machine.cluster.x-k8s.io": {}
        f:labels:
          f:cluster.x-k8s.io/cluster-name: {}
          f:cluster.x-k8s.io/deployment-name: {}
          f:cluster.x-k8s.io/set-name: {}
          f:machine-template-hash: {}
          f:pool: {}
        f:ownerReferences:
          k:{"uid":"75c03b31-0e5c-40c0-9b3c-df621f468090"}: {}
      f:spec:
        f:bootstrap:
          f:dataSecretName: {}
        f:clusterName: {}
        f:infrastructureRef:
          f:apiGroup: {}
          f:kind: {}
          f:name: {}
        f:version: {}
    manager: capi-machineset
    operation: Apply
    time: "2026-12-25T12:13:35Z"
  - apiVersion: cluster.x-k8s.io/v1beta2
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:providerID: {}
    manager: capi-manager
    operation: Update
    time: "2026-12-25T12:13:36Z"
  - apiVersion: cluster.x-k8s.io/v1beta2
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:conditions:
          .: {}
          k:{"type":"Available"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
          k:{"type":"BootstrapConfigReady"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
          k:{"type":"Deleting"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
          k:{"type":"InfrastructureReady"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
          k:{"type":"NodeHealthy"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
          k:{"type":"NodeReady"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
          k:{"type":"Paused"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
          k:{"type":"Ready"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
          k:{"type":"UpToDate"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
          k:{"type":"Updating"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
        f:deprecated:
          .: {}
          f:v1beta1:
            .: {}
            f:conditions: {}
        f:initialization:
          .: {}
          f:infrastructureProvisioned: {}
        f:lastUpdated: {}
        f:nodeInfo:
          .: {}
          f:architecture: {}
          f:bootID: {}
          f:containerRuntimeVersion: {}
          f:kernelVersion: {}
          f:kubeProxyVersion: {}
          f:kubeletVersion: {}
          f:machineID: {}
          f:operatingSystem: {}
          f:osImage: {}
          f:systemUUID: {}
        f:nodeRef:
          .: {}
          f:name: {}
        f:observedGeneration: {}
        f:phase: {}
    manager: capi-manager
    operation: Update
    subresource: status
    time: "2026-12-25T12:14:42Z"
  name: example-workers-xlqbj-96svj
  namespace: clusters-example
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: example-workers-xlqbj
    uid: 75c03b31-0e5c-40c0-9b3c-df621f468090
  resourceVersion: "13688"
  uid: 98b9bc67-b33a-441b-b508-24be92df6ddc
spec:
  bootstrap:
    dataSecretName: user-data
  clusterName: example-infra
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: AzureMachine
    name: example-workers-xlqbj-96svj
  providerID: azure:///subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/example-infra-rg/providers/Microsoft.Compute/virtualMachines/example-workers-xlqbj-96svj
  version: v1.34.3
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:14:04Z"
    message: ""
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T12:14:04Z"
    message: |-
      * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion
      * InfrastructureReady: virtualmachine failed to delete. err: credential rejected
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T12:13:36Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T12:13:36Z"
    message: ""
    observedGeneration: 3
    reason: DataSecretProvided
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T12:14:42Z"
    message: 'virtualmachine failed to delete. err: credential
      rejected'
    observedGeneration: 3
    reason: DeletionFailed
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T12:13:36Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T12:13:35Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T12:13:36Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T12:13:35Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T12:14:04Z"
    message: Waiting for AzureMachine to be deleted
    observedGeneration: 3
    reason: WaitingForInfrastructureDeletion
    status: "True"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T12:14:42Z"
        message: 'virtualmachine failed to delete. err: credential
          rejected'
        reason: DeletionFailed
        severity: Error
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T12:14:42Z"
        message: 'virtualmachine failed to delete. err: credential
          rejected'
        reason: DeletionFailed
        severity: Error
        status: "False"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T12:14:05Z"
        reason: Deleting
        severity: Info
        status: "False"
        type: NodeHealthy
      - lastTransitionTime: "2026-12-25T12:14:04Z"
        status: "True"
        type: PreTerminateDeleteHookSucceeded
  initialization:
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T12:14:04Z"
  nodeInfo:
    architecture: ""
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: ""
    operatingSystem: ""
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: example-workers-xlqbj-96svj
  observedGeneration: 3
  phase: Deleting
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-groupkind: AzureMachineTemplate.infrastructure.cluster.x-k8s.io
    cluster.x-k8s.io/cloned-from-name: example-workers
    hypershift.openshift.io/nodePool: clusters/example-workers
  creationTimestamp: "2026-12-25T12:13:35Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-25T12:14:04Z"
  finalizers:
  - azuremachine.infrastructure.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: example-infra
    cluster.x-k8s.io/deployment-name: example-workers
    cluster.x-k8s.io/set-name: example-workers-xlqbj
    machine-template-hash: 3533736515-xlqbj
    pool: example-workers
  managedFields:
  - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:hypershift.openshift.io/nodePool: {}
        f:labels:
          f:cluster.x-k8s.io/cluster-name: {}
          f:cluster.x-k8s.io/deployment-name: {}
          f:cluster.x-k8s.io/set-name: {}
          f:machine-template-hash: {}
          f:pool: {}
    manager: capi-machineset-metadata
    operation: Apply
  - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:identity: {}
        f:osDisk:
          f:cachingType: {}
          f:diskSizeGB: {}
          f:managedDisk:
            f:storageAccountType: {}
          f:osType: {}
        f:sshPublicKey: {}
        f:vmSize: {}
    manager: capi-machineset
    operation: Apply
    time: "2026-12-25T12:13:35Z"
  - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"azuremachine.infrastructure.cluster.x-k8s.io": {}
      f:spec:
        f:providerID: {}
    manager: fixture
    operation: Update
    time: "2026-12-25T12:13:35Z"
  - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:ownerReferences:
          k:{"uid":"98b9bc67-b33a-441b-b508-24be92df6ddc"}: {}
    manager: capi-manager
    operation: Update
    time: "2026-12-25T12:13:36Z"
  - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:conditions: {}
        f:ready: {}
        f:vmState: {}
    manager: fixture
    operation: Update
    subresource: status
    time: "2026-12-25T12:14:42Z"
  name: example-workers-xlqbj-96svj
  namespace: clusters-example
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: example-workers-xlqbj-96svj
    uid: 98b9bc67-b33a-441b-b508-24be92df6ddc
  resourceVersion: "13686"
  uid: 48a85386-354d-44c7-b83b-ab08c3208596
spec:
  identity: None
  osDisk:
    cachingType: None
    diskSizeGB: 120
    managedDisk:
      storageAccountType: Premium_LRS
    osType: Linux
  providerID: azure:///subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/example-infra-rg/providers/Microsoft.Compute/virtualMachines/example-workers-xlqbj-96svj
  sshPublicKey: ""
  vmSize: Standard_D4s_v5
status:
  conditions:
  - lastTransitionTime: "2026-12-25T12:14:42Z"
    message: 'virtualmachine failed to delete. err: credential
      rejected'
    reason: DeletionFailed
    severity: Error
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T12:14:42Z"
    message: 'virtualmachine failed to delete. err: credential
      rejected'
    reason: DeletionFailed
    severity: Error
    status: "False"
    type: VMRunning
  ready: true
  vmState: Succeeded
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2026-12-25T12:11:04Z"
  finalizers:
  - hypershift.openshift.io/component-finalizer
  generation: 1
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"hypershift.openshift.io/component-finalizer": {}
      f:spec:
        f:progressDeadlineSeconds: {}
        f:replicas: {}
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:strategy:
          f:rollingUpdate:
            .: {}
            f:maxSurge: {}
            f:maxUnavailable: {}
          f:type: {}
        f:template:
          f:metadata:
            f:labels:
              .: {}
              f:app: {}
          f:spec:
            f:containers:
              k:{"name":"manager"}:
                .: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
            f:dnsPolicy: {}
            f:restartPolicy: {}
            f:schedulerName: {}
            f:securityContext: {}
            f:terminationGracePeriodSeconds: {}
    manager: fixture
    operation: Update
    time: "2026-12-25T12:11:04Z"
  name: capi-provider
  namespace: clusters-example
  resourceVersion: "13475"
  uid: 9408ae4b-4c4f-4d0d-8643-40a1a506c403
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: capi-provider
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: capi-provider
    spec:
      containers:
      - image: registry.invalid/capi-provider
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
status: {}
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-25T12:14:42Z"
  finalizers:
  - service.kubernetes.io/load-balancer-cleanup
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"service.kubernetes.io/load-balancer-cleanup": {}
      f:spec:
        f:allocateLoadBalancerNodePorts: {}
        f:externalTrafficPolicy: {}
        f:internalTrafficPolicy: {}
        f:ports:
          .: {}
          k:{"port":6443,"protocol":"TCP"}:
            .: {}
            f:port: {}
            f:protocol: {}
            f:targetPort: {}
        f:sessionAffinity: {}
        f:type: {}
    manager: fixture
    operation: Update
    time: "2026-12-25T12:14:42Z"
  name: kube-apiserver
  namespace: clusters-example
  resourceVersion: "13685"
  uid: 51618a8e-3d48-42a4-8673-fc9d6c84cc6d
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.0.0.180
  clusterIPs:
  - 10.0.0.180
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - nodePort: 31818
    port: 6443
    protocol: TCP
    targetPort: 6443
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T11:41:00Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: demo-cp-0
  namespace: azure-stuck
  resourceVersion: "524"
  uid: d23e4871-8b34-4161-8638-94202709409d
kind: Event
lastTimestamp: "2026-12-25T11:41:02Z"
message: demo-cp-0
metadata:
  creationTimestamp: "2026-12-25T11:41:02Z"
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:count: {}
      f:firstTimestamp: {}
      f:involvedObject: {}
      f:lastTimestamp: {}
      f:message: {}
      f:reason: {}
      f:reportingComponent: {}
      f:source:
        f:component: {}
      f:type: {}
    manager: capi-manager
    operation: Update
    time: "2026-12-25T11:41:06Z"
  name: demo-cp-0.18f47c560a779c20
  namespace: azure-stuck
  resourceVersion: "830"
  uid: d96ff9ec-3189-43c9-96aa-b3979e98fe27
reason: SuccessfulSetNodeRef
reportingComponent: machine-controller
reportingInstance: ""
source:
  component: machine-controller
type: Normal
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-12-25T12:11:04Z'
  labels:
    app: capi-provider
    pod-template-hash: 7d9f8b6c54
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:containers:
          k:{"name":"manager"}:
            .: {}
            f:args: {}
            f:command: {}
            f:env:
              k:{"name":"MY_NAMESPACE"}:
                .: {}
                f:name: {}
                f:valueFrom:
                  f:fieldRef:
                    f:apiVersion: {}
                    f:fieldPath: {}
              k:{"name":"RELEASE_VERSION"}:
                .: {}
                f:name: {}
                f:value: {}
            f:image: {}
            f:imagePullPolicy: {}
            f:livenessProbe:
              f:failureThreshold: {}
              f:httpGet:
                f:path: {}
                f:port: {}
                f:scheme: {}
              f:periodSeconds: {}
              f:successThreshold: {}
              f:timeoutSeconds: {}
            f:name: {}
            f:resources:
              f:requests:
                f:cpu: {}
                f:memory: {}
            f:securityContext:
              f:allowPrivilegeEscalation: {}
              f:capabilities:
                f:drop: {}
              f:runAsNonRoot: {}
            f:terminationMessagePath: {}
            f:terminationMessagePolicy: {}
            f:volumeMounts:
              k:{"name":"audit-logs"}:
                .: {}
                f:mountPath: {}
                f:name: {}
              k:{"name":"client-ca"}:
                .: {}
                f:mountPath: {}
                f:name: {}
              k:{"name":"cloud-token"}:
                .: {}
                f:mountPath: {}
                f:name: {}
              k:{"name":"config"}:
                .: {}
                f:mountPath: {}
                f:name: {}
              k:{"name":"kubeconfig"}:
                .: {}
                f:mountPath: {}
                f:name: {}
              k:{"name":"serving-cert"}:
                .: {}
                f:mountPath: {}
                f:name: {}
          k:{"name":"token-minter"}:
            .: {}
            f:args: {}
            f:command: {}
            f:env:
              k:{"name":"MY_NAMESPACE"}:
                .: {}
                f:name: {}
                f:valueFrom:
                  f:fieldRef:
                    f:apiVersion: {}
                    f:fieldPath: {}
              k:{"name":"RELEASE_VERSION"}:
                .: {}
                f:name: {}
                f:value: {}
            f:image: {}
            f:imagePullPolicy: {}
            f:livenessProbe:
              f:failureThreshold: {}
              f:httpGet:
                f:path: {}
                f:port: {}
                f:scheme: {}
              f:periodSeconds: {}
              f:successThreshold: {}
              f:timeoutSeconds: {}
            f:name: {}
            f:resources:
              f:requests:
                f:cpu: {}
                f:memory: {}
            f:securityContext:
              f:allowPrivilegeEscalation: {}
              f:capabilities:
                f:drop: {}
              f:runAsNonRoot: {}
            f:terminationMessagePath: {}
            f:terminationMessagePolicy: {}
            f:volumeMounts:
              k:{"name":"audit-logs"}:
                .: {}
                f:mountPath: {}
                f:name: {}
              k:{"name":"client-ca"}:
                .: {}
                f:mountPath: {}
                f:name: {}
              k:{"name":"cloud-token"}:
                .: {}
                f:mountPath: {}
                f:name: {}
              k:{"name":"config"}:
                .: {}
                f:mountPath: {}
                f:name: {}
              k:{"name":"kubeconfig"}:
                .: {}
                f:mountPath: {}
                f:name: {}
              k:{"name":"serving-cert"}:
                .: {}
                f:mountPath: {}
                f:name: {}
        f:dnsPolicy: {}
        f:enableServiceLinks: {}
        f:nodeName: {}
        f:priority: {}
        f:priorityClassName: {}
        f:restartPolicy: {}
        f:schedulerName: {}
        f:serviceAccountName: {}
        f:terminationGracePeriodSeconds: {}
        f:tolerations: {}
        f:volumes:
          k:{"name":"audit-logs"}:
            .: {}
            f:name: {}
            f:secret:
              f:defaultMode: {}
              f:secretName: {}
          k:{"name":"client-ca"}:
            .: {}
            f:name: {}
            f:secret:
              f:defaultMode: {}
              f:secretName: {}
          k:{"name":"cloud-token"}:
            .: {}
            f:name: {}
            f:secret:
              f:defaultMode: {}
              f:secretName: {}
          k:{"name":"config"}:
            .: {}
            f:name: {}
            f:secret:
              f:defaultMode: {}
              f:secretName: {}
          k:{"name":"kubeconfig"}:
            .: {}
            f:name: {}
            f:secret:
              f:defaultMode: {}
              f:secretName: {}
          k:{"name":"serving-cert"}:
            .: {}
            f:name: {}
            f:secret:
              f:defaultMode: {}
              f:secretName: {}
    manager: kube-controller-manager
    operation: Update
    time: '2026-12-25T12:11:04Z'
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:conditions: {}
        f:containerStatuses:
          k:{"name":"manager"}:
            .: {}
            f:containerID: {}
            f:image: {}
            f:imageID: {}
            f:lastState: {}
            f:name: {}
            f:ready: {}
            f:restartCount: {}
            f:started: {}
            f:state:
              f:running:
                f:startedAt: {}
          k:{"name":"token-minter"}:
            .: {}
            f:containerID: {}
            f:image: {}
            f:imageID: {}
            f:lastState: {}
            f:name: {}
            f:ready: {}
            f:restartCount: {}
            f:started: {}
            f:state:
              f:running:
                f:startedAt: {}
        f:hostIP: {}
        f:phase: {}
        f:podIP: {}
        f:qosClass: {}
        f:startTime: {}
    manager: kubelet
    operation: Update
    time: '2026-12-25T12:11:04Z'
  name: p
  namespace: n
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: capi-provider-7d9f8b6c54
    uid: 353ddae3-b3f7-4716-971a-0360db3882a4
  resourceVersion: '13620'
  uid: u
spec:
  containers:
  - args:
    - --serving-cert=/etc/kubernetes/serving-cert/value
    - --client-ca=/etc/kubernetes/client-ca/value
    - --kubeconfig=/etc/kubernetes/kubeconfig/value
    - --cloud-token=/etc/kubernetes/cloud-token/value
    - --config=/etc/kubernetes/config/value
    - --audit-logs=/etc/kubernetes/audit-logs/value
    command:
    - /usr/bin/manager
    env:
    - name: MY_NAMESPACE
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.namespace
    - name: RELEASE_VERSION
      value: 4.20.3
    image: registry.example.com/release/component@sha256:3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 5
      httpGet:
        path: /healthz
        port: 9440
        scheme: HTTP
      periodSeconds: 60
      successThreshold: 1
      timeoutSeconds: 5
    name: manager
    resources:
      requests:
        cpu: 10m
        memory: 100Mi
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: FallbackToLogsOnError
    volumeMounts:
    - mountPath: /etc/kubernetes/serving-cert
      name: serving-cert
    - mountPath: /etc/kubernetes/client-ca
      name: client-ca
    - mountPath: /etc/kubernetes/kubeconfig
      name: kubeconfig
    - mountPath: /etc/kubernetes/cloud-token
      name: cloud-token
    - mountPath: /etc/kubernetes/config
      name: config
    - mountPath: /etc/kubernetes/audit-logs
      name: audit-logs
  - args:
    - --serving-cert=/etc/kubernetes/serving-cert/value
    - --client-ca=/etc/kubernetes/client-ca/value
    - --kubeconfig=/etc/kubernetes/kubeconfig/value
    - --cloud-token=/etc/kubernetes/cloud-token/value
    - --config=/etc/kubernetes/config/value
    - --audit-logs=/etc/kubernetes/audit-logs/value
    command:
    - /usr/bin/token-minter
    env:
    - name: MY_NAMESPACE
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.namespace
    - name: RELEASE_VERSION
      value: 4.20.3
    image: registry.example.com/release/component@sha256:3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 5
      httpGet:
        path: /healthz
        port: 9440
        scheme: HTTP
      periodSeconds: 60
      successThreshold: 1
      timeoutSeconds: 5
    name: token-minter
    resources:
      requests:
        cpu: 10m
        memory: 100Mi
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      runAsNonRoot: true
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: FallbackToLogsOnError
    volumeMounts:
    - mountPath: /etc/kubernetes/serving-cert
      name: serving-cert
    - mountPath: /etc/kubernetes/client-ca
      name: client-ca
    - mountPath: /etc/kubernetes/kubeconfig
      name: kubeconfig
    - mountPath: /etc/kubernetes/cloud-token
      name: cloud-token
    - mountPath: /etc/kubernetes/config
      name: config
    - mountPath: /etc/kubernetes/audit-logs
      name: audit-logs
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: worker-3
  priority: 100000000
  priorityClassName: hypershift-control-plane
  restartPolicy: Always
  schedulerName: default-scheduler
  serviceAccountName: capi-provider
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: serving-cert
    secret:
      defaultMode: 416
      secretName: serving-cert
  - name: client-ca
    secret:
      defaultMode: 416
      secretName: client-ca
  - name: kubeconfig
    secret:
      defaultMode: 416
      secretName: kubeconfig
  - name: cloud-token
    secret:
      defaultMode: 416
      secretName: cloud-token
  - name: config
    secret:
      defaultMode: 416
      secretName: config
  - name: audit-logs
    secret:
      defaultMode: 416
      secretName: audit-logs
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: '2026-12-25T12:11:04Z'
    status: 'True'
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: '2026-12-25T12:11:04Z'
    status: 'True'
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: '2026-12-25T12:11:04Z'
    status: 'True'
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: '2026-12-25T12:11:04Z'
    status: 'True'
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: '2026-12-25T12:11:04Z'
    status: 'True'
    type: PodScheduled
  containerStatuses:
  - containerID: cri-o://c41dc41dc41dc41dc41dc41dc41dc41dc41dc41dc41dc41dc41dc41dc41dc41d
    image: registry.example.com/release/component@sha256:3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a
    imageID: registry.example.com/release/component@sha256:3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-12-25T12:11:04Z'
  - containerID: cri-o://c41dc41dc41dc41dc41dc41dc41dc41dc41dc41dc41dc41dc41dc41dc41dc41d
    image: registry.example.com/release/component@sha256:3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a
    imageID: registry.example.com/release/component@sha256:3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a3f9a
    lastState: {}
    name: token-minter
    ready: true
    restartCount: 0
    started: true
    state:
      running:
        startedAt: '2026-12-25T12:11:04Z'
  hostIP: 10.0.128.7
  phase: Running
  podIP: 10.131.0.52
  qosClass: Burstable
  startTime: '2026-12-25T12:11:04Z'
