apiVersion: v2
name: teardown
description: Finishes stuck HyperShift and Cluster API deletions by policy, and accounts for what they leave.
type: application
version: 0.1.0
appVersion: 0.1.0
