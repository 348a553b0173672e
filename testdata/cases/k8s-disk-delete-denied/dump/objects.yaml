apiVersion: v1
kind: PersistentVolume
metadata: {name: pvc-52, uid: u72b48b19, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [kubernetes.io/pv-controller]}
spec: {persistentVolumeReclaimPolicy: Delete, azureDisk: {diskURI: /subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/resourceGroups/rg/providers/Microsoft.Compute/disks/pvc-52}}
status: {phase: Failed}
---
apiVersion: v1
kind: Event
metadata: {name: pvc-52.7e0b4f5d, namespace: default, uid: u5f570371, creationTimestamp: '2026-10-20T12:00:00Z'}
involvedObject: {apiVersion: v1, kind: PersistentVolume, name: pvc-52, namespace: '', uid: u72b48b19}
type: Warning
reason: VolumeFailedDelete
message: "DELETE https://management.azure.com/subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/...\n--------------------\nRESPONSE 403: 403 Forbidden\nERROR CODE: AuthorizationFailed\n--------------------\n{\"error\": {\"code\": \"AuthorizationFailed\", \"message\": \"The client '1f0e6a77-52c4-4d0b-8b1a-93c7e2d4a650' with object id '9b3d5c21-7a48-4e6f-b0d2-c1e8f7a6b594' does not have authorization to perform action 'Microsoft.Compute/virtualMachines/delete' over scope '/subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/resourceGroups/rg' or the scope is invalid.\"}}"
lastTimestamp: '2026-11-09T11:58:00Z'
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: wiki, namespace: intranet, uid: u1a796370, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: old-settings, namespace: intranet, uid: ua4688e3f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-06T12:00:00Z', finalizers: [archive.example.test/copy-out]}
