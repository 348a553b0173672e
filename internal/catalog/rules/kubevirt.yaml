apiVersion: teardown.dev/v1alpha1
kind: Rules
provider: KubeVirt
controller: capk
controllers:
  - name: capk
    workloads: [capk-controller-manager]
    namespaces: [capk-system]
    labels: {cluster.x-k8s.io/provider: infrastructure-kubevirt}
    lease: controller-leader-election-capk
    hosted: capi-provider

# Neither kind reports a failed delete.
kinds:
  - kind: KubevirtMachine.infrastructure.cluster.x-k8s.io
    role: InfraMachine
    credentials: &infra
      - {kind: Secret, ref: spec.infraClusterSecretRef}
    finalizers:
      - name: kubevirtmachine.infrastructure.cluster.x-k8s.io
        guards:
          - {type: VirtualMachine, ids: "object.text('spec.providerID').or('kubevirt://' + object.name())"}

  - kind: KubevirtCluster.infrastructure.cluster.x-k8s.io
    role: InfraCluster
    credentials: *infra
    finalizers:
      - name: kubevirtcluster.infrastructure.cluster.x-k8s.io
        guards:
          - {type: Service, ids: "object.label('cluster.x-k8s.io/cluster-name').or(object.name()) + '-lb'"}
