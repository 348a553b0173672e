apiVersion: teardown.dev/v1alpha1
kind: Rules
provider: IBMCloud
controller: capi-ibmcloud
controllers:
  - name: capi-ibmcloud
    workloads: [capi-ibmcloud-controller-manager]
    namespaces: [capi-ibmcloud-system]
    labels: {cluster.x-k8s.io/provider: infrastructure-ibmcloud}
    lease: effcf9b8.cluster.x-k8s.io
    hosted: capi-provider

kinds:
  - kind: IBMPowerVSMachine.infrastructure.cluster.x-k8s.io
    role: InfraMachine
    finalizers:
      - name: ibmpowervsmachine.infrastructure.cluster.x-k8s.io
        failure:
          conditions: [{type: InstanceReady, reason: Deleting, message: failed to delete}]
          events: [FailedDeleteInstance]
        guards:
          - {type: Instance, ids: &instance object.text('spec.providerID').or(object.text('status.instanceID'))}

  - kind: IBMPowerVSCluster.infrastructure.cluster.x-k8s.io
    role: InfraCluster
    children:
      - {dependents: true, kind: IBMPowerVSImage.infrastructure.cluster.x-k8s.io}
    finalizers:
      - name: ibmpowervscluster.infrastructure.cluster.x-k8s.io
        # A workspace that the provider made takes its instances with it.
        heldByMachines: >-
          object.text('status.dhcpServer.controllerCreated') == 'true' && object.text('status.serviceInstance.controllerCreated') != 'true' ?
          'the network of DHCP server ' + object.text('status.dhcpServer.id') : ''
        failure:
          conditions: [{reason: Deleting, message: failed to delete}]
        guards:
          - {type: Workspace, ids: object.text('status.serviceInstance.id'), retained: object.text('status.serviceInstance.controllerCreated') != 'true'}
          - {type: VPC, ids: object.text('status.vpc.id'), retained: object.text('status.vpc.controllerCreated') != 'true'}
          - {type: TransitGateway, ids: object.text('status.transitGateway.id'), retained: object.text('status.transitGateway.controllerCreated') != 'true'}
          - {type: DHCPServer, ids: object.text('status.dhcpServer.id'), retained: object.text('status.dhcpServer.controllerCreated') != 'true'}
          - {type: ObjectStorage, data: true, ids: object.text('status.cosInstance.id'), retained: object.text('status.cosInstance.controllerCreated') != 'true'}
          - {type: LoadBalancer, ids: "object.texts('status.loadBalancers.@values.#(controllerCreated==true)#.id')"}
          - {type: Subnet, ids: "object.texts('status.vpcSubnet.@values.#(controllerCreated==true)#.id')"}
          - {type: SecurityGroup, ids: "object.texts('status.vpcSecurityGroups.@values.#(controllerCreated==true)#.id')"}

  - kind: IBMPowerVSImage.infrastructure.cluster.x-k8s.io
    finalizers:
      - name: ibmpowervsimage.infrastructure.cluster.x-k8s.io
        failure: {events: [FailedDeleteImage]}
        guards:
          - {type: Image, ids: object.text('status.imageID'), retained: object.text('spec.deletePolicy') == 'retain'}

  - kind: IBMVPCMachine.infrastructure.cluster.x-k8s.io
    role: InfraMachine
    finalizers:
      - name: ibmvpcmachine.infrastructure.cluster.x-k8s.io
        failure: {events: [FailedDeleteInstance]}
        guards:
          - {type: Instance, ids: *instance}

  - kind: IBMVPCCluster.infrastructure.cluster.x-k8s.io
    role: InfraCluster
    finalizers:
      - name: ibmvpccluster.infrastructure.cluster.x-k8s.io
        heldByMachines: >-
          object.text('status.network.vpc.controllerCreated') == 'true' ? 'VPC ' + object.text('status.network.vpc.id') :
          object.text('status.vpc.id') == '' ? '' : 'VPC ' + object.text('status.vpc.id')
        failure: {events: [FailedDeleteVPC, FailedDeleteSubnet, FailedDeleteLoadBalancer]}
        awaits:
          - {kind: IBMVPCMachine.infrastructure.cluster.x-k8s.io, label: cluster.x-k8s.io/cluster-name, equals: object.label('cluster.x-k8s.io/cluster-name')}
        guards:
          - {type: VPC, ids: "[object.text('status.vpc.id'), object.text('status.network.vpc.id')]"}
          - type: Subnet
            ids: >-
              [object.text('status.subnet.id')] + object.texts('status.network.controlPlaneSubnets.@values.#.id') +
              object.texts('status.network.workerSubnets.@values.#.id')
          - type: LoadBalancer
            ids: "[object.text('status.vpcEndpoint.loadBalancerIPID')] + object.texts('status.network.loadBalancers.@values.#.id')"
          - {type: PublicGateway, ids: object.texts('status.network.publicGateways.@values.#.id')}
          - {type: SecurityGroup, ids: object.texts('status.network.securityGroups.@values.#.id')}
