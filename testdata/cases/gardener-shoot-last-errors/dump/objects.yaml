apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: default
  name: default
  resourceVersion: '7329005'
  uid: 92c15d3d-6cf7-4822-a32d-29a12f56a034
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
  resourceVersion: '4446917'
  uid: 1d185a64-0031-485a-a4df-3bd331a25cb7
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
  resourceVersion: '5960037'
  uid: b87d813f-935b-4a35-8b4a-6af943a9b237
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
  resourceVersion: '531707'
  uid: 1ac0e144-fa8d-4799-86c3-990e917e3d6f
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: '9074520'
  uid: b13b69cd-aa5a-477c-bcd4-0805621d8ec5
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
  resourceVersion: '7065015'
  uid: e49f15f3-98eb-49e2-b0fa-5fb60773cc34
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
  resourceVersion: '5004652'
  uid: 0ceebf82-3944-4a3f-b974-084668f96953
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
  resourceVersion: '13393658'
  uid: c81e220f-35e7-413c-8c13-0877d8e164e1
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: garden
  name: garden
  resourceVersion: '6400873'
  uid: a0d4c751-e020-43f6-ac05-7ee107f37b7e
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
    app: gardener
    role: apiserver
  name: gardener-apiserver
  namespace: garden
  resourceVersion: '13720375'
  uid: 6cc0e7da-2b62-4d73-ad84-cb8eecbd75ac
spec:
  replicas: 1
  selector:
    matchLabels:
      app: gardener
      role: apiserver
  template:
    metadata:
      labels:
        app: gardener
        role: apiserver
    spec:
      containers:
      - image: europe-docker.pkg.dev/gardener-project/releases/gardener/apiserver:v1.5.2
        name: manager
      serviceAccountName: gardener-apiserver
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "gardener-apiserver-3696832b50" has successfully progressed.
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
  name: gardener-apiserver
  namespace: garden
  resourceVersion: '7936702'
  uid: 53e75ac6-fd04-47ca-8579-31b637deb01f
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  labels:
    app: gardener
    role: controller-manager
  name: gardener-controller-manager
  namespace: garden
  resourceVersion: '660904'
  uid: 0d823029-6b0c-4c31-b509-5b12e547a75e
spec:
  replicas: 1
  selector:
    matchLabels:
      app: gardener
      role: controller-manager
  template:
    metadata:
      labels:
        app: gardener
        role: controller-manager
    spec:
      containers:
      - image: europe-docker.pkg.dev/gardener-project/releases/gardener/controller-manager:v1.5.2
        name: manager
      serviceAccountName: gardener-controller-manager
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "gardener-controller-manager-c31bab1378" has successfully progressed.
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
  name: gardener-controller-manager
  namespace: garden
  resourceVersion: '8489172'
  uid: a92c9fb7-9566-4ee7-b4be-d75f735e0aac
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  labels:
    app: gardener
    role: scheduler
  name: gardener-scheduler
  namespace: garden
  resourceVersion: '16199294'
  uid: fffe1120-2c35-4c98-9ca2-41361519b684
spec:
  replicas: 1
  selector:
    matchLabels:
      app: gardener
      role: scheduler
  template:
    metadata:
      labels:
        app: gardener
        role: scheduler
    spec:
      containers:
      - image: europe-docker.pkg.dev/gardener-project/releases/gardener/scheduler:v1.5.2
        name: manager
      serviceAccountName: gardener-scheduler
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "gardener-scheduler-2235df4c48" has successfully progressed.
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
  name: gardener-scheduler
  namespace: garden
  resourceVersion: '6288568'
  uid: dbd12e3c-f4d8-445c-804a-0ad4c8127e76
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  labels:
    app: gardener
    role: admission-controller
  name: gardener-admission-controller
  namespace: garden
  resourceVersion: '15715260'
  uid: 7f34879c-a7c3-4dcd-a51c-9e554d46db6e
spec:
  replicas: 1
  selector:
    matchLabels:
      app: gardener
      role: admission-controller
  template:
    metadata:
      labels:
        app: gardener
        role: admission-controller
    spec:
      containers:
      - image: europe-docker.pkg.dev/gardener-project/releases/gardener/admission-controller:v1.5.2
        name: manager
      serviceAccountName: gardener-admission-controller
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "gardener-admission-controller-7b4498a0c6" has successfully progressed.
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
  name: gardener-admission-controller
  namespace: garden
  resourceVersion: '15588846'
  uid: 98b7e18f-df30-4e96-b563-c03f26055e35
