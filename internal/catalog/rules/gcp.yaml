apiVersion: teardown.dev/v1alpha1
kind: Rules
provider: GCP
controller: capg
controllers:
  - name: capg
    workloads: [capg-controller-manager]
    namespaces: [capg-system]
    labels: {cluster.x-k8s.io/provider: infrastructure-gcp}
    lease: controller-leader-election-capg
    hosted: capi-provider

kinds:
  # It has no conditions, so a failed delete shows only in the log.
  - kind: GCPMachine.infrastructure.cluster.x-k8s.io
    role: InfraMachine
    finalizers:
      - name: gcpmachine.infrastructure.cluster.x-k8s.io
        guards:
          - {type: Instance, ids: object.text('spec.providerID')}

  - kind: GCPCluster.infrastructure.cluster.x-k8s.io
    role: InfraCluster
    credentials: &secret
      - {kind: Secret, ref: spec.credentialsRef}
    finalizers:
      - name: gcpcluster.infrastructure.cluster.x-k8s.io
        failure: {events: [GCPClusterReconcile]}
        guards:
          # The provider deletes only a network that it made, which the object does not record.
          - {type: Network, ids: object.text('status.network.selfLink')}
          - {type: Router, ids: object.text('status.network.router')}
          - {type: Firewall, ids: object.texts('status.network.firewallRules.@values')}
          - {type: LoadBalancer, ids: object.text('status.network.apiServerForwardingRule')}
          - {type: Address, ids: object.text('status.network.apiServerIpAddress')}

  - kind: GCPMachinePool.infrastructure.cluster.x-k8s.io
    role: InfraPool
    finalizers:
      - name: gcpmachinepool.infrastructure.cluster.x-k8s.io
        failure: {events: [FailedDelete]}
        guards:
          - {type: Instance, ids: object.texts('spec.providerIDList')}

  - kind: GCPManagedCluster.infrastructure.cluster.x-k8s.io
    role: InfraCluster
    credentials: *secret
    finalizers:
      - name: gcpmanagedcluster.infrastructure.cluster.x-k8s.io
        failure: {events: [GCPManagedClusterReconcile]}
        awaits:
          - {kind: GCPManagedControlPlane.infrastructure.cluster.x-k8s.io, label: cluster.x-k8s.io/cluster-name, equals: object.label('cluster.x-k8s.io/cluster-name')}
        guards:
          - {type: Network, ids: object.text('status.network.selfLink')}

  - kind: GCPManagedControlPlane.infrastructure.cluster.x-k8s.io
    role: ControlPlane
    finalizers:
      - name: gcpmanagedcontrolplane.infrastructure.cluster.x-k8s.io
        failure:
          conditions: [{type: GKEControlPlaneDeleting, reason: GKEControlPlaneReconciliationFailed}]
        guards:
          - type: GKECluster
            when: object.text('spec.clusterName') != ''
            ids: "'projects/' + object.text('spec.project') + '/locations/' + object.text('spec.location') + '/clusters/' + object.text('spec.clusterName')"

  - kind: GCPManagedMachinePool.infrastructure.cluster.x-k8s.io
    role: InfraPool
    finalizers:
      - name: gcpmanagedmachinepool.infrastructure.cluster.x-k8s.io
        failure:
          conditions: [{type: GKEMachinePoolDeleting, reason: GKEMachinePoolReconciliationFailed}]
        guards:
          - {type: Instance, ids: object.texts('spec.providerIDList')}
