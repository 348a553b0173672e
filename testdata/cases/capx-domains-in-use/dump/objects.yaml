apiVersion: v1
kind: Namespace
metadata: {name: depot, uid: u3b7f95d5, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z'}
spec: {finalizers: [kubernetes]}
status: {phase: Terminating}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-controller-manager, namespace: capi-system, uid: u8b0c9776, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capx-controller-manager, namespace: capx-system, uid: uc374753d, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {availableReplicas: 1}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: NutanixFailureDomain
metadata: {name: east, namespace: depot, uid: u6d3cc345, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [infrastructure.cluster.x-k8s.io/nutanixfailuredomain]}
status: {conditions: [{type: FailureDomainSafeForDeletion, status: 'False', reason: InUse, message: 'It is referenced by other resources in the same namespace: [machineDeployment:lark]', lastTransitionTime: '2026-11-09T11:57:00Z'}]}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: NutanixMetro
metadata: {name: east, namespace: depot, uid: u0e850e67, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [infrastructure.cluster.x-k8s.io/nutanixmetro]}
status: {conditions: [{type: metroSafeForDeletion, status: 'False', reason: InUse, message: 'It is referenced by other resources in the same namespace: [machineDeployment:lark]', lastTransitionTime: '2026-11-09T11:57:00Z'}]}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: NutanixMetroSite
metadata: {name: east, namespace: depot, uid: u737a1ed4, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [infrastructure.cluster.x-k8s.io/nutanixmetrosite]}
status: {conditions: [{type: metroSiteSafeForDeletion, status: 'False', reason: InUse, message: 'It is referenced by other resources in the same namespace: [machineDeployment:lark]', lastTransitionTime: '2026-11-09T11:57:00Z'}]}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: NutanixVirtualHADomain
metadata: {name: east, namespace: depot, uid: ua25548de, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [infrastructure.cluster.x-k8s.io/nutanixvirtualhadomain]}
spec: {protectionPolicy: {type: uuid, uuid: 9e2f}}
status: {conditions: [{type: VHADomainSafeForDeletion, status: 'False', reason: VHADomainFailedCleanup, message: failed to clean up vHADomain PC resources, lastTransitionTime: '2026-11-09T11:57:00Z'}]}
