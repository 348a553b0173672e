# A namespace held by a kind that only ../rules.yaml knows.
apiVersion: v1
kind: Namespace
metadata:
  name: orders
  uid: 7050478c-39c3-521a-8c22-ff956f146795
  creationTimestamp: "2026-02-24T08:15:00Z"
  deletionTimestamp: "2026-03-03T02:20:00Z"
spec:
  finalizers:
  - kubernetes
status:
  phase: Terminating
  conditions:
  - type: NamespaceDeletionDiscoveryFailure
    status: "False"
    reason: ResourcesDiscovered
    lastTransitionTime: "2026-03-03T02:20:00Z"
  - type: NamespaceDeletionContentFailure
    status: "False"
    reason: ContentDeleted
    lastTransitionTime: "2026-03-03T02:20:00Z"
  - type: NamespaceContentRemaining
    status: "True"
    reason: SomeResourcesRemain
    lastTransitionTime: "2026-03-03T02:20:00Z"
    message: "Some resources are remaining: databases.acme.example.com has 1 resource instances"
  - type: NamespaceFinalizersRemaining
    status: "True"
    reason: SomeFinalizersRemain
    lastTransitionTime: "2026-03-03T02:20:00Z"
    message: "Some content in the namespace has finalizers remaining: acme.example.com/deprovision in 1 resource instances"
---
apiVersion: acme.example.com/v1
kind: Database
metadata:
  name: ledger
  namespace: orders
  uid: 3ac2b636-d215-5620-a130-63b76e5419ea
  creationTimestamp: "2026-02-24T08:15:00Z"
  deletionTimestamp: "2026-03-03T02:20:00Z"
  finalizers:
  - acme.example.com/deprovision
spec:
  deletionProtection: true
status:
  instanceID: db-7f3a91c2
---
apiVersion: v1
kind: Event
metadata:
  name: ledger.189a4c1e07b2d3f5
  namespace: orders
  uid: e27bbcba-547b-5a37-b352-8199a4243103
  creationTimestamp: "2026-02-24T08:15:00Z"
involvedObject:
  apiVersion: acme.example.com/v1
  kind: Database
  namespace: orders
  name: ledger
  uid: 3ac2b636-d215-5620-a130-63b76e5419ea
type: Normal
reason: Deprovisioning
lastTimestamp: "2026-03-03T02:20:00Z"
