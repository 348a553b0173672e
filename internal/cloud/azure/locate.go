package azure

import (
	"cmp"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/snapshot"
)

// LocateHosted implements cloud.Locator.
func (Driver) LocateHosted(site *v1alpha1.Site, hosted *snapshot.Object) {
	platform := hosted.Field("spec.platform.azure")
	site.Account, site.Region = platform.Get("subscriptionID").Str, platform.Get("location").Str
	site.Cloud, site.ResourceGroup, site.Network = platform.Get("cloud").Str, platform.Get("resourceGroup").Str, platform.Get("vnetID").Str
	cloud.AddReferences(site, hosted, "spec.platform.azure.subnetID", "spec.platform.azure.securityGroupID",
		"spec.platform.azure.private.privateLink.natSubnetID")
}

// LocatePool implements cloud.Locator.
func (Driver) LocatePool(site *v1alpha1.Site, pool *snapshot.Object) {
	cloud.AddReferences(site, pool, "spec.platform.azure.subnetID", "spec.platform.azure.image.imageID", "spec.platform.azure.osDisk.encryptionSetID")
}

// LocateCluster implements cloud.Locator.
func (Driver) LocateCluster(site *v1alpha1.Site, _ *snapshot.Snapshot, infra *snapshot.Object) {
	site.Account, site.Region, site.Cloud = infra.Text("spec.subscriptionID"), infra.Text("spec.location"), infra.Text("spec.azureEnvironment")
	site.ResourceGroup = cmp.Or(infra.Text("spec.resourceGroup"), infra.Text("spec.resourceGroupName"))
	site.Network = infra.Text("spec.networkSpec.vnet.id")
	cloud.AddReferences(site, infra, "spec.networkSpec.subnets.#.id")
}
