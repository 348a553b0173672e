// Package config holds the manifests that the program installs itself.
package config

import _ "embed" // for the manifests

// RecordCRD is the definition of TeardownRecord, as YAML.
//
//go:embed crd/teardown.dev_teardownrecords.yaml
var RecordCRD []byte
