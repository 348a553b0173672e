package e2e_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/teardown/teardown/internal/shell"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/product"
)

// window is the binary in a tmux server of its own. Name a test that opens one
// TestInTmux…, so that make test-terminal runs it and make test does not need tmux.
type window struct {
	t      *testing.T
	user   *product.User
	socket string
}

func open(t *testing.T, user *product.User, width int, args ...string) *window {
	t.Helper()
	program, err := product.Binary()
	fixture.Must(t, err)
	// A socket's path must be short, which a test's own folder is not.
	dir, err := os.MkdirTemp("", "tmux")
	fixture.Must(t, err)
	w := &window{t, user, filepath.Join(dir, "socket")}
	t.Cleanup(func() {
		_ = w.command("kill-server").Run()
		_ = os.RemoveAll(dir)
	})
	w.tmux("new-session", "-d", "-x", strconv.Itoa(width), "-y", "50", "sh", "-c",
		"trap : INT; "+shell.Join(append([]string{program}, args...)...)+`; echo "[exit $?]"; sleep 300`)
	return w
}

func (w *window) command(args ...string) *exec.Cmd {
	cmd := exec.Command("tmux", slices.Concat([]string{"-S", w.socket, "-f", os.DevNull, "-u"}, args)...)
	cmd.Dir, cmd.Env = w.user.Home, append(slices.Clone(w.user.Env), "LANG=C.UTF-8")
	return cmd
}

func (w *window) tmux(args ...string) string {
	w.t.Helper()
	out, err := w.command(args...).CombinedOutput()
	if err != nil {
		w.t.Fatalf("tmux, which these tests need, failed: %v\n%s", err, out)
	}
	return string(out)
}

// screen includes what has scrolled off, and joins the lines that the terminal wrapped.
func (w *window) screen() string {
	return strings.TrimSpace(w.tmux("capture-pane", "-p", "-J", "-S", "-"))
}

func (w *window) coloured() bool {
	return strings.Contains(w.tmux("capture-pane", "-p", "-e"), "\x1b[")
}

func (w *window) enter(text string) { w.tmux("send-keys", text, "Enter") }

// await returns the first screen that shows all the texts.
func (w *window) await(texts ...string) (screen string) {
	w.t.Helper()
	fixture.Eventually(w.t, func() error {
		screen = w.screen()
		words := strings.Join(strings.Fields(screen), " ")
		for _, text := range texts {
			if strings.Contains(words, text) {
				continue
			}
			if strings.Contains(words, "[exit ") {
				w.t.Fatalf("it ended without showing %q:\n%s", text, screen)
			}
			return fmt.Errorf("want %q on the screen:\n%s", text, screen)
		}
		return nil
	})
	w.t.Log("\n" + screen)
	return screen
}
