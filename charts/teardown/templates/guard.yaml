{{- if .Values.guard.enabled }}
{{- $data := .Files.Get "files/guard.yaml" | fromYaml }}
{{- range $entry := $data.entries }}
{{- with $version := include "teardown.guardVersion" (list $ $entry) }}
{{- with $entry.policy.spec.paramKind }}
{{- $_ := set . "apiVersion" (print $entry.group "/" $version) }}
{{- end }}
{{- $_ := set $entry.binding.spec "validationActions" (get $data.actions $.Values.guard.action) }}
{{- range list $entry.policy $entry.binding }}
{{- $_ := merge .metadata.labels (include "teardown.labels" $ | fromYaml) }}
---
{{ omit . "status" | toYaml }}
{{- end }}
{{- end }}
{{- end }}
{{- end }}
