apiVersion: hco.kubevirt.io/v1beta1
kind: HyperConverged
metadata: {name: kubevirt-hyperconverged, namespace: openshift-cnv, uid: u1572f441, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [kubevirt.io/hyperconverged]}
spec: {uninstallStrategy: BlockUninstallIfWorkloadsExist}
---
apiVersion: kubevirt.io/v1
kind: VirtualMachine
metadata: {name: tamarack, namespace: lab, uid: u1cd8e039, creationTimestamp: '2026-10-20T12:00:00Z', finalizers: [kubevirt.io/virtualMachineControllerFinalize]}
status: {printableStatus: Running}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hco-operator, namespace: openshift-cnv, uid: ue9600dc6, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
