// Package refuse holds every reason for which finish or destroy declines to act. A rule is a small
// function in the file of its subject, and is listed in Finish, Destroy or Force. One that needs an
// answer from a cloud or a workload cluster is called by the phase of package plan that asks for it.
package refuse

import (
	"errors"
	"fmt"

	"github.com/teardown/teardown/internal/assess"
)

// Reason is the kind of a refusal.
type Reason string

// The reasons to refuse.
const (
	NotDeleting     Reason = "NotDeleting"
	SystemNamespace Reason = "SystemNamespace"
	WouldComeBack   Reason = "WouldComeBack"
	Marked          Reason = "Marked"
	LiveCluster     Reason = "LiveCluster"
	InUse           Reason = "InUse"
	Elsewhere       Reason = "Elsewhere"
	NotShown        Reason = "NotShown"
	// Unfit means that the request cannot be carried out on this target, or lacks something that it needs.
	Unfit Reason = "Unfit"
)

// Refusal is a reason not to act. Its message says what to do instead.
type Refusal struct {
	Reason  Reason
	Message string
}

func (r *Refusal) Error() string { return r.Message }

// Because makes a Refusal.
func Because(reason Reason, format string, args ...any) error {
	return &Refusal{Reason: reason, Message: fmt.Sprintf(format, args...)}
}

// within puts the context in front of a refusal's message, and keeps its reason.
func within(context string, err error) error {
	var refusal *Refusal
	if !errors.As(err, &refusal) {
		return err
	}
	return Because(refusal.Reason, "%s: %s", context, refusal.Message)
}

// first stops at the first rule that refuses, so that the later ones read nothing.
func first(a *assess.Assessment, rules ...func(*assess.Assessment) error) error {
	for _, rule := range rules {
		if err := rule(a); err != nil {
			return err
		}
	}
	return nil
}

// Finish stops finish from starting a deletion, or from working where it must not.
func Finish(a *assess.Assessment) error {
	return first(a, liveTarget, systemNamespace, selected, unrepairable)
}

// Destroy stops a delete that would come undone, or take along what is to stay.
func Destroy(a *assess.Assessment) error {
	err := first(a, systemNamespace, selected, protected, unrepairable)
	if err != nil || a.Target().Deleting() {
		return err
	}
	return first(a, recreated, indispensable, markedContents, suspended, partOfSuspended, strangersData, needed, unshownContents)
}

// Force stops force where it would harm a cluster that nobody asked to delete.
func Force(a *assess.Assessment) error {
	return within("--force is refused", first(a, management, touchesLiveCluster, markedContents, strangersData))
}
