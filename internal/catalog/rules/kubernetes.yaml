apiVersion: teardown.dev/v1alpha1
kind: Rules
provider: Kubernetes
controller: kube-controller-manager
controllers:
  - name: kube-controller-manager
    runs: ControlPlane
    lease: kube-controller-manager
  - name: kube-apiserver
    runs: ControlPlane
  - name: cloud-controller-manager
    runs: Elsewhere
  - name: snapshot-controller
    runs: Elsewhere

kinds:
  - kind: "*"
    finalizers:
      - name: foregroundDeletion
        guardsNothing: "true"
      - name: orphan
        guardsNothing: "true"
        standalone: true

  - kind: Namespace
    shortNames: [ns]
    clusterScoped: true
    finalizers:
      - name: kubernetes
        guardsNothing: "true"

  - kind: CustomResourceDefinition.apiextensions.k8s.io
    shortNames: [crd, crds]
    clusterScoped: true
    finalizers:
      - name: customresourcecleanup.apiextensions.k8s.io
        guardsNothing: "true"
        controller: kube-apiserver
        signs:
          - when: object.condition('Terminating').message.contains('webhook')
            condition: Terminating
            cause: WebhookBlocked
            reads: Cloud
            summary: A webhook keeps its instances from being listed or deleted.
            fix: Repair the webhook that the error names.

  - kind: Pod
    shortNames: [po]
    finalizers:
      - name: batch.kubernetes.io/job-tracking
        guardsNothing: "true"
        standalone: true
        needs:
          - {kind: Job.batch, name: object.owner('Job'), from: metadata.ownerReferences, weak: true}

  - kind: Service
    shortNames: [svc]
    finalizers:
      - name: service.kubernetes.io/load-balancer-cleanup
        controller: cloud-controller-manager
        standalone: true
        failure: {events: [SyncLoadBalancerFailed, DeleteLoadBalancerFailed, DeletingLoadBalancerFailed]}
        let:
          # The host name of an AWS load balancer, in any partition.
          - name: elb
            value: "'[.]elb[.](.+[.])?(amazonaws[.](com|com[.]cn|eu)|c2s[.]ic[.]gov|sc2s[.]sgov[.]gov|cloud[.]adc-e[.]uk|csp[.]hci[.]ic[.]gov)$'"
        guards:
          - provider: AWS
            type: LoadBalancer
            ids: object.texts('status.loadBalancer.ingress.#.hostname').filter(name, name.matches(vars.elb))
            name: &namespaced object.ns() + '/' + object.name()
          # Other clouds report only the address.
          - type: LoadBalancer
            ids: >-
              object.texts('status.loadBalancer.ingress.#.ip') +
              object.texts('status.loadBalancer.ingress.#.hostname').filter(name, !name.matches(vars.elb))
            name: *namespaced

  - kind: PersistentVolumeClaim
    shortNames: [pvc]
    users:
      - kind: Pod
        field: spec.volumes.#.persistentVolumeClaim.claimName
        # A Pod that has no Node yet will never get one beside a deleting claim.
        where: "!object.deleting() || other.text('spec.nodeName') != '' || other.text('status.phase') == 'Running'"
      - {kind: Pod, name: object.owner('Pod')}
      - &filling
        kind: PersistentVolumeClaim
        field: spec.dataSource.name
        where: other.text('status.phase') in ['', 'Pending'] && other.text('spec.dataSource.kind') == object.kind()
      - &fillingByRef
        kind: PersistentVolumeClaim
        field: spec.dataSourceRef.name
        where: other.text('status.phase') in ['', 'Pending'] && other.text('spec.dataSourceRef.kind') == object.kind()
      - kind: VolumeSnapshot.snapshot.storage.k8s.io
        field: spec.source.persistentVolumeClaimName
        where: other.text('status.readyToUse') != 'true'
    finalizers:
      - name: kubernetes.io/pvc-protection
        guardsNothing: "true"
        standalone: true
        awaits:
          - &users
            kind: Pod
            field: spec.volumes.#.persistentVolumeClaim.claimName
            where: other.text('spec.nodeName') != ''
          - &ephemeral {kind: Pod, name: object.owner('Pod')}
        signs:
          - &finished
            on: *users
            when: "!other.deleting() && other.text('status.phase') in ['Succeeded', 'Failed']"
            field: spec.volumes.#.persistentVolumeClaim.claimName
            cause: InUse
            summary: A Pod that has finished still names the claim.
            fix: Delete the Pod.
            kubectl: [delete]
            effect: Changes
          - &running
            <<: *finished
            when: "!other.deleting()"
            summary: A Pod still uses the claim.
            fix: Stop the workload that the Pod belongs to, or it will come back; then delete the Pod.
          - {<<: *running, on: *ephemeral, field: spec.volumes.#.name}
      - name: provisioner.storage.kubernetes.io/cloning-protection
        guardsNothing: "true"
        controller: varies
        standalone: true
        signs:
          - &copying
            on: {kind: PersistentVolumeClaim, field: spec.dataSource.name}
            when: other.text('status.phase') == 'Pending'
            field: spec.dataSource.name
            cause: InUse
            summary: A claim is still being filled from it.
            fix: Let that claim bind, or delete it.
            kubectl: [delete, --wait=false]
      - name: snapshot.storage.kubernetes.io/pvc-as-source-protection
        guardsNothing: "true"
        controller: snapshot-controller
        standalone: true
        signs:
          - on: {kind: VolumeSnapshot.snapshot.storage.k8s.io, field: spec.source.persistentVolumeClaimName}
            when: other.text('status.readyToUse') != 'true'
            field: spec.source.persistentVolumeClaimName
            cause: InUse
            summary: A snapshot of it is not ready yet.
            fix: Let the snapshot finish, or delete it.
            kubectl: [delete, --wait=false]

  - kind: PersistentVolume
    shortNames: [pv]
    clusterScoped: true
    users:
      # A released volume still names its old claim, which may have a namesake by now.
      - kind: PersistentVolumeClaim
        ref: spec.claimRef
        when: "!(object.text('status.phase') in ['Released', 'Failed'])"
        where: other.text('spec.volumeName') in ['', object.name()]
    finalizers:
      - name: kubernetes.io/pv-protection
        # The guards name no other volume of Kubernetes' old built-in drivers.
        guardsNothing: &named >-
          object.text('spec.persistentVolumeReclaimPolicy') != 'Delete' ||
          object.text('spec.csi.volumeHandle').or(object.text('spec.awsElasticBlockStore.volumeID')).or(object.text('spec.azureDisk.diskURI')) != ''
        standalone: true
        awaits: &bound
          - &claim
            kind: PersistentVolumeClaim
            ref: spec.claimRef
            when: object.text('status.phase') == 'Bound'
        signs:
          - on: *claim
            when: "!other.deleting()"
            field: spec.volumeName
            cause: InUse
            summary: A claim is still bound to it.
            fix: Delete the claim, if its data is no longer wanted.
            foreseen: true
          - when: object.text('status.phase') == 'Bound'
            field: spec.claimRef.name
            cause: InUse
            summary: It is still bound to a claim.
            fix: Delete the claim, if its data is no longer wanted.
            weak: true
        failure: &undeleted {events: [VolumeFailedDelete]}
        guards: &disk
          - provider: AWS
            type: Volume
            data: true
            ids: >-
              object.text('spec.csi.driver') == 'ebs.csi.aws.com' ? [object.text('spec.csi.volumeHandle')] :
              object.text('spec.awsElasticBlockStore.volumeID').split('/').filter(part, part.startsWith('vol-'))
            retained: &retain object.text('spec.persistentVolumeReclaimPolicy') != 'Delete'
            name: &claimed "object.text('spec.claimRef.name') == '' ? object.name() : object.text('spec.claimRef.namespace') + '/' + object.text('spec.claimRef.name')"
            size: &capacity object.text('spec.capacity.storage')
          - provider: Azure
            type: Disk
            data: true
            ids: "object.text('spec.csi.driver') == 'disk.csi.azure.com' ? object.text('spec.csi.volumeHandle') : object.text('spec.azureDisk.diskURI')"
            retained: *retain
            name: *claimed
            size: *capacity
          - type: Volume
            data: true
            when: "!(object.text('spec.csi.driver') in ['', 'ebs.csi.aws.com', 'disk.csi.azure.com'])"
            ids: object.text('spec.csi.driver') + ':' + object.text('spec.csi.volumeHandle')
            retained: *retain
            name: *claimed
            size: *capacity
      - name: external-provisioner.volume.kubernetes.io/finalizer
        guardsNothing: *named
        controller: varies
        standalone: true
        awaits: *bound
        signs:
          - &attached
            on: &attachments {kind: VolumeAttachment.storage.k8s.io, field: spec.source.persistentVolumeName}
            when: "!other.deleting()"
            field: spec.nodeName
            cause: VolumeAttached
            summary: It is still attached to a Node.
            fix: Stop the Pod that uses it there. If that Node is gone, delete the VolumeAttachment.
        failure: *undeleted
        guards: *disk
        complete: "true"
      - name: kubernetes.io/pv-controller
        guardsNothing: *named
        standalone: true
        awaits: *bound
        failure: *undeleted
        guards: *disk
        complete: "true"
      - name: external-attacher/*
        guardsNothing: "true"
        controller: varies
        standalone: true
        awaits: [*attachments]
        signs: [*attached]

  - kind: VolumeAttachment.storage.k8s.io
    clusterScoped: true
    users:
      - {kind: PersistentVolume, name: object.text('spec.source.persistentVolumeName'), through: true}
    finalizers:
      - name: external-attacher/*
        leaves: the volume attached to its Node
        controller: varies
        signs:
          - when: object.isSet('status.detachError')
            field: status.detachError.message
            cause: VolumeAttached
            summary: The driver fails to detach the volume.
            fix: Repair what the error names, or detach the disk in the cloud; the driver keeps retrying.

  - kind: VolumeSnapshot.snapshot.storage.k8s.io
    shortNames: [vs]
    users: [*filling, *fillingByRef]
    finalizers:
      - name: snapshot.storage.kubernetes.io/volumesnapshot-as-source-protection
        guardsNothing: "true"
        controller: snapshot-controller
        signs: [*copying]
      - name: provisioner.storage.kubernetes.io/volumesnapshot-as-source-protection
        guardsNothing: "true"
        controller: varies
        signs: [*copying]
      - name: snapshot.storage.kubernetes.io/volumesnapshot-bound-protection
        leaves: its VolumeSnapshotContent, and the snapshot behind that
        controller: snapshot-controller
        awaits:
          - {kind: VolumeSnapshotContent.snapshot.storage.k8s.io, name: object.text('status.boundVolumeSnapshotContentName')}
      - name: snapshot.storage.kubernetes.io/volumesnapshot-in-group-protection
        guardsNothing: "true"
        controller: snapshot-controller
        awaits:
          - &group {kind: VolumeGroupSnapshot.groupsnapshot.storage.k8s.io, name: object.text('status.volumeGroupSnapshotName')}
        signs:
          - on: *group
            when: "!other.deleting()"
            field: status.readyToUse
            cause: InUse
            summary: It is part of a group snapshot.
            fix: Delete the group snapshot, if none of it is wanted.
            kubectl: [delete, --wait=false]

  - kind: VolumeSnapshotContent.snapshot.storage.k8s.io
    shortNames: [vsc]
    clusterScoped: true
    users:
      - kind: VolumeSnapshot.snapshot.storage.k8s.io
        ref: spec.volumeSnapshotRef
        where: other.text('status.boundVolumeSnapshotContentName') in ['', object.name()]
    finalizers:
      - name: snapshot.storage.kubernetes.io/volumesnapshotcontent-bound-protection
        controller: varies
        failure: {events: [SnapshotDeleteError]}
        needs:
          - kind: Secret
            name: object.annotation('snapshot.storage.kubernetes.io/deletion-secret-name')
            namespace: object.annotation('snapshot.storage.kubernetes.io/deletion-secret-namespace')
            from: metadata.annotations[snapshot.storage.kubernetes.io/deletion-secret-name]
        signs:
          - on: {kind: VolumeSnapshot.snapshot.storage.k8s.io, ref: spec.volumeSnapshotRef}
            when: "!other.deleting()"
            field: status.boundVolumeSnapshotContentName
            cause: InUse
            summary: A VolumeSnapshot is still bound to it.
            fix: Delete the VolumeSnapshot, if it is no longer wanted.
            kubectl: [delete, --wait=false]
        guards:
          - provider: AWS
            type: Snapshot
            data: true
            when: object.text('spec.driver') == 'ebs.csi.aws.com'
            ids: &handle object.text('status.snapshotHandle')
            retained: &keep object.text('spec.deletionPolicy') != 'Delete'
          - {provider: Azure, type: Snapshot, data: true, when: object.text('spec.driver') == 'disk.csi.azure.com', ids: *handle, retained: *keep}
          - {type: Snapshot, data: true, when: "!(object.text('spec.driver') in ['ebs.csi.aws.com', 'disk.csi.azure.com'])", ids: *handle, retained: *keep}
        complete: "true"
        guardsNothing: *keep

  - kind: ResourceClaim.resource.k8s.io
    finalizers:
      - name: resource.kubernetes.io/delete-protection
        guardsNothing: "true"
        awaits:
          - &holders {kind: Pod, ref: 'status.reservedFor.#(resource=="pods")#'}
        signs:
          - on: *holders
            when: "!other.deleting()"
            field: spec.resourceClaims
            cause: InUse
            summary: A Pod still holds the device.
            fix: Stop the workload that the Pod belongs to.

  - kind: VolumeAttributesClass.storage.k8s.io
    plural: volumeattributesclasses
    clusterScoped: true
    users:
      - {kind: PersistentVolumeClaim, allNamespaces: true, field: spec.volumeAttributesClassName}

  - kind: GatewayClass.gateway.networking.k8s.io
    clusterScoped: true
    users:
      - {kind: Gateway.gateway.networking.k8s.io, allNamespaces: true, field: spec.gatewayClassName}

  - {kind: Node, shortNames: ["no"], clusterScoped: true}
  - {kind: ConfigMap, shortNames: [cm]}
  - {kind: Secret}
  - {kind: ServiceAccount, shortNames: [sa]}
  - {kind: Deployment.apps, shortNames: [deploy]}
  - {kind: StatefulSet.apps, shortNames: [sts]}
  - {kind: DaemonSet.apps, shortNames: [ds]}
  - {kind: ReplicaSet.apps, shortNames: [rs]}
  - {kind: Job.batch}
  - {kind: CronJob.batch, shortNames: [cj]}
  - {kind: Ingress.networking.k8s.io, shortNames: [ing]}
  - {kind: StorageClass.storage.k8s.io, shortNames: [sc], clusterScoped: true}
  - {kind: APIService.apiregistration.k8s.io, clusterScoped: true}
