package leaks

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/leaks/listing"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Following says how open records are brought up to date.
type Following struct {
	// Look calls decide until a snapshot of the selection's management cluster holds all that it asks for.
	// It is nil where that cluster was not reached.
	Look func(ctx context.Context, decide func(*waitgraph.Graph)) error
	// ManagementGone is the user's word that the cluster no longer exists. It closes only the records that are named.
	ManagementGone bool
	// DryRun saves nothing.
	DryRun bool
}

// Follow closes the selected open records whose targets have gone, and gives each resource one state in all that name it.
// What it cannot look up or save is a gap.
func (s Sweeper) Follow(ctx context.Context, selection listing.Selection, f Following) (listing.Selection, error) {
	open := selection.All
	if len(selection.Records) < len(open) {
		open = concerned(selection, record.Kin(selection.All))
	}
	open = lo.Filter(open, func(r *record.Record, _ int) bool {
		return record.IsOpen(r) && r.Flaw == nil && selection.Foreign(r) == ""
	})
	ledgers, unread := map[string]*record.Ledger{}, map[string]error{}
	if f.Look != nil && len(open) > 0 {
		err := f.Look(ctx, func(g *waitgraph.Graph) {
			for _, r := range open {
				ledgers[r.Name] = record.Open(r.DeepCopy(), false)
				unread[r.Name] = ledgers[r.Name].Follow(g, s.Now())
			}
		})
		if err != nil {
			return selection, fmt.Errorf("look up the records' targets: %w", err)
		}
	}
	selection.Gaps = slices.Clone(selection.Gaps)
	for _, r := range selection.Records {
		why := unread[r.Name]
		switch foreign := selection.Foreign(r); {
		case ledgers[r.Name] != nil, r.Flaw != nil, !record.IsOpen(r), r.Status.DeletingSince == nil && r.Status.State != v1alpha1.StateGone:
		case f.ManagementGone && foreign == "" && selection.NamesWhole(r):
			ledgers[r.Name] = record.Open(r.DeepCopy(), false)
			ledgers[r.Name].Abandon(s.Now())
		case foreign != "" && f.Look != nil:
			why = errors.New(foreign)
		default:
			why = errors.New("its management cluster was not read; if that no longer exists, name the target to leaks verify or leaks dismiss, with --local")
		}
		if why != nil {
			selection.Gaps = append(selection.Gaps, fmt.Sprintf("%s: its record is still open, and it may have gone since: %v", r.Spec.Target, why))
		}
	}
	s.keep(ctx, &selection, ledgers, f.DryRun)
	s.recordHeld(ctx, &selection, f.DryRun)
	s.share(ctx, &selection, f.DryRun)
	return selection, ctx.Err()
}

// recordHeld gives each cluster that has gone with a selected record's target a record of its own, and selects that too.
func (s Sweeper) recordHeld(ctx context.Context, selection *listing.Selection, dryRun bool) {
	// A clean record that is no longer there has expired, and stays so.
	const recently = time.Hour
	byName := lo.KeyBy(slices.Concat(selection.Damaged, selection.All), func(r *record.Record) string { return r.Name })
	selection.All = slices.Clip(selection.All)
	var clusters []listing.Held
	for _, holder := range selection.Records {
		due := !record.Clean(holder) || s.Now().Sub(lo.FromPtr(holder.Status.FinishedAt).Time) < recently
		for _, held := range holder.Spec.Clusters {
			own := byName[record.Name(held.Cluster)]
			if own == nil && due && holder.Flaw == nil && !record.Unwinding(holder) && selection.Foreign(holder) == "" {
				ledger := record.Open(record.OfHeld(holder, held), true)
				s.store(ctx, selection, ledger, dryRun)
				own = record.Merge(nil, ledger.Record())
				selection.All, byName[own.Name] = append(selection.All, own), own
			}
			if own != nil && !record.Damaged(own) {
				clusters = append(clusters, listing.Held{Cluster: own, Holder: holder})
			}
		}
	}
	selection.Include(clusters)
}

// store saves a ledger where the command may, and makes a gap of a failure.
func (s Sweeper) store(ctx context.Context, selection *listing.Selection, ledger *record.Ledger, dryRun bool) {
	r := ledger.Record()
	if dryRun || selection.Foreign(r) != "" {
		return
	}
	if err := s.save(ctx, ledger); err != nil {
		selection.Gaps = append(selection.Gaps, fmt.Sprintf("%s: its record could not be brought up to date: %v", r.Spec.Target, err))
	}
}

// share has each record learn what its kin know.
func (s Sweeper) share(ctx context.Context, selection *listing.Selection, dryRun bool) {
	selection.Update(selection.Records...)
	ledgers := map[string]*record.Ledger{}
	kin := record.Kin(selection.All)
	for _, r := range concerned(*selection, kin) {
		if len(kin[r]) > 0 && r.Flaw == nil {
			ledgers[r.Name] = record.Open(r.DeepCopy(), false)
			ledgers[r.Name].Learn(kin[r])
		}
	}
	s.keep(ctx, selection, ledgers, dryRun)
}

// concerned returns those of all the records that are selected, or kin to one that is.
func concerned(selection listing.Selection, kin map[*record.Record][]*record.Record) []*record.Record {
	selected := lo.KeyBy(selection.Records, func(r *record.Record) string { return r.Name })
	isSelected := func(r *record.Record) bool { return lo.HasKey(selected, r.Name) }
	return lo.Filter(selection.All, func(r *record.Record, _ int) bool { return isSelected(r) || slices.ContainsFunc(kin[r], isSelected) })
}

// keep puts what the ledgers have learned into the selection, and saves it where the command may.
func (s Sweeper) keep(ctx context.Context, selection *listing.Selection, ledgers map[string]*record.Ledger, dryRun bool) {
	var changed []*record.Record
	for _, r := range selection.All {
		ledger := ledgers[r.Name]
		if ledger == nil || !ledger.Unsaved() {
			continue
		}
		s.store(ctx, selection, ledger, dryRun)
		// A merge derives the counts and conditions, also of what was not saved.
		changed = append(changed, record.Merge(nil, ledger.Record()))
	}
	selection.Update(changed...)
}
