apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ include "teardown.serviceAccount" . | quote }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "teardown.labels" . | nindent 4 }}
  {{- with .Values.serviceAccount.annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
{{ include "teardown.role" (list . "ClusterRole" "observe") }}
rules:
  - apiGroups: [teardown.dev]
    resources: [teardownrecords]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [teardown.dev]
    resources: [teardownpolicies]
    verbs: [list, watch]
  - apiGroups: [teardown.dev]
    resources: [teardownpolicies/status]
    verbs: [update]
  - apiGroups: [""]
    resources: [events]
    verbs: [list, watch, create, patch]
  # What clusters are made of. Nothing is released while one of these cannot be read.
  - apiGroups:
      - hypershift.openshift.io
      - auditlogpersistence.hypershift.openshift.io
      - certificates.hypershift.openshift.io
      - karpenter.hypershift.openshift.io
      - scheduling.hypershift.openshift.io
      - cluster.x-k8s.io
      - addons.cluster.x-k8s.io
      - bootstrap.cluster.x-k8s.io
      - clusterctl.cluster.x-k8s.io
      - controlplane.cluster.x-k8s.io
      - ipam.cluster.x-k8s.io
      - operator.cluster.x-k8s.io
      - runtime.cluster.x-k8s.io
      - agent-install.openshift.io
      {{- include "teardown.providerGroups" . | nindent 6 }}
    resources: ["*"]
    verbs: [list, watch]
  # The other kinds that name cloud resources. Nothing is swept while one of these cannot be read.
  - apiGroups: [machine.openshift.io]
    resources: [machines]
    verbs: [list, watch]
  - apiGroups: [hive.openshift.io]
    resources: [clusterdeployments, dnszones]
    verbs: [list, watch]
  - apiGroups: [karpenter.sh]
    resources: [nodeclaims]
    verbs: [list, watch]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses]
    verbs: [list, watch]
  - apiGroups: [snapshot.storage.k8s.io]
    resources: [volumesnapshotcontents]
    verbs: [list, watch]
  # What holds a namespace up, and whether controllers, webhooks and APIs are running.
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [get, list, watch]
  - apiGroups: [""]
    resources: [nodes, persistentvolumeclaims, persistentvolumes, pods, services]
    verbs: [list, watch]
  - apiGroups: [apps]
    resources: [daemonsets, deployments, replicasets, statefulsets]
    verbs: [list, watch]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [list, watch]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [clusterrolebindings, clusterroles, rolebindings, roles]
    verbs: [list, watch]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [list, watch]
  - apiGroups: [storage.k8s.io]
    resources: [volumeattachments]
    verbs: [list, watch]
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    verbs: [list, watch]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [list, watch]
  - apiGroups: [apiregistration.k8s.io]
    resources: [apiservices]
    verbs: [list, watch]
  {{- if .Values.metrics.secure }}
  # To check who scrapes.
  - apiGroups: [authentication.k8s.io]
    resources: [tokenreviews]
    verbs: [create]
  - apiGroups: [authorization.k8s.io]
    resources: [subjectaccessreviews]
    verbs: [create]
  {{- end }}
{{ include "teardown.role" (list . "Role" "lead") }}
rules:
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [create]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [{{ include "teardown.name" . }}]
    verbs: [get, update]
