// Package workload_test runs internal/workload/remote against a management and a workload API server.
// It pairs each kind of write with a twin that must not happen; the rules are tested in internal/workload.
package workload_test

import (
	"context"
	"fmt"
	"os"
	"testing"

	"golang.org/x/sync/errgroup"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	_ "github.com/teardown/teardown/internal/cloud/drivers"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/standin"
)

var (
	management, tenant *controlplane.ControlPlane
	board              standin.Switchboard

	pod      = schema.GroupVersionKind{Version: "v1", Kind: "Pod"}
	volume   = schema.GroupVersionKind{Version: "v1", Kind: "PersistentVolume"}
	budget   = schema.GroupVersionKind{Group: "policy", Version: "v1", Kind: "PodDisruptionBudget"}
	lease    = schema.GroupVersionKind{Group: "coordination.k8s.io", Version: "v1", Kind: "Lease"}
	webhook  = schema.GroupVersionKind{Group: "admissionregistration.k8s.io", Version: "v1", Kind: "ValidatingWebhookConfiguration"}
	policy   = webhook.GroupVersion().WithKind("ValidatingAdmissionPolicy")
	binding  = webhook.GroupVersion().WithKind("ValidatingAdmissionPolicyBinding")
	registry = schema.GroupVersionKind{Group: "imageregistry.operator.openshift.io", Version: "v1", Kind: "Config"}
	ingress  = schema.GroupVersionKind{Group: "operator.openshift.io", Version: "v1", Kind: "IngressController"}
	// Only the older version is served, as by Gateway API before 1.0.
	gateway         = schema.GroupVersionKind{Group: "gateway.networking.k8s.io", Version: "v1beta1", Kind: "Gateway"}
	volumeSnapshot  = schema.GroupVersionKind{Group: "snapshot.storage.k8s.io", Version: "v1", Kind: "VolumeSnapshot"}
	snapshotContent = volumeSnapshot.GroupVersion().WithKind("VolumeSnapshotContent")
)

func TestMain(m *testing.M) { os.Exit(run(m)) }

func run(m *testing.M) int {
	ctx := context.Background()
	var group errgroup.Group
	group.Go(func() (err error) {
		management, err = controlplane.Start(ctx, controlplane.Options{SchemalessCRDs: true, NoControllerManager: true})
		return err
	})
	group.Go(func() (err error) {
		if tenant, err = controlplane.Start(ctx, controlplane.Options{NoCRDs: true}); err != nil {
			return err
		}
		gateways := crd(gateway, apiextensionsv1.NamespaceScoped)
		gateways.Name, gateways.Spec.Names.Plural = "gateways."+gateway.Group, "gateways"
		return tenant.InstallCRDs(ctx, gateways,
			crd(ingress, apiextensionsv1.NamespaceScoped), crd(volumeSnapshot, apiextensionsv1.NamespaceScoped),
			crd(registry, apiextensionsv1.ClusterScoped), crd(snapshotContent, apiextensionsv1.ClusterScoped))
	})
	err := group.Wait()
	for _, cp := range []*controlplane.ControlPlane{management, tenant} {
		if cp != nil {
			defer cp.Stop()
		}
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return m.Run()
}

func crd(kind schema.GroupVersionKind, scope apiextensionsv1.ResourceScope) *controlplane.CRD {
	definition := controlplane.SchemalessCRD(kind)
	definition.Spec.Scope = scope
	// The server demands this of every group under k8s.io.
	definition.Annotations = map[string]string{apiextensionsv1.KubeAPIApprovedAnnotation: "unapproved, a test's stand-in"}
	return definition
}
