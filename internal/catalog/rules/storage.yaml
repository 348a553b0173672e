apiVersion: teardown.dev/v1alpha1
kind: Rules
provider: Storage

# Storage systems that run in the cluster. A volume counts as their user for as long as a live claim is bound to it.
kinds:
  - kind: CephCluster.ceph.rook.io
    users:
      # Rook names a Ceph cluster after its namespace, or after a hash where a pool is divided.
      - &ceph
        kind: PersistentVolume
        through: true
        where: >-
          other.text('spec.csi.driver').endsWith('.csi.ceph.com') &&
          (other.text('spec.csi.volumeAttributes.clusterID') in ['', object.ns()] ||
           other.text('spec.csi.volumeAttributes.clusterID').matches('^[0-9a-f]{32}$'))
      - {kind: CephBlockPool.ceph.rook.io}
      - {kind: CephFilesystem.ceph.rook.io}
      - {kind: CephObjectStore.ceph.rook.io}
      - {kind: CephNFS.ceph.rook.io}
      - &buckets
        kind: ObjectBucket.objectbucket.io
        through: true
        where: >-
          other.text('spec.endpoint.bucketHost').contains('.' + object.ns() + '.') ||
          other.text('spec.additionalState.objectStoreNamespace') == object.ns()

  - kind: CephBlockPool.ceph.rook.io
    users:
      - kind: PersistentVolume
        through: true
        where: >-
          other.text('spec.csi.driver').endsWith('rbd.csi.ceph.com') &&
          (other.text('spec.csi.volumeAttributes.clusterID') in ['', object.ns()] ||
           other.text('spec.csi.volumeAttributes.clusterID').matches('^[0-9a-f]{32}$')) &&
          object.text('spec.name').or(object.name()) in
            [other.text('spec.csi.volumeAttributes.pool').or(object.name()), other.text('spec.csi.volumeAttributes.dataPool')]

  - kind: CephFilesystem.ceph.rook.io
    users:
      - &files
        kind: PersistentVolume
        through: true
        where: >-
          other.text('spec.csi.driver').endsWith('cephfs.csi.ceph.com') &&
          (other.text('spec.csi.volumeAttributes.clusterID') in ['', object.ns()] ||
           other.text('spec.csi.volumeAttributes.clusterID').matches('^[0-9a-f]{32}$')) &&
          other.text('spec.csi.volumeAttributes.fsName') in ['', object.text('spec.filesystemName').or(object.name())]

  - kind: CephFilesystemSubVolumeGroup.ceph.rook.io
    users: [*files]

  - kind: CephBlockPoolRadosNamespace.ceph.rook.io
    users:
      - {kind: PersistentVolume, field: spec.csi.volumeAttributes.clusterID, equals: object.text('status.info.clusterID'), through: true}

  - kind: CephObjectStore.ceph.rook.io
    users: [*buckets]

  - kind: ObjectBucket.objectbucket.io
    clusterScoped: true
    users:
      - {kind: ObjectBucketClaim.objectbucket.io, ref: spec.claimRef}

  # These hold the keys and addresses without which Ceph's data cannot be reached.
  - kind: Secret
    users: &monitors
      - {kind: CephCluster.ceph.rook.io, when: &guarded "'ceph.rook.io/disaster-protection' in object.finalizers()"}
      - {<<: *ceph, when: *guarded}
  - kind: ConfigMap
    users: *monitors

  - kind: StorageCluster.ocs.openshift.io
    users: [*ceph, *buckets]

  - kind: Volume.longhorn.io
    users:
      - &longhorn {kind: PersistentVolume, field: spec.csi.volumeHandle, through: true}
      - {kind: PersistentVolume, name: object.text('status.kubernetesStatus.pvName').or(object.name()), through: true}
  - kind: Engine.longhorn.io
    users: &volume
      - {kind: Volume.longhorn.io, name: object.text('spec.volumeName'), through: true}
      - {<<: *longhorn, equals: object.text('spec.volumeName')}
  - kind: Replica.longhorn.io
    users: *volume
  - kind: Node.longhorn.io
    users:
      - {kind: Replica.longhorn.io, field: spec.nodeID, through: true}

  - kind: StorageCluster.core.libopenstorage.org
    users:
      - {kind: PersistentVolume, field: spec.csi.driver, equals: "'pxd.portworx.com'", through: true}

  - kind: LinstorCluster.piraeus.io
    clusterScoped: true
    users:
      - {kind: PersistentVolume, field: spec.csi.driver, equals: "'linstor.csi.linbit.com'", through: true}

  - kind: LVMCluster.lvm.topolvm.io
    users:
      - {kind: PersistentVolume, field: spec.csi.driver, equals: "'topolvm.io'", through: true}

  - kind: TridentBackend.trident.netapp.io
    users:
      - {kind: PersistentVolume, field: spec.csi.volumeAttributes.backendUUID, equals: object.text('backendUUID'), through: true}

  # Each of these has the name of the volume that it backs.
  - kind: LogicalVolume.topolvm.io
    clusterScoped: true
    users: &namesake
      - {kind: PersistentVolume, name: object.name(), through: true}
  - {kind: TridentVolume.trident.netapp.io, users: *namesake}
  - {kind: LVMVolume.local.openebs.io, users: *namesake}
  - {kind: ZFSVolume.zfs.openebs.io, users: *namesake}
