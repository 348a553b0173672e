apiVersion: apps/v1
kind: Deployment
metadata: {name: hive-controllers, namespace: hive, uid: uef377ae4, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {availableReplicas: 1}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: elm, namespace: elm, uid: u065eb8db, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hive.openshift.io/deprovision]}
spec: {clusterName: elm, baseDomain: example.test, clusterMetadata: {infraID: elm-5v2hx}, platform: {aws: {region: us-east-1, credentialsSecretRef: {name: cloud-login}}}}
status: {conditions: [{type: Unreachable, status: 'True', reason: ErrorConnectingToCluster, message: 'dial tcp 192.0.2.9:6443: i/o timeout', lastTransitionTime: '2026-10-20T12:00:00Z'}]}
---
apiVersion: hive.openshift.io/v1
kind: MachinePool
metadata: {name: elm-spare, namespace: elm, uid: u512b0266, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hive.openshift.io/remotemachineset]}
spec: {clusterDeploymentRef: {name: elm}}
