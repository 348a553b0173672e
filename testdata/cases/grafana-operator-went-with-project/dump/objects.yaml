apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: default
  name: default
  resourceVersion: '11017018'
  uid: 71db6a20-b6c3-49a9-bea6-c7c7c4f52595
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: kube-system
  name: kube-system
  resourceVersion: '6203077'
  uid: be59f748-d371-48e9-b4b0-ea9b65e8c434
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  labels:
    k8s-app: kube-dns
  name: coredns
  namespace: kube-system
  resourceVersion: '13258305'
  uid: df67529b-a755-499d-938f-7b876b6fdd2e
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
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  name: coredns
  namespace: kube-system
  resourceVersion: '12955574'
  uid: 1204cc40-5036-49e0-92fe-df27220ebd36
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: '3442054'
  uid: 3dbb0aa2-e845-4474-b815-8689f75256f0
spec:
  acquireTime: '2026-12-06T15:50:00.000000Z'
  holderIdentity: cp-1_cd590dae-0f69-4213-850d-eb5d55c9f371
  leaseDurationSeconds: 15
  leaseTransitions: 2
  renewTime: '2026-12-09T10:29:57.000000Z'
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  name: kubernetes
  namespace: default
  resourceVersion: '210930'
  uid: 60b69bc2-4aa8-469c-bc96-7ee38562b0a9
spec:
  clusterIP: 10.96.0.1
  ports:
  - name: https
    port: 443
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  name: cp-1.node-password
  namespace: kube-system
  resourceVersion: '13462755'
  uid: 64224e21-6d8b-405a-8d34-6b89bda16ce5
type: Opaque
---
apiVersion: v1
data:
  Corefile: .:53 {}
kind: ConfigMap
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  name: coredns
  namespace: kube-system
  resourceVersion: '10642276'
  uid: bbccde0a-b8c0-4106-bc6b-9ec28083eeff
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: team-b
  name: team-b
  resourceVersion: '2132411'
  uid: de68f904-0f99-4825-acd7-c3e6719889fa
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  labels:
    name: grafana-operator
  name: grafana-operator
  namespace: team-b
  resourceVersion: '955800'
  uid: fc53222a-52c9-46e3-9e90-7e38b42c64e6
spec:
  replicas: 1
  selector:
    matchLabels:
      name: grafana-operator
  template:
    metadata:
      labels:
        name: grafana-operator
    spec:
      containers:
      - env:
        - name: WATCH_NAMESPACE
          value: team-b
        - name: OPERATOR_NAME
          value: grafana-operator
        image: quay.io/integreatly/grafana-operator:v2.0.0
        name: manager
      serviceAccountName: grafana-operator
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "grafana-operator-5689f1966f" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: 'True'
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  name: grafana-operator
  namespace: team-b
  resourceVersion: '12218670'
  uid: 7bf22028-e8c3-4fa3-886c-b2602cba4543
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  name: grafana-operator
  namespace: team-b
  resourceVersion: '12781256'
  uid: 67e73c74-8400-4f59-84f7-de0bd2f898d7
rules:
- apiGroups:
  - integreatly.org
  resources:
  - '*'
  verbs:
  - '*'
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  name: grafana-operator
  namespace: team-b
  resourceVersion: '11282411'
  uid: 8a137c7f-5891-4f50-8923-f24457db8b76
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: grafana-operator
subjects:
- kind: ServiceAccount
  name: grafana-operator
  namespace: team-b
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  deletionTimestamp: '2026-12-09T05:49:48Z'
  labels:
    kubernetes.io/metadata.name: team-a
  name: team-a
  resourceVersion: '4490568'
  uid: 9abadf0e-4d06-43d3-833d-df6166fa2ee5
spec:
  finalizers:
  - kubernetes
status:
  conditions:
  - lastTransitionTime: '2026-12-09T05:49:54Z'
    message: All resources successfully discovered
    reason: ResourcesDiscovered
    status: 'False'
    type: NamespaceDeletionDiscoveryFailure
  - lastTransitionTime: '2026-12-09T05:49:54Z'
    message: All legacy kube types successfully parsed
    reason: ParsedGroupVersions
    status: 'False'
    type: NamespaceDeletionGroupVersionParsingFailure
  - lastTransitionTime: '2026-12-09T05:49:54Z'
    message: All content successfully deleted, may be waiting on finalization
    reason: ContentDeleted
    status: 'False'
    type: NamespaceDeletionContentFailure
  - lastTransitionTime: '2026-12-09T05:49:54Z'
    message: 'Some resources are remaining: grafanadatasources.integreatly.org has 1 resource instances'
    reason: SomeResourcesRemain
    status: 'True'
    type: NamespaceContentRemaining
  - lastTransitionTime: '2026-12-09T05:49:54Z'
    message: 'Some content in the namespace has finalizers remaining: grafana.cleanup in 1 resource instances'
    reason: SomeFinalizersRemain
    status: 'True'
    type: NamespaceFinalizersRemaining
  phase: Terminating
---
apiVersion: integreatly.org/v1alpha1
kind: GrafanaDataSource
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-09T05:50:00Z'
  finalizers:
  - grafana.cleanup
  generation: 2
  name: prometheus
  namespace: team-a
  resourceVersion: '5097707'
  uid: 2580eb2e-c9ed-44f0-91e6-f638ac7b6ff2
spec:
  datasources:
  - name: Prometheus
    type: prometheus
    url: http://prometheus-operated:9090
  name: prometheus.yaml
