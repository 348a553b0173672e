package controller

import (
	"context"
	"errors"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/controller/policy"
)

// mostConflicts bounds the rounds of one reservation. Each conflict means that another writer got through.
const mostConflicts = 10

var errReservationDropped = errors.New("the API server drops status.reservations; apply this version's TeardownPolicy CRD")

// reserve takes a place in every selecting policy's budget, or refuses. Each
// place is written with the resourceVersion at which the budget had room, so
// of two shards or replicas that saw the last place only one gets it.
func (g *policyGate) reserve(ctx context.Context, in intent, s policy.Subject) *policy.Refusal {
	g.reserving.Lock()
	defer g.reserving.Unlock()
	var taken []string
	var refusal *policy.Refusal
	err := retry.RetryOnConflict(wait.Backoff{Steps: mostConflicts}, func() error {
		var policies []*v1alpha1.TeardownPolicy
		policies, refusal = g.judge(ctx, g.direct, in, s)
		if refusal != nil {
			return nil
		}
		added, err := g.take(ctx, in, policies)
		taken = append(taken, added...)
		return err
	})
	// A twin replica cannot be using the places: it would have needed the one that was refused.
	if refusal != nil && refusal.Reason == v1alpha1.HeldBudgetExhausted {
		g.giveBack(ctx, in.key.UID, taken)
	}
	if err == nil {
		return refusal
	}
	refusal = unconfirmed(err, g.server.Now())
	refusal.Message = "no place in the budget could be reserved: " + err.Error()
	if apierrors.IsForbidden(err) || errors.Is(err, errReservationDropped) {
		refusal.Until = g.server.Now().Add(time.Minute)
	}
	return refusal
}

// take writes the reservations, and names the policies in which the cluster had
// none before. All shards go in the order of the names, so they meet at the first.
func (g *policyGate) take(ctx context.Context, in intent, policies []*v1alpha1.TeardownPolicy) (added []string, err error) {
	term, now := policy.Window, g.server.Now()
	if in.retry {
		term = policy.RetryWindow
	}
	for _, p := range policies {
		had := policy.Place(&p.Status, in.key.UID).After(now)
		if !policy.Reserve(&p.Status, in.key.UID, term, now) {
			continue
		}
		err := g.status.Update(ctx, p)
		if err == nil && policy.Place(&p.Status, in.key.UID).IsZero() {
			err = errReservationDropped
		}
		if err != nil {
			return added, fmt.Errorf("update the status of TeardownPolicy %s: %w", p.Name, err)
		}
		if !had {
			added = append(added, p.Name)
		}
	}
	return added, nil
}

// giveBack frees the places that were taken for a change which a later policy refused.
func (g *policyGate) giveBack(ctx context.Context, cluster types.UID, taken []string) {
	for _, name := range taken {
		err := retry.RetryOnConflict(retry.DefaultRetry, func() error {
			// The controller's role may list policies, and not get them.
			var list v1alpha1.TeardownPolicyList
			err := g.direct.List(ctx, &list, client.MatchingFields{"metadata.name": name})
			if err != nil || len(list.Items) == 0 {
				return err
			}
			policy.Cancel(&list.Items[0].Status, cluster)
			return g.status.Update(ctx, &list.Items[0])
		})
		if err != nil {
			g.log.Info("An unused place in a budget stays taken until it expires", "policy", name, "error", err.Error())
		}
	}
}
