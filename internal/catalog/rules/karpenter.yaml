apiVersion: teardown.dev/v1alpha1
kind: Rules
provider: Karpenter
# It runs in the cluster itself, or beside a hosted control plane.
controller: varies

kinds:
  - kind: EC2NodeClass.karpenter.k8s.aws
    plural: ec2nodeclasses
    clusterScoped: true
    finalizers:
      - name: karpenter.k8s.aws/termination
        leaves: its instance profile and launch templates
        awaits:
          - &claims {kind: NodeClaim.karpenter.sh, field: spec.nodeClassRef.name}
        signs:
          - on: *claims
            when: "!other.deleting()"
            field: spec.nodeClassRef.name
            cause: InUse
            summary: A NodeClaim still uses the class.
            fix: Delete the NodePools that use the class, or move them to another one.

  - kind: NodeClaim.karpenter.sh
    clusterScoped: true
    finalizers:
      - name: karpenter.sh/termination
        awaits:
          - {kind: Node, name: object.text('status.nodeName')}
        guards:
          - provider: AWS
            type: Instance
            ids: object.text('status.providerID').split('/').filter(part, part.startsWith('i-'))
            name: object.name()
            size: object.label('node.kubernetes.io/instance-type')
        place:
          region: object.label('topology.kubernetes.io/region')
          zone: object.label('topology.kubernetes.io/zone')

  - kind: Node
    finalizers:
      - name: karpenter.sh/termination
        # A NodeClaim's own finalizer guards the instance.
        guardsNothing: "'NodeClaim' in object.ownerKinds()"
        leaves: the Node's instance
        standalone: true
        failure: {events: [FailedDraining]}
        signs:
          - on: &claim {kind: NodeClaim.karpenter.sh, name: object.owner('NodeClaim')}
            when: other.condition('Drained').status in ['False', 'Unknown']
            condition: Drained
            cause: DrainBlocked
            summary: It does not drain.
            fix: Relax the disruption budget, or remove the do-not-disrupt annotation, of the Pods that remain on it.
          - on: *claim
            when: other.condition('VolumesDetached').status == 'Unknown'
            condition: VolumesDetached
            cause: VolumeAttached
            summary: Volumes are still attached to it.
            fix: Repair the CSI driver that must detach them.
