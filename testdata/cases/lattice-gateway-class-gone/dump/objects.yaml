apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: default
  name: default
  resourceVersion: '605836'
  uid: 286a2b4e-2e81-46e1-8375-117028213c7c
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
  resourceVersion: '15075983'
  uid: 43596bd5-d35d-43e0-a1f0-2d99f7bedce8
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
  resourceVersion: '5544179'
  uid: 4d76e835-7d1f-4013-99ad-690ebeb7f7de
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
  resourceVersion: '7929657'
  uid: 20ac1109-fbee-4122-964d-e3fdaa6d2f56
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: '8679331'
  uid: a2a6fcbb-5a3e-4a53-9ff5-0bfd6fb676e3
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
  resourceVersion: '12692200'
  uid: 49d08fdc-51d2-43e2-bc69-779d7bea7ce8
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
  resourceVersion: '3102845'
  uid: 253305d6-6c94-4711-9137-800716acb15d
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
  resourceVersion: '3811441'
  uid: 6a095f81-96a9-4882-b1fc-96365eda5184
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: aws-application-networking-system
  name: aws-application-networking-system
  resourceVersion: '1917624'
  uid: 8ba93b90-4c37-4867-8bf3-57eaec21dedf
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
    control-plane: gateway-api-controller
  name: gateway-api-controller
  namespace: aws-application-networking-system
  resourceVersion: '15974966'
  uid: 43a34742-6640-485c-892c-09ddba8b2004
spec:
  replicas: 1
  selector:
    matchLabels:
      control-plane: gateway-api-controller
  template:
    metadata:
      labels:
        control-plane: gateway-api-controller
    spec:
      containers:
      - image: public.ecr.aws/aws-application-networking-k8s/aws-gateway-controller:v0.0.7
        name: manager
      serviceAccountName: gateway-api-controller
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "gateway-api-controller-e628230f34" has successfully progressed.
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
  name: gateway-api-controller
  namespace: aws-application-networking-system
  resourceVersion: '15039518'
  uid: 64da51ad-b155-4a74-adf4-e055bd8c1ce5
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  name: gateway-api-controller
  resourceVersion: '9070364'
  uid: 4357fb4c-3dbe-4c40-b8df-264e5f4d8330
rules:
- apiGroups:
  - gateway.networking.k8s.io
  resources:
  - gateways
  - gateways/finalizers
  - gatewayclasses
  - httproutes
  verbs:
  - get
  - list
  - watch
  - create
  - update
  - patch
  - delete
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  name: gateway-api-controller
  resourceVersion: '16677301'
  uid: d90ecee1-2741-416c-a196-24eb35a0dfc0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: gateway-api-controller
subjects:
- kind: ServiceAccount
  name: gateway-api-controller
  namespace: aws-application-networking-system
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: gatewayclasses.gateway.networking.k8s.io
  resourceVersion: '1813826'
  uid: f04758e1-ecc3-472b-9be8-a28c01e67515
spec:
  conversion:
    strategy: None
  group: gateway.networking.k8s.io
  names:
    kind: GatewayClass
    listKind: GatewayClassList
    plural: gatewayclasses
    singular: gatewayclass
  scope: Cluster
  versions:
  - name: v1beta1
    served: true
    storage: true
status:
  acceptedNames:
    kind: GatewayClass
    listKind: GatewayClassList
    plural: gatewayclasses
    singular: gatewayclass
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: no conflicts found
    reason: NoConflicts
    status: 'True'
    type: NamesAccepted
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: the initial names have been accepted
    reason: InitialNamesAccepted
    status: 'True'
    type: Established
  storedVersions:
  - v1beta1
---
apiVersion: gateway.networking.k8s.io/v1beta1
kind: GatewayClass
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: istio
  resourceVersion: '8185123'
  uid: 8be3d4ee-8d94-4d6c-9db6-944284270e77
spec:
  controllerName: istio.io/gateway-controller
status:
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    reason: Accepted
    status: 'True'
    type: Accepted
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: istio-system
  name: istio-system
  resourceVersion: '5796577'
  uid: 299caa97-01fc-46aa-af0a-973470313177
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
    app: istiod
  name: istiod
  namespace: istio-system
  resourceVersion: '3437371'
  uid: 6c05f2f9-7e2c-49ae-b505-669eaec3f840
spec:
  replicas: 1
  selector:
    matchLabels:
      app: istiod
  template:
    metadata:
      labels:
        app: istiod
    spec:
      containers:
      - image: docker.io/istio/pilot:1.17.1
        name: manager
      serviceAccountName: istiod
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "istiod-014570d1c5" has successfully progressed.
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
  name: istiod
  namespace: istio-system
  resourceVersion: '1870682'
  uid: 6ed59166-f92e-4f3a-93de-2dd30e0b366d
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: hotel
  name: hotel
  resourceVersion: '195368'
  uid: f973a50d-d38b-496a-830a-2afa2149ce28
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: gateway.networking.k8s.io/v1beta1
kind: Gateway
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-08T11:10:00Z'
  finalizers:
  - gateway.k8s.aws/resources
  generation: 2
  managedFields:
  - apiVersion: gateway.networking.k8s.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:gatewayClassName: {}
        f:listeners: {}
    manager: kubectl-client-side-apply
    operation: Update
    time: '2026-11-06T10:30:00Z'
  - apiVersion: gateway.networking.k8s.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"gateway.k8s.aws/resources": {}
    manager: manager
    operation: Update
    time: '2026-11-06T10:30:00Z'
  - apiVersion: gateway.networking.k8s.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:conditions: {}
    manager: manager
    operation: Update
    subresource: status
    time: '2026-11-06T10:30:00Z'
  name: front-desk
  namespace: hotel
  resourceVersion: '10280388'
  uid: 9790120f-8f88-49bf-ae2f-c7c6e66d1911
spec:
  gatewayClassName: amazon-vpc-lattice
  listeners:
  - name: http
    port: 80
    protocol: HTTP
status:
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: application-networking.k8s.aws/gateway-api-controller
    reason: Accepted
    status: 'True'
    type: Accepted
