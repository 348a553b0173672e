package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

func (j *Job) prepare(ctx context.Context) error {
	if j.request.Refused != "" {
		return &assess.Refusal{Reason: j.request.Refused}
	}
	if j.request.Bulk {
		if err := j.view.ProbeKinds(ctx); err != nil {
			return err
		}
	}
	var refusal error
	var duties guestDuties
	l, err := j.look(ctx, func(l *look) {
		if l.Assessment != nil {
			refusal, duties = refuse(l.Assessment, j.request), dutiesOf(l.Assessment, j.request)
		}
	})
	switch {
	case err != nil:
		return err
	case l.unread != nil:
		return l.unread
	case l.namesake != nil && j.request.Unattended == nil:
		return assess.Refuse("%s is another object than the one that was chosen (UID %s, not %s); look at it afresh",
			j.target, l.namesake.UID, j.target.UID)
	case l.Assessment == nil:
		return j.prepareGone(ctx)
	}

	target := l.Target()
	j.target = target.Ref()
	j.plan.Target, j.plan.State = j.target, l.Deletion.State
	if l.site != nil {
		j.provider = l.site.Provider
	}
	if refusal != nil {
		return refusal
	}
	// Guest clean-up deletes data, and what could not be read may be a pause or a move.
	if len(l.Blind) > 0 && duties.cleaner != nobody {
		return blind(l.Assessment)
	}
	if err := j.openRecord(ctx, target); err != nil {
		return err
	}
	if err := j.inherit(ctx, target, &duties); err != nil {
		return err
	}
	j.enterWishes()
	j.ledger.Mark(l.Assessment)
	if j.request.Unattended != nil {
		// Nobody reads the plan, and the inventory must not wait for a slow guest or cloud.
		j.guest.duties = duties
		return nil
	}
	if err := j.prepareGuest(ctx, duties); err != nil {
		return err
	}
	if err := j.prepareInfraLive(ctx); err != nil {
		return err
	}
	asked := j.askCloud(ctx, l)
	if asked {
		if l, err = j.look(ctx, nil); err != nil || l.Assessment == nil {
			return err
		}
	}
	j.plan = outline(l.Assessment, j.request, j.guest, j.infra)
	return nil
}

// prepareGone finds what an earlier run may have left unfinished of a target that no longer exists.
func (j *Job) prepareGone(ctx context.Context) error {
	j.plan.State = v1alpha1.StateGone
	r, err := store.Latest(ctx, j.engine.Records, j.target, j.client.Server(), j.engine.ClusterID)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	if r != nil {
		j.ledger = record.Open(r, false)
		j.ledger.Ask(j.request.Wishes()...)
	} else if u := j.request.Unattended; u != nil && u.Last != nil {
		j.ledger = record.Open(j.newRecord(), true)
		j.ledger.Missed(u.Last, j.now())
	}
	if j.target.GroupKind() == upstream.HostedCluster {
		if err := j.noteLeftNamespace(ctx); err != nil {
			return err
		}
	}
	if err := j.prepareNodeAfter(ctx); err != nil {
		return err
	}
	if err := j.prepareInfraAfter(ctx); err != nil {
		return err
	}
	j.infra.addTo(&j.plan, j.target)
	return nil
}

// controlPlaneNamespace is that of a target that is, or was, a HostedCluster.
func (j *Job) controlPlaneNamespace() string {
	return upstream.ControlPlaneNamespace(&snapshot.Object{Namespace: j.target.Namespace, Name: j.target.Name})
}

func refuse(a *assess.Assessment, request Request) error {
	refusal := a.RefuseFinish
	if request.Destroy {
		refusal = a.RefuseDestroy
	}
	if err := refusal(); err != nil {
		return err
	}
	if request.Infra != nil && a.Target().Kind != upstream.HostedCluster {
		return assess.Refuse("--infra is for HostedClusters; the provider of %s removes its infrastructure, and leaks sweep removes what that leaves", a.Target())
	}
	if !a.Target().Deleting() && len(a.Blind) > 0 {
		return blind(a)
	}
	// The controller goes on observing what it may not force.
	if a.Options.Allows(v1alpha1.GroundsForced) && request.Unattended == nil {
		return a.RefuseForce()
	}
	return nil
}

func blind(a *assess.Assessment) error {
	return fmt.Errorf("nothing was released or deleted on a partial view: could not read %s", humanize.Some(a.Blind, 3))
}

// Outline is the plan for a target in a dump, where neither guest nor cloud can be asked.
func Outline(a *assess.Assessment, request Request) v1alpha1.TargetPlan {
	err := refuse(a, request)
	duties := dutiesOf(a, request)
	if err == nil {
		err = duties.refusal
	}
	if err != nil {
		return v1alpha1.TargetPlan{Target: a.Target().Ref(), State: a.Deletion.State, Refused: err.Error(), Steps: []v1alpha1.Step{}}
	}
	return outline(a, request, guestWork{duties: duties}, infraWork{})
}

func outline(a *assess.Assessment, request Request, guest guestWork, infra infraWork) v1alpha1.TargetPlan {
	target := a.Target()
	p := v1alpha1.TargetPlan{Target: target.Ref(), State: a.Deletion.State, Steps: []v1alpha1.Step{}}
	always := func(action v1alpha1.Action) v1alpha1.Step {
		return v1alpha1.Step{Action: action, When: v1alpha1.WhenAlways, Object: p.Target}
	}
	if request.Infra != nil && !request.SecretsOnly && !target.Deleting() && !target.HasFinalizer(assess.DestroyFinalizer) {
		p.Steps = append(p.Steps, always(v1alpha1.ActionHold))
	}
	before, after := guest.steps(p.Target)
	p.Steps = append(p.Steps, before...)
	if !target.Deleting() && request.Destroy {
		deletion := always(v1alpha1.ActionDelete)
		deletion.Resources = a.Lost()
		p.Steps = append(p.Steps, deletion)
		for _, n := range a.Graph.Nodes {
			o := n.Object
			if _, hosted := a.Graph.ClusterOf(o); n.InScope && !o.Deleting() &&
				(o.Kind == upstream.HostedCluster || (o.Kind == upstream.Cluster && (hosted == nil || o == target))) {
				p.Clusters = append(p.Clusters, o.Ref())
			}
		}
	}
	p.Steps = slices.Concat(p.Steps, a.Steps(len(request.Clouds) > 0), after)
	p.Stays, p.Spared = guest.stays(), guest.spared()
	p.Notes = slices.Concat(a.Notes(), guest.notes())
	infra.addTo(&p, p.Target)
	for _, spot := range a.Blind {
		p.Notes = append(p.Notes, "nothing is released until this can be read: "+spot)
	}
	if request.Options.Force && !request.Options.Allows(v1alpha1.GroundsForced) {
		p.Notes = append(p.Notes, "--force has no effect, because --grounds leaves out Forced")
	}
	return p
}
