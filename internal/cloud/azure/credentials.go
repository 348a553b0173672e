package azure

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"
)

// credentials without a secret stand for the SDK's chain.
type credentials struct {
	subscription, tenant, client, secret string
	source                               string
}

func loadCredentials(options Options) (credentials, error) {
	data, source := options.Credentials, "the credentials given"
	switch {
	case options.CredentialsFile != "" && data != nil:
		return credentials{}, errors.New("give an Azure credentials file or its content, not both")
	case options.CredentialsFile != "":
		var err error
		if data, err = readFile(options.CredentialsFile); err != nil {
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

func parseCredentials(data []byte, chain bool) (credentials, error) {
	f, err := parseFields(data)
	if err != nil {
		return credentials{}, err
	}
	var c credentials
	if c.secret, err = f.get("clientSecret", !chain); err != nil {
		return credentials{}, err
	}
	// Ids are printed and put in URLs, so a secret pasted into one must not pass.
	plain := regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9.-]*$`)
	for _, field := range []struct {
		name string
		to   *string
	}{{"subscriptionId", &c.subscription}, {"tenantId", &c.tenant}, {"clientId", &c.client}} {
		if *field.to, err = f.get(field.name, c.secret != "" || field.to == &c.subscription); err != nil {
			return credentials{}, err
		}
		if *field.to != "" && !plain.MatchString(*field.to) {
			return credentials{}, fmt.Errorf("%s is not an id: it may hold only letters, digits, dots and dashes", field.name)
		}
	}
	return c, nil
}

// redact guards against a server or proxy that echoes the token request.
func (c credentials) redact(text string) string {
	if c.secret == "" {
		return text
	}
	return strings.NewReplacer(c.secret, "[redacted]", url.QueryEscape(c.secret), "[redacted]").Replace(text)
}
