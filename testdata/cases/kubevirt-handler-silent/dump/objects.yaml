apiVersion: kubevirt.io/v1
kind: VirtualMachineInstance
metadata: {name: tamarack, namespace: lab, uid: ub6437fa6, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [kubevirt.io/virtualMachineControllerFinalize, kubevirt.io/foregroundDeleteVirtualMachine], ownerReferences: [{apiVersion: kubevirt.io/v1, kind: VirtualMachine, name: tamarack, uid: u1cd8e039, controller: true, blockOwnerDeletion: true}]}
status: {phase: Running, nodeName: host-a}
---
apiVersion: v1
kind: Node
metadata: {name: host-a, uid: u06374d03, creationTimestamp: '2026-10-20T12:00:00Z', labels: {kubevirt.io/schedulable: 'false'}, annotations: {kubevirt.io/heartbeat: '2026-10-20T12:00:00Z'}}
status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-10-20T12:00:00Z'}]}
---
apiVersion: kubevirt.io/v1
kind: VirtualMachine
metadata: {name: tamarack, namespace: lab, uid: u1cd8e039, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [kubevirt.io/virtualMachineControllerFinalize]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: virt-controller, namespace: kubevirt, uid: u913d1228, creationTimestamp: '2026-10-20T12:00:00Z'}
spec: {replicas: 1}
status: {observedGeneration: 1, availableReplicas: 1}
