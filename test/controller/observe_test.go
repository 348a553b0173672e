package controller_test

import (
	"encoding/json"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/checkout"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/hypershift"
)

func kubectl(t *testing.T, args ...string) string {
	t.Helper()
	program, err := checkout.Tool(t.Context(), "kubectl")
	fixture.Must(t, err)
	out, err := exec.CommandContext(t.Context(), program, append([]string{"--kubeconfig", env.Kubeconfig, "--cache-dir", t.TempDir()}, args...)...).CombinedOutput()
	if err != nil {
		t.Fatalf("kubectl %v: %v\n%s", args, err, out)
	}
	return string(out)
}

func TestWithoutAPolicyItObservesAndThenIdles(t *testing.T) {
	t.Parallel()
	r := install(t, enforcing, scraping, "checkInterval=0")
	c := r.stuck(fixture.Spec{Machines: 2})
	memory := c.Remember(t)
	p := r.start()

	got := r.await(c, "Held=True/NoPolicy")
	if held := message(got, v1alpha1.ConditionHeld); !strings.Contains(held, "would release 2 finalizers (ProviderFailed)") {
		t.Errorf("Held does not say what Enforce would do: %s", held)
	}
	if s := got.Status; len(s.Inventory) == 0 || len(s.Resources) < len(c.Resources()) || len(s.Releases) > 0 || s.Leaks > 0 || s.LastActedAt != nil {
		t.Errorf("want an inventory and nothing else, got %+v", s)
	}
	kubectl(t, "wait", "--for=condition=Stuck", "teardownrecord/"+got.Name)
	if row := strings.Fields(kubectl(t, "get", "teardownrecords", got.Name, "--no-headers")); strings.Join(row[1:7], " ") != "HostedCluster "+r.name+" "+c.Name+" Stuck CredentialsInvalid 0" {
		t.Errorf("kubectl get shows %v", row)
	}
	r.awaitEvent(c.Target, "Stuck", "CredentialsInvalid")
	r.awaitEvent(c.Target, "Held", "would release")
	r.awaitMetrics(p, "teardown_leader 1", `teardown_deletions{cause="CredentialsInvalid",state="Stuck"} 1`, `teardown_deletions{cause="Paused",state="Stuck"} 0`)
	if code, _ := get("https://"+p.metrics+"/metrics", ""); code != 401 {
		t.Errorf("/metrics without a token: %d", code)
	}
	if code, body := get("http://"+p.probes+"/healthz", ""); code != 200 {
		t.Errorf("/healthz: %d %s", code, body)
	}

	// Longer than the first pause of anything that is tried again.
	time.Sleep(3 * time.Second)
	before := len(r.requests())
	time.Sleep(6 * time.Second)
	for _, request := range r.requests()[before:] {
		if request.Verb != "watch" && (request.Resource != "leases" || request.Name != r.name) {
			t.Errorf("while idle: %s %s", request.Verb, request.URI)
		}
	}
	memory.AssertUntouched(t)
	if changes := r.changes(); len(changes) > 0 {
		t.Errorf("an observer wrote: %v", changes)
	}

	for line := range strings.Lines(p.Output().Stderr) {
		var entry struct{ Level, Msg, Err string }
		if err := json.Unmarshal([]byte(line), &entry); err != nil || entry.Msg == "" || entry.Level == "ERROR" {
			t.Errorf("want a structured line that is no error, got %s", line)
		}
	}
	p.stop()
	lease := env.Get(t, fixture.Ref{Kind: leaseKind, Namespace: r.name, Name: r.name})
	if holder := standin.Text(lease, "spec", "holderIdentity"); holder != "" {
		t.Errorf("a clean shutdown left the Lease with %s", holder)
	}
}

