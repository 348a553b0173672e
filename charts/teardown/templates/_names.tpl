{{- define "teardown.name" -}}
{{- ternary .Release.Name (printf "%s-teardown" .Release.Name) (contains "teardown" .Release.Name) | trunc 50 | trimSuffix "-" -}}
{{- end -}}

{{- define "teardown.serviceAccount" -}}
{{- .Values.serviceAccount.name | default (include "teardown.name" .) -}}
{{- end -}}

{{- define "teardown.selector" -}}
app.kubernetes.io/name: teardown
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{- define "teardown.labels" -}}
{{ include "teardown.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end -}}

{{/* A role and its binding, up to its rules. Takes (list $ KIND SUFFIX). */}}
{{- define "teardown.role" -}}
{{- $ := index . 0 -}}
{{- $kind := index . 1 -}}
{{- $name := printf "%s-%s" (include "teardown.name" $) (index . 2) -}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata:
  name: {{ $name }}
  {{- if eq $kind "Role" }}
  namespace: {{ $.Release.Namespace | quote }}
  {{- end }}
  labels: {{- include "teardown.labels" $ | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: {{ $kind }}, name: {{ $name }}}
subjects:
  - {kind: ServiceAccount, name: {{ include "teardown.serviceAccount" $ | quote }}, namespace: {{ $.Release.Namespace | quote }}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata:
  name: {{ $name }}
  {{- if eq $kind "Role" }}
  namespace: {{ $.Release.Namespace | quote }}
  {{- end }}
  labels: {{- include "teardown.labels" $ | nindent 4 }}
{{- end -}}

{{/* The groups whose finalizers guard cloud resources. RBAC has no wildcard for a suffix. */}}
{{- define "teardown.providerGroups" -}}
- infrastructure.cluster.x-k8s.io
- vmware.infrastructure.cluster.x-k8s.io
- capi-provider.agent-install.openshift.io
- openstack.k-orc.cloud
- resources.azure.com
- network.azure.com
- containerservice.azure.com
- kubernetesconfiguration.azure.com
{{- range .Values.rbac.extraGroups }}
- {{ . | quote }}
{{- end }}
{{- end -}}
