package aws

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/arn"
	"github.com/aws/aws-sdk-go-v2/aws/ratelimit"
	"github.com/aws/aws-sdk-go-v2/aws/retry"
	awshttp "github.com/aws/aws-sdk-go-v2/aws/transport/http"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	elb "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancing"
	elbv2 "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2"
	"github.com/aws/aws-sdk-go-v2/service/iam"
	"github.com/aws/aws-sdk-go-v2/service/ram"
	"github.com/aws/aws-sdk-go-v2/service/route53"
	"github.com/aws/aws-sdk-go-v2/service/s3"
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

func (a *account) arn(service, resource string) string {
	return fmt.Sprintf("arn:%s:%s:%s:%s:%s", a.partition, service, a.region, a.id, resource)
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
		o.Retryables = append(o.Retryables, retry.RetryableHTTPStatusCode{Codes: map[int]struct{}{http.StatusTooManyRequests: {}}})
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
