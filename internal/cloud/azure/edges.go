package azure

import "slices"

// edges hold, by each item's key, the keys of what uses it and of what its delete takes along.
type edges struct{ usedBy, takes map[string][]string }

// containers are the types whose contents are not in their own properties.
var containers = []string{kindGroup, kindNetwork, kindZone, kindPrivateZone}

func (in *inventory) edges() edges {
	e := edges{usedBy: map[string][]string{}, takes: map[string][]string{}}
	for _, it := range in.sorted() {
		for _, user := range slices.Concat(it.users(), it.backends) {
			e.use(in, it, in.keyOfUser(user))
		}
		for _, id := range it.uses() {
			e.use(in, in.find(id), it.id.key)
		}
		// A machine that stays keeps the disk that is named as its own, whatever either says of the other.
		if machine := in.wholeOf(it); machine != nil && machine.id.kind == kindVM && it.id.kind == kindDisk {
			e.use(in, it, machine.id.key)
		}
		in.addTakes(e.takes, it)
	}
	for _, byKey := range []map[string][]string{e.usedBy, e.takes} {
		for key, keys := range byKey {
			byKey[key] = slices.Compact(slices.Sorted(slices.Values(keys)))
		}
	}
	return e
}

func (e edges) use(in *inventory, used *item, user string) {
	if used == nil || user == "" || user == used.id.key {
		return
	}
	if balancer := in.detachableFrom(used); balancer == nil || balancer.id.key != user {
		e.usedBy[used.id.key] = append(e.usedBy[used.id.key], user)
	}
}

// keyOfUser is empty for a user that no longer exists. One that was not read has a key that no item has.
func (in *inventory) keyOfUser(text string) string {
	if it := in.find(text); it != nil {
		return it.id.key
	}
	id, err := parseID(text)
	switch {
	case err != nil:
		return text
	case in.absent[id.top().key]:
		return ""
	}
	return id.top().key
}

func (in *inventory) addTakes(takes map[string][]string, it *item) {
	key := it.id.key
	for _, id := range it.dependants() {
		if !in.absent[keyOf(id)] {
			takes[key] = append(takes[key], keyOf(id))
		}
	}
	if it.opened {
		for _, child := range it.children {
			takes[key] = append(takes[key], child.id.key)
		}
	}
	if whole := in.wholeOf(it); whole != nil && it.id.kind == kindNIC {
		takes[whole.id.key] = append(takes[whole.id.key], key)
	}
	// A role assignment only grants rights over the group, so whoever made it, it keeps nothing.
	group := in.items[it.id.groupID().key]
	if group != nil && group.opened && group != it && !it.id.nested() && it.id.kind != kindRoleAssignment {
		takes[group.id.key] = append(takes[group.id.key], key)
	}
	if slices.Contains(containers, it.id.kind) && !it.opened {
		// The container has no proof, or could not be listed. No item has this key, so it stays.
		takes[key] = append(takes[key], "its contents")
	}
}

// detachableFrom returns the cluster's own load balancer, if a Service's public IP can be taken off it.
// That balancer also carries egress, and so outlives the Service.
func (in *inventory) detachableFrom(address *item) *item {
	frontend, err := parseID(address.Properties.IPConfiguration.ID)
	if err != nil || !address.forService() || !in.carriesServices(frontend.top()) {
		return nil
	}
	balancer := in.items[frontend.top().key]
	if balancer == nil || in.rival(balancer) != "" || balancer.carriesOtherTraffic(frontend) {
		return nil
	}
	return balancer
}
