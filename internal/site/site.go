// Package site reads from a cluster's objects where it lives in its cloud.
package site

import (
	"cmp"
	"slices"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

// Of returns the site of a HostedCluster, or else of a Cluster API cluster; nil if there is neither.
func Of(s *snapshot.Snapshot, cluster, hosted *snapshot.Object) *v1alpha1.Site {
	switch {
	case hosted != nil:
		return ofHosted(s.Whole(hosted))
	case cluster != nil:
		return ofCluster(s, s.Whole(cluster))
	default:
		return nil
	}
}

// Neighbours returns the sites of all clusters but the given HostedCluster's.
// Unless complete is true, one may be missing.
func Neighbours(s *snapshot.Snapshot, own v1alpha1.Ref) (sites []v1alpha1.Site, complete bool) {
	hosted, hostedCovered := s.List(snapshot.HostedCluster, "")
	known := map[string]bool{own.Namespace + "/" + own.Name: true}
	for _, o := range hosted {
		known[o.Namespace+"/"+o.Name] = true
		if o.UID != own.UID {
			sites = append(sites, *ofHosted(o))
		}
	}
	// A NodePool may sit in another subnet or group than its cluster.
	pools, poolsCovered := s.List(snapshot.NodePool, "")
	for _, pool := range pools {
		i := slices.IndexFunc(sites, func(n v1alpha1.Site) bool {
			return n.Namespace == pool.Namespace && n.Name == pool.Text("spec.clusterName")
		})
		if i >= 0 {
			sites[i].References = append(sites[i].References, texts(pool,
				"spec.platform.azure.subnetID", "spec.platform.azure.image.imageID",
				"spec.platform.azure.osDisk.encryptionSetID", "spec.platform.aws.subnet.id")...)
		}
	}
	clusters, clustersCovered := s.List(snapshot.Cluster, "")
	for _, o := range clusters {
		if !known[o.Annotations["hypershift.openshift.io/cluster"]] {
			sites = append(sites, *ofCluster(s, o))
		}
	}
	return sites, hostedCovered && poolsCovered && clustersCovered
}

func ofHosted(o *snapshot.Object) *v1alpha1.Site {
	site := &v1alpha1.Site{
		Provider: o.Text("spec.platform.type"), Hosted: true,
		Name: o.Name, Namespace: o.Namespace, InfraID: o.Text("spec.infraID"),
		BaseDomain: o.Text("spec.dns.baseDomain"), BaseDomainPrefix: o.Text("spec.dns.baseDomainPrefix"),
		PublicZoneID: o.Text("spec.dns.publicZoneID"), PrivateZoneID: o.Text("spec.dns.privateZoneID"),
	}
	switch site.Provider {
	case v1alpha1.ProviderAzure:
		azure := o.Field("spec.platform.azure")
		site.Account, site.Region = azure.Get("subscriptionID").Str, azure.Get("location").Str
		site.Cloud, site.ResourceGroup, site.Network = azure.Get("cloud").Str, azure.Get("resourceGroup").Str, azure.Get("vnetID").Str
		site.References = texts(o, "spec.platform.azure.subnetID", "spec.platform.azure.securityGroupID",
			"spec.platform.azure.private.privateLink.natSubnetID")
	case v1alpha1.ProviderAWS:
		aws := o.Field("spec.platform.aws")
		site.Region, site.Network = aws.Get("region").Str, aws.Get("cloudProviderConfig.vpc").Str
		// HyperShift's word for a prefix that is set and empty; an unset one is the cluster's name.
		if site.BaseDomainPrefix == "" && o.Field("spec.dns.baseDomainPrefix").Exists() {
			site.BaseDomainPrefix = "none"
		}
		// Machines are made under this role, so its account is theirs, also in a shared VPC.
		site.Account = accountOf(aws.Get("rolesRef.nodePoolManagementARN").Str)
		site.References = texts(o, "spec.platform.aws.cloudProviderConfig.subnet.id",
			"spec.platform.aws.sharedVPC.localZoneID", "spec.platform.aws.rolesRef.@values")
	}
	return site
}

func ofCluster(s *snapshot.Snapshot, o *snapshot.Object) *v1alpha1.Site {
	site := &v1alpha1.Site{Name: o.Name, Namespace: o.Namespace, InfraID: o.Name}
	kind := o.Text("spec.infrastructureRef.kind")
	site.Provider = strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(kind, "Cluster"), "Managed"), "ASO")
	if site.Provider != v1alpha1.ProviderAzure && site.Provider != v1alpha1.ProviderAWS {
		return site
	}
	// A managed cluster keeps its place on the control plane object.
	path := "spec.infrastructureRef"
	if strings.Contains(kind, "Managed") {
		path = "spec.controlPlaneRef"
	}
	infra := follow(s, o, path)
	if infra == nil {
		return site
	}
	if site.Provider == v1alpha1.ProviderAzure {
		site.Account, site.Region, site.Cloud = infra.Text("spec.subscriptionID"), infra.Text("spec.location"), infra.Text("spec.azureEnvironment")
		site.ResourceGroup = cmp.Or(infra.Text("spec.resourceGroup"), infra.Text("spec.resourceGroupName"))
		site.Network = infra.Text("spec.networkSpec.vnet.id")
		site.References = texts(infra, "spec.networkSpec.subnets.#.id")
		return site
	}
	site.Region, site.Network = infra.Text("spec.region"), infra.Text("spec.network.vpc.id")
	site.References = texts(infra, "spec.network.subnets.#.resourceID", "spec.network.subnets.#.id")
	if infra.Text("spec.identityRef.kind") == "AWSClusterRoleIdentity" {
		kind := infra.Kind
		kind.Group, kind.Kind = "infrastructure.cluster.x-k8s.io", "AWSClusterRoleIdentity"
		if identity, _ := s.Get(kind, "", infra.Text("spec.identityRef.name")); identity != nil {
			site.Account = accountOf(identity.Text("spec.roleARN"))
		}
	}
	return site
}

// follow resolves a reference in either Cluster API version.
func follow(s *snapshot.Snapshot, from *snapshot.Object, path string) *snapshot.Object {
	ref, kind := from.Field(path), from.Kind
	group, _, _ := strings.Cut(cmp.Or(ref.Get("apiGroup").Str, ref.Get("apiVersion").Str), "/")
	kind.Group, kind.Kind = group, ref.Get("kind").Str
	o, _ := s.Get(kind, from.Namespace, ref.Get("name").Str)
	return o
}

func accountOf(arn string) string {
	if parts := strings.Split(arn, ":"); len(parts) >= 6 && parts[0] == "arn" {
		return parts[4]
	}
	return ""
}

func texts(o *snapshot.Object, paths ...string) []string {
	var all []string
	for _, path := range paths {
		for _, value := range o.Field(path).Array() {
			if value.Str != "" && !slices.Contains(all, value.Str) {
				all = append(all, value.Str)
			}
		}
	}
	return all
}
