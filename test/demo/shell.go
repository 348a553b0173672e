package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin/azure"
)

const credentials = "azure.json"

// shell runs the built program in an empty home, with none of the viewer's own clusters or credentials.
type shell struct {
	ctx          context.Context
	binary, home string
	env          []string
	running      sync.Mutex
}

func newShell(ctx context.Context, home, kubeconfig string, cloud *azure.Server) (*shell, error) {
	binary, err := product.Binary()
	if err != nil {
		return nil, err
	}
	if err := os.Rename(cloud.CredentialsFile, filepath.Join(home, credentials)); err != nil {
		return nil, err
	}
	return &shell{ctx: ctx, binary: binary, home: home, env: append(product.Environment(home, kubeconfig), cloud.Env()...)}, nil
}

// run echoes a command, runs it, and fails unless it succeeds and prints every text.
func (s *shell) run(t fixture.T, line string, texts ...string) {
	s.running.Lock()
	defer s.running.Unlock()
	fmt.Println("$ teardown", line)
	var printed strings.Builder
	command := exec.CommandContext(s.ctx, s.binary, strings.Fields(line)...)
	command.Dir, command.Env = s.home, s.env
	command.Stdout = io.MultiWriter(os.Stdout, &printed)
	command.Stderr = command.Stdout
	if err := command.Run(); err != nil {
		t.Fatalf("teardown %s: %v", line, err)
	}
	for _, text := range texts {
		if !strings.Contains(printed.String(), text) {
			t.Fatalf("teardown %s did not print %q", line, text)
		}
	}
}

// wait returns once no command is running.
func (s *shell) wait() {
	s.running.Lock()
	defer s.running.Unlock()
}
