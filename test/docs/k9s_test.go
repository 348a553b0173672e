package docs_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"

	"github.com/teardown/teardown/test/checkout"
)

// k9sPlugin has those fields of k9s's schema that the file may use. The schema requires the first four.
type k9sPlugin struct {
	ShortCut    string   `json:"shortCut"`
	Description string   `json:"description"`
	Scopes      []string `json:"scopes"`
	Command     string   `json:"command"`
	Args        []string `json:"args"`
	Dangerous   bool     `json:"dangerous"`
}

func TestK9sPluginsRunCommandsThatParse(t *testing.T) {
	path, err := checkout.Path("examples", "k9s.yaml")
	if err != nil {
		t.Fatal(err)
	}
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var file struct {
		Plugins map[string]k9sPlugin `json:"plugins"`
	}
	if err := yaml.UnmarshalStrict(text, &file); err != nil {
		t.Fatal(err)
	}
	var keys []string
	for verb, dangerous := range map[string]bool{"check": false, "explain": false, "finish": true} {
		plugin := file.Plugins["teardown-"+verb]
		if plugin.ShortCut == "" || slices.Contains(keys, plugin.ShortCut) || plugin.Description == "" || len(plugin.Scopes) == 0 || plugin.Dangerous != dangerous {
			t.Fatalf("%s: want a key of its own, a description, scopes and dangerous = %t, got %+v", verb, dangerous, plugin)
		}
		keys = append(keys, plugin.ShortCut)

		// Some kinds allow such a name.
		const name = `a b'"; $(echo c)`
		got := runAsK9s(t, plugin, strings.NewReplacer(
			"$RESOURCE_NAME", "clusterroles", "$RESOURCE_GROUP", "rbac.authorization.k8s.io",
			"$NAMESPACE", "", "$NAME", name, "$CONTEXT", "two words", "$KUBECONFIG", "/one:/two"))
		want := []string{"/one:/two", "teardown", verb, "clusterroles.rbac.authorization.k8s.io/" + name, "--namespace=", "--context=two words"}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("%s: the kubeconfig and the arguments (-want +got):\n%s", verb, diff)
		}
		if err := parseArguments(got[2:]); err != nil {
			t.Errorf("%s: %v", verb, err)
		}
	}
}

// runAsK9s fills in a plugin's arguments and runs it. It returns the KUBECONFIG and the arguments that kubectl gets.
func runAsK9s(t *testing.T, plugin k9sPlugin, selected *strings.Replacer) []string {
	t.Helper()
	dir := t.TempDir()
	const kubectl = "#!/bin/sh\nprintf '%s\\0' \"$KUBECONFIG\" \"$@\"\nexit 3\n"
	if err := os.WriteFile(filepath.Join(dir, "kubectl"), []byte(kubectl), 0o700); err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), plugin.Command)
	for _, arg := range plugin.Args {
		command.Args = append(command.Args, selected.Replace(arg))
	}
	command.Env = []string{"PATH=" + dir + string(os.PathListSeparator) + os.Getenv("PATH")}
	// k9s would report any exit code as a failure of the plugin.
	out, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	words := strings.Split(string(out), "\x00")
	return words[:len(words)-1]
}
