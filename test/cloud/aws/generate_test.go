package aws_test

import (
	"fmt"
	"math/rand/v2"

	"github.com/aws/aws-sdk-go-v2/service/ec2"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/standin/moto"
)

// built is how the generator made one resource.
type built struct {
	// name is the resource as resources() reads it, and id as the account lists it.
	name, id   string
	ours, data bool
	// wish is the one that keeps the resource.
	wish v1alpha1.Wish
	// uses must outlive the resource, and takes are deleted along with it.
	uses, takes []*built
	// whole is set if the resource can be deleted only along with that.
	whole *built
	// member is true if the resource is found only through what takes it along.
	member bool
}

// generator fills an account at random.
type generator struct {
	*world
	random  *rand.Rand
	all     []*built
	vpc     *built
	subnets []*built
	groups  []*built
}

func (g *generator) chance(percent int) bool { return g.random.IntN(100) < percent }

func (g *generator) oneOf(all []*built) *built { return all[g.random.IntN(len(all))] }

func (g *generator) add(id string, ours bool, uses ...*built) *built {
	b := &built{name: id, id: id, ours: ours, uses: uses}
	g.all = append(g.all, b)
	return b
}

// maker picks whose the next resource is, and how its tags say so.
func (g *generator) maker(strangers int) (s moto.Seeder, ours bool) {
	if !g.chance(strangers) {
		return g.own, true
	}
	const tag = "kubernetes.io/cluster/"
	tags := []moto.Tags{
		nil, nil, {"Name": infraID + "-worker"}, moto.Owned("oak"), moto.Owned(infraID + "2"),
		{tag + infraID: "shared"}, {tag + infraID: "owned", tag + "oak": "owned"},
	}
	return g.Seed(g.t, tags[g.random.IntN(len(tags))]), false
}

func (g *generator) generate() {
	// Few strangers let a whole network go, and many make long chains of what stays.
	strangers := []int{0, 15, 40}[g.random.IntN(3)]
	g.network(g.chance(75))
	for i := range 3 {
		s, ours := g.maker(strangers)
		group := g.add(s.SecurityGroup(g.vpc.id, fmt.Sprint("group-", i)), ours, g.vpc)
		if i > 0 && g.chance(50) {
			group.uses = append(group.uses, g.oneOf(g.groups))
			s.Allow(group.id, group.uses[1].id)
		}
		g.groups = append(g.groups, group)
	}
	for range 3 {
		g.instance(strangers)
	}
	for i := range 2 {
		s, ours := g.maker(strangers)
		subnet, group := g.oneOf(g.subnets), g.oneOf(g.groups)
		balancer := g.add(s.ClassicBalancer(fmt.Sprint(infraID, "-", i), subnet.id, group.id).ID, ours, subnet, group)
		balancer.name, balancer.wish = "LoadBalancer="+balancer.id, v1alpha1.WishWorkloadResources
	}
	if g.chance(strangers) {
		// A type that teardown does not read, such as a database, shows only as its interface.
		subnet, group := g.oneOf(g.subnets), g.oneOf(g.groups)
		ok(g.EC2.CreateNetworkInterface(g.t.Context(), &ec2.CreateNetworkInterfaceInput{SubnetId: &subnet.id, Groups: []string{group.id}}))(g.t)
		g.add("", false, subnet, group).name = "Database=" + infraID
	}
	g.zone(strangers)
	g.storage()
	g.roles()
}

func (g *generator) network(ours bool) {
	s := g.stranger
	if ours {
		s = g.own
	}
	n := s.Network()
	g.site.Network, g.vpc = n.VPC, g.add(n.VPC, ours)
	main := g.add(n.PublicTable, ours)
	main.whole, main.member, g.vpc.takes = g.vpc, true, []*built{main}
	g.add(n.FirstTable, ours, g.vpc)
	public := g.add(n.PublicSubnet, ours, g.vpc, g.add(n.InternetGateway, ours, g.vpc))
	nat := g.add(n.NATGateway, ours, public, g.add(n.Address, ours))
	private := g.add(n.PrivateSubnet, ours, g.vpc, nat, g.add(n.PrivateTable, ours, g.vpc), g.add(n.S3Endpoint, ours, g.vpc))
	g.subnets = []*built{public, private}
}

func (g *generator) instance(strangers int) {
	s, ours := g.maker(strangers)
	subnet, group := g.oneOf(g.subnets), g.oneOf(g.groups)
	instance := g.add(s.Instance(subnet.id, group.id), ours, subnet, group)
	if g.chance(30) {
		s, ours := g.maker(30)
		address := g.add(s.Address(), ours)
		ok(g.EC2.AssociateAddress(g.t.Context(), &ec2.AssociateAddressInput{AllocationId: &address.id, InstanceId: &instance.id}))(g.t)
		instance.uses = append(instance.uses, address)
	}
	if g.chance(50) {
		volume, goesAlong := g.volume(), g.chance(50)
		s.Attach(volume.id, instance.id, goesAlong)
		instance.uses = append(instance.uses, volume)
		if goesAlong {
			instance.takes = append(instance.takes, volume)
		}
	}
}

// volume makes what a claim gets.
func (g *generator) volume() *built {
	s, ours := g.maker(30)
	volume := g.add(g.Seed(g.t, moto.Tags{"CSIVolumeName": "pvc-1"}).Tag(s.Volume()), ours)
	volume.data, volume.wish = true, v1alpha1.WishWorkloadResources
	return volume
}

func (g *generator) storage() {
	s, ours := g.maker(40)
	snapshot := g.add(s.Snapshot(g.volume().id), ours)
	snapshot.data, snapshot.wish = true, v1alpha1.WishWorkloadResources
	s, ours = g.maker(40)
	bucket := g.add(s.Bucket(infraID+"-image-registry-"+g.ID), ours)
	bucket.name, bucket.data, bucket.wish = "Bucket="+bucket.id, true, v1alpha1.WishWorkloadResources
}

func (g *generator) zone(strangers int) {
	const name = "larch.hypershift.local"
	zone := g.add(g.own.HostedZone(name, g.vpc.id), true, g.vpc)
	zone.name = "HostedZone=" + zone.id
	zone.takes = []*built{g.add(g.own.Value(zone.id, "api."+name, "A", "10.0.0.8"), true)}
	if g.chance(2 * strangers) {
		zone.takes = append(zone.takes, g.add(g.stranger.Value(zone.id, "db."+name, "A", "10.0.0.9"), false))
	}
	for _, record := range zone.takes {
		record.member = true
	}
}

func (g *generator) roles() {
	for _, role := range []*built{
		g.add(g.stranger.Role(infraID+"-node-pool", "none"), true),
		g.add(g.stranger.Role(infraID+"-node-pool-2", "none"), false),
		g.add(g.Seed(g.t, moto.Tags{"hypershift.openshift.io/infra-id": "oak"}).Role(infraID+"-karpenter", "none"), false),
	} {
		role.wish = v1alpha1.WishIdentities
	}
}
