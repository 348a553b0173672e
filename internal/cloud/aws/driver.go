package aws

import (
	"context"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/arn"
	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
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
		HostedIdentity:    []string{v1alpha1.ConditionValidAWSIdentity, "ValidOIDCConfiguration"},
		// The control-plane-operator lets go whether or not it has deleted the default security group.
		HostedReceipt: "AWSDefaultSecurityGroupDeleted",
	}
}

// Identity implements cloud.Driver.
func (Driver) Identity(credentials v1alpha1.CloudCredentials) *v1alpha1.CloudIdentity {
	return credentials.AWS
}

// Connect implements cloud.Driver.
func (Driver) Connect(ctx context.Context, identity v1alpha1.CloudIdentity, secret map[string][]byte) (cloud.Provider, error) {
	return connect(ctx, Options{Secret: secret, UseDefaultChain: identity.WorkloadIdentity, ManagementAccount: identity.ManagementAccount})
}

// connect keeps a nil *Provider from becoming an interface that is not nil.
func connect(ctx context.Context, o Options) (cloud.Provider, error) {
	provider, err := New(ctx, o)
	if err != nil {
		return nil, err
	}
	return provider, nil
}

// Key implements cloud.Naming. An ARN stays as it is, because it says which account to look in.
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

// Holders implements cloud.Naming. Only a DNS record's id names what holds it.
func (Driver) Holders(id string) []string {
	if r, ok := parseShape(id); ok && r.kind == kindRecord {
		zone, _, _ := strings.Cut(r.id, "/")
		return []string{zone}
	}
	return nil
}

// Named implements cloud.Naming.
func (Driver) Named(site v1alpha1.Site) []string {
	return lo.Compact(append([]string{site.Network, site.PublicZoneID, site.PrivateZoneID}, site.References...))
}
