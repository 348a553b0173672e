# A hosted cluster on Azure whose provider may no longer delete its VMs.
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  name: larch
  namespace: clusters
  uid: 25c49be8-8dcb-5208-93dd-8d91518eaa66
  creationTimestamp: "2026-02-24T08:15:00Z"
  deletionTimestamp: "2026-03-03T00:05:00Z"
  finalizers:
  - hypershift.openshift.io/finalizer
spec:
  infraID: larch-spr4g
  platform:
    type: Azure
    azure:
      location: eastus
      resourceGroup: larch-spr4g-rg
      subscriptionID: 5f2c1a7e-8d3b-4c69-9e40-7b1d2a6c3f58
  dns:
    baseDomain: example.com
---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata:
  name: larch-workers
  namespace: clusters
  uid: 3fde8751-9e56-589f-bb2d-66f569341d14
  creationTimestamp: "2026-02-24T08:15:00Z"
  deletionTimestamp: "2026-03-03T00:05:00Z"
  finalizers:
  - hypershift.openshift.io/finalizer
  ownerReferences:
  - apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    name: larch
    uid: 25c49be8-8dcb-5208-93dd-8d91518eaa66
spec:
  clusterName: larch
  replicas: 3
  platform:
    type: Azure
---
apiVersion: v1
kind: Namespace
metadata:
  name: clusters-larch
  uid: 04b64704-6f14-51b7-8567-32e4eb34c105
  creationTimestamp: "2026-02-24T08:15:00Z"
  labels:
    hypershift.openshift.io/hosted-control-plane: true
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: larch-spr4g
  namespace: clusters-larch
  uid: 73a8e4ee-7516-51d0-90e5-4e835dfd4873
  creationTimestamp: "2026-02-24T08:15:00Z"
  deletionTimestamp: "2026-03-03T00:05:00Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  annotations:
    hypershift.openshift.io/cluster: clusters/larch
spec:
  controlPlaneRef:
    apiGroup: hypershift.openshift.io
    kind: HostedControlPlane
    name: larch
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: AzureCluster
    name: larch
status:
  phase: Deleting
---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata:
  name: larch
  namespace: clusters-larch
  uid: 1c1d336c-b4d8-59aa-91e4-8b72c787b39d
  creationTimestamp: "2026-02-24T08:15:00Z"
  finalizers:
  - hypershift.openshift.io/finalizer
  labels:
    cluster.x-k8s.io/cluster-name: larch-spr4g
  annotations:
    hypershift.openshift.io/cluster: clusters/larch
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: larch-spr4g
    uid: 73a8e4ee-7516-51d0-90e5-4e835dfd4873
    controller: true
spec:
  infraID: larch-spr4g
  platform:
    type: Azure
    azure:
      location: eastus
      resourceGroup: larch-spr4g-rg
      subscriptionID: 5f2c1a7e-8d3b-4c69-9e40-7b1d2a6c3f58
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureCluster
metadata:
  name: larch
  namespace: clusters-larch
  uid: b185b60d-24dd-5c6f-b11c-de373f4e4295
  creationTimestamp: "2026-02-24T08:15:00Z"
  labels:
    cluster.x-k8s.io/cluster-name: larch-spr4g
  annotations:
    hypershift.openshift.io/cluster: clusters/larch
    cluster.x-k8s.io/managed-by: external
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: larch-spr4g
    uid: 73a8e4ee-7516-51d0-90e5-4e835dfd4873
    controller: true
spec:
  location: eastus
  resourceGroup: larch-spr4g-rg
  subscriptionID: 5f2c1a7e-8d3b-4c69-9e40-7b1d2a6c3f58
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: larch-workers
  namespace: clusters-larch
  uid: 0c82ba8e-b2a9-5c45-90c9-b27695c37f98
  creationTimestamp: "2026-02-24T08:15:00Z"
  deletionTimestamp: "2026-03-03T00:05:00Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  labels:
    cluster.x-k8s.io/cluster-name: larch-spr4g
  annotations:
    hypershift.openshift.io/nodePool: clusters/larch-workers
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: larch-spr4g
    uid: 73a8e4ee-7516-51d0-90e5-4e835dfd4873
spec:
  clusterName: larch-spr4g
  replicas: 3
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata:
  name: larch-workers-xlqbj
  namespace: clusters-larch
  uid: 23f97707-2f65-50b6-a470-ad61508aa9b5
  creationTimestamp: "2026-02-24T08:15:00Z"
  deletionTimestamp: "2026-03-03T00:05:00Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  labels:
    cluster.x-k8s.io/cluster-name: larch-spr4g
  annotations:
    hypershift.openshift.io/nodePool: clusters/larch-workers
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    name: larch-workers
    uid: 0c82ba8e-b2a9-5c45-90c9-b27695c37f98
    controller: true
