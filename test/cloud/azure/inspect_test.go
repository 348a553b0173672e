package azure_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	standin "github.com/teardown/teardown/test/standin/azure"
)

// fleet has enough machines to be listed; one machine is read directly.
func (f *fixture) fleet(n int) (ids []string) {
	for i := range n {
		ids = append(ids, f.machine(fmt.Sprintf("w%03d", i)).All()...)
	}
	return ids
}

func TestInspectStates(t *testing.T) {
	t.Parallel()
	for _, n := range []int{1, 5} {
		run(t, fmt.Sprint(n, " machines"), func(f *fixture) {
			f.SetPageSize(2)
			ids := f.fleet(n)
			f.wantStates(f.inspect(ids...), present)

			f.Remove(ids[0], ids[1])
			got := f.inspect(ids...)
			f.wantStates(got[:2], absent)
			f.wantStates(got[2:], present)

			f.Remove(ids...)
			f.wantStates(f.inspect(ids...), absent)

			f.Remove(f.GroupID(home))
			got = f.inspect(append(ids, f.GroupID(home))...)
			f.wantStates(got, absent)
			f.wantText(got[0].Reason, "resource group "+home+" does not exist")
		})
	}
}

func TestDoubtIsNeverAbsence(t *testing.T) {
	t.Parallel()
	inject := func(fault standin.Fault) func(*fixture) { return func(f *fixture) { f.Inject(fault) } }
	answer := func(status int, code string) func(*fixture) {
		return inject(standin.Fault{Path: "/providers/", Status: status, Code: code})
	}
	for _, c := range []struct {
		name, reason string
		arrange      func(*fixture)
	}{
		{"forbidden", "403 AuthorizationFailed", inject(standin.Forbidden("/providers/"))},
		{"subscription unreadable", "403 AuthorizationFailed", inject(standin.Forbidden(""))},
		{"lists filtered by role", "403 AuthorizationFailed", func(f *fixture) { f.Hide("/providers/") }},
		{"subscription missing", "SubscriptionNotFound", func(f *fixture) { f.SetSubscriptionState("") }},
		{"subscription disabled", "is Disabled", func(f *fixture) { f.SetSubscriptionState("Disabled") }},
		{"subscription lost midway", "SubscriptionNotFound", answer(404, "SubscriptionNotFound")},
		{"a proxy's 404", "404 with no ARM error code", answer(404, "")},
		{"an empty 200", "", answer(200, "")},
		{"a 200 that is not the resource", "", answer(200, "Odd")},
		{"secret revoked", "AADSTS7000215", func(f *fixture) { f.RevokeSecret() }},
		{"throttled for long", "throttled (429)", inject(standin.Throttled(0, 600))},
		{"cluster in another subscription", "is for subscription", func(f *fixture) { f.site.Account = other }},
		{"outage", "", func(f *fixture) { f.impatient(); answer(503, "ServiceUnavailable")(f) }},
		{"hung", "no answer", func(f *fixture) { f.impatient(); f.Inject(standin.Hung()) }},
		{"dead", "", func(f *fixture) { f.impatient(); f.Inject(standin.Dead()) }},
	} {
		for _, n := range []int{1, 3} {
			run(t, fmt.Sprint(c.name, " ", n), func(f *fixture) {
				ids := f.fleet(n)
				f.Remove(ids...)
				c.arrange(f)
				got := f.inspect(ids...)
				f.wantStates(got, unknown)
				f.wantText(got[0].Reason, c.reason)
			})
		}
	}
}

