apiVersion: teardown.dev/v1alpha1
kind: Rules
provider: ClusterAPI
controller: cluster-api
controllers:
  - name: cluster-api
    workloads: [capi-controller-manager]
    namespaces: [capi-system]
    labels: {cluster.x-k8s.io/provider: cluster-api}
    lease: controller-leader-election-capi
    hosted: cluster-api
  - name: kubeadm-control-plane
    workloads: [capi-kubeadm-control-plane-controller-manager]
    namespaces: [capi-kubeadm-control-plane-system]
    labels: {cluster.x-k8s.io/provider: control-plane-kubeadm}
    lease: kubeadm-control-plane-manager-leader-election-capi

kinds:
  - kind: Cluster.cluster.x-k8s.io
    shortNames: [cl]
    # By label as well as by owner: a parent in between may be gone.
    children:
      - ref: spec.controlPlaneRef
      - ref: spec.infrastructureRef
      - {kind: MachineDeployment.cluster.x-k8s.io, label: cluster.x-k8s.io/cluster-name}
      - {kind: MachineSet.cluster.x-k8s.io, label: cluster.x-k8s.io/cluster-name}
      - {kind: MachinePool.cluster.x-k8s.io, label: cluster.x-k8s.io/cluster-name}
      - {kind: Machine.cluster.x-k8s.io, label: cluster.x-k8s.io/cluster-name}
      - {role: InfraMachine, label: cluster.x-k8s.io/cluster-name}
      - {role: InfraPool, label: cluster.x-k8s.io/cluster-name}
      - {dependents: true, kind: MachineDeployment.cluster.x-k8s.io}
      - {dependents: true, kind: MachineSet.cluster.x-k8s.io}
      - {dependents: true, kind: MachinePool.cluster.x-k8s.io}
      - {dependents: true, kind: Machine.cluster.x-k8s.io}
    finalizers:
      - name: cluster.cluster.x-k8s.io
        guardsNothing: "true"
        needs:
          - kind: ClusterClass.cluster.x-k8s.io
            name: object.text('spec.topology.classRef.name').or(object.text('spec.topology.class'))
            namespace: object.text('spec.topology.classRef.namespace').or(object.text('spec.topology.classNamespace')).or(object.ns())
            from: spec.topology
        signs:
          - when: >-
              object.isSet('spec.topology') && !('runtime.cluster.x-k8s.io/ok-to-delete' in object.annotations()) &&
              (object.condition('Deleting').reason == 'WaitingForBeforeDeleteHook' ||
               object.condition('TopologyReconciled').message.contains('BeforeClusterDelete') ||
               object.annotations().exists(key, key.startsWith('before-cluster-delete.hook.cluster.')))
            condition: Deleting
            cause: LifecycleHook
            summary: It waits for a BeforeClusterDelete hook.
            fix: Repair the runtime extension, or let it finish. If its work is no longer wanted, let the deletion go on without it; that also skips any backup that it takes.
            kubectl: [annotate, runtime.cluster.x-k8s.io/ok-to-delete=]
          - &unowned
            on: {kind: Machine.cluster.x-k8s.io, label: cluster.x-k8s.io/cluster-name}
            when: "!other.deleting() && other.ownerKinds().size() == 0"
            field: spec.clusterName
            cause: DependencyMissing
            summary: It waits for an object that has its label but no ownerReference, which nothing will delete.
            fix: Delete that object.
            kubectl: [delete, --wait=false]
            weak: true
          - <<: *unowned
            on: {kind: MachineSet.cluster.x-k8s.io, label: cluster.x-k8s.io/cluster-name}
          - <<: *unowned
            on: {kind: MachineDeployment.cluster.x-k8s.io, label: cluster.x-k8s.io/cluster-name}
          - <<: *unowned
            on: {kind: MachinePool.cluster.x-k8s.io, label: cluster.x-k8s.io/cluster-name}

  - kind: ClusterClass.cluster.x-k8s.io
    shortNames: [cc]
    users:
      - kind: Cluster.cluster.x-k8s.io
        allNamespaces: true
        field: spec.topology.classRef.name
        where: other.text('spec.topology.classRef.namespace').or(other.ns()) == object.ns()
      - kind: Cluster.cluster.x-k8s.io
        allNamespaces: true
        field: spec.topology.class
        where: other.text('spec.topology.classNamespace').or(other.ns()) == object.ns()

  # Cluster API finds a cluster's keys and kubeconfig by their names.
  - kind: Secret
    users:
      - kind: Cluster.cluster.x-k8s.io
        when: object.name().matches('.-(ca|etcd|sa|proxy|kubeconfig)$')
        name: object.name().substring(0, object.name().lastIndexOf('-'))
      # A Secret that was installed with a provider holds that provider's own credentials.
      - kind: Deployment.apps
        when: object.label('cluster.x-k8s.io/provider') != ''
        label: cluster.x-k8s.io/provider
        equals: object.label('cluster.x-k8s.io/provider')
        through: true

  # A provider's controller serves every cluster that refers to one of its kinds.
  - kind: Deployment.apps
    users:
      - kind: Cluster.cluster.x-k8s.io
        when: object.label('cluster.x-k8s.io/provider') != ''
        allNamespaces: true
        where: >-
          other.annotation('hypershift.openshift.io/cluster') == '' &&
          ['cluster-api',
           'infrastructure-' + other.text('spec.infrastructureRef.kind').lowerAscii(),
           'control-plane-' + other.text('spec.controlPlaneRef.kind').lowerAscii()
          ].exists(provider, provider.startsWith(object.label('cluster.x-k8s.io/provider')))
      - kind: Machine.cluster.x-k8s.io
        when: object.label('cluster.x-k8s.io/provider').startsWith('bootstrap-')
        allNamespaces: true
        where: ('bootstrap-' + other.text('spec.bootstrap.configRef.kind').lowerAscii()).startsWith(object.label('cluster.x-k8s.io/provider'))

  - kind: MachineDeployment.cluster.x-k8s.io
    shortNames: [md]
    children:
      - {dependents: true, kind: MachineSet.cluster.x-k8s.io}
      - kind: Machine.cluster.x-k8s.io
        label: cluster.x-k8s.io/deployment-name
        where: other.label('cluster.x-k8s.io/cluster-name') == object.text('spec.clusterName')
    finalizers:
      - name: cluster.x-k8s.io/machinedeployment
        guardsNothing: "true"
      - name: machinedeployment.topology.cluster.x-k8s.io
        guardsNothing: "true"
        standalone: true

  - kind: MachineSet.cluster.x-k8s.io
    shortNames: [ms]
    children:
      - {dependents: true, kind: Machine.cluster.x-k8s.io}
    finalizers:
      - name: cluster.x-k8s.io/machineset
        guardsNothing: "true"
      - name: machineset.topology.cluster.x-k8s.io
        guardsNothing: "true"
        standalone: true

  - kind: MachinePool.cluster.x-k8s.io
    shortNames: [mp]
    children:
      - ref: spec.template.spec.infrastructureRef
      - ref: spec.template.spec.bootstrap.configRef
      - {dependents: true, kind: Machine.cluster.x-k8s.io}
    finalizers:
      - name: machinepool.cluster.x-k8s.io
        guardsNothing: "true"
        needs:
          # It deletes its Nodes last, through the workload cluster's API.
          - kind: Secret
            when: object.isSet('status.nodeRefs')
            name: object.text('spec.clusterName') + '-kubeconfig'
            from: status.nodeRefs
            weak: true
        signs:
          - on: {kind: Cluster.cluster.x-k8s.io, name: object.text('spec.clusterName')}
            when: object.isSet('status.nodeRefs') && other.condition('RemoteConnectionProbe').status == 'False'
            condition: RemoteConnectionProbe
            cause: GuestUnreachable
            summary: It must delete its Nodes, and the workload cluster's API is down.
            fix: Bring the workload cluster's API back; the Cluster's conditions say why it is down.
            weak: true

  - kind: Machine.cluster.x-k8s.io
    shortNames: [ma]
    children:
      - ref: spec.infrastructureRef
      - ref: spec.bootstrap.configRef
    traces:
      # A pool's machines go with the pool, which names them as one.
      - of: {ref: spec.infrastructureRef, when: "!('MachinePool' in object.ownerKinds())"}
        guards:
          - provider: Azure
            type: VM
            when: object.text('spec.providerID').startsWith('azure://')
            ids: object.text('spec.providerID').replace('azure://', '')
            name: object.name()
          - provider: AWS
            type: Instance
            when: object.text('spec.providerID').startsWith('aws://')
            ids: object.text('spec.providerID').split('/').filter(part, part.startsWith('i-'))
            name: object.name()
          - type: Machine
            when: "!object.text('spec.providerID').matches('^(azure|aws)://')"
            ids: object.text('spec.providerID')
            name: object.name()
    finalizers:
      - name: machine.cluster.x-k8s.io
        guardsNothing: "true"
        needs:
          - kind: MachineDeployment.cluster.x-k8s.io
            name: object.label('cluster.x-k8s.io/deployment-name')
            from: metadata.labels[cluster.x-k8s.io/deployment-name]
            weak: true

  - kind: KubeadmControlPlane.controlplane.cluster.x-k8s.io
    shortNames: [kcp]
    role: ControlPlane
    children:
      - {dependents: true, kind: Machine.cluster.x-k8s.io}
    finalizers:
      - name: kubeadm.controlplane.cluster.x-k8s.io
        guardsNothing: "true"
        controller: kubeadm-control-plane
        failure: {unreliable: true}
        # The workers go first.
        awaits:
          - {kind: Machine.cluster.x-k8s.io, label: cluster.x-k8s.io/cluster-name, equals: cluster.name()}
          - {kind: MachinePool.cluster.x-k8s.io, label: cluster.x-k8s.io/cluster-name, equals: cluster.name()}

  - kind: ClusterResourceSet.addons.cluster.x-k8s.io
    finalizers:
      - name: addons.cluster.x-k8s.io
        guardsNothing: "true"

  - kind: IPAddressClaim.ipam.cluster.x-k8s.io
    users:
      - {kind: VSphereVM.infrastructure.cluster.x-k8s.io, name: object.owner('VSphereVM')}
      - {kind: OpenStackServer.infrastructure.cluster.x-k8s.io, name: object.owner('OpenStackServer')}
      - {kind: OpenStackMachine.infrastructure.cluster.x-k8s.io, name: object.owner('OpenStackMachine')}
    finalizers:
      - name: ipam.cluster.x-k8s.io/*
        guardsNothing: object.text('spec.poolRef.kind') in ['InClusterIPPool', 'GlobalInClusterIPPool']
        leaves: its address reserved in the system behind its pool
        controller: varies

  - kind: IPAddress.ipam.cluster.x-k8s.io
    plural: ipaddresses
    finalizers:
      - name: ipam.cluster.x-k8s.io/*
        guardsNothing: "true"
        controller: varies
        awaits:
          - {kind: IPAddressClaim.ipam.cluster.x-k8s.io, ref: spec.claimRef}
        signs:
          - on: {kind: IPAddressClaim.ipam.cluster.x-k8s.io, ref: spec.claimRef}
            when: "!other.deleting()"
            field: status.addressRef.name
            cause: InUse
            summary: A claim still holds the address.
            fix: Delete the machine that the claim belongs to.
