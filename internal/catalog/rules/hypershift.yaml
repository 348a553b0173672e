apiVersion: teardown.dev/v1alpha1
kind: Rules
provider: HyperShift
controller: hypershift-operator
controllers:
  - name: hypershift-operator
    workloads: [operator]
    namespaces: [hypershift]
    labels: {app: operator, name: operator}
    lease: hypershift-operator-leader-elect
  - name: control-plane-operator
    workloads: [control-plane-operator]
    hosted: control-plane-operator
    lease: control-plane-operator-leader-elect
    accessFix:
      summary: >-
        hosted.text('spec.platform.type') == 'AWS' ?
        'Restore the IAM OIDC provider of cluster ' + hosted.text('spec.infraID') + ' and the role of its control-plane-operator.' : ''
      command: "hosted.text('spec.platform.type') == 'AWS' ? ['aws', 'iam', 'list-open-id-connect-providers'] : []"
      effect: Looks
    errorFixes:
      - error: No OpenIDConnect provider found
        command: &issuer >-
          hosted.text('spec.issuerURL').startsWith('https://') ?
          ['aws', 'iam', 'create-open-id-connect-provider', '--url=' + hosted.text('spec.issuerURL'), '--client-id-list', 'openshift', 'sts.amazonaws.com'] : []
  - name: karpenter-operator
    workloads: [karpenter-operator]
    hosted: karpenter-operator
  - name: karpenter-operator on the management cluster
    runs: Elsewhere
  - name: the hypershift destroy command
    runs: Command

