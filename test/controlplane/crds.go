package controlplane

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/client-go/discovery"

	"github.com/teardown/teardown/test/checkout"
)

// CRD abbreviates its type.
type CRD = apiextensionsv1.CustomResourceDefinition

func (o Options) crds(ctx context.Context) (all []*CRD, err error) {
	if !o.NoCRDs {
		if all, err = o.clusterCRDs(ctx); err != nil {
			return nil, err
		}
	}
	for _, path := range o.CRDPaths {
		crds, err := ReadCRDs(path)
		if err != nil {
			return nil, err
		}
		all = append(all, crds...)
	}
	return all, nil
}

// clusterCRDs returns those of Cluster API, HyperShift and the providers.
func (o Options) clusterCRDs(ctx context.Context) ([]*CRD, error) {
	capi, err := checkout.Module(ctx, "sigs.k8s.io/cluster-api")
	if err != nil {
		return nil, err
	}
	core, err := ReadCRDs(filepath.Join(capi, "core", "config", "crd", "bases"))
	if err != nil {
		return nil, err
	}
	custom := o.ProviderCRDs
	if custom == nil {
		if custom, err = customCRDs(o.UpstreamCRDs()); err != nil {
			return nil, err
		}
	}
	all := slices.Concat(custom, core)
	if !o.NewEtcd {
		for _, crd := range all {
			lighten(crd)
		}
	}
	return all, nil
}

// lighten keeps a CRD's validation and drops what only costs the API server time:
// it decodes every write again for each further version, and descriptions are most of a schema.
func lighten(crd *CRD) {
	crd.Spec.Versions = slices.DeleteFunc(crd.Spec.Versions, func(v apiextensionsv1.CustomResourceDefinitionVersion) bool { return !v.Storage })
	dropDescriptions(crd.Spec.Versions[0].Schema.OpenAPIV3Schema)
}

func dropDescriptions(schema *apiextensionsv1.JSONSchemaProps) {
	schema.Description = ""
	for name, property := range schema.Properties {
		dropDescriptions(&property)
		schema.Properties[name] = property
	}
	if schema.Items != nil {
		dropDescriptions(schema.Items.Schema)
	}
}

// UpstreamCRDs returns the folder of real CRDs in use, or "" for schemaless ones.
func (o Options) UpstreamCRDs() string {
	if o.SchemalessCRDs {
		return ""
	}
	return os.Getenv("TEARDOWN_UPSTREAM_CRDS")
}

// ReadCRDs reads the CRDs in a YAML file, or in all those under a folder. A
// relative path starts at the checkout's root.
func ReadCRDs(path string) (crds []*CRD, err error) {
	if !filepath.IsAbs(path) {
		if path, err = checkout.Path(path); err != nil {
			return nil, err
		}
	}
	err = filepath.WalkDir(path, func(name string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(name) != ".yaml" {
			return err
		}
		file, err := os.Open(name)
		if err != nil {
			return err
		}
		defer file.Close()
		for decoder := yaml.NewYAMLToJSONDecoder(file); ; {
			crd := &CRD{}
			if err := decoder.Decode(crd); errors.Is(err, io.EOF) {
				return nil
			} else if err != nil {
				return fmt.Errorf("read %s: %w", name, err)
			}
			if crd.Kind == "CustomResourceDefinition" {
				crds = append(crds, crd)
			}
		}
	})
	return crds, err
}

// InstallCRDs creates the CRDs and waits until discovery lists them.
func (cp *ControlPlane) InstallCRDs(ctx context.Context, crds ...*CRD) error {
	var group errgroup.Group
	group.SetLimit(4)
	for _, crd := range crds {
		group.Go(func() error {
			if err := cp.Client.Create(ctx, crd.DeepCopy()); err != nil {
				return fmt.Errorf("create CRD %s: %w", crd.Name, err)
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	var missing string
	err := wait.PollUntilContextTimeout(ctx, 100*time.Millisecond, startTimeout, true, func(context.Context) (bool, error) {
		_, lists, err := cp.Clientset.Discovery().ServerGroupsAndResources()
		if err != nil && !discovery.IsGroupDiscoveryFailedError(err) {
			return false, err
		}
		missing = firstUnserved(crds, lists)
		return missing == "", nil
	})
	if err != nil {
		return fmt.Errorf("wait for CRD %s: %w", missing, err)
	}
	return nil
}

func firstUnserved(crds []*CRD, lists []*metav1.APIResourceList) string {
	served := map[string]bool{}
	for _, list := range lists {
		for _, resource := range list.APIResources {
			served[list.GroupVersion+"/"+resource.Name] = true
		}
	}
	for _, crd := range crds {
		for _, version := range crd.Spec.Versions {
			if version.Served && !served[crd.Spec.Group+"/"+version.Name+"/"+crd.Spec.Names.Plural] {
				return crd.Name
			}
		}
	}
	return ""
}
