// Package guard_test runs the guard's policies on a management cluster with Cluster API's real
// controllers, which serves every kind that has a built-in credential link.
//
// The guard is installed throughout. A test that changes it leaves out t.Parallel, or has a server of its own.
package guard_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/teardown/teardown/test/checkout"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin"
)

const (
	override = "teardown.dev/allow-delete"
	protect  = "teardown.dev/protect"
	// hold stands for a provider's finalizer.
	hold = "example.com/hold"

	policies = "validatingadmissionpolicies,validatingadmissionpolicybindings"
)

var env *fixture.Env

func TestMain(m *testing.M) {
	fixture.SideBySide(12)
	os.Exit(runWithServer(m))
}

func runWithServer(m *testing.M) int {
	ctx := context.Background()
	var err error
	if env, err = fixture.Start(ctx, fixture.Options{ControlPlane: controlplane.Options{SchemalessCRDs: true}}); err == nil {
		defer env.Stop()
		err = fixture.Try(func(t fixture.T) {
			fixture.Must(t, env.InstallCRDs(ctx, linkedCRDs()...))
			env.InstallGuard(t)
		})
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return m.Run()
}

// scene is a namespace in which no provider or Cluster API controller works, and someone who deletes things in it.
type scene struct {
	*testing.T
	env       *fixture.Env
	namespace fixture.Ref
	client    client.Client
}

func newScene(t *testing.T) scene { return newSceneOn(t, env) }

func newSceneOn(t *testing.T, on *fixture.Env) scene {
	name := on.Name("team")
	on.Board.SetDead(name, true, standin.Controllers...)
	on.Board.SetDead(kinds.ControlPlaneNamespace(name, "larch"), true, standin.Controllers...)
	return scene{T: t, env: on, namespace: on.Create(t, fixture.Object{Kind: kinds.Namespace, Name: name}), client: on.Client}
}

// as returns the scene with another user, who may do anything.
func (s scene) as(user string) scene {
	config := rest.CopyConfig(s.env.Config)
	config.Impersonate = rest.ImpersonationConfig{UserName: user, Groups: []string{"system:masters"}}
	var err error
	s.client, err = client.New(config, client.Options{Mapper: s.env.Client.RESTMapper()})
	fixture.Must(s, err)
	return s
}

func (s scene) create(o fixture.Object) fixture.Ref {
	s.Helper()
	o.Namespace = s.namespace.Name
	return s.env.Create(s, o)
}

func (s scene) secret(name string) fixture.Ref {
	return s.create(fixture.Object{Kind: kinds.Secret, Name: name})
}

// user makes an infrastructure cluster that uses a Secret.
func (s scene) user(name string, secret fixture.Ref) fixture.Ref {
	return s.create(fixture.Object{
		Kind: kinds.OpenStack.Cluster(), Name: name, Finalizers: []string{hold}, Spec: fixture.M{"identityRef": fixture.M{"name": secret.Name}},
	})
}

// inUse makes a Secret and its user, and waits until the guard has seen them.
func (s scene) inUse() (secret, user fixture.Ref) {
	s.Helper()
	secret = s.secret("cloud")
	user = s.user("larch", secret)
	s.refused(secret, user.String())
	return secret, user
}

// cluster makes a Cluster, HostedCluster or HostedControlPlane named larch.
func (s scene) cluster(o fixture.Object) fixture.Ref {
	o.Name = "larch"
	if o.Kind == kinds.Cluster {
		o.Spec = fixture.M{"infrastructureRef": fixture.M{"apiGroup": kinds.AWS.Cluster().Group, "kind": "AWSCluster", "name": o.Name}}
	}
	return s.create(o)
}

// own gives an object one owner.
func (s scene) own(ref, owner fixture.Ref, blocking bool) {
	s.env.Edit(s, ref, func(o *standin.Object) {
		o.SetOwnerReferences([]metav1.OwnerReference{{
			APIVersion: owner.Kind.GroupVersion().String(), Kind: owner.Kind.Kind, Name: owner.Name, UID: owner.UID, BlockOwnerDeletion: &blocking,
		}})
	})
}

func (s scene) delete(ref fixture.Ref, options ...client.DeleteOption) error {
	return s.client.Delete(s.Context(), standin.New(ref.Kind, ref.Namespace, ref.Name), options...)
}

// refused waits until the guard refuses an object's delete with these words, and returns its message.
func (s scene) refused(ref fixture.Ref, words ...string) (message string) {
	s.Helper()
	fixture.Eventually(s, func() error {
		err := s.delete(ref, client.DryRunAll)
		message = fmt.Sprint(err)
		for _, want := range append(words, "ValidatingAdmissionPolicy 'teardown-guard-", override+"=true") {
			if !apierrors.IsForbidden(err) || !strings.Contains(message, want) {
				return fmt.Errorf("the delete of %s got %s, want a refusal with %q", ref, message, want)
			}
		}
		return nil
	})
	return message
}

// allowed waits until an object could be deleted. It shows something only after a refusal, since the guard learns by watching.
func (s scene) allowed(ref fixture.Ref) {
	s.Helper()
	fixture.Eventually(s, func() error { return s.delete(ref, client.DryRunAll) })
}

// run runs kubectl or helm against a server, and returns all that it prints.
func run(t *testing.T, on *fixture.Env, tool string, args ...string) (string, error) {
	t.Helper()
	program, err := checkout.Tool(t.Context(), tool)
	fixture.Must(t, err)
	command := exec.CommandContext(t.Context(), program, args...)
	command.Env = product.Environment(on.Dir, on.Kubeconfig)
	out, err := command.CombinedOutput()
	return string(out), err
}

func mustRun(t *testing.T, on *fixture.Env, tool string, args ...string) string {
	t.Helper()
	out, err := run(t, on, tool, args...)
	if err != nil {
		t.Fatalf("%s %s: %v\n%s", tool, strings.Join(args, " "), err, out)
	}
	return out
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	fixture.Must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	fixture.Must(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func fields(t *testing.T, text string) (m fixture.M) {
	t.Helper()
	fixture.Must(t, yaml.Unmarshal([]byte("{"+text+"}"), &m))
	return m
}
