apiVersion: v1
kind: Namespace
metadata: {name: media, uid: u5da8d243, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', annotations: {sqs.services.k8s.aws/deletion-policy: retain}}
spec: {finalizers: [kubernetes]}
status: {phase: Terminating}
---
apiVersion: rds.services.k8s.aws/v1alpha1
kind: DBInstance
metadata: {name: rowan, namespace: media, uid: u8abd4a7e, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [finalizers.rds.services.k8s.aws/DBInstance]}
status: {conditions: [{type: ACK.Terminal, status: 'True', message: 'InvalidParameterCombination: Cannot delete protected DB Instance, please disable deletion protection and try again.'}], ackResourceMetadata: {arn: 'arn:aws:rds:eu-west-1:111122223333:db:rowan'}}
---
apiVersion: ec2.services.k8s.aws/v1alpha1
kind: Subnet
metadata: {name: whitebeam, namespace: media, uid: u02b09587, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [finalizers.ec2.services.k8s.aws/Subnet]}
status: {conditions: [{type: ACK.Recoverable, status: 'True', message: 'DependencyViolation: The subnet ''subnet-0a1b2c3d4e5f60718'' has dependencies and cannot be deleted.'}], subnetID: subnet-0a1b2c3d4e5f60718}
---
apiVersion: sqs.services.k8s.aws/v1alpha1
kind: Queue
metadata: {name: sorb, namespace: media, uid: ubd3397fa, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [finalizers.sqs.services.k8s.aws/Queue]}
status: {conditions: [{type: ACK.ResourceSynced, status: 'False', reason: account ID not found in CARM configmap, message: IAM Role is not available, lastTransitionTime: '2026-11-09T11:55:00Z'}], ackResourceMetadata: {arn: 'arn:aws:sqs:eu-west-1:111122223333:sorb'}}
---
apiVersion: sqs.services.k8s.aws/v1alpha1
kind: Queue
metadata: {name: chequer, namespace: media, uid: u2e2bd83d, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [finalizers.sqs.services.k8s.aws/Queue], annotations: {services.k8s.aws/deletion-policy: delete}}
status: {conditions: [{type: ACK.ResourceSynced, status: 'False', reason: account ID not found in CARM configmap, message: IAM Role is not available, lastTransitionTime: '2026-11-09T11:55:00Z'}], ackResourceMetadata: {arn: 'arn:aws:sqs:eu-west-1:111122223333:chequer'}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ack-rds-controller, namespace: ack-system, uid: u635381c2, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ack-ec2-controller, namespace: ack-system, uid: u7faa20c8, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ack-sqs-controller, namespace: ack-system, uid: ude9246ef, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
