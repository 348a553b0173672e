apiVersion: teardown.dev/v1alpha1
kind: Rules
# KubeVirt itself. kubevirt.yaml describes its Cluster API provider.
provider: KubeVirt
controller: virt-controller
controllers:
  - name: virt-controller
    workloads: [virt-controller]
    namespaces: &usual [kubevirt, openshift-cnv, kubevirt-hyperconverged, harvester-system]
    labels: {kubevirt.io: virt-controller}
    lease: virt-controller
  - name: virt-operator
    runs: Beside
    workloads: [virt-operator]
    namespaces: *usual
    labels: {kubevirt.io: virt-operator}
    lease: virt-operator
  - name: hco-operator
    runs: Beside
    workloads: [hco-operator, hyperconverged-cluster-operator]
    namespaces: [openshift-cnv, kubevirt-hyperconverged]
    lease: hyperconverged-cluster-operator-lock
  - name: cdi-operator
    workloads: [cdi-operator]
    namespaces: &importers [cdi, openshift-cnv, kubevirt-hyperconverged, harvester-system]
    lease: cdi-operator-leader-election-helper
  - name: cdi-deployment
    workloads: [cdi-deployment]
    namespaces: *importers
    lease: cdi-controller-leader-election-helper

kinds:
  - kind: VirtualMachine.kubevirt.io
    shortNames: [vm, vms]
    finalizers:
      # The garbage collector deletes the instance and the volumes that it owns.
      - name: kubevirt.io/virtualMachineControllerFinalize
        guardsNothing: "true"
        awaits:
          - {kind: VirtualMachineInstance.kubevirt.io, name: object.name()}
        failure: {events: [FailedDelete]}

  - kind: VirtualMachineInstance.kubevirt.io
    shortNames: [vmi, vmis]
    finalizers:
      # Newer releases put kubevirt.io/ in front.
      - name: "*foregroundDeleteVirtualMachine"
        leaves: a guest that still runs on its Node
        awaits: &launchers
          - {dependents: true, kind: Pod}
        # Only the virt-handler on its Node can report that the guest has stopped.
        signs:
          - on: &node {kind: Node, name: object.text('status.nodeName'), when: "!(object.text('status.phase') in ['Succeeded', 'Failed'])"}
            when: other.condition('Ready').status in ['False', 'Unknown']
            condition: Ready
            cause: NodeUnreachable
            summary: Its Node is not ready, so nothing reports that the guest has stopped.
            fix: Bring the Node back. If it is off for good, delete the Node.
            foreseen: true
          - on: *node
            when: other.label('kubevirt.io/schedulable') == 'false'
            annotation: kubevirt.io/heartbeat
            cause: ControllerAbsent
            summary: The virt-handler on its Node does not report, so nothing stops the guest.
            fix: Repair the virt-handler Pod on that Node.
            weak: true
            foreseen: true
      - name: kubevirt.io/virtualMachineControllerFinalize
        guardsNothing: "true"
        awaits: *launchers

  - kind: VirtualMachineInstanceMigration.kubevirt.io
    shortNames: [vmim, vmims]
    finalizers:
      - name: kubevirt.io/migrationJobFinalize
        leaves: a migration that is still running, with its target Pod

  - kind: KubeVirt.kubevirt.io
    shortNames: [kv, kvs]
    finalizers:
      - name: "*foregroundDeleteKubeVirt"
        controller: virt-operator
        leaves: KubeVirt's webhooks, APIServices, CRDs and cluster roles
        awaits:
          - {kind: CustomResourceDefinition.apiextensions.k8s.io, label: app.kubernetes.io/managed-by, equals: "'virt-operator'"}
        failure:
          conditions: [{reason: DeletionFailed}]

  - kind: HyperConverged.hco.kubevirt.io
    shortNames: [hco, hcos]
    finalizers:
      - name: kubevirt.io/hyperconverged
        controller: hco-operator
        leaves: KubeVirt, CDI and the other components that it installed
        awaits:
          - {dependents: true}
          - {kind: KubeVirt.kubevirt.io}
          - {kind: CDI.cdi.kubevirt.io}
        failure: {events: [ErrVirtUninstall, ErrCDIUninstall, ErrHCOUninstall]}
        signs:
          - &workload
            on: {kind: VirtualMachine.kubevirt.io, allNamespaces: true}
            when: >-
              !other.deleting() &&
              object.text('spec.uninstallStrategy').or(object.text('spec.deployment.uninstallStrategy')) != 'RemoveWorkloads'
            cause: InUse
            summary: Its uninstall strategy blocks while a VirtualMachine or DataVolume exists.
            fix: Delete those, if they and their disks are meant to go.
            foreseen: true
          - {<<: *workload, on: {kind: DataVolume.cdi.kubevirt.io, allNamespaces: true}}

  - kind: CDI.cdi.kubevirt.io
    plural: cdis
    clusterScoped: true
    finalizers:
      - name: operator.cdi.kubevirt.io
        controller: cdi-operator
        leaves: CDI's worker Pods

  # On the DataVolumes and claims of a clone, an import or a transfer.
  - kind: "*"
    finalizers:
      - name: cdi.kubevirt.io/*
        controller: cdi-deployment
        standalone: true
        awaits: [{dependents: true}]
        leaves: the temporary Pods, claims and snapshots of its transfer, which may be in another namespace
