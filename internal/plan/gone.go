package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// ReadKin reads the records of other deletions that took in some of the record's objects.
type ReadKin struct {
	question
	Record *record.Record
}

// noteVanished is for a target that went before the run, unless the controller saw that happen.
func noteVanished(t *turn) bool {
	if t.ledger != nil && !t.found && (t.request.Last == nil || t.request.Last.Vanished) {
		t.ledger.NoteVanished()
	}
	return false
}

// relist reads again the objects that seem to have outlived the target, since their watches may be behind the target's.
func relist(t *turn) bool {
	var outliving []snapshot.ID
	if t.found {
		remains := t.remains()
		outliving = lo.Map(slices.Concat(remains.Parts, remains.Components), func(o *snapshot.Object, _ int) snapshot.ID { return o.ID() })
	}
	if t.ledger != nil {
		t.recording, t.out.Idle = true, true
		t.ledger.Locate(t.site)
		if t.ledger.Record().Status.State == "" && (t.found || t.request.Last != nil) {
			// An empty record must not pass for a clean one.
			t.ledger.Gap(v1alpha1.Gap{Kind: v1alpha1.GapMissed, Message: "the target went before an inventory could be taken"})
		}
		outliving = append(outliving, stillListed(t)...)
	}
	if len(outliving) > 0 {
		return t.ask(Resync{Objects: lo.Uniq(outliving)})
	}
	return t.again()
}

// stillListed returns the objects that the snapshot does not show to have gone, of those whose going the record awaits.
func stillListed(t *turn) []snapshot.ID {
	ids := lo.Map(t.in.Earlier, func(o *snapshot.Object, _ int) snapshot.ID { return o.ID() })
	return slices.DeleteFunc(append(ids, t.ledger.Awaited()...), func(id snapshot.ID) bool {
		_, presence := t.in.Snapshot.Get(id.Kind, id.Namespace, id.Name)
		return presence == snapshot.Absent
	})
}

func lastInventory(t *turn) bool {
	if t.ledger == nil {
		return false
	}
	past := t.past()
	if t.namesake != nil {
		past.Earlier = nil
	}
	t.ledger.LookAfter(waitgraph.Unrooted(t.in.Snapshot, t.in.Catalog), past, t.in.Now)
	copyHyperShiftsAccount(t, nil, nil)
	return false
}

// concludeUnrecorded ends the run of a target that went before it, and of which nothing is known.
func concludeUnrecorded(t *turn) bool { return t.ledger == nil && conclude(t) }

// readKin finds out whether another run has released what this one saw go.
func readKin(t *turn) bool {
	if len(t.ledger.Record().Status.Inventory) == 0 {
		return false
	}
	return t.ask(ReadKin{Record: t.ledger.Record()})
}

// Answer takes in what the records know. unread says which of them could not be read.
func (ReadKin) Answer(s *State, kin []*record.Record, unread []string) {
	s.ledger.Learn(kin)
	for _, message := range unread {
		s.ledger.Gap(v1alpha1.Gap{Kind: v1alpha1.GapUnread, Message: "a record that may name the same resources was not read: " + message})
	}
}

// closeRecord closes the account, and has the cloud check it.
func closeRecord(t *turn) bool {
	for _, spot := range t.blind {
		t.ledger.Gap(v1alpha1.Gap{Kind: v1alpha1.GapUnread, Message: spot})
	}
	// A write that force got past stays a failure. One that stopped a run is tried again by the next.
	if t.forcing {
		t.forgetRefusals()
		for _, failure := range t.failures() {
			t.ledger.Failure(failure)
		}
		clear(t.attempts)
	}
	t.ledger.Finish(t.in.Now)
	t.out.Save = true
	if t.infra.err != nil {
		return t.end(t.infra.err)
	}
	return t.ask(Verify{Site: t.ledger.Record().Spec.Site, Resources: t.ledger.Unproven()})
}

// conclude says how the target went, after looking out for one that something above it makes again.
func conclude(t *turn) bool {
	t.closed = assess.Earliest(t.closed, t.in.Now)
	until := t.closed.Add(t.request.Comeback)
	remains := t.remains()
	switch {
	case t.namesake != nil:
		message := fmt.Sprintf("it has come back with the new UID %s; delete whatever makes it", t.namesake.UID)
		return t.end(&Outcome{Kind: v1alpha1.OutcomeRecreated, Message: message})
	case remains.Any():
		return stallOn(t, remains)
	case !t.found:
		notes := remainsNotes(t, remains)
		if t.ledger != nil && t.request.Infra == nil {
			// The record may be that of an earlier namesake, which only its date shows.
			notes = append(notes, record.History(t.ledger.Record()))
		}
		return t.end(&Outcome{Kind: v1alpha1.OutcomeAlreadyGone, Message: strings.Join(notes, "; ")})
	case t.recreatable && t.in.Now.Before(until):
		return t.wait(until)
	default:
		return t.end(&Outcome{Kind: v1alpha1.OutcomeGone})
	}
}
