package cli

import (
	"context"
	"errors"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/claims"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/leaks"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/render"
)

// swept is the table of one leaks sweep: first what it would do, then what it did.
type swept struct {
	books   *books
	sweeper leaks.Sweeper
	options leaks.Options
	rows    []v1alpha1.Leak
	index   map[leakKey]int
	// unread holds what each record's preview could not read.
	unread map[string]error
}

func newSwept(b *books, sweeper leaks.Sweeper, options leaks.Options) *swept {
	s := &swept{books: b, sweeper: sweeper, options: options, rows: b.list(false).Leaks, index: map[leakKey]int{}, unread: map[string]error{}}
	for i, leak := range s.rows {
		s.index[leakKey{leak.Record, record.Key(leak.CloudResource)}] = i
	}
	return s
}

func (s *swept) optionsFor(r *record.Record) leaks.Options {
	o := s.options
	o.Only = func(resource v1alpha1.RecordedResource) bool { return s.books.chosen(r, resource) }
	return o
}

// preview says of each open leak, and of what it holds, whether a sweep would delete it. It returns the reads that failed.
func (s *swept) preview(ctx context.Context, named *claims.Claims) error {
	var errs []error
	for _, r := range s.books.records {
		if !s.books.ours(r) {
			for _, leak := range record.Leaks(r, false) {
				if s.books.chosen(r, leak.RecordedResource) {
					s.enter(r, cloud.Finding{CloudResource: leak.CloudResource, Spared: true, Why: v1alpha1.SpareNotOwned, Reason: foreign(r)}, "")
				}
			}
			continue
		}
		o := s.optionsFor(r)
		o.DryRun = true
		findings, err := s.sweeper.Sweep(ctx, r, named, o)
		s.unread[r.Name], errs = err, append(errs, err)
		for _, finding := range findings {
			finding.Spared = finding.Spared || finding.State != v1alpha1.ResourcePresent
			s.enter(r, finding, v1alpha1.SweepWouldDelete)
		}
	}
	return errors.Join(errs...)
}

// reread takes in what others have written to the records since they were listed.
func (s *swept) reread(ctx context.Context) error {
	all, _, err := s.books.store.List(ctx, "")
	if err != nil {
		return err
	}
	byName := map[string]*record.Record{}
	// A record that cannot be read now still keeps what it kept.
	for _, r := range slices.Concat(s.books.all, all) {
		byName[r.Name] = r
	}
	s.sweeper.Others = slices.Collect(maps.Values(byName))
	for i, r := range s.books.records {
		s.books.records[i] = record.Merge(byName[r.Name], r)
	}
	return nil
}

// delete sweeps what was previewed. One record's failure stops no other.
func (s *swept) delete(ctx context.Context, named *claims.Claims, progress render.Progress) error {
	shown := map[string]map[string]bool{}
	for _, row := range s.rows {
		if row.Sweep != v1alpha1.SweepWouldDelete {
			continue
		}
		if shown[row.Record] == nil {
			shown[row.Record] = map[string]bool{}
		}
		shown[row.Record][row.ID] = true
	}
	var errs []error
	for i, r := range s.books.records {
		o := s.optionsFor(r)
		o.Shown = shown[r.Name]
		if o.Shown == nil || ctx.Err() != nil {
			errs = append(errs, s.unread[r.Name])
			continue
		}
		say := func(eventType v1alpha1.EventType, message string, remaining int) {
			progress.Event(v1alpha1.Event{Time: metav1.NewTime(s.sweeper.Now()), Type: eventType, Target: r.Spec.Target, Message: message, Remaining: remaining})
		}
		say(v1alpha1.EventStatus, "deleting "+humanize.Count(len(o.Shown), "resource"), len(o.Shown))
		o.Progress = func(message string) { say(v1alpha1.EventInfo, message, 0) }
		findings, err := s.sweeper.Sweep(ctx, r, named, o)
		errs = append(errs, err)
		for _, finding := range findings {
			s.enter(r, finding, v1alpha1.SweepFailed)
		}
		if err == nil {
			s.spareTheRest(r)
		}
		if saved, err := s.books.store.Get(ctx, r.Name); err == nil {
			s.books.records[i] = saved
		}
		say(v1alpha1.EventDone, "swept", 0)
	}
	return errors.Join(errs...)
}

// spareTheRest settles the rows that were previewed, and that the sweep no longer found to be leaks.
func (s *swept) spareTheRest(r *record.Record) {
	for i := range s.rows {
		if row := &s.rows[i]; row.Record == r.Name && row.Sweep == v1alpha1.SweepWouldDelete {
			row.Sweep, row.Why, row.Reason = v1alpha1.SweepSpared, v1alpha1.SpareKept, "it has ceased to be a leak since it was shown"
		}
	}
}

// enter writes a finding into its row. otherwise is the action for what is neither spared nor gone.
func (s *swept) enter(r *record.Record, finding cloud.Finding, otherwise v1alpha1.SweepAction) {
	key := leakKey{r.Name, record.Key(finding.CloudResource)}
	if _, listed := s.index[key]; !listed {
		// A container's member is a leak only if it is the cluster's, and not kept.
		member := v1alpha1.RecordedResource{CloudResource: finding.CloudResource, Origin: v1alpha1.OriginTags, Left: finding.State != v1alpha1.ResourceRetained}
		s.index[key] = len(s.rows)
		s.rows = append(s.rows, v1alpha1.Leak{RecordedResource: member, Target: r.Spec.Target, Record: r.Name, Since: r.Status.DeletingSince})
	}
	row := &s.rows[s.index[key]]
	row.Sweep, row.Why, row.Reason, row.Data = otherwise, finding.Why, finding.Reason, row.Data || finding.Data
	if finding.State == v1alpha1.ResourceAbsent {
		row.Sweep, row.State = v1alpha1.SweepDeleted, finding.State
	}
	if finding.Spared {
		row.Sweep = v1alpha1.SweepSpared
	}
}

func (s *swept) count(action v1alpha1.SweepAction) (n int) {
	for _, row := range s.rows {
		if row.Sweep == action {
			n++
		}
	}
	return n
}

func (s *swept) list() v1alpha1.LeakList {
	list := s.books.list(false)
	list.Leaks = s.rows
	return list
}
