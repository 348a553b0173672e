package aws

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/http"
	"os"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/credentials/stscreds"
	"github.com/aws/aws-sdk-go-v2/service/sts"
)

// bareConfig takes endpoints and trust from the environment, and nothing from the user's AWS files.
func bareConfig(region string) (sdk.Config, error) {
	env, err := config.NewEnvConfig()
	if err != nil {
		return sdk.Config{}, err
	}
	client := newHTTPClient()
	if env.CustomCABundle != "" {
		pem, err := os.ReadFile(env.CustomCABundle)
		if err != nil {
			return sdk.Config{}, fmt.Errorf("read AWS_CA_BUNDLE: %w", err)
		}
		roots := x509.NewCertPool()
		if !roots.AppendCertsFromPEM(pem) {
			return sdk.Config{}, errors.New("AWS_CA_BUNDLE holds no PEM certificate")
		}
		client = client.WithTransportOptions(func(t *http.Transport) {
			t.TLSClientConfig = &tls.Config{RootCAs: roots, MinVersion: tls.VersionTLS12}
		})
	}
	cfg := sdk.Config{Region: region, HTTPClient: client, Retryer: newRetryer, APIOptions: apiOptions(), ConfigSources: []any{env}}
	if env.BaseEndpoint != "" && !sdk.ToBool(env.IgnoreConfiguredEndpoints) {
		cfg.BaseEndpoint = &env.BaseEndpoint
	}
	return cfg, nil
}

// loadConfig lets the SDK resolve the credentials. It makes the STS client for a profile's role
// before it has read AWS_ENDPOINT_URL, so that client is given the endpoint afterwards.
func loadConfig(ctx context.Context, region string, options ...func(*config.LoadOptions) error) (sdk.Config, error) {
	var endpoint *string
	redirect := func(o *sts.Options) { o.BaseEndpoint = cmp.Or(o.BaseEndpoint, endpoint) }
	cfg, err := config.LoadDefaultConfig(ctx, append(options,
		config.WithRegion(region),
		config.WithHTTPClient(newHTTPClient()),
		config.WithRetryer(newRetryer),
		config.WithAPIOptions(apiOptions()),
		// The "auto" mode asks the metadata service while loading.
		config.WithDefaultsMode(sdk.DefaultsModeLegacy),
		config.WithAssumeRoleCredentialOptions(func(o *stscreds.AssumeRoleOptions) {
			if client, ok := o.Client.(*sts.Client); ok {
				o.Client = redirectedSTS{client, redirect}
			}
		}),
		config.WithWebIdentityRoleCredentialOptions(func(o *stscreds.WebIdentityRoleOptions) {
			if client, ok := o.Client.(*sts.Client); ok {
				o.Client = redirectedSTS{client, redirect}
			}
		}),
	)...)
	endpoint = cfg.BaseEndpoint
	return cfg, err
}

type redirectedSTS struct {
	client   *sts.Client
	redirect func(*sts.Options)
}

func (r redirectedSTS) AssumeRole(ctx context.Context, in *sts.AssumeRoleInput, options ...func(*sts.Options)) (*sts.AssumeRoleOutput, error) {
	return r.client.AssumeRole(ctx, in, append(options, r.redirect)...)
}

func (r redirectedSTS) AssumeRoleWithWebIdentity(
	ctx context.Context, in *sts.AssumeRoleWithWebIdentityInput, options ...func(*sts.Options),
) (*sts.AssumeRoleWithWebIdentityOutput, error) {
	return r.client.AssumeRoleWithWebIdentity(ctx, in, append(options, r.redirect)...)
}
