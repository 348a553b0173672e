apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.widgets.acme.test, uid: u31c36cc6, creationTimestamp: '2026-10-20T12:00:00Z', deletionTimestamp: '2026-11-09T10:00:00Z', finalizers: [customresourcecleanup.apiextensions.k8s.io]}
spec: {group: widgets.acme.test, names: {kind: Widget, plural: widgets}, versions: [{name: v1, storage: true}, {name: v2}], conversion: {strategy: Webhook, webhook: {clientConfig: {service: {namespace: acme-system, name: convert}}}}}
status: {conditions: [{type: Terminating, status: 'True', reason: InstanceDeletionFailed, message: 'could not list instances: conversion webhook for widgets.acme.test/v1, Kind=Widget failed: Post "https://convert.acme-system.svc:443/convert?timeout=30s": service "convert" not found', lastTransitionTime: '2026-11-09T11:57:00Z'}]}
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
