package v1alpha1

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Diagnosis is the output of explain, scan and check.
type Diagnosis struct {
	metav1.TypeMeta `json:",inline"`
	ObservedAt      metav1.Time `json:"observedAt"`
	// Gaps names what could not be read.
	Gaps      []string   `json:"gaps"`
	Deletions []Deletion `json:"deletions"`
	// Unmatched counts the deletions that scan's -l or --cause, or check's --cause, left out.
	Unmatched int `json:"unmatched,omitempty"`
	// SharedFaults, in the output of scan and check, are the objects that hold up several of the deletions.
	SharedFaults []SharedFault `json:"sharedFaults,omitempty"`
	// Fleet sums up the output of check.
	Fleet *Fleet `json:"fleet,omitempty"`
	// Gone accounts, from their records, for the named targets that no longer exist.
	Gone []Result `json:"gone,omitempty"`
	// Leftovers are objects that outlived their cluster and that nobody is
	// deleting, such as a control plane namespace without a HostedCluster.
	Leftovers []Blocker `json:"leftovers,omitempty"`
}

// State says how a deletion is going.
type State string

// The states of a deletion. Only records use StateGone.
const (
	StateStuck       State = "Stuck"
	StateProgressing State = "Progressing"
	StateNotDeleting State = "NotDeleting"
	StateGone        State = "Gone"
)

// Deletion is the diagnosis of one target.
type Deletion struct {
	Target Ref `json:"target"`
	// Context is the kubeconfig context or the dumped cluster, when several were read.
	Context       string       `json:"context,omitempty"`
	State         State        `json:"state"`
	DeletingSince *metav1.Time `json:"deletingSince,omitempty"`
	// Blockers are the root blockers. It is empty unless the state is Stuck.
	Blockers []Blocker `json:"blockers"`
	// Awaiting are the leaves that are still within their time.
	Awaiting []Blocker `json:"awaiting,omitempty"`
	Forecast `json:",inline"`
	// Above are stuck objects that manage the target, such as a ManifestWork.
	Above []Blocker `json:"above,omitempty"`
	// Releases is what finish would do now without force.
	Releases []Release `json:"releases"`
	// Withheld are the releases that have grounds, and that finish would not make now.
	Withheld []Withheld `json:"withheld,omitempty"`
	// Objection says why finish, or force where there are no releases, would be refused or could change nothing.
	Objection string `json:"objection,omitempty"`
	// Tree is the wait tree, parents before children. The first node is the target.
	Tree []TreeNode `json:"tree,omitempty"`
	// Conditions report credential checks and workload cluster clean-up.
	Conditions []metav1.Condition `json:"conditions,omitempty"`
	// Notes are facts worth knowing that block nothing.
	Notes []string `json:"notes,omitempty"`
}

// MainCause returns the commonest cause among the blockers, or "" if there are
// none. A tie goes to the cause that AllCauses lists first, so never to Unknown.
func (d Deletion) MainCause() Cause {
	counts := map[Cause]int{}
	for i := range d.Blockers {
		counts[d.Blockers[i].Cause]++
	}
	order := AllCauses()
	var main Cause
	for i := range d.Blockers {
		c := d.Blockers[i].Cause
		if counts[c] > counts[main] || counts[c] == counts[main] && slices.Index(order, c) < slices.Index(order, main) {
			main = c
		}
	}
	return main
}

// TreeNode is one object in the wait tree.
type TreeNode struct {
	Object Ref `json:"object"`
	// Parent is the index of the node that waits for this one; -1 for the target.
	Parent        int          `json:"parent"`
	DeletingSince *metav1.Time `json:"deletingSince,omitempty"`
	Finalizers    []string     `json:"finalizers,omitempty"`
	// Cause is set on blockers.
	Cause Cause `json:"cause,omitempty"`
}

// Blocker is an object that holds a deletion up, and why.
// +kubebuilder:object:generate=true
type Blocker struct {
	Object     Ref      `json:"object"`
	Finalizers []string `json:"finalizers"`
	Cause      Cause    `json:"cause"`
	// Summary says what is wrong in one sentence.
	Summary  string     `json:"summary,omitempty"`
	Evidence []Evidence `json:"evidence"`
	Remedy   Remedy     `json:"remedy"`
	// Likely is true when the cause is inferred, and nothing reports it.
	Likely bool `json:"likely,omitempty"`
	// Fault is the object at fault if that is another one, such as a stopped Deployment or a rejected identity.
	// Blockers with the same cause and fault are cleared by one repair.
	Fault *Ref `json:"fault,omitempty"`
	// Hints are log lines that name the object. They are not evidence.
	Hints []Hint `json:"hints,omitempty"`
	// Until is when a deliberate wait ends.
	Until *metav1.Time `json:"until,omitempty"`
}

// Evidence points at the field that supports a conclusion.
type Evidence struct {
	Object Ref    `json:"object"`
	Field  string `json:"field"`
	Text   string `json:"text"`
}

// Hint quotes a controller's log in a dump.
// +kubebuilder:object:generate=true
type Hint struct {
	File  string   `json:"file"`
	Lines []string `json:"lines,omitempty"`
}

// Release is the removal of one finalizer from one object.
type Release struct {
	Object    Ref        `json:"object"`
	Finalizer string     `json:"finalizer"`
	Grounds   Grounds    `json:"grounds"`
	Evidence  []Evidence `json:"evidence,omitempty"`
	// Leaves are the cloud resources that the finalizer guards.
	Leaves []CloudResource `json:"leaves"`
}

// Withheld is a release that is not made although its grounds show.
type Withheld struct {
	Object    Ref            `json:"object"`
	Finalizer string         `json:"finalizer"`
	Grounds   Grounds        `json:"grounds"`
	Reason    WithheldReason `json:"reason"`
	// Message gives the reason in words.
	Message string `json:"message"`
}

// WithheldReason says why grounds do not lead to a release.
type WithheldReason string

// The reasons for withholding a release.
const (
	// WithheldHoldsNetwork means that the abandoned machine would keep its provider from deleting the network.
	WithheldHoldsNetwork WithheldReason = "HoldsNetwork"
	// WithheldOutageUndated means that the provider has not yet been watched being down for long enough.
	WithheldOutageUndated WithheldReason = "OutageUndated"
)

// Grounds justify a release.
// +kubebuilder:validation:Enum=Gone;ProviderFailed;CredentialsInvalid;ProviderAbsent;TimedOut;Forced
type Grounds string

// The grounds for a release, from the least force to the most.
const (
	GroundsGone               Grounds = "Gone"
	GroundsProviderFailed     Grounds = "ProviderFailed"
	GroundsCredentialsInvalid Grounds = "CredentialsInvalid"
	GroundsProviderAbsent     Grounds = "ProviderAbsent"
	GroundsTimedOut           Grounds = "TimedOut"
	GroundsForced             Grounds = "Forced"
)

// AllGrounds lists every ground, from the least force to the most.
func AllGrounds() []Grounds {
	return []Grounds{
		GroundsGone, GroundsProviderFailed, GroundsCredentialsInvalid,
		GroundsProviderAbsent, GroundsTimedOut, GroundsForced,
	}
}
