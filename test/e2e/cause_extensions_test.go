package e2e_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/provider"
)

// uninstalled is a Service that does not exist, so the API server dials nothing.
var uninstalled = fixture.M{"namespace": "uninstalled", "name": "server"}

// deadWebhook stands in the way of one operation on one resource in one namespace.
func deadWebhook(t *testing.T, namespace, resource, operation string, probe func() error) fixture.Ref {
	t.Helper()
	ref := env.Create(t, fixture.Object{
		Kind: schema.GroupVersionKind{Group: "admissionregistration.k8s.io", Version: "v1", Kind: "ValidatingWebhookConfiguration"},
		Name: env.Name("policy"),
		Fields: fixture.M{"webhooks": []fixture.M{{
			"name": namespace + ".example.com", "clientConfig": fixture.M{"service": uninstalled},
			"sideEffects": "None", "admissionReviewVersions": []string{"v1"}, "failurePolicy": "Fail",
			"namespaceSelector": fixture.M{"matchLabels": fixture.M{"kubernetes.io/metadata.name": namespace}},
			"rules": []fixture.M{{
				"apiGroups": []string{"*"}, "apiVersions": []string{"*"}, "resources": []string{resource}, "operations": []string{operation},
			}},
		}}},
	})
	fixture.WaitUntil(t, "the webhook is called", func() bool { return probe() != nil })
	return ref
}

func TestDeadWebhookHoldsANamespace(t *testing.T) {
	t.Parallel()
	ns, me := newNamespace(t), newEngineer(t)
	settings := env.Create(t, fixture.Object{Kind: kinds.ConfigMap, Namespace: ns.Name, Name: "settings"})
	deadWebhook(t, ns.Name, "configmaps", "DELETE", func() error { return env.Client.Delete(t.Context(), env.Get(t, settings), client.DryRunAll) })
	env.Delete(t, ns)
	env.WaitCondition(t, ns, "NamespaceDeletionContentFailure", "ContentDeletionFailed")
	age(t, ns.Name)
	b := me.blocker(ns, ns, v1alpha1.CauseWebhookBlocked)

	// Finalizing it would strand the ConfigMap.
	me.force("finish", ns).Expect(3, "failed calling webhook")
	if spec := env.Get(t, ns).Object["spec"]; !strings.Contains(fmt.Sprint(spec), "kubernetes") {
		t.Fatalf("the namespace was finalized: %v", spec)
	}
	me.paste(b.Remedy.Command)
	env.WaitGone(t, settings, ns)
}

func TestDeadWebhookHoldsAFinalizer(t *testing.T) {
	t.Parallel()
	ns, other, me := newNamespace(t), newNamespace(t), newEngineer(t)
	object, twin := held(t, kinds.ConfigMap, ns.Name), held(t, kinds.ConfigMap, other.Name)
	env.Delete(t, object, twin)
	hook := deadWebhook(t, ns.Name, "configmaps", "UPDATE", func() error { return env.Client.Update(t.Context(), env.Get(t, object), client.DryRunAll) })
	untouched := env.Get(t, hook).GetResourceVersion()
	age(t, ns.Name, other.Name)
	b := me.blocker(object, object, v1alpha1.CauseWebhookBlocked)
	if d, _ := me.explain(twin); d.MainCause() == v1alpha1.CauseWebhookBlocked {
		t.Fatal("a webhook for another namespace was blamed")
	}

	me.force("finish", object).Expect(3, "failed calling webhook", b.Remedy.Command)
	if env.Get(t, hook).GetResourceVersion() != untouched {
		t.Fatal("the webhook was edited")
	}
	me.paste(b.Remedy.Command)
	me.force("finish", object).Expect(0)
	env.AssertGone(t, object)
	env.AssertHeld(t, foreignFinalizer, twin)
}

var apiServiceKind = schema.GroupVersionKind{Group: "apiregistration.k8s.io", Version: "v1", Kind: "APIService"}

