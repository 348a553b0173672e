// Package aws_test runs the AWS provider, with the real SDK, against moto.
package aws_test

import (
	"context"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/cloud/aws"
	"github.com/teardown/teardown/test/standin/moto"
)

const (
	present  = v1alpha1.ResourcePresent
	absent   = v1alpha1.ResourceAbsent
	unknown  = v1alpha1.ResourceUnknown
	retained = v1alpha1.ResourceRetained

	infraID = "larch-x7k2p"
	// neverWas is an instance that no account has.
	neverWas = "i-0123456789abcdef0"
)

var server *moto.Server

func TestMain(m *testing.M) {
	if err := run(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(m *testing.M) (err error) {
	// The tests often wait, so more run at once than there are cores.
	if err := flag.Set("test.parallel", "4"); err != nil {
		return err
	}
	flag.Parse()
	if server, err = moto.Launch(context.Background()); err != nil {
		return err
	}
	defer server.Stop()
	for _, entry := range server.Env() {
		name, value, _ := strings.Cut(entry, "=")
		if err := os.Setenv(name, value); err != nil {
			return err
		}
	}
	if code := m.Run(); code != 0 {
		return fmt.Errorf("tests exited with %d", code)
	}
	if run := flag.Lookup("test.run"); run.Value.String() != "" || flag.Lookup("test.list").Value.String() != "" {
		return checkPolicies(false)
	}
	return checkPolicies(true)
}

// world is an account of one test's own, and a provider with its credentials.
type world struct {
	*moto.Account
	cloud.Provider
	t *testing.T
	// site is a cluster that has nothing yet, and own seeds for it.
	site          v1alpha1.Site
	own, stranger moto.Seeder
}

func newWorld(t *testing.T) *world {
	t.Helper()
	a := server.NewAccount()
	t.Cleanup(func() { noteActions(a.Calls(nil)) })
	return &world{
		Account: a, Provider: newProvider(t, aws.Options{CredentialsFile: a.CredentialsFile(t)}), t: t,
		site: v1alpha1.Site{
			Provider: v1alpha1.ProviderAWS, Hosted: true, Namespace: "clusters", Name: "larch", InfraID: infraID,
			Account: a.ID, Region: moto.Region, BaseDomain: moto.BaseDomain,
		},
		own: a.Seed(t, moto.Owned(infraID)), stranger: a.Seed(t, nil),
	}
}

func newProvider(t *testing.T, o aws.Options) cloud.Provider {
	t.Helper()
	p, err := aws.New(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func (w *world) cluster() *moto.Cluster {
	c := w.SeedCluster(w.t, "larch", infraID)
	w.site = c.Site
	return c
}

// subnet gives the site a VPC with one subnet.
func (w *world) subnet() string {
	w.site.Network = w.own.VPC()
	return w.own.Subnet(w.site.Network, 0)
}

func (w *world) inspect(ids ...string) []cloud.Finding {
	return w.Inspect(w.t.Context(), w.site, resources(ids...))
}

func (w *world) wantLive(want bool, ids ...string) {
	w.t.Helper()
	live := w.Live(w.t)
	for _, id := range ids {
		if live[id] != want {
			w.t.Errorf("%s exists: %t, want %t", id, live[id], want)
		}
	}
}

func (w *world) wantNoWrites() {
	w.t.Helper()
	if writes := w.Calls(moto.IsWrite); len(writes) > 0 {
		w.t.Errorf("changed the account: %v", writes)
	}
}

// resources reads "Type=id" or a bare id.
func resources(ids ...string) []v1alpha1.CloudResource {
	var all []v1alpha1.CloudResource
	for _, id := range ids {
		r := v1alpha1.CloudResource{Provider: v1alpha1.ProviderAWS, ID: id, State: unknown}
		if kind, rest, ok := strings.Cut(id, "="); ok {
			r.Type, r.ID = kind, rest
		}
		all = append(all, r)
	}
	return all
}

func recorded(origin v1alpha1.Origin, resources []v1alpha1.CloudResource) []v1alpha1.RecordedResource {
	var all []v1alpha1.RecordedResource
	for _, r := range resources {
		all = append(all, v1alpha1.RecordedResource{CloudResource: r, Origin: origin, Left: true})
	}
	return all
}

func resourcesOf(findings []cloud.Finding) []v1alpha1.CloudResource {
	var all []v1alpha1.CloudResource
	for _, f := range findings {
		all = append(all, f.CloudResource)
	}
	return all
}

func wantAll(t *testing.T, findings []cloud.Finding, state v1alpha1.ResourceState, reason string) {
	t.Helper()
	if len(findings) == 0 {
		t.Error("no findings")
	}
	for _, f := range findings {
		if f.State != state || f.Reason == "" || !strings.Contains(f.Reason, reason) {
			t.Errorf("%s %s is %s (%s), want %s (%s)", f.Type, f.ID, f.State, f.Reason, state, reason)
		}
	}
}

func wantSpared(t *testing.T, findings []cloud.Finding, state v1alpha1.ResourceState, reason string) {
	t.Helper()
	wantAll(t, findings, state, reason)
	for _, f := range findings {
		if !f.Spared {
			t.Errorf("%s is not marked as spared (%s)", f.ID, f.Reason)
		}
	}
}

func pick(t *testing.T, findings []cloud.Finding, ids ...string) []cloud.Finding {
	t.Helper()
	var picked []cloud.Finding
	for _, id := range ids {
		i := slices.IndexFunc(findings, func(f cloud.Finding) bool { return f.ID == id })
		if i < 0 {
			t.Fatalf("%s is not reported in %+v", id, findings)
		}
		picked = append(picked, findings[i])
	}
	return picked
}

func without(ids []string, drop ...string) []string {
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return slices.Contains(drop, id) })
}

func ok[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want one with %q", err, text)
	}
}
