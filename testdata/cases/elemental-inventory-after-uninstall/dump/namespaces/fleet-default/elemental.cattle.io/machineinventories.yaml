apiVersion: elemental.cattle.io/v1beta1
items:
- apiVersion: elemental.cattle.io/v1beta1
  kind: MachineInventory
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-09T01:50:06Z'
    finalizers:
    - machineinventory.elemental.cattle.io
    generation: 2
    managedFields:
    - apiVersion: elemental.cattle.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          .: {}
          f:tpmHash: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: '2026-11-06T10:30:00Z'
    - apiVersion: elemental.cattle.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"machineinventory.elemental.cattle.io": {}
      manager: elemental-operator
      operation: Update
      time: '2026-11-06T10:30:00Z'
    - apiVersion: elemental.cattle.io/v1beta1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions: {}
      manager: elemental-operator
      operation: Update
      subresource: status
      time: '2026-11-06T10:30:00Z'
    name: m-5e1a77c0
    namespace: fleet-default
    resourceVersion: '5123823'
    uid: 7fe074a1-6d5f-4e75-bd45-b620b96aa15d
  spec:
    tpmHash: 9f2c41d7
  status:
    conditions:
    - lastTransitionTime: '2026-11-06T10:30:00Z'
      message: plan successfully applied
      reason: PlanSuccessfullyApplied
      status: 'True'
      type: Ready
kind: MachineInventoryList
metadata: {}
