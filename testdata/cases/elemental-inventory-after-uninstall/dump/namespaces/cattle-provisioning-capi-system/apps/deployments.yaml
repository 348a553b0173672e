apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/provider: cluster-api
      control-plane: controller-manager
    name: capi-controller-manager
    namespace: cattle-provisioning-capi-system
    resourceVersion: '8298634'
    uid: 41aed6c6-a7cc-43ba-bc8e-5479797f9f9b
  spec:
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: cluster-api
        control-plane: controller-manager
    template:
      metadata:
        labels:
          cluster.x-k8s.io/provider: cluster-api
          control-plane: controller-manager
      spec:
        containers:
        - image: rancher/mirrored-cluster-api-controller:v1.8.3
          name: manager
        serviceAccountName: capi-controller-manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-11-06T10:30:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-11-06T10:30:00Z'
      message: ReplicaSet "capi-controller-manager-55cdcd316c" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata: {}
