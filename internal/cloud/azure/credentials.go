package azure

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"os"
	"regexp"
	"strings"

	"github.com/teardown/teardown/internal/cloud/internal/settings"
)

// credentials without a secret stand for the SDK's chain.
type credentials struct {
	subscription, tenant, client, secret string
	source                               string
}

func loadCredentials(options Options) (credentials, error) {
	data, source := options.Credentials, "the credentials given"
	switch {
	case options.CredentialsFile != "":
		var err error
		data, err = os.ReadFile(options.CredentialsFile)
		if err != nil {
			return credentials{}, fmt.Errorf("reading Azure credentials: %w", err)
		}
		source = options.CredentialsFile
	case data == nil && options.UseDefaultChain:
		return credentials{}, nil
	case data == nil:
		return credentials{}, errors.New("no Azure credentials: give a file, or ask for the SDK's default chain")
	}
	c, err := parseCredentials(data, options.UseDefaultChain)
	if err != nil {
		return credentials{}, fmt.Errorf("reading Azure credentials from %s: %w", source, err)
	}
	c.source = source
	return c, nil
}

// parseCredentials reads the file that HyperShift's CLI takes. With the SDK's chain, it needs only the subscription.
func parseCredentials(data []byte, chain bool) (credentials, error) {
	var file struct{ SubscriptionID, TenantID, ClientID, ClientSecret string }
	if err := settings.Unmarshal(data, &file); err != nil {
		return credentials{}, err
	}
	c := credentials{
		subscription: strings.TrimSpace(file.SubscriptionID), tenant: strings.TrimSpace(file.TenantID),
		client: strings.TrimSpace(file.ClientID), secret: strings.TrimSpace(file.ClientSecret),
	}
	if c.secret == "" && !chain {
		return credentials{}, errors.New("clientSecret is missing or empty")
	}
	return c, cmp.Or(
		checkID("subscriptionId", c.subscription, true),
		checkID("tenantId", c.tenant, c.secret != ""),
		checkID("clientId", c.client, c.secret != ""),
	)
}

var plainID = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9.-]*$`)

// checkID refuses a secret that was pasted into an id, because ids are printed and put in URLs.
func checkID(field, id string, required bool) error {
	switch {
	case id == "" && required:
		return fmt.Errorf("%s is missing or empty", field)
	case id != "" && !plainID.MatchString(id):
		return fmt.Errorf("%s is not an id: it may hold only letters, digits, dots and dashes", field)
	}
	return nil
}

// redact removes the secret, in case a server or proxy echoes the token request.
func (c credentials) redact(text string) string {
	if c.secret == "" {
		return text
	}
	return strings.NewReplacer(c.secret, "[redacted]", url.QueryEscape(c.secret), "[redacted]").Replace(text)
}