func TestObservingRoleCannotRelease(t *testing.T) {
	t.Parallel()
	r := install(t)
	r.policy("mode: Enforce, forceAfter: 1m")
	c := r.stuck(fixture.Spec{})
	memory := c.Remember(t)
	r.start()

	if s := r.await(c, "Held=True/NotPermitted").Status; len(s.Releases) > 0 || s.Leaks > 0 {
		t.Errorf("the record names what never happened: %+v", s)
	}
	account, err := client.New(r.account.Config, client.Options{})
	fixture.Must(t, err)
	strip := client.RawPatch(types.MergePatchType, []byte(`{"metadata":{"finalizers":null}}`))
	for _, ref := range c.Objects() {
		if err := account.Patch(t.Context(), standin.New(ref.Kind, ref.Namespace, ref.Name), strip); !apierrors.IsForbidden(err) {
			t.Errorf("patching %s: want forbidden, got %v", ref, err)
		}
	}
	memory.AssertUntouched(t)
}

func TestRolesGiveNoMoreThanTheirName(t *testing.T) {
	t.Parallel()
	observer, enforcer := install(t), install(t, enforcing, "rbac.credentialSecrets={cloud}")
	type right = authorizationv1.ResourceAttributes
	for _, test := range []struct {
		right
		enforcer bool
	}{
		{right{Verb: "patch", Group: "infrastructure.cluster.x-k8s.io", Resource: "azuremachines"}, true},
		{right{Verb: "get", Resource: "secrets", Namespace: enforcer.name, Name: "cloud"}, true},
		{right{Verb: "get", Resource: "secrets", Namespace: enforcer.name, Name: "other"}, false},
		{right{Verb: "list", Resource: "secrets"}, false},
		{right{Verb: "list", Resource: "configmaps"}, false},
		{right{Verb: "delete", Group: "infrastructure.cluster.x-k8s.io", Resource: "azuremachines"}, false},
		{right{Verb: "delete", Group: "hypershift.openshift.io", Resource: "hostedclusters"}, false},
		{right{Verb: "patch", Group: "hypershift.openshift.io", Resource: "hostedclusters"}, false},
		{right{Verb: "patch", Group: "cluster.x-k8s.io", Resource: "machines"}, false},
		{right{Verb: "update", Resource: "namespaces", Subresource: "finalize"}, false},
		{right{Verb: "update", Group: "teardown.dev", Resource: "teardownpolicies"}, false},
	} {
		if observer.may(test.right) || enforcer.may(test.right) != test.enforcer {
			t.Errorf("%+v: observer %t, enforcer %t", test.right, observer.may(test.right), enforcer.may(test.right))
		}
	}
}

func TestUpstreamOrphaningShowsAsLeaks(t *testing.T) {
	t.Parallel()
	r := install(t, scraping)
	orphaned := r.hosted(fixture.Spec{Platform: kinds.AWS, Machines: 1, Provider: forbidden})
	orphaned.SetOperator(hypershift.Operator{Orphan: true})
	orphaned.SetAWSIdentity(t, "False")
	healthy := r.hosted(fixture.Spec{Platform: kinds.AWS, Machines: 1})
	healthy.SetOperator(hypershift.Operator{Orphan: true})
	p := r.start()
	p.WaitFor("Starting workers")

	// Once a control plane has gone its credentials are Unknown, and a machine first missed after that is in doubt.
	env.AddFinalizer(t, healthy.HostedControlPlane, testHold)
	env.Delete(t, orphaned.Target, healthy.Target)
	fixture.WaitUntil(t, "the healthy cluster's machines are accounted for", func() bool {
		resources := r.await(healthy, "Finished=False").Status.Resources
		absent := slices.DeleteFunc(resources, func(r v1alpha1.RecordedResource) bool { return r.State != v1alpha1.ResourceAbsent })
		return len(absent) >= len(healthy.Resources())
	})
	env.RemoveFinalizer(t, healthy.HostedControlPlane, testHold)
	got := r.await(orphaned, "Finished=True")
	r.assertLeaks(got, orphaned.Resources())
	if len(got.Status.Releases) > 0 {
		t.Errorf("releases: %v", got.Status.Releases)
	}
	r.assertLeaks(r.await(healthy, "Finished=True"), nil)
	r.awaitMetrics(p, "teardown_open_leaks 1", "teardown_oldest_deletion_age_seconds 0")
}
