package controller

import (
	"context"
	"fmt"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/controller/policy"
	"github.com/teardown/teardown/internal/snapshot"
)

// refusedFor is how long a missing right is taken to stay missing.
const refusedFor = 5 * time.Minute

// rights asks whether one job may patch its cluster's machines. A release is
// recorded before it is made, so under the observe role alone an Enforce policy
// would fill records with releases and leaks that never happened.
type rights struct {
	c       *controller
	refusal *policy.Refusal
}

func (r *rights) check(ctx context.Context, machines []*snapshot.Object) *policy.Refusal {
	now := r.c.kube.Now()
	if r.refusal != nil && now.Before(r.refusal.Until) {
		return r.refusal
	}
	if r.refusal = nil; len(machines) == 0 {
		return nil
	}
	kind := machines[0].Kind
	wanted := &authorizationv1.ResourceAttributes{
		Verb: "patch", Group: kind.Group, Resource: r.c.kube.API().Resources[kind].Plural, Namespace: machines[0].Namespace,
	}
	review := &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: wanted}}
	if err := r.c.cached.Create(ctx, review); err != nil {
		return r.c.gate.unconfirmed(err)
	}
	if !review.Status.Allowed {
		r.refusal = &policy.Refusal{
			Reason: v1alpha1.HeldNotPermitted, Until: now.Add(refusedFor),
			Message: fmt.Sprintf("the controller may not patch %s.%s (the chart's rbac.enforce grants that)", wanted.Resource, wanted.Group),
		}
	}
	return r.refusal
}
