package azure

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"slices"
)

// readBackends finds the users of each load balancer whose pools hold addresses and not NICs.
// Such an address stays in the pool when its machine goes, so the network is asked whether it is taken.
func (v *surveyor) readBackends(ctx context.Context) {
	items := v.sorted()
	for _, it := range items {
		if it.id.kind != kindLoadBalancer || !v.tied(it) {
			continue
		}
		backends := v.addressedBackends(it)
		users, errs := make([]string, len(backends)), make([]error, len(backends))
		inParallel(parallelism, backends, func(i int, b backend) { users[i], errs[i] = v.userAt(ctx, b, items) })
		for i, user := range users {
			if errs[i] != nil {
				v.unreadable(it, fmt.Errorf("asking what has the address %s, behind %s: %w", backends[i].address, it.id, errs[i]))
			} else if user != "" {
				it.backends = append(it.backends, user)
			}
		}
	}
}

// backend is an address in a network, or in one of its subnets.
type backend struct{ address, network string }

func (o owner) addressedBackends(balancer *item) (backends []backend) {
	for _, pool := range balancer.Properties.BackendAddressPools {
		for _, entry := range pool.Properties.LoadBalancerBackendAddresses {
			p := entry.Properties
			b := backend{p.IPAddress, cmp.Or(p.VirtualNetwork.ID, p.Subnet.ID, pool.Properties.VirtualNetwork.ID, o.site.Network)}
			if b.address != "" && p.NetworkInterfaceIPConfiguration.ID == "" && !slices.Contains(backends, b) {
				backends = append(backends, b)
			}
		}
	}
	return backends
}

// userAt returns the id of the NIC that has a backend's address, words for an unknown holder, or nothing if it is free.
func (v *surveyor) userAt(ctx context.Context, b backend, items []*item) (string, error) {
	unknown := "whatever has the address " + b.address
	network, err := v.arm.parse(b.network)
	if err != nil {
		// With no network to ask, the address counts as taken.
		return unknown, nil
	}
	network = network.top()
	for _, it := range items {
		has := func(c part) bool {
			return sameAddress(c.Properties.PrivateIPAddress, b.address) && network.contains(c.Properties.Subnet.ID)
		}
		if it.id.kind == kindNIC && slices.ContainsFunc(it.Properties.IPConfigurations, has) {
			return it.id.path, nil
		}
	}
	var answer struct{ Available bool }
	err = v.arm.withVersion(ctx, kindNetwork, func(version string) error {
		return v.arm.getJSON(ctx, v.arm.url(network.path+"/CheckIPAddressAvailability", version, url.Values{"ipAddress": {b.address}}), &answer)
	})
	if provesAbsent(err, network) || answer.Available {
		return "", nil
	}
	return unknown, err
}
