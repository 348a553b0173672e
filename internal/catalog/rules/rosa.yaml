apiVersion: teardown.dev/v1alpha1
kind: Rules
provider: AWS
controller: capa

kinds:
  - kind: ROSAControlPlane.controlplane.cluster.x-k8s.io
    role: ControlPlane
    credentials:
      - {kind: AWSClusterControllerIdentity.infrastructure.cluster.x-k8s.io, ref: spec.identityRef}
      - {kind: Secret, ref: spec.credentialsSecretRef}
    finalizers:
      - name: rosacontrolplane.controlplane.cluster.x-k8s.io
        place: &region
          region: object.text('spec.region')
        guards:
          - {type: ROSACluster, ids: object.text('status.id'), name: object.text('spec.rosaClusterName')}

  - kind: ROSAMachinePool.infrastructure.cluster.x-k8s.io
    role: InfraPool
    finalizers:
      - name: rosamachinepools.infrastructure.cluster.x-k8s.io
        guards:
          - {type: ROSANodePool, ids: object.text('status.id'), name: object.text('spec.nodePoolName'), size: object.text('spec.instanceType')}

  - kind: ROSANetwork.infrastructure.cluster.x-k8s.io
    credentials: &identity
      - {kind: AWSClusterControllerIdentity.infrastructure.cluster.x-k8s.io, ref: spec.identityRef}
    finalizers:
      - name: rosanetwork.infrastructure.cluster.x-k8s.io
        place: *region
        failure: {conditions: [{reason: DeletionFailed}]}
        guards:
          - {type: Stack, ids: object.text('spec.stackName')}

  - kind: ROSARoleConfig.infrastructure.cluster.x-k8s.io
    credentials: *identity
    finalizers:
      - name: rosaroleconfigs.infrastructure.cluster.x-k8s.io
        failure: {conditions: [{reason: DeletionFailed}]}
        guards:
          - {type: OIDCProvider, ids: object.text('status.oidcProviderARN')}
