apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata: {name: plum, namespace: clusters, uid: u50db4a4a, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/finalizer], annotations: {hypershift.openshift.io/cleanup-cloud-resources: 'true'}}
spec: {infraID: plum-b7x2k, platform: {type: GCP}}
status: {conditions: [{type: ReconciliationSucceeded, status: 'True', reason: ReconciliatonSucceeded, lastTransitionTime: '2026-10-20T12:00:00Z'}, {type: ValidOIDCConfiguration, status: 'False', reason: OIDCConfigurationInvalid, message: failed to upload the documents, lastTransitionTime: '2026-11-09T09:00:00Z'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: operator, namespace: hypershift, uid: uafc20dd8, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Namespace
metadata: {name: clusters-plum, uid: u66101a58, creationTimestamp: '2026-10-20T12:00:00Z', labels: {hypershift.openshift.io/hosted-control-plane: 'true'}}
spec: {finalizers: [kubernetes]}
status: {phase: Active}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cluster-api, namespace: clusters-plum, uid: uded056d1, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/component-finalizer]}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: capi-provider, namespace: clusters-plum, uid: u4e11a792, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/component-finalizer]}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: control-plane-operator, namespace: clusters-plum, uid: u5cfd8b0d, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kube-apiserver, namespace: clusters-plum, uid: u30c69441, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hosted-cluster-config-operator, namespace: clusters-plum, uid: u9a669acf, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: plum-b7x2k, namespace: clusters-plum, uid: u8421b250, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.cluster.x-k8s.io], annotations: {hypershift.openshift.io/cluster: clusters/plum}}
spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: GCPCluster, name: plum-b7x2k}, controlPlaneRef: {apiGroup: hypershift.openshift.io, kind: HostedControlPlane, name: plum}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: GCPCluster
metadata: {name: plum-b7x2k, namespace: clusters-plum, uid: ua5711afe, creationTimestamp: '2026-10-20T12:00:00Z', labels: {cluster.x-k8s.io/cluster-name: plum-b7x2k}, annotations: {cluster.x-k8s.io/managed-by: external}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: plum-b7x2k, uid: u8421b250, blockOwnerDeletion: true}]}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata: {name: plum, namespace: clusters-plum, uid: ud7aa3e92, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [hypershift.openshift.io/finalizer], labels: {cluster.x-k8s.io/cluster-name: plum-b7x2k}, annotations: {hypershift.openshift.io/cluster: clusters/plum}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: plum-b7x2k, uid: u8421b250, blockOwnerDeletion: true}]}
---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata: {name: plum-workers, namespace: clusters, uid: u6a332d67, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [hypershift.openshift.io/finalizer], ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: plum, uid: u50db4a4a, blockOwnerDeletion: true}]}
spec: {clusterName: plum}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: plum-b7x2k-md, namespace: clusters-plum, uid: u7200c55d, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: plum-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/plum-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: plum-b7x2k, uid: u8421b250, blockOwnerDeletion: true}]}
spec: {clusterName: plum-b7x2k}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata: {name: plum-b7x2k-md-4fz9q, namespace: clusters-plum, uid: u179df990, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/deployment-name: plum-b7x2k-md, cluster.x-k8s.io/cluster-name: plum-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/plum-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: plum-b7x2k-md, uid: u7200c55d, blockOwnerDeletion: true}]}
spec: {clusterName: plum-b7x2k}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: plum-b7x2k-md-4fz9q-x7k2p, namespace: clusters-plum, uid: u355b4bcf, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/deployment-name: plum-b7x2k-md, cluster.x-k8s.io/cluster-name: plum-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/plum-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: plum-b7x2k-md-4fz9q, uid: u179df990, blockOwnerDeletion: true}]}
spec: {clusterName: plum-b7x2k, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: GCPMachine, name: plum-b7x2k-md-4fz9q-x7k2p}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: GCPMachine
metadata: {name: plum-b7x2k-md-4fz9q-x7k2p, namespace: clusters-plum, uid: uc5236e0b, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [gcpmachine.infrastructure.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: plum-b7x2k}, annotations: {hypershift.openshift.io/nodePool: clusters/plum-workers}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: plum-b7x2k-md-4fz9q-x7k2p, uid: u355b4bcf, blockOwnerDeletion: true}]}
spec: {providerID: 'gce://p/europe-west1-b/w1'}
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
