// Package capz keeps the Azure stand-in in step with the stand-in for Cluster API's provider.
package capz

import (
	"github.com/teardown/teardown/test/standin/azure"
	"github.com/teardown/teardown/test/standin/provider"
)

// Hooks make and remove a cluster's machines in a resource group. cluster is the name in their tags.
func Hooks(cloud *azure.Server, group, cluster string) provider.Hooks {
	return provider.Hooks{
		OnCreate: func(i provider.Instance) string {
			cloud.AddMachine(azure.Machine{Group: group, Name: i.Name, Cluster: cluster})
			return ""
		},
		OnDelete: func(i provider.Instance) error {
			cloud.Remove(i.Resources...)
			return nil
		},
	}
}
