package guard_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/test/checkout"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
)

var schemaless = controlplane.SchemalessCRD

// smallServer starts an API server that serves only these CRDs.
func smallServer(t *testing.T, crds ...*controlplane.CRD) *fixture.Env {
	t.Helper()
	on, err := fixture.Start(t.Context(), fixture.Options{NoControllers: true, ControlPlane: controlplane.Options{NoCRDs: true, NoControllerManager: true}})
	fixture.Must(t, err)
	t.Cleanup(on.Stop)
	fixture.Must(t, on.InstallCRDs(t.Context(), crds...))
	return on
}

// withDeadConversion also serves a kind as v2, which discovery prefers and no webhook converts to.
func withDeadConversion(kind schema.GroupVersionKind) *controlplane.CRD {
	crd := schemaless(kind)
	newer := *crd.Spec.Versions[0].DeepCopy()
	newer.Name, newer.Storage = "v2", false
	crd.Spec.Versions = append(crd.Spec.Versions, newer)
	crd.Spec.Conversion = &apiextensionsv1.CustomResourceConversion{
		Strategy: apiextensionsv1.WebhookConverter,
		Webhook: &apiextensionsv1.WebhookConversion{
			ConversionReviewVersions: []string{"v1"},
			// There is no such Service, so the API server has no address to dial.
			ClientConfig: &apiextensionsv1.WebhookClientConfig{Service: &apiextensionsv1.ServiceReference{Namespace: "default", Name: "gone"}},
		},
	}
	return crd
}

func rulesFile(t *testing.T, kind string) string {
	return write(t, filepath.Join(t.TempDir(), "rules.yaml"), "{apiVersion: teardown.dev/v1alpha1, kind: Rules, provider: Acme, kinds: ["+kind+"]}")
}

// install does what docs/guard.md says to install or upgrade.
func install(t *testing.T, on *fixture.Env, flags ...string) {
	t.Helper()
	printed := product.New(t, on.Kubeconfig).Run(append([]string{"guard"}, flags...)...).Expect(0)
	mustRun(t, on, "kubectl", "apply", "-f", write(t, filepath.Join(t.TempDir(), "guard.yaml"), printed.Stdout), "--prune", "-l", fixture.GuardLabel,
		"--prune-allowlist", "admissionregistration.k8s.io/v1/ValidatingAdmissionPolicy",
		"--prune-allowlist", "admissionregistration.k8s.io/v1/ValidatingAdmissionPolicyBinding")
	on.AwaitGuard(t)
}

// installed returns the specs of the guard's policies and bindings, by kind and name.
func installed(t *testing.T, on *fixture.Env) map[string]any {
	specs := map[string]any{}
	for _, kind := range []string{"ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding"} {
		for _, o := range on.List(t, admissionv1.SchemeGroupVersion.WithKind(kind), "") {
			if o.GetLabels()[fixture.GuardLabel] == "true" {
				specs[kind+"/"+o.GetName()] = o.Object["spec"]
			}
		}
	}
	return specs
}

func crdOf(kind schema.GroupVersionKind) fixture.Ref {
	return fixture.Ref{Kind: apiextensionsv1.SchemeGroupVersion.WithKind("CustomResourceDefinition"), Name: schemaless(kind).Name}
}

func TestWarnThenDenyThenRemove(t *testing.T) {
	t.Parallel()
	on := smallServer(t)
	user := product.New(t, on.Kubeconfig)
	user.Run("guard").Expect(1, "nothing to guard")
	user.Run("guard", "--action", "block").Expect(2, "want one of deny, warn")
	fixture.Must(t, on.InstallCRDs(t.Context(), withDeadConversion(kinds.OpenStack.Cluster())))
	s := newSceneOn(t, on)
	secret := s.secret("cloud")
	cluster := s.user("larch", secret)

	install(t, on, "--action", "warn")
	out := mustRun(t, on, "kubectl", "delete", "secret", secret.Name, "-n", secret.Namespace, "--dry-run=server")
	if !strings.Contains(out, "Warning:") || !strings.Contains(out, cluster.String()+" uses this Secret") {
		t.Errorf("kubectl printed no warning:\n%s", out)
	}

	install(t, on)
	s.refused(secret)

	mustRun(t, on, "kubectl", "delete", policies, "-l", fixture.GuardLabel)
	s.allowed(secret)
}

