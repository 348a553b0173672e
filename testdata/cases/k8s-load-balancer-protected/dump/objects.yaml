apiVersion: v1
kind: Service
metadata: {name: front, namespace: shop, uid: u3cd83d7f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [service.kubernetes.io/load-balancer-cleanup]}
status: {loadBalancer: {ingress: [{hostname: a1-2.eu-west-3.elb.amazonaws.com}]}}
---
apiVersion: v1
kind: Event
metadata: {name: front.ce767183, namespace: shop, uid: u29fa035b, creationTimestamp: '2026-10-20T12:00:00Z'}
involvedObject: {apiVersion: v1, kind: Service, name: front, namespace: shop, uid: u3cd83d7f}
type: Warning
reason: SyncLoadBalancerFailed
message: 'Error syncing load balancer: failed to delete load balancer: OperationNotPermitted: Load balancer cannot be deleted because deletion protection is enabled'
lastTimestamp: '2026-11-09T11:58:00Z'
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: wiki, namespace: intranet, uid: u1a796370, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: old-settings, namespace: intranet, uid: ua4688e3f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-06T12:00:00Z', finalizers: [archive.example.test/copy-out]}
