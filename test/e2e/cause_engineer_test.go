package e2e_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/checkout"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
)

const foreignFinalizer = "example.com/cleanup"

var (
	crdKind = schema.GroupVersionKind{Group: "apiextensions.k8s.io", Version: "v1", Kind: "CustomResourceDefinition"}
)

// engineer is a user whose runs are logged, so that go test -v shows what they saw.
type engineer struct {
	*product.User
	t *testing.T
}

func newEngineer(t *testing.T) engineer { return engineer{product.New(t, env.Kubeconfig), t} }

func (e engineer) run(verb string, target fixture.Ref, flags ...string) product.Result {
	e.t.Helper()
	result := e.Run(slices.Concat([]string{verb}, qualified(target), flags)...)
	if !slices.Contains(flags, "json") {
		e.t.Log(result)
	}
	return result
}

// force runs finish or destroy with no patience.
func (e engineer) force(verb string, target fixture.Ref) product.Result {
	e.t.Helper()
	return e.run(verb, target, "--yes", "--force", "--grace-period=1", "--settle=1s")
}

func (e engineer) explain(target fixture.Ref) (v1alpha1.Deletion, []string) {
	e.t.Helper()
	var d v1alpha1.Diagnosis
	e.run("explain", target, "-o", "json").Expect(0).JSON(&d)
	if len(d.Deletions) != 1 {
		e.t.Fatalf("want one deletion, got %+v", d)
	}
	return d.Deletions[0], d.Gaps
}

// blocker wants the target stuck on that one object, and its fix on show in the text.
func (e engineer) blocker(target, object fixture.Ref, cause v1alpha1.Cause) v1alpha1.Blocker {
	e.t.Helper()
	text := e.run("explain", target).Expect(0)
	d, _ := e.explain(target)
	if d.State != v1alpha1.StateStuck || len(d.Blockers) != 1 {
		e.t.Fatalf("want it stuck on one blocker\n%s", text)
	}
	b := d.Blockers[0]
	if b.Object.Kind != object.Kind.Kind || b.Object.Name != object.Name || b.Cause != cause {
		e.t.Fatalf("want %s with the cause %s\n%s", object, cause, text)
	}
	if cause != v1alpha1.CauseUnknown && (len(b.Evidence) == 0 || b.Evidence[0].Object.Name == "" || b.Evidence[0].Field == "") {
		e.t.Fatalf("the evidence points at no object and field: %+v", b.Evidence)
	}
	if b.Remedy.Command == "" || strings.Count(text.Stdout, b.Remedy.Command+"\n") != 1 {
		e.t.Fatalf("want the command %q once\n%s", b.Remedy.Command, text)
	}
	return b
}

// paste runs a printed command in a shell.
func (e engineer) paste(command string) {
	e.t.Helper()
	kubectl, err := checkout.Tool(e.t.Context(), "kubectl")
	fixture.Must(e.t, err)
	teardown, err := product.Binary()
	fixture.Must(e.t, err)
	bin := e.t.TempDir()
	fixture.Must(e.t, os.Symlink(kubectl, filepath.Join(bin, "kubectl")))
	fixture.Must(e.t, os.Symlink(teardown, filepath.Join(bin, "teardown")))

	shell := exec.CommandContext(e.t.Context(), "sh", "-c", command)
	shell.Dir, shell.Env = e.Home, append(slices.Clone(e.Env), "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	out, err := shell.CombinedOutput()
	e.t.Logf("$ %s\n%s", command, out)
	fixture.Must(e.t, err)
}

func qualified(ref fixture.Ref) []string {
	args := []string{strings.ToLower(ref.Kind.GroupKind().String()) + "/" + ref.Name}
	if ref.Namespace != "" {
		args = append(args, "-n", ref.Namespace)
	}
	return args
}

func newNamespace(t *testing.T) fixture.Ref {
	t.Helper()
	return env.Create(t, fixture.Object{Kind: kinds.Namespace, Name: env.Name("team")})
}

// held creates an object with a finalizer that nothing will remove.
func held(t *testing.T, kind schema.GroupVersionKind, namespace string) fixture.Ref {
	t.Helper()
	return env.Create(t, fixture.Object{Kind: kind, Namespace: namespace, Name: env.Name("held"), Finalizers: []string{foreignFinalizer}})
}

// newKind installs a kind that no rule knows. Any workload that resembles word may pass for its operator.
func newKind(t *testing.T, word string) (schema.GroupVersionKind, fixture.Ref) {
	t.Helper()
	kind := schema.GroupVersionKind{Group: env.Name(word) + ".example.com", Version: "v1", Kind: "Widget"}
	crd := controlplane.SchemalessCRD(kind)
	fixture.Must(t, env.InstallCRDs(t.Context(), crd))
	return kind, fixture.Ref{Kind: crdKind, Name: crd.Name}
}

// keys lists what etcd holds under a unique name.
func keys(t *testing.T, unique string) []string {
	t.Helper()
	all, err := env.Keys(t.Context())
	fixture.Must(t, err)
	return slices.DeleteFunc(all, func(key string) bool { return !strings.Contains(key, unique) })
}

// age moves everything under the unique names an hour into the past.
func age(t *testing.T, unique ...string) {
	t.Helper()
	for _, word := range unique {
		for _, key := range keys(t, word) {
			fixture.Must(t, env.Backdate(t.Context(), key, time.Hour))
		}
	}
}

func assertNothingStored(t *testing.T, unique string) {
	t.Helper()
	if left := keys(t, unique); len(left) > 0 {
		t.Fatalf("etcd still holds %q", left)
	}
}

func assertLive(t *testing.T, refs ...fixture.Ref) {
	t.Helper()
	for _, ref := range refs {
		if env.Get(t, ref).GetDeletionTimestamp() != nil {
			t.Fatalf("%s is being deleted", ref)
		}
	}
}