func TestARemovedCRDBlocksNothing(t *testing.T) {
	t.Parallel()
	on := smallServer(t, schemaless(kinds.HostedCluster), schemaless(kinds.OpenStack.Cluster()), schemaless(kinds.GCP.Cluster()))
	install(t, on)
	s := newSceneOn(t, on)
	secret, user := s.inUse()
	protected := s.cluster(fixture.Object{Kind: kinds.HostedCluster, Annotations: map[string]string{protect: "true"}})
	s.refused(protected)
	s.refused(s.namespace)

	on.Delete(t, crdOf(protected.Kind), crdOf(user.Kind))
	on.WaitDeleting(t, user)
	s.refused(secret)
	on.RemoveFinalizer(t, user, hold)
	on.WaitGone(t, crdOf(protected.Kind), crdOf(user.Kind))
	s.allowed(secret)
	s.allowed(s.namespace)

	fixture.WaitUntil(t, "discovery has caught up", func() bool {
		printed := product.New(t, on.Kubeconfig).Run("guard").Expect(0).Stdout
		return !strings.Contains(printed, protected.Kind.Kind) && !strings.Contains(printed, user.Kind.Kind)
	})
	install(t, on)
	if left := installed(t, on); len(left) != 2 {
		t.Errorf("an upgrade left %d objects, want the policy and binding of the one kind that is served", len(left))
	}
}

func TestTheChartInstallsWhatTheCommandPrints(t *testing.T) {
	t.Parallel()
	on := smallServer(t, schemaless(kinds.HostedCluster), withDeadConversion(kinds.OpenStack.Cluster()))
	chart, err := checkout.Path("charts", "teardown")
	fixture.Must(t, err)
	helm := func(args ...string) string { return mustRun(t, on, "helm", args...) }
	helm("install", "teardown", chart)
	if unasked := installed(t, on); len(unasked) > 0 {
		t.Fatalf("the chart installed %d objects of the guard unasked", len(unasked))
	}

	actions, printed := []string{"warn", "deny"}, map[string]map[string]any{}
	for _, action := range actions {
		on.InstallGuard(t, "--action", action)
		printed[action] = installed(t, on)
	}
	on.RemoveGuard(t)
	for _, action := range actions {
		notes := helm("upgrade", "teardown", chart, "--set", "guard.enabled=true,guard.action="+action)
		if diff := cmp.Diff(printed[action], installed(t, on)); diff != "" || !strings.Contains(notes, "HostedCluster, OpenStackCluster") {
			t.Fatalf("%s\n(-command +chart):\n%s", notes, diff)
		}
	}
	s := newSceneOn(t, on)
	secret, _ := s.inUse()

	helm("uninstall", "teardown")
	if left := installed(t, on); len(left) > 0 {
		t.Errorf("uninstalling left %d objects of the guard", len(left))
	}
	s.allowed(secret)
}

func TestWithoutAClusterTheChartTakesTheMostStableVersion(t *testing.T) {
	t.Parallel()
	chart, err := checkout.Path("charts", "teardown")
	fixture.Must(t, err)
	args := []string{"template", chart, "--set", "guard.enabled=true", "--show-only", "templates/guard.yaml"}
	for _, version := range []string{"v1beta1", "v1beta2", "v2alpha1"} {
		args = append(args, "--api-versions", "cluster.x-k8s.io/"+version+"/Cluster")
	}
	out := mustRun(t, env, "helm", args...)
	if strings.Count(out, "kind: ValidatingAdmissionPolicy\n") != 2 || !strings.Contains(out, "apiVersion: cluster.x-k8s.io/v1beta2\n") {
		t.Errorf("want the two policies for Cluster, at v1beta2:\n%s", out)
	}
}
