apiVersion: v1
kind: Namespace
metadata: {name: quay, uid: ufd22ae12, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z'}
spec: {finalizers: [kubernetes]}
status: {phase: Terminating}
---
apiVersion: v1
kind: Service
metadata: {name: jetty, namespace: quay, uid: u2bd780fe, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [service.k8s.aws/resources]}
status: {loadBalancer: {ingress: [{hostname: k8s-jetty-0a1b2c3d4e-123456789.eu-west-1.elb.amazonaws.com}]}}
---
apiVersion: elbv2.k8s.aws/v1beta1
kind: TargetGroupBinding
metadata: {name: k8s-quay-jetty-1f3c5a7e9b, namespace: quay, uid: u96215025, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [elbv2.k8s.aws/resources], labels: {service.k8s.aws/stack-name: jetty}}
status: {conditions: [{type: Ready, status: 'False', reason: FailedCleanup, message: 'operation error Elastic Load Balancing v2: DeregisterTargets, https response error StatusCode: 403, api error AccessDenied: not authorized to perform: elasticloadbalancing:DeregisterTargets', lastTransitionTime: '2026-11-09T11:55:00Z'}]}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: wharf, namespace: quay, uid: u5f31e72d, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [ingress.k8s.aws/resources], annotations: {alb.ingress.kubernetes.io/load-balancer-attributes: 'idle_timeout.timeout_seconds=60,deletion_protection.enabled=true'}}
status: {loadBalancer: {ingress: [{hostname: k8s-wharf-0a1b2c3d4e-123456789.eu-west-1.elb.amazonaws.com}]}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: berth, namespace: quay, uid: ubab06900, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [group.ingress.k8s.aws/harbour]}
status: {loadBalancer: {ingress: [{hostname: k8s-harbour-0a1b2c3d4e-123456789.eu-west-1.elb.amazonaws.com}]}}
spec: {ingressClassName: alb}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: slipway, namespace: quay, uid: uf6532a51, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [group.ingress.k8s.aws/marina], annotations: {alb.ingress.kubernetes.io/load-balancer-attributes: deletion_protection.enabled=false}}
status: {loadBalancer: {ingress: [{hostname: k8s-marina-0a1b2c3d4e-123456789.eu-west-1.elb.amazonaws.com}]}}
spec: {ingressClassName: alb}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: pier, namespace: quay, uid: uea2517a9, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [gateway.k8s.aws/alb]}
status: {addresses: [{type: Hostname, value: k8s-pier-0a1b2c3d4e-123456789.eu-west-1.elb.amazonaws.com}]}
---
apiVersion: v1
kind: Event
metadata: {name: pier.1, namespace: quay, uid: udf67f67b, creationTimestamp: '2026-10-20T12:00:00Z'}
involvedObject: {kind: Gateway, name: pier, uid: uea2517a9}
type: Warning
reason: FailedDeployModel
message: 'Failed deploy model due to failed to delete securityGroup: DependencyViolation: resource sg-0a1b2c3d4e5f60718 has a dependent object'
lastTimestamp: '2026-11-09T11:55:00Z'
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: crane, namespace: dock, uid: uc00c5c8f, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [group.ingress.k8s.aws/harbour]}
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: nginx, uid: u4f3feb02, creationTimestamp: '2026-10-20T12:00:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: lbc, namespace: kube-system, uid: u4d9422f5, creationTimestamp: '2026-10-20T12:00:00Z', labels: {app.kubernetes.io/name: aws-load-balancer-controller}}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
