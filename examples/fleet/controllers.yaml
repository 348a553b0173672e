# The management cluster's own namespaces and controllers.
apiVersion: v1
kind: Namespace
metadata:
  name: capi-system
  uid: 0cd2ee63-6d2c-59c3-9522-f9e7408c1455
  creationTimestamp: "2026-02-24T08:15:00Z"
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Namespace
metadata:
  name: capo-system
  uid: 767a212e-9c61-5651-8acb-06519c8ed1a6
  creationTimestamp: "2026-02-24T08:15:00Z"
spec:
  finalizers:
  - kubernetes
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: capi-controller-manager
  namespace: capi-system
  uid: 9caadfb8-17f7-5859-9eb0-4e819e22aab6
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
  name: capo-controller-manager
  namespace: capo-system
  uid: 387a60dc-2b04-5a14-9b0c-ae82e1c47b1c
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
