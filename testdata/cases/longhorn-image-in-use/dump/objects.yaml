apiVersion: longhorn.io/v1beta2
kind: BackingImage
metadata: {name: larch-os, namespace: longhorn-system, uid: u5ed15812, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [longhorn.io]}
---
apiVersion: longhorn.io/v1beta2
kind: Replica
metadata: {name: pvc-1-r-0a1b, namespace: longhorn-system, uid: u184f8388, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [longhorn.io]}
spec: {backingImage: larch-os}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: longhorn-manager, namespace: longhorn-system, uid: u8e20024b, creationTimestamp: '2026-10-20T12:00:00Z'}
status: {observedGeneration: 1, desiredNumberScheduled: 3, numberReady: 3}
