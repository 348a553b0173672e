// Package controlplane runs etcd, kube-apiserver and kube-controller-manager
// on loopback. It needs no *testing.T, so it serves TestMain, a test and a
// program alike, and several can run side by side.
//
//	cp, err := controlplane.Start(ctx, controlplane.Options{})
//	if err != nil { ... }
//	defer cp.Stop()
//	cp.Client.Create(ctx, object)     // or cp.Config, or the file cp.Kubeconfig
//	reader, err := cp.User(ctx, "reader", rbacv1.PolicyRule{...})
//
// It serves Cluster API's real CRDs. HyperShift's and the providers' are
// schemaless, unless TEARDOWN_UPSTREAM_CRDS names a folder of the real ones.
// Each is served only at the version in which it is stored.
// The controller manager runs only the namespace, garbage collector and volume
// protection controllers; package fixture adds Cluster API and the stand-ins.
//
// The programs come from hack/tool, so the working directory must be inside
// the checkout. On Linux they die with this process, however it ends.
package controlplane

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	clientv3 "go.etcd.io/etcd/client/v3"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Options' zero value is a management cluster.
type Options struct {
	// NoCRDs leaves out Cluster API's, HyperShift's and the providers' CRDs,
	// as for a guest cluster. It starts faster.
	NoCRDs bool
	// SchemalessCRDs ignores TEARDOWN_UPSTREAM_CRDS.
	SchemalessCRDs bool
	// ProviderCRDs are a real provider's, and take the place of HyperShift's and all other providers'.
	ProviderCRDs []*CRD
	// CRDPaths are further CRD files or folders, relative to the checkout,
	// such as "config/crd".
	CRDPaths []string
	// NoControllerManager leaves namespaces and orphans uncollected.
	NoControllerManager bool
	// NewEtcd is for benchmarks. It uses etcd 3.6 or later, and takes none of
	// the shortcuts that make the servers cheaper than production's.
	NewEtcd bool
	// Audit keeps the log that Requests reads.
	Audit bool
	// APIServerFlags are appended to kube-apiserver's.
	APIServerFlags []string
}

// ControlPlane is a running cluster. Its clients are unthrottled admins.
type ControlPlane struct {
	Config     *rest.Config
	Kubeconfig string // path
	// Client knows the built-in types, CRDs and unstructured objects.
	Client    client.WithWatch
	Clientset kubernetes.Interface
	// Dir holds the servers' data and logs, until Stop.
	Dir string

	options   Options
	authority *authority
	etcd      *clientv3.Client
	processes []*process
	apiServer *process
}

// Start returns once the API server serves every CRD. The context bounds only
// the start.
func Start(ctx context.Context, options Options) (*ControlPlane, error) {
	// Another process can take a port between our choosing and binding it.
	const attempts = 3
	for attempt := 1; ; attempt++ {
		cp := &ControlPlane{options: options}
		err := cp.start(ctx)
		if err == nil {
			return cp, nil
		}
		cp.Stop()
		if attempt == attempts || !errors.Is(err, errPortTaken) {
			return nil, fmt.Errorf("start control plane: %w", err)
		}
	}
}

func (cp *ControlPlane) start(ctx context.Context) (err error) {
	if cp.Dir, err = os.MkdirTemp("", "teardown-controlplane-"); err != nil {
		return err
	}
	if cp.authority, err = newAuthority(cp.Dir); err != nil {
		return err
	}
	etcdURL, err := cp.startEtcd(ctx)
	if err != nil {
		return err
	}
	if err := cp.startAPIServer(ctx, etcdURL); err != nil {
		return err
	}
	scheme := runtime.NewScheme()
	if err := errors.Join(clientgoscheme.AddToScheme(scheme), apiextensionsv1.AddToScheme(scheme)); err != nil {
		return err
	}
	if cp.Client, err = client.NewWithWatch(cp.Config, client.Options{Scheme: scheme}); err != nil {
		return err
	}
	crds, err := cp.options.crds(ctx)
	if err != nil {
		return err
	}
	if err := cp.InstallCRDs(ctx, crds...); err != nil {
		return err
	}
	if cp.options.NoControllerManager {
		return nil
	}
	// Last, because the garbage collector looks for new kinds only twice a minute.
	return cp.startControllerManager(ctx)
}

// Stop kills the servers and removes Dir. Calling it again does nothing, so a
// test may stop a guest midway and still defer it.
func (cp *ControlPlane) Stop() {
	if cp.etcd != nil {
		_ = cp.etcd.Close()
	}
	for _, p := range slices.Backward(cp.processes) {
		p.kill()
	}
	_ = os.RemoveAll(cp.Dir)
}
