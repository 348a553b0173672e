package contract_test

import (
	"fmt"
	"slices"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
)

func TestCRDs(t *testing.T) {
	crds, err := controlplane.ReadCRDs("config/crd")
	fixture.Must(t, err)
	var facts []string
	for _, crd := range crds {
		names := crd.Spec.Names
		facts = append(facts, fmt.Sprintf("%s is %s, with scope %s", names.Kind, crd.Name, crd.Spec.Scope))
		for _, short := range names.ShortNames {
			facts = append(facts, names.Kind+" short name "+short)
		}
		for _, version := range crd.Spec.Versions {
			// Only a policy is written by users. TestJSONFields and the samples hold a record's fields.
			if version.Served && names.Kind == "TeardownPolicy" {
				facts = append(facts, schemaFacts(names.Kind+"/"+version.Name+".spec", new(version.Schema.OpenAPIV3Schema.Properties["spec"]))...)
			}
		}
	}
	keep(t, "crds", facts, shown(t, facts, `(?:\.|short name )(\w+)`))
}

func schemaFacts(path string, schema *apiextensionsv1.JSONSchemaProps) (facts []string) {
	if schema.Type != "object" && schema.Type != "array" {
		facts = append(facts, path+" "+schema.Type)
	}
	if schema.Default != nil {
		facts = append(facts, fmt.Sprintf("%s default %s", path, schema.Default.Raw))
	}
	for _, value := range schema.Enum {
		facts = append(facts, fmt.Sprintf("%s takes %s", path, value.Raw))
	}
	if schema.Items != nil {
		facts = append(facts, schemaFacts(path+"[]", schema.Items.Schema)...)
	}
	if more := schema.AdditionalProperties; more != nil && more.Schema != nil {
		facts = append(facts, schemaFacts(path+"{}", more.Schema)...)
	}
	for name, property := range schema.Properties {
		facts = append(facts, schemaFacts(path+"."+name, &property)...)
		// Requiring a field would reject objects that are valid today.
		if !slices.Contains(schema.Required, name) {
			facts = append(facts, path+"."+name+" is optional")
		}
	}
	return facts
}
