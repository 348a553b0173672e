package controller_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
)

const checking = "checkInterval=2s"

func outlook(name string, clusters int) string {
	return fmt.Sprintf("teardown_live_clusters{outlook=%q} %d", name, clusters)
}

func wouldHang(cause string, clusters int) string {
	return fmt.Sprintf("teardown_live_clusters_would_hang{cause=%q} %d", cause, clusters)
}

func unchecked(reason string, clusters int) string {
	return fmt.Sprintf("teardown_live_clusters_unchecked{reason=%q} %d", reason, clusters)
}

func credentialsOf(c *fixture.Cluster) fixture.Ref {
	return fixture.Ref{Kind: kinds.Secret, Namespace: c.Namespace, Name: c.Name + "-identity"}
}

func TestLiveClustersThatWouldHangAreCountedUntilRepaired(t *testing.T) {
	t.Parallel()
	r := install(t, scraping, checking, "rbac.listAll=true")
	r.hosted(fixture.Spec{Machines: 1})
	paused, bereft := env.Plain(t, r.ours(fixture.Spec{})), env.Plain(t, r.ours(fixture.Spec{}))
	r.set(paused.Target, true, "spec", "paused")
	secret := credentialsOf(bereft)
	env.DeleteTooEarly(t, secret)
	// Neither another shard's cluster nor a deletion under way is counted.
	r.set(env.Plain(t, fixture.Spec{Static: true}).Target, true, "spec", "paused")
	r.stuck(fixture.Spec{})

	p := r.start()
	r.awaitMetrics(p, outlook("WouldHang", 2), outlook("Clear", 1), outlook("Unknown", 0), wouldHang("Paused", 1), wouldHang("DependencyMissing", 1),
		wouldHang("CredentialsInvalid", 0), unchecked("SecretsForbidden", 0), unchecked("OtherKindsForbidden", 0), unchecked("Unread", 0))

	r.set(paused.Target, false, "spec", "paused")
	env.Create(t, fixture.Object{Kind: secret.Kind, Namespace: secret.Namespace, Name: secret.Name})
	r.awaitMetrics(p, outlook("WouldHang", 0), outlook("Clear", 3), wouldHang("Paused", 0), wouldHang("DependencyMissing", 0), "teardown_check_failures_total 0")
	if changes := r.changes(); len(changes) > 0 {
		t.Errorf("the checks wrote: %v", changes)
	}
}

// No right shows that a Secret exists without giving its data, and the default roles give none.
func TestNarrowerRolesFindWhatTheyCanAndCallNothingClear(t *testing.T) {
	t.Parallel()
	for role, want := range map[string][]string{
		"rbac.listSecrets=false": {wouldHang("DependencyMissing", 0), outlook("Unknown", 2), unchecked("SecretsForbidden", 2)},
		"rbac.listSecrets=true":  {wouldHang("DependencyMissing", 1), outlook("Unknown", 1), unchecked("OtherKindsForbidden", 3)},
	} {
		t.Run(role, func(t *testing.T) {
			t.Parallel()
			r := install(t, scraping, checking, role)
			r.hosted(fixture.Spec{Machines: 1})
			paused, bereft := env.Plain(t, r.ours(fixture.Spec{})), env.Plain(t, r.ours(fixture.Spec{}))
			r.set(paused.Target, true, "spec", "paused")
			env.DeleteTooEarly(t, credentialsOf(bereft))

			r.awaitMetrics(r.start(), append(want, wouldHang("Paused", 1), outlook("Clear", 0), unchecked("Unread", 0))...)
			for _, request := range r.requests() {
				if request.Code == http.StatusForbidden && request.Verb == "list" && request.Namespace != "" {
					t.Errorf("a forbidden kind was asked for again in a namespace: %s", request.URI)
				}
			}
		})
	}
}
