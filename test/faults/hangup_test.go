package faults

import (
	"bufio"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/teardown/teardown/test/child"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/product"
)

func TestAHangUpOrAClosedPipeNeverStartsForce(t *testing.T) {
	t.Parallel()
	tr := trial(t, still, stuck(t, still, fixture.Spec{}))
	untouched := tr.Remember(t)
	binary, err := product.Binary()
	fixture.Must(t, err)
	// start runs finish under a command that sets how SIGHUP is inherited, with both streams on one pipe.
	start := func(under, grace string, pipe *os.File) (*exec.Cmd, <-chan struct{}) {
		cmd := exec.Command("env", append([]string{under, binary}, tr.Args("finish", "--force", "--grounds", "Forced", "--settle", "0s", "--grace-period", grace)...)...)
		cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = tr.User.Home, tr.User.Env, pipe, pipe
		exited, err := child.Start(cmd)
		fixture.Must(t, err)
		t.Cleanup(func() { _ = cmd.Process.Kill() })
		fixture.Must(t, pipe.Close())
		return cmd, exited
	}
	// hangUp sends SIGHUP twice at each line that holds the cue, and returns all that the run said.
	hangUp := func(under, grace, cue string) (code int, said string) {
		reader, writer, err := os.Pipe()
		fixture.Must(t, err)
		defer reader.Close()
		cmd, exited := start(under, grace, writer)
		for lines := bufio.NewScanner(reader); lines.Scan(); said += lines.Text() + "\n" {
			if strings.Contains(lines.Text(), cue) {
				_, _ = cmd.Process.Signal(syscall.SIGHUP), cmd.Process.Signal(syscall.SIGHUP)
			}
		}
		<-exited
		return cmd.ProcessState.ExitCode(), said
	}

	reader, writer, err := os.Pipe()
	fixture.Must(t, err)
	fixture.Must(t, reader.Close())
	cmd, exited := start("--default-signal=HUP", "0s", writer)
	if <-exited; cmd.ProcessState.ExitCode() != 1 {
		t.Errorf("on a closed pipe: %s", cmd.ProcessState)
	}
	untouched.AssertUntouched(t)

	if code, said := hangUp("--default-signal=HUP", "1h", "force in"); code != 1 || !strings.Contains(said, "resume") {
		t.Errorf("on SIGHUP: exit %d\n%s", code, said)
	}
	untouched.AssertUntouched(t)

	if code, said := hangUp("nohup", "0s", "waiting"); code != 0 || !strings.Contains(said, "waiting") {
		t.Errorf("on SIGHUP under nohup: exit %d\n%s", code, said)
	}
}
