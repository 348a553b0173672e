package controller

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"os"
	"strings"
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/uuid"
	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/tools/leaderelection/resourcelock"
)

// releaseTimeout bounds the giving up of the Lease, which would lapse anyway.
const releaseTimeout = 3 * time.Second

var errNotLeading = errors.New("this process does not hold the Lease")

// leadership has the work done while this process holds the Lease, and stands again when it has lost it.
// The manager's own election would exit instead, and forget the clusters that go during an outage.
type leadership struct {
	options Options
	// lock is nil without an election.
	lock *resourcelock.LeaseLock
	// work returns once its context has ended and nothing of it writes any more.
	work func(context.Context) error
	// lease lasts for as long as the Lease is held. It is nil before the first term.
	lease atomic.Pointer[context.Context]
}

// stand prepares the election. config must not be fenced.
func (l *leadership) stand(config *rest.Config) error {
	leases, err := coordinationclient.NewForConfig(config)
	host, hostErr := os.Hostname()
	l.lock = &resourcelock.LeaseLock{
		LeaseMeta: metav1.ObjectMeta{Namespace: l.options.Namespace, Name: cmp.Or(l.options.LeaderElectionID, leaseName(l.options.Shard))},
		Client:    leases, LockConfig: resourcelock.ResourceLockConfig{Identity: host + "_" + string(uuid.NewUUID())},
	}
	return errors.Join(err, hostErr)
}

// leaseName gives each shard a leader of its own.
func leaseName(shard labels.Selector) string {
	if shard.Empty() {
		return "teardown"
	}
	sum := sha256.Sum256([]byte(shard.String()))
	return fmt.Sprintf("teardown-%x", sum[:5])
}

func (l *leadership) leading() bool {
	lease := l.lease.Load()
	return lease != nil && (*lease).Err() == nil
}

// Start implements manager.Runnable.
func (l *leadership) Start(ctx context.Context) error {
	if l.lock == nil {
		l.lease.Store(new(context.WithoutCancel(ctx)))
		return l.work(ctx)
	}
	for {
		err := l.serveTerm(ctx)
		if err != nil || ctx.Err() != nil {
			l.release(ctx)
			return err
		}
		l.options.Log.Info("Lost the Lease; nothing is written until it is won again")
	}
}

// serveTerm waits for the Lease, and works until that is lost or ctx ends. It keeps renewing until the work has returned.
func (l *leadership) serveTerm(ctx context.Context) error {
	o, won := l.options, make(chan context.Context, 1)
	// Not ReleaseOnCancel: after a failed renewal, the term would go on for as long as the release hangs.
	elector, err := leaderelection.NewLeaderElector(leaderelection.LeaderElectionConfig{
		Name: l.lock.LeaseMeta.Name, Lock: l.lock, LeaseDuration: o.LeaseDuration, RenewDeadline: o.RenewDeadline, RetryPeriod: o.RetryPeriod,
		Callbacks: leaderelection.LeaderCallbacks{OnStartedLeading: func(lease context.Context) { won <- lease }, OnStoppedLeading: func() {}},
	})
	if err != nil {
		return err
	}
	standing, resign := context.WithCancel(context.WithoutCancel(ctx))
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		elector.Run(standing)
	}()
	defer func() {
		resign()
		<-ended
	}()

	select {
	case <-ctx.Done():
		return nil
	case lease := <-won:
		l.lease.Store(&lease)
		working, stop := context.WithCancel(ctx)
		defer stop()
		context.AfterFunc(lease, stop)
		return l.work(working)
	}
}

// release spares a standby the wait for the Lease to lapse.
func (l *leadership) release(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), releaseTimeout)
	defer cancel()
	held, _, err := l.lock.Get(ctx)
	if err == nil && held.HolderIdentity == l.lock.Identity() {
		held.HolderIdentity, held.LeaseDurationSeconds = "", 1
		err = l.lock.Update(ctx, *held)
	}
	if err != nil {
		l.options.Log.Info("The Lease was not given up", "error", err.Error())
	}
}

// fence refuses every write without the Lease, such as a stopped job's last save or an Event that is sent again.
func (l *leadership) fence(next http.RoundTripper) http.RoundTripper { return &fence{next, l.leading} }

type fence struct {
	next    http.RoundTripper
	leading func() bool
}

func (f *fence) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.Method != http.MethodGet && !isReview(request) && !f.leading() {
		return nil, errNotLeading
	}
	return f.next.RoundTrip(request)
}

// WrappedRoundTripper lets client-go reach the connection pool.
func (f *fence) WrappedRoundTripper() http.RoundTripper { return f.next }

// isReview reports a question about a token or a right, which is a POST that changes nothing.
func isReview(request *http.Request) bool {
	return strings.Contains(request.URL.Path, "/apis/authentication.k8s.io/") || strings.Contains(request.URL.Path, "/apis/authorization.k8s.io/")
}
