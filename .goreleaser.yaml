version: 2
project_name: teardown

builds:
  - main: ./cmd/teardown
    # kubectl finds a plugin by this name. Under the name teardown it runs alone.
    binary: kubectl-teardown
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    tags: [kustomize_disable_go_plugin_support]
    ldflags:
      - -s -w
      - -X {{ .ModulePath }}/internal/cli.version=v{{ .Version }}
      - -X {{ .ModulePath }}/internal/cli.commit={{ .FullCommit }}
      - -X {{ .ModulePath }}/internal/cli.date={{ .CommitDate }}
    mod_timestamp: "{{ .CommitTimestamp }}"
    # hack/snapshot replaces this line.
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64]

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - README*
      - docs/*.md
      - examples
      - config/crd
      - src: hack/kubectl_complete-teardown
        strip_parent: true

checksum:
  name_template: checksums.txt

krews:
  - name: teardown
    homepage: https://github.com/teardown/teardown
    url_template: https://github.com/teardown/teardown/releases/download/{{ .Tag }}/{{ .ArtifactName }}
    short_description: Explain and finish stuck cluster deletions
    description: >-
      Says why the deletion of a HyperShift or Cluster API cluster hangs, finishes it
      with the least force that works, and accounts for everything left in the cloud.
    caveats: >-
      For shell completion, copy kubectl_complete-teardown from the plugin's folder
      to a folder on your PATH.
    # The manifest is written to dist/krew, to be submitted to an index by hand.
    skip_upload: true

release:
  github:
    owner: teardown
    name: teardown
  draft: true
