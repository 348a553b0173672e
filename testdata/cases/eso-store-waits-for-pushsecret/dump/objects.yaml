apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: default
  name: default
  resourceVersion: '10680636'
  uid: 267b0108-5fee-4d5a-a9aa-572a5c70fa7e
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
  resourceVersion: '16284779'
  uid: 0a57e334-6a09-404a-95d7-db14b8448ca4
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
  resourceVersion: '8914898'
  uid: 118c3ada-68ab-4f7b-88fc-3f7385fb7b2e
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
  resourceVersion: '2752510'
  uid: 04a6db46-7027-47a6-8f46-ac302da3c9ef
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  name: kube-controller-manager
  namespace: kube-system
  resourceVersion: '7190129'
  uid: 92e634c4-d10d-441d-be85-9f35bfe93153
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
  resourceVersion: '1598518'
  uid: a07fabe3-148e-4a51-816c-01b9ed0b1ceb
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
  resourceVersion: '15337318'
  uid: 6a85928b-5915-4576-b213-fcf28a5f9d98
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
  resourceVersion: '7401008'
  uid: d30e5263-ad88-42f6-af1d-521b4c0cee9f
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  labels:
    kubernetes.io/metadata.name: external-secrets
  name: external-secrets
  resourceVersion: '13692058'
  uid: 40a74287-e5b4-4d6d-9146-aa0834ca462d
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
    app.kubernetes.io/name: external-secrets
  name: external-secrets
  namespace: external-secrets
  resourceVersion: '11556597'
  uid: 1420908d-4bec-4eb4-a533-8a083da662cd
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: external-secrets
  template:
    metadata:
      labels:
        app.kubernetes.io/name: external-secrets
    spec:
      containers:
      - image: oci.external-secrets.io/external-secrets/external-secrets:v2.3.0
        name: manager
      serviceAccountName: external-secrets
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "external-secrets-0472353d17" has successfully progressed.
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
  name: external-secrets
  namespace: external-secrets
  resourceVersion: '11613625'
  uid: e862b10c-91e1-4205-b3df-327a65bd2ebc
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  labels:
    app.kubernetes.io/name: external-secrets-webhook
  name: external-secrets-webhook
  namespace: external-secrets
  resourceVersion: '14453853'
  uid: 4ce4e149-c016-4eff-a88c-2c6581f92f18
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: external-secrets-webhook
  template:
    metadata:
      labels:
        app.kubernetes.io/name: external-secrets-webhook
    spec:
      containers:
      - image: oci.external-secrets.io/external-secrets/external-secrets:v2.3.0
        name: manager
      serviceAccountName: external-secrets-webhook
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "external-secrets-webhook-16a9c704c2" has successfully progressed.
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
  name: external-secrets-webhook
  namespace: external-secrets
  resourceVersion: '11818015'
  uid: fd284d14-134c-4072-ad66-2401e832ccc2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  generation: 1
  labels:
    app.kubernetes.io/name: external-secrets-cert-controller
  name: external-secrets-cert-controller
  namespace: external-secrets
  resourceVersion: '15061601'
  uid: 818c878b-3bde-46fa-8151-79ade68bbcae
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: external-secrets-cert-controller
  template:
    metadata:
      labels:
        app.kubernetes.io/name: external-secrets-cert-controller
    spec:
      containers:
      - image: oci.external-secrets.io/external-secrets/external-secrets:v2.3.0
        name: manager
      serviceAccountName: external-secrets-cert-controller
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: 'True'
    type: Available
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: ReplicaSet "external-secrets-cert-controller-449eacec24" has successfully progressed.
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
  name: external-secrets-cert-controller
  namespace: external-secrets
  resourceVersion: '13687035'
  uid: d5536a91-b9ac-44c4-9810-80e8b2043ff4
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-11-05T19:30:00Z'
  deletionTimestamp: '2026-12-09T07:29:48Z'
  labels:
    kubernetes.io/metadata.name: plover
  name: plover
  resourceVersion: '457560'
  uid: c8705767-44fe-4cec-a50a-b1cdaf9b4906
spec:
  finalizers:
  - kubernetes
