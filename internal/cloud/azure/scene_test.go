package azure

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/cloud/cloudtest"
	"github.com/teardown/teardown/internal/judge"
	"github.com/teardown/teardown/internal/removal"
)

const (
	infraID = "larch-x7k2p"
	base    = "larch-" + infraID
	groups  = "/subscriptions/s/resourceGroups/"

	// These make up the cluster of newScene.
	home, networkGroup, nsgGroup = groups + base, groups + "larch-vnet-" + infraID, groups + "larch-nsg-" + infraID
	compute, networking          = "/providers/Microsoft.Compute/", "/providers/Microsoft.Network/"
	vm, osDisk                   = home + compute + "virtualMachines/w", home + compute + "disks/w_OSDisk"
	nic, volume                  = home + networking + "networkInterfaces/w-nic", home + compute + "disks/pvc-1"
	balancer, egressIP           = home + networking + "loadBalancers/" + infraID, home + networking + "publicIPAddresses/" + infraID
	serviceIP                    = home + networking + "publicIPAddresses/router"
	zone, zoneLink               = home + networking + "privateDnsZones/larch.example.com", zone + "/virtualNetworkLinks/" + base
	network, subnet              = networkGroup + networking + "virtualNetworks/" + base, network + "/subnets/default"
	nsg                          = nsgGroup + networking + "networkSecurityGroups/" + base + "-nsg"
	record                       = groups + "dns" + networking + "dnsZones/example.com/A/*.apps.larch"

	// These are for a case to add.
	team     = groups + "team"
	otherVM  = team + compute + "virtualMachines/x"
	otherNIC = team + networking + "networkInterfaces/x-nic"
	database = home + "/providers/Microsoft.DBforPostgreSQL/flexibleServers/orders"
	account  = home + "/providers/Microsoft.Storage/storageAccounts/clusterq2x8z"
	image    = home + compute + "images/" + bootImage
)

var (
	began       = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	ingressRole = home + "/providers/Microsoft.Authorization/roleAssignments/" + roleName(infraID, "ingress", home)
)

type (
	tags   = map[string]string
	object = map[string]any
)

func ownedBy(cluster string) tags {
	return tags{"sigs.k8s.io_cluster-api-provider-azure_cluster_" + cluster: "owned"}
}

func ref(id string) object { return object{"id": id} }

// parts is a list of one nested part with the given properties.
func parts(properties object) []object { return []object{{"properties": properties}} }

// scene is a subscription as ARM describes it, and what the user asks for.
type scene struct {
	cloud.Scope
	terms   judge.Terms
	options Options
	// documents are by id. read holds what a survey learns of an item from further calls.
	documents map[string]object
	read      map[string]func(*item)
}

// newScene is a hosted cluster with one machine, one volume and one Service. --infra --include-data deletes all of it.
func newScene() *scene {
	s := &scene{documents: map[string]object{}, read: map[string]func(*item){}, terms: judge.Terms{IncludeData: true, Began: began}}
	s.Extent, s.Site = cloud.ExtentInfrastructure, siteOf("larch", infraID)
	s.Site.Network = network
	for _, id := range []string{home, networkGroup, nsgGroup, ingressRole, nsg, zone, osDisk, record} {
		s.add(id, nil, nil)
	}
	s.add(zoneLink, nil, object{"virtualNetwork": ref(network)})
	s.add(network, nil, object{"subnets": []object{{"id": subnet, "properties": object{"networkSecurityGroup": ref(nsg)}}}})
	s.add(vm, ownedBy(infraID), object{
		"storageProfile": object{"osDisk": object{"createOption": "FromImage", "managedDisk": ref(osDisk)}},
		"networkProfile": object{"networkInterfaces": []object{ref(nic)}},
	})
	s.add(nic, ownedBy(infraID), object{"ipConfigurations": parts(object{"subnet": ref(subnet)})})
	s.add(volume, tags{volumeTag: "pvc-1"}, nil)

	egress, service := balancer+"/frontendIPConfigurations/egress", balancer+"/frontendIPConfigurations/router"
	s.add(egressIP, nil, object{"ipConfiguration": ref(egress)})
	s.add(serviceIP, tags{"k8s-azure-service": "default/router"}, object{"ipConfiguration": ref(service)})
	s.add(balancer, nil, object{
		"frontendIPConfigurations": parts(object{"publicIPAddress": ref(serviceIP)}),
		"outboundRules":            parts(object{"frontendIPConfigurations": []object{ref(egress)}}),
	})
	return s
}

func siteOf(name, infraID string) v1alpha1.Site {
	return v1alpha1.Site{
		Provider: v1alpha1.ProviderAzure, Hosted: true, Namespace: "clusters", Name: name, InfraID: infraID, Account: "s",
		ResourceGroup: name + "-" + infraID, BaseDomain: "example.com",
	}
}

