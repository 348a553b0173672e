apiVersion: core.cnrm.cloud.google.com/v1beta1
kind: ConfigConnectorContext
metadata: {name: configconnectorcontext.core.cnrm.cloud.google.com, namespace: grove, uid: u746b19b0, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [configconnector.cnrm.cloud.google.com/finalizer]}
---
apiVersion: compute.cnrm.cloud.google.com/v1beta1
kind: ComputeNetwork
metadata: {name: hazel, namespace: grove, uid: uf9be547f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cnrm.cloud.google.com/finalizer]}
status: {conditions: [{type: Ready, status: 'False', reason: DeleteFailed, message: 'Delete call failed: error deleting resource: The network resource ''projects/grove-prod/global/networks/hazel'' is already being used by ''projects/grove-prod/global/firewalls/ssh''', lastTransitionTime: '2026-11-09T11:55:00Z'}], selfLink: 'https://www.googleapis.com/compute/v1/projects/grove-prod/global/networks/hazel'}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: cnrm-controller-manager, namespace: cnrm-system, uid: ubee08961, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: cnrm-deletiondefender, namespace: cnrm-system, uid: u1f3863de, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: configconnector-operator, namespace: configconnector-operator-system, uid: ud3efe662, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
