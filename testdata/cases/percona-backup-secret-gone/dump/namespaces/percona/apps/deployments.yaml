apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    generation: 1
    labels:
      app.kubernetes.io/name: percona-server-mysql-operator
    name: percona-server-mysql-operator
    namespace: percona
    resourceVersion: '9843865'
    uid: da7f8e50-1013-4a6a-90a5-0494a45c661f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: percona-server-mysql-operator
    template:
      metadata:
        labels:
          app.kubernetes.io/name: percona-server-mysql-operator
      spec:
        containers:
        - env:
          - name: WATCH_NAMESPACE
            value: ''
          image: percona/percona-server-mysql-operator:1.0.0
          name: manager
        serviceAccountName: percona-server-mysql-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-11-06T10:30:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-11-06T10:30:00Z'
      message: ReplicaSet "percona-server-mysql-operator-a977adff91" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
metadata: {}