---
apiVersion: core.gardener.cloud/v1beta1
kind: Seed
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  finalizers:
  - gardener
  generation: 1
  name: aws-eu1
  resourceVersion: '13139922'
  uid: d87517c0-0821-48c4-a78f-1dd765c6759f
spec:
  provider:
    region: eu-west-1
    type: aws
status:
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Gardenlet is posting ready status.
    reason: GardenletReady
    status: 'True'
    type: GardenletReady
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: gardener-system-seed-lease
  name: gardener-system-seed-lease
  resourceVersion: '9778352'
  uid: d847eaaa-b78f-4934-b033-8b9c2a0ea79b
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: aws-eu1
  namespace: gardener-system-seed-lease
  resourceVersion: '13166199'
  uid: 9b33254b-e17d-471a-bdf1-8ded36f1ecd9
spec:
  acquireTime: '2026-12-06T15:50:00.000000Z'
  holderIdentity: aws-eu1_22025283-3d20-4706-a876-5bae6b89e8eb
  leaseDurationSeconds: 15
  leaseTransitions: 2
  renewTime: '2026-12-09T10:29:57.000000Z'
---
apiVersion: core.gardener.cloud/v1beta1
kind: CloudProfile
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  finalizers:
  - gardener
  generation: 1
  name: aws
  resourceVersion: '1065692'
  uid: 6c77ca5b-8cab-4bc7-bc2c-45f4b2760504
spec:
  type: aws
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: garden-lab
  name: garden-lab
  resourceVersion: '15428943'
  uid: 21f0ad5d-9a28-4c19-b26c-17be10341417
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  finalizers:
  - gardener.cloud/gardener
  name: aws-account
  namespace: garden-lab
  resourceVersion: '15518891'
  uid: a1e1d27a-383d-4ee1-b1e7-d78122cc156b
type: Opaque
---
apiVersion: core.gardener.cloud/v1beta1
kind: SecretBinding
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  finalizers:
  - gardener
  name: aws-account
  namespace: garden-lab
  resourceVersion: '4849537'
  uid: 4ca18020-5b17-4fd9-a31b-3e22fb7c2306
secretRef:
  name: aws-account
  namespace: garden-lab
---
apiVersion: core.gardener.cloud/v1beta1
kind: Shoot
metadata:
  annotations:
    confirmation.gardener.cloud/deletion: 'true'
  creationTimestamp: '2026-11-06T10:30:00Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-08T09:30:00Z'
  finalizers:
  - gardener
  generation: 2
  name: avocet
  namespace: garden-lab
  resourceVersion: '11651829'
  uid: 12bdcf05-a877-4979-8b88-dc5afd884edb
spec:
  cloudProfileName: aws
  provider:
    type: aws
  region: eu-west-1
  secretBindingName: aws-account
  seedName: aws-eu1
status:
  lastErrors:
  - codes:
    - ERR_INFRA_DEPENDENCIES
    description: 'task "Waiting until shoot infrastructure has been deleted" failed: Failed to delete Infrastructure shoot--lab--avocet/avocet: Error deleting infrastructure: error deleting VPC: DependencyViolation:
      The vpc ''vpc-0a71c4e9d2b35f680'' has dependencies and cannot be deleted.'
    lastUpdateTime: '2026-12-08T22:50:00Z'
    taskID: Waiting until shoot infrastructure has been deleted
  lastOperation:
    description: 'Flow "Shoot cluster deletion" encountered task errors: [task "Waiting until shoot infrastructure has been deleted" failed: Failed to delete Infrastructure shoot--lab--avocet/avocet: Error
      deleting infrastructure: error deleting VPC: DependencyViolation: The vpc ''vpc-0a71c4e9d2b35f680'' has dependencies and cannot be deleted.]'
    lastUpdateTime: '2026-12-08T22:50:00Z'
    progress: 82
    state: Failed
    type: Delete
  seedName: aws-eu1
  technicalID: shoot--lab--avocet