func (s *scene) add(id string, tags tags, properties object) {
	s.documents[id] = object{"id": id, "tags": tags, "properties": lo.Assign(properties)}
}

// step changes a scene.
type step = func(*scene)

func all(steps ...step) step {
	return func(s *scene) {
		for _, step := range steps {
			step(s)
		}
	}
}

func with(id string, tags tags, properties object) step {
	return func(s *scene) { s.add(id, tags, properties) }
}

func without(ids ...string) step {
	return func(s *scene) { s.documents = lo.OmitByKeys(s.documents, ids) }
}

func retag(id string, to tags) step { return func(s *scene) { s.documents[id]["tags"] = to } }

func set(id, property string, value any) step {
	return func(s *scene) { s.documents[id]["properties"].(object)[property] = value }
}

// swept makes the scene a sweep of the given ids.
func swept(origin v1alpha1.Origin, ids ...string) step {
	return func(s *scene) {
		s.Extent = cloud.ExtentRecorded
		s.Recorded = lo.Map(ids, func(id string, _ int) v1alpha1.RecordedResource {
			return v1alpha1.RecordedResource{CloudResource: v1alpha1.CloudResource{Provider: v1alpha1.ProviderAzure, ID: id}, Origin: origin}
		})
	}
}

// namedBy makes the scene a sweep of what one object of the management cluster named.
func namedBy(kind, name string, ids ...string) step {
	return all(swept(v1alpha1.OriginObject, ids...), func(s *scene) {
		for i := range s.Recorded {
			s.Recorded[i].Object = &v1alpha1.Ref{Kind: kind, Name: name}
		}
	})
}

func nextTo(edit func(*v1alpha1.Site)) step {
	return func(s *scene) {
		oak := siteOf("oak", "oak-1")
		edit(&oak)
		s.Neighbours = []v1alpha1.Site{oak}
	}
}

// survey enters every document, as a survey does whose reads all succeed.
func (s *scene) survey() *surveyor {
	v := (&Provider{options: s.options}).newSurveyor(s.Scope)
	byParent := map[string][]*resource{}
	for _, document := range s.documents {
		r := lo.Must(decodeResource(lo.Must(json.Marshal(document))))
		v.add(r)
		if enclosing := r.id.enclosing(); len(enclosing) > 0 {
			byParent[enclosing[0].key] = append(byParent[enclosing[0].key], r)
		}
	}
	for _, it := range v.sorted() {
		switch contents := byParent[it.id.key]; it.id.kind {
		case kindGroup:
			v.enterGroup(it, contents, nil)
		case kindNetwork:
			v.enterChildren(it, subnetsOf(it.resource), nil)
		case kindPrivateZone:
			v.enterChildren(it, contents, nil)
		}
	}
	for id, read := range s.read {
		read(v.items[keyOf(id)])
	}
	return v
}

// remove hands the driver's facts to the product's own loop, and returns the subscription as that leaves it.
func (s *scene) remove(t *testing.T) (*cloudtest.Account, []cloud.Finding) {
	t.Helper()
	left := &cloudtest.Account{Resources: s.survey().result().Resources}
	outcome, err := removal.Run(t.Context(), left, removal.Request{Scope: s.Scope, Terms: s.terms})
	if err != nil {
		t.Fatal(err)
	}
	return left, outcome.Findings
}

// twins are two scenes that differ in one fact. The subject goes in the first, and stays in the second.
type twins struct {
	name, subject string
	// given, unless nil, sets up both scenes, and but changes the second.
	given, but step
	why        v1alpha1.SpareReason
	reason     string
}

func testTwins(t *testing.T, cases []twins) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			first, second, key := newScene(), newScene(), keyOf(c.subject)
			if c.given != nil {
				c.given(first)
				c.given(second)
			}
			c.but(second)

			if left, findings := first.remove(t); left.Find(key) != nil || findingOf(findings, key).State != v1alpha1.ResourceAbsent {
				t.Errorf("the first twin was not deleted: %+v", findingOf(findings, key))
			}
			left, findings := second.remove(t)
			if got := findingOf(findings, key); left.Find(key) == nil || got.Why != c.why || !strings.Contains(got.Reason, c.reason) {
				t.Errorf("the second twin is %s as %q (%s), want it spared as %q (%s)", got.State, got.Why, got.Reason, c.why, c.reason)
			}
		})
	}
}

func findingOf(findings []cloud.Finding, key string) cloud.Finding {
	if i := slices.IndexFunc(findings, func(f cloud.Finding) bool { return keyOf(f.ID) == key }); i >= 0 {
		return findings[i]
	}
	return cloud.Finding{}
}