status:
  conditions:
  - lastTransitionTime: '2026-12-09T07:29:54Z'
    message: All resources successfully discovered
    reason: ResourcesDiscovered
    status: 'False'
    type: NamespaceDeletionDiscoveryFailure
  - lastTransitionTime: '2026-12-09T07:29:54Z'
    message: All legacy kube types successfully parsed
    reason: ParsedGroupVersions
    status: 'False'
    type: NamespaceDeletionGroupVersionParsingFailure
  - lastTransitionTime: '2026-12-09T07:29:54Z'
    message: All content successfully deleted, may be waiting on finalization
    reason: ContentDeleted
    status: 'False'
    type: NamespaceDeletionContentFailure
  - lastTransitionTime: '2026-12-09T07:29:54Z'
    message: 'Some resources are remaining: pushsecrets.external-secrets.io has 1 resource instances, secretstores.external-secrets.io has 1 resource instances'
    reason: SomeResourcesRemain
    status: 'True'
    type: NamespaceContentRemaining
  - lastTransitionTime: '2026-12-09T07:29:54Z'
    message: 'Some content in the namespace has finalizers remaining: pushsecret.externalsecrets.io/finalizer in 1 resource instances, secretstore.externalsecrets.io/finalizer in 1 resource instances'
    reason: SomeFinalizersRemain
    status: 'True'
    type: NamespaceFinalizersRemaining
  phase: Terminating
---
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-09T07:30:00Z'
  finalizers:
  - secretstore.externalsecrets.io/finalizer
  generation: 2
  managedFields:
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:provider: {}
    manager: kubectl-client-side-apply
    operation: Update
    time: '2026-11-06T10:30:00Z'
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"secretstore.externalsecrets.io/finalizer": {}
    manager: external-secrets
    operation: Update
    time: '2026-11-06T10:30:00Z'
  - apiVersion: external-secrets.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:capabilities: {}
        f:conditions: {}
    manager: external-secrets
    operation: Update
    subresource: status
    time: '2026-11-06T10:30:00Z'
  name: registry-writer
  namespace: plover
  resourceVersion: '14645523'
  uid: f19b3935-4c4a-45aa-8d6e-6d206e26681f
spec:
  provider:
    webhook:
      method: POST
      result: {}
      secrets:
      - name: auth
        secretRef:
          name: registry-token
      url: https://registry.example.test/apps
status:
  capabilities: ReadWrite
  conditions:
  - lastTransitionTime: '2026-11-06T10:30:00Z'
    message: store validated
    reason: Valid
    status: 'True'
    type: Ready
---
apiVersion: external-secrets.io/v1alpha1
kind: PushSecret
metadata:
  creationTimestamp: '2026-11-06T10:30:00Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2026-12-09T07:30:00Z'
  finalizers:
  - pushsecret.externalsecrets.io/finalizer
  generation: 2
  managedFields:
  - apiVersion: external-secrets.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:deletionPolicy: {}
        f:refreshInterval: {}
        f:secretStoreRefs: {}
        f:selector: {}
    manager: kubectl-client-side-apply
    operation: Update
    time: '2026-11-06T10:30:00Z'
  - apiVersion: external-secrets.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"pushsecret.externalsecrets.io/finalizer": {}
    manager: external-secrets
    operation: Update
    time: '2026-11-06T10:30:00Z'
  - apiVersion: external-secrets.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:conditions: {}
        f:syncedPushSecrets: {}
    manager: external-secrets
    operation: Update
    subresource: status
    time: '2026-12-09T07:31:00Z'
  name: enrolment
  namespace: plover
  resourceVersion: '16563673'
  uid: a6c7ee94-d1b7-4b3d-b534-91fbbcd84743
spec:
  deletionPolicy: Delete
  refreshInterval: 1m0s
  secretStoreRefs:
  - kind: SecretStore
    name: registry-writer
  selector:
    secret:
      name: client-cert
status:
  conditions:
  - lastTransitionTime: '2026-12-09T07:31:00Z'
    message: 'Failed to Delete Secrets from Provider: failed to get webhook secret registry-token: secrets "registry-token" not found'
    reason: Errored
    status: 'False'
    type: Ready
  syncedPushSecrets:
    SecretStore/registry-writer:
      payload:
        match:
          remoteRef:
            remoteKey: payload
          secretKey: payload
