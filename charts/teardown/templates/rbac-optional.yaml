{{- if .Values.rbac.enforce }}
{{ include "teardown.role" (list . "ClusterRole" "enforce") }}
rules:
  - apiGroups: {{- include "teardown.providerGroups" . | nindent 6 }}
    resources: ["*"]
    verbs: [get, patch]
  - apiGroups: [hypershift.openshift.io]
    resources: [awsendpointservices, azureprivatelinkservices]
    verbs: [get, patch]
{{- end }}

{{- if .Values.rbac.guestAccess }}
{{ include "teardown.role" (list . "ClusterRole" "guest-access") }}
rules:
  # Kubeconfigs are named after their clusters, so no list of names can cover them.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get]
  - apiGroups: [cluster.x-k8s.io]
    resources: [clusters]
    verbs: [get]
{{- end }}

{{- if .Values.rbac.guestCleanup }}
{{- if not (or .Values.rbac.force (and .Values.rbac.enforce .Values.rbac.guestAccess)) }}
{{- fail "rbac.guestCleanup needs rbac.enforce and rbac.guestAccess" }}
{{- end }}
{{ include "teardown.role" (list . "ClusterRole" "guest-cleanup") }}
rules:
  - apiGroups: [hypershift.openshift.io]
    resources: [hostedclusters, hostedcontrolplanes]
    verbs: [get, patch]
{{- end }}

{{- if .Values.rbac.listSecrets }}
{{ include "teardown.role" (list . "ClusterRole" "list-secrets") }}
rules:
  - apiGroups: [""]
    resources: [configmaps, secrets]
    verbs: [list, watch]
{{- end }}

{{- if .Values.rbac.listAll }}
{{ include "teardown.role" (list . "ClusterRole" "list-all") }}
rules:
  # An object of any kind can hold a deletion up. RBAC cannot leave Secrets out of a wildcard.
  - apiGroups: ["*"]
    resources: ["*"]
    verbs: [list, watch]
{{- end }}

{{- if .Values.rbac.force }}
{{ include "teardown.role" (list . "ClusterRole" "force") }}
rules:
  # A control plane namespace can hold any kind, and is finalized only once every kind is seen to be empty.
  - apiGroups: ["*"]
    resources: ["*"]
    verbs: [get, list, watch, patch, delete]
  - apiGroups: [""]
    resources: [namespaces/finalize]
    verbs: [update]
  # A namespace that went before its objects is made again, and deleted properly.
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [create]
{{- end }}

{{- with .Values.rbac.credentialSecrets }}
{{ include "teardown.role" (list $ "Role" "credentials") }}
rules:
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: {{ toJson . }}
    verbs: [get]
{{- end }}
