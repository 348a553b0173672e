package controlplane

import (
	"fmt"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/test/kinds"
)

var shortNames = map[schema.GroupVersionKind][]string{
	kinds.HostedCluster:      {"hc", "hcs"},
	kinds.HostedControlPlane: {"hcp", "hcps"},
	kinds.NodePool:           {"np", "nps"},
}

// customCRDs returns the same kinds with or without upstream's files: those
// that the folder lacks are schemaless.
func customCRDs(folder string) ([]*CRD, error) {
	upstream := map[schema.GroupKind]*CRD{}
	if folder != "" {
		crds, err := ReadCRDs(folder)
		if err != nil {
			return nil, fmt.Errorf("TEARDOWN_UPSTREAM_CRDS: %w", err)
		}
		for _, crd := range crds {
			upstream[schema.GroupKind{Group: crd.Spec.Group, Kind: crd.Spec.Names.Kind}] = crd
		}
		if upstream[kinds.HostedCluster.GroupKind()] == nil {
			return nil, fmt.Errorf("TEARDOWN_UPSTREAM_CRDS: %s holds no HostedCluster CRD; correct or unset it", folder)
		}
	}
	var all []*CRD
	for _, kind := range kinds.Custom() {
		crd := upstream[kind.GroupKind()]
		if crd == nil {
			crd = SchemalessCRD(kind)
		}
		crd.Spec.Conversion = nil
		// Cluster API resolves references through this label.
		metav1.SetMetaDataLabel(&crd.ObjectMeta, kinds.CAPI+"v1beta1", kind.Version)
		if kind.Group == kinds.HostedCluster.Group {
			allowPreviewPlatforms(crd)
		}
		all = append(all, crd)
	}
	return all, nil
}

// allowPreviewPlatforms admits GCP and OpenStack, which HyperShift's default
// CRDs leave to their TechPreview variants.
func allowPreviewPlatforms(crd *CRD) {
	for _, version := range crd.Spec.Versions {
		platform := version.Schema.OpenAPIV3Schema.Properties["spec"].Properties["platform"].Properties
		for _, p := range []kinds.Platform{kinds.GCP, kinds.OpenStack} {
			field := strings.ToLower(string(p))
			if _, known := platform[field]; known || platform == nil {
				continue
			}
			platform[field] = *anyObject()
			kind := platform["type"]
			kind.Enum = append(kind.Enum, apiextensionsv1.JSON{Raw: []byte(`"` + p + `"`)})
			platform["type"] = kind
		}
	}
}

// SchemalessCRD defines a namespaced kind that accepts any fields and has a
// status subresource.
func SchemalessCRD(kind schema.GroupVersionKind) *CRD {
	plural, singular := meta.UnsafeGuessKindToResource(kind)
	return &CRD{
		ObjectMeta: metav1.ObjectMeta{Name: plural.Resource + "." + kind.Group},
		Spec: apiextensionsv1.CustomResourceDefinitionSpec{
			Group: kind.Group,
			Scope: apiextensionsv1.NamespaceScoped,
			Names: apiextensionsv1.CustomResourceDefinitionNames{
				Kind: kind.Kind, Plural: plural.Resource, Singular: singular.Resource, ShortNames: shortNames[kind],
			},
			Versions: []apiextensionsv1.CustomResourceDefinitionVersion{{
				Name: kind.Version, Served: true, Storage: true,
				Schema:       &apiextensionsv1.CustomResourceValidation{OpenAPIV3Schema: anyObject()},
				Subresources: &apiextensionsv1.CustomResourceSubresources{Status: &apiextensionsv1.CustomResourceSubresourceStatus{}},
			}},
		},
	}
}

func anyObject() *apiextensionsv1.JSONSchemaProps {
	return &apiextensionsv1.JSONSchemaProps{Type: "object", XPreserveUnknownFields: new(true)}
}
