// Package product runs the teardown binary as a user would.
//
//	user := product.New(t, env.Kubeconfig)
//	out := user.Run("explain", "hc/larch", "-n", "clusters", "-o", "json").Expect(0)
//	out.JSON(&diagnosis)
//
//	run := user.Start("finish", "hc/larch", "-n", "clusters", "--yes")
//	run.WaitFor("waiting")
//	run.Signal(os.Interrupt)
//	run.Wait().Expect(3)
//
// The binary is TEARDOWN_BIN, or else ./cmd/teardown, built once per test
// process. Each User has an empty home, and inherits no kubeconfig, proxy or
// cloud credentials.
package product

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/teardown/teardown/test/checkout"
)

var built = sync.OnceValues(func() (string, error) {
	root, err := checkout.Path()
	if err != nil {
		return "", err
	}
	// Go links only if this file is stale, and replaces it without disturbing a running copy.
	path := filepath.Join(root, "bin", "test", "teardown")
	build := exec.CommandContext(context.Background(), "go", "-C", root, "build", "-ldflags=-w", "-o", path, "./cmd/teardown")
	if out, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("build teardown: %w\n%s", err, out)
	}
	return path, nil
})

// Binary returns the program's path, building it if necessary. A cached
// result of the calling test lasts only until the program or its sources change.
func Binary() (string, error) {
	given := os.Getenv("TEARDOWN_BIN")
	if given == "" {
		// The sources are noted on every call, since the cache misses a call from TestMain.
		if _, err := checkout.Path(); err != nil {
			return "", err
		}
		return built()
	}
	path, err := filepath.Abs(given)
	if err != nil {
		return "", err
	}
	return path, checkout.DependOn(path)
}

// User is someone at a shell. Runs by one User share their records.
type User struct {
	// Home is also the working directory. StateDir is XDG_STATE_HOME.
	Home, StateDir string
	// Env may be appended to; the last value of a variable wins.
	Env []string

	t       testing.TB
	program string
	stdin   string
}

// New returns a user whose KUBECONFIG is the given file, or unset for "".
func New(t testing.TB, kubeconfig string) *User {
	t.Helper()
	program, err := Binary()
	if err != nil {
		t.Fatal(err)
	}
	return newUser(t, program, kubeconfig)
}

// NewPeer is New for another program, to compare the product with.
func NewPeer(t testing.TB, program, kubeconfig string) *User {
	t.Helper()
	return newUser(t, program, kubeconfig)
}

func newUser(t testing.TB, program, kubeconfig string) *User {
	home := t.TempDir()
	u := &User{Home: home, StateDir: filepath.Join(home, "state"), t: t, program: program}
	u.Env = Environment(home, kubeconfig)
	return u
}

// Environment is a User's, for a program that runs the binary itself.
func Environment(home, kubeconfig string) []string {
	env := []string{
		"HOME=" + home, "XDG_STATE_HOME=" + filepath.Join(home, "state"), "USER=tester",
		"PATH=" + os.Getenv("PATH"), "TMPDIR=" + os.TempDir(),
		// Keep both clouds' default credential chains off the metadata address.
		"AWS_EC2_METADATA_DISABLED=true", "AZURE_TOKEN_CREDENTIALS=EnvironmentCredential",
	}
	if kubeconfig != "" {
		env = append(env, "KUBECONFIG="+kubeconfig)
	}
	for _, name := range []string{"GOCOVERDIR", "GORACE"} {
		if value, ok := os.LookupEnv(name); ok {
			env = append(env, name+"="+value)
		}
	}
	return env
}

// WithStdin returns the same user, piping text into each run.
func (u *User) WithStdin(text string) *User {
	piping := *u
	piping.stdin = text
	return &piping
}

// Run runs the program to its end.
func (u *User) Run(args ...string) Result {
	u.t.Helper()
	return u.Start(args...).Wait()
}
