apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    generation: 1
    labels:
      app: rancher
    name: rancher
    namespace: cattle-system
    resourceVersion: '16482834'
    uid: db9ed515-7efc-4313-9e26-0b3bbfa96e06
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: rancher
    template:
      metadata:
        labels:
          app: rancher
      spec:
        containers:
        - image: rancher/rancher:v2.10.3
          name: rancher
        serviceAccountName: rancher
  status:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: '2026-11-06T10:30:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-11-06T10:30:00Z'
      message: ReplicaSet "rancher-01b937b34a" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    generation: 1
    labels:
      app: rancher-webhook
    name: rancher-webhook
    namespace: cattle-system
    resourceVersion: '5480435'
    uid: 2a193fad-ee0a-474e-b0c3-d50c431271a4
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: rancher-webhook
    template:
      metadata:
        labels:
          app: rancher-webhook
      spec:
        containers:
        - image: rancher/rancher-webhook:v0.6.4
          name: manager
        serviceAccountName: rancher-webhook
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-11-06T10:30:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-11-06T10:30:00Z'
      message: ReplicaSet "rancher-webhook-e712b4a48c" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata: {}
