apiVersion: longhorn.io/v1beta2
kind: Snapshot
metadata: {name: nightly, namespace: longhorn-system, uid: ud90e7ae9, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [longhorn.io]}
status: {markRemoved: true, children: {volume-head: true}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: longhorn-manager, namespace: longhorn-system, uid: u8e20024b, creationTimestamp: '2026-10-20T12:00:00Z'}
status: {observedGeneration: 1, desiredNumberScheduled: 3, numberReady: 3}
