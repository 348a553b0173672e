apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata: {name: worker-a-5xk, namespace: openshift-machine-api, uid: u1e3b2f6f, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.machine.openshift.io]}
spec: {providerID: 'aws:///eu-west-3a/i-0a1b2c3d4e5f60718'}
status: {authoritativeAPI: Migrating}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: machine-api-controllers, namespace: openshift-machine-api, uid: u49b0b266, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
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
