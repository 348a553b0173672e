package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericiooptions"
)

type outcome struct {
	code           int
	stdout, stderr string
}

// invoke runs the program in process. Its kubeconfig is empty, so no server is ever reached.
func invoke(t *testing.T, args ...string) outcome {
	t.Helper()
	t.Setenv("KUBECONFIG", write(t, "kubeconfig", ""))
	t.Setenv("KUBERNETES_SERVICE_HOST", "")
	t.Setenv("COLUMNS", "")
	streams, _, stdout, stderr := genericiooptions.NewTestIOStreams()
	code := Run(t.Context(), append([]string{"teardown"}, args...), streams)
	return outcome{code, stdout.String(), stderr.String()}
}

func write(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestUsageErrors(t *testing.T) {
	for args, want := range map[string]string{
		"explian hc/a":                        `did you mean "explain"?`,
		"explian hc/a -o json":                `did you mean "explain"?`,
		"delete hc/a":                         `did you mean "destroy"?`,
		"finish hc/a --forse":                 "did you mean --force?",
		"explain":                             "name a target",
		"explain hc":                          "name a target",
		"explain hc/a b":                      "not both",
		"explain hc/a -o table":               "want one of text, json, yaml, html, mermaid",
		"explain hc/a --now 2026-01-01":       "--now is for dumps",
		"explain hc/a -f x --watch":           "--watch needs a live cluster",
		"explain hc/a --concurrency 0":        "at least 1",
		"scan hc":                             "scan takes no target",
		"scan --cause Bored":                  "is not one of ProviderDeletionFailed, CredentialsInvalid",
		"scan -l a=b=(":                       "--selector",
		"finish -A --cause=":                  "is not one of",
		"scan -f x --all-contexts":            "cannot go with",
		"snapshot hc/a -o yaml":               "always JSON",
		"fix":                                 "name a target",
		"fix hc/a --force":                    "unknown flag",
		"finish":                              "name a target",
		"finish hc/a -A":                      "not both",
		"finish -l a=b=(":                     "--selector",
		"finish hc/a --grace-period soon":     "want a duration",
		"finish hc/a --grounds Bored":         "is not one of Gone",
		"finish hc/a -f x":                    "needs --dry-run",
		"finish hc/a --save-plan p":           "needs --dry-run",
		"finish -A --max-targets -1":          "cannot be negative",
		"destroy -A":                          "label selector",
		"destroy hc/a --preserve-iam":         "needs --infra",
		"destroy -l a --created-before 2026":  "want an age",
		"destroy hc/a --cleanup-timeout 0 -y": "more than 0",
	} {
		got := invoke(t, strings.Fields(args)...)
		if got.code != ExitUsage || got.stdout != "" || !strings.Contains(got.stderr, want) || strings.Count(got.stderr, "\n") != 2 {
			t.Errorf("%s: got %+v, want exit 2 and %q", args, got, want)
		}
	}
}

func TestEveryCommandHasAnExample(t *testing.T) {
	var check func(*cobra.Command)
	check = func(command *cobra.Command) {
		if command.Short == "" || !strings.Contains(command.Example, "teardown ") {
			t.Errorf("%s has no summary, or no example", command.CommandPath())
		}
		for _, child := range command.Commands() {
			check(child)
		}
	}
	check(Command())
}

func TestPluginNames(t *testing.T) {
	for program, want := range map[string]string{
		"/bin/teardown": "teardown", "kubectl-teardown": "kubectl teardown", "kubectl-teardown.exe": "kubectl teardown", "oc-teardown": "oc teardown",
	} {
		streams, _, stdout, _ := genericiooptions.NewTestIOStreams()
		if Run(t.Context(), []string{program, "explain", "--help"}, streams); !strings.Contains(stdout.String(), "\n  "+want+" explain hc/larch") {
			t.Errorf("%s: the examples do not say %q:\n%s", program, want, stdout)
		}
	}
}

func TestRulesNamesEachFault(t *testing.T) {
	const head = "apiVersion: teardown.dev/v1alpha1\nkind: Rules\nprovider: Shop\ncontroller: varies\nkinds:\n"
	fields := write(t, "fields.yaml", head+"  - kind: Widget.example.com\n    rol: InfraMachine\n    finalisers: []\n")
	guard := "      - {name: example.com/%, guards: [{type: VM, ids: 'object.text('}]}\n"
	expressions := write(t, "expressions.yaml", head+"  - kind: Widget.example.com\n    finalizers:\n"+strings.Replace(guard, "%", "a", 1)+strings.Replace(guard, "%", "b", 1))
	for _, command := range [][]string{{"rules"}, {"rules", "validate"}} {
		got := invoke(t, append(command, fields, expressions)...)
		lines := strings.Split(strings.TrimSpace(got.stderr), "\n")
		want := []string{fields + ":7: ", fields + ":8: ", expressions + ":8: ", expressions + ":9: "}
		if got.code != ExitFailed || len(lines) != len(want) {
			t.Fatalf("want exit 1 and %d faults, got %+v", len(want), got)
		}
		for i, line := range lines {
			if !strings.HasPrefix(line, "error: "+want[i]) || strings.Contains(line, `\n`) {
				t.Errorf("got %q, want one line for %s", line, want[i])
			}
		}
	}
	if got := invoke(t, "rules", write(t, "good.yaml", head+"  - {kind: Widget.example.com, finalizers: [{name: example.com/a}]}\n")); got.code != ExitOK || !strings.Contains(got.stdout, "example.com/a") {
		t.Errorf("a sound file is not listed: %+v", got)
	}
}

func TestBadPlans(t *testing.T) {
	plan := func(version, command, flags string) string {
		return `{"apiVersion": "teardown.dev/` + version + `", "kind": "Plan", "command": "` + command + `", "flags": {` + flags + `}, "targets": []}`
	}
	for content, want := range map[string]string{
		"":                              "is not a plan",
		`{"kind": "Plan", "targets": [`: "not a readable plan",
		plan("v9", "finish", ""):        "upgrade teardown",
		plan("v1alpha1", "destroy", ""): "a plan for destroy",
		plan("v1alpha1", "finish", `"yes": "true"`):    "sets --yes",
		plan("v1alpha1", "finish", `"settle": "soon"`): "want a duration",
	} {
		if got := invoke(t, "finish", "--plan", write(t, "plan.json", content)); got.code != ExitFailed || !strings.Contains(got.stderr, want) || !strings.Contains(got.stderr, "plan.json") {
			t.Errorf("%s: got %+v, want exit 1 and %q", content, got, want)
		}
	}
}

func TestADumpsTimeIsExplained(t *testing.T) {
	object := func(name, deleted string) string {
		return `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"namespace": "a", "name": "` + name + `", "finalizers": ["example.com/a"], "deletionTimestamp": "` + deleted + `"}}` + "\n"
	}
	file := write(t, "objects.json", object("old", "2026-03-01T09:00:00Z")+object("new", "2026-03-01T12:00:00Z"))
	const source = "newest timestamp, 2026-03-01T12:00:00Z"
	if got := invoke(t, "explain", "cm/new", "-f", file); !strings.Contains(got.stderr, source) || !strings.Contains(got.stderr, "--now") {
		t.Errorf("a later time could make it stuck, but got %+v", got)
	}
	if got := invoke(t, "explain", "cm/old", "-f", file); !strings.Contains(got.stderr, source) || strings.Contains(got.stderr, "--now") {
		t.Errorf("a later time changes nothing, but got %+v", got)
	}
	if got := invoke(t, "scan", "-f", file, "--now", "2026-03-02"); got.stderr != "" || !strings.HasPrefix(got.stdout, "2 stuck") {
		t.Errorf("the time was given, but got %+v", got)
	}
	if err := os.WriteFile(filepath.Join(filepath.Dir(file), "timestamp"), []byte("2026-03-02T00:00:00Z\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if got := invoke(t, "scan", "-f", filepath.Dir(file)); got.stderr != "" || !strings.HasPrefix(got.stdout, "2 stuck") {
		t.Errorf("the dump states its time, but got %+v", got)
	}
}