kinds:
  # What it has in its control plane namespace is worked out in code, which
  # must first prove that no other cluster shares that namespace.
  - kind: HostedCluster.hypershift.openshift.io
    shortNames: [hc, hcs]
    children:
      - {kind: NodePool.hypershift.openshift.io, field: spec.clusterName}
    traces:
      - of:
          kind: HostedControlPlane.hypershift.openshift.io
          name: object.ns() + '-' + object.name().replace('.', '-') + '/' + object.name()
          when: >-
            object.text('status.platform.aws.defaultWorkerSecurityGroupID') != '' &&
            object.condition('AWSDefaultSecurityGroupDeleted').status != 'True'
        guards:
          - {provider: AWS, type: SecurityGroup, ids: object.text('status.platform.aws.defaultWorkerSecurityGroupID')}
    finalizers:
      - name: hypershift.openshift.io/finalizer
        guardsNothing: "true"
        signs: &operatorErrors
          - when: >-
              object.condition('ReconciliationSucceeded').status == 'False' &&
              object.condition('ReconciliationSucceeded').message.matches('(?i)bucket.*(not|n.t) (been )?(configured|specified|set)|(no|without|missing) .*(bucket|s3 client)|not configured with .*(bucket|s3)')
            condition: ReconciliationSucceeded
            cause: DependencyMissing
            summary: The operator must delete the cluster's OIDC documents, and has no bucket configured.
            fix: >-
              Install the HyperShift operator again with its --oidc-storage-provider flags. Or delete the cluster's documents from the bucket by hand,
              and remove only the finalizer hypershift.io/aws-oidc-discovery, so that the operator does the rest.
            kubectl: [edit]
          - when: >-
              object.condition('ReconciliationSucceeded').status == 'False' &&
              object.condition('ReconciliationSucceeded').message.matches('(?i)oidc|\\bs3\\b|bucket')
            condition: ReconciliationSucceeded
            cause: ProviderDeletionFailed
            reads: Cloud
            summary: The operator fails to delete the cluster's OIDC documents.
            fix: Restore the operator's access to its OIDC bucket.
        failure:
          conditions: [{type: ReconciliationSucceeded, reason: ReconciliationError, message: failed to delete}]
      - name: hypershift.io/aws-oidc-discovery
        leaves: the cluster's OIDC documents in the operator's bucket
        signs: *operatorErrors
      - name: hypershift.io/gcp-oidc-discovery
        leaves: the cluster's OIDC documents in the operator's bucket
        signs: *operatorErrors
      - name: hypershift.openshift.io/dedicated-request-serving-scheduler
        guardsNothing: "true"
        standalone: true
      - name: openshift.io/destroy-cluster
        controller: the hypershift destroy command
        standalone: true
        guards:
          - provider: Azure
            type: ResourceGroup
            when: object.text('spec.platform.azure.subscriptionID') != '' && object.text('spec.platform.azure.resourceGroup') != ''
            ids: "'/subscriptions/' + object.text('spec.platform.azure.subscriptionID') + '/resourceGroups/' + object.text('spec.platform.azure.resourceGroup')"
          - provider: AWS
            type: VPC
            ids: object.text('spec.platform.aws.cloudProviderConfig.vpc')
            retained: object.isSet('spec.platform.aws.sharedVPC')

  - kind: NodePool.hypershift.openshift.io
    shortNames: [np, nps]
    children:
      - &pooled
        kind: MachineDeployment.cluster.x-k8s.io
        namespace: object.ns() + '-' + object.text('spec.clusterName').replace('.', '-')
        annotation: hypershift.openshift.io/nodePool
        equals: object.ns() + '/' + object.name()
        despiteOwner: Cluster.cluster.x-k8s.io
      - {<<: *pooled, kind: MachineSet.cluster.x-k8s.io}
      - {<<: *pooled, kind: Machine.cluster.x-k8s.io}
      - {<<: *pooled, kind: "", role: InfraMachine}
    finalizers:
      - name: hypershift.openshift.io/finalizer
        needs:
          # Early versions read the HostedCluster even to delete.
          - {kind: HostedCluster.hypershift.openshift.io, name: object.text('spec.clusterName'), from: spec.clusterName, weak: true}
        guardsNothing: object.text('status.platform.kubeVirt.cacheName') == '' || object.text('status.platform.kubeVirt.credentials.infraNamespace') == ''
        leaves: its cached boot image on the KubeVirt infrastructure cluster

  - kind: HostedControlPlane.hypershift.openshift.io
    shortNames: [hcp, hcps]
    finalizers:
      - name: hypershift.openshift.io/finalizer
        controller: control-plane-operator
        # Most of its conditions turn False as the control plane goes.
        failure: {unreliable: true}
        guards:
          - {provider: AWS, type: SecurityGroup, ids: object.text('status.platform.aws.defaultWorkerSecurityGroupID')}
        place:
          region: object.text('spec.platform.aws.region')
        # What the workload cluster leaves is accounted for by reading that cluster.
        guardsNothing: >-
          object.text('spec.platform.type') != 'AWS' || object.text('status.platform.aws.defaultWorkerSecurityGroupID') != '' ||
          object.condition('AWSDefaultSecurityGroupDeleted').status == 'True'
        signs:
          - on: &server {kind: Deployment.apps, name: "'kube-apiserver'"}
            when: >-
              object.condition('CVOScaledDown').status == 'True' && object.condition('CloudResourcesDestroyed').status != 'True' &&
              other.text('status.availableReplicas') in ['', '0']
            field: status.availableReplicas
            cause: GuestUnreachable
            summary: It waits for clean-up inside the workload cluster, whose API server is down.
            fix: Repair the workload cluster's kube-apiserver.
          - when: >-
              object.condition('CVOScaledDown').status == 'True' && object.condition('CloudResourcesDestroyed').status != 'True' &&
              object.condition('KubeAPIServerAvailable').status == 'False'
            condition: KubeAPIServerAvailable
            cause: GuestUnreachable
            summary: It waits for clean-up inside the workload cluster, whose API server is down.
            fix: Repair the workload cluster's kube-apiserver.
          - on: {kind: Deployment.apps, name: "'hosted-cluster-config-operator'"}
            when: >-
              object.condition('CVOScaledDown').status == 'True' && object.condition('CloudResourcesDestroyed').status != 'True' &&
              other.text('status.availableReplicas') in ['', '0']
            field: status.availableReplicas
            cause: ControllerAbsent
            summary: hosted-cluster-config-operator, which cleans up inside the workload cluster, is not running.
            fix: Find out why its Pods do not start, and repair that.
          - when: object.condition('CloudResourcesDestroyed').reason == 'ErrorOccurred'
            condition: CloudResourcesDestroyed
            cause: GuestCleanupPending
            reads: Guest
            summary: Clean-up inside the workload cluster fails.
            fix: Repair what the error names inside the workload cluster.
          - when: object.condition('CloudResourcesDestroyed').reason == 'RemainingCloudResources'
            condition: CloudResourcesDestroyed
            cause: GuestCleanupPending
            summary: Clean-up inside the workload cluster does not end.
            fix: Inside the workload cluster, find what holds the remaining resources; scan works there too.
          - when: >-
              object.condition('AWSDefaultSecurityGroupDeleted').status == 'False' &&
              object.condition('ValidAWSIdentityProvider').status in ['False', 'Unknown'] &&
              object.condition('ValidAWSIdentityProvider').reason != 'StatusUnknown'
            condition: ValidAWSIdentityProvider
            cause: ProviderDeletionFailed
            reads: Cloud
            summary: It cannot delete the default security group, and its check of AWS access fails.
            fix: Restore the control-plane-operator's access to AWS.
          - &group
            when: >-
              object.condition('AWSDefaultSecurityGroupDeleted').status == 'False' &&
              !object.condition('AWSDefaultSecurityGroupDeleted').message.matches('UnauthorizedOperation|InvalidIdentityToken|DependencyViolation')
            condition: AWSDefaultSecurityGroupDeleted
            cause: ProviderDeletionFailed
            reads: Cloud
            summary: It fails to delete the default security group.
            fix: >-
              Repair the error, which the controller's log has in full, or delete the group by hand. If the log says that it skips the group,
              that does not hold the deletion, and the group will be left.
          - when: object.condition('ValidAWSIdentityProvider').status == 'False'
            condition: ValidAWSIdentityProvider
            cause: CredentialsInvalid
            reads: Cloud
            summary: AWS rejects the cluster's identity provider.
            fix: Restore the cluster's IAM OIDC provider and roles.
            weak: true
            foreseen: true
          - when: object.condition('CVOScaledDown').status == 'True' && object.condition('CloudResourcesDestroyed').status in ['', 'Unknown']
            condition: CVOScaledDown
            cause: GuestCleanupPending
            summary: It waits for clean-up inside the workload cluster, which has reported nothing.
            fix: Read the log of hosted-cluster-config-operator in this namespace.
            weak: true
          - on: {kind: Deployment.apps, name: "'cluster-version-operator'"}
            when: other.text('spec.replicas') == '0' && !(other.text('status.replicas') in ['', '0'])
            field: status.replicas
            cause: GuestCleanupPending
            summary: Clean-up inside the workload cluster cannot start until cluster-version-operator has stopped.
            fix: Find out why its Pod does not go.
            weak: true
          # Only older versions retry those three codes.
          - <<: *group
            when: object.condition('AWSDefaultSecurityGroupDeleted').status == 'False'
            weak: true
      - name: hypershift.openshift.io/karpenter-finalizer
        leaves: the EC2 instances that Karpenter started
        controller: karpenter-operator
        signs:
          - on: *server
            when: other.text('status.availableReplicas') in ['', '0']
            field: status.availableReplicas
            cause: GuestUnreachable
            summary: Karpenter must delete its nodes through the workload cluster's API server, which is down.
            fix: Repair the workload cluster's kube-apiserver.
          - field: spec.autoNode.provisionerConfig.name
            cause: GuestCleanupPending
            summary: It waits for Karpenter to delete the workload cluster's NodePools and NodeClaims.
            fix: Inside the workload cluster, find what holds the remaining NodeClaims; scan works there too.
            weak: true
      - name: hypershift.openshift.io/azure-pls-endpoint-cleanup
        guardsNothing: "true"
        controller: control-plane-operator
        awaits:
          - {kind: AzurePrivateLinkService.hypershift.openshift.io}
        # Only the reconcile of a link service removes this finalizer.
        needs:
          - {kind: AzurePrivateLinkService.hypershift.openshift.io}
        signs:
          - on: {kind: AzurePrivateLinkService.hypershift.openshift.io}
            when: other.texts('status.conditions.#(status=="False")#.message').exists(m, m.matches('(?i)fail|error'))
            field: status.conditions.#(status=="False")#.message
            cause: ProviderDeletionFailed
            reads: Cloud
            summary: It fails to delete the private endpoint or its DNS zone.
            fix: Repair what the error names.

  - kind: Deployment.apps
    users:
      - kind: HostedCluster.hypershift.openshift.io
        when: object.ns() == 'hypershift' && object.name() == 'operator'
        allNamespaces: true
    finalizers:
      - name: hypershift.openshift.io/component-finalizer
        guardsNothing: "true"
        standalone: true
        # The operator keeps Cluster API running until the Cluster is gone.
        awaits:
          - {kind: Cluster.cluster.x-k8s.io}
        signs:
          - on: {kind: Cluster.cluster.x-k8s.io}
            when: "!other.deleting()"
            field: spec.controlPlaneRef.name
            cause: InUse
            summary: HyperShift keeps it for as long as the cluster lives.
            fix: Delete the HostedCluster, if that is what was meant.
          - when: hosted.name() == ''
            field: spec.replicas
            cause: DependencyMissing
            summary: Only the deletion of its HostedCluster removes this finalizer, and none was found.
            fix: The finalizer guards nothing, so force it.
            weak: true

  - kind: AWSEndpointService.hypershift.openshift.io
    finalizers:
      - name: hypershift.openshift.io/hypershift-operator-finalizer
        failure:
          conditions: [{type: AWSEndpointServiceAvailable, reason: AWSError}, {type: EndpointServiceAvailable, reason: AWSError}]
        guards:
          - provider: AWS
            type: VPCEndpointService
            management: true
            # The whole name says the region, which is the operator's and need not be the cluster's.
            ids: object.text('status.endpointServiceName')
        complete: "true"
      - name: hypershift.openshift.io/control-plane-operator-finalizer
        controller: control-plane-operator
        failure:
          conditions: [{type: AWSEndpointAvailable, reason: AWSError}, {type: EndpointAvailable, reason: AWSError}]
        signs:
          - on: {kind: HostedCluster.hypershift.openshift.io, name: "hosted.ns() + '/' + hosted.name()"}
            when: other.condition('ValidAWSIdentityProvider').status == 'False'
            condition: ValidAWSIdentityProvider
            cause: CredentialsInvalid
            summary: AWS rejects the cluster's identity provider.
            fix: Restore the cluster's IAM OIDC provider and roles.
            command: *issuer
        guards:
          - {provider: AWS, type: VPCEndpoint, ids: object.text('status.endpointID'), attached: network interfaces}
          - {provider: AWS, type: SecurityGroup, ids: object.text('status.securityGroupID')}
          - provider: AWS
            type: DNSRecord
            when: object.text('status.dnsZoneID') != ''
            ids: object.texts('status.dnsNames').map(name, object.text('status.dnsZoneID') + '/' + name)
        place:
          region: hosted.text('spec.platform.aws.region')
        complete: object.text('status.endpointID') != '' && (object.text('status.dnsZoneID') != '' || object.texts('status.dnsNames').size() == 0)

  - kind: AzurePrivateLinkService.hypershift.openshift.io
    finalizers:
      - name: hypershift.openshift.io/azure-pls-cleanup
        guards:
          - {provider: Azure, type: PrivateLinkService, ids: object.text('status.privateLinkServiceID'), attached: network interfaces}
        place:
          region: object.text('spec.location')
        complete: "true"
      - name: hypershift.openshift.io/azure-private-link-service
        controller: control-plane-operator
        guards:
          - {provider: Azure, type: PrivateEndpoint, ids: object.text('status.privateEndpointID'), attached: network interfaces}
          - provider: Azure
            type: PrivateDNSZone
            ids: "[object.text('status.privateDNSZoneID'), object.text('status.baseDomainDNSZoneID')]"
            attached: records and network links
        complete: object.text('status.privateEndpointID') != ''

  - kind: GCPPrivateServiceConnect.hypershift.openshift.io
    finalizers:
      - name: hypershift.openshift.io/gcp-private-service-connect
        guards:
          - {provider: GCP, type: ServiceAttachment, ids: object.text('status.serviceAttachmentURI')}
        complete: "true"
      - name: hypershift.openshift.io/gcp-psc-customer
        controller: control-plane-operator
        guards:
          - {provider: GCP, type: DNSZone, ids: object.texts('status.dnsZones.#.name')}
          - provider: GCP
            type: ForwardingRule
            when: &attached object.text('status.serviceAttachmentName') != ''
            ids: object.text('status.serviceAttachmentName') + '-endpoint'
          - {provider: GCP, type: Address, when: *attached, ids: object.text('status.serviceAttachmentName') + '-ip'}
        place:
          project: hosted.text('spec.platform.gcp.project')
          region: hosted.text('spec.platform.gcp.region')

  - kind: OpenshiftEC2NodeClass.karpenter.hypershift.openshift.io
    plural: openshiftec2nodeclasses
    clusterScoped: true
    finalizers:
      - name: hypershift.openshift.io/ec2-nodeclass-finalizer
        leaves: its EC2NodeClass, with an instance profile and launch templates
        controller: karpenter-operator on the management cluster
        awaits:
          - {kind: EC2NodeClass.karpenter.k8s.aws, name: object.name()}
      - name: hypershift.openshift.io/karpenter-kubelet-config-finalizer
        leaves: its ConfigMap on the management cluster
        controller: karpenter-operator on the management cluster
