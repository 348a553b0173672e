# Teaches teardown the finalizer of an imaginary database operator.
# docs/providers.md describes every field.
apiVersion: teardown.dev/v1alpha1
kind: Rules
provider: Acme
controller: acme-operator
controllers:
  - name: acme-operator
    workloads: [acme-operator]
    namespaces: [acme-system]
kinds:
  - kind: Database.acme.example.com
    finalizers:
      - name: acme.example.com/deprovision
        signs:
          - when: object.text('spec.deletionProtection') == 'true'
            field: spec.deletionProtection
            cause: CloudDependency
            summary: The database is protected against deletion.
            fix: Take a last backup, then turn the protection off.
            kubectl: [patch, --type=merge, '--patch={"spec":{"deletionProtection":false}}']
        guards:
          - type: Database
            data: true
            ids: object.text('status.instanceID')
