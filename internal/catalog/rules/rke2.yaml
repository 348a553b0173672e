apiVersion: teardown.dev/v1alpha1
kind: Rules
provider: RKE2
controller: rke2-control-plane
controllers:
  - name: rke2-control-plane
    workloads: [rke2-control-plane-controller-manager]
    namespaces: [rke2-control-plane-system]
    labels: {cluster.x-k8s.io/provider: control-plane-rke2}
    lease: rke2-controlplane-manager-leader-election-capi

# This is Cluster API's provider. What Rancher provisions by itself is in rancher.yaml.
kinds:
  - kind: RKE2ControlPlane.controlplane.cluster.x-k8s.io
    role: ControlPlane
    children:
      - {dependents: true, kind: Machine.cluster.x-k8s.io}
    finalizers:
      - name: rke2.controlplane.cluster.x-k8s.io
        aliases: [rke2.controleplane.cluster.x-k8s.io]
        guardsNothing: "true"
        failure: {unreliable: true}
        # The workers go first.
        awaits:
          - {kind: Machine.cluster.x-k8s.io, label: cluster.x-k8s.io/cluster-name, equals: cluster.name()}
