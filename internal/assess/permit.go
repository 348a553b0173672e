package assess

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
)

// Permit is what a saved plan, or a yes at the prompt, allows. It goes by UID and finalizer, so
// status churn does not void it and a namesake does not inherit it. A nil
// Permit allows everything.
type Permit struct {
	steps     map[permitted]bool
	objects   map[types.UID]bool
	resources map[v1alpha1.Action]map[string]bool
}

type permitted struct {
	action    v1alpha1.Action
	uid       types.UID
	finalizer string
	grounds   v1alpha1.Grounds
}

// NewPermit allows the steps of one target's plan.
func NewPermit(steps []v1alpha1.Step) *Permit {
	p := &Permit{steps: map[permitted]bool{}, objects: map[types.UID]bool{}, resources: map[v1alpha1.Action]map[string]bool{}}
	for _, step := range steps {
		p.objects[step.Object.UID] = true
		if step.Action != v1alpha1.ActionRelease {
			p.steps[permitted{action: step.Action, uid: step.Object.UID}] = true
		}
		for _, grounds := range step.Grounds {
			p.steps[permitted{step.Action, step.Object.UID, step.Finalizer, grounds}] = true
		}
		if p.resources[step.Action] == nil {
			p.resources[step.Action] = map[string]bool{}
		}
		for _, r := range step.Resources {
			p.resources[step.Action][r.ID] = true
		}
	}
	return p
}

// Allows reports whether the plan holds an action other than a release.
func (p *Permit) Allows(action v1alpha1.Action, uid types.UID) bool {
	return p == nil || p.steps[permitted{action: action, uid: uid}]
}

// Covers reports whether the plan holds any step on an object.
func (p *Permit) Covers(uid types.UID) bool { return p == nil || p.objects[uid] }

// AllowsGuestCleanup reports whether the plan holds a cluster's guest clean-up, by
// either cleaner. Teardown's deletes no more than HyperShift's, so it may stand in.
func (p *Permit) AllowsGuestCleanup(uid types.UID) bool {
	return p.Allows(v1alpha1.ActionCleanGuest, uid) || p.Allows(v1alpha1.ActionRequestCleanup, uid)
}

// GuestResources returns the ids that guest clean-up may remove; nil means any.
func (p *Permit) GuestResources() map[string]bool {
	ids := maps.Clone(p.Resources(v1alpha1.ActionCleanGuest))
	maps.Copy(ids, p.Resources(v1alpha1.ActionRequestCleanup))
	return ids
}

// AllowsRelease reports whether the plan holds a release on these grounds.
func (p *Permit) AllowsRelease(uid types.UID, finalizer string, grounds v1alpha1.Grounds) bool {
	return p == nil || p.steps[permitted{v1alpha1.ActionRelease, uid, finalizer, grounds}]
}

const namespaceFinalizer = "kubernetes"

// allowsMove reports whether the plan holds a forced delete, or a namespace's finalizing with all that it releases.
func (p *Permit) allowsMove(move Move) bool {
	return p.Allows(move.Action, move.Object.UID) && !slices.ContainsFunc(move.Finalizers, func(finalizer string) bool {
		return finalizer != namespaceFinalizer && !p.AllowsRelease(move.Object.UID, finalizer, v1alpha1.GroundsForced)
	})
}

// Resources returns the ids that an action may remove; nil means any.
func (p *Permit) Resources(action v1alpha1.Action) map[string]bool {
	if p == nil {
		return nil
	}
	if ids := p.resources[action]; ids != nil {
		return ids
	}
	return map[string]bool{}
}
