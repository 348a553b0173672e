package azure_test

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/removal"
	standin "github.com/teardown/teardown/test/standin/azure"
)

func siteOf(name, infraID string, h standin.HostedIDs) v1alpha1.Site {
	return v1alpha1.Site{
		Provider: v1alpha1.ProviderAzure, Hosted: true, Namespace: "clusters", Name: name, InfraID: infraID, Account: standin.Subscription,
		ResourceGroup: h.GroupName, Network: h.Network, References: []string{h.NSG, h.Network + "/subnets/default"},
		BaseDomain: "example.com", PublicZoneID: h.PublicZone, PrivateZoneID: h.PrivateZone,
	}
}

// hosted seeds the cluster with a machine, in the user's group if one is given, and a neighbour in groups of its own.
func (f *fixture) hosted(group string) (standin.HostedIDs, standin.MachineIDs, removal.Request) {
	oak := f.AddHosted(standin.Hosted{Name: "oak", InfraID: "oak-1"})
	h := f.AddHosted(standin.Hosted{Name: "larch", InfraID: infraID, Group: group})
	m := f.AddMachine(standin.Machine{Group: h.GroupName, Name: "w", Cluster: infraID, Networks: []string{h.Network, h.LoadBalancer}})
	f.site = siteOf("larch", infraID, h)
	f.options.DNSZoneResourceGroup = "dns"
	return h, m, infraOf(f.site, siteOf("oak", "oak-1", oak))
}

func infraOf(site v1alpha1.Site, neighbours ...v1alpha1.Site) removal.Request {
	return removal.Request{Scope: cloud.Scope{Site: site, Extent: cloud.ExtentInfrastructure, Neighbours: neighbours}}
}

func (f *fixture) destroy(ctx context.Context, infra removal.Request) ([]cloud.Finding, error) {
	outcome, err := removal.Run(ctx, f.provider(), infra)
	return outcome.Findings, err
}

func whole(h standin.HostedIDs) []string {
	return []string{h.Group, h.NetworkGroup, h.SecurityGroup, h.Record, h.Roles[3]}
}

func piecemeal(h standin.HostedIDs, m standin.MachineIDs) []string {
	return slices.Concat(m.All(), h.Roles, []string{h.LoadBalancer, h.EgressIP, h.PrivateZone, h.Network, h.NSG, h.Record})
}

func (f *fixture) plan(infra removal.Request) removal.Outcome {
	f.Helper()
	plan, err := removal.Preview(f.Context(), f.provider(), infra)
	if err != nil || f.Count("", "") != f.Count(http.MethodGet, "") {
		f.Fatalf("planning wrote, or failed: %v", err)
	}
	return plan
}

func (f *fixture) wantDestroyed(infra removal.Request, ids ...string) []cloud.Finding {
	f.Helper()
	before := f.IDs()
	findings, err := f.destroy(f.Context(), infra)
	if err != nil {
		f.Fatal(err)
	}
	f.wantRemoved(before, ids...)
	for _, finding := range findings {
		// The stand-in's default subnet is only a property of its network.
		if f.Exists(strings.TrimSuffix(finding.ID, "/subnets/default")) == (finding.State == absent) {
			f.Errorf("the finding is not true: %+v", finding)
		}
	}
	return findings
}

func (f *fixture) deletes() (paths []string) {
	for _, r := range f.Requests() {
		if r.Method == http.MethodDelete {
			paths = append(paths, r.Path)
		}
	}
	return paths
}

