// Package capi runs Cluster API's real Cluster, MachineDeployment, MachineSet
// and Machine reconcilers in this process, with their admission
// webhooks. Package fixture does this for you:
//
//	c, err := capi.New(ctx, controlPlane, board)
//	go c.Manager.Start(ctx)
//	err = c.RegisterWebhooks(ctx)
//
// The reconcilers obey the switchboard, namespace by namespace; the webhooks
// stay up. Set TEARDOWN_TEST_LOG=1 to see their logs.
package capi

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-logr/logr"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
	clusterv1beta1 "sigs.k8s.io/cluster-api/api/core/v1beta1" //nolint:staticcheck // The webhooks do not start without it.
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/controllers/clustercache"
	"sigs.k8s.io/cluster-api/core/reconcilers/cluster"
	"sigs.k8s.io/cluster-api/core/reconcilers/machine"
	"sigs.k8s.io/cluster-api/core/reconcilers/machinedeployment"
	"sigs.k8s.io/cluster-api/core/reconcilers/machineset"
	"sigs.k8s.io/cluster-api/core/setup"
	"sigs.k8s.io/cluster-api/feature"
	"sigs.k8s.io/cluster-api/util/index"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/config"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"
	metrics "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	"sigs.k8s.io/controller-runtime/pkg/webhook"

	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/standin"
)

// Controllers is Cluster API on one control plane.
type Controllers struct {
	// Manager is not yet started, so that stand-ins can join it.
	Manager ctrl.Manager

	cp          *controlplane.ControlPlane
	webhookPort int
}

// managers numbers them, because Cluster API's informer names are global.
var managers atomic.Int64

// configureProcess sets the libraries' globals once: a second write would race with a running manager.
var configureProcess = sync.OnceValue(func() error {
	log := logr.Discard()
	if os.Getenv("TEARDOWN_TEST_LOG") != "" {
		log = zap.New()
	}
	ctrl.SetLogger(log)
	klog.SetLogger(log)
	// Its limiter would add a second per layer, and back off for minutes while dead.
	return feature.MutableGates.SetFromMap(map[string]bool{string(feature.ReconcilerRateLimiting): false})
})

// New sets the controllers up. The context must last as long as they run.
func New(ctx context.Context, cp *controlplane.ControlPlane, board *standin.Switchboard) (*Controllers, error) {
	scheme := runtime.NewScheme()
	if err := errors.Join(configureProcess(), clientgoscheme.AddToScheme(scheme), apiextensionsv1.AddToScheme(scheme),
		clusterv1.AddToScheme(scheme), clusterv1beta1.AddToScheme(scheme)); err != nil {
		return nil, err
	}
	ports, err := controlplane.FreePorts(1)
	if err != nil {
		return nil, err
	}
	c := &Controllers{cp: cp, webhookPort: ports[0]}

	restConfig := rest.CopyConfig(cp.Config)
	restConfig.UserAgent = "manager"
	restConfig.Wrap(gateWrites(board))
	certFile, keyFile := cp.ServingCertificate()
	server := webhook.NewServer(webhook.Options{
		Host: "127.0.0.1", Port: c.webhookPort,
		CertDir: filepath.Dir(certFile), CertName: filepath.Base(certFile), KeyName: filepath.Base(keyFile),
	})
	c.Manager, err = ctrl.NewManager(restConfig, ctrl.Options{
		Scheme:        scheme,
		Cache:         setup.ManagerCacheOptions(scheme, fmt.Sprint("capi-", managers.Add(1)), "", time.Hour),
		Client:        setup.ManagerClientOptions(),
		Controller:    config.Controller{CacheSyncTimeout: 5 * time.Minute},
		Metrics:       metrics.Options{BindAddress: "0"},
		WebhookServer: server,
	})
	if err != nil {
		return nil, err
	}
	if err := c.addReconcilers(ctx, board); err != nil {
		return nil, fmt.Errorf("set up Cluster API: %w", err)
	}
	return c, nil
}

func (c *Controllers) addReconcilers(ctx context.Context, board *standin.Switchboard) error {
	m, options := c.Manager, standin.ControllerOptions
	if err := index.AddDefaultIndexes(ctx, m); err != nil {
		return err
	}
	secrets, err := setup.CreateSecretCachingClient(m)
	if err != nil {
		return err
	}
	guests, err := clustercache.SetupWithManager(ctx, m, clustercache.Options{
		SecretClient: secrets,
		Cache:        setup.ClusterCacheCacheOptions(),
		Client:       setup.ClusterCacheClientOptions("manager", 200, 400),
	}, options())
	if err != nil {
		return err
	}
	gated, reader := gatedClient{m.GetClient(), board}, m.GetAPIReader()
	return errors.Join(
		(&cluster.Reconciler{Client: gated, APIReader: reader, ClusterCache: guests, RemoteConnectionGracePeriod: 50 * time.Second}).SetupWithManager(ctx, m, options()),
		(&machine.Reconciler{Client: gated, APIReader: reader, ClusterCache: guests, RemoteConditionsGracePeriod: 5 * time.Minute}).SetupWithManager(ctx, m, options()),
		(&machineset.Reconciler{Client: gated, APIReader: reader, ClusterCache: guests}).SetupWithManager(ctx, m, options()),
		(&machinedeployment.Reconciler{Client: gated, APIReader: reader}).SetupWithManager(ctx, m, options()),
		c.addWebhooks(guests))
}
