package azure_test

import (
	"net/http"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	standin "github.com/teardown/teardown/test/standin/azure"
)

func TestALinkServiceLosesOnlyDeadConnections(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, status string
		endpoint     func(*fixture) string
		goes         bool
	}{
		{"its endpoint is gone", "Approved", func(f *fixture) string { return f.ID("gone", "Microsoft.Network/privateEndpoints", "pe") }, true},
		{"it was disconnected", "Disconnected", func(*fixture) string { return "" }, true},
		{"its endpoint stays", "Approved", func(f *fixture) string { return f.add("team", "Network/privateEndpoints", "pe", nil) }, false},
		{"its endpoint is not named", "Pending", func(*fixture) string { return "" }, false},
		{"its endpoint is in another subscription", "Approved", func(*fixture) string {
			return "/subscriptions/" + other + "/resourceGroups/team/providers/Microsoft.Network/privateEndpoints/pe"
		}, false},
	} {
		run(t, c.name, func(f *fixture) {
			service := f.add("management", "Network/privateLinkServices", "pls", nil)
			connection := f.Add(standin.Resource{ID: service + "/privateEndpointConnections/pe", Properties: map[string]any{
				"privateEndpoint": map[string]any{"id": c.endpoint(f)}, "privateLinkServiceConnectionState": map[string]any{"status": c.status},
			}})
			got := f.sweep(namedBy("AzurePrivateLinkService", "router", service))[0]
			if f.Exists(service) == c.goes || f.Exists(connection) == c.goes || !c.goes && got.Why != v1alpha1.SpareInUse {
				f.Errorf("got %+v, want it to go: %t", got, c.goes)
			}
		})
	}
}

func TestDetachingAnAddressKeepsNewerFields(t *testing.T) {
	t.Parallel()
	run(t, "also while the newest version is not served here", func(f *fixture) {
		f.Announce("2030-01-01")
		balancer := f.Add(standin.Resource{ID: f.ID(home, "Microsoft.Network/loadBalancers", infraID), Properties: map[string]any{"scope": "Public"}})
		f.wantStates(f.sweep(leaks(v1alpha1.OriginTags, f.AddServiceIP(home, "router", infraID, "192.0.2.1", balancer))), absent)
		if got := f.Property(balancer, "scope"); got != "Public" {
			f.Errorf("the balancer's scope is now %v", got)
		}
	})
}

func TestASynchronousDeleteMayOutlastACall(t *testing.T) {
	t.Parallel()
	run(t, "of a storage account", func(f *fixture) {
		f.impatient()
		f.terms.IncludeData = true
		f.Inject(standin.Fault{Method: http.MethodDelete, Delay: f.options.CallTimeout * 11 / 10})
		f.wantStates(f.sweep(leaks(v1alpha1.OriginTags, f.add(home, "Storage/storageAccounts", "registry", operatorTag))), absent)
	})
}

func TestALockedResourceIsNotThrottling(t *testing.T) {
	t.Parallel()
	for code, want := range map[string]v1alpha1.ResourceState{"RetryableErrorDueToAnotherOperation": absent, "RetryableError": absent, "TooManyRequests": present} {
		run(t, code, func(f *fixture) {
			address := f.AddServiceIP(home, "router", infraID, "192.0.2.1", "")
			f.Inject(standin.Fault{Method: http.MethodDelete, Status: http.StatusTooManyRequests, Code: code, RetryAfter: 3600, Times: 1})
			f.wantStates(f.sweep(leaks(v1alpha1.OriginTags, address)), want)
		})
	}
}
