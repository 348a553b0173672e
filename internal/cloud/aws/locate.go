package aws

import (
	"github.com/aws/aws-sdk-go-v2/aws/arn"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/snapshot"
)

// LocateHosted implements cloud.Locator.
func (Driver) LocateHosted(site *v1alpha1.Site, hosted *snapshot.Object) {
	platform := hosted.Field("spec.platform.aws")
	site.Region, site.Network = platform.Get("region").Str, platform.Get("cloudProviderConfig.vpc").Str
	// A prefix that is set and empty means none; an unset one is the cluster's name.
	if site.BaseDomainPrefix == "" && hosted.Field("spec.dns.baseDomainPrefix").Exists() {
		site.BaseDomainPrefix = noPrefix
	}
	// Machines are made under this role, so its account is theirs, also in a shared VPC.
	site.Account = accountOf(platform.Get("rolesRef.nodePoolManagementARN").Str)
	// The control plane assumes this role to make its endpoint and security group in a shared VPC.
	site.NetworkAccount = accountOf(platform.Get("sharedVPC.rolesRef.controlPlaneARN").Str)
	cloud.AddReferences(site, hosted, "spec.platform.aws.cloudProviderConfig.subnet.id",
		"spec.platform.aws.sharedVPC.localZoneID", "spec.platform.aws.rolesRef.@values", "spec.platform.aws.sharedVPC.rolesRef.@values")
}

// LocatePool implements cloud.Locator.
func (Driver) LocatePool(site *v1alpha1.Site, pool *snapshot.Object) {
	cloud.AddReferences(site, pool, "spec.platform.aws.subnet.id", "spec.platform.aws.securityGroups.#.id", "spec.platform.aws.instanceProfile")
}

// LocateCluster implements cloud.Locator.
func (Driver) LocateCluster(site *v1alpha1.Site, s *snapshot.Snapshot, infra *snapshot.Object) {
	site.Region, site.Network = infra.Text("spec.region"), infra.Text("spec.network.vpc.id")
	cloud.AddReferences(site, infra, "spec.network.subnets.#.resourceID", "spec.network.subnets.#.id")
	if infra.Text("spec.identityRef.kind") != "AWSClusterRoleIdentity" {
		return
	}
	kind := infra.Kind
	kind.Group, kind.Kind = "infrastructure.cluster.x-k8s.io", "AWSClusterRoleIdentity"
	if identity, _ := s.Get(kind, "", infra.Text("spec.identityRef.name")); identity != nil {
		site.Account = accountOf(identity.Text("spec.roleARN"))
	}
}

func accountOf(id string) string {
	parsed, _ := arn.Parse(id)
	return parsed.AccountID
}
