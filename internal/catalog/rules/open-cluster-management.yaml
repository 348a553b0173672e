apiVersion: teardown.dev/v1alpha1
kind: Rules
provider: OpenClusterManagement
controller: registration-controller
controllers:
  - name: registration-controller
    workloads: [cluster-manager-registration-controller]
    namespaces: [open-cluster-management-hub]
  - name: import-controller
    workloads: [managedcluster-import-controller-v2, managedcluster-import-controller]
    namespaces: [multicluster-engine, open-cluster-management]
  - name: work-controller
    workloads: [cluster-manager-work-controller]
    namespaces: [open-cluster-management-hub]
  - name: the managed cluster's work agent
    runs: Elsewhere
  - name: the add-on's manager
    runs: Elsewhere

kinds:
  - kind: ManagedCluster.cluster.open-cluster-management.io
    shortNames: [mcl, mcls]
    clusterScoped: true
    children:
      - {kind: ManagedClusterAddOn.addon.open-cluster-management.io, namespace: object.name()}
      - {kind: ManifestWork.work.open-cluster-management.io, namespace: object.name()}
    finalizers:
      - name: cluster.open-cluster-management.io/api-resource-cleanup
        # Only a cluster that registered through AWS has more than roles on the hub.
        guardsNothing: >-
          object.annotation('agent.open-cluster-management.io/managed-cluster-arn') == '' &&
          object.annotation('agent.open-cluster-management.io/managed-cluster-iam-role-suffix') == ''
        leaves: the IAM role and the EKS access entry that the hub made for it
      - name: cluster.open-cluster-management.io/resource-cleanup
        guardsNothing: "true"
      - name: managedcluster-import-controller.open-cluster-management.io/cleanup
        # A hosted klusterlet's ManifestWorks are in another cluster's namespace, and so are no children.
        guardsNothing: &unhosted object.annotation('import.open-cluster-management.io/hosting-cluster-name') == ''
        leaves: &klusterlet its klusterlet on the hosting cluster
        controller: import-controller
      - name: managedcluster-import-controller.open-cluster-management.io/manifestwork-cleanup
        guardsNothing: *unhosted
        leaves: *klusterlet
        controller: import-controller

  - kind: ManagedClusterAddOn.addon.open-cluster-management.io
    shortNames: [mca, mcas]
    # Both addon.open-cluster-management.io and the older cluster.open-cluster-management.io prefix these.
    finalizers:
      - name: "*.open-cluster-management.io/addon-pre-delete"
        leaves: what its pre-delete hook was to remove
        controller: the add-on's manager
        signs:
          - &unreachable
            on: {kind: ManagedCluster.cluster.open-cluster-management.io, name: object.ns()}
            when: other.condition('ManagedClusterConditionAvailable').status in ['False', 'Unknown']
            condition: ManagedClusterConditionAvailable
            cause: GuestUnreachable
            summary: The managed cluster's agent does not report, so nothing there is cleaned up.
            fix: Bring the cluster and its klusterlet back. If it is gone for good, force the deletion.
            foreseen: true
          - &hook
            when: object.condition('HookManifestCompleted').status == 'False'
            condition: HookManifestCompleted
            cause: LifecycleHook
            summary: Its pre-delete hook does not complete.
            fix: Read the log of the hook's Pod or Job, which the ManifestWork in the evidence names. It often fails because the klusterlet lost its access first.
      - name: "*.open-cluster-management.io/hosting-addon-pre-delete"
        leaves: what its pre-delete hook was to remove
        controller: the add-on's manager
        signs: [*hook]
      - name: "*.open-cluster-management.io/hosting-manifests-cleanup"
        leaves: what the add-on runs on the hosting cluster
        controller: the add-on's manager
        awaits:
          - kind: ManifestWork.work.open-cluster-management.io
            namespace: object.annotation('addon.open-cluster-management.io/hosting-cluster-name')
            label: open-cluster-management.io/addon-namespace
            equals: object.ns()
            where: other.label('open-cluster-management.io/addon-name') == object.name()

  # What it applied is followed in code, which must first prove that it applied it here.
  - kind: ManifestWork.work.open-cluster-management.io
    shortNames: [mw]
    finalizers:
      - name: cluster.open-cluster-management.io/manifest-work-cleanup
        guardsNothing: object.text('spec.deleteOption.propagationPolicy') == 'Orphan'
        leaves: what the work applied on the managed cluster
        controller: the managed cluster's work agent
        # The agent's access to the hub ends with the cluster's registration.
        needs:
          - {kind: ManagedCluster.cluster.open-cluster-management.io, name: object.ns(), from: metadata.namespace, weak: true}
        signs:
          - *unreachable
          - when: object.condition('Deleting').status == 'True'
            condition: Deleting
            cause: GuestCleanupPending
            summary: The managed cluster has not finished deleting what the work applied.
            fix: Run scan on the managed cluster.
            weak: true

  - kind: AppliedManifestWork.work.open-cluster-management.io
    clusterScoped: true
    finalizers:
      - name: cluster.open-cluster-management.io/applied-manifest-work-cleanup
        leaves: what the work applied
        controller: the managed cluster's work agent
        awaits:
          - {kind: HostedCluster.hypershift.openshift.io, ref: 'status.appliedResources.#(resource=="hostedclusters")#'}
          - {kind: NodePool.hypershift.openshift.io, ref: 'status.appliedResources.#(resource=="nodepools")#'}
          - {kind: Namespace, ref: 'status.appliedResources.#(resource=="namespaces")#'}

  - kind: ManifestWorkReplicaSet.work.open-cluster-management.io
    shortNames: [mwrs]
    finalizers:
      - name: work.open-cluster-management.io/manifest-work-cleanup
        leaves: its ManifestWorks, and what they applied
        controller: work-controller
        awaits:
          - kind: ManifestWork.work.open-cluster-management.io
            allNamespaces: true
            label: work.open-cluster-management.io/manifestworkreplicaset
            equals: object.ns() + '.' + object.name()
