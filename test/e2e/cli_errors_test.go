package e2e_test

import (
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/product"
)

func oneLine(t *testing.T, out product.Result) {
	t.Helper()
	if strings.Count(out.Stderr, "\n") != 1 || !strings.HasPrefix(out.Stderr, "error: ") || out.Stdout != "" {
		t.Errorf("want one line, on stderr\n%s", out)
	}
}

func TestSuggestions(t *testing.T) {
	t.Parallel()
	c, user := env.Hosted(t, fixture.Spec{Name: "hornbeam", Namespace: env.Name("tenant"), Static: true}), product.New(t, env.Kubeconfig)
	oneLine(t, run(t, user, "explain", "hc/hornbaem", "-n", c.Namespace).Expect(1, `did you mean "hornbeam"?`))
	oneLine(t, run(t, user, "explain", "hc/hornbeam").Expect(1, "try -n "+c.Namespace))
	oneLine(t, run(t, user, "explain", "hostedclustr/hornbeam").Expect(1, `did you mean "hostedcluster"?`))
	oneLine(t, run(t, user, "destroy", "hostedclustr/hornbeam", "--yes").Expect(1, `did you mean "hostedcluster"?`))
	assertLacks(t, run(t, user, "destroy", "hc/hornbaem", "-n", c.Namespace, "--yes").Expect(0, `did you mean "hornbeam"?`).Stdout, "clean")
	assertLive(t, c.Target)
}

func TestConnectionTroubleIsOneLine(t *testing.T) {
	t.Parallel()
	login := func(auth *clientcmdapi.AuthInfo) string {
		return kubeconfig(t, func(config *clientcmdapi.Config) {
			config.AuthInfos[config.Contexts[controlplane.Context].AuthInfo] = auth
		})
	}
	for advice, path := range map[string]string{
		"may have expired; log in again": login(&clientcmdapi.AuthInfo{Token: "expired"}),
		"cannot log in to": login(&clientcmdapi.AuthInfo{Exec: &clientcmdapi.ExecConfig{
			APIVersion: "client.authentication.k8s.io/v1", Command: "false", InteractiveMode: clientcmdapi.NeverExecInteractiveMode,
		}}),
		"check the network and --context": kubeconfig(t, func(config *clientcmdapi.Config) {
			addDownContext(t, config)
			config.CurrentContext = "down"
		}),
		"certificate authority": kubeconfig(t, func(config *clientcmdapi.Config) {
			config.Clusters[controlplane.Context].CertificateAuthorityData = nil
		}),
		"kubectl config get-contexts": kubeconfig(t, func(config *clientcmdapi.Config) { config.CurrentContext = "typo" }),
		"set KUBECONFIG":              "",
	} {
		user := product.New(t, path)
		for _, args := range [][]string{{"explain", "hc/larch"}, {"scan", "-A"}, {"finish", "hc/larch", "--yes"}} {
			oneLine(t, run(t, user, args...).Expect(1, advice))
		}
	}
}

func TestMissingRight(t *testing.T) {
	t.Parallel()
	object := heldSettings(t)
	as := func(rules ...rbacv1.PolicyRule) *product.User {
		identity, err := env.User(t.Context(), env.Name("user"), rules...)
		fixture.Must(t, err)
		return product.New(t, identity.Kubeconfig)
	}
	stranger := as()
	oneLine(t, run(t, stranger, "explain", "hc/larch").Expect(1, "ask for the right to list and watch hostedclusters.hypershift.openshift.io"))
	oneLine(t, run(t, stranger, "finish", "-A", "--yes").Expect(1, "ask for the right"))

	viewer := as(rbacv1.PolicyRule{APIGroups: []string{"*"}, Resources: []string{"*"}, Verbs: []string{"get", "list", "watch"}})
	run(t, viewer, on("destroy", object, "--yes")...).Expect(1, `cannot delete resource "configmaps"`, "ask for that right")
	assertLive(t, object)
}
