// Command capz runs the AzureMachine controller of Cluster API Provider Azure, for the deleting machines of
// one namespace. AZURE_ENVIRONMENT_FILEPATH names the cloud to call, and it listens on no port.
// It is a module of its own so that only the tests that drive it pay for compiling CAPZ.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"time"

	asoresources "github.com/Azure/azure-service-operator/v2/api/resources/v1api20200601"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/klog/v2"
	infrav1 "sigs.k8s.io/cluster-api-provider-azure/api/v1beta1"
	"sigs.k8s.io/cluster-api-provider-azure/azure"
	"sigs.k8s.io/cluster-api-provider-azure/controllers"
	"sigs.k8s.io/cluster-api-provider-azure/pkg/coalescing"
	"sigs.k8s.io/cluster-api-provider-azure/util/reconciler"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	metrics "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
)

// pause replaces CAPZ's 10 seconds between passes, and its 15 between polls of a long operation.
const pause = time.Second

func main() {
	namespace := flag.String("namespace", "", "the namespace whose machines to delete")
	flag.Parse()
	if err := run(*namespace); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(namespace string) error {
	ctrl.SetLogger(klog.Background())
	if err := replacePublicCloud(os.Getenv("AZURE_ENVIRONMENT_FILEPATH")); err != nil {
		return err
	}
	mgr, err := newManager(namespace)
	if err != nil {
		return err
	}
	recent, err := coalescing.NewRequestCache(pause)
	if err != nil {
		return err
	}
	events := mgr.GetEventRecorderFor("azuremachine-reconciler") //nolint:staticcheck // CAPZ takes the older kind of recorder.
	machines := controllers.NewAzureMachineReconciler(mgr.GetClient(), events, reconciler.Timeouts{Requeue: pause}, "", undiscovered{azure.NewCredentialCache()})
	// CAPZ's own set-up would also reconcile live machines, and the stand-in serves no creates.
	deleting := predicate.NewPredicateFuncs(func(o client.Object) bool { return o.GetDeletionTimestamp() != nil })
	err = ctrl.NewControllerManagedBy(mgr).
		For(&infrav1.AzureMachine{}, builder.WithPredicates(deleting)).
		WithOptions(controller.Options{MaxConcurrentReconciles: 10}).
		Complete(coalescing.NewReconciler(machines, recent, mgr.GetLogger()))
	if err != nil {
		return err
	}
	return mgr.Start(ctrl.SetupSignalHandler())
}

func newManager(namespace string) (ctrl.Manager, error) {
	scheme := runtime.NewScheme()
	if err := errors.Join(corev1.AddToScheme(scheme), clusterv1.AddToScheme(scheme), infrav1.AddToScheme(scheme), asoresources.AddToScheme(scheme)); err != nil {
		return nil, err
	}
	config, err := ctrl.GetConfig()
	if err != nil {
		return nil, err
	}
	// Each failed attempt writes a status that starts the next, so only this limit paces the retries.
	config.QPS, config.Burst = 10, 10
	return ctrl.NewManager(config, ctrl.Options{
		Scheme:  scheme,
		Cache:   cache.Options{DefaultNamespaces: map[string]cache.Config{namespace: {}}},
		Metrics: metrics.Options{BindAddress: "0"},
	})
}
