package e2e_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
)

// heldSettings is a ConfigMap in a namespace of its own, with a finalizer that nothing will remove.
func heldSettings(t *testing.T) fixture.Ref {
	t.Helper()
	return held(t, kinds.ConfigMap, newNamespace(t).Name)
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

func assertLacks(t *testing.T, text string, unwanted ...string) {
	t.Helper()
	for _, each := range unwanted {
		if strings.Contains(text, each) {
			t.Errorf("want no %q in:\n%.3000s", each, text)
		}
	}
}
