package product

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/teardown/teardown/test/child"
)

// DefaultTimeout is Run.Timeout's first value.
const DefaultTimeout = 5 * time.Minute

// Run is a program in the background. It is killed when the test ends.
type Run struct {
	// Timeout bounds each of Wait and WaitFor.
	Timeout time.Duration

	t              testing.TB
	cmd            *exec.Cmd
	exited         <-chan struct{}
	stdout, stderr output
}

// Start runs the program in the background. Its stdin is not a terminal.
func (u *User) Start(args ...string) *Run {
	u.t.Helper()
	r := &Run{Timeout: DefaultTimeout, t: u.t, cmd: exec.Command(u.program, args...)}
	r.cmd.Dir, r.cmd.Env = u.Home, u.Env
	r.cmd.Stdin, r.cmd.Stdout, r.cmd.Stderr = strings.NewReader(u.stdin), &r.stdout, &r.stderr
	var err error
	if r.exited, err = child.Start(r.cmd); err != nil {
		u.t.Fatal(err)
	}
	u.t.Cleanup(func() { r.Kill() })
	return r
}

// Running reports whether the program has yet to end.
func (r *Run) Running() bool {
	select {
	case <-r.exited:
		return false
	default:
		return true
	}
}

// PID is the process's id.
func (r *Run) PID() int { return r.cmd.Process.Pid }

// CPUTime is what a program that has ended took, in its own code and the kernel's.
func (r *Run) CPUTime() time.Duration {
	return r.cmd.ProcessState.UserTime() + r.cmd.ProcessState.SystemTime()
}

// Signal fails the test if the program has already ended.
func (r *Run) Signal(signal os.Signal) {
	r.t.Helper()
	if err := r.cmd.Process.Signal(signal); err != nil {
		r.t.Fatalf("send %s: %v\n%s", signal, err, r.Output())
	}
}

// Kill ends the program with no warning, and waits.
func (r *Run) Kill() Result {
	_ = r.cmd.Process.Kill()
	<-r.exited
	return r.Output()
}

// Wait waits for the program to end.
func (r *Run) Wait() Result {
	r.t.Helper()
	select {
	case <-r.exited:
	case <-time.After(r.Timeout):
		r.t.Fatalf("still running after %s\n%s", r.Timeout, r.Kill())
	}
	return r.Output()
}

// WaitFor waits until the program has printed text, on either stream.
func (r *Run) WaitFor(text string) {
	r.t.Helper()
	for deadline := time.Now().Add(r.Timeout); ; time.Sleep(20 * time.Millisecond) {
		hopeless := !r.Running() || time.Now().After(deadline)
		if out := r.Output(); strings.Contains(out.Stdout, text) || strings.Contains(out.Stderr, text) {
			return
		} else if hopeless {
			r.t.Fatalf("never printed %q\n%s", text, out)
		}
	}
}

// Output returns what there is so far.
func (r *Run) Output() Result {
	result := Result{t: r.t, Args: r.cmd.Args[1:], Code: -1}
	if !r.Running() {
		result.State, result.Code = r.cmd.ProcessState, r.cmd.ProcessState.ExitCode()
	}
	result.Stdout, result.Stderr = r.stdout.String(), r.stderr.String()
	return result
}

// Result is what a run printed, and how it ended.
type Result struct {
	Args           []string
	Stdout, Stderr string
	// Code is -1 if the program is running or a signal ended it.
	Code int
	// State has the CPU time and peak memory. It is nil while running.
	State *os.ProcessState

	t testing.TB
}

func (r Result) String() string {
	return fmt.Sprintf("$ teardown %s\nexit code %d\n--- stdout\n%s--- stderr\n%s", strings.Join(r.Args, " "), r.Code, r.Stdout, r.Stderr)
}

// Expect fails the test unless the run ended with the code and printed every
// text, on either stream.
func (r Result) Expect(code int, texts ...string) Result {
	r.t.Helper()
	if r.Code != code {
		r.t.Fatalf("want exit code %d\n%s", code, r)
	}
	for _, text := range texts {
		if !strings.Contains(r.Stdout, text) && !strings.Contains(r.Stderr, text) {
			r.t.Fatalf("want %q in the output\n%s", text, r)
		}
	}
	return r
}

// JSON decodes stdout, which must be one JSON value and nothing else.
func (r Result) JSON(into any) {
	r.t.Helper()
	if err := json.Unmarshal([]byte(r.Stdout), into); err != nil {
		r.t.Fatalf("stdout is not JSON: %v\n%s", err, r)
	}
}

type output struct {
	mu   sync.Mutex
	text strings.Builder
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}