spec:
  clusterName: larch-spr4g
  replicas: 3
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  name: larch-workers-xlqbj-4xk7d
  namespace: clusters-larch
  uid: 059488b2-664c-590c-81d4-11e112e470f5
  creationTimestamp: "2026-02-24T08:15:00Z"
  deletionTimestamp: "2026-03-03T00:05:00Z"
  finalizers:
  - machine.cluster.x-k8s.io
  labels:
    cluster.x-k8s.io/cluster-name: larch-spr4g
  annotations:
    hypershift.openshift.io/nodePool: clusters/larch-workers
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineSet
    name: larch-workers-xlqbj
    uid: 23f97707-2f65-50b6-a470-ad61508aa9b5
    controller: true
spec:
  clusterName: larch-spr4g
  providerID: azure:///subscriptions/5f2c1a7e-8d3b-4c69-9e40-7b1d2a6c3f58/resourceGroups/larch-spr4g-rg/providers/Microsoft.Compute/virtualMachines/larch-workers-xlqbj-4xk7d
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: AzureMachine
    name: larch-workers-xlqbj-4xk7d
status:
  phase: Deleting
  conditions:
  - type: Deleting
    status: "True"
    reason: WaitingForInfrastructureDeletion
    lastTransitionTime: "2026-03-03T00:05:02Z"
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachine
metadata:
  name: larch-workers-xlqbj-4xk7d
  namespace: clusters-larch
  uid: b97488bf-342e-5c71-a2cf-7c076d89c267
  creationTimestamp: "2026-02-24T08:15:00Z"
  deletionTimestamp: "2026-03-03T00:05:02Z"
  finalizers:
  - azuremachine.infrastructure.cluster.x-k8s.io
  labels:
    cluster.x-k8s.io/cluster-name: larch-spr4g
  annotations:
    hypershift.openshift.io/nodePool: clusters/larch-workers
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    name: larch-workers-xlqbj-4xk7d
    uid: 059488b2-664c-590c-81d4-11e112e470f5
    controller: true
spec:
  providerID: azure:///subscriptions/5f2c1a7e-8d3b-4c69-9e40-7b1d2a6c3f58/resourceGroups/larch-spr4g-rg/providers/Microsoft.Compute/virtualMachines/larch-workers-xlqbj-4xk7d
  vmSize: Standard_D4s_v5
  osDisk:
    osType: Linux
status:
  conditions:
  - type: VMRunning
    status: "False"
    reason: DeletionFailed
    severity: Error
    lastTransitionTime: "2026-03-03T03:11:24Z"
    message: |-
      virtualmachine failed to delete. err: failed to delete resource larch-spr4g-rg/larch-workers-xlqbj-4xk7d (service: virtualmachine): DELETE https://management.azure.com/subscriptions/5f2c1a7e-8d3b-4c69-9e40-7b1d2a6c3f58/resourceGroups/larch-spr4g-rg/providers/Microsoft.Compute/virtualMachines/larch-workers-xlqbj-4xk7d
      RESPONSE 403: 403 Forbidden
      ERROR CODE: AuthorizationFailed
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  name: larch-workers-xlqbj-h9q2m
  namespace: clusters-larch
  uid: 932aceb6-b0ab-5644-bf02-5d5aba01f3e7
  creationTimestamp: "2026-02-24T08:15:00Z"
  deletionTimestamp: "2026-03-03T00:05:00Z"
  finalizers:
  - machine.cluster.x-k8s.io
  labels:
    cluster.x-k8s.io/cluster-name: larch-spr4g
  annotations:
    hypershift.openshift.io/nodePool: clusters/larch-workers
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineSet
    name: larch-workers-xlqbj
    uid: 23f97707-2f65-50b6-a470-ad61508aa9b5
    controller: true
spec:
  clusterName: larch-spr4g
  providerID: azure:///subscriptions/5f2c1a7e-8d3b-4c69-9e40-7b1d2a6c3f58/resourceGroups/larch-spr4g-rg/providers/Microsoft.Compute/virtualMachines/larch-workers-xlqbj-h9q2m
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: AzureMachine
    name: larch-workers-xlqbj-h9q2m
status:
  phase: Deleting
  conditions:
  - type: Deleting
    status: "True"
    reason: WaitingForInfrastructureDeletion
    lastTransitionTime: "2026-03-03T00:05:02Z"
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachine
metadata:
  name: larch-workers-xlqbj-h9q2m
  namespace: clusters-larch
  uid: 11e3ca7e-3f3a-5a78-8ccb-d93934770f69
  creationTimestamp: "2026-02-24T08:15:00Z"
  deletionTimestamp: "2026-03-03T00:05:02Z"
  finalizers:
  - azuremachine.infrastructure.cluster.x-k8s.io
  labels:
    cluster.x-k8s.io/cluster-name: larch-spr4g
  annotations:
    hypershift.openshift.io/nodePool: clusters/larch-workers
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    name: larch-workers-xlqbj-h9q2m
    uid: 932aceb6-b0ab-5644-bf02-5d5aba01f3e7
    controller: true
