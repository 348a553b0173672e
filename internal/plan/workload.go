package plan

import (
	"errors"
	"slices"
	"time"

	"k8s.io/utils/ptr"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/refuse"
	"github.com/teardown/teardown/internal/workload"
)

// workloadState is what a run knows of the workload cluster, and how far its work there has come.
type workloadState struct {
	duties
	// reached is true while the workload cluster answers. unreached says why it does not.
	reached   bool
	unreached error
	// reading and judgement are the latest. due is true when a new reading is needed.
	reading   workload.Reading
	judgement workload.Judgement
	due       bool
	// ended says how an earlier run's clean-up ended, if that stands.
	ended string

	// withheld is true once a gate has held clean-up back, so that what is known of the cluster may be days old.
	withheld bool
	// begun is true from the first change, which fixes who cleans, and done after the last.
	begun, done bool
	// failed is the error that stopped clean-up.
	failed error
	// followed is true once HyperShift has been asked to clean, by us or by anyone.
	// reported is true if it has said something since the last reading.
	followed, reported bool
}

// ReachWorkload connects to the workload cluster. Later questions and writes use that connection.
type ReachWorkload struct {
	question
	Cluster    workload.Target
	Kubeconfig string
	// Needed is true if a clean-up or a drain would be skipped for good without the connection.
	Needed bool
}

// ReadWorkload takes the workload cluster's inventory, on top of what the record holds.
type ReadWorkload struct {
	question
	Provider string
	Earlier  workload.Inventory
}

// VetCleanup runs the guards of our own clean-up. With TargetOnly it sends no dry-run delete.
type VetCleanup struct {
	question
	TargetOnly bool
}

// reachWorkload always ends its decision, so that the first inventory is taken before anything slow.
func reachWorkload(t *turn) bool {
	w := &t.workload
	if t.ledger == nil {
		return false
	}
	if !t.found {
		recallNode(t)
	}
	t.heedRecord()
	if w.refusal != nil && !workload.Final(t.ledger.Record().Status.Conditions) {
		return t.end(w.refusal)
	}
	if (w.node.Delete || w.whole) && !t.request.Workload.NoAccess {
		needed := w.node.Drain || (w.cleaner != nobody && !w.leftToHyperShift() && !workload.Final(t.ledger.Record().Status.Conditions))
		return t.ask(ReachWorkload{Cluster: w.cluster, Kubeconfig: t.request.Workload.Kubeconfig, Needed: needed})
	}
	return t.again()
}

// Answer goes on without a workload cluster that cannot be reached, but not with a kubeconfig that is another cluster's.
func (q ReachWorkload) Answer(s *State, err error) error {
	s.workload.reached, s.workload.unreached = err == nil, err
	var refused *workload.RefusedError
	if errors.As(err, &refused) && q.Kubeconfig != "" {
		return refuse.Because(refuse.Unfit, "%v", refused)
	}
	return nil
}

// heedRecord turns clean-up off if any run's flag has asked to keep the workload cluster's resources.
func (s *State) heedRecord() {
	keep := s.ledger.Record().Spec.Keep
	if s.workload.whole && keep != nil && slices.Contains(keep.Asked, v1alpha1.WishWorkloadResources) {
		s.workload.keep(keptByRecord)
	}
}

func (s *State) provider() string { return ptr.Deref(s.site, v1alpha1.Site{}).Provider }

func readWorkload(t *turn) bool {
	w := &t.workload
	if !w.due {
		return false
	}
	w.due = false
	state := t.ledger.WorkloadState()
	// The account of a clean-up that has ended stands, unless the cluster has lived on since.
	closed := workload.Final(state.Conditions) && !w.live && !w.reported
	if w.reached && w.whole && !closed {
		return t.ask(ReadWorkload{Provider: t.provider(), Earlier: state.Inventory})
	}
	w.weigh(t.options.Permit, t.target)
	return false
}

