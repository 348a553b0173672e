apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: default
  name: default
  resourceVersion: '16721631'
  uid: f4a9fed9-19f4-4f88-b2b7-18c30173be6e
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
  resourceVersion: '11621678'
  uid: d8c43d22-145a-434f-9260-3a693b06a325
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
  resourceVersion: '5108608'
  uid: ccb6a005-44cb-468a-95c4-9492599f3f5a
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
  resourceVersion: '4263299'
  uid: c0fca9fb-4b44-4529-94f8-7b7b63a1805e
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: '8282799'
  uid: 5d07ae9a-bbab-4264-9fc5-853bf7e724a0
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
  resourceVersion: '4389327'
  uid: 441922a1-cce9-4f03-a300-c2e65530005f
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
  resourceVersion: '5320943'
  uid: d0accd86-c1a7-4e07-818a-609ec0fb08e4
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
  resourceVersion: '12345030'
  uid: 887ff637-6373-41cc-be77-a1e068b7618f
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: open-cluster-management-hub
  name: open-cluster-management-hub
  resourceVersion: '1147473'
  uid: 83cb5082-24c3-4ebf-bde3-03a2e7d50f51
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
    app: clustermanager-registration-controller
  name: cluster-manager-registration-controller
  namespace: open-cluster-management-hub
  resourceVersion: '11010892'
  uid: 82fb9917-a9a6-4879-94b8-b2146413ce56
spec:
  replicas: 1
  selector:
    matchLabels:
      app: clustermanager-registration-controller
  template:
    metadata:
      labels:
        app: clustermanager-registration-controller
    spec:
      containers:
      - image: quay.io/open-cluster-management/registration:v0.11.0
        name: manager
      serviceAccountName: cluster-manager-registration-controller
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "cluster-manager-registration-controller-235d3799d9" has successfully progressed.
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
  name: cluster-manager-registration-controller
  namespace: open-cluster-management-hub
  resourceVersion: '6379472'
  uid: 9799355e-30bf-4c71-991e-bb1431b4a991
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  labels:
    app: clustermanager-work-webhook
  name: cluster-manager-work-webhook
  namespace: open-cluster-management-hub
  resourceVersion: '645136'
  uid: 99375779-6b69-4e98-a9a6-5e8501f15a30
spec:
  replicas: 1
  selector:
    matchLabels:
      app: clustermanager-work-webhook
  template:
    metadata:
      labels:
        app: clustermanager-work-webhook
    spec:
      containers:
      - image: quay.io/open-cluster-management/work:v0.11.0
        name: manager
      serviceAccountName: cluster-manager-work-webhook
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "cluster-manager-work-webhook-11d44751eb" has successfully progressed.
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
  name: cluster-manager-work-webhook
  namespace: open-cluster-management-hub
  resourceVersion: '9360872'
  uid: 191d6025-2bd1-4a34-9042-38c0c3453b33
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  labels:
    app: clustermanager-placement-controller
  name: cluster-manager-placement-controller
  namespace: open-cluster-management-hub
  resourceVersion: '940126'
  uid: a92d8a6b-a2e1-48d7-a6d0-873690b2e27f
spec:
  replicas: 1
  selector:
    matchLabels:
      app: clustermanager-placement-controller
  template:
    metadata:
      labels:
        app: clustermanager-placement-controller
    spec:
      containers:
      - image: quay.io/open-cluster-management/placement:v0.11.0
        name: manager
      serviceAccountName: cluster-manager-placement-controller
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "cluster-manager-placement-controller-ad6e69aa08" has successfully progressed.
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
  name: cluster-manager-placement-controller
  namespace: open-cluster-management-hub
  resourceVersion: '15373648'
  uid: de1a85f7-1002-48c5-a5b5-0dbe2f94c720
---
apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  finalizers:
  - cluster.open-cluster-management.io/api-resource-cleanup
  generation: 1
  name: edge-1
  resourceVersion: '1815829'
  uid: e4618c3c-78e2-45b4-97c6-d8ee1649a3dc
spec:
  hubAcceptsClient: true
status:
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    reason: ManagedClusterAvailable
    status: 'True'
    type: ManagedClusterConditionAvailable
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  deletionTimestamp: '2026-12-08T21:09:48Z'
  labels:
    kubernetes.io/metadata.name: edge-2
  name: edge-2
  resourceVersion: '8042685'
  uid: b3d75d36-60d9-40d5-8a02-1d9a00198ea5
spec:
  finalizers:
  - kubernetes
status:
  conditions:
  - lastTransitionTime: '2026-12-08T21:09:54Z'
    message: All resources successfully discovered
    reason: ResourcesDiscovered
    status: 'False'
    type: NamespaceDeletionDiscoveryFailure
  - lastTransitionTime: '2026-12-08T21:09:54Z'
    message: All legacy kube types successfully parsed
    reason: ParsedGroupVersions
    status: 'False'
    type: NamespaceDeletionGroupVersionParsingFailure
  - lastTransitionTime: '2026-12-08T21:09:54Z'
    message: All content successfully deleted, may be waiting on finalization
    reason: ContentDeleted
    status: 'False'
    type: NamespaceDeletionContentFailure
  - lastTransitionTime: '2026-12-08T21:09:54Z'
    message: 'Some resources are remaining: manifestworks.work.open-cluster-management.io has 1 resource instances'
    reason: SomeResourcesRemain
    status: 'True'
    type: NamespaceContentRemaining
  - lastTransitionTime: '2026-12-08T21:09:54Z'
    message: 'Some content in the namespace has finalizers remaining: cluster.open-cluster-management.io/manifest-work-cleanup in 1 resource instances'
    reason: SomeFinalizersRemain
    status: 'True'
    type: NamespaceFinalizersRemaining
  phase: Terminating
---
apiVersion: work.open-cluster-management.io/v1
kind: ManifestWork
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-08T21:10:00Z'
  finalizers:
  - cluster.open-cluster-management.io/manifest-work-cleanup
  generation: 2
  labels:
    open-cluster-management.io/addon-name: cluster-proxy
  managedFields:
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:workload: {}
    manager: kubectl-client-side-apply
    operation: Update
    time: '2026-11-06T10:30:00Z'
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"cluster.open-cluster-management.io/manifest-work-cleanup": {}
    manager: work
    operation: Update
    time: '2026-11-06T10:30:00Z'
  - apiVersion: work.open-cluster-management.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:conditions: {}
    manager: work
    operation: Update
    subresource: status
    time: '2026-11-06T10:30:00Z'
  name: addon-cluster-proxy-deploy-0
  namespace: edge-2
  resourceVersion: '8094467'
  uid: 0dd467da-433b-4124-adff-6cc2b7a11481
spec:
  workload:
    manifests:
    - apiVersion: v1
      kind: ServiceAccount
      metadata:
        name: cluster-proxy
        namespace: agents
status:
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    reason: AppliedManifestWorkComplete
    status: 'True'
    type: Applied
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    reason: ResourcesAvailable
    status: 'True'
    type: Available
