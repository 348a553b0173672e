package checkout

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
)

// Provider returns the path of the program that make built from the module test/providers/NAME.
func Provider(name string) (string, error) {
	folder := os.Getenv("TEARDOWN_PROVIDERS")
	if folder == "" {
		return "", errors.New("TEARDOWN_PROVIDERS does not name the folder of the providers' programs: run make test-providers")
	}
	path, err := filepath.Abs(filepath.Join(folder, name))
	if err != nil {
		return "", err
	}
	return path, DependOn(path)
}

// ProviderModule returns the folder of a dependency of the module test/providers/NAME.
func ProviderModule(ctx context.Context, name, path string) (string, error) {
	module, err := Path("test", "providers", name)
	if err != nil {
		return "", err
	}
	return output(exec.CommandContext(ctx, "go", "-C", module, "list", "-m", "-f", "{{.Dir}}", path))
}
