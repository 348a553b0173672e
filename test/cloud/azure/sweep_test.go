package azure_test

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/removal"
	standin "github.com/teardown/teardown/test/standin/azure"
)

func leaks(origin v1alpha1.Origin, ids ...string) []v1alpha1.RecordedResource {
	var all []v1alpha1.RecordedResource
	for _, r := range resources(ids...) {
		r.Data = strings.Contains(r.ID, "/pvc-")
		all = append(all, v1alpha1.RecordedResource{CloudResource: r, Origin: origin, Left: true})
	}
	return all
}

// named are leaks that an AzureMachine guarded.
func named(ids ...string) []v1alpha1.RecordedResource { return namedBy("AzureMachine", "w", ids...) }

func namedBy(kind, name string, ids ...string) []v1alpha1.RecordedResource {
	entries := leaks(v1alpha1.OriginObject, ids...)
	for i := range entries {
		entries[i].Object = &v1alpha1.Ref{Kind: kind, Name: name}
	}
	return entries
}

func (f *fixture) sweepOf(entries []v1alpha1.RecordedResource) removal.Request {
	return removal.Request{Scope: cloud.Scope{Site: f.site, Recorded: entries}, Terms: f.terms}
}

// sweep returns one finding for each entry, in order. A failure shows in their reasons.
func (f *fixture) sweep(entries []v1alpha1.RecordedResource) []cloud.Finding {
	f.Helper()
	return f.runSweep(f.sweepOf(entries))
}

func (f *fixture) runSweep(request removal.Request) (findings []cloud.Finding) {
	f.Helper()
	outcome, err := removal.Run(f.Context(), f.provider(), request)
	if err != nil {
		f.Log(err)
	}
	for _, entry := range request.Scope.Recorded {
		findings = append(findings, f.find(outcome.Findings, entry.ID))
	}
	return findings
}

func TestSweepDeletes(t *testing.T) {
	t.Parallel()
	run(t, "in dependency order, past a bystander", func(f *fixture) {
		ids := f.fleet(12)
		slices.Reverse(ids)
		f.AddMachine(standin.Machine{Group: home, Name: "bystander", Cluster: "oak-1"})
		before := f.IDs()
		f.wantStates(f.sweep(named(append(ids, strings.ToUpper(ids[0]))...)), absent)
		f.wantRemoved(before, ids...)
		if n := f.Count(http.MethodDelete, ""); n != len(ids) {
			f.Errorf("sent %d deletions for %d resources", n, len(ids))
		}
	})
	run(t, "nothing in a dry run", func(f *fixture) {
		outcome, err := removal.Preview(f.Context(), f.provider(), f.sweepOf(named(f.fleet(1)...)))
		if err != nil {
			f.Fatal(err)
		}
		got := outcome.Findings
		f.wantStates(got, present)
		if slices.ContainsFunc(got, func(g cloud.Finding) bool { return g.Spared }) || f.Count("", "") != f.Count(http.MethodGet, "") {
			f.Errorf("a dry run spared something or wrote: %+v", got)
		}
	})
	run(t, "slowly, with progress", func(f *fixture) {
		f.SetOperationTime(time.Hour)
		var mu sync.Mutex
		var log string
		request := f.sweepOf(named(f.machine("w").VM))
		request.Progress = func(line string) {
			mu.Lock()
			defer mu.Unlock()
			log += line + "\n"
			if strings.HasPrefix(line, "still waiting") {
				f.SetOperationTime(0)
			}
		}
		f.wantStates(f.runSweep(request), absent)
		for _, line := range []string{"deleting VM w", "still waiting for VM w", "deleted VM w"} {
			f.wantText(log, line)
		}
	})
	run(t, "through throttling and a reserved NIC", func(f *fixture) {
		f.Inject(standin.Fault{Method: http.MethodDelete, Path: "-nic", Status: 400, Code: "NicReservedForAnotherVm", Times: 2})
		f.Inject(standin.Fault{Method: http.MethodDelete, Status: 429, Code: "TooManyRequests", RetryAfter: 1, Times: 1})
		f.Inject(standin.Fault{Path: "/operations/", Status: 429, Code: "TooManyRequests", RetryAfter: 1, Times: 1})
		f.wantStates(f.sweep(named(f.fleet(1)...)), absent)
	})
	run(t, "a Service's address from a balancer that stays", func(f *fixture) {
		h := f.AddHosted(standin.Hosted{Name: "larch", InfraID: infraID})
		one, two := f.AddServiceIP(home, "one", infraID, "192.0.2.1", h.LoadBalancer), f.AddServiceIP(home, "two", infraID, "192.0.2.2", h.LoadBalancer)
		f.AddServiceIP(home, "three", infraID, "192.0.2.3", h.LoadBalancer)
		before := f.IDs()
		f.wantStates(f.sweep(append(leaks(v1alpha1.OriginGuest, "192.0.2.1"), leaks(v1alpha1.OriginTags, one, two)...)), absent)
		f.wantRemoved(before, one, two)
	})
	run(t, "volumes, a private zone and a nested rule", func(f *fixture) {
		h := f.AddHosted(standin.Hosted{Name: "larch", InfraID: infraID})
		volume, rule := f.AddVolume(home, "pvc-1", ""), f.Add(standin.Resource{ID: h.LoadBalancer + "/inboundNatRules/cp"})
		before := f.IDs()
		f.terms.IncludeData = true
		f.wantStates(f.sweep(append(named(h.PrivateZone, rule), leaks(v1alpha1.OriginGuest, volume)...)), absent)
		f.wantRemoved(before, h.PrivateZone, rule, volume)
	})
}

