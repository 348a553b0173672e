// Package release_test installs teardown each way that a user can, and has the
// result finish a stuck cluster from outside the checkout.
package release_test

import (
	"bytes"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/checkout"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin/provider"
)

var env *fixture.Env

func TestMain(m *testing.M) {
	// A user's first argument is then a program on their PATH, as at a shell.
	if err := os.Setenv("TEARDOWN_BIN", "/usr/bin/env"); err != nil {
		panic(err)
	}
	fixture.Main(m, &env, fixture.Options{ControlPlane: controlplane.Options{SchemalessCRDs: true}})
}

func userWithPath(t *testing.T, bin string) *product.User {
	t.Helper()
	user := product.New(t, env.Kubeconfig)
	user.Env = append(user.Env, "PATH="+bin)
	return user
}

// A clone holds only what is committed, so this also catches a file that the build needs and git lacks.
func TestGoInstallFromAClone(t *testing.T) {
	clone, bin := t.TempDir(), t.TempDir()
	run(t, clone, nil, "git", "clone", "--quiet", "file://"+root(t), ".")
	run(t, clone, []string{"GOBIN=" + bin}, "go", "install", "./cmd/teardown")
	fixture.Must(t, os.RemoveAll(clone))

	doTheMainJob(t, userWithPath(t, bin), "teardown")
}

// doTheMainJob takes what the user types before a command.
func doTheMainJob(t *testing.T, user *product.User, typed ...string) {
	t.Helper()
	teardown := func(args ...string) product.Result { return user.Run(slices.Concat(typed, args)...) }
	stuck := env.Hosted(t, fixture.Spec{Machines: 2, Provider: provider.Behaviour{Mode: provider.Forbidden}})
	live := env.Hosted(t, fixture.Spec{Machines: 1})
	neighbour := live.Remember(t)
	stuck.Delete(t)
	stuck.WaitFailing(t)
	stuck.Age(t, 3*time.Hour)

	target := "hc/" + stuck.Name
	teardown("explain", target, "-n", stuck.Namespace, "--exit-code").Expect(3, "is stuck", strings.Join(typed, " ")+" finish "+target)
	teardown("finish", "hc/"+live.Name, "-n", live.Namespace, "--yes").Expect(1)
	teardown("finish", target, "-n", stuck.Namespace, "--yes").Expect(0)
	stuck.WaitGone(t)
	neighbour.AssertUntouched(t)

	var list v1alpha1.LeakList
	teardown("leaks", target, "-n", stuck.Namespace, "-o", "json", "--fail-on-leaks").Expect(4).JSON(&list)
	var leaked []string
	for _, leak := range list.Leaks {
		leaked = append(leaked, leak.ID)
	}
	slices.Sort(leaked)
	if diff := cmp.Diff(stuck.Resources(), leaked); diff != "" {
		t.Errorf("leaks (-want +got):\n%s", diff)
	}
}

func root(t *testing.T) string {
	t.Helper()
	path, err := checkout.Path()
	fixture.Must(t, err)
	return path
}

func run(t *testing.T, dir string, variables []string, program string, args ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	command := exec.CommandContext(t.Context(), program, args...)
	command.Dir, command.Env, command.Stderr = dir, append(os.Environ(), variables...), &stderr
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", command, err, out, &stderr)
	}
	return strings.TrimSpace(string(out))
}
