// Package controller_test runs the built binary as the chart would: with the
// rendered Deployment's arguments, under the rendered service account and roles.
//
// Tests share one management cluster. Each installs a release of its own, as a
// shard that selects only that test's clusters.
package controller_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/test/checkout"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin"
)

var env *fixture.Env

func TestMain(m *testing.M) {
	fixture.SideBySide(16)
	fixture.Main(m, &env, fixture.Options{
		EraseClusters: true,
		Guard:         true,
		ControlPlane:  controlplane.Options{Audit: true, SchemalessCRDs: true, CRDPaths: []string{"charts/teardown/crds"}},
	})
}

// release is one installation of the chart. Its name is also its namespace's,
// its clusters' namespace's and the value of their "shard" label.
type release struct {
	*testing.T
	env     *fixture.Env
	name    string
	account controlplane.Identity
	args    []string
	// environment is added to the controller's.
	environment []string
}

func install(t *testing.T, values ...string) *release { return installOn(t, env, values...) }

func installOn(t *testing.T, on *fixture.Env, values ...string) *release {
	t.Helper()
	r := &release{T: t, env: on, name: on.Name("teardown")}
	on.EnsureNamespace(t, r.name)
	flags := []string{"--set-string", "shard=shard=" + r.name}
	for _, value := range values {
		flags = append(flags, "--set", strings.ReplaceAll(value, "$NAME", r.name))
	}
	var roles []rbacv1.ClusterRole
	for _, o := range render(t, r.name, flags...) {
		fixture.Must(t, on.Client.Create(t.Context(), o, client.FieldValidation("Strict")))
		switch o.GetKind() {
		case "Deployment":
			r.args = convert[appsv1.Deployment](t, o).Spec.Template.Spec.Containers[0].Args
		case "ClusterRole", "Role":
			roles = append(roles, *convert[rbacv1.ClusterRole](t, o))
		}
	}
	var err error
	r.account, err = on.ServiceAccount(t.Context(), r.name, r.name)
	fixture.Must(t, err)
	// The authorizer learns of roles by watching.
	for _, role := range roles {
		if rule := role.Rules[0]; len(rule.Resources) > 0 {
			wanted := authorizationv1.ResourceAttributes{
				Verb: rule.Verbs[0], Group: rule.APIGroups[0], Resource: rule.Resources[0], Namespace: role.Namespace, Name: strings.Join(rule.ResourceNames, ""),
			}
			fixture.WaitUntil(t, role.Name+" is in force", func() bool { return r.may(wanted) })
		}
	}
	return r
}

func render(t *testing.T, name string, flags ...string) (objects []*standin.Object) {
	t.Helper()
	helm, err := checkout.Tool(t.Context(), "helm")
	fixture.Must(t, err)
	chart, err := checkout.Path("charts", "teardown")
	fixture.Must(t, err)
	var complaints bytes.Buffer
	command := exec.CommandContext(t.Context(), helm, append([]string{"template", name, chart, "--namespace", name}, flags...)...)
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil {
		t.Fatalf("helm template: %v\n%s", err, &complaints)
	}
	for decoder := yaml.NewYAMLToJSONDecoder(bytes.NewReader(out)); ; {
		o := &standin.Object{}
		if err := decoder.Decode(&o.Object); errors.Is(err, io.EOF) {
			return objects
		} else if fixture.Must(t, err); len(o.Object) > 0 {
			objects = append(objects, o)
		}
	}
}

func convert[T any](t *testing.T, o *standin.Object) *T {
	t.Helper()
	typed := new(T)
	fixture.Must(t, runtime.DefaultUnstructuredConverter.FromUnstructured(o.Object, typed))
	return typed
}

func (r *release) may(do authorizationv1.ResourceAttributes) bool {
	review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{User: r.account.Name, ResourceAttributes: &do}}
	fixture.Must(r, r.env.Client.Create(context.Background(), review))
	return review.Status.Allowed
}

// process is one running replica.
type process struct {
	*product.Run
	metrics, probes string
}

// start runs a replica on loopback ports, and returns once it is ready. It may be a standby.
func (r *release) start(extra ...string) *process {
	r.Helper()
	ports, err := controlplane.FreePorts(2)
	fixture.Must(r, err)
	p := &process{metrics: fmt.Sprint("127.0.0.1:", ports[0]), probes: fmt.Sprint("127.0.0.1:", ports[1])}
	user := product.New(r, r.account.Kubeconfig)
	user.Env = append(user.Env, r.environment...)
	local := []string{
		"--metrics-bind-address", p.metrics, "--health-probe-bind-address", p.probes,
		// A busy test machine can stall an API server for longer than the default deadline.
		"--leader-elect-lease-duration=3m", "--leader-elect-renew-deadline=2m",
	}
	p.Run = user.Start(slices.Concat(r.args, local, extra)...)
	r.Cleanup(func() {
		log := p.Output().Stderr
		if strings.Contains(log, fixture.SecretValue) {
			r.Error("the log holds a Secret's value")
		}
		if strings.Contains(log, "panic") {
			r.Error("the controller recovered from a panic")
		}
		if r.Failed() {
			r.Logf("the controller's log:\n%s", log[max(0, len(log)-12000):])
		}
	})
	fixture.WaitUntil(r, "the controller is ready", func() bool {
		if !p.Running() {
			r.Fatalf("the controller ended: %s", p.Output())
		}
		code, _ := get("http://"+p.probes+"/readyz", "")
		return code == 200
	})
	return p
}

func (p *process) stop() {
	p.Signal(syscall.SIGTERM)
	p.Wait().Expect(0)
}
