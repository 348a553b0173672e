package controller_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/hypershift"
)

func TestAClusterGoesByItsVanishedHostedCluster(t *testing.T) {
	t.Parallel()
	r := install(t, enforcing)
	r.policy("mode: Enforce, failedAfter: 30m")
	young := func(spec fixture.Spec) *fixture.Cluster {
		spec.Static, spec.Provider, spec.Machines = true, forbidden, 1
		c := r.hosted(spec)
		c.MarkDeleting(t)
		return c
	}
	strip := func(c *fixture.Cluster) {
		env.Edit(t, c.Target, func(o *standin.Object) { o.SetFinalizers(nil) })
	}
	inside := func(c *fixture.Cluster) *fixture.Cluster { return &fixture.Cluster{Target: c.CAPICluster} }
	plain, unknown := young(fixture.Spec{}), young(fixture.Spec{})
	optedOut := young(fixture.Spec{Annotations: map[string]string{v1alpha1.OptOutAnnotation: "true"}})
	r.set(unknown.CAPICluster, r.name, "metadata", "labels", "shard")
	strip(unknown)

	p := r.start()
	for _, c := range []*fixture.Cluster{plain, optedOut} {
		r.await(c, "Finished=False")
		strip(c)
		r.await(c, "Finished=True")
		r.await(inside(c), "Finished=False")
	}
	// A new process has only the records to go by.
	p.stop()
	for _, c := range []*fixture.Cluster{plain, optedOut, unknown} {
		c.Age(t, time.Hour)
	}
	r.start()
	env.WaitGone(t, plain.InfraMachines...)
	r.await(inside(optedOut), "Held=True/OptedOut")
	r.await(inside(unknown), "Held=True/OwnerUnknown")
	r.assertHeld(optedOut)
	r.assertHeld(unknown)
}

func TestObserveRoleReadsEveryKindThatGuards(t *testing.T) {
	t.Parallel()
	r := install(t)
	rules, err := catalog.Load()
	fixture.Must(t, err)
	for _, kind := range rules.Kinds() {
		guards := slices.ContainsFunc(kind.Finalizers, func(entry *catalog.Entry) bool {
			return slices.ContainsFunc(entry.Guards, func(guard *catalog.Guard) bool {
				return slices.Contains([]string{v1alpha1.ProviderAWS, v1alpha1.ProviderAzure}, cmp.Or(guard.Provider, entry.Provider))
			})
		})
		if guards && !r.may(authorizationv1.ResourceAttributes{Verb: "list", Group: kind.Group, Resource: catalog.GuessPlural(kind.GroupKind)}) {
			t.Errorf("%s cannot be listed, so nothing would be swept where it is installed", kind.GroupKind)
		}
	}
}

func TestADeletionThatEndsBeforeTheFirstLook(t *testing.T) {
	t.Parallel()
	r := install(t)
	c := r.hosted(fixture.Spec{Platform: kinds.AWS, Machines: 1, Provider: forbidden})
	c.SetOperator(hypershift.Operator{Orphan: true})
	c.SetAWSIdentity(t, "False")
	// Someone else holds the Lease, so the replica watches and starts no job.
	lease := env.Create(t, fixture.Object{Kind: leaseKind, Namespace: r.name, Name: r.name, Fields: fixture.M{
		"spec": fixture.M{"holderIdentity": "another", "leaseDurationSeconds": int64(3600)},
	}})
	r.start()
	c.Delete(t)
	c.WaitGone(t)
	env.AssertGone(t, recordOf(c))

	r.set(lease, "", "spec", "holderIdentity")
	r.assertLeaks(r.await(c, "Finished=True"), c.Resources())
	env.AssertGone(t, recordOf(&fixture.Cluster{Target: c.CAPICluster}))
}

func TestMissingRightsStopOnlyWhatNeedsThem(t *testing.T) {
	t.Parallel()
	r := install(t, enforcing, "rbac.guestAccess=true")
	r.policy("mode: Enforce, forceAfter: 1m, settle: 0s, grounds: [Forced], selector: {matchLabels: {forced: 'yes'}}")
	r.policy("mode: Enforce, guestCleanup: true, failedAfter: 1s, selector: {matchLabels: {forced: 'no'}}")
	forced := r.stuck(fixture.Spec{Labels: map[string]string{"forced": "yes"}})
	cleaned := r.hosted(fixture.Spec{Machines: 1, Provider: forbidden, Labels: map[string]string{"forced": "no"}})
	r.start()
	cleaned.Delete(t)

	for _, release := range r.await(forced, "Held=True/NotPermitted").Status.Releases {
		if release.Object.Kind != forced.InfraMachines[0].Kind.Kind && release.Object.Kind != "AzureCluster" {
			t.Errorf("the record names a release that the roles do not allow: %s", release.Object)
		}
	}
	// The role may not annotate a HostedCluster.
	got := r.await(cleaned, "Finished=True")
	if s := got.Status; len(s.Releases) != 1 || len(s.Failures) != 1 || !strings.Contains(s.Failures[0], "forbidden") {
		t.Errorf("want a release and the refused annotation, got %+v and %v", s.Releases, s.Failures)
	}
}
