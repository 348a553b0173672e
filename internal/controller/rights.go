package controller

import (
	"context"
	"fmt"
	"path"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/controller/policy"
	"github.com/teardown/teardown/internal/snapshot"
)

// refusedFor is how long a missing right is taken to stay missing.
const refusedFor = 5 * time.Minute

// rights asks whether the controller may make a job's writes. A release is recorded
// before it is made, so a policy that asks for more than the roles give would fill
// records with releases and leaks that never happened.
type rights struct {
	reviews client.Writer
	api     func() snapshot.API
	now     func() time.Time
}

// refusedRights is one job's memory of what it was refused.
type refusedRights map[right]*policy.Refusal

func (r rights) check(ctx context.Context, needed []right, refused refusedRights) *policy.Refusal {
	now := r.now()
	// What is known comes first, so that waiting costs no request.
	for _, right := range needed {
		if refusal := refused[right]; refusal != nil && now.Before(refusal.Until) {
			return refusal
		}
	}
	for _, right := range needed {
		wanted := &authorizationv1.ResourceAttributes{
			Verb: right.Verb, Group: right.Kind.Group, Resource: r.api().Resources[right.Kind].Plural,
			Subresource: right.Subresource, Namespace: right.Namespace,
		}
		review := &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: wanted}}
		if err := r.reviews.Create(ctx, review); err != nil {
			return unconfirmed(err, now)
		}
		if !review.Status.Allowed {
			resource := path.Join(schema.GroupResource{Group: wanted.Group, Resource: wanted.Resource}.String(), right.Subresource)
			refused[right] = &policy.Refusal{
				Reason: v1alpha1.HeldNotPermitted, Until: now.Add(refusedFor),
				Message: fmt.Sprintf("the controller may not %s %s (see the chart's rbac.enforce and rbac.force)", right.Verb, resource),
			}
			return refused[right]
		}
	}
	return nil
}