// Answer enters a reading into the record, and judges it.
func (ReadWorkload) Answer(s *State, reading workload.Reading, err error, now time.Time) {
	w := &s.workload
	if err != nil {
		w.reached, w.unreached = false, err
	} else {
		w.reading = reading
		inventory := reading.Inventory
		if w.reported {
			// This reading only finds what HyperShift has left. The first one said what cannot be seen.
			inventory.Gaps = nil
		}
		s.ledger.EnterWorkload(workload.State{Inventory: inventory}, now)
		if len(reading.Inventory.Gaps) == 0 {
			s.ledger.WorkloadRead(now)
		}
	}
	w.reported = false
	w.weigh(s.options.Permit, s.target)
}

// refilled reports a cluster that was cleaned, then kept, and has made cloud resources again.
func (s *State) refilled() bool {
	return s.workload.live && s.ledger.WorkloadCleaned() &&
		slices.ContainsFunc(s.workload.reading.Inventory.Resources, v1alpha1.RecordedResource.IsPending)
}

func vetCleanup(t *turn) bool {
	w, conditions := &t.workload, t.ledger.Record().Status.Conditions
	if workload.Final(conditions) && !t.refilled() {
		w.ended = workload.Describe(conditions) + "; not starting again"
		w.standDown()
	}
	if w.refusal != nil {
		return t.end(w.refusal)
	}
	if w.cleansItself() && w.reached {
		return t.ask(VetCleanup{TargetOnly: t.request.Workload.DryRun})
	}
	return false
}

// Answer takes in a guard's objection. Any other error stops only a run that insists on clean-up.
func (VetCleanup) Answer(s *State, err error) error {
	var refused *workload.RefusedError
	if errors.As(err, &refused) {
		s.workload.object(err)
	} else if s.workload.insisted {
		return err
	}
	return s.workload.refusal
}

// recordWorkload says what becomes of the workload cluster's resources, and notes the lack of a view of them.
func recordWorkload(t *turn) bool {
	w := &t.workload
	if t.found && w.node.Delete && t.options.Permit.Allows(v1alpha1.ActionDeleteNode, t.target.UID) {
		t.ledger.OweNode(workload.NodeNamedBy(w.machine))
	}
	if !w.whole {
		return false
	}
	if t.refilled() {
		t.ledger.ReopenWorkload("the workload cluster has made cloud resources since it was cleaned", t.in.Now)
	} else if w.ended != "" {
		t.inform(w.ended)
	}
	if w.livesOn() {
		t.warn("%s", w.elsewhereNote())
	} else if w.keeper != noKeeper {
		t.inform(w.keptNote())
	}
	// An earlier run's whole reading closes this gap, if it was made for this deletion.
	if w.unreached != nil && w.ended == "" && !neverProvisioned(t) {
		message := "workload cluster: its load balancers and volumes are not known: " + w.unreached.Error()
		t.ledger.Gap(v1alpha1.Gap{Kind: v1alpha1.GapWorkloadUnread, Message: message})
	}
	t.out.Save = true
	return false
}

// neverProvisioned reports a cluster that has no kubeconfig Secret because it never had a workload cluster.
func neverProvisioned(t *turn) bool {
	var unreachable *workload.UnreachableError
	w := &t.workload
	return t.a != nil && errors.As(w.unreached, &unreachable) && unreachable.NoKubeconfig &&
		!workload.Provisioned(t.a.Graph, w.cluster.Cluster, w.cluster.Hosted)
}

// sparedInWorkload is what the run left there on purpose. Without a reading, the record says what its policies retain.
func (s *State) sparedInWorkload() []v1alpha1.Spared {
	spared := s.workload.spared()
	for _, r := range s.ledger.WorkloadState().Inventory.Resources {
		listed := func(s v1alpha1.Spared) bool { return s.ID == r.ID }
		switch {
		case r.State == v1alpha1.ResourceAbsent:
			// Something else has removed it since, such as --infra with --include-data.
			spared = slices.DeleteFunc(spared, listed)
		case r.State == v1alpha1.ResourceRetained && !slices.ContainsFunc(spared, listed):
			spared = append(spared, v1alpha1.Spared{CloudResource: r.CloudResource, Why: v1alpha1.SpareKept, Reason: r.Reason})
		}
	}
	return spared
}
