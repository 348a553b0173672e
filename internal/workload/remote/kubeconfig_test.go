package remote

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/teardown/teardown/internal/workload"
)

func kubeconfig(cluster, user string) []byte {
	return fmt.Appendf(nil, `{apiVersion: v1, kind: Config, current-context: c,
clusters: [{name: c, cluster: {server: "https://127.0.0.1:1", %s}}],
users: [{name: u, user: {%s}}], contexts: [{name: c, context: {cluster: c, user: u}}]}`, cluster, user)
}

func TestSecretKubeconfigMayNotReachThisMachine(t *testing.T) {
	if config, err := parseUntrusted(kubeconfig("", "token: hush")); err != nil || config.BearerToken != "hush" {
		t.Fatalf("a plain kubeconfig: %v", err)
	}
	for field, data := range map[string][]byte{
		"exec":                  kubeconfig("", "exec: {command: hush, apiVersion: client.authentication.k8s.io/v1}"),
		"auth-provider":         kubeconfig("", "auth-provider: {name: hush}"),
		"tokenFile":             kubeconfig("", "tokenFile: hush"),
		"client-certificate":    kubeconfig("", "client-certificate: hush"),
		"client-key":            kubeconfig("", "client-key: hush"),
		"certificate-authority": kubeconfig("certificate-authority: hush", ""),
	} {
		var refused *workload.RefusedError
		_, err := parseUntrusted(data)
		if !errors.As(err, &refused) || !strings.Contains(err.Error(), field) || strings.Contains(err.Error(), "hush") {
			t.Errorf("%s: got %v, want a refusal that names the field and not its value", field, err)
		}
	}
}

func TestBrokenKubeconfigIsNotQuoted(t *testing.T) {
	for _, data := range []string{"", "hush", "{kind: hush, apiVersion: v1}", "current-context: hush", "users: hush: ["} {
		if _, err := parseUntrusted([]byte(data)); err == nil || strings.Contains(err.Error(), "hush") {
			t.Errorf("%q: got %v, want an error without the content", data, err)
		}
	}
}
