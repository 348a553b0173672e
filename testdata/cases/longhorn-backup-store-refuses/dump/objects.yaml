apiVersion: longhorn.io/v1beta2
kind: Backup
metadata: {name: backup-0a1b, namespace: longhorn-system, uid: u2e534439, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [longhorn.io]}
status: {state: Error, url: 's3://vault@eu-west-1/?backup=backup-0a1b&volume=pvc-1', messages: {error: 'failed to delete backup: AWS Error: AccessDenied Access Denied, status code: 403'}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: longhorn-manager, namespace: longhorn-system, uid: u8e20024b, creationTimestamp: '2026-10-20T12:00:00Z'}
status: {observedGeneration: 1, desiredNumberScheduled: 3, numberReady: 3}
