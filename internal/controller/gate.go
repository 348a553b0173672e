package controller

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/controller/policy"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/snapshot"
)

// confirmTimeout bounds the reads that precede a change.
const confirmTimeout = 30 * time.Second

// gate says whether a change may be made now. Whatever goes wrong, it says no.
type gate struct {
	c *controller

	// reserving lets one job at a time write reservations, or a process would conflict with itself.
	reserving sync.Mutex
}

func newGate(c *controller) *gate { return &gate{c: c} }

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
func (g *gate) ask(ctx context.Context, in intent) *policy.Refusal {
	cluster, _ := g.c.fleet.Cluster(in.key)
	head := g.c.head(ctx, in.key)
	s := g.c.subjectOf(ctx, cluster, head)
	if _, refusal := g.judge(ctx, g.c.cached, in, s); refusal != nil {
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
		return g.unconfirmed(err)
	}
	return g.reserve(ctx, in, s)
}

// judge returns the policies that select the cluster, or a refusal.
func (g *gate) judge(ctx context.Context, from client.Reader, in intent, s policy.Subject) ([]*v1alpha1.TeardownPolicy, *policy.Refusal) {
	e, err := resolve(ctx, from, s)
	switch {
	case err != nil:
		return nil, g.unconfirmed(err)
	case e.Refusal != nil:
		return nil, e.Refusal
	case !in.covered(e) || !g.c.inShard(s):
		return nil, g.unconfirmed(errChanged)
	}
	now := g.c.kube.Now()
	acts, err := g.acts(ctx, now)
	if err != nil {
		return nil, g.unconfirmed(err)
	}
	return e.Policies, e.Admit(in.key.UID, acts, now)
}

func (g *gate) confirmedSubject(ctx context.Context, in intent) (policy.Subject, error) {
	cluster, err := g.c.read(ctx, in.key, true)
	if err != nil {
		return policy.Subject{}, err
	}
	if cluster == nil && !in.afterwards {
		return policy.Subject{}, errChanged
	}
	if cluster == nil {
		cluster, _ = g.c.fleet.Cluster(in.key)
	}
	// Metadata alone, since a record can be large.
	var head *record.Record
	stored := metadataOf(v1alpha1.GroupVersion.WithKind(record.Kind))
	if err := g.c.direct.Get(ctx, client.ObjectKey{Name: record.Name(in.key.Ref())}, stored); client.IgnoreNotFound(err) != nil {
		return policy.Subject{}, err
	} else if err == nil {
		head = &record.Record{ObjectMeta: stored.ObjectMeta, Spec: v1alpha1.RecordSpec{Target: in.key.Ref()}}
		if cached := g.c.head(ctx, in.key); cached != nil {
			head.Spec = cached.Spec
		}
	}
	if cluster == nil && head == nil {
		return policy.Subject{}, errChanged
	}
	s := g.c.subjectOf(ctx, cluster, head)
	current, err := namespaceLabels(ctx, g.c.direct, cmp.Or(s.OwnerNamespace, in.key.Namespace))
	if current != nil {
		s.NamespaceLabels = current
	}
	return s, err
}

func (g *gate) unconfirmed(err error) *policy.Refusal {
	return &policy.Refusal{
		Reason: v1alpha1.HeldUnconfirmed, Until: g.c.kube.Now().Add(5 * time.Second),
		Message: fmt.Sprintf("the policies and the cluster's labels could not be confirmed: %v", err),
	}
}

// acts returns the recorded acts of the last hour, those of other shards and of the CLI included.
func (g *gate) acts(ctx context.Context, now time.Time) (policy.Acts, error) {
	heads, err := g.c.heads(ctx)
	if err != nil {
		return nil, err
	}
	acts := policy.Acts{}
	for _, head := range heads {
		target, at := head.Spec.Target, head.Status.LastActedAt
		if at != nil && fleet.IsCluster(target.GroupKind()) && now.Sub(at.Time) < policy.Window && at.After(acts[target.UID].At) {
			acts[target.UID] = policy.Act{Subject: g.c.subjectOfRecord(ctx, head), At: at.Time}
		}
	}
	return acts, nil
}

// read asks the server for a cluster. It returns nil if that has gone.
func (c *controller) read(ctx context.Context, key fleet.Key, metadataOnly bool) (*snapshot.Object, error) {
	listing, err := c.kube.List(ctx, snapshot.Query{Kind: key.Kind, Namespace: key.Namespace, Name: key.Name, MetadataOnly: metadataOnly})
	if err != nil {
		return nil, fmt.Errorf("read %s: %w", key.Ref(), err)
	}
	for _, o := range listing.Objects {
		if o.UID == key.UID {
			return o, nil
		}
	}
	return nil, nil
}
