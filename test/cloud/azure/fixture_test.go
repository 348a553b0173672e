package azure_test

import (
	"flag"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/cloud/azure"
	"github.com/teardown/teardown/internal/judge"
	standin "github.com/teardown/teardown/test/standin/azure"
)

const (
	infraID = "larch-x7k2p"
	home    = "larch-" + infraID
	other   = "00000000-1111-2222-3333-444444444444"

	present  = v1alpha1.ResourcePresent
	absent   = v1alpha1.ResourceAbsent
	unknown  = v1alpha1.ResourceUnknown
	retained = v1alpha1.ResourceRetained
)

var (
	began = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	later = began.Add(time.Hour)
	// operatorTag is what OpenShift's operators put on what they make.
	operatorTag = map[string]string{"kubernetes.io_cluster." + infraID: "owned"}
)

func TestMain(m *testing.M) {
	// The slow cases wait for a time-out, so more run at once than there are cores.
	if err := flag.Set("test.parallel", "16"); err != nil {
		panic(err)
	}
	m.Run()
}

type fixture struct {
	*testing.T
	*standin.Server
	options azure.Options
	site    v1alpha1.Site
	// terms apply to each sweep.
	terms judge.Terms
}

func setUp(t *testing.T) *fixture {
	s := standin.New(t)
	return &fixture{
		T: t, Server: s,
		options: azure.Options{
			CredentialsFile: s.CredentialsFile, EnvironmentFile: s.EnvironmentFile, HTTPClient: s.Client(),
			PollInterval: 5 * time.Millisecond,
		},
		terms: judge.Terms{Began: began},
		site: v1alpha1.Site{
			Provider: v1alpha1.ProviderAzure, Hosted: true, Namespace: "clusters", Name: "larch", InfraID: infraID,
			Account: standin.Subscription, Cloud: "AzurePublicCloud", ResourceGroup: home,
		},
	}
}

// run runs one case beside the others, on a cloud of its own.
func run(t *testing.T, name string, test func(*fixture)) {
	t.Run(name, func(t *testing.T) {
		t.Parallel()
		test(setUp(t))
	})
}

func (f *fixture) provider() *azure.Provider {
	f.Helper()
	p, err := azure.New(f.options)
	if err != nil {
		f.Fatal(err)
	}
	return p
}

// impatient shortens time-outs, for cases that end in one.
func (f *fixture) impatient() { f.options.CallTimeout = 3 * time.Second }

func (f *fixture) machine(name string) standin.MachineIDs {
	return f.AddMachine(standin.Machine{Group: f.site.ResourceGroup, Name: name, Cluster: infraID, PublicIP: true})
}

// add makes a resource with no properties.
func (f *fixture) add(group, kind, name string, tags map[string]string) string {
	return f.Add(standin.Resource{ID: f.ID(group, "Microsoft."+kind, name), Tags: tags})
}

func resources(ids ...string) []v1alpha1.CloudResource {
	var all []v1alpha1.CloudResource
	for _, id := range ids {
		r := v1alpha1.CloudResource{Provider: v1alpha1.ProviderAzure, ID: id, State: unknown}
		if !strings.Contains(id, "/") {
			r.Type = "LoadBalancer"
		}
		all = append(all, r)
	}
	return all
}

func (f *fixture) inspect(ids ...string) []cloud.Finding {
	return f.provider().Inspect(f.Context(), f.site, resources(ids...))
}

func (f *fixture) wantStates(got []cloud.Finding, want ...v1alpha1.ResourceState) {
	f.Helper()
	if len(want) == 1 {
		want = slices.Repeat(want, max(len(got), 1))
	}
	var states []v1alpha1.ResourceState
	for _, finding := range got {
		states = append(states, finding.State)
	}
	if diff := cmp.Diff(want, states); diff != "" {
		f.Fatalf("states (-want +got):\n%s\n%+v", diff, got[:min(len(got), 8)])
	}
}

func (f *fixture) wantText(got, want string) {
	f.Helper()
	if !strings.Contains(got, want) {
		f.Errorf("got %q, want it to contain %q", got, want)
	}
}

// wantRemoved checks that exactly these ids, with what lies below them, went since before.
func (f *fixture) wantRemoved(before []string, ids ...string) {
	f.Helper()
	want := slices.DeleteFunc(slices.Clone(before), func(id string) bool {
		return slices.ContainsFunc(ids, func(gone string) bool { return id == gone || strings.HasPrefix(id, gone+"/") })
	})
	if diff := cmp.Diff(want, f.IDs(), cmpopts.EquateEmpty()); diff != "" {
		f.Errorf("what is left (-want +got):\n%s", diff)
	}
}

func (f *fixture) find(findings []cloud.Finding, id string) cloud.Finding {
	f.Helper()
	i := slices.IndexFunc(findings, func(finding cloud.Finding) bool { return strings.EqualFold(finding.ID, id) })
	if i < 0 {
		f.Fatalf("no finding for %s in %+v", id, findings)
	}
	return findings[i]
}
