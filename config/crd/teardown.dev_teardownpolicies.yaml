---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: teardownpolicies.teardown.dev
spec:
  group: teardown.dev
  names:
    kind: TeardownPolicy
    listKind: TeardownPolicyList
    plural: teardownpolicies
    shortNames:
    - tdp
    singular: teardownpolicy
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.mode
      name: Mode
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.clustersActedOn
      name: Acted
      type: integer
    - jsonPath: .spec.maxClustersPerHour
      name: Budget
      type: integer
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          TeardownPolicy says what the controller may do to the clusters that it
          selects. Where several select one cluster, the most cautious value of each field wins.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            default: {}
            description: PolicySpec selects clusters and limits what is done to them.
            properties:
              credentials:
                description: Credentials let the controller ask the cloud what is
                  left.
                minProperties: 1
                properties:
                  aws:
                    description: AWS's Secret has the key "credentials", a shared
                      credentials file, or else aws_access_key_id and aws_secret_access_key.
                    properties:
                      managementAccount:
                        description: ManagementAccount, for AWS only, is the id of
                          the management cluster's account, which holds endpoint services.
                        maxLength: 12
                        pattern: ^[0-9]{12}$
                        type: string
                      secretName:
                        description: SecretName names a Secret in the controller's
                          own namespace.
                        maxLength: 253
                        pattern: ^[a-z0-9]([-.a-z0-9]*[a-z0-9])?$
                        type: string
                      workloadIdentity:
                        description: WorkloadIdentity uses the identity that the controller's
                          environment gives it.
                        type: boolean
                    type: object
                    x-kubernetes-validations:
                    - message: 'set either secretName or workloadIdentity: true'
                      rule: has(self.secretName) != (has(self.workloadIdentity) &&
                        self.workloadIdentity)
                  azure:
                    description: 'Azure''s Secret has the key "credentials": JSON
                      or YAML with subscriptionId, tenantId, clientId and clientSecret.'
                    properties:
                      managementAccount:
                        description: ManagementAccount, for AWS only, is the id of
                          the management cluster's account, which holds endpoint services.
                        maxLength: 12
                        pattern: ^[0-9]{12}$
                        type: string
                      secretName:
                        description: SecretName names a Secret in the controller's
                          own namespace.
                        maxLength: 253
                        pattern: ^[a-z0-9]([-.a-z0-9]*[a-z0-9])?$
                        type: string
                      workloadIdentity:
                        description: WorkloadIdentity uses the identity that the controller's
                          environment gives it.
                        type: boolean
                    type: object
                    x-kubernetes-validations:
                    - message: 'set either secretName or workloadIdentity: true'
                      rule: has(self.secretName) != (has(self.workloadIdentity) &&
                        self.workloadIdentity)
                type: object
                x-kubernetes-validations:
                - message: managementAccount is for aws only
                  rule: '!has(self.azure) || !has(self.azure.managementAccount)'
              failedAfter:
                description: FailedAfter is how long a machine's delete may fail before
                  it is released. The default is 10m.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: must be a duration such as 90s, 10m or 72h
                  rule: self.matches('^([0-9]+([.][0-9]+)?(ms|s|m|h))+$') && duration(self)
                    >= duration('0s')
              forceAfter:
                description: |-
                  ForceAfter forces a deletion this long after it began, or after the last
                  release that was not forced. Unset is never.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: must be a duration such as 90s, 10m or 72h
                  rule: self.matches('^([0-9]+([.][0-9]+)?(ms|s|m|h))+$') && duration(self)
                    >= duration('0s')
              grounds:
                description: |-
                  Grounds limits the grounds for a release. Unset allows all; TimedOut and
                  Forced still need orphanAfter and forceAfter.
                items:
                  description: Grounds justify a release.
                  enum:
                  - Gone
                  - ProviderFailed
                  - CredentialsInvalid
                  - ProviderAbsent
                  - TimedOut
                  - Forced
                  type: string
                maxItems: 6
                minItems: 1
                type: array
                x-kubernetes-list-type: set
              guestCleanup:
                description: GuestCleanup also deletes them, with their data, once
                  the cluster is being deleted.
                type: boolean
              guestCleanupTimeout:
                description: GuestCleanupTimeout is how long clean-up may go without
                  progress. The default is 10m.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: must be a positive duration such as 90s, 10m or 72h
                  rule: self.matches('^([0-9]+([.][0-9]+)?(ms|s|m|h))+$') && duration(self)
                    > duration('0s')
              guestInventory:
                description: GuestInventory lists the workload cluster's load balancers
                  and volumes in the record.
                type: boolean
              maxClustersPerHour:
                default: 5
                description: MaxClustersPerHour bounds how many of the selected clusters
                  are acted on in any hour.
                format: int32
                minimum: 0
                type: integer
              mode:
                default: Observe
                description: Mode is Observe, which only records what Enforce would
                  do, or Enforce.
                enum:
                - Observe
                - Enforce
                type: string
              namespaceSelector:
                description: NamespaceSelector matches the labels of its namespace.
                  Unset matches all.
                properties:
                  matchExpressions:
                    description: matchExpressions is a list of label selector requirements.
                      The requirements are ANDed.
                    items:
                      description: |-
                        A label selector requirement is a selector that contains values, a key, and an operator that
                        relates the key and values.
                      properties:
                        key:
                          description: key is the label key that the selector applies
                            to.
                          type: string
                        operator:
                          description: |-
                            operator represents a key's relationship to a set of values.
                            Valid operators are In, NotIn, Exists and DoesNotExist.
                          type: string
                        values:
                          description: |-
                            values is an array of string values. If the operator is In or NotIn,
                            the values array must be non-empty. If the operator is Exists or DoesNotExist,
                            the values array must be empty. This array is replaced during a strategic
                            merge patch.
                          items:
                            type: string
                          type: array
                          x-kubernetes-list-type: atomic
                      required:
                      - key
                      - operator
                      type: object
                    type: array
                    x-kubernetes-list-type: atomic
                  matchLabels:
                    additionalProperties:
                      type: string
                    description: |-
                      matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                      map is equivalent to an element of matchExpressions, whose key field is "key", the
                      operator is "In", and the values array contains only "value". The requirements are ANDed.
                    type: object
                type: object
                x-kubernetes-map-type: atomic
              orphanAfter:
                description: OrphanAfter releases a machine of this age whatever it
                  reports. Unset is never.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: must be a duration such as 90s, 10m or 72h
                  rule: self.matches('^([0-9]+([.][0-9]+)?(ms|s|m|h))+$') && duration(self)
                    >= duration('0s')
              pruneNodes:
                description: PruneNodes deletes a live cluster's Nodes whose Machine
                  is gone and whose kubelet has stopped.
                type: boolean
              retention:
                description: Retention is how long a finished record with no open
                  leak is kept. Unset is for ever.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: must be a duration such as 90s, 10m or 72h
                  rule: self.matches('^([0-9]+([.][0-9]+)?(ms|s|m|h))+$') && duration(self)
                    >= duration('0s')
              selector:
                description: Selector matches the labels of a HostedCluster or Cluster.
                  Unset matches all.
                properties:
                  matchExpressions:
                    description: matchExpressions is a list of label selector requirements.
                      The requirements are ANDed.
                    items:
                      description: |-
                        A label selector requirement is a selector that contains values, a key, and an operator that
                        relates the key and values.
                      properties:
                        key:
                          description: key is the label key that the selector applies
                            to.
                          type: string
                        operator:
                          description: |-
                            operator represents a key's relationship to a set of values.
                            Valid operators are In, NotIn, Exists and DoesNotExist.
                          type: string
                        values:
                          description: |-
                            values is an array of string values. If the operator is In or NotIn,
                            the values array must be non-empty. If the operator is Exists or DoesNotExist,
                            the values array must be empty. This array is replaced during a strategic
                            merge patch.
                          items:
                            type: string
                          type: array
                          x-kubernetes-list-type: atomic
                      required:
                      - key
                      - operator
                      type: object
                    type: array
                    x-kubernetes-list-type: atomic
                  matchLabels:
                    additionalProperties:
                      type: string
                    description: |-
                      matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                      map is equivalent to an element of matchExpressions, whose key field is "key", the
                      operator is "In", and the values array contains only "value". The requirements are ANDed.
                    type: object
                type: object
                x-kubernetes-map-type: atomic
              settle:
                description: Settle is how long, while forcing, a running controller
                  may show no progress. The default is 1m.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: must be a duration such as 90s, 10m or 72h
                  rule: self.matches('^([0-9]+([.][0-9]+)?(ms|s|m|h))+$') && duration(self)
                    >= duration('0s')
              stuckAfter:
                description: StuckAfter is the age at which a root blocker is reported
                  as stuck. The default is 10m.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: must be a duration such as 90s, 10m or 72h
                  rule: self.matches('^([0-9]+([.][0-9]+)?(ms|s|m|h))+$') && duration(self)
                    >= duration('0s')
              sweep:
                description: Sweep deletes a finished deletion's leaks in the cloud,
                  other than those that hold data.
                type: boolean
            type: object
            x-kubernetes-validations:
            - message: sweep needs credentials
              rule: '!has(self.sweep) || !self.sweep || has(self.credentials)'
          status:
            description: PolicyStatus says whether a policy works, and how much of
              its budget is spent.
            properties:
              clustersActedOn:
                description: ClustersActedOn counts the selected clusters that were
                  acted on in the last hour.
                format: int32
                type: integer
              conditions:
                items:
                  description: Condition contains details for one aspect of the current
                    state of this API Resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: |-
                        observedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      description: |-
                        reason contains a programmatic identifier indicating the reason for the condition's last transition.
                        Producers of specific condition types may define expected values and meanings for this field,
                        and whether the values are considered a guaranteed API.
                        The value should be a CamelCase string.
                        This field may not be empty.
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              reservations:
                description: Reservations are the places in the budget that controllers
                  have taken. Each is written before its cluster is changed.
                items:
                  description: Reservation is one cluster's place in a policy's budget.
                  properties:
                    cluster:
                      description: Cluster is the UID of a HostedCluster or Cluster.
                      type: string
                    until:
                      description: Until is when the place is free again.
                      format: date-time
                      type: string
                  required:
                  - cluster
                  - until
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - cluster
                x-kubernetes-list-type: map
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
