package plan

import (
	"fmt"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/judge"
	"github.com/teardown/teardown/internal/refuse"
	"github.com/teardown/teardown/internal/workload"
)

// SeekSigns looks for a sign that each of some clusters lives on elsewhere.
type SeekSigns struct {
	question
	Probes []Probe
	// quiet answers only go into the record.
	quiet bool
}

// Probe is the search for one cluster's sign.
type Probe struct {
	Cluster workload.Target
	// Connect is false where the run has tried to reach the workload cluster already, or must not.
	Connect bool
}

func seekSigns(t *turn) bool {
	if t.found {
		return t.ask(signsToSeek(t))
	}
	return false
}

// signsToSeek covers the target's cluster, or else those whose machines go with the target.
// The same machines go, whichever object the deletion is reached by.
func signsToSeek(t *turn) SeekSigns {
	w := &t.workload
	var q SeekSigns
	if w.whole && (!t.request.Workload.NoAccess || t.mayForce()) {
		q.Probes = []Probe{{Cluster: w.cluster}}
	}
	for _, cluster := range w.touched {
		q.Probes = append(q.Probes, Probe{Cluster: cluster, Connect: !w.reached || !w.isOwn(cluster)})
	}
	return q
}

// probeBeforeRelease is for a run that leaves the workload cluster alone. An API server that is down
// here is reason to ask once whether another answers, or a sweep could take a running cluster's machines.
func probeBeforeRelease(t *turn) {
	if t.workload.apiDown {
		t.out.Recheck = SeekSigns{Probes: []Probe{{Cluster: t.workload.cluster, Connect: true}}, quiet: true}
	}
}

// Answer takes in one sign for each probe, and refuses what must not be done to such a cluster.
func (q SeekSigns) Answer(s *State, signs []workload.Sign) error {
	w := &s.workload
	for i, probe := range q.Probes {
		// A cluster that was emptied for this deletion has nothing to live on with.
		hosted := probe.Cluster.Hosted
		emptied := s.ledger.WorkloadCleaned() || (hosted != nil && hosted.Condition(v1alpha1.ConditionCloudResourcesDestroyed).True())
		if signs[i].Elsewhere == v1alpha1.ElsewhereRestored && emptied && probe.Cluster.Deleting() {
			signs[i] = workload.Sign{}
		}
	}
	if q.quiet {
		w.apiDown = false
		s.ledger.MayLiveOn(signs[0].Elsewhere)
		return nil
	}
	w.withheld, w.due = false, true
	if w.whole {
		return s.heedOwnSign(lo.FirstOrEmpty(signs))
	}
	for i, probe := range q.Probes {
		if err := s.heedTouchedSign(probe.Cluster, signs[i]); err != nil {
			return err
		}
	}
	return nil
}

// heedOwnSign is for a target that is a whole cluster. A sign that an earlier run saw counts too.
func (s *State) heedOwnSign(sign workload.Sign) error {
	w := &s.workload
	if w.live && sign.Elsewhere != "" {
		return refuse.LivesOn(w.cluster, sign, s.options.Commands)
	}
	s.ledger.MayLiveOn(sign.Elsewhere)
	for _, seen := range []v1alpha1.Elsewhere{sign.Elsewhere, s.ledger.Record().Spec.Elsewhere} {
		if seen == v1alpha1.ElsewhereRestored || seen == v1alpha1.ElsewhereSelf {
			w.elsewhere = seen
		}
	}
	if w.livesOn() && w.cleaner != nobody {
		w.object(fmt.Errorf("%s %s, so its data may still be in use", s.target, judge.Sign(w.elsewhere)))
	}
	if w.elsewhere == v1alpha1.ElsewhereSelf && s.mayForce() {
		// The controller goes on observing what it may not force.
		s.options.Force = false
		return stalled(refuse.ForceOnSelf(s.target))
	}
	return nil
}

// heedTouchedSign is for a target that is a part of the cluster, or holds it.
func (s *State) heedTouchedSign(cluster workload.Target, sign workload.Sign) error {
	w, self := &s.workload, sign.Elsewhere == v1alpha1.ElsewhereSelf
	switch {
	case sign.Elsewhere == "":
	case self && w.isOwn(cluster) && !cluster.Deleting():
		// A cluster that manages itself replaces its machines like any other.
	case w.live:
		return refuse.LivesOn(cluster, sign, s.options.Commands)
	case self && s.mayForce():
		return refuse.ForceOnSelf(cluster.Ref())
	default:
		s.ledger.MayLiveOn(sign.Elsewhere)
		w.elsewhere, w.node = sign.Elsewhere, workload.Duty{}
		s.warn("%s", w.elsewhereNote())
	}
	return nil
}
