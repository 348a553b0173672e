apiVersion: teardown.dev/v1alpha1
kind: Rules
provider: AWS
controller: aws-load-balancer-controller
controllers:
  - name: aws-load-balancer-controller
    workloads: [aws-load-balancer-controller]
    namespaces: [kube-system, aws-load-balancer-operator]
    labels: {app.kubernetes.io/name: aws-load-balancer-controller}
    lease: aws-load-balancer-controller-leader

kinds:
  - kind: Service
    finalizers:
      - name: service.k8s.aws/resources
        standalone: true
        awaits:
          - {kind: TargetGroupBinding.elbv2.k8s.aws, label: service.k8s.aws/stack-name}
        failure: &failure {events: [FailedBuildModel, FailedDeployModel, FailedRemoveFinalizer]}
        signs:
          - &protected
            when: object.annotation('service.beta.kubernetes.io/aws-load-balancer-attributes').matches(r'deletion_protection\.enabled=(1|[tT])')
            annotation: service.beta.kubernetes.io/aws-load-balancer-attributes
            cause: CloudDependency
            summary: Its own annotation protects its load balancer against deletion.
            fix: If the load balancer is meant to go, set deletion_protection.enabled=false in the annotation; the controller then deletes it.
            kubectl: [edit]
            foreseen: true
        guards:
          - &balancer
            type: LoadBalancer
            ids: object.texts('status.loadBalancer.ingress.#.hostname')
            name: object.ns() + '/' + object.name()
        leaves: &parts its load balancer's target groups, security groups and rules

  - kind: Ingress.networking.k8s.io
    finalizers:
      - &ingress
        name: ingress.k8s.aws/resources
        standalone: true
        awaits:
          - {kind: TargetGroupBinding.elbv2.k8s.aws, label: ingress.k8s.aws/stack-name}
        # Without its class, the controller's webhook refuses the controller's own removal of the finalizer.
        needs:
          - {kind: IngressClass.networking.k8s.io, name: object.text('spec.ingressClassName'), from: spec.ingressClassName, weak: true}
        failure: *failure
        signs:
          - <<: *protected
            when: object.annotation('alb.ingress.kubernetes.io/load-balancer-attributes').matches(r'deletion_protection\.enabled=(1|[tT])')
            annotation: alb.ingress.kubernetes.io/load-balancer-attributes
        guards: [*balancer]
        leaves: *parts
      # The members of a group share one load balancer, which goes with the last of them.
      - <<: *ingress
        name: group.ingress.k8s.aws/*
        awaits: []
        guards:
          - <<: *balancer
            # A live member in the object's own namespace may be about to go with it.
            on:
              kind: Ingress.networking.k8s.io
              allNamespaces: true
              # A member that has failed to deploy shows no address, so its finalizer tells too.
              where: >-
                !other.deleting() && (object.deleting() || other.ns() != object.ns()) &&
                (object.text('status.loadBalancer.ingress.0.hostname') in other.texts('status.loadBalancer.ingress.#.hostname') ||
                object.finalizers().exists(name, name.startsWith('group.ingress.k8s.aws/') && name in other.finalizers()))
            retained: other.name() != ''
        leaves: its rules and target groups on the group's load balancer

  - kind: IngressClass.networking.k8s.io
    plural: ingressclasses
    clusterScoped: true

  # The target group itself is deleted by whoever made the binding.
  - kind: TargetGroupBinding.elbv2.k8s.aws
    finalizers:
      - name: elbv2.k8s.aws/resources
        standalone: true
        failure:
          conditions: [{reason: FailedCleanup}]
          events: [FailedCleanup, FailedRemoveFinalizer]
        leaves: its targets in the target group, and the security group rules that let traffic reach them

  - kind: "*"
    finalizers:
      # On a Gateway, for each sort of load balancer.
      - name: gateway.k8s.aws/*lb
        standalone: true
        failure: *failure
        guards:
          - {<<: *balancer, ids: "object.texts('status.addresses.#(type==\"Hostname\")#.value')"}
        leaves: *parts
