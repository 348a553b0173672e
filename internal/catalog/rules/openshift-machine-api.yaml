apiVersion: teardown.dev/v1alpha1
kind: Rules
provider: OpenShift
controller: machine-api
controllers:
  - name: machine-api
    workloads: [machine-api-controllers]
    namespaces: [openshift-machine-api]

kinds:
  - kind: Machine.machine.openshift.io
    finalizers:
      - name: machine.machine.openshift.io
        needs:
          - {kind: Secret, ref: spec.providerSpec.value.credentialsSecret, weak: true}
        signs:
          - &etcd
            when: (object.texts('spec.lifecycleHooks.preDrain.#.owner') + object.texts('spec.lifecycleHooks.preDrain.#.name')).exists(word, word.matches('(?i)etcd|quorum'))
            field: spec.lifecycleHooks.preDrain
            cause: LifecycleHook
            summary: It waits for etcd to take its member out, which has no time-out.
            fix: Add a healthy control plane Machine to replace it. Never remove etcd's hook by hand from a live cluster.
          - &hook
            when: object.texts('spec.lifecycleHooks.preDrain').size() > 0
            field: spec.lifecycleHooks.preDrain
            cause: LifecycleHook
            summary: It waits for a lifecycle hook, which has no time-out.
            fix: Have the hook's owner finish its work. If that is done or no longer wanted, remove the hooks; a backup that one of them takes is then skipped.
            kubectl: [patch, --type=merge, -p, '{"spec":{"lifecycleHooks":{"preDrain":null}}}']
          - when: object.condition('Drained').status == 'False' && !('machine.openshift.io/exclude-node-draining' in object.annotations())
            condition: Drained
            cause: DrainBlocked
            summary: Its Node does not drain.
            fix: Let the Pods that the evidence names go. To stop them regardless, skip the drain.
            kubectl: [annotate, machine.openshift.io/exclude-node-draining=]
          - <<: *etcd
            when: (object.texts('spec.lifecycleHooks.preTerminate.#.owner') + object.texts('spec.lifecycleHooks.preTerminate.#.name')).exists(word, word.matches('(?i)etcd|quorum'))
            field: spec.lifecycleHooks.preTerminate
          - <<: *hook
            when: object.texts('spec.lifecycleHooks.preTerminate').size() > 0
            field: spec.lifecycleHooks.preTerminate
            kubectl: [patch, --type=merge, -p, '{"spec":{"lifecycleHooks":{"preTerminate":null}}}']
        failure: {events: [FailedDelete]}
        guards:
          - type: Machine
            ids: object.text('spec.providerID')
            name: object.name()
            size: object.label('machine.openshift.io/instance-type')
        place:
          server: object.text('spec.providerSpec.value.workspace.server')
          project: object.text('spec.providerSpec.value.projectID')
          region: object.label('machine.openshift.io/region').or(object.text('spec.providerSpec.value.workspace.datacenter'))
          zone: object.label('machine.openshift.io/zone')

  - kind: IPAddressClaim.ipam.cluster.x-k8s.io
    finalizers:
      - name: machine.openshift.io/ip-claim-protection
        guardsNothing: "true"
        awaits: &holder
          - {kind: Machine.machine.openshift.io, name: object.owner('Machine'), from: metadata.ownerReferences}
        needs: *holder
