apiVersion: sqs.services.k8s.aws/v1alpha1
kind: Queue
metadata: {name: sorb, namespace: media, uid: ubd3397fa, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [finalizers.sqs.services.k8s.aws/Queue]}
status: {conditions: [{type: ACK.Terminal, status: 'True', message: 'InvalidAttributeValue: Invalid value for the parameter Policy.'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ack-sqs-controller, namespace: ack-system, uid: ude9246ef, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 0}
status: {observedGeneration: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ack-rds-controller, namespace: ack-system, uid: u635381c2, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: coredns, namespace: kube-system, uid: uf7cbe219, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