func TestDestroyWholeGroups(t *testing.T) {
	t.Parallel()
	run(t, "as planned, and again", func(f *fixture) {
		h, _, infra := f.hosted("")
		infra.Terms.Consented = map[string]bool{f.AddVolume(home, "pvc-1", infraID): true}
		shown := map[string]bool{}
		for _, finding := range f.plan(infra).Findings {
			shown[finding.ID] = !finding.Spared
		}
		infra.Terms.Shown = shown
		f.wantStates(f.wantDestroyed(infra, whole(h)...), absent)
		if got, want := f.deletes()[len(h.Roles):], []string{h.Group, h.NetworkGroup, h.SecurityGroup, h.Record}; !slices.Equal(got, want) {
			f.Errorf("after the roles came the deletes %q, want %q", got, want)
		}
		f.wantStates(f.wantDestroyed(infra), absent)
	})
	run(t, "from flags alone", func(f *fixture) {
		h, _, _ := f.hosted("")
		f.wantDestroyed(infraOf(v1alpha1.Site{Provider: v1alpha1.ProviderAzure, Name: "larch", InfraID: infraID}), whole(h)...)
	})
	run(t, "that the user named", func(f *fixture) {
		h, _, infra := f.hosted("team")
		f.options.ResourceGroup = "TEAM"
		f.wantDestroyed(infra, whole(h)...)
	})
	run(t, "past a named group that is missing", func(f *fixture) {
		h, _, infra := f.hosted("")
		f.options.ResourceGroup = "typo"
		f.wantText(strings.Join(f.plan(infra).Warnings, "\n"), "resource group typo does not exist")
		f.wantDestroyed(infra, whole(h)...)
	})
	run(t, "only what was reviewed", func(f *fixture) {
		h, m, infra := f.hosted("")
		infra.Terms.Shown = map[string]bool{strings.ToUpper(h.Group): true, m.VM: true}
		f.wantText(f.find(f.wantDestroyed(infra, m.VM), h.Group).Reason, "not in the plan")
	})
}

func TestDestroyKeeps(t *testing.T) {
	t.Parallel()
	run(t, "the spec's group of another name, and all else in it", func(f *fixture) {
		h, m, infra := f.hosted("team")
		f.AddHosted(standin.Hosted{Name: "larch2", InfraID: infraID + "2", Group: "team"})
		f.AddMachine(standin.Machine{Group: "team", Name: infraID + "-lookalike", Cluster: "oak-1"})
		f.Add(standin.Resource{ID: f.ID("team", "Microsoft.Network/privateDnsZones", "larch.corp.example")})
		vault, volume := f.Add(standin.Resource{ID: f.ID("team", "Microsoft.KeyVault/vaults", infraID+"-keys")}), f.AddVolume("team", "pvc-1", infraID)
		got := f.wantDestroyed(infra, piecemeal(h, m)...)
		f.wantStates([]cloud.Finding{f.find(got, h.Group), f.find(got, vault), f.find(got, volume)}, retained, present, present)
	})
	run(t, "a named group that a neighbour lives in, with a longer infraID", func(f *fixture) {
		h, m, infra := f.hosted("team")
		n := f.AddHosted(standin.Hosted{Name: "elm", InfraID: infraID + "-b", Group: "team"})
		f.Add(standin.Resource{ID: f.ID("team", "Microsoft.ManagedIdentity/userAssignedIdentities", "disk-"+infraID+"-b")})
		f.options.ResourceGroup, infra.Scope.Neighbours = "team", append(infra.Scope.Neighbours, siteOf("elm", infraID+"-b", n))
		f.wantText(f.find(f.wantDestroyed(infra, piecemeal(h, m)...), h.Group).Reason, "clusters/elm")
	})
	run(t, "a role that a neighbour with the same identity depends on", func(f *fixture) {
		h, _, infra := f.hosted("")
		f.Remove(f.AddRole("dns", "oak-1", "ingress", other))
		f.AddRole("oak-oak-1", "oak-1", "ingress", other)
		f.AddRole("dns", infraID, "ingress", other)
		f.wantText(f.find(f.wantDestroyed(infra, whole(h)[:4]...), h.Roles[3]).Reason, "clusters/oak")
	})
	for name, c := range map[string]struct {
		tags       map[string]string
		twin, goes bool
	}{
		"no untagged record of its own":      {goes: true},
		"a record that a namesake took over": {tags: map[string]string{"kubernetes.io_cluster.larch-new": "owned"}},
		"a record that may be a namesake's":  {twin: true},
	} {
		run(t, name, func(f *fixture) {
			h, _, infra := f.hosted("")
			f.Add(standin.Resource{ID: h.Record, Tags: c.tags})
			if c.twin {
				infra.Scope.Neighbours[0].Name = "larch"
			}
			f.wantDestroyed(infra, slices.DeleteFunc(whole(h), func(id string) bool { return id == h.Record && !c.goes })...)
		})
	}
}