spec:
  providerID: azure:///subscriptions/5f2c1a7e-8d3b-4c69-9e40-7b1d2a6c3f58/resourceGroups/larch-spr4g-rg/providers/Microsoft.Compute/virtualMachines/larch-workers-xlqbj-h9q2m
  vmSize: Standard_D4s_v5
  osDisk:
    osType: Linux
status:
  conditions:
  - type: VMRunning
    status: "False"
    reason: DeletionFailed
    severity: Error
    lastTransitionTime: "2026-03-03T03:11:24Z"
    message: |-
      virtualmachine failed to delete. err: failed to delete resource larch-spr4g-rg/larch-workers-xlqbj-h9q2m (service: virtualmachine): DELETE https://management.azure.com/subscriptions/5f2c1a7e-8d3b-4c69-9e40-7b1d2a6c3f58/resourceGroups/larch-spr4g-rg/providers/Microsoft.Compute/virtualMachines/larch-workers-xlqbj-h9q2m
      RESPONSE 403: 403 Forbidden
      ERROR CODE: AuthorizationFailed
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  name: larch-workers-xlqbj-w6ztb
  namespace: clusters-larch
  uid: 1f3c5a21-257d-5d2a-afa9-0cc09bdf4e85
  creationTimestamp: "2026-02-24T08:15:00Z"
  deletionTimestamp: "2026-03-03T00:05:00Z"
  finalizers:
  - machine.cluster.x-k8s.io
  labels:
    cluster.x-k8s.io/cluster-name: larch-spr4g
  annotations:
    hypershift.openshift.io/nodePool: clusters/larch-workers
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineSet
    name: larch-workers-xlqbj
    uid: 23f97707-2f65-50b6-a470-ad61508aa9b5
    controller: true
spec:
  clusterName: larch-spr4g
  providerID: azure:///subscriptions/5f2c1a7e-8d3b-4c69-9e40-7b1d2a6c3f58/resourceGroups/larch-spr4g-rg/providers/Microsoft.Compute/virtualMachines/larch-workers-xlqbj-w6ztb
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: AzureMachine
    name: larch-workers-xlqbj-w6ztb
status:
  phase: Deleting
  conditions:
  - type: Deleting
    status: "True"
    reason: WaitingForInfrastructureDeletion
    lastTransitionTime: "2026-03-03T00:05:02Z"
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: AzureMachine
metadata:
  name: larch-workers-xlqbj-w6ztb
  namespace: clusters-larch
  uid: 884a6476-3cd7-513e-83c1-67eeefe5cbd9
  creationTimestamp: "2026-02-24T08:15:00Z"
  deletionTimestamp: "2026-03-03T00:05:02Z"
  finalizers:
  - azuremachine.infrastructure.cluster.x-k8s.io
  labels:
    cluster.x-k8s.io/cluster-name: larch-spr4g
  annotations:
    hypershift.openshift.io/nodePool: clusters/larch-workers
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    name: larch-workers-xlqbj-w6ztb
    uid: 1f3c5a21-257d-5d2a-afa9-0cc09bdf4e85
    controller: true
spec:
  providerID: azure:///subscriptions/5f2c1a7e-8d3b-4c69-9e40-7b1d2a6c3f58/resourceGroups/larch-spr4g-rg/providers/Microsoft.Compute/virtualMachines/larch-workers-xlqbj-w6ztb
  vmSize: Standard_D4s_v5
  osDisk:
    osType: Linux
status:
  conditions:
  - type: VMRunning
    status: "False"
    reason: DeletionFailed
    severity: Error
    lastTransitionTime: "2026-03-03T03:11:24Z"
    message: |-
      virtualmachine failed to delete. err: failed to delete resource larch-spr4g-rg/larch-workers-xlqbj-w6ztb (service: virtualmachine): DELETE https://management.azure.com/subscriptions/5f2c1a7e-8d3b-4c69-9e40-7b1d2a6c3f58/resourceGroups/larch-spr4g-rg/providers/Microsoft.Compute/virtualMachines/larch-workers-xlqbj-w6ztb
      RESPONSE 403: 403 Forbidden
      ERROR CODE: AuthorizationFailed
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cluster-api
  namespace: clusters-larch
  uid: ed8b91d1-3f3a-59e4-97a6-e19cb160111f
  creationTimestamp: "2026-02-24T08:15:00Z"
  finalizers:
  - hypershift.openshift.io/component-finalizer
spec:
  replicas: 1
status:
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: capi-provider
  namespace: clusters-larch
  uid: 04ac3769-607c-5664-b612-ca31fb68a5da
  creationTimestamp: "2026-02-24T08:15:00Z"
  finalizers:
  - hypershift.openshift.io/component-finalizer
spec:
  replicas: 1
status:
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: control-plane-operator
  namespace: clusters-larch
  uid: 1bdead02-ffb5-566c-b4dc-74df6e0b3832
  creationTimestamp: "2026-02-24T08:15:00Z"
spec:
  replicas: 1
status:
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
