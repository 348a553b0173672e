package azure_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	standin "github.com/teardown/teardown/test/standin/azure"
)

// built is what the generator knows of a resource from having built it.
type built struct {
	id          string
	owned, data bool
	// workload is true of what the workload cluster made, and named of what a neighbour refers to.
	workload, named bool
	users, takes    []string
}

// account is a random subscription around one hosted cluster.
type account struct {
	*fixture
	random *rand.Rand
	infra  standin.HostedIDs
	// exclusive is true if the cluster's group is HyperShift's, and no other cluster has anything in it.
	exclusive  bool
	neighbours []v1alpha1.Site
	all        []*built
	serial     int
}

func (a *account) oneIn(n int) bool { return a.random.IntN(n) == 0 }

func (a *account) name(prefix string) string {
	a.serial++
	return fmt.Sprint(prefix, "-", a.serial)
}

func (a *account) note(b built) *built {
	a.all = append(a.all, &b)
	return &b
}

func (a *account) get(id string) *built {
	return a.all[slices.IndexFunc(a.all, func(b *built) bool { return b.id == id })]
}

// newAccount takes a group of the user's, or none, and whether the user has named that group for deletion.
func newAccount(f *fixture, random *rand.Rand, group string, chosen bool) *account {
	a := &account{fixture: f, random: random, infra: f.AddHosted(standin.Hosted{Name: "larch", InfraID: infraID, Group: group})}
	h := a.infra
	f.site = siteOf("larch", infraID, h)
	for _, id := range slices.Concat(h.Roles, []string{h.Network, h.LoadBalancer, h.PrivateZone, h.Record}) {
		a.note(built{id: id, owned: true})
	}
	a.note(built{id: h.NSG, owned: true, users: []string{h.Network}})
	a.note(built{id: h.EgressIP, owned: true, users: []string{h.LoadBalancer}})
	a.note(built{id: h.PublicZone})

	lodger := a.oneIn(5)
	a.exclusive = group == "" && !lodger
	if lodger {
		a.addMachine(h.GroupName, "oak-1")
	}
	if a.oneIn(5) {
		a.addMachine("elsewhere", "fir-9")
	}
	for range random.IntN(3) {
		a.addMachine(h.GroupName, infraID)
	}
	for range random.IntN(3) {
		a.addOwn()
	}
	for range max(0, random.IntN(5)-2) {
		a.addStranger()
	}

	shared := a.oneIn(5)
	if shared {
		a.get(h.Network).named = true
		a.neighbours = []v1alpha1.Site{{Provider: v1alpha1.ProviderAzure, Hosted: true, Name: "elm", InfraID: "elm-2", Network: h.Network}}
	}
	for _, id := range slices.Compact([]string{h.Group, h.NetworkGroup, h.SecurityGroup}) {
		container := built{id: id, owned: group == "" || chosen, named: shared && id == h.NetworkGroup}
		for _, b := range a.all {
			if container.owned && strings.HasPrefix(b.id, id+"/") && !slices.Contains(h.Roles, b.id) {
				container.takes = append(container.takes, b.id)
			}
		}
		a.note(container)
	}
	return a
}

func (a *account) addMachine(group, cluster string) {
	m := standin.Machine{Group: group, Name: a.name(infraID + "-worker"), Cluster: cluster, PublicIP: a.oneIn(3)}
	for _, id := range []string{a.infra.Network, a.infra.LoadBalancer} {
		if a.oneIn(2) {
			m.Networks = append(m.Networks, id)
		}
	}
	if a.oneIn(2) {
		m.Volumes = []string{a.addVolume()}
		if group == a.infra.GroupName && a.oneIn(2) {
			m.Along = m.Volumes
		}
	}
	ids, owned := a.AddMachine(m), cluster == infraID
	a.note(built{id: ids.VM, owned: owned, takes: m.Along})
	a.note(built{id: ids.NIC, owned: owned, users: []string{ids.VM}})
	a.note(built{id: ids.Disk, owned: owned, users: []string{ids.VM}})
	if m.PublicIP {
		a.note(built{id: ids.PublicIP, owned: owned, users: []string{ids.NIC}})
	}
	for _, id := range m.Networks {
		a.get(id).users = append(a.get(id).users, ids.NIC)
	}
	for _, id := range m.Volumes {
		a.get(id).users = append(a.get(id).users, ids.VM)
	}
}

func (a *account) addVolume() string {
	cluster := infraID
	if a.oneIn(2) {
		cluster = ""
	}
	id := a.AddVolume(a.infra.GroupName, a.name("pvc"), cluster)
	return a.note(built{id: id, owned: cluster != "" || a.exclusive, data: true, workload: true}).id
}

func (a *account) addOwn() {
	group := a.infra.GroupName
	switch a.random.IntN(5) {
	case 0:
		a.addVolume()
	case 1:
		a.note(built{id: a.AddServiceIP(group, a.name("service"), infraID, "192.0.2.1", a.infra.LoadBalancer), owned: true, workload: true})
		a.get(a.infra.LoadBalancer).workload = true
	case 2:
		a.note(built{id: a.add(group, "Storage/storageAccounts", a.name("registry"), operatorTag), owned: true, data: true, workload: true})
	case 3:
		a.note(built{id: a.add(group, "Cache/redis", a.name("cache"), standin.OwnedBy(infraID)), owned: true, data: true})
	default:
		a.note(built{id: a.add(group, "Compute/availabilitySets", a.name("set"), standin.OwnedBy(infraID)), owned: true})
	}
}

func (a *account) addStranger() {
	if a.oneIn(6) {
		zone := a.get(a.infra.PrivateZone)
		zone.takes = append(zone.takes, a.note(built{id: a.Add(standin.Resource{ID: zone.id + "/A/" + a.name("app")})}).id)
		return
	}
	groups := []string{a.infra.GroupName, a.infra.GroupName, strings.Split(a.infra.Network, "/")[4]}
	kinds := []string{"Compute/disks", "KeyVault/vaults", "DBforPostgreSQL/flexibleServers", "Network/publicIPAddresses", "Network/loadBalancers"}
	names := []string{a.name("billing"), a.name(infraID), a.name("billing") + "_OSDisk", a.name(home)}
	var tags map[string]string
	if a.oneIn(4) {
		tags = map[string]string{"kubernetes.io_cluster." + infraID: "shared"}
	}
	a.note(built{id: a.add(pick(a.random, groups), pick(a.random, kinds), pick(a.random, names), tags)})
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }
