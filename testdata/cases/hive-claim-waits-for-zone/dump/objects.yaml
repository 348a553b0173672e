apiVersion: apps/v1
kind: Deployment
metadata: {name: hive-controllers, namespace: hive, uid: uef377ae4, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {availableReplicas: 1}
---
apiVersion: hive.openshift.io/v1
kind: ClusterClaim
metadata: {name: trial, namespace: apiary, uid: u5c56c87a, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hive.openshift.io/claim]}
spec: {clusterPoolName: stock, namespace: elm}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: elm, namespace: elm, uid: u065eb8db, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hive.openshift.io/deprovision]}
spec: {clusterName: elm, baseDomain: example.test, clusterMetadata: {infraID: elm-5v2hx}, platform: {aws: {region: us-east-1, credentialsSecretRef: {name: cloud-login}}}}
status: {conditions: [{type: Provisioned, status: 'False', reason: Deprovisioned, message: Cluster is deprovisioned, lastTransitionTime: '2026-11-09T11:57:00Z'}]}
---
apiVersion: hive.openshift.io/v1
kind: DNSZone
metadata: {name: elm-zone, namespace: elm, uid: u0e814921, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hive.openshift.io/dnszone], ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: elm, uid: u065eb8db}]}
spec: {zone: elm.example.test}
status: {aws: {zoneID: /hostedzone/Z0123456789}, conditions: [{type: InsufficientCredentials, status: 'True', reason: AccessDenied, message: 'The user may not perform route53:DeleteHostedZone', lastTransitionTime: '2026-10-20T12:00:00Z'}]}
