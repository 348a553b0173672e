{{/*
The version in which to read a kind, or nothing if it is not served. Takes (list $ ENTRY).
That is the stored version. Where Helm cannot read the CRD, as in helm template, it is the most stable and then the newest.
*/}}
{{- define "teardown.guardVersion" -}}
{{- $ := index . 0 -}}
{{- $entry := index . 1 -}}
{{- $ranked := list -}}
{{- range $.Capabilities.APIVersions -}}
  {{- if and (hasPrefix (print $entry.group "/") .) (hasSuffix (print "/" $entry.kind) .) -}}
    {{- $version := base (dir .) -}}
    {{- $stability := ternary 0 (ternary 1 2 (contains "beta" $version)) (contains "alpha" $version) -}}
    {{- $ranked = append $ranked (print $stability "/" $version) -}}
  {{- end -}}
{{- end -}}
{{- if $ranked -}}
  {{- $version := $ranked | sortAlpha | last | base -}}
  {{- $crd := lookup "apiextensions.k8s.io/v1" "CustomResourceDefinition" "" (print $entry.plural "." $entry.group) -}}
  {{- range dig "spec" "versions" list $crd -}}
    {{- if and .storage .served -}}
      {{- $version = .name -}}
    {{- end -}}
  {{- end -}}
  {{- $version -}}
{{- end -}}
{{- end -}}

{{/* The kinds that get a policy, for the notes. */}}
{{- define "teardown.guardedKinds" -}}
{{- $kinds := list -}}
{{- range (.Files.Get "files/guard.yaml" | fromYaml).entries -}}
  {{- if include "teardown.guardVersion" (list $ .) -}}
    {{- $kinds = append $kinds .kind -}}
  {{- end -}}
{{- end -}}
{{- $kinds | uniq | join ", " -}}
{{- end -}}
