package product

import (
	"os"
	"testing"
)

// A shell stands in for the binary, so that only the runner is under test.

func TestRunIsIsolated(t *testing.T) {
	t.Setenv("AWS_ACCESS_KEY_ID", "the developer's")
	user := newUser(t, "sh", "kubeconfig")
	got := user.WithStdin("typed").Run("-c", `cat; echo " $KUBECONFIG [$AWS_ACCESS_KEY_ID]"; echo "$XDG_STATE_HOME" >&2; exit 3`).Expect(3)
	if got.Stdout != "typed kubeconfig []\n" || got.Stderr != user.StateDir+"\n" {
		t.Errorf("unexpected output:\n%s", got)
	}
}

func TestBackgroundRunTakesSignals(t *testing.T) {
	const script = `trap 'echo bye; exit 4' INT; echo ready; while :; do sleep 0.05; done`
	user := newUser(t, "sh", "")
	interrupted, killed := user.Start("-c", script), user.Start("-c", script)
	interrupted.WaitFor("ready")
	interrupted.Signal(os.Interrupt)
	interrupted.Wait().Expect(4, "bye")
	killed.WaitFor("ready")
	killed.Kill().Expect(-1)
}
