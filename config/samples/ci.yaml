# Finishes every CI cluster's deletion, and sweeps what it leaves.
# Needs the chart's rbac.force and rbac.credentialSecrets.
apiVersion: teardown.dev/v1alpha1
kind: TeardownPolicy
metadata:
  name: ci
spec:
  selector:
    matchLabels:
      environment: ci
  mode: Enforce
  orphanAfter: 30m
  forceAfter: 1h
  sweep: true
  credentials:
    azure:
      secretName: azure-credentials
  retention: 168h
  maxClustersPerHour: 20
