apiVersion: coordination.k8s.io/v1
items:
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    generation: 1
    name: 08db2feb.percona.com
    namespace: percona
    resourceVersion: '10692733'
    uid: 1ea1f318-b517-4cd1-b4d6-c78b239408e8
  spec:
    acquireTime: '2026-12-06T15:50:00.000000Z'
    holderIdentity: percona-server-mysql-operator-a977adff91-x7k2p_2363a294-bbb4-4a04-9b03-9b30f7098ebb
    leaseDurationSeconds: 15
    leaseTransitions: 2
    renewTime: '2026-12-09T10:29:57.000000Z'
kind: LeaseList
metadata: {}
