package azure

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
)

// resource holds the few fields of an ARM resource that decide anything.
type resource struct {
	id resourceID
	// links are a private zone's links to networks, which have to go before it.
	links []*resource

	ID                string
	Etag              string
	Tags              map[string]string
	ManagedBy         string
	ManagedByExtended []string
	// CreatedTime comes only from the group's index.
	CreatedTime string
	SystemData  struct{ CreatedAt string }
	Properties  properties
}

type reference struct{ ID string }

type properties struct {
	ProvisioningState                      string
	TimeCreated, CreatedOn                 string
	VMID, UniqueID, ResourceGUID           string
	OSType                                 string
	IPAddress, PrivateIPAddress            string
	DNSSettings                            struct{ FQDN string }
	Scope, PrincipalID                     string
	Metadata                               map[string]string
	VirtualMachine, VirtualNetwork, Subnet reference
	PrivateEndpoint, PrivateLinkService    reference
	IPConfiguration, NATGateway            reference
	VirtualMachines, NetworkInterfaces     []reference
	IPConfigurations                       []reference
	BackendIPConfigurations                []reference
	Subnets, BackendAddressPools           []part
	FrontendIPConfigurations               []part
	StorageProfile                         struct{ DataDisks []dataDisk }
}

type part struct {
	ID         string
	Properties properties
}

type dataDisk struct {
	DeleteOption string
	ManagedDisk  reference
}

// decodeResource ignores the properties of unknown types, which may reuse these names for other shapes.
func decodeResource(data []byte) (*resource, error) {
	var envelope struct {
		resource
		Properties json.RawMessage
	}
	if err := json.Unmarshal(data, &envelope); err != nil {
		return nil, err
	}
	r := &envelope.resource
	var err error
	if r.id, err = parseID(r.ID); err != nil {
		return nil, err
	}
	if envelope.Properties != nil && kindOf(r.id.kind).version != "" {
		err = json.Unmarshal(envelope.Properties, &r.Properties)
	}
	if len(r.Tags) == 0 {
		r.Tags = r.Properties.Metadata
	}
	return r, err
}

// created is zero when Azure does not say.
func (r *resource) created() time.Time {
	for _, text := range []string{r.Properties.TimeCreated, r.Properties.CreatedOn, r.SystemData.CreatedAt, r.CreatedTime} {
		for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05"} {
			if at, err := time.Parse(layout, text); err == nil && !at.IsZero() {
				return at
			}
		}
	}
	return time.Time{}
}

// incarnation differs between two resources that had the same name in turn.
func (r *resource) incarnation() string {
	if r.id.isRecord() {
		return r.Etag
	}
	p := r.Properties
	return cmp.Or(p.VMID, p.UniqueID, p.ResourceGUID, p.TimeCreated, p.CreatedOn)
}

// users are the ids of whatever would break, or be deleted too, if the resource went.
func (r *resource) users() []string {
	p := r.Properties
	ids := append([]string{r.ManagedBy}, r.ManagedByExtended...)
	add := func(references ...reference) {
		for _, ref := range references {
			ids = append(ids, ref.ID)
		}
	}
	switch kindOf(r.id.kind).noun {
	case "VM":
		for _, disk := range p.StorageProfile.DataDisks {
			if strings.EqualFold(disk.DeleteOption, "Delete") {
				add(disk.ManagedDisk)
			}
		}
	case "NIC":
		add(p.VirtualMachine, p.PrivateEndpoint, p.PrivateLinkService)
	case "PublicIP":
		add(p.IPConfiguration, p.NATGateway)
	case "AvailabilitySet":
		add(p.VirtualMachines...)
	case "LoadBalancer":
		// Azure deletes a load balancer that still serves machines without complaint.
		for _, pool := range p.BackendAddressPools {
			add(pool.Properties.BackendIPConfigurations...)
		}
	case "Subnet":
		add(p.IPConfigurations...)
	case "VirtualNetwork":
		for _, subnet := range p.Subnets {
			add(subnet.Properties.IPConfigurations...)
		}
	case "SecurityGroup", "RouteTable", "NATGateway":
		add(p.NetworkInterfaces...)
		for _, subnet := range p.Subnets {
			ids = append(ids, subnet.ID)
		}
	}
	// Azure names a private endpoint's NIC <endpoint>.nic.<guid>, and removes it with the endpoint.
	return slices.DeleteFunc(ids, func(id string) bool { return id == "" || strings.Contains(id, ".nic.") })
}

func (r *resource) hasTag(key string) bool {
	for k := range r.Tags {
		if strings.EqualFold(k, key) {
			return true
		}
	}
	return false
}

// forService reports a public IP that the cloud provider made for a Service.
func (r *resource) forService() bool { return r.hasTag("k8s-azure-service") }

// provisioned reports a volume or snapshot that the guest's CSI driver made.
func (r *resource) provisioned() bool {
	return r.hasTag("k8s-azure-created-by") || r.hasTag("kubernetes.io-created-for-pv-name")
}

func (r *resource) isOSDisk() bool {
	return r.id.kind == kindDisk && !r.provisioned() && strings.HasSuffix(r.id.key, "_osdisk")
}

func (r *resource) holdsData() bool {
	return r.id.kind == kindSnapshot || r.id.kind == kindStorage ||
		r.id.kind == kindDisk && !r.isOSDisk() && r.Properties.OSType == ""
}

func (r *resource) finding(reason string) cloud.Finding {
	f := newFinding(r.id, v1alpha1.ResourcePresent, reason)
	f.Data = r.holdsData()
	return f
}

func newFinding(id resourceID, state v1alpha1.ResourceState, reason string) cloud.Finding {
	return cloud.Finding{
		CloudResource: v1alpha1.CloudResource{Provider: v1alpha1.ProviderAzure, Type: kindOf(id.kind).noun, ID: id.path, State: state},
		Reason:        reason,
	}
}
