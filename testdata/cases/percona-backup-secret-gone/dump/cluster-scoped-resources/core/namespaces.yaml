apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-11-05T19:30:00Z'
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: '2772486'
    uid: 2ac3a051-5dc8-438b-b2a6-3f8026fafee2
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-11-05T19:30:00Z'
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: '10750970'
    uid: 5490157e-b3c7-4c03-b548-27992fd9736d
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-11-05T19:30:00Z'
    labels:
      kubernetes.io/metadata.name: percona
    name: percona
    resourceVersion: '14539411'
    uid: 1af42b94-8588-4c2e-abbb-84ec8db1976f
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-11-05T19:30:00Z'
    deletionTimestamp: '2026-12-09T05:29:48Z'
    labels:
      kubernetes.io/metadata.name: ledger
    name: ledger
    resourceVersion: '2258719'
    uid: 4545ab27-05bd-4be2-8159-7cb7f9e132c8
  spec:
    finalizers:
    - kubernetes
  status:
    conditions:
    - lastTransitionTime: '2026-12-09T05:29:54Z'
      message: All resources successfully discovered
      reason: ResourcesDiscovered
      status: 'False'
      type: NamespaceDeletionDiscoveryFailure
    - lastTransitionTime: '2026-12-09T05:29:54Z'
      message: All legacy kube types successfully parsed
      reason: ParsedGroupVersions
      status: 'False'
      type: NamespaceDeletionGroupVersionParsingFailure
    - lastTransitionTime: '2026-12-09T05:29:54Z'
      message: All content successfully deleted, may be waiting on finalization
      reason: ContentDeleted
      status: 'False'
      type: NamespaceDeletionContentFailure
    - lastTransitionTime: '2026-12-09T05:29:54Z'
      message: 'Some resources are remaining: perconaservermysqlbackups.ps.percona.com has 2 resource instances'
      reason: SomeResourcesRemain
      status: 'True'
      type: NamespaceContentRemaining
    - lastTransitionTime: '2026-12-09T05:29:54Z'
      message: 'Some content in the namespace has finalizers remaining: percona.com/delete-backup in 2 resource instances'
      reason: SomeFinalizersRemain
      status: 'True'
      type: NamespaceFinalizersRemaining
    phase: Terminating
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-11-05T19:30:00Z'
    labels:
      kubernetes.io/metadata.name: crm
    name: crm
    resourceVersion: '5004732'
    uid: 0682b661-ada4-4cfe-8049-62ac24268d79
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
kind: NamespaceList
metadata: {}
