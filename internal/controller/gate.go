package controller

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/go-logr/logr"
	"github.com/samber/lo"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/controller/policy"
	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/snapshot"
)

// confirmTimeout bounds the reads that precede a change.
const confirmTimeout = 30 * time.Second

// server is the API server, read past every cache.
type server interface {
	List(context.Context, snapshot.Query) (kube.Listing, error)
	Now() time.Time
}

// policyGate says whether a change may be made now. Whatever goes wrong, it says no.
type policyGate struct {
	subjects subjects
	server   server
	// direct reads past the caches too, and status writes the policies' reservations.
	direct client.Reader
	status client.SubResourceWriter
	log    logr.Logger

	// reserving lets one job at a time write reservations, or a process would conflict with itself.
	reserving sync.Mutex
}

// intent is a change that waits at the gate.
type intent struct {
	key fleet.Key
	// afterwards is true for work that follows the cluster's going.
	afterwards bool
	// retry takes its place in the budgets only for a moment, or a few blocked clusters would fill them for ever.
	retry bool
	// covered reports whether the policies still ask for the change as it was planned.
	covered func(policy.Effective) bool
	// check, unless nil, is a last test before the budget is spent.
	check func(context.Context) *policy.Refusal
}

var errChanged = errors.New("they have just changed")

// ask returns nil to allow the change, and then has counted it. A no comes from
// the caches, so waiting costs no request; a yes is confirmed with the server,
// since a cache may have missed an opt-out.
func (g *policyGate) ask(ctx context.Context, in intent) *policy.Refusal {
	cluster, _ := g.subjects.fleet.Cluster(in.key)
	s := g.subjects.of(ctx, cluster, g.subjects.heads.get(ctx, in.key))
	if _, refusal := g.judge(ctx, g.subjects.cache, in, s); refusal != nil {
		return refusal
	}

	ctx, cancel := context.WithTimeout(ctx, confirmTimeout)
	defer cancel()
	if in.check != nil {
		if refusal := in.check(ctx); refusal != nil {
			return refusal
		}
	}
	s, err := g.confirmedSubject(ctx, in)
	if err != nil {
		return unconfirmed(err, g.server.Now())
	}
	return g.reserve(ctx, in, s)
}

// judge returns the policies that select the cluster, or a refusal.
func (g *policyGate) judge(ctx context.Context, from client.Reader, in intent, s policy.Subject) ([]*v1alpha1.TeardownPolicy, *policy.Refusal) {
	e, err := resolve(ctx, from, s)
	now := g.server.Now()
	switch {
	case err != nil:
		return nil, unconfirmed(err, now)
	case e.Refusal != nil:
		return nil, e.Refusal
	case !in.covered(e) || !g.subjects.inShard(s):
		return nil, unconfirmed(errChanged, now)
	case e.Placed(in.key.UID, now):
		return e.Policies, nil
	}
	acts, err := g.subjects.acts(ctx, now)
	if err != nil {
		return nil, unconfirmed(err, now)
	}
	return e.Policies, e.Admit(in.key.UID, acts, now)
}

func (g *policyGate) confirmedSubject(ctx context.Context, in intent) (policy.Subject, error) {
	cluster, err := readCluster(ctx, g.server, in.key, true)
	if err != nil {
		return policy.Subject{}, err
	}
	if cluster == nil && !in.afterwards {
		return policy.Subject{}, errChanged
	}
	if cluster == nil {
		cluster, _ = g.subjects.fleet.Cluster(in.key)
	}
	head := &record.Record{}
	err = g.direct.Get(ctx, client.ObjectKey{Name: record.Name(in.key.Ref())}, head)
	if apierrors.IsNotFound(err) {
		head = nil
	} else if err != nil {
		return policy.Subject{}, err
	}
	if cluster == nil && head == nil {
		return policy.Subject{}, errChanged
	}
	s := g.subjects.of(ctx, cluster, head)
	current, err := namespaceLabels(ctx, g.direct, cmp.Or(s.OwnerNamespace, in.key.Namespace))
	if current != nil {
		s.NamespaceLabels = current
	}
	return s, err
}

func unconfirmed(err error, now time.Time) *policy.Refusal {
	return &policy.Refusal{
		Reason: v1alpha1.HeldUnconfirmed, Until: now.Add(5 * time.Second),
		Message: fmt.Sprintf("the policies and the cluster's labels could not be confirmed: %v", err),
	}
}

// readCluster returns nil for a cluster that has gone.
func readCluster(ctx context.Context, from server, key fleet.Key, metadataOnly bool) (*snapshot.Object, error) {
	listing, err := from.List(ctx, snapshot.Query{Kind: key.Kind, Namespace: key.Namespace, Name: key.Name, MetadataOnly: metadataOnly})
	if err != nil {
		return nil, fmt.Errorf("read %s: %w", key.Ref(), err)
	}
	return lo.FindOrElse(listing.Objects, nil, func(o *snapshot.Object) bool { return o.UID == key.UID }), nil
}
