package controlplane

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/teardown/teardown/test/child"
)

// startTimeout is generous because test machines are small and busy.
const startTimeout = 3 * time.Minute

var errPortTaken = errors.New("port taken")

type process struct {
	cmd    *exec.Cmd
	log    string
	exited <-chan struct{}
}

func (cp *ControlPlane) run(program string, args ...string) (*process, error) {
	p := &process{cmd: exec.Command(program, args...), log: filepath.Join(cp.Dir, filepath.Base(program)+".log")}
	log, err := os.Create(p.log)
	if err != nil {
		return nil, err
	}
	defer log.Close()
	p.cmd.Stdout, p.cmd.Stderr = log, log
	if !cp.options.NewEtcd {
		// At Go's default, collecting garbage takes a fifth of a server's CPU time.
		p.cmd.Env = append(os.Environ(), "GOGC=300")
	}
	if p.exited, err = child.Start(p.cmd); err != nil {
		return nil, err
	}
	cp.processes = append(cp.processes, p)
	return p, nil
}

// await retries ready until it passes or the process ends.
func (p *process) await(ctx context.Context, ready func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	for {
		attempt, cancel := context.WithTimeout(ctx, 2*time.Second)
		err := ready(attempt)
		cancel()
		if err == nil {
			return nil
		}
		select {
		case <-p.exited:
			return p.failure()
		case <-ctx.Done():
			return fmt.Errorf("%s is not ready: %w\n%s", p.cmd.Path, err, p.tail())
		case <-time.After(100 * time.Millisecond):
		}
	}
}

func (p *process) failure() error {
	tail := p.tail()
	if bytes.Contains(tail, []byte("address already in use")) {
		return fmt.Errorf("%s: %w", p.cmd.Path, errPortTaken)
	}
	return fmt.Errorf("%s ended: %s\n%s", p.cmd.Path, p.cmd.ProcessState, tail)
}

func (p *process) tail() []byte {
	log, _ := os.ReadFile(p.log)
	return log[max(0, len(log)-2000):]
}

// kill is abrupt because the data is thrown away, and an API server with open
// watches takes a minute to stop politely.
func (p *process) kill() {
	_ = p.cmd.Process.Kill()
	<-p.exited
}
