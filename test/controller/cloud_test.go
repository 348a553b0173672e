package controller_test

import (
	"encoding/base64"
	"os"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin/azure"
	"github.com/teardown/teardown/test/standin/provider"
)

const credentials = "credentials: {azure: {secretName: azure}}"

// withAzure installs a release that can reach an Azure stand-in.
func withAzure(t *testing.T) (*release, *azure.Server) {
	r, arm := install(t, enforcing, scraping, "rbac.credentialSecrets={azure}"), azure.New(t)
	fixture.Must(t, arm.UseSubscription(fixture.AzureSubscription))
	file, err := os.ReadFile(arm.CredentialsFile)
	fixture.Must(t, err)
	env.Create(t, fixture.Object{
		Kind: kinds.Secret, Namespace: r.name, Name: "azure", Fields: fixture.M{"data": fixture.M{"credentials": base64.StdEncoding.EncodeToString(file)}},
	})
	r.environment = arm.Env()
	return r, arm
}

// running makes a cluster whose machines exist in the stand-in, and which its provider may not delete.
func (r *release) running(arm *azure.Server, spec fixture.Spec) *fixture.Cluster {
	spec.Machines, spec.Provider = 1, forbidden
	c := r.hosted(spec)
	arm.AddMachine(azure.Machine{Group: c.ResourceGroup, Name: c.Instances[0].Name, Cluster: c.InfraID})
	return c
}

func assertExist(t *testing.T, arm *azure.Server, want bool, ids ...string) {
	t.Helper()
	for _, id := range ids {
		if arm.Exists(id) != want {
			t.Errorf("%s: exists is %t", id, !want)
		}
	}
}

func TestSweep(t *testing.T) {
	t.Parallel()
	r, arm := withAzure(t)
	ready := r.policy("mode: Enforce, failedAfter: 1s, sweep: true, " + credentials)
	cautious := r.policy("mode: Enforce, failedAfter: 1s, selector: {matchLabels: {keep: 'yes'}}")
	unusable := r.policy("selector: {matchLabels: {unused: 'yes'}}, credentials: {aws: {secretName: missing}}")
	swept, kept := r.running(arm, fixture.Spec{}), r.running(arm, fixture.Spec{Labels: map[string]string{"keep": "yes"}})
	optedOut := r.running(arm, fixture.Spec{Annotations: map[string]string{v1alpha1.OptOutAnnotation: "true"}})
	neighbour := arm.AddMachine(azure.Machine{Group: swept.ResourceGroup, Name: "bystander", Cluster: "another"})
	volume := arm.AddVolume(swept.ResourceGroup, "pvc-data", swept.InfraID)
	p := r.start()
	env.WaitCondition(t, ready, v1alpha1.ConditionReady, "Valid")
	env.WaitCondition(t, unusable, v1alpha1.ConditionReady, "CredentialsUnusable")

	env.Delete(t, swept.Target, kept.Target, optedOut.Target)
	r.await(optedOut, "Held=True/OptedOut")
	env.RemoveFinalizer(t, optedOut.InfraMachines[0], kinds.ProviderFinalizer(kinds.Azure.Machine()))
	r.awaitEvent(recordOf(swept), "Swept", "3 cloud resources")
	assertExist(t, arm, false, swept.Resources()...)
	assertExist(t, arm, true, append(neighbour.All(), volume)...)
	r.assertLeaks(r.await(swept, "Finished=True"), []string{volume})
	r.await(kept, "Finished=True")
	r.await(optedOut, "Finished=True")
	r.awaitMetrics(p, "teardown_swept_resources_total 3")

	// A new process has never seen the clusters. Their labels and the opt-out must outlive them.
	p.stop()
	r.set(cautious, "Observe", "spec", "mode")
	r.set(cautious, map[string]any{"azure": map[string]any{"secretName": "azure"}}, "spec", "credentials")
	r.set(cautious, true, "spec", "sweep")
	p = r.start()
	if held := message(r.await(kept, "SweepHeld=True/Observing"), v1alpha1.ConditionSweepHeld); !strings.Contains(held, "would sweep 3 cloud resources") {
		t.Errorf("SweepHeld: %s", held)
	}
	r.awaitMetrics(p, `teardown_held{reason="Observing"} 1`)
	assertExist(t, arm, true, kept.Resources()...)
	r.set(cautious, "Enforce", "spec", "mode")
	r.await(kept, "Clean=True")
	assertExist(t, arm, false, kept.Resources()...)
	r.await(optedOut, "SweepHeld=True/OptedOut")
	r.await(optedOut, "Held=False")
	assertExist(t, arm, true, optedOut.Resources()...)
	if strings.Contains(p.Output().Stderr, azure.ClientSecret) {
		t.Error("the log holds the client secret")
	}
}

func TestASweepSparesWhatAnotherRecordKeeps(t *testing.T) {
	t.Parallel()
	r, arm := withAzure(t)
	policy := r.policy("mode: Enforce, failedAfter: 1s, " + credentials)
	kept, twin := r.running(arm, fixture.Spec{}), r.running(arm, fixture.Spec{})
	r.start()
	env.Delete(t, kept.Target, twin.Target)
	copied := r.await(kept, "Finished=True").DeepCopy()
	r.await(twin, "Finished=True")

	copied.ObjectMeta = metav1.ObjectMeta{Name: "copy-" + r.name}
	for i := range copied.Status.Resources {
		copied.Status.Resources[i].State = v1alpha1.ResourceRetained
	}
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(copied)
	fixture.Must(t, err)
	fixture.Must(t, env.Client.Create(t.Context(), &unstructured.Unstructured{Object: fields}))
	r.set(policy, true, "spec", "sweep")

	r.await(twin, "Clean=True")
	assertExist(t, arm, false, twin.Resources()...)
	r.await(kept, "Clean=True")
	assertExist(t, arm, true, kept.Resources()...)
}

func TestHungCloudHoldsUpNoOtherCluster(t *testing.T) {
	t.Parallel()
	r, arm := withAzure(t)
	r.policy("mode: Enforce, grounds: [Gone], " + credentials)
	r.start()
	hung := r.hosted(fixture.Spec{Machines: 1, Static: true, Provider: provider.Behaviour{Mode: provider.Silent}})
	arm.AddMachine(azure.Machine{Group: hung.ResourceGroup, Name: hung.Instances[0].Name, Cluster: hung.InfraID})
	arm.Inject(azure.Fault{Path: hung.ResourceGroup, Hang: true})
	hung.MarkDeleting(t)
	fixture.WaitUntil(t, "the job waits for the cloud", func() bool { return arm.Count("", hung.ResourceGroup) > 0 })

	gone := r.hosted(fixture.Spec{Machines: 1, Static: true, Provider: provider.Behaviour{Mode: provider.Silent}})
	arm.AddGroup(gone.ResourceGroup)
	gone.MarkDeleting(t)
	gone.Age(t, time.Hour)
	env.WaitGone(t, gone.InfraMachines...)
	if s := r.await(gone, "ValidAzureIdentityProvider=True").Status; len(s.Releases) != 1 || s.Releases[0].Grounds != v1alpha1.GroundsGone || s.Leaks != 0 {
		t.Errorf("want one release that leaks nothing, got %+v", s)
	}
	r.assertHeld(hung)
}
