package aws_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/test/capi"
	"github.com/teardown/teardown/test/checkout"
	"github.com/teardown/teardown/test/child"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin"
)

var capaDeployment = fixture.Ref{Kind: kinds.Deployment, Namespace: "capa-system", Name: "capa-controller-manager"}

// providerCRDs reads CAPA's own from its module.
func providerCRDs(ctx context.Context, t fixture.T) (all []*controlplane.CRD) {
	module, err := checkout.ProviderModule(ctx, "capa", "sigs.k8s.io/cluster-api-provider-aws/v2")
	fixture.Must(t, err)
	served := kinds.AWS.Cluster()
	for _, plural := range []string{
		"awsclusters", "awsmachines", "awsmachinetemplates",
		"awsclustercontrolleridentities", "awsclusterroleidentities", "awsclusterstaticidentities",
	} {
		crds, err := controlplane.ReadCRDs(filepath.Join(module, "config", "crd", "bases", served.Group+"_"+plural+".yaml"))
		fixture.Must(t, err)
		// Cluster API resolves references through this label, which CAPA adds only to its release.
		metav1.SetMetaDataLabel(&crds[0].ObjectMeta, kinds.CAPI+"v1beta1", served.Version)
		all = append(all, crds[0])
	}
	return all
}

// manager is CAPA's process, and the Deployment that stands for it.
type manager struct {
	program, log string
	webhookPort  int
	kill         func()
}

func newManager(ctx context.Context, t fixture.T) *manager {
	program, err := checkout.Provider("capa")
	fixture.Must(t, err)
	ports, err := controlplane.FreePorts(1)
	fixture.Must(t, err)
	fixture.Must(t, capi.AddWebhooks(ctx, env.ControlPlane, "capa-webhook-configuration", ports[0], kinds.AWS.Cluster(), kinds.AWS.Machine()))
	return &manager{program: program, log: filepath.Join(env.Dir, "capa.log"), webhookPort: ports[0]}
}

// start returns once the API server gets answers from CAPA's webhooks.
func (m *manager) start(t fixture.T) {
	t.Helper()
	log, err := os.OpenFile(m.log, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	fixture.Must(t, err)
	defer log.Close()
	certificate, _ := env.ServingCertificate()
	cmd := exec.Command(m.program, "-webhook-port", fmt.Sprint(m.webhookPort), "-webhook-cert-dir", filepath.Dir(certificate))
	cmd.Env = append(product.Environment(env.Dir, env.Kubeconfig), server.Env()...)
	cmd.Stdout, cmd.Stderr = log, log
	exited, err := child.Start(cmd)
	fixture.Must(t, err)
	m.kill = func() {
		_ = cmd.Process.Kill()
		<-exited
	}
	fixture.Eventually(t, func() error {
		select {
		case <-exited:
			text, _ := os.ReadFile(m.log)
			t.Fatalf("CAPA ended: %s\n%s", cmd.ProcessState, text[max(0, len(text)-2000):])
		default:
		}
		return defaultsApply()
	})
	scale(t, 1)
}

// stop scales CAPA to zero, which takes its webhooks down too.
func (m *manager) stop(t fixture.T) {
	t.Helper()
	m.kill()
	scale(t, 0)
}

func scale(t fixture.T, replicas int64) {
	t.Helper()
	env.Edit(t, capaDeployment, func(o *standin.Object) { standin.Set(o, replicas, "spec", "replicas") })
	env.SetAvailable(t, capaDeployment, true)
}

func defaultsApply() error {
	probe := standin.New(kinds.AWS.Cluster(), "default", "probe")
	standin.Set(probe, "us-east-1", "spec", "region")
	if err := env.Client.Create(context.Background(), probe, client.DryRunAll); err != nil {
		return err
	}
	if standin.Text(probe, "spec", "identityRef", "kind") == "" {
		return errors.New("the API server does not call CAPA's webhooks")
	}
	return nil
}

var errorLine = regexp.MustCompile(`(?m)"Reconciler error" .*`)

func (m *manager) lastErrors() string {
	text, _ := os.ReadFile(m.log)
	lines := errorLine.FindAllString(string(text), -1)
	return strings.Join(lines[max(0, len(lines)-10):], "\n")
}
