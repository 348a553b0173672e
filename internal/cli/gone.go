package cli

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/explain"
	"github.com/teardown/teardown/internal/leaks"
	"github.com/teardown/teardown/internal/leaks/listing"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/targeting"
	"github.com/teardown/teardown/internal/waitgraph"
)

// pickLive picks the named targets of a live cluster. For one that has gone it picks the parts
// that remain, and returns the account from its record. One with neither is an error.
func (a *app) pickLive(ctx context.Context, from *source, recordDir string, names []targeting.Name) (explain.Pick, []v1alpha1.Result, error) {
	var present []v1alpha1.Ref
	var missing []targeting.Target
	var failure error
	remains := map[v1alpha1.Ref]waitgraph.Remains{}
	_, err := from.Source.Read(ctx, func(s *snapshot.Snapshot) {
		present, missing, failure = nil, nil, nil
		for _, name := range names {
			switch target, err := from.find(s, name); {
			case err != nil:
				failure = cmp.Or(failure, err)
			case target.Object != nil:
				present = append(present, target.Ref)
			default:
				missing = append(missing, target)
				remains[target.Ref] = waitgraph.Unrooted(s, from.Catalog).RemainsOf(target.Ref, "")
			}
		}
	})
	if err := cmp.Or(err, failure); err != nil || len(missing) == 0 {
		return from.named(names), nil, err
	}

	records, err := a.followRecords(ctx, from, recordDir, missing)
	if err != nil {
		return nil, nil, err
	}
	var gone []v1alpha1.Result
	for _, target := range missing {
		left := remains[target.Ref]
		result := records.account(target.Ref, left)
		if len(result.Records)+result.Leaks == 0 && !left.Any() && records.damagedOf(target.Ref) == nil {
			return nil, nil, errors.Join(from.notFound(target), checkRecordDir(recordDir))
		}
		gone, present = append(gone, result), append(present, result.Parts...)
	}
	return remaining(present), gone, nil
}

// followRecords reads the records that may speak of the missing targets, and closes those that do.
func (a *app) followRecords(ctx context.Context, from *source, recordDir string, missing []targeting.Target) (*selectedRecords, error) {
	records, err := openRecords(recordDir, from.cluster, from.cluster.Client().ClusterID(ctx), a.warn)
	if err != nil {
		return nil, err
	}
	read, err := records.ReadAbout(ctx, lo.Map(missing, func(target targeting.Target, _ int) v1alpha1.Ref { return target.Ref }))
	if err != nil {
		return nil, err
	}
	s := recordsOf(from, records, read, a.recordCommands(recordDir))
	s.Gaps = read.Gaps()
	s.Records = lo.Filter(s.All, func(r *record.Record, _ int) bool {
		return s.Foreign(r) == "" && slices.ContainsFunc(missing, func(target targeting.Target) bool { return listing.About(r, target.Ref) })
	})
	err = s.follow(ctx, leaks.Following{})
	a.warnEach(s.Gaps)
	return s, err
}

// account says what became of a target that has gone.
func (s *selectedRecords) account(target v1alpha1.Ref, left waitgraph.Remains) v1alpha1.Result {
	result := v1alpha1.Result{Target: target, Outcome: v1alpha1.OutcomeAlreadyGone}
	if r := record.Latest(s.All, target, s.Management.Server, s.Management.ID); r == nil {
		s.AccountByOthers(&result)
		result.SetGaps([]v1alpha1.Gap{record.NoRecord()})
	} else {
		result.Target, result.Records, result.Message = r.Spec.Target, s.store.Locations(r.Name), record.History(r)
		record.Account(&result, r, s.Commands)
	}
	if damaged := s.damagedOf(target); damaged != nil {
		gaps := slices.DeleteFunc(result.TypedGaps, func(gap v1alpha1.Gap) bool { return gap.Kind == v1alpha1.GapNoRecord })
		result.SetGaps(append(gaps, v1alpha1.Gap{Kind: v1alpha1.GapUnchecked, Message: damaged.Flaw.Err().Error()}))
		result.Clean = false
	}
	if left.Any() {
		next := left.First
		if len(next) == 0 {
			next = []*snapshot.Object{left.Next()}
		}
		result.Outcome, result.Message, result.Clean = v1alpha1.OutcomeStillThere, record.DescribeRemains(left), false
		result.Parts = lo.Map(next, func(o *snapshot.Object, _ int) v1alpha1.Ref { return o.Ref() })
	}
	return result
}

func (s *selectedRecords) damagedOf(target v1alpha1.Ref) *record.Record {
	return record.FlawedOf(s.Damaged, target, s.Management.ID)
}
