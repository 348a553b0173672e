apiVersion: v1
kind: Namespace
metadata:
  name: fleet
  uid: 1517eee2-bec0-5e8f-bdca-96bab6410931
  creationTimestamp: "2026-02-24T08:15:00Z"
spec:
  finalizers:
  - kubernetes
---
apiVersion: v1
kind: Secret
metadata:
  name: cloud-config
  namespace: fleet
  uid: e5c1016c-a285-5fa3-abb1-34861ee4b310
  creationTimestamp: "2026-02-24T08:15:00Z"
---
# A healthy cluster.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: elm
  namespace: fleet
  uid: faa2e375-dc1c-5828-a60f-ca05b8ea1994
  creationTimestamp: "2026-02-24T08:15:00Z"
  finalizers:
  - cluster.cluster.x-k8s.io
spec:
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: OpenStackCluster
    name: elm
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: OpenStackCluster
metadata:
  name: elm
  namespace: fleet
  uid: 91a96565-16f7-5737-aa13-57bf12b0dfdb
  creationTimestamp: "2026-02-24T08:15:00Z"
  finalizers:
  - openstackcluster.infrastructure.cluster.x-k8s.io
  labels:
    cluster.x-k8s.io/cluster-name: elm
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: elm
    uid: faa2e375-dc1c-5828-a60f-ca05b8ea1994
    controller: true
spec:
  identityRef:
    name: cloud-config
    cloudName: openstack
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  name: elm-0
  namespace: fleet
  uid: 0c5e1f0a-6b1d-5c47-9a53-2f8d7e41b690
  creationTimestamp: "2026-02-24T08:15:00Z"
  finalizers:
  - machine.cluster.x-k8s.io
  labels:
    cluster.x-k8s.io/cluster-name: elm
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: elm
    uid: faa2e375-dc1c-5828-a60f-ca05b8ea1994
spec:
  clusterName: elm
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: OpenStackMachine
    name: elm-0
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: OpenStackMachine
metadata:
  name: elm-0
  namespace: fleet
  uid: 7d2a94c3-1e68-5b0f-8c35-e6a0b9f4d217
  creationTimestamp: "2026-02-24T08:15:00Z"
  finalizers:
  - openstackmachine.infrastructure.cluster.x-k8s.io
  labels:
    cluster.x-k8s.io/cluster-name: elm
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    name: elm-0
    uid: 0c5e1f0a-6b1d-5c47-9a53-2f8d7e41b690
    controller: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: OpenStackServer
metadata:
  name: elm-0
  namespace: fleet
  uid: b83f60d9-47ac-5e12-a7d4-91c5e02f6b38
  creationTimestamp: "2026-02-24T08:15:00Z"
  finalizers:
  - openstackserver.infrastructure.cluster.x-k8s.io
  labels:
    cluster.x-k8s.io/cluster-name: elm
  ownerReferences:
  - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: OpenStackMachine
    name: elm-0
    uid: 7d2a94c3-1e68-5b0f-8c35-e6a0b9f4d217
spec:
  identityRef:
    name: cloud-config
    cloudName: openstack
---
# A cluster that someone paused.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: oak
  namespace: fleet
  uid: d201e379-99a7-5de1-a24f-fdafcf6459c1
  creationTimestamp: "2026-02-24T08:15:00Z"
  finalizers:
  - cluster.cluster.x-k8s.io
spec:
  paused: true
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: OpenStackCluster
    name: oak
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: OpenStackCluster
metadata:
  name: oak
  namespace: fleet
  uid: f247656a-caba-5a88-9fda-a82b652dbabe
  creationTimestamp: "2026-02-24T08:15:00Z"
  finalizers:
  - openstackcluster.infrastructure.cluster.x-k8s.io
  labels:
    cluster.x-k8s.io/cluster-name: oak
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: oak
    uid: d201e379-99a7-5de1-a24f-fdafcf6459c1
    controller: true
spec:
  identityRef:
    name: cloud-config
    cloudName: openstack
---
# Two clusters whose Secret has been deleted.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: ash
  namespace: fleet
  uid: 256ac5ae-cfb8-5d3a-a131-913c78306e59
  creationTimestamp: "2026-02-24T08:15:00Z"
  finalizers:
  - cluster.cluster.x-k8s.io
spec:
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: OpenStackCluster
    name: ash
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: OpenStackCluster
metadata:
  name: ash
  namespace: fleet
  uid: 66acc3f7-389d-5f1b-960a-dda32391aa7d
  creationTimestamp: "2026-02-24T08:15:00Z"
  finalizers:
  - openstackcluster.infrastructure.cluster.x-k8s.io
  labels:
    cluster.x-k8s.io/cluster-name: ash
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: ash
    uid: 256ac5ae-cfb8-5d3a-a131-913c78306e59
    controller: true
spec:
  identityRef:
    name: old-config
    cloudName: openstack
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: yew
  namespace: fleet
  uid: 583dbecd-d5a5-5a92-b020-332094ba9d07
  creationTimestamp: "2026-02-24T08:15:00Z"
  finalizers:
  - cluster.cluster.x-k8s.io
spec:
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: OpenStackCluster
    name: yew
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: OpenStackCluster
metadata:
  name: yew
  namespace: fleet
  uid: 293329a6-fc12-5cdb-b869-cf0d3fae764a
  creationTimestamp: "2026-02-24T08:15:00Z"
  finalizers:
  - openstackcluster.infrastructure.cluster.x-k8s.io
  labels:
    cluster.x-k8s.io/cluster-name: yew
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: yew
    uid: 583dbecd-d5a5-5a92-b020-332094ba9d07
    controller: true
spec:
  identityRef:
    name: old-config
    cloudName: openstack
