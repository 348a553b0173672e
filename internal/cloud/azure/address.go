package azure

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
)

// isAddress reports a workload cluster's LoadBalancer Service, whose status gives no ARM id.
func isAddress(r v1alpha1.CloudResource) bool {
	return r.Type == "LoadBalancer" && r.ID != "" && !strings.Contains(r.ID, "/")
}

// addressBook resolves addresses to public IPs and load balancers, asking each question once.
type addressBook struct {
	*session
	sources map[string]source
}

// source is one place in which an address may be found.
type source struct {
	resources []*resource
	err       error
	// conclusive is true if direct reads show every address on which the cluster serves.
	conclusive bool
}

// resolve looks beyond the cluster's group, because a Service can ask for its address to be made in another.
func (b *addressBook) resolve(ctx context.Context, address string) answer {
	home, err := b.home()
	if err != nil {
		return answer{err: err}
	}
	subscription := "/subscriptions/" + b.subscription
	conclusive := false
	for _, next := range []func() source{
		func() source { return b.listed(ctx, home.path, kindPublicIP) },
		func() source { return b.listed(ctx, home.path, kindLoadBalancer) },
		func() source { return b.once("balancers", func() source { return b.readBalancers(ctx, home) }) },
		func() source { return b.listed(ctx, subscription, kindPublicIP) },
		func() source { return b.listed(ctx, subscription, kindLoadBalancer) },
	} {
		found := next()
		if found.err != nil {
			return answer{err: fmt.Errorf("looking for the address: %w", found.err)}
		}
		conclusive = conclusive || found.conclusive
		i := slices.IndexFunc(found.resources, func(r *resource) bool { return b.bears(r, address) })
		if i < 0 {
			continue
		}
		r := found.resources[i]
		if home.contains(r.id.key) || b.tags(r).ours {
			return answer{resource: r}
		}
		return answer{err: fmt.Errorf("the address belongs to %s, outside the cluster's resource group, which may not be the cluster's", r.ID)}
	}
	if _, err := netip.ParseAddr(address); err != nil {
		return answer{err: errors.New("no public IP in the subscription has this host name, and a name may point anywhere")}
	}
	if !conclusive {
		return answer{err: errors.New("no list has the address, but a list may lag, and the cluster has no load balancer to ask instead")}
	}
	return answer{how: "neither the cluster's load balancers nor any public IP in the subscription has this address"}
}

func (b *addressBook) listed(ctx context.Context, scope, kind string) source {
	path := scope + "/providers/" + kindOf(kind).spelling
	return b.once(path, func() source {
		resources, err := b.list(ctx, path, kind, nil)
		if hasCode(err, codeGroupNotFound) {
			err = nil
		}
		return source{resources: slices.DeleteFunc(resources, func(r *resource) bool { return b.hasDeleted(r.id) }), err: err}
	})
}

// readBalancers reads the balancers on which the cloud provider puts Services, and the public IPs that they name.
func (b *addressBook) readBalancers(ctx context.Context, home resourceID) source {
	group := b.read(ctx, home)
	if group.resource == nil || b.site.InfraID == "" {
		return source{err: group.err, conclusive: group.absent()}
	}
	var found source
	take := func(ids []resourceID) {
		for _, a := range b.readEach(ctx, ids) {
			if a.err != nil {
				found.err = a.err
			} else if a.resource != nil {
				found.resources = append(found.resources, a.resource)
			}
		}
	}
	take(b.balancersIn(home))
	var addresses []resourceID
	for _, balancer := range found.resources {
		for _, frontend := range balancer.Properties.FrontendIPConfigurations {
			id, err := b.parse(frontend.Properties.PublicIPAddress.ID)
			if err == nil {
				addresses = append(addresses, id)
			}
		}
	}
	found.conclusive = len(found.resources) > 0
	take(addresses)
	return found
}

func (b *addressBook) once(key string, fetch func() source) source {
	if _, ok := b.sources[key]; !ok {
		b.sources[key] = fetch()
	}
	return b.sources[key]
}

func (o owner) bears(r *resource, address string) bool {
	if sameAddress(r.Properties.IPAddress, address) || sameAddress(r.Properties.DNSSettings.FQDN, address) {
		return true
	}
	network, err := parseID(o.site.Network)
	for _, frontend := range r.Properties.FrontendIPConfigurations {
		// Private ranges repeat from one network to the next.
		subnet := frontend.Properties.Subnet.ID
		elsewhere := err == nil && subnet != "" && !network.contains(subnet) && !strings.EqualFold(r.id.group, o.homeGroup())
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