func TestInspect(t *testing.T) {
	t.Parallel()
	run(t, "a list that lags proves nothing", func(f *fixture) {
		ids := f.fleet(3)
		for _, id := range ids {
			f.LagLists(id)
			f.LagIndex(id)
		}
		f.wantStates(f.inspect(ids...), present)
	})
	run(t, "an unknown type, a snapshot and a disk that boots nothing are data", func(f *fixture) {
		m := f.machine("w")
		got := f.inspect(m.VM, m.Disk, f.add(home, "KeyVault/vaults", "kv", nil), f.add(home, "Compute/snapshots", "s", nil), f.add(home, "Compute/disks", "d", nil))
		for i, finding := range got {
			if finding.Data != (i >= 2) {
				f.Errorf("%s: Data is %t", finding.ID, finding.Data)
			}
		}
	})
	run(t, "a failed later page is made up for by reads", func(f *fixture) {
		f.SetPageSize(2)
		ids := f.fleet(5)
		fault := standin.Forbidden("/virtualMachines")
		fault.After, fault.Times = 1, 1
		f.Inject(fault)
		f.wantStates(f.inspect(ids[16], ids[12], ids[8]), present)
	})
	run(t, "200 machines take a few calls", func(f *fixture) {
		ids := f.fleet(200)
		f.Remove(ids[:4]...)
		got := f.inspect(ids...)
		f.wantStates(got[:4], absent)
		f.wantStates(got[4:], present)
		// The subscription, then for each of four types four pages and a read of the one that they lack.
		if n := f.Count("", ""); n != 21 {
			f.Errorf("made %d calls, want 21", n)
		}
	})
	run(t, "Retry-After is waited out", func(f *fixture) {
		ids := f.fleet(3)
		f.Remove(ids...)
		f.Inject(standin.Throttled(1, 1))
		start := time.Now()
		f.wantStates(f.inspect(ids...), absent)
		if waited := time.Since(start); waited < time.Second {
			f.Errorf("called again after %s, within Retry-After", waited)
		}
	})
	run(t, "Retry-After holds across inspections", func(f *fixture) {
		f.Inject(standin.Throttled(1, 600))
		p, ids := f.provider(), f.fleet(1)
		for range 3 {
			f.wantStates(p.Inspect(f.Context(), f.site, resources(ids...)), unknown)
		}
		if n := f.Count("", ""); n != 1 {
			f.Errorf("made %d calls, want 1", n)
		}
	})
	run(t, "a brief outage is retried", func(f *fixture) {
		fault := standin.Outage()
		fault.Times = 1
		f.Inject(fault)
		f.wantStates(f.inspect(f.fleet(1)...), present)
	})
	run(t, "a cloud that hangs midway is waited for once", func(f *fixture) {
		f.impatient()
		var ids []string
		for i := range 100 {
			ids = append(ids, f.ID(fmt.Sprint("group", i), "Microsoft.Compute/disks", "d"))
		}
		f.Inject(standin.Fault{Path: "/providers/", Hang: true})
		f.wantStates(f.inspect(ids...), unknown)
		if n := f.Count("", "/providers/"); n > 32 {
			f.Errorf("made %d calls to a hung cloud", n)
		}
	})
	run(t, "case and the providerID prefix do not matter", func(f *fixture) {
		ids := f.fleet(3)
		asked := slices.Clone(ids)
		asked[0], asked[4], asked[1] = "azure://"+ids[0], strings.ToUpper(ids[4]), strings.ToLower(ids[1])
		got := f.inspect(asked...)
		f.wantStates(got, present)
		if got[0].ID != asked[0] {
			f.Errorf("the id came back as %s", got[0].ID)
		}
	})
	run(t, "nested ids and unknown types", func(f *fixture) {
		balancer := f.Add(standin.Resource{ID: f.ID(home, "Microsoft.Network/loadBalancers", "lb")})
		rule := f.Add(standin.Resource{ID: balancer + "/inboundNatRules/cp"})
		vault := f.Add(standin.Resource{ID: f.ID(home, "Microsoft.KeyVault/vaults", "kv"), Properties: map[string]any{"subnet": "not an object"}})
		f.wantStates(f.inspect(rule, rule+"2", balancer+"2/inboundNatRules/cp", vault, vault+"2", f.ID(home, "Microsoft.Nothing/things", "x")),
			present, absent, absent, present, absent, unknown)
	})
	run(t, "a cloud that refuses the pinned api-version is asked for its own", func(f *fixture) {
		vm := f.machine("w").VM
		f.Inject(standin.Fault{Path: vm, Status: 400, Code: "NoRegisteredProviderFound", Times: 1})
		f.wantStates(f.inspect(vm), present)
	})
	run(t, "bad and foreign ids cause no call", func(f *fixture) {
		disk := f.ID(home, "Microsoft.Compute/disks", "d")
		f.wantStates(f.inspect(strings.Replace(disk, standin.Subscription, other, 1), disk+"/../..", disk+"?x=1", strings.TrimSuffix(disk, "/d"),
			f.ID("", "Microsoft.Compute/disks", "d"), "/subscriptions/"+standin.Subscription, "group#account#share/", ""), unknown)
		if n := f.Count(http.MethodGet, ""); n != 1 {
			f.Errorf("made %d calls, want only the subscription's", n)
		}
	})
}

func TestInspectAddresses(t *testing.T) {
	t.Parallel()
	seed := func(f *fixture) string {
		f.Add(standin.Resource{ID: f.ID(home, "Microsoft.Network/loadBalancers", infraID+"-internal"), Properties: map[string]any{
			"frontendIPConfigurations": []any{map[string]any{"properties": map[string]any{"privateIPAddress": "10.0.0.7"}}},
		}})
		f.AddServiceIP("elsewhere", "ours", infraID, "192.0.2.2", "")
		f.AddServiceIP("elsewhere", "theirs", "oak-1", "192.0.2.3", "")
		return f.AddServiceIP(home, "router", infraID, "192.0.2.1", "")
	}
	run(t, "resolved", func(f *fixture) {
		router := seed(f)
		got := f.inspect("192.0.2.1", "10.0.0.7", "192.0.2.2", "192.0.2.3", "192.0.2.4", "lb.example.com")
		f.wantStates(got, present, present, present, unknown, absent, unknown)
		f.wantText(got[0].Reason, router)
	})
	run(t, "not absent while a balancer has it, whatever the lists say", func(f *fixture) {
		h := f.AddHosted(standin.Hosted{Name: "larch", InfraID: infraID})
		f.LagLists(h.LoadBalancer)
		f.LagLists(f.AddServiceIP(home, "router", infraID, "192.0.2.1", h.LoadBalancer))
		f.wantStates(f.inspect("192.0.2.1", "192.0.2.2"), present, absent)

		f.AddServiceIP("elsewhere", "ours", infraID, "192.0.2.2", h.LoadBalancer)
		f.Hide("/resourceGroups/elsewhere")
		f.wantStates(f.inspect("192.0.2.2"), unknown)
	})
	run(t, "not absent from lists alone, until the group is missing", func(f *fixture) {
		f.LagLists(f.AddServiceIP(home, "router", infraID, "192.0.2.1", ""))
		f.wantStates(f.inspect("192.0.2.1"), unknown)
		f.Remove(f.GroupID(home))
		f.wantStates(f.inspect("192.0.2.2"), absent)
	})
}
