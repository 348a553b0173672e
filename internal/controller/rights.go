package controller

import (
	"context"
	"fmt"
	"path"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/controller/policy"
)

// refusedFor is how long a missing right is taken to stay missing.
const refusedFor = 5 * time.Minute

// rights asks whether one job may make its writes. A release is recorded before
// it is made, so a policy that asks for more than the roles give would fill
// records with releases and leaks that never happened.
type rights struct {
	c       *controller
	refused map[right]*policy.Refusal
}

func newRights(c *controller) *rights {
	return &rights{c: c, refused: map[right]*policy.Refusal{}}
}

func (r *rights) check(ctx context.Context, needed []right) *policy.Refusal {
	now := r.c.kube.Now()
	// What is known comes first, so that waiting costs no request.
	for _, right := range needed {
		if refusal := r.refused[right]; refusal != nil && now.Before(refusal.Until) {
			return refusal
		}
	}
	for _, right := range needed {
		wanted := &authorizationv1.ResourceAttributes{
			Verb: right.Verb, Group: right.Kind.Group, Resource: r.c.kube.API().Resources[right.Kind].Plural,
			Subresource: right.Subresource, Namespace: right.Namespace,
		}
		review := &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: wanted}}
		if err := r.c.cached.Create(ctx, review); err != nil {
			return r.c.gate.unconfirmed(err)
		}
		if !review.Status.Allowed {
			resource := path.Join(schema.GroupResource{Group: wanted.Group, Resource: wanted.Resource}.String(), right.Subresource)
			r.refused[right] = &policy.Refusal{
				Reason: v1alpha1.HeldNotPermitted, Until: now.Add(refusedFor),
				Message: fmt.Sprintf("the controller may not %s %s (see the chart's rbac.enforce and rbac.force)", right.Verb, resource),
			}
			return r.refused[right]
		}
	}
	return nil
}
