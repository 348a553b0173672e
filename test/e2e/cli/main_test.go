// Package cli uses the binary as people do: at a terminal, through kubectl, from CI.
package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin/provider"
)

var env *fixture.Env

func TestMain(m *testing.M) { fixture.Main(m, &env, fixture.Options{}) }

const foreignFinalizer = "example.com/cleanup"

var (
	forbidden        = provider.Behaviour{Mode: provider.Forbidden}
	machineFinalizer = kinds.ProviderFinalizer(kinds.Azure.Machine())
)

// stuck is a hosted cluster in a namespace of its own that has been deleting for hours.
func stuck(t *testing.T, machines int, b provider.Behaviour) *fixture.Cluster {
	t.Helper()
	c := env.Hosted(t, fixture.Spec{Namespace: env.Name("tenant"), Machines: machines, Provider: b})
	c.Delete(t)
	if b.Mode == provider.Silent {
		c.WaitStuck(t)
	} else {
		c.WaitFailing(t)
	}
	c.Age(t, 3*time.Hour)
	return c
}

// held is a ConfigMap in a namespace of its own, with a finalizer that nothing will remove.
func held(t *testing.T) fixture.Ref {
	t.Helper()
	namespace := env.Name("team")
	env.EnsureNamespace(t, namespace)
	return env.Create(t, fixture.Object{Kind: kinds.ConfigMap, Namespace: namespace, Name: "settings", Finalizers: []string{foreignFinalizer}})
}

func on(verb string, target fixture.Ref, flags ...string) []string {
	args := []string{verb, strings.ToLower(target.Kind.Kind) + "/" + target.Name}
	if target.Namespace != "" {
		args = append(args, "-n", target.Namespace)
	}
	return slices.Concat(args, flags)
}

// run logs the result, so that go test -v shows what the user saw.
func run(t *testing.T, user *product.User, args ...string) product.Result {
	t.Helper()
	result := user.Run(args...)
	t.Logf("%.3000s", result)
	return result
}

// kubeconfig writes a changed copy of the admin's.
func kubeconfig(t *testing.T, change func(*clientcmdapi.Config)) string {
	t.Helper()
	config, err := clientcmd.LoadFromFile(env.Kubeconfig)
	fixture.Must(t, err)
	change(config)
	path := filepath.Join(t.TempDir(), "kubeconfig")
	fixture.Must(t, clientcmd.WriteToFile(*config, path))
	return path
}

func read(t *testing.T, user *product.User, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(user.Home, name))
	fixture.Must(t, err)
	return string(content)
}

func assertLive(t *testing.T, ref fixture.Ref) {
	t.Helper()
	if env.Get(t, ref).GetDeletionTimestamp() != nil {
		t.Fatalf("%s is being deleted", ref)
	}
}

func assertLacks(t *testing.T, text string, unwanted ...string) {
	t.Helper()
	for _, each := range unwanted {
		if strings.Contains(text, each) {
			t.Errorf("want no %q in:\n%.3000s", each, text)
		}
	}
}