// It holds every terminating namespace, so it runs alone.
func TestDeadAPIService(t *testing.T) {
	fixed, forced, me := newNamespace(t), newNamespace(t), newEngineer(t)
	object := held(t, kinds.ConfigMap, forced.Name)
	service := env.Create(t, fixture.Object{
		Kind: apiServiceKind, Name: "v1.metrics.example.com",
		Spec: fixture.M{
			"group": "metrics.example.com", "version": "v1", "service": uninstalled,
			"groupPriorityMinimum": 100, "versionPriority": 100, "insecureSkipTLSVerify": true,
		},
	})
	defer env.Delete(t, service)
	env.WaitCondition(t, service, "Available", "ServiceNotFound")
	untouched := env.Get(t, service).GetResourceVersion()
	env.Delete(t, fixed, forced)
	for _, ns := range []fixture.Ref{fixed, forced} {
		env.WaitCondition(t, ns, "NamespaceDeletionDiscoveryFailure", "DiscoveryFailed")
		age(t, ns.Name)
	}
	b := me.blocker(fixed, fixed, v1alpha1.CauseAPIUnavailable)
	me.run("finish", fixed, "--yes").Expect(3, b.Remedy.Command)

	var summary v1alpha1.Summary
	me.run("finish", forced, "--yes", "--force", "--settle=1s", "-o", "json").Expect(0).JSON(&summary)
	env.AssertGone(t, object, forced)
	assertNothingStored(t, forced.Name)
	if r := summary.Results[0]; r.Clean || !slices.ContainsFunc(r.Gaps, func(gap string) bool { return strings.Contains(gap, "metrics.example.com") }) {
		t.Errorf("the group that could not be listed is not on record: %+v", r)
	}
	if env.Get(t, service).GetResourceVersion() != untouched {
		t.Fatal("the APIService was edited")
	}

	env.Get(t, fixed)
	me.paste(b.Remedy.Command)
	env.WaitGone(t, fixed)
}

// After an upgrade, v1beta2 is preferred while objects are still stored as v1beta1.
func TestOlderStorageVersion(t *testing.T) {
	t.Parallel()
	old, err := fixture.StartGuest(t.Context())
	fixture.Must(t, err)
	defer old.Stop()
	clusterKind, machineKind := kinds.Cluster.GroupKind().WithVersion("v1beta1"), kinds.Machine.GroupKind().WithVersion("v1beta1")
	infraKind := kinds.Azure.Machine()
	crds := []*controlplane.CRD{controlplane.SchemalessCRD(infraKind)}
	for _, kind := range []schema.GroupVersionKind{clusterKind, machineKind} {
		crd := controlplane.SchemalessCRD(kind)
		newer := crd.Spec.Versions[0]
		newer.Name, newer.Storage = "v1beta2", false
		crd.Spec.Versions = append(crd.Spec.Versions, newer)
		crd.Spec.Conversion = &apiextensionsv1.CustomResourceConversion{
			Strategy: apiextensionsv1.WebhookConverter,
			Webhook: &apiextensionsv1.WebhookConversion{
				ConversionReviewVersions: []string{"v1"},
				ClientConfig:             &apiextensionsv1.WebhookClientConfig{Service: &apiextensionsv1.ServiceReference{Namespace: "uninstalled", Name: "server"}},
			},
		}
		crds = append(crds, crd)
	}
	fixture.Must(t, old.InstallCRDs(t.Context(), crds...))

	old.EnsureNamespace(t, "fleet")
	labels := map[string]string{kinds.CAPI + "cluster-name": "elm"}
	cluster := old.Create(t, fixture.Object{Kind: clusterKind, Namespace: "fleet", Name: "elm", Finalizers: []string{kinds.ClusterFinalizer}})
	machine := old.Create(t, fixture.Object{
		Kind: machineKind, Namespace: "fleet", Name: "elm-0", Labels: labels, Owner: cluster, Finalizers: []string{kinds.MachineFinalizer},
		Spec: fixture.M{"clusterName": "elm", "infrastructureRef": fixture.M{"apiVersion": infraKind.GroupVersion().String(), "kind": infraKind.Kind, "name": "elm-0"}},
	})
	infra := old.Create(t, fixture.Object{
		Kind: infraKind, Namespace: "fleet", Name: "elm-0", Labels: labels, Controller: machine, Finalizers: []string{kinds.ProviderFinalizer(infraKind)},
		Edit: func(o *standin.Object) { provider.Behaviour{Mode: provider.Forbidden}.PutDeleting(kinds.Azure, o) },
	})
	old.Delete(t, cluster, machine, infra)

	me := engineer{product.New(t, old.Kubeconfig), t}
	if out := me.run("explain", cluster, "--stuck-after=0").Expect(0, "Machine elm-0", "AzureMachine elm-0  ✗ CredentialsInvalid"); strings.Contains(out.Stdout, "Gaps") {
		t.Errorf("want no gap\n%s", out)
	}
	me.force("finish", cluster).Expect(0)
	old.AssertGone(t, infra, machine, cluster)
}
