# A Cluster API cluster that was deleted while it was paused.
apiVersion: v1
kind: Namespace
metadata:
  name: fleet
  uid: 1d3d75fc-83ca-5d8b-bfb9-197a7662d42c
  creationTimestamp: "2026-02-24T08:15:00Z"
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: alder
  namespace: fleet
  uid: cc0db3c1-d359-5c33-ae02-96c2dac4bce4
  creationTimestamp: "2026-02-24T08:15:00Z"
  deletionTimestamp: "2026-03-01T16:40:00Z"
  finalizers:
  - cluster.cluster.x-k8s.io
spec:
  paused: true
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: AWSCluster
    name: alder
status:
  conditions:
  - type: Paused
    status: "True"
    reason: Paused
    lastTransitionTime: "2026-02-27T09:30:00Z"
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSCluster
metadata:
  name: alder
  namespace: fleet
  uid: 3f8aec3a-8ee8-5fc0-873e-5960527e126b
  creationTimestamp: "2026-02-24T08:15:00Z"
  finalizers:
  - awscluster.infrastructure.cluster.x-k8s.io
  labels:
    cluster.x-k8s.io/cluster-name: alder
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: alder
    uid: cc0db3c1-d359-5c33-ae02-96c2dac4bce4
    controller: true
spec:
  region: eu-west-1
