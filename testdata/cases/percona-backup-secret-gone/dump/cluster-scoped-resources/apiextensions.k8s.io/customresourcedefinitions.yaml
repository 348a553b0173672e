apiVersion: apiextensions.k8s.io/v1
items:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    generation: 1
    name: perconaservermysqls.ps.percona.com
    resourceVersion: '11005790'
    uid: 532a8118-7626-41a8-8e2b-2ea0b7efdbc6
  spec:
    conversion:
      strategy: None
    group: ps.percona.com
    names:
      kind: PerconaServerMySQL
      listKind: PerconaServerMySQLList
      plural: perconaservermysqls
      singular: perconaservermysql
    scope: Namespaced
    versions:
    - name: v1
      served: true
      storage: true
  status:
    acceptedNames:
      kind: PerconaServerMySQL
      listKind: PerconaServerMySQLList
      plural: perconaservermysqls
      singular: perconaservermysql
    conditions:
    - lastTransitionTime: '2026-11-06T10:30:00Z'
      message: no conflicts found
      reason: NoConflicts
      status: 'True'
      type: NamesAccepted
    - lastTransitionTime: '2026-11-06T10:30:00Z'
      message: the initial names have been accepted
      reason: InitialNamesAccepted
      status: 'True'
      type: Established
    storedVersions:
    - v1
kind: CustomResourceDefinitionList
metadata: {}
