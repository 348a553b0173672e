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
	"time"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/arn"
	"github.com/aws/aws-sdk-go-v2/aws/ratelimit"
	"github.com/aws/aws-sdk-go-v2/aws/retry"
	awshttp "github.com/aws/aws-sdk-go-v2/aws/transport/http"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/credentials/stscreds"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	elb "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancing"
	elbv2 "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2"
	"github.com/aws/aws-sdk-go-v2/service/iam"
	"github.com/aws/aws-sdk-go-v2/service/ram"
	"github.com/aws/aws-sdk-go-v2/service/route53"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/secretsmanager"
	"github.com/aws/aws-sdk-go-v2/service/sts"
	"github.com/aws/smithy-go/logging"
	"github.com/aws/smithy-go/middleware"
	smithyhttp "github.com/aws/smithy-go/transport/http"

	"github.com/teardown/teardown/internal/cloud/internal/retryafter"
)

const (
	// callTimeout bounds one call with all its retries.
	callTimeout    = 25 * time.Second
	attemptTimeout = 15 * time.Second
	maxAttempts    = 8
	// longestDelay lets all the attempts fit into callTimeout, so that throttling is not taken for an outage.
	longestDelay   = 2 * time.Second
	reconnectDelay = 250 * time.Millisecond
)

type clients struct {
	region  string
	ec2     *ec2.Client
	elb     *elb.Client
	elbv2   *elbv2.Client
	iam     *iam.Client
	ram     *ram.Client
	route53 *route53.Client
	s3      *s3.Client
	secrets *secretsmanager.Client
	sts     *sts.Client
}

func newClients(cfg sdk.Config) *clients {
	cfg.Logger = logging.Nop{}
	return &clients{
		region:  cfg.Region,
		ec2:     ec2.NewFromConfig(cfg),
		elb:     elb.NewFromConfig(cfg),
		elbv2:   elbv2.NewFromConfig(cfg),
		iam:     iam.NewFromConfig(cfg),
		ram:     ram.NewFromConfig(cfg),
		route53: route53.NewFromConfig(cfg),
		secrets: secretsmanager.NewFromConfig(cfg),
		// A custom endpoint seldom has a host name for each bucket.
		s3:  s3.NewFromConfig(cfg, func(o *s3.Options) { o.UsePathStyle = o.BaseEndpoint != nil }),
		sts: sts.NewFromConfig(cfg),
	}
}

// account is a set of clients whose identity STS has confirmed.
type account struct {
	*clients
	id, partition, caller string
}

func identify(ctx context.Context, c *clients) (*account, error) {
	out, err := c.sts.GetCallerIdentity(ctx, &sts.GetCallerIdentityInput{})
	if err != nil {
		return nil, plain(err)
	}
	caller, err := arn.Parse(sdk.ToString(out.Arn))
	if err != nil || sdk.ToString(out.Account) == "" {
		return nil, errors.New("STS named no account")
	}
	return &account{clients: c, id: *out.Account, partition: caller.Partition, caller: *out.Arn}, nil
}

func (a *account) arn(service, owner, resource string) string {
	return arn.ARN{Partition: a.partition, Service: service, Region: a.region, AccountID: owner, Resource: resource}.String()
}

func newHTTPClient() *awshttp.BuildableClient {
	return awshttp.NewBuildableClient().WithTimeout(attemptTimeout)
}

func apiOptions() []func(*middleware.Stack) error {
	bound := middleware.InitializeMiddlewareFunc("CallTimeout", func(
		ctx context.Context, in middleware.InitializeInput, next middleware.InitializeHandler,
	) (middleware.InitializeOutput, middleware.Metadata, error) {
		ctx, cancel := context.WithTimeout(ctx, callTimeout)
		defer cancel()
		return next.HandleInitialize(ctx, in)
	})
	return []func(*middleware.Stack) error{func(s *middleware.Stack) error { return s.Initialize.Add(bound, middleware.Before) }}
}

func newRetryer() sdk.Retryer {
	return retry.NewStandard(func(o *retry.StandardOptions) {
		o.MaxAttempts = maxAttempts
		o.Backoff = retry.BackoffDelayerFunc(retryDelay)
		// A long-lived controller would drain the SDK's retry budget in one outage.
		o.RateLimiter = ratelimit.None
		o.Retryables = append(o.Retryables, retry.RetryableHTTPStatusCode{Codes: map[int]struct{}{http.StatusTooManyRequests: {}}},
			// The SDK does not know the classic load balancers' word for throttling.
			retry.RetryableErrorCode{Codes: map[string]struct{}{"DependencyThrottle": {}}})
	})
}

// retryDelay backs off from a cloud that answers, and for at least as long as it asks. The SDK ignores Retry-After.
func retryDelay(attempt int, err error) (time.Duration, error) {
	response, ok := errors.AsType[*smithyhttp.ResponseError](err)
	if !ok || response.Response == nil || response.Response.Response == nil || response.Response.StatusCode == 0 {
		return reconnectDelay, nil
	}
	asked := retryafter.Of(response.Response.Response)
	if asked >= callTimeout {
		return 0, err
	}
	delay, err := retry.NewExponentialJitterBackoff(longestDelay).BackoffDelay(attempt, err)
	return max(delay, asked), err
}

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
