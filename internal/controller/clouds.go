package controller

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	_ "github.com/teardown/teardown/internal/cloud/drivers" // registers the clouds
)

const (
	// credentialsFor is how long a client is used before its Secret is read again, for it may have been rotated.
	credentialsFor       = 10 * time.Minute
	failedCredentialsFor = 30 * time.Second
	credentialsKey       = "credentials"

	secretTimeout = 30 * time.Second
	askTimeout    = 2 * time.Minute
	sweepTimeout  = 30 * time.Minute
)

// clouds shares one client among all that use the same credentials.
type clouds struct {
	secrets   client.Reader
	namespace string
	// logins holds the *login of each account.
	logins sync.Map
}

type account struct {
	provider string
	identity v1alpha1.CloudIdentity
}

// providers returns the clouds that a policy's credentials reach.
func (c *clouds) providers(identities map[string]v1alpha1.CloudIdentity) cloud.Providers {
	return lo.MapValues(identities, func(id v1alpha1.CloudIdentity, provider string) cloud.Provider { return c.login(provider, id) })
}

// check says why some of the credentials cannot be used, or returns nil.
func (c *clouds) check(ctx context.Context, identities map[string]v1alpha1.CloudIdentity) (faults error) {
	for _, provider := range slices.Sorted(maps.Keys(identities)) {
		_, err := c.login(provider, identities[provider]).load(ctx)
		faults = errors.Join(faults, err)
	}
	return faults
}

func (c *clouds) login(provider string, identity v1alpha1.CloudIdentity) *login {
	key := account{provider, identity}
	shared, _ := c.logins.LoadOrStore(key, &login{account: key, clouds: c})
	l, _ := shared.(*login)
	return l
}

func (c *clouds) connect(ctx context.Context, to account) (cloud.Provider, error) {
	var secret corev1.Secret
	if name := to.identity.SecretName; name != "" {
		if err := c.secrets.Get(ctx, client.ObjectKey{Namespace: c.namespace, Name: name}, &secret); err != nil {
			return nil, fmt.Errorf("read Secret %s/%s: %w", c.namespace, name, err)
		}
		if len(secret.Data) == 0 {
			return nil, fmt.Errorf("the key %q is missing from Secret %s/%s", credentialsKey, c.namespace, name)
		}
	}
	return cloud.Lookup(to.provider).Connect(ctx, to.identity, secret.Data)
}

// login is a cloud.Provider that reads its Secret when it is used. Without one, every answer is Unknown.
type login struct {
	account
	clouds *clouds

	mu     sync.Mutex
	client cloud.Provider
	err    error
	until  time.Time
}

func (l *login) load(ctx context.Context) (cloud.Provider, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if time.Now().Before(l.until) {
		return l.client, l.err
	}
	// The result serves other jobs too, so it must not be this one's cancellation.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), secretTimeout)
	defer cancel()
	l.until = time.Now().Add(credentialsFor)
	l.client, l.err = l.clouds.connect(ctx, l.account)
	if l.err != nil {
		l.err, l.until = fmt.Errorf("%s credentials: %w", l.provider, l.err), time.Now().Add(failedCredentialsFor)
	}
	return l.client, l.err
}

// CheckCredentials implements cloud.Provider.
func (l *login) CheckCredentials(ctx context.Context, site v1alpha1.Site) metav1.Condition {
	provider, err := l.load(ctx)
	if err != nil {
		return metav1.Condition{
			Type: cloud.TraitsOf(l.provider).IdentityCondition, Status: metav1.ConditionUnknown, Reason: reasonNoCredentials, Message: err.Error(),
		}
	}
	ctx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	return provider.CheckCredentials(ctx, site)
}

// Inspect implements cloud.Provider.
func (l *login) Inspect(ctx context.Context, site v1alpha1.Site, resources []v1alpha1.CloudResource) []cloud.Finding {
	provider, err := l.load(ctx)
	if err != nil {
		return lo.Map(resources, func(r v1alpha1.CloudResource, _ int) cloud.Finding {
			r.State = v1alpha1.ResourceUnknown
			return cloud.Finding{CloudResource: r, Reason: err.Error()}
		})
	}
	ctx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	return provider.Inspect(ctx, site, resources)
}

// ProveAccount implements cloud.AccountProver.
func (l *login) ProveAccount(ctx context.Context, site v1alpha1.Site, recorded []v1alpha1.RecordedResource) string {
	provider, err := l.load(ctx)
	if err != nil {
		return ""
	}
	ctx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	return cloud.Providers{l.provider: provider}.ProveAccount(ctx, &site, recorded)
}

// Survey implements cloud.Remover.
func (l *login) Survey(ctx context.Context, scope cloud.Scope) (cloud.Survey, error) {
	provider, err := l.load(ctx)
	if err != nil {
		return cloud.Survey{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	return provider.Survey(ctx, scope)
}

// Delete implements cloud.Remover.
func (l *login) Delete(ctx context.Context, resources []cloud.Resource, progress cloud.Progress) []error {
	provider, err := l.load(ctx)
	if err != nil {
		return slices.Repeat([]error{err}, len(resources))
	}
	ctx, cancel := context.WithTimeout(ctx, sweepTimeout)
	defer cancel()
	return provider.Delete(ctx, resources, progress)
}
