package azure

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore/policy"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/runtime"

	"github.com/teardown/teardown/internal/clock"
)

var outageStatuses = []int{
	http.StatusRequestTimeout, http.StatusInternalServerError, http.StatusBadGateway,
	http.StatusServiceUnavailable, http.StatusGatewayTimeout,
}

// guard is the pipeline's outermost policy. It keeps the token on ARM's host,
// bounds each call in time and honours Retry-After across calls.
type guard struct {
	host           string
	timeout, pause time.Duration

	mu sync.Mutex
	// throttled says when calls may resume. Like ARM, it counts by subscription and method.
	throttled map[string]time.Time
}

func newGuard(env *environment, options Options) *guard {
	g := &guard{timeout: options.CallTimeout, pause: options.PollInterval, throttled: map[string]time.Time{}}
	if u, err := url.Parse(env.endpoint); err == nil {
		g.host = hostOf(u)
	}
	return g
}

func hostOf(u *url.URL) string {
	return strings.ToLower(u.Hostname()) + ":" + cmp.Or(u.Port(), "443")
}

// Do implements policy.Policy.
func (g *guard) Do(req *policy.Request) (*http.Response, error) {
	raw := req.Raw()
	if hostOf(raw.URL) != g.host {
		return nil, fmt.Errorf("refused to follow a link to another host, %s", raw.URL.Host)
	}
	ctx := raw.Context()
	b, ok := ctx.Value(budgetKey{}).(*budget)
	if !ok {
		return nil, errors.New("a call to Azure was made outside a session")
	}
	bucket, giveUp := b.subscription+" "+raw.Method, time.Now().Add(b.patience)
	for {
		if err := b.tripped(); err != nil {
			return nil, err
		}
		if resume := g.resumeAt(bucket, time.Time{}); time.Until(resume) > 0 {
			if resume.After(giveUp) {
				return nil, b.trip(fmt.Errorf("throttled (429): Azure asks for no calls before %s", resume.UTC().Format(time.RFC3339)))
			}
			if err := clock.Sleep(ctx, time.Until(resume)); err != nil {
				return nil, err
			}
			continue
		}
		resp, err := g.send(req, b)
		if err != nil || resp.StatusCode != http.StatusTooManyRequests {
			return resp, err
		}
		g.resumeAt(bucket, time.Now().Add(retryAfter(resp, g.pause)))
		runtime.Drain(resp)
	}
}

func (g *guard) send(req *policy.Request, b *budget) (*http.Response, error) {
	parent := req.Raw().Context()
	// The pipeline has read the body by the time Next returns, so cancelling is safe.
	ctx, cancel := context.WithTimeout(parent, g.timeout)
	defer cancel()
	start := time.Now()
	resp, err := req.Clone(ctx).Next()
	switch {
	case parent.Err() != nil:
		return nil, context.Cause(parent)
	case err != nil && ctx.Err() != nil:
		return nil, b.trip(fmt.Errorf("no answer from Azure within %s", g.timeout))
	case err != nil && time.Since(start) >= g.timeout/2:
		// Signing in is not retried, and its error does not wrap the time-out.
		return nil, b.trip(fmt.Errorf("no answer from Azure: %w", err))
	case err != nil:
		b.count(err)
	case slices.Contains(outageStatuses, resp.StatusCode):
		b.count(fmt.Errorf("too many calls to Azure failed, the last with status %d", resp.StatusCode))
	default:
		b.count(nil)
	}
	return resp, err
}

// resumeAt returns when the bucket opens, after moving that to no earlier than atLeast.
func (g *guard) resumeAt(bucket string, atLeast time.Time) time.Time {
	g.mu.Lock()
	defer g.mu.Unlock()
	if atLeast.After(g.throttled[bucket]) {
		g.throttled[bucket] = atLeast
	}
	return g.throttled[bucket]
}

type budgetKey struct{}

// budget ends a session's calls once the cloud is plainly down, so that a
// thousand resources do not each wait out a time-out of their own.
type budget struct {
	subscription string
	// patience is how long one call may wait out throttling.
	patience time.Duration

	mu       sync.Mutex
	failures int
	down     error
}

func (b *budget) count(err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if err == nil {
		b.failures = 0
	} else if b.failures++; b.failures >= parallelism {
		b.down = err
	}
}

func (b *budget) trip(err error) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.down = err
	return err
}

func (b *budget) tripped() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.down
}

func retryAfter(resp *http.Response, otherwise time.Duration) time.Duration {
	if resp == nil {
		return otherwise
	}
	header := resp.Header.Get("Retry-After")
	if seconds, err := strconv.ParseInt(header, 10, 32); err == nil && seconds > 0 {
		return time.Duration(seconds) * time.Second
	}
	if at, err := http.ParseTime(header); err == nil && time.Until(at) > 0 {
		return time.Until(at)
	}
	return otherwise
}
