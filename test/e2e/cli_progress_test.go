package e2e_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin/provider"
)

func TestInTmuxTheTreeShrinks(t *testing.T) {
	t.Parallel()
	c := stuck(t, fixture.Spec{Machines: 3, Provider: silent})
	user, sober := product.New(t, env.Kubeconfig), product.New(t, env.Kubeconfig)
	sober.Env = append(sober.Env, "NO_COLOR=1")
	finish := open(t, user, 120, on("finish", c.Target, "--yes", "--force", "--grace-period=4h")...)
	watch := open(t, user, 120, on("explain", c.Target, "--watch")...)
	narrow := open(t, sober, 40, on("explain", c.Target, "--watch")...)

	finish.await("└─ 3 AzureMachines", "waiting for 3 AzureMachines", "left", "force in")
	watch.await("└─ 3 AzureMachines")
	for line := range strings.Lines(narrow.await("3 AzureMachines")) {
		if utf8.RuneCountInString(strings.TrimRight(line, " \n")) > 40 {
			t.Errorf("a line is wider than the window: %q", line)
		}
	}
	if !watch.coloured() || narrow.coloured() {
		t.Error("want colour, except with NO_COLOR")
	}

	c.SetProvider(provider.Behaviour{Mode: provider.Silent, Only: []string{c.InfraMachines[0].Name, c.InfraMachines[1].Name}})
	for _, w := range []*window{finish, watch, narrow} {
		assertLacks(t, w.await("waiting for 2 AzureMachines"), "3 AzureMachines")
	}
	narrow.tmux("send-keys", "C-c")
	narrow.await("Why", "Fix", "[exit 0]")

	c.SetProvider(provider.Behaviour{})
	assertLacks(t, finish.await("is gone", "[exit 0]"), "└─", "Forced")
	assertLacks(t, watch.await(c.Name+": gone", "[exit 0]"), "└─")
}

func TestPlainProgress(t *testing.T) {
	t.Parallel()
	c := stopped(t, refused(2))
	out := run(t, product.New(t, env.Kubeconfig), on("finish", c.Target, "--yes", "--grace-period=1")...).Expect(3, "released 2 AzureMachine finalizers")
	assertLacks(t, out.Stderr+out.Stdout, "\x1b", "\r")
	var said []string
	for line := range strings.Lines(out.Stderr) {
		_, text, _ := strings.Cut(line, " ")
		said = append(said, text)
	}
	if len(slices.Compact(slices.Clone(said))) != len(said) {
		t.Errorf("a line says nothing new:\n%s", out.Stderr)
	}
}

func events(t *testing.T, out product.Result) (types []v1alpha1.EventType) {
	t.Helper()
	for line := range strings.Lines(out.Stderr) {
		var event v1alpha1.Event
		if err := json.Unmarshal([]byte(line), &event); err != nil || event.Time.IsZero() || event.Message == "" {
			t.Fatalf("%q is not an event: %v", line, err)
		}
		types = append(types, event.Type)
	}
	return types
}

func TestJSONProgress(t *testing.T) {
	t.Parallel()
	c, user := stuck(t, refused(1)), product.New(t, env.Kubeconfig)
	mistyped := fixture.Ref{Kind: c.Target.Kind, Namespace: c.Namespace, Name: c.Name + "x"}
	if got := events(t, run(t, user, on("finish", mistyped, "--yes", "--progress=json")...).Expect(0, "did you mean")); got[0] != v1alpha1.EventWarning {
		t.Errorf("want a warning first, got %v", got)
	}

	watch := user.Start(on("explain", c.Target, "--watch", "--progress=json", "--exit-code")...)
	watch.WaitFor("CredentialsInvalid")
	out := run(t, user, on("finish", c.Target, "--yes", "--progress=json", "-o", "json")...).Expect(0)
	out.JSON(&v1alpha1.Summary{})
	got := events(t, out)
	recorded, released := slices.Index(got, v1alpha1.EventRecorded), slices.Index(got, v1alpha1.EventReleased)
	if recorded < 0 || released < recorded || got[len(got)-1] != v1alpha1.EventDone {
		t.Errorf("want Recorded, then Released, and Done last; got %v", got)
	}
	if got := events(t, watch.Wait().Expect(0)); got[len(got)-1] != v1alpha1.EventDone {
		t.Errorf("the watch ended with %v", got)
	}
}

func TestTroubleReachesStderr(t *testing.T) {
	t.Parallel()
	live, deleting, user := heldSettings(t), heldSettings(t), product.New(t, env.Kubeconfig)
	env.Delete(t, deleting)
	for _, flags := range [][]string{{"-o", "json"}, {"--progress=none"}, {"-o", "json", "--progress=none"}} {
		for _, mode := range []string{"--yes", "--dry-run"} {
			if out := run(t, user, on("finish", live, append(flags, mode)...)...).Expect(1); strings.Count(out.Stderr, "never starts a deletion") != 1 {
				t.Errorf("want the refusal once on stderr\n%s", out)
			}
		}
		if out := run(t, user, on("finish", deleting, append(flags, "--yes", "--grace-period=0")...)...).Expect(3); !strings.Contains(out.Stderr, "the grace period is over") {
			t.Errorf("want the reason on stderr\n%s", out)
		}
	}
}
