apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata: {name: worker-a-5xk, namespace: openshift-machine-api, uid: u1e3b2f6f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.machine.openshift.io]}
spec: {providerID: 'aws:///eu-west-3a/i-0a1b2c3d4e5f60718'}
status: {conditions: [{type: Drained, status: 'True', lastTransitionTime: '2026-11-09T10:00:00Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: machine-api-controllers, namespace: openshift-machine-api, uid: u49b0b266, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Event
metadata: {name: worker-a-5xk.4242909c, namespace: openshift-machine-api, uid: ufb838cc1, creationTimestamp: '2026-10-20T12:00:00Z'}
involvedObject: {apiVersion: machine.openshift.io/v1beta1, kind: Machine, name: worker-a-5xk, namespace: openshift-machine-api, uid: u1e3b2f6f}
type: Warning
reason: FailedDelete
message: 'failed to create scope for machine: ServerFaultCode: Cannot complete login due to an incorrect user name or password.'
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