func TestSweepSpares(t *testing.T) {
	t.Parallel()
	infra := func(ids ...string) []v1alpha1.RecordedResource { return leaks(v1alpha1.OriginInfrastructure, ids...) }
	for _, c := range []struct {
		name, reason string
		seed         func(*fixture) []v1alpha1.RecordedResource
	}{
		{"a reused name", "after the deletion began", func(f *fixture) []v1alpha1.RecordedResource {
			return named(f.AddMachine(standin.Machine{Group: home, Name: "w", Cluster: infraID, PublicIP: true, Created: later}).All()...)
		}},
		{"a newer NIC, known only by the index", "after the deletion began", func(f *fixture) []v1alpha1.RecordedResource {
			m := f.AddMachine(standin.Machine{Group: home, Name: "w", Cluster: infraID, Created: later})
			f.Remove(m.VM)
			return named(m.NIC, m.Disk)
		}},
		{"a NIC too new for the index", "does not list it yet", func(f *fixture) []v1alpha1.RecordedResource {
			m := f.machine("w")
			f.Remove(m.VM)
			f.LagIndex(m.NIC)
			return named(m.NIC)
		}},
		{"a NIC whose age cannot be read", "403", func(f *fixture) []v1alpha1.RecordedResource {
			m := f.machine("w")
			f.Remove(m.VM)
			f.Inject(standin.Forbidden(home + "/resources"))
			return named(m.NIC)
		}},
		{"what a VM that stays has attached", "stays and uses it", func(f *fixture) []v1alpha1.RecordedResource {
			m := f.machine("w")
			return named(m.Disk, m.PublicIP, m.NIC)
		}},
		{"a balancer that serves a stranger", "stays and uses it", func(f *fixture) []v1alpha1.RecordedResource {
			balancer := f.Add(standin.Resource{ID: f.ID(home, "Microsoft.Network/loadBalancers", "lb"), Tags: standin.OwnedBy(infraID)})
			f.AddMachine(standin.Machine{Group: home, Name: "x", Cluster: "oak-1", Networks: []string{balancer}})
			return named(balancer)
		}},
		{"an address that also carries egress", "LoadBalancer " + infraID + " stays", func(f *fixture) []v1alpha1.RecordedResource {
			f.AddHosted(standin.Hosted{Name: "larch", InfraID: infraID})
			return leaks(v1alpha1.OriginTags, f.AddServiceIP(home, infraID, infraID, "192.0.2.1", ""))
		}},
		{"a zone linked to another network", "also serves", func(f *fixture) []v1alpha1.RecordedResource {
			h := f.AddHosted(standin.Hosted{Name: "larch", InfraID: infraID})
			f.Add(standin.Resource{ID: h.PrivateZone + "/virtualNetworkLinks/hub", Properties: map[string]any{"virtualNetwork": map[string]any{"id": f.ID("hub", "Microsoft.Network/virtualNetworks", "hub")}}})
			return named(h.PrivateZone)
		}},
		{"a group with a stranger in it", "another cluster", func(f *fixture) []v1alpha1.RecordedResource {
			f.AddMachine(standin.Machine{Group: home, Name: "x", Cluster: "oak-1"})
			return infra(f.GroupID(home))
		}},
		{"a group that was refilled", "after the deletion began", func(f *fixture) []v1alpha1.RecordedResource {
			f.AddMachine(standin.Machine{Group: home, Name: "x", Cluster: infraID, Created: later})
			return infra(f.GroupID(home))
		}},
	} {
		run(t, c.name, func(f *fixture) {
			entries := c.seed(f)
			before := f.IDs()
			got := f.sweep(entries)
			f.wantRemoved(before)
			f.wantText(got[0].Reason, c.reason)
			if slices.ContainsFunc(got, func(g cloud.Finding) bool { return !g.Spared || g.State == absent }) || f.Count("", "") != f.Count(http.MethodGet, "") {
				f.Errorf("not all was spared without a write: %+v", got)
			}
		})
	}
}

func TestSweepFailures(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]standin.Fault{
		"refused":     {Status: 409, Code: "ScopeLocked"},
		"failed late": {Late: true, Code: "InternalOperationError"},
	} {
		run(t, name, func(f *fixture) {
			stuck, free := f.machine("stuck"), f.machine("free")
			fault.Method, fault.Path = http.MethodDelete, stuck.VM
			f.Inject(fault)
			before := f.IDs()
			got := f.sweep(named(append(stuck.All(), free.All()...)...))
			f.wantStates(got[:4], present)
			f.wantText(got[0].Reason, fault.Code)
			f.wantText(got[1].Reason, "VM stuck is still there")
			f.wantRemoved(before, free.All()...)
		})
	}
	run(t, "a poll that fails says nothing of the operation", func(f *fixture) {
		f.Inject(standin.Fault{Path: "/operations/", Status: 400, Code: "Odd", Times: 2})
		f.wantStates(f.sweep(named(f.machine("w").VM)), absent)
	})
	run(t, "a deletion that did nothing", func(f *fixture) {
		f.Inject(standin.Fault{Method: http.MethodDelete, Status: 204})
		f.wantStates(f.sweep(named(f.machine("w").VM)), present)
	})
	run(t, "a disk replaced during the sweep", func(f *fixture) {
		m := f.machine("w")
		request := f.sweepOf(named(m.VM, m.Disk))
		request.Progress = func(line string) {
			if line == "deleted VM w" {
				f.Add(standin.Resource{ID: m.Disk, Created: later})
			}
		}
		got := f.runSweep(request)
		f.wantStates(got, absent, present)
		f.wantText(got[1].Reason, "after the deletion began")
	})
}
