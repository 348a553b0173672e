apiVersion: teardown.dev/v1alpha1
kind: Rules
provider: ArgoCD
controller: argocd-application-controller
controllers:
  - name: argocd-application-controller
    runs: Beside
    statefulSet: true
    workloads: [argocd-application-controller, openshift-gitops-application-controller]
    namespaces: [argocd, openshift-gitops]
    labels: {app.kubernetes.io/component: application-controller}
  - name: argocd-applicationset-controller
    runs: Beside
    workloads: [argocd-applicationset-controller, openshift-gitops-applicationset-controller]
    namespaces: [argocd, openshift-gitops]
    labels: {app.kubernetes.io/component: applicationset-controller}

kinds:
  - kind: Application.argoproj.io
    shortNames: [app, apps]
    finalizers:
      # It may end in /foreground or /background.
      - name: resources-finalizer.argocd.argoproj.io*
        leaves: what the Application manages
        # What it manages is only awaited: Argo CD may have been told to keep some of it.
        awaits:
          - ref: status.resources
            when: object.text('spec.destination.server') == 'https://kubernetes.default.svc' || object.text('spec.destination.name') == 'in-cluster'
        signs:
          - when: object.condition('DeletionError').message != ''
            condition: DeletionError
            cause: GuestCleanupPending
            reads: Guest
            summary: Argo CD fails to delete what the Application manages.
            fix: Repair what the error names; Argo CD keeps retrying.
          - when: object.condition('InvalidSpecError').message.contains('does not exist')
            condition: InvalidSpecError
            cause: DependencyMissing
            summary: Its project or destination is gone.
            fix: Create it again; Argo CD then finishes by itself.
      - name: pre-delete-finalizer.argocd.argoproj.io*
        leaves: what its delete hooks were to remove
        signs: &hook
          - field: status.health.status
            cause: LifecycleHook
            summary: It waits for its delete hooks to become healthy.
            fix: Read the log of the hook's Job in the destination namespace.
            weak: true
      - name: post-delete-finalizer.argocd.argoproj.io*
        leaves: what its delete hooks were to remove
        signs: *hook

  - kind: AppProject.argoproj.io
    shortNames: [appproj, appprojs]
    finalizers:
      - name: resources-finalizer.argocd.argoproj.io
        guardsNothing: "true"
        awaits:
          - &members {kind: Application.argoproj.io, field: spec.project}
        signs:
          - on: *members
            when: "!other.deleting()"
            field: spec.project
            cause: InUse
            summary: An Application still belongs to the project.
            fix: Move that Application to another project, or delete it.
            foreseen: true

  - kind: ApplicationSet.argoproj.io
    shortNames: [appset, appsets]
    children:
      - {dependents: true, kind: Application.argoproj.io}
    finalizers:
      - name: resources-finalizer.argocd.argoproj.io
        guardsNothing: "true"
        controller: argocd-applicationset-controller
