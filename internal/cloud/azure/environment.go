package azure

import (
	"fmt"
	"net/url"
	"strings"

	azcloud "github.com/Azure/azure-sdk-for-go/sdk/azcore/cloud"
)

const (
	environmentVariable = "AZURE_ENVIRONMENT_FILEPATH"
	publicCloud         = "AzurePublicCloud"
)

// environment is one Azure cloud.
type environment struct {
	name, login, endpoint, audience string
	custom                          bool
	// isolated clouds cannot have their login host vouched for by the public one.
	isolated bool
}

func namedEnvironment(name string) (*environment, error) {
	known := []environment{
		{name: publicCloud, login: "https://login.microsoftonline.com/", endpoint: "https://management.azure.com", audience: "https://management.core.windows.net/"},
		{name: "AzureUSGovernmentCloud", login: "https://login.microsoftonline.us/", endpoint: "https://management.usgovcloudapi.net", audience: "https://management.core.usgovcloudapi.net/"},
		{name: "AzureChinaCloud", login: "https://login.chinacloudapi.cn/", endpoint: "https://management.chinacloudapi.cn", audience: "https://management.core.chinacloudapi.cn/"},
		{name: "AzureGermanCloud", login: "https://login.microsoftonline.de/", endpoint: "https://management.microsoftazure.de", audience: "https://management.core.cloudapi.de/", isolated: true},
		{name: "AzureBleuCloud", login: "https://login.sovcloud-identity.fr/", endpoint: "https://management.sovcloud-api.fr", audience: "https://management.sovcloud-api.fr/", isolated: true},
	}
	var names []string
	for _, env := range known {
		if strings.EqualFold(env.name, name) {
			return &env, nil
		}
		names = append(names, env.name)
	}
	return nil, fmt.Errorf("no endpoints are known for the Azure cloud %q: use one of %s, or describe it in the file that %s names",
		name, strings.Join(names, ", "), environmentVariable)
}

func customEnvironment(path string) (*environment, error) {
	data, err := readFile(path)
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", environmentVariable, err)
	}
	env, err := parseEnvironment(data)
	if err != nil {
		return nil, fmt.Errorf("reading %s (%s): %w", environmentVariable, path, err)
	}
	return env, nil
}

func parseEnvironment(data []byte) (*environment, error) {
	f, err := parseFields(data)
	if err != nil {
		return nil, err
	}
	env := &environment{name: "the custom cloud", custom: true, isolated: true}
	if env.endpoint, err = httpsField(f, "resourceManagerEndpoint"); err != nil {
		return nil, err
	}
	if env.login, err = httpsField(f, "activeDirectoryEndpoint"); err != nil {
		return nil, err
	}
	if env.audience, err = f.get("tokenAudience", true); err != nil {
		return nil, err
	}
	return env, nil
}

func httpsField(f fields, name string) (string, error) {
	value, err := f.get(name, true)
	if err != nil {
		return "", err
	}
	if u, err := url.Parse(value); err != nil || u.Scheme != "https" || u.Hostname() == "" || u.User != nil || u.RawQuery != "" {
		return "", fmt.Errorf("%s must be an https URL with no user or query", name)
	}
	return strings.TrimRight(value, "/"), nil
}

func (e *environment) configuration() azcloud.Configuration {
	return azcloud.Configuration{
		ActiveDirectoryAuthorityHost: e.login,
		Services: map[azcloud.ServiceName]azcloud.ServiceConfiguration{
			azcloud.ResourceManager: {Endpoint: e.endpoint, Audience: e.audience},
		},
	}
}
