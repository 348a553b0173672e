package controller_test

import (
	"strings"
	"testing"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/checkout"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/hypershift"
)

var leaseKind = coordinationv1.SchemeGroupVersion.WithKind("Lease")

func TestSuccessorFinishesForAKilledLeader(t *testing.T) {
	t.Parallel()
	r := install(t, enforcing, scraping)
	r.policy("mode: Enforce, maxClustersPerHour: 1")
	c := r.hosted(fixture.Spec{Machines: 2, Provider: forbidden})
	leader := r.start("--leader-elect-lease-duration=15s", "--leader-elect-renew-deadline=14s")
	r.awaitMetrics(leader, "teardown_leader 1")
	standby := r.start()
	r.awaitMetrics(standby, "teardown_leader 0")

	// Only half the machines are old enough, so the leader dies with its work half done.
	c.Delete(t)
	c.WaitFailing(t)
	keys := c.Keys(t)
	age := func(machines []fixture.Ref) {
		for _, machine := range machines {
			for _, key := range keys {
				if strings.Contains(key, "/azuremachines/") && strings.HasSuffix(key, "/"+machine.Name) {
					fixture.Must(t, env.Backdate(t.Context(), key, time.Hour))
				}
			}
		}
	}
	age(c.InfraMachines[:1])
	env.WaitGone(t, c.InfraMachines[:1]...)
	leader.Kill()
	env.AssertHeld(t, kinds.ProviderFinalizer(kinds.Azure.Machine()), c.InfraMachines[1:]...)
	age(c.InfraMachines[1:])

	c.WaitGone(t)
	r.assertAccounts(c, r.await(c, "Finished=True"), v1alpha1.GroundsProviderFailed)
	r.awaitMetrics(standby, "teardown_leader 1", `teardown_releases_total{grounds="ProviderFailed"} 1`)
}

func TestRecordIsClosedAfterAnOutageAndThenExpires(t *testing.T) {
	t.Parallel()
	r := install(t)
	c := r.hosted(fixture.Spec{Machines: 1, Provider: forbidden})
	// The controller reads no workload cluster here, so only HyperShift's own report can vouch for one.
	clean := r.hosted(fixture.Spec{Annotations: map[string]string{hypershift.CleanupAnnotation: "true"}})
	unread := r.hosted(fixture.Spec{})
	p := r.start()
	env.AddFinalizer(t, clean.Target, testHold)
	env.AddFinalizer(t, unread.Target, testHold)
	env.Delete(t, c.Target, clean.Target, unread.Target)
	r.await(clean, "CloudResourcesDestroyed=True")
	r.await(unread, "Finished=False")
	env.RemoveFinalizer(t, clean.Target, testHold)
	env.RemoveFinalizer(t, unread.Target, testHold)
	r.await(clean, "Clean=True")
	r.await(unread, "Finished=True")
	r.await(unread, "Clean=Unknown")
	c.WaitFailing(t)
	r.await(c, "Finished=False")
	p.stop()

	// Someone strips the finalizer while nothing is watching.
	env.RemoveFinalizer(t, c.InfraMachines[0], kinds.ProviderFinalizer(kinds.Azure.Machine()))
	c.WaitGone(t)
	r.start()
	r.assertLeaks(r.await(c, "Finished=True"), c.Resources())

	env.Get(t, recordOf(clean))
	r.policy("retention: 1s")
	env.WaitGone(t, recordOf(clean))
	env.Get(t, recordOf(c))
	// Closing the last leak lets the record go.
	product.New(t, env.Kubeconfig).Run("leaks", "dismiss", "hc/"+c.Name, "-n", c.Namespace, "--reason", "removed by hand").Expect(0)
	env.WaitGone(t, recordOf(c))
}

// TestWithASecondServer shares one, which has no CRDs at first, between the tests that need it.
func TestWithASecondServer(t *testing.T) {
	t.Parallel()
	second, err := fixture.StartGuest(t.Context())
	fixture.Must(t, err)
	t.Cleanup(second.Stop)
	t.Run("CRDs come and go", func(t *testing.T) { crdsComeAndGo(t, second) })
	t.Run("Nodes are pruned after a scale-down", func(t *testing.T) { nodesArePruned(t, second) })
}

