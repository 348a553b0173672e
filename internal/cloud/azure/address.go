package azure

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
)

// isAddress reports a guest's LoadBalancer Service, whose status gives no ARM id.
func isAddress(r v1alpha1.CloudResource) bool {
	return r.Type == "LoadBalancer" && r.ID != "" && !strings.Contains(r.ID, "/")
}

// addressBook resolves addresses to public IPs and load balancers, asking for each list once.
type addressBook struct {
	*session
	lists map[string]addressList
}

type addressList struct {
	resources []*resource
	err       error
}

// resolve looks beyond the cluster's group before it says absent, because a Service
// can ask for its address to be made in another.
func (b *addressBook) resolve(ctx context.Context, address string) answer {
	home, err := b.home()
	if err != nil {
		return answer{err: err}
	}
	holders := []string{kindPublicIP, kindLoadBalancer}
	for _, scope := range []string{home.path, "/subscriptions/" + b.subscription} {
		for _, kind := range holders {
			list := b.load(ctx, scope, kind)
			if list.err != nil {
				return answer{err: fmt.Errorf("looking for the address: %w", list.err)}
			}
			for _, r := range list.resources {
				if !b.bears(r, address) {
					continue
				}
				if home.holds(r.id.key) || b.tags(r).ours {
					return answer{resource: r}
				}
				return answer{err: fmt.Errorf("the address belongs to %s, outside the cluster's resource group, which may not be the cluster's", r.ID)}
			}
		}
	}
	if _, err := netip.ParseAddr(address); err != nil {
		return answer{err: errors.New("no public IP in the subscription has this host name, and a name may point anywhere")}
	}
	if err := b.proveSubscriptionVisible(ctx, holders); err != nil {
		return answer{err: fmt.Errorf("the address was not found, but %w", err)}
	}
	return answer{how: "no public IP or load balancer in the subscription has this address"}
}

func (b *addressBook) load(ctx context.Context, scope, kind string) addressList {
	path := scope + "/providers/" + kindOf(kind).spelling
	return b.once(path, func() addressList {
		resources, err := b.list(ctx, path, kind, nil)
		if hasCode(err, codeGroupNotFound) {
			err = nil
		}
		return addressList{resources, err}
	})
}

// proveSubscriptionVisible probes a group that nobody has, on which rights can only be inherited.
func (b *addressBook) proveSubscriptionVisible(ctx context.Context, kinds []string) error {
	return b.once("probe", func() addressList {
		nowhere, err := groupID(b.subscription, probeName())
		for _, kind := range kinds {
			if err == nil {
				err = b.proveVisible(ctx, nowhere, kind)
			}
		}
		return addressList{err: err}
	}).err
}

func (b *addressBook) once(key string, fetch func() addressList) addressList {
	if _, ok := b.lists[key]; !ok {
		if b.lists == nil {
			b.lists = map[string]addressList{}
		}
		b.lists[key] = fetch()
	}
	return b.lists[key]
}

func (b *addressBook) bears(r *resource, address string) bool {
	if sameAddress(r.Properties.IPAddress, address) || sameAddress(r.Properties.DNSSettings.FQDN, address) {
		return true
	}
	network, err := parseID(b.site.Network)
	for _, frontend := range r.Properties.FrontendIPConfigurations {
		// Private ranges repeat from one network to the next.
		subnet := frontend.Properties.Subnet.ID
		elsewhere := err == nil && subnet != "" && !network.holds(subnet) && !strings.EqualFold(r.id.group, b.homeGroup())
		if !elsewhere && sameAddress(frontend.Properties.PrivateIPAddress, address) {
			return true
		}
	}
	return false
}

func sameAddress(a, b string) bool {
	if x, err := netip.ParseAddr(a); err == nil {
		y, err := netip.ParseAddr(b)
		return err == nil && x.Unmap() == y.Unmap()
	}
	return a != "" && strings.EqualFold(strings.TrimSuffix(a, "."), strings.TrimSuffix(b, "."))
}
