apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    generation: 1
    labels:
      k8s-app: kube-dns
    name: coredns
    namespace: kube-system
    resourceVersion: '6964419'
    uid: a4b83b3e-3df2-43e6-820d-3a8cd68a98dc
  spec:
    replicas: 2
    selector:
      matchLabels:
        k8s-app: kube-dns
    template:
      metadata:
        labels:
          k8s-app: kube-dns
      spec:
        containers:
        - image: registry.k8s.io/coredns/coredns:v1.12.1
          name: manager
        serviceAccountName: coredns
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: '2026-11-06T10:30:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-11-06T10:30:00Z'
      message: ReplicaSet "coredns-8a32e516d7" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
kind: DeploymentList
metadata: {}
