// Package checkout finds the repository's files and the programs that
// hack/tool provides.
//
//	helm, err := checkout.Tool(ctx, "helm")
//	chart, err := checkout.Path("charts", "teardown")
package checkout

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Path joins elements to the root of the checkout that holds the working directory.
// The calling test depends on what is there; see DependOn.
func Path(elements ...string) (string, error) {
	root, err := findRoot()
	if err != nil {
		return "", err
	}
	path := filepath.Join(append([]string{root}, elements...)...)
	if err := DependOn(path); err != nil && !errors.Is(err, os.ErrNotExist) {
		return "", err
	}
	return path, nil
}

func findRoot() (string, error) {
	dir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "hack", "tool")); err == nil {
			return dir, nil
		}
		if dir == filepath.Dir(dir) {
			return "", errors.New("hack/tool not found above the working directory: run from inside the checkout")
		}
		dir = filepath.Dir(dir)
	}
}

// Tool returns a program's path, installing the program first if necessary.
func Tool(ctx context.Context, name string) (string, error) {
	script, err := Path("hack", "tool")
	if err != nil {
		return "", err
	}
	return output(exec.CommandContext(ctx, script, name))
}

// Module returns the folder of one of the test module's dependencies.
func Module(ctx context.Context, path string) (string, error) {
	root, err := findRoot()
	if err != nil {
		return "", err
	}
	return output(exec.CommandContext(ctx, "go", "-C", filepath.Join(root, "test"), "list", "-m", "-f", "{{.Dir}}", path))
}

func output(cmd *exec.Cmd) (string, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", cmd, err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}
