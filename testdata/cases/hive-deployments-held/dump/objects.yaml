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
apiVersion: v1
kind: Secret
metadata: {name: cloud-login, namespace: apiary, uid: ue048f98d, creationTimestamp: '2026-10-20T12:00:00Z'}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: elm, namespace: apiary, uid: u0ea36111, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hive.openshift.io/deprovision]}
spec: {clusterName: elm, baseDomain: example.test, clusterMetadata: {infraID: elm-5v2hx}, platform: {aws: {region: us-east-1, credentialsSecretRef: {name: cloud-login}}}}
status: {}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeprovision
metadata: {name: elm, namespace: apiary, uid: u62d5264f, creationTimestamp: '2026-10-20T12:00:00Z', ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: elm, uid: u0ea36111}]}
status: {conditions: [{type: DeprovisionFailed, status: 'True', reason: AttemptDeadlineExceeded, message: Deprovision attempt failed because the deadline was exceeded, lastTransitionTime: '2026-11-09T11:57:00Z'}]}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: yew, namespace: apiary, uid: ua671528c, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hive.openshift.io/deprovision]}
spec: {clusterName: yew, baseDomain: example.test, clusterMetadata: {infraID: yew-5v2hx}, platform: {aws: {region: us-east-1, credentialsSecretRef: {name: cloud-login}}}}
status: {}
---
apiVersion: batch/v1
kind: Job
metadata: {name: yew-uninstall, namespace: apiary, uid: u2d336ff4, creationTimestamp: '2026-10-20T12:00:00Z'}
status: {active: 1}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: ash, namespace: apiary, uid: u2d31ff91, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hive.openshift.io/deprovision]}
spec: {clusterName: ash, baseDomain: example.test, clusterMetadata: {infraID: ash-5v2hx}, platform: {aws: {region: us-east-1, credentialsSecretRef: {name: ash-login}}}}
status: {}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: bay, namespace: apiary, uid: uea1a1baa, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hive.openshift.io/deprovision, hive.openshift.io/argocd-cluster], annotations: {hive.openshift.io/reconcile-pause: 'true'}}
spec: {clusterName: bay, baseDomain: example.test, clusterMetadata: {infraID: bay-5v2hx}, platform: {aws: {region: us-east-1, credentialsSecretRef: {name: bay-login}}}, preserveOnDelete: true}
status: {}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: fig, namespace: apiary, uid: ua4711730, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hive.openshift.io/deprovision], annotations: {hive.openshift.io/relocate: west/outgoing}}
spec: {clusterName: fig, baseDomain: example.test, clusterMetadata: {infraID: fig-5v2hx}, platform: {aws: {region: us-east-1, credentialsSecretRef: {name: cloud-login}}}}
status: {}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: gum, namespace: apiary, uid: uc0cbe648, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hive.openshift.io/deprovision], annotations: {hive.openshift.io/protected-delete: 'true'}}
spec: {clusterName: gum, baseDomain: example.test, clusterMetadata: {infraID: gum-5v2hx}, platform: {aws: {region: us-east-1, credentialsSecretRef: {name: cloud-login}}}}
status: {}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: lime, namespace: apiary, uid: u4b0ddec1, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hive.openshift.io/aws-private-link]}
spec: {clusterName: lime, baseDomain: example.test, clusterMetadata: {infraID: lime-5v2hx}, platform: {aws: {region: us-east-1, credentialsSecretRef: {name: cloud-login}}}}
status: {platform: {aws: {privateLink: {vpcEndpointService: {name: com.amazonaws.vpce.us-east-1.vpce-svc-0a1b2c3d4e5f60718}, vpcEndpointID: vpce-0a1b2c3d4e5f60718, hostedZoneID: Z0123456789}}}, conditions: [{type: AWSPrivateLinkFailed, status: 'True', reason: CleanupForDeprovisionFailed, message: 'UnauthorizedOperation: You are not authorized to perform this operation.', lastTransitionTime: '2026-11-09T11:57:00Z'}]}
