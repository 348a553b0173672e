apiVersion: hco.kubevirt.io/v1beta1
kind: HyperConverged
metadata: {name: kubevirt-hyperconverged, namespace: openshift-cnv, uid: u1572f441, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [kubevirt.io/hyperconverged]}
spec: {uninstallStrategy: BlockUninstallIfWorkloadsExist}
---
apiVersion: kubevirt.io/v1
kind: KubeVirt
metadata: {name: kubevirt-kubevirt-hyperconverged, namespace: openshift-cnv, uid: u5ce2fed3, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [foregroundDeleteKubeVirt], ownerReferences: [{apiVersion: hco.kubevirt.io/v1beta1, kind: HyperConverged, name: kubevirt-hyperconverged, uid: u1572f441, controller: true, blockOwnerDeletion: true}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: virtualmachineinstancemigrations.kubevirt.io, uid: u4ca033e8, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [customresourcecleanup.apiextensions.k8s.io], labels: {app.kubernetes.io/managed-by: virt-operator}}
spec: {group: kubevirt.io, names: {kind: VirtualMachineInstanceMigration}}
---
apiVersion: kubevirt.io/v1
kind: VirtualMachineInstanceMigration
metadata: {name: tamarack-move, namespace: lab, uid: u9472d1c3, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [kubevirt.io/migrationJobFinalize]}
---
apiVersion: cdi.kubevirt.io/v1beta1
kind: CDI
metadata: {name: cdi-kubevirt-hyperconverged, uid: u2a3e8692, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [operator.cdi.kubevirt.io]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hco-operator, namespace: openshift-cnv, uid: ue9600dc6, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: virt-operator, namespace: openshift-cnv, uid: u72e8d338, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: virt-controller, namespace: openshift-cnv, uid: uaa5ddd64, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 0}
status: {observedGeneration: 1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cdi-operator, namespace: openshift-cnv, uid: u33b3278b, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 0}
status: {observedGeneration: 1}
