// Command capa runs the AWSCluster and AWSMachine controllers of Cluster API Provider AWS, and their webhooks.
// It is a module and a process of its own because CAPA builds only against older libraries than the tests use.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/klog/v2"
	infrav1 "sigs.k8s.io/cluster-api-provider-aws/v2/api/v1beta2"
	"sigs.k8s.io/cluster-api-provider-aws/v2/controllers"
	"sigs.k8s.io/cluster-api-provider-aws/v2/pkg/record"
	"sigs.k8s.io/cluster-api-provider-aws/v2/webhooks"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	metrics "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	"sigs.k8s.io/controller-runtime/pkg/webhook"
)

func main() {
	hooks := webhook.Options{Host: "127.0.0.1"}
	flag.IntVar(&hooks.Port, "webhook-port", 0, "the port on 127.0.0.1 of the webhooks")
	flag.StringVar(&hooks.CertDir, "webhook-cert-dir", "", "the directory with tls.crt and tls.key")
	flag.Parse()
	if err := run(hooks); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(hooks webhook.Options) error {
	ctrl.SetLogger(klog.Background())
	ctx := ctrl.SetupSignalHandler()
	scheme := runtime.NewScheme()
	if err := errors.Join(clientgoscheme.AddToScheme(scheme), clusterv1.AddToScheme(scheme), infrav1.AddToScheme(scheme)); err != nil {
		return err
	}
	mgr, err := ctrl.NewManager(ctrl.GetConfigOrDie(), ctrl.Options{
		Scheme:        scheme,
		Metrics:       metrics.Options{BindAddress: "0"},
		WebhookServer: webhook.NewServer(hooks),
	})
	if err != nil {
		return err
	}
	recorder := mgr.GetEventRecorderFor //nolint:staticcheck // CAPA takes only the older kind of recorder.
	record.InitFromRecorder(recorder("aws-controller"))
	// These are the defaults of CAPA's own program.
	const maxWait = 30 * time.Minute
	clusters := &controllers.AWSClusterReconciler{
		Client: mgr.GetClient(), Recorder: recorder("awscluster-controller"),
		ExternalResourceGC: true, TagUnmanagedNetworkResources: true, MaxWaitActiveUpdateDelete: maxWait,
	}
	machines := &controllers.AWSMachineReconciler{
		Client: mgr.GetClient(), Recorder: recorder("awsmachine-controller"), Log: ctrl.Log,
		TagUnmanagedNetworkResources: true, MaxWaitActiveUpdateDelete: maxWait,
	}
	if err := errors.Join(
		clusters.SetupWithManager(ctx, mgr, options()),
		machines.SetupWithManager(ctx, mgr, options()),
		(&webhooks.AWSCluster{}).SetupWebhookWithManager(mgr),
		(&webhooks.AWSMachine{}).SetupWebhookWithManager(mgr),
	); err != nil {
		return err
	}
	return mgr.Start(ctx)
}

// options cap the back-off, so that a test which repairs a cause does not then wait for minutes.
func options() controller.Options {
	return controller.Options{
		MaxConcurrentReconciles: 10,
		RateLimiter:             workqueue.NewTypedItemExponentialFailureRateLimiter[ctrl.Request](100*time.Millisecond, 3*time.Second),
	}
}