func crdsComeAndGo(t *testing.T, bare *fixture.Env) {
	t.Parallel()
	product.New(t, bare.Kubeconfig).Run("controller").Expect(1, "kubectl apply -f config/crd")

	own, err := controlplane.ReadCRDs("config/crd")
	fixture.Must(t, err)
	fixture.Must(t, bare.InstallCRDs(t.Context(), own...))
	nobody, err := bare.User(t.Context(), "nobody")
	fixture.Must(t, err)
	product.New(t, nobody.Kubeconfig).Run("controller").Expect(1, "observe role")

	r := installOn(t, bare)
	p := r.start()
	for range 2 {
		crd := controlplane.SchemalessCRD(kinds.Cluster)
		fixture.Must(t, bare.InstallCRDs(t.Context(), crd))
		c := &fixture.Cluster{Target: bare.Create(t, fixture.Object{
			Kind: kinds.Cluster, Namespace: r.name, Name: "late", Labels: map[string]string{"shard": r.name}, Finalizers: []string{kinds.ClusterFinalizer},
		})}
		bare.Delete(t, c.Target)
		r.await(c, "Finished=False")
		bare.RemoveFinalizer(t, c.Target, kinds.ClusterFinalizer)
		r.await(c, "Finished=True")

		removals := strings.Count(p.Output().Stderr, "no longer served")
		fixture.Must(t, bare.Client.Delete(t.Context(), crd))
		fixture.WaitUntil(t, "the watch has ended", func() bool { return strings.Count(p.Output().Stderr, "no longer served") > removals })
	}
	if code, body := get("http://"+p.probes+"/readyz", ""); code != 200 {
		t.Errorf("/readyz: %d %s", code, body)
	}
}

func TestPolicySchema(t *testing.T) {
	t.Parallel()
	create := func(o *standin.Object) error {
		return env.Client.Create(t.Context(), o, client.DryRunAll, client.FieldValidation("Strict"))
	}
	for spec, want := range map[string]string{
		"mode: Force":              "Unsupported value",
		"grounds: [Whim]":          "Unsupported value",
		"grounds: []":              "at least 1",
		"failedAfter: 10":          "must be of type string",
		"failedAfter: -1m":         "must be a duration",
		"retention: 30d":           "must be a duration",
		"forceAfter: 99999999999h": "forceAfter",
		"guestCleanupTimeout: 0s":  "must be a positive duration",
		"maxClustersPerHour: -1":   "greater than or equal to 0",
		"sweep: true":              "sweep needs credentials",
		"credentials: {aws: {}}":   "either secretName or workloadIdentity",
		"credentials: {azure: {secretName: other/ns}}": "should match",
		"forceafter: 1h": "unknown field",
		"credentials: {aws: {secretName: a, managementAccount: '1'}}":              "should match",
		"credentials: {azure: {secretName: a, managementAccount: '111122223333'}}": "for aws only",
		"credentials: {aws: {secretName: a, workloadIdentity: true}}":              "either secretName or workloadIdentity",
	} {
		if err := create(policyObject(t, "bad", spec)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: want %q, got %v", spec, want, err)
		}
	}

	fixture.Must(t, create(policyObject(t, "limited", "grounds: [Gone], orphanAfter: 1h, forceAfter: 1h")))
	fixture.Must(t, create(policyObject(t, "aws", "credentials: {aws: {secretName: a, managementAccount: '111122223333'}}")))
	bare := standin.New(policyKind, "", "bare")
	fixture.Must(t, create(bare))
	if spec := convert[v1alpha1.TeardownPolicy](t, bare).Spec; spec.Mode != v1alpha1.ModeObserve || *spec.MaxClustersPerHour != v1alpha1.DefaultMaxClustersPerHour {
		t.Errorf("defaults: %+v", spec)
	}
	samples, err := checkout.Path("config", "samples")
	fixture.Must(t, err)
	kubectl(t, "create", "--dry-run=server", "-f", samples)
}

func TestWholeChartIsAccepted(t *testing.T) {
	t.Parallel()
	values, err := checkout.Path("charts", "teardown", "ci", "everything-values.yaml")
	fixture.Must(t, err)
	name := env.Name("teardown")
	env.EnsureNamespace(t, name)
	for _, o := range render(t, name, "-f", values) {
		// Prometheus's own kinds are not installed here.
		if o.GroupVersionKind().Group == "monitoring.coreos.com" {
			continue
		}
		if err := env.Client.Create(t.Context(), o, client.DryRunAll, client.FieldValidation("Strict")); err != nil {
			t.Errorf("%s %s: %v", o.GetKind(), o.GetName(), err)
		}
	}
}

func TestBadFlags(t *testing.T) {
	t.Parallel()
	for _, flag := range []string{"--shard-selector=a b", "--metrics-bind-address=8443", "--leader-elect-renew-deadline=1h", "--metrics-cert-path=missing", "--log-level=loud"} {
		name, _, _ := strings.Cut(flag, "=")
		product.New(t, "").Run("controller", flag).Expect(2, name)
	}
}
