apiVersion: teardown.dev/v1alpha1
kind: Rules
provider: Flux
controllers:
  - name: helm-controller
    workloads: [helm-controller]
    namespaces: [flux-system]
    labels: {app.kubernetes.io/component: helm-controller}
    lease: helm-controller-leader-election
  - name: kustomize-controller
    workloads: [kustomize-controller]
    namespaces: [flux-system]
    labels: {app.kubernetes.io/component: kustomize-controller}
    lease: kustomize-controller-leader-election
  - name: source-controller
    workloads: [source-controller]
    namespaces: [flux-system]
    labels: {app.kubernetes.io/component: source-controller}
    lease: source-controller-leader-election
  - name: notification-controller
    workloads: [notification-controller]
    namespaces: [flux-system]
    labels: {app.kubernetes.io/component: notification-controller}
  - name: image-reflector-controller
    workloads: [image-reflector-controller]
    namespaces: [flux-system]
    labels: {app.kubernetes.io/component: image-reflector-controller}
  - name: image-automation-controller
    workloads: [image-automation-controller]
    namespaces: [flux-system]
    labels: {app.kubernetes.io/component: image-automation-controller}

# Suspending does not hold a deletion up: the controller lets go and removes nothing.
kinds:
  - kind: HelmRelease.helm.toolkit.fluxcd.io
    shortNames: [hr]
    finalizers:
      - name: finalizers.fluxcd.io
        controller: helm-controller
        guardsNothing: object.text('spec.suspend') == 'true'
        leaves: its Helm release, with all that this installed
        # Since the v2beta2 API the controller skips the uninstall when one of these is gone.
        needs:
          - {kind: Secret, ref: spec.kubeConfig.secretRef, weak: true}
          - kind: ServiceAccount
            when: "!object.isSet('spec.kubeConfig')"
            name: object.text('spec.serviceAccountName')
            from: spec.serviceAccountName
            weak: true
        failure:
          conditions: [{reason: UninstallFailed}]
          events: [UninstallFailed]
        signs:
          - &failed
            when: object.condition('Ready').reason == 'UninstallFailed' && !object.isSet('spec.kubeConfig')
            condition: Ready
            cause: ProviderDeletionFailed
            reads: Cloud
            summary: Helm fails to uninstall the release.
            fix: >-
              Repair what the error names; the controller keeps retrying. spec.uninstall.disableHooks skips a failing hook,
              and spec.suspend lets the object go and leaves the release installed.
          - {<<: *failed, when: object.condition('Ready').reason == 'UninstallFailed', reads: Guest}

  - kind: Kustomization.kustomize.toolkit.fluxcd.io
    shortNames: [ks]
    finalizers:
      - name: finalizers.fluxcd.io
        controller: kustomize-controller
        guardsNothing: >-
          object.text('spec.suspend') == 'true' || object.text('spec.deletionPolicy') == 'Orphan' ||
          object.text('spec.deletionPolicy') in ['', 'MirrorPrune'] && object.text('spec.prune') == 'false'
        leaves: the objects that it applied
        needs:
          - kind: Secret
            ref: spec.kubeConfig.secretRef
            when: >-
              object.text('spec.suspend') != 'true' && object.text('spec.deletionPolicy') != 'Orphan' &&
              (object.text('spec.prune') == 'true' || !(object.text('spec.deletionPolicy') in ['', 'MirrorPrune']))

  # What these clean up lives only in their controllers' own storage.
  - kind: "*.source.toolkit.fluxcd.io"
    finalizers:
      - {name: finalizers.fluxcd.io, controller: source-controller, guardsNothing: "true"}
  - kind: "*.notification.toolkit.fluxcd.io"
    finalizers:
      - {name: finalizers.fluxcd.io, controller: notification-controller, guardsNothing: "true"}
  - kind: "*.image.toolkit.fluxcd.io"
    finalizers:
      - {name: finalizers.fluxcd.io, controller: image-reflector-controller, guardsNothing: "true"}
  - kind: ImageUpdateAutomation.image.toolkit.fluxcd.io
    finalizers:
      - {name: finalizers.fluxcd.io, controller: image-automation-controller, guardsNothing: "true"}
