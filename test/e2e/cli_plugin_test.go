package e2e_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/teardown/teardown/test/checkout"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/product"
)

// installPlugin returns a shell whose kubectl has the plugin and its completion.
func installPlugin(t *testing.T, kubeconfig string) func(line string) string {
	t.Helper()
	kubectl, err := checkout.Tool(t.Context(), "kubectl")
	fixture.Must(t, err)
	teardown, err := product.Binary()
	fixture.Must(t, err)
	home := t.TempDir()
	for name, program := range map[string]string{"kubectl": kubectl, "kubectl-teardown": teardown, "kubectl_complete-teardown": teardown} {
		fixture.Must(t, os.Symlink(program, filepath.Join(home, name)))
	}
	return func(line string) string {
		t.Helper()
		sh := exec.CommandContext(t.Context(), "sh", "-c", line)
		sh.Env = append(product.Environment(home, kubeconfig), "PATH="+home+string(os.PathListSeparator)+os.Getenv("PATH"))
		out, err := sh.CombinedOutput()
		t.Logf("$ %s\n%.3000s", line, out)
		fixture.Must(t, err)
		return string(out)
	}
}

func TestPrintedCommandsKeepTheContextAndNamespace(t *testing.T) {
	t.Parallel()
	c := stuck(t, refused(1))
	sh := installPlugin(t, kubeconfig(t, func(config *clientcmdapi.Config) {
		config.Contexts["west"] = config.Contexts[controlplane.Context].DeepCopy()
		config.Contexts["west"].Namespace = c.Namespace
		addDownContext(t, config)
		config.CurrentContext = "down"
	}))
	offer := regexp.MustCompile(`(?m)^Or +(.*)$`).FindStringSubmatch(sh("kubectl teardown explain hc " + c.Name + " --context west"))
	if want := "kubectl teardown finish hc/" + c.Name + " -n " + c.Namespace + " --context west"; offer == nil || offer[1] != want {
		t.Fatalf("want the offer %q, got %q", want, offer)
	}
	if out := sh(offer[1] + " --yes"); !strings.Contains(out, "kubectl teardown leaks --context west") {
		t.Error("the summary does not say how to list the leaks")
	}
	env.AssertGone(t, c.Target)
}

func TestPluginHelp(t *testing.T) {
	t.Parallel()
	sh := installPlugin(t, "")
	bare := regexp.MustCompile(`(?m)^ +teardown `)
	for _, command := range []string{"", "explain", "finish", "leaks sweep", "hypershift destroy cluster aws"} {
		if help := sh("kubectl teardown " + command + " --help"); !strings.Contains(help, "  kubectl teardown "+command) || bare.MatchString(help) {
			t.Errorf("the help of %q does not say kubectl teardown throughout", command)
		}
	}
}

func TestCompletionThroughKubectl(t *testing.T) {
	t.Parallel()
	c := env.Hosted(t, fixture.Spec{Namespace: env.Name("tenant"), Static: true})
	sh := installPlugin(t, env.Kubeconfig)
	complete := func(words string) (offered []string) {
		for line := range strings.Lines(sh("kubectl __complete teardown " + words)) {
			word, _, _ := strings.Cut(strings.TrimSpace(line), "\t")
			offered = append(offered, word)
		}
		return offered
	}
	in := " -n " + c.Namespace + " "
	for words, want := range map[string]string{
		"exp":                        "explain",
		"explain hostedc":            "hostedcluster",
		"explain azurem":             "azuremachine",
		"explain" + in + "hc/":       "hc/" + c.Name,
		"destroy" + in + "hc ''":     c.Name,
		"explain -n tenant":          c.Namespace,
		"explain --context ''":       controlplane.Context,
		"explain -o ''":              "mermaid",
		"finish --grounds ProviderF": "ProviderFailed",
	} {
		// Completion gives up quickly on a slow server.
		fixture.Eventually(t, func() error {
			if got := complete(words); !slices.Contains(got, want) {
				return fmt.Errorf("%s: want %q among %q", words, want, got)
			}
			return nil
		})
	}
	if got := complete("finish" + in + "hc/"); slices.Contains(got, "hc/"+c.Name) {
		t.Error("finish offers a live cluster")
	}
}
