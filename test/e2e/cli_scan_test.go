package e2e_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin"
)

// addDownContext adds the context "down", which names a loopback port on which nothing listens.
func addDownContext(t *testing.T, config *clientcmdapi.Config) {
	t.Helper()
	const name = "down"
	ports, err := controlplane.FreePorts(1)
	fixture.Must(t, err)
	config.Clusters[name] = &clientcmdapi.Cluster{Server: fmt.Sprintf("https://127.0.0.1:%d", ports[0])}
	config.Contexts[name] = &clientcmdapi.Context{Cluster: name, AuthInfo: config.Contexts[controlplane.Context].AuthInfo}
}

// It counts everything in the cluster, so it runs before the parallel tests.
func TestScan(t *testing.T) {
	user := product.New(t, env.Kubeconfig)
	run(t, user, "scan", "-A", "--exit-code").Expect(0, "0 stuck")

	first, second := stopped(t, refused(2)), stopped(t, refused(1))
	healthy := env.Hosted(t, fixture.Spec{Namespace: env.Name("tenant"), Static: true})
	orphan := env.Hosted(t, fixture.Spec{Namespace: env.Name("tenant"), Static: true})
	for _, ref := range []fixture.Ref{orphan.NodePool, orphan.Target} {
		env.Edit(t, ref, func(o *standin.Object) { o.SetFinalizers(nil) })
		env.Delete(t, ref)
	}
	stranded := heldSettings(t)
	env.Delete(t, stranded)
	namespace := fixture.Ref{Kind: kinds.Namespace, Name: stranded.Namespace}
	env.Delete(t, namespace)
	fixture.Eventually(t, func() error {
		ns, err := env.Clientset.CoreV1().Namespaces().Get(t.Context(), namespace.Name, metav1.GetOptions{})
		if err == nil {
			ns.Spec.Finalizers = nil
			_, err = env.Clientset.CoreV1().Namespaces().Finalize(t.Context(), ns, metav1.UpdateOptions{})
		}
		return err
	})
	env.Delete(t, namespace)
	env.WaitGone(t, namespace)

	all := []string{"scan", "-A", "--stuck-after=0"}
	out := run(t, user, all...).Expect(0, first.Name, second.Name, "Namespace/"+namespace.Name, "Namespace "+orphan.CAPINamespace)
	if want := "3 stuck: 2 CredentialsInvalid, 1 Stranded\n"; !strings.HasPrefix(out.Stdout, want) {
		t.Errorf("want it to lead with %q", want)
	}
	assertLacks(t, out.Stdout, healthy.Name, "Gaps")
	run(t, user, append(all, "--exit-code")...).Expect(3)
	run(t, user, append(all, "-o", "mermaid")...).Expect(0, "flowchart", first.Name, "CredentialsInvalid")
	page := user.Run(append(all, "-o", "html")...).Expect(0, "<svg", first.Name, "teardown finish hc/"+second.Name, orphan.CAPINamespace)
	assertLacks(t, page.Stdout, fixture.SecretValue, `src="http`, `href="http`)

	assertLacks(t, run(t, user, "scan", "-n", first.Namespace).Expect(0, "1 stuck", first.Name).Stdout, second.Name)
	run(t, user, "scan", "-n", healthy.Namespace, "--exit-code").Expect(0, "0 stuck")
	run(t, user, "scan", "-n", namespace.Name, "--stuck-after=0").Expect(0, "1 Stranded")
	run(t, user, "scan").Expect(0, "only namespace default was scanned")
	run(t, user, "scan", "-n", first.Namespace+"x").Expect(0, "does not exist")

	// A scan that could list nothing must not pass for a quiet cluster.
	nobody, err := env.User(t.Context(), "nobody")
	fixture.Must(t, err)
	blind := run(t, product.New(t, nobody.Kubeconfig), "scan", "-A").Expect(0, "in what could be read", "forbidden")
	if len(blind.Stdout) > 1500 {
		t.Errorf("the gaps drown the answer")
	}
}

func TestScanSeveralContexts(t *testing.T) {
	t.Parallel()
	c := stopped(t, refused(1))
	user := product.New(t, kubeconfig(t, func(config *clientcmdapi.Config) {
		config.Contexts["west"] = config.Contexts[controlplane.Context]
		addDownContext(t, config)
	}))
	run(t, user, "scan", "-n", c.Namespace, "--contexts", "test,west").Expect(0, "2 stuck", "CONTEXT")
	out := run(t, user, "scan", "-n", c.Namespace, "--contexts", "down,west", "--exit-code").
		Expect(1, "1 stuck", "CONTEXT", "explain hc/"+c.Name+" -n "+c.Namespace+" --context west")
	if !strings.HasPrefix(out.Stderr, "error: down: cannot reach") {
		t.Errorf("stderr does not name the context: %s", out.Stderr)
	}

	var d v1alpha1.Diagnosis
	user.Run("scan", "-n", c.Namespace, "--all-contexts", "-o", "json").Expect(1).JSON(&d)
	var contexts []string
	for _, deletion := range d.Deletions {
		contexts = append(contexts, deletion.Context)
	}
	if diff := cmp.Diff([]string{"test", "west"}, contexts); diff != "" || !slices.ContainsFunc(d.Gaps, func(gap string) bool { return strings.HasPrefix(gap, "down: ") }) {
		t.Errorf("contexts (-want +got):\n%s\ngaps: %q", diff, d.Gaps)
	}
}
