package azure

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/snapshot"
)

// credentialsKey is where the controller's Secret holds what a credentials file would.
const credentialsKey = "credentials"

// Driver is Azure's cloud.Driver.
type Driver struct{}

func init() { cloud.Register(Driver{}) }

// Traits implements cloud.Driver.
func (Driver) Traits() cloud.Traits {
	return cloud.Traits{
		Name:              v1alpha1.ProviderAzure,
		IdentityCondition: v1alpha1.ConditionValidAzureIdentity,
		CredentialsFlag:   "azure-creds",
		RequiredFlags:     []string{"azure-creds", "dns-zone-rg-name"},
		SingleFlags:       []string{"resource-group-name"},
		HostedGrace:       hostedGrace,
		HostedPatience:    10 * time.Minute,
		PoolReferences:    []string{"spec.platform.azure.subnetID", "spec.platform.azure.image.imageID", "spec.platform.azure.osDisk.encryptionSetID"},
		OperatorDomain:    "azure.com",
		BalancerHost:      containersGatewayHost,
	}
}

// containersGatewayHost matches a frontend of an Application Gateway for Containers.
var containersGatewayHost = regexp.MustCompile(`\.alb\.azure\.com\.?$`)

// hostedGrace allows for the time that Azure takes to remove a private link.
func hostedGrace(hosted *snapshot.Object) time.Duration {
	if hasPrivateLink(hosted) {
		return 20 * time.Minute
	}
	return 0
}

func hasPrivateLink(hosted *snapshot.Object) bool {
	topology := hosted.Text("spec.platform.azure.topology")
	return topology == "Private" || topology == "PublicAndPrivate"
}

// Identity implements cloud.Driver.
func (Driver) Identity(credentials v1alpha1.CloudCredentials) *v1alpha1.CloudIdentity {
	return credentials.Azure
}

// Connect implements cloud.Driver.
func (Driver) Connect(_ context.Context, identity v1alpha1.CloudIdentity, secret map[string][]byte) (cloud.Provider, error) {
	if identity.SecretName != "" && len(secret[credentialsKey]) == 0 {
		return nil, fmt.Errorf("the key %q is missing from Secret %s", credentialsKey, identity.SecretName)
	}
	provider, err := New(Options{Credentials: secret[credentialsKey], UseDefaultChain: identity.WorkloadIdentity})
	if err != nil {
		return nil, err
	}
	return provider, nil
}

// Key puts an ARM id in lower case: ARM ignores case, and its providers spell one id in several ways.
func (Driver) Key(id string) string { return keyOf(id) }

// Holders returns the group of an ARM id, and each resource that it is nested in; or a share's storage account.
func (Driver) Holders(text string) []string {
	id, err := parseID(text)
	if err != nil {
		return accountOfShare(text)
	}
	return lo.Map(id.enclosing(), func(outer resourceID, _ int) string { return outer.path })
}

// Named implements cloud.Driver.
func (Driver) Named(site v1alpha1.Site) []string {
	named := append([]string{site.Network, site.PublicZoneID, site.PrivateZoneID}, site.References...)
	group, err := groupID(site.Account, site.ResourceGroup)
	if err == nil {
		named = append(named, group.path)
	}
	return lo.Compact(named)
}

// LocateHosted implements cloud.Driver.
func (Driver) LocateHosted(site *v1alpha1.Site, hosted *snapshot.Object) {
	platform := hosted.Field("spec.platform.azure")
	site.Account, site.Region = platform.Get("subscriptionID").Str, platform.Get("location").Str
	site.Cloud, site.ResourceGroup, site.Network = platform.Get("cloud").Str, platform.Get("resourceGroup").Str, platform.Get("vnetID").Str
	cloud.AddReferences(site, hosted, "spec.platform.azure.subnetID", "spec.platform.azure.securityGroupID",
		"spec.platform.azure.private.privateLink.natSubnetID")
	if hasPrivateLink(hosted) && site.InfraID != "" && hosted.Text("spec.platform.azure.private.privateLink.natSubnetID") == "" {
		site.NATSubnet = site.InfraID + "-pls-nat"
	}
	// A prefix that is set and empty means none; an unset one is the cluster's name.
	if site.BaseDomainPrefix == "" && hosted.Field("spec.dns.baseDomainPrefix").Exists() {
		site.BaseDomainPrefix = noPrefix
	}
}

// LocateCluster implements cloud.Driver.
func (Driver) LocateCluster(site *v1alpha1.Site, _ *snapshot.Snapshot, infra *snapshot.Object) {
	site.Account, site.Region, site.Cloud = infra.Text("spec.subscriptionID"), infra.Text("spec.location"), infra.Text("spec.azureEnvironment")
	site.ResourceGroup = cmp.Or(infra.Text("spec.resourceGroup"), infra.Text("spec.resourceGroupName"))
	site.Network = infra.Text("spec.networkSpec.vnet.id")
	// CAPZ tells the cloud provider to put Services on the nodes' outbound balancer.
	site.ServiceBalancer = infra.Text("spec.networkSpec.nodeOutboundLB.name")
	cloud.AddReferences(site, infra, "spec.networkSpec.subnets.#.id")
}

// Volume implements cloud.Driver. A file share or a blob container has no ARM id in its volume.
func (Driver) Volume(volume *corev1.PersistentVolume) (resourceType, id string) {
	switch source := volume.Spec; {
	case source.AzureDisk != nil:
		return "Disk", source.AzureDisk.DataDiskURI
	case source.AzureFile != nil:
		return "Volume", source.AzureFile.ShareName
	case source.CSI == nil:
		return "", ""
	case source.CSI.Driver == "disk.csi.azure.com":
		return "Disk", source.CSI.VolumeHandle
	case source.CSI.Driver == "file.csi.azure.com", source.CSI.Driver == "blob.csi.azure.com":
		return "Volume", source.CSI.VolumeHandle
	default:
		return "", ""
	}
}

// accountOfShare reads the volume handle <group>#<account>#<share or container>, which may go on.
func accountOfShare(handle string) []string {
	fields := strings.Split(handle, "#")
	if len(fields) < 3 || fields[1] == "" {
		return nil
	}
	return []string{accountAlias(fields[1])}
}

// accountAlias names a storage account without its group or subscription. Its name is unique in all of Azure.
func accountAlias(name string) string { return "storage-account:" + strings.ToLower(name) }

// Registry gives the storage account's ARM id where the HostedCluster names the group, and otherwise its bare name.
func (Driver) Registry(config, hosted *snapshot.Object) (resourceType, id string) {
	name := config.Text("status.storage.azure.accountName")
	if name == "" {
		return "", ""
	}
	if hosted == nil {
		return "StorageAccount", name
	}
	group, err := groupID(hosted.Text("spec.platform.azure.subscriptionID"), hosted.Text("spec.platform.azure.resourceGroup"))
	if err != nil {
		return "StorageAccount", name
	}
	return "StorageAccount", group.member(kindStorage, name).path
}
