apiVersion: v1
kind: Namespace
metadata: {name: apiary, uid: uf11ae32f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z'}
spec: {finalizers: [kubernetes]}
status: {phase: Terminating}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hive-controllers, namespace: hive, uid: uef377ae4, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {availableReplicas: 1}
---
apiVersion: hive.openshift.io/v1
kind: ClusterPool
metadata: {name: stock, namespace: apiary, uid: ue4820815, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hive.openshift.io/clusters]}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: elm, namespace: elm, uid: u065eb8db, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hive.openshift.io/deprovision]}
spec: {clusterName: elm, baseDomain: example.test, clusterMetadata: {infraID: elm-5v2hx}, platform: {aws: {region: us-east-1, credentialsSecretRef: {name: cloud-login}}}, clusterPoolRef: {namespace: apiary, poolName: stock, claimName: trial}}
status: {}
---
apiVersion: hive.openshift.io/v1
kind: DNSZone
metadata: {name: yew-zone, namespace: apiary, uid: u69bba186, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hive.openshift.io/dnsendpoint]}
spec: {zone: yew.example.test}
status: {conditions: [{type: DomainNotManaged, status: 'True', reason: DomainNotManaged, lastTransitionTime: '2026-10-20T12:00:00Z'}]}
---
apiVersion: hive.openshift.io/v1
kind: DNSZone
metadata: {name: ash-zone, namespace: apiary, uid: u160cdfda, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hive.openshift.io/dnszone]}
spec: {zone: ash.example.test, azure: {resourceGroupName: dns}}
status: {conditions: [{type: DNSError, status: 'True', reason: CloudError, message: 'ScopeLocked: the scope is locked', lastTransitionTime: '2026-11-09T11:57:00Z'}]}
