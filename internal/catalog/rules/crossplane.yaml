apiVersion: teardown.dev/v1alpha1
kind: Rules
# A provider acts in whichever account its ProviderConfig names, so no cloud's driver is asked about these ids.
provider: Crossplane
controller: crossplane
controllers:
  - name: crossplane
    workloads: [crossplane]
    namespaces: [crossplane-system, upbound-system]
    labels: {app: crossplane}
    lease: crossplane-leader-election-core

kinds:
  # Providers and users choose the groups of all these kinds.
  - kind: "*"
    finalizers:
      - name: finalizer.managedresource.crossplane.io
        controller: varies
        standalone: true
        failure:
          conditions:
            - {type: Synced, message: delete failed}
            - {type: LastAsyncOperation, reason: AsyncDeleteFailure}
            - {type: LastAsyncOperation, reason: DestroyFailure}
          events: [CannotDeleteExternalResource, CannotObserveExternalResource, CannotConnectToProvider]
        signs:
          - &paused
            when: object.annotation('crossplane.io/paused') == 'true'
            annotation: crossplane.io/paused
            cause: Paused
            summary: It is paused, and a paused object is not deleted.
            fix: Remove the paused annotation.
            kubectl: [annotate, crossplane.io/paused-]
            foreseen: true
          - when: object.condition('Synced').reason == 'ReconcilePaused' && size(object.texts('spec.managementPolicies')) == 0
            condition: Synced
            cause: Paused
            summary: Its list of management policies is empty, which pauses it.
            fix: Set spec.managementPolicies to ["*"] to delete the external resource, or to ["Observe"] to keep it.
            kubectl: [edit]
            foreseen: true
          - when: object.condition('Synced').message.contains('cannot determine creation result')
            condition: Synced
            cause: ProviderDeletionFailed
            summary: The provider does not know whether it created the external resource, and does nothing until it is told.
            fix: >-
              Look for the resource in the cloud, and put its id in the annotation crossplane.io/external-name.
              Then remove the annotation crossplane.io/external-create-pending.
            kubectl: [edit]
            foreseen: true
        let:
          # A list of policies other than the default outweighs deletionPolicy.
          - name: policy
            value: >-
              object.texts('spec.managementPolicies') in [[], ['*']] ? object.text('spec.deletionPolicy') :
              object.texts('spec.managementPolicies').exists(action, action in ['Delete', '*']) ? 'Delete' : 'Orphan'
          - name: external
            value: object.annotation('crossplane.io/external-name').or(object.text('status.atProvider.id'))
          # An external name is unique only within its kind, so a cloud's own full id comes first.
          - name: id
            value: >-
              object.text('status.atProvider.arn').or(object.text('status.atProvider.selfLink')).or(
                object.text('status.atProvider.id').startsWith('/subscriptions/') ? object.text('status.atProvider.id') :
                vars.external == '' ? '' : object.kind() + '.' + object.group() + '/' + vars.external)
          - name: stores
            value: "'(Bucket|Database|Instance|Cluster|Server|Table|Volume|Disk|Snapshot|FileSystem|Account|Repository|Secret|Key|Vault|Queue|ResourceGroup)$'"
        guards:
          - &resource
            type: Resource
            when: "!object.kind().matches(vars.stores)"
            ids: vars.id
            retained: &orphaned vars.policy == 'Orphan'
            name: object.kind() + ' ' + object.name()
            size: >-
              object.text('spec.forProvider.instanceClass').or(object.text('spec.forProvider.instanceType'))
                .or(object.text('spec.forProvider.machineType')).or(object.text('spec.forProvider.skuName'))
          - {<<: *resource, when: object.kind().matches(vars.stores), data: true}
        place:
          project: object.text('spec.forProvider.project')
          region: object.text('spec.forProvider.region').or(object.text('spec.forProvider.location'))
          zone: object.text('spec.forProvider.zone').or(object.text('spec.forProvider.availabilityZone'))
        guardsNothing: *orphaned
        leaves: whatever else the provider would have deleted for it

      # On a ProviderConfig or ClusterProviderConfig. Its usages go with the resources that own them.
      - name: in-use.crossplane.io
        controller: varies
        standalone: true
        guardsNothing: "true"
        awaits:
          - &configured
            kinds: "'*.*' + object.group()"
            field: spec.providerConfigRef.name
            where: other.text('spec.providerConfigRef.kind') in ['', object.kind()]
        signs:
          - on: *configured
            when: "!other.deleting()"
            field: spec.providerConfigRef.name
            cause: InUse
            summary: A managed resource still uses it.
            fix: Delete that resource, or point it at another ProviderConfig.
            foreseen: true
          - when: "!(object.text('status.users') in ['', '0'])"
            field: status.users
            cause: InUse
            summary: Its provider still counts usages of it.
            fix: Each ProviderConfigUsage names a managed resource. Delete those resources, and any usage whose resource is gone.
            weak: true

      # On a ProviderConfigUsage, in newer providers. It lasts until its managed resource has gone.
      - name: finalizer.providerconfigusage.crossplane.io
        controller: varies
        standalone: true
        guardsNothing: "true"
        awaits: [{ref: resourceRef}]

      # The garbage collector deletes what a composite resource composes.
      - name: composite.apiextensions.crossplane.io
        # The dependents of a cluster-scoped one are not looked for, so they may outlast a force unrecorded.
        guardsNothing: object.ns() != '' || size(object.texts('spec.resourceRefs.#.name') + object.texts('spec.crossplane.resourceRefs.#.name')) == 0
        leaves: the resources that it composes, whose deletion only begins once it has gone
        awaits: [{dependents: true}, {ref: spec.resourceRefs}, {ref: spec.crossplane.resourceRefs}]
        signs: [*paused]

      # On a claim.
      - name: finalizer.apiextensions.crossplane.io
        leaves: its composite resource, and all that this composes
        awaits:
          - ref: spec.resourceRef
        failure:
          conditions: [{type: Synced, message: cannot delete}]
        signs: [*paused]

      # On a Usage or ClusterUsage. Only a composed one waits for its user.
      - name: usage.apiextensions.crossplane.io
        standalone: true
        guardsNothing: "true"
        awaits:
          - &user
            when: object.label('crossplane.io/composite') != ''
            ref: spec.by
        signs:
          - on: *user
            when: "!other.deleting()"
            cause: InUse
            summary: It waits for the resource in spec.by, which is not being deleted.
            fix: Delete that resource, if it is meant to go.

  - kind: CompositeResourceDefinition.apiextensions.crossplane.io
    shortNames: [xrd, xrds]
    clusterScoped: true
    finalizers:
      # After a release the garbage collector deletes the CRD, but no controller is left for its objects.
      - name: defined.apiextensions.crossplane.io
        leaves: its composite resources, and all that they compose
        awaits:
          - kinds: object.text('spec.names.kind') + '.' + object.text('spec.group')
          - {kind: CustomResourceDefinition.apiextensions.k8s.io, name: object.name()}
      - name: offered.apiextensions.crossplane.io
        leaves: its claims
        awaits:
          - kinds: object.text('spec.claimNames.kind') + '.' + object.text('spec.group')

  # These only take the package out of the dependency lock.
  - kind: "*Revision.pkg.crossplane.io"
    clusterScoped: true
    finalizers:
      - name: revision.pkg.crossplane.io
        guardsNothing: "true"
        signs: [*paused]

  - kind: Lock.pkg.crossplane.io
    clusterScoped: true
    finalizers:
      - name: lock.pkg.crossplane.io
        guardsNothing: "true"
        signs:
          - when: size(object.texts('packages.#.name')) > 0
            field: packages.#.name
            cause: InUse
            summary: It stays for as long as it lists a package.
            fix: Delete the Providers, Configurations and Functions first.
