apiVersion: v1
items:
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-11-06T10:30:00Z'
    name: capi-controller-manager
    namespace: cattle-provisioning-capi-system
    resourceVersion: '13109770'
    uid: ae065df2-80b7-424e-a598-ee6c33175a91
kind: ServiceAccountList
metadata: {}
