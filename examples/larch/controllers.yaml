# The management cluster's own namespaces and controllers.
apiVersion: v1
kind: Namespace
metadata:
  name: clusters
  uid: 7a3450db-9904-53e8-8360-87c889a0991b
  creationTimestamp: "2026-02-24T08:15:00Z"
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  name: hypershift
  uid: 9cf2d6d9-72e6-5607-a704-56377f57808f
  creationTimestamp: "2026-02-24T08:15:00Z"
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  name: capi-system
  uid: e0f0eb55-3504-522e-9a58-5d631948c658
  creationTimestamp: "2026-02-24T08:15:00Z"
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  name: capa-system
  uid: 356e7799-3b4c-5bf3-91cb-2762fecec0bd
  creationTimestamp: "2026-02-24T08:15:00Z"
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  name: acme-system
  uid: 586f5904-3b04-5207-b96b-7963fafbfd2a
  creationTimestamp: "2026-02-24T08:15:00Z"
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: operator
  namespace: hypershift
  uid: aa271da7-cd35-5344-8afd-1dbf8b26ab19
  creationTimestamp: "2026-02-24T08:15:00Z"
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
  name: capi-controller-manager
  namespace: capi-system
  uid: a8bba563-f769-5df8-93d1-cf66767295da
  creationTimestamp: "2026-02-24T08:15:00Z"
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
  name: capa-controller-manager
  namespace: capa-system
  uid: fbde2ea3-28f7-581c-9b6d-9a029c8cee24
  creationTimestamp: "2026-02-24T08:15:00Z"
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
  name: acme-operator
  namespace: acme-system
  uid: 22bacf6b-c67d-5f35-b8eb-f1f33bec76e0
  creationTimestamp: "2026-02-24T08:15:00Z"
spec:
  replicas: 1
status:
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfigurationList
items: []
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfigurationList
items: []
