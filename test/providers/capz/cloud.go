package main

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/cloud"
	"github.com/Azure/azure-sdk-for-go/sdk/azidentity"
	"sigs.k8s.io/cluster-api-provider-azure/azure"
)

// replacePublicCloud gives the public cloud the endpoints in an environment file, because CAPZ accepts no cloud of another name.
func replacePublicCloud(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return fmt.Errorf("AZURE_ENVIRONMENT_FILEPATH must name the stand-in's environment file: %w", err)
	}
	var environment struct{ ResourceManagerEndpoint, ActiveDirectoryEndpoint, TokenAudience string }
	if err := json.Unmarshal(data, &environment); err != nil {
		return fmt.Errorf("read %s: %w", path, err)
	}
	// The SDK would fill an empty one with the real cloud's.
	if environment.ResourceManagerEndpoint == "" || environment.ActiveDirectoryEndpoint == "" {
		return fmt.Errorf("%s lacks resourceManagerEndpoint or activeDirectoryEndpoint", path)
	}
	cloud.AzurePublic = cloud.Configuration{
		ActiveDirectoryAuthorityHost: environment.ActiveDirectoryEndpoint,
		Services: map[cloud.ServiceName]cloud.ServiceConfiguration{
			cloud.ResourceManager: {Endpoint: environment.ResourceManagerEndpoint, Audience: environment.TokenAudience},
		},
	}
	return nil
}

// undiscovered keeps a service principal's sign-in from asking Microsoft whether it knows the authority.
type undiscovered struct{ azure.CredentialCache }

func (c undiscovered) GetOrStoreClientSecret(tenant, client, secret string, options *azidentity.ClientSecretCredentialOptions) (azcore.TokenCredential, error) {
	options.DisableInstanceDiscovery = true
	return c.CredentialCache.GetOrStoreClientSecret(tenant, client, secret, options)
}
