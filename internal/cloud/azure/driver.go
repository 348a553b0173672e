package azure

import (
	"context"
	"fmt"
	"time"

	"github.com/samber/lo"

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
		OperatorDomain:    "azure.com",
	}
}

// hostedGrace allows for the time that Azure takes to remove a private link.
func hostedGrace(hosted *snapshot.Object) time.Duration {
	if topology := hosted.Text("spec.platform.azure.topology"); topology == "Private" || topology == "PublicAndPrivate" {
		return 20 * time.Minute
	}
	return 0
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
	return lo.Map(id.holders(), func(holder resourceID, _ int) string { return holder.path })
}

// Named implements cloud.Naming.
func (Driver) Named(site v1alpha1.Site) []string {
	named := append([]string{site.Network, site.PublicZoneID, site.PrivateZoneID}, site.References...)
	group, err := groupID(site.Account, site.ResourceGroup)
	if err == nil {
		named = append(named, group.path)
	}
	return lo.Compact(named)
}
