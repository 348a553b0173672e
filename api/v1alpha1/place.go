package v1alpha1

import (
	"cmp"
	"strings"
)

// Place says where to look for a cloud resource. A field is empty where the cloud has no such thing, or no object names it.
type Place struct {
	// Server is the host that manages the resource, such as a vCenter.
	Server string `json:"server,omitempty"`
	// Account is the AWS account, the Azure subscription, or the cloud's name in OpenStack's clouds.yaml.
	Account string `json:"account,omitempty"`
	// Project is the GCP project, IBM Cloud's workspace or resource group, or KubeVirt's namespace.
	Project string `json:"project,omitempty"`
	// Region is the region, or vSphere's datacenter.
	Region string `json:"region,omitempty"`
	Zone   string `json:"zone,omitempty"`
}

// Or fills the empty fields from another place.
func (p Place) Or(other Place) Place {
	return Place{
		Server: cmp.Or(p.Server, other.Server), Account: cmp.Or(p.Account, other.Account), Project: cmp.Or(p.Project, other.Project),
		Region: cmp.Or(p.Region, other.Region), Zone: cmp.Or(p.Zone, other.Zone),
	}
}

// String spells the known fields, widest first, as in "account=123456789012,region=eu-west-3".
func (p Place) String() string {
	var known []string
	for _, field := range [][2]string{{"server", p.Server}, {"account", p.Account}, {"project", p.Project}, {"region", p.Region}, {"zone", p.Zone}} {
		if field[1] != "" {
			known = append(known, field[0]+"="+field[1])
		}
	}
	return strings.Join(known, ",")
}
