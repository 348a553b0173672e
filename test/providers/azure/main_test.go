// Package azure_test runs the built binary beside the real machine controller of Cluster API Provider Azure,
// which deletes against the Azure stand-in. HyperShift is its stand-in. Run it with make test-providers.
package azure_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/test/checkout"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
)

var env *fixture.Env

func TestMain(m *testing.M) {
	fixture.SideBySide(5)
	crds, err := providerCRDs(context.Background())
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fixture.Main(m, &env, fixture.Options{EraseClusters: true, Guard: true, ControlPlane: controlplane.Options{ProviderCRDs: crds}})
}

// providerCRDs returns CAPZ's own for its kinds, and schemaless ones for the others that the stand-ins watch.
func providerCRDs(ctx context.Context) ([]*controlplane.CRD, error) {
	module, err := checkout.ProviderModule(ctx, "capz", "sigs.k8s.io/cluster-api-provider-azure")
	if err != nil {
		return nil, err
	}
	own, err := controlplane.ReadCRDs(filepath.Join(module, "config", "crd", "bases"))
	if err != nil {
		return nil, err
	}
	return lo.Map(kinds.Custom(), func(kind schema.GroupVersionKind, _ int) *controlplane.CRD {
		crd := lo.FindOrElse(own, controlplane.SchemalessCRD(kind), func(crd *controlplane.CRD) bool { return crd.Spec.Names.Kind == kind.Kind })
		// Cluster API resolves references through this label.
		crd.Labels = map[string]string{kinds.CAPI + "v1beta1": kind.Version}
		return crd
	}), nil
}
