package shell_test

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/shell"
)

func TestShellReadsBackWhatWasJoined(t *testing.T) {
	words := []string{"plain", "", "two words", "it's", `$(echo x)`, "`echo x`", "a;b", "*", "~", `{"a":1}`, `back\slash`, "#", "=x", "é"}
	out, err := exec.Command("sh", "-c", `printf '%s\n' `+shell.Join(words...)).Output()
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(words, strings.Split(strings.TrimSuffix(string(out), "\n"), "\n")); diff != "" {
		t.Error(diff)
	}
}

func TestCommands(t *testing.T) {
	plugin := shell.Commands{Self: []string{"kubectl", "teardown"}, Connection: []string{"--context", "a b"}}
	machine := v1alpha1.Ref{APIVersion: "cluster.x-k8s.io/v1beta2", Kind: "Machine", Namespace: "ns", Name: "m"}
	dashes := v1alpha1.Ref{APIVersion: "v1", Kind: "-Pod", Namespace: "--all", Name: "--all"}
	for _, c := range [][2]string{
		{shell.Commands{}.Teardown("scan"), "teardown scan"},
		{plugin.TeardownOn("finish", machine), "kubectl teardown finish machine.cluster.x-k8s.io/m -n ns --context 'a b'"},
		{plugin.Kubectl("exec", "p", "--", "ls"), "kubectl exec p --context 'a b' -- ls"},
		{shell.Commands{}.KubectlOn("delete", dashes), "kubectl delete pod/--all --namespace=--all"},
		{shell.Quote("a\x1b[2J\nb"), "'a\ufffd[2J\ufffdb'"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}
