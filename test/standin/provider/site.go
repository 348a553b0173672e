package provider

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"

	"github.com/google/uuid"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
)

// Site is where a cluster's machines run.
type Site struct {
	Platform kinds.Platform
	// Account is the subscription, account, project or workspace.
	Account       string
	Region        string
	ResourceGroup string
	Hooks
}

// Hooks keep a cloud stand-in in step with the provider. Any may be nil, and
// they are called concurrently.
type Hooks struct {
	// OnCreate may return the providerID to use, where the cloud chooses ids.
	OnCreate func(Instance) (providerID string)
	// OnDelete runs before the finalizer goes, possibly more than once. An
	// error keeps the finalizer and shows as a failed delete.
	OnDelete func(Instance) error
	// Runs says whether an abandoned instance is still there. If it is nil, one always is.
	Runs func(Instance) bool
}

// Instance is a machine as its cloud knows it.
type Instance struct {
	Name, ProviderID string
	// Resources are, on Azure, the ARM ids of the VM, its NIC, its disk and any
	// public IP; on AWS, the instance id; elsewhere, the providerID.
	Resources []string
}

// Create gives an infrastructure machine its ids, in memory, and tells the cloud.
func (s Site) Create(o *standin.Object) {
	s.identify(o, s.providerID(o.GetNamespace(), o.GetName()))
	if s.OnCreate == nil {
		return
	}
	if id := s.OnCreate(s.Describe(o)); id != "" {
		s.identify(o, id)
	}
}

func (s Site) identify(o *standin.Object, providerID string) {
	standin.Set(o, providerID, "spec", "providerID")
	if s.Platform == kinds.AWS {
		standin.Set(o, lastSegment(providerID), "spec", "instanceID")
	}
}

// Describe lists what stands behind an infrastructure machine.
func (s Site) Describe(o *standin.Object) Instance {
	i := Instance{Name: o.GetName(), ProviderID: standin.Text(o, "spec", "providerID")}
	switch s.Platform {
	case kinds.Azure:
		under := s.AzureGroupID() + "/providers/"
		i.Resources = []string{
			armID(i.ProviderID),
			under + "Microsoft.Network/networkInterfaces/" + i.Name + "-nic",
			under + "Microsoft.Compute/disks/" + i.Name + "_OSDisk",
		}
		if public, _, _ := unstructured.NestedBool(o.Object, "spec", "allocatePublicIP"); public {
			i.Resources = append(i.Resources, under+"Microsoft.Network/publicIPAddresses/pip-"+i.Name)
		}
	case kinds.AWS:
		i.Resources = []string{lastSegment(i.ProviderID)}
	default:
		i.Resources = []string{i.ProviderID}
	}
	return i
}

// AzureGroupID is the resource group's ARM id.
func (s Site) AzureGroupID() string {
	return "/subscriptions/" + s.Account + "/resourceGroups/" + s.ResourceGroup
}

func (s Site) providerID(namespace, name string) string {
	sum := sha256.Sum256([]byte(namespace + "/" + name))
	id := uuid.NewSHA1(uuid.NameSpaceDNS, sum[:]).String()
	switch s.Platform {
	case kinds.Azure:
		s.ResourceGroup = strings.ToLower(s.ResourceGroup)
		return "azure://" + s.AzureGroupID() + "/providers/Microsoft.Compute/virtualMachines/" + name
	case kinds.AWS:
		return fmt.Sprintf("aws:///%sa/i-0%s", s.Region, hex.EncodeToString(sum[:8]))
	case kinds.GCP:
		return fmt.Sprintf("gce://%s/%s-a/%s", s.Account, s.Region, name)
	case kinds.OpenStack:
		return "openstack:///" + id
	case kinds.PowerVS:
		return fmt.Sprintf("ibmpowervs://%s/dal10/%s/%s", s.Region, s.Account, id)
	case kinds.Agent:
		return "agent://" + id
	}
	return "kubevirt://" + name
}

func armID(providerID string) string { return strings.TrimPrefix(providerID, "azure://") }

func lastSegment(id string) string { return id[strings.LastIndex(id, "/")+1:] }