func TestDestroyFailures(t *testing.T) {
	t.Parallel()
	for _, path := range []string{"/resourceGroups/" + home, "/roleAssignments", "/dnszones", "/virtualMachines", "/permissions", "/virtualNetworkLinks"} {
		run(t, "planning without "+path, func(f *fixture) {
			_, _, infra := f.hosted("")
			f.Inject(standin.Forbidden(path))
			_, err := removal.Preview(f.Context(), f.provider(), infra)
			if err == nil {
				f.Fatal("no error")
			}
			f.wantText(err.Error(), "403 AuthorizationFailed")
		})
	}
	run(t, "no infraID", func(f *fixture) {
		f.AddGroup("larch-")
		_, err := f.destroy(f.Context(), infraOf(v1alpha1.Site{Name: "larch"}))
		if err == nil || len(f.Requests()) > 0 {
			f.Errorf("got %v after %d requests", err, len(f.Requests()))
		}
	})
	run(t, "a locked group is an error, and what is free still goes", func(f *fixture) {
		h, _, infra := f.hosted("")
		f.Inject(standin.Fault{Method: http.MethodDelete, Path: h.Group, Status: 409, Code: "ScopeLocked"})
		got, err := f.destroy(f.Context(), infra)
		if err == nil {
			f.Fatal("no error")
		}
		f.wantStates([]cloud.Finding{f.find(got, h.Group), f.find(got, h.NetworkGroup), f.find(got, h.Record)}, present, present, absent)
		f.wantText(f.find(got, h.NetworkGroup).Reason, "is still there")
	})
	run(t, "the time limit", func(f *fixture) {
		_, _, infra := f.hosted("")
		f.SetOperationTime(time.Hour)
		ctx, cancel := context.WithTimeout(f.Context(), time.Second)
		defer cancel()
		if _, err := f.destroy(ctx, infra); !errors.Is(err, context.DeadlineExceeded) {
			f.Errorf("got %v", err)
		}
	})
	for group, stopAt := range map[string]string{"": "still waiting for ResourceGroup", "team": "deleted VM", "crew": "deleted NIC"} {
		run(t, "interrupted at "+stopAt, func(f *fixture) {
			h, m, infra := f.hosted(group)
			want := whole(h)
			if group == "" {
				f.SetOperationTime(time.Hour)
			} else {
				want = piecemeal(h, m)
			}
			before := f.IDs()
			ctx, cancel := context.WithCancel(f.Context())
			defer cancel()
			infra.Progress = func(line string) {
				if strings.HasPrefix(line, stopAt) {
					cancel()
				}
			}
			_, err := f.destroy(ctx, infra)
			if !errors.Is(err, context.Canceled) || !f.Exists(h.Record) {
				f.Fatalf("not interrupted: %v", err)
			}
			f.SetOperationTime(0)
			if _, err := f.destroy(f.Context(), infra); err != nil {
				f.Fatal(err)
			}
			f.wantRemoved(before, want...)
		})
	}
	run(t, "a dead cloud leaves findings that a sweep removes", func(f *fixture) {
		h, _, infra := f.hosted("")
		before, patient := f.IDs(), f.options
		f.impatient()
		f.Inject(standin.Dead())
		got, err := f.destroy(f.Context(), infra)
		if err == nil {
			f.Fatal("no error")
		}
		f.wantStates(got, unknown)

		f.Heal()
		f.options = patient
		var ids []string
		for _, finding := range got {
			ids = append(ids, finding.ID)
		}
		f.wantStates(f.sweep(leaks(v1alpha1.OriginInfrastructure, ids...)), absent)
		f.wantRemoved(before, whole(h)...)
	})
}
