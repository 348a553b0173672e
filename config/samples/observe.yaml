# Shows, in each record's Held condition, what enforcing would do everywhere.
apiVersion: teardown.dev/v1alpha1
kind: TeardownPolicy
metadata:
  name: observe
spec:
  mode: Observe
  retention: 720h
