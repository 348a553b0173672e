apiVersion: apiextensions.k8s.io/v1
items:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-09T01:50:00Z'
    finalizers:
    - customresourcecleanup.apiextensions.k8s.io
    generation: 2
    name: machineinventories.elemental.cattle.io
    resourceVersion: '6639949'
    uid: 3dffeee8-3c7b-4327-909c-cbd246b8751b
  spec:
    conversion:
      strategy: None
    group: elemental.cattle.io
    names:
      kind: MachineInventory
      listKind: MachineInventoryList
      plural: machineinventories
      singular: machineinventory
    scope: Namespaced
    versions:
    - name: v1beta1
      served: true
      storage: true
  status:
    acceptedNames:
      kind: MachineInventory
      listKind: MachineInventoryList
      plural: machineinventories
      singular: machineinventory
    conditions:
    - lastTransitionTime: '2026-11-06T10:30:00Z'
      message: no conflicts found
      reason: NoConflicts
      status: 'True'
      type: NamesAccepted
    - lastTransitionTime: '2026-11-06T10:30:00Z'
      message: the initial names have been accepted
      reason: InitialNamesAccepted
      status: 'True'
      type: Established
    - lastTransitionTime: '2026-12-09T01:50:00Z'
      message: 'could not confirm zero CustomResources remaining: timed out waiting for the condition'
      reason: InstanceDeletionCheck
      status: 'True'
      type: Terminating
    storedVersions:
    - v1beta1
kind: CustomResourceDefinitionList
metadata: {}
