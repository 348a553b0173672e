package aws

import (
	"context"
	"path"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/arn"
	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

func init() { cloud.Register(Driver{}) }

// Driver implements cloud.Driver.
type Driver struct{}

// Traits implements cloud.Driver.
func (Driver) Traits() cloud.Traits {
	return cloud.Traits{
		Name:              v1alpha1.ProviderAWS,
		IdentityCondition: v1alpha1.ConditionValidAWSIdentity,
		CredentialsFlag:   "aws-creds",
		TimeoutFlag:       "aws-infra-grace-period",
		PoolReferences:    []string{"spec.platform.aws.subnet.id", "spec.platform.aws.securityGroups.#.id", "spec.platform.aws.instanceProfile"},
		HostedIdentity:    []string{v1alpha1.ConditionValidAWSIdentity, "ValidOIDCConfiguration"},
		// The control-plane-operator lets go whether or not it has deleted the default security group.
		HostedReceipt: "AWSDefaultSecurityGroupDeleted",

		IngressFinalizers: []string{"ingress.k8s.aws/resources", "group.ingress.k8s.aws/", "gateway.k8s.aws/alb", "gateway.k8s.aws/nlb"},
		BalancerHost:      balancerDomain,
	}
}

// Identity implements cloud.Driver.
func (Driver) Identity(credentials v1alpha1.CloudCredentials) *v1alpha1.CloudIdentity {
	return credentials.AWS
}

// Connect implements cloud.Driver.
func (Driver) Connect(ctx context.Context, identity v1alpha1.CloudIdentity, secret map[string][]byte) (cloud.Provider, error) {
	return New(ctx, Options{Secret: secret, UseDefaultChain: identity.WorkloadIdentity, ManagementAccount: identity.ManagementAccount})
}

// Key implements cloud.Driver. An ARN stays as it is, because it says which account to look in.
func (Driver) Key(id string) string { return keyOf(id) }

func keyOf(id string) string {
	if arn.IsARN(id) {
		return id
	}
	if r, ok := parseShape(id); ok {
		return r.id
	}
	return zoneID(&id)
}

// Holders implements cloud.Driver. Only a DNS record's id names what holds it.
func (Driver) Holders(id string) []string {
	if r, ok := parseShape(id); ok && r.kind == kindRecord {
		zone, _, _ := strings.Cut(r.id, "/")
		return []string{zone}
	}
	return nil
}

// Named implements cloud.Driver.
func (Driver) Named(site v1alpha1.Site) []string {
	return lo.Compact(append([]string{site.Network, site.PublicZoneID, site.PrivateZoneID}, site.References...))
}

// LocateHosted implements cloud.Driver.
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

// LocateCluster implements cloud.Driver.
func (Driver) LocateCluster(site *v1alpha1.Site, s *snapshot.Snapshot, infra *snapshot.Object) {
	site.Region, site.Network = infra.Text("spec.region"), infra.Text("spec.network.vpc.id")
	site.ManagedName = infra.Text("spec.eksClusterName")
	cloud.AddReferences(site, infra, "spec.network.subnets.#.resourceID", "spec.network.subnets.#.id")
	// The provider makes the load balancer with the machines' credentials.
	if balancer := infra.Field("status.networkStatus.apiServerElb"); balancer.Get("tags").Map()[capaTagPrefix+site.InfraID].Str == owned {
		site.Account = accountOf(balancer.Get("arn").Str)
	}
	if site.Account != "" || infra.Text("spec.identityRef.kind") != "AWSClusterRoleIdentity" {
		return
	}
	kind := infra.Kind
	kind.Group, kind.Kind = upstream.InfrastructureGroup, "AWSClusterRoleIdentity"
	if identity, _ := s.Get(kind, "", infra.Text("spec.identityRef.name")); identity != nil {
		site.Account = accountOf(identity.Text("spec.roleARN"))
	}
}

func accountOf(id string) string {
	parsed, _ := arn.Parse(id)
	return parsed.AccountID
}

// Volume implements cloud.Driver.
func (Driver) Volume(volume *corev1.PersistentVolume) (resourceType, id string) {
	switch spec := volume.Spec; {
	case spec.CSI != nil && spec.CSI.Driver == "ebs.csi.aws.com":
		return kindVolume.String(), spec.CSI.VolumeHandle
	case spec.AWSElasticBlockStore != nil:
		// The in-tree driver wrote aws://<zone>/<id>.
		return kindVolume.String(), path.Base(spec.AWSElasticBlockStore.VolumeID)
	}
	return "", ""
}

// Registry implements cloud.Driver.
func (Driver) Registry(config, _ *snapshot.Object) (resourceType, id string) {
	return kindBucket.String(), config.Text("status.storage.s3.bucket")
}
