apiVersion: ps.percona.com/v1
items:
- apiVersion: ps.percona.com/v1
  kind: PerconaServerMySQLBackup
  metadata:
    creationTimestamp: '2026-12-08T01:10:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-09T05:30:00Z'
    finalizers:
    - percona.com/delete-backup
    generation: 2
    name: nightly-1207
    namespace: ledger
    resourceVersion: '5729504'
    uid: 22800510-c368-4f09-b3b6-eee62561ff7d
  spec:
    clusterName: ledger-db
    storageName: s3
  status:
    destination: s3://ledger-backups/ledger-db-1207-full
    state: Succeeded
    storage:
      s3:
        bucket: ledger-backups
        credentialsSecret: ledger-s3
        region: eu-west-1
      type: s3
- apiVersion: ps.percona.com/v1
  kind: PerconaServerMySQLBackup
  metadata:
    creationTimestamp: '2026-12-08T01:10:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-09T05:30:00Z'
    finalizers:
    - percona.com/delete-backup
    generation: 2
    name: nightly-1208
    namespace: ledger
    resourceVersion: '13508992'
    uid: b7518aaa-3749-457a-98bd-62ce6c260af8
  spec:
    clusterName: ledger-db
    storageName: s3
  status:
    destination: s3://ledger-backups/ledger-db-1208-full
    state: Succeeded
    storage:
      s3:
        bucket: ledger-backups
        credentialsSecret: ledger-s3
        region: eu-west-1
      type: s3
kind: PerconaServerMySQLBackupList
metadata: {}
