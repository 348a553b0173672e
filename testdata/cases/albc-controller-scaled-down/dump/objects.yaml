apiVersion: v1
kind: Service
metadata: {name: jetty, namespace: quay, uid: u2bd780fe, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [service.k8s.aws/resources]}
status: {loadBalancer: {ingress: [{hostname: k8s-jetty-0a1b2c3d4e-123456789.eu-west-1.elb.amazonaws.com}]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: lbc, namespace: kube-system, uid: u4d9422f5, creationTimestamp: '2026-10-20T12:00:00Z', labels: {app.kubernetes.io/name: aws-load-balancer-controller}}
spec: {replicas: 0}
status: {observedGeneration: 1}
