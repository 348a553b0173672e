package assess

import (
	"maps"

	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
)

// Permit is what a saved plan, or a yes at the prompt, allows. It goes by UID and finalizer, so
// status churn does not void it and a namesake does not inherit it. A nil
// Permit allows everything.
type Permit struct {
	steps     map[permitted]bool
	objects   map[types.UID]bool
	repairs   map[v1alpha1.Repair]bool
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
	p.repairs = map[v1alpha1.Repair]bool{}
	for _, step := range steps {
		if step.Repair != nil {
			p.repairs[*step.Repair] = true
		}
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

// Shows reports whether the plan holds a step that a run is about to take.
func (p *Permit) Shows(step v1alpha1.Step) bool {
	uid := step.Object.UID
	switch step.Action {
	case v1alpha1.ActionRelease:
		return p.AllowsRelease(uid, step.Finalizer, step.Grounds[0])
	case v1alpha1.ActionFix:
		return p == nil || p.repairs[*step.Repair]
	case v1alpha1.ActionStopCleanup:
		// Switching HyperShift's clean-up off only keeps things, so any step on the cluster allows it.
		return p == nil || p.objects[uid]
	case v1alpha1.ActionCleanGuest:
		// Our clean-up deletes no more than HyperShift's, so it may stand in for that.
		return p.Allows(step.Action, uid) || p.Allows(v1alpha1.ActionRequestCleanup, uid)
	default:
		return p.Allows(step.Action, uid)
	}
}

// WorkloadResources returns the ids that workload cluster clean-up may remove; nil means any.
func (p *Permit) WorkloadResources() map[string]bool {
	ids := maps.Clone(p.Resources(v1alpha1.ActionCleanGuest))
	maps.Copy(ids, p.Resources(v1alpha1.ActionRequestCleanup))
	return ids
}

// AllowsRelease reports whether the plan holds a release on these grounds.
func (p *Permit) AllowsRelease(uid types.UID, finalizer string, grounds v1alpha1.Grounds) bool {
	return p == nil || p.steps[permitted{v1alpha1.ActionRelease, uid, finalizer, grounds}]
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
