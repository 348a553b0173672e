package azure

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/clock"
)

// deletions is how many long operations run at once. They mostly wait.
const deletions = 32

func sortTargets(targets []*target) {
	slices.SortStableFunc(targets, func(a, b *target) int { return cmp.Compare(a.rank, b.rank) })
}

// remove deletes the doomed targets rank by rank. A failure holds back only what depends on it.
func (s *session) remove(ctx context.Context, targets []*target) {
	sortTargets(targets)
	for start, end := 0, 0; start < len(targets); start = end {
		for end < len(targets) && targets[end].rank == targets[start].rank {
			end++
		}
		layer := doomedAmong(targets[start:end])
		s.recheck(ctx, layer, targets)
		gone := keysOf(targets, func(t *target) bool { return t.State == v1alpha1.ResourceAbsent })
		layer = doomedAmong(layer)
		s.detachAll(ctx, layer, gone)
		inParallel(deletions, doomedAmong(layer), func(_ int, t *target) {
			s.report("deleting %s", t.id)
			if err := s.deleteWhole(ctx, t.resource); err != nil {
				t.fail(s.Provider, fmt.Errorf("deleting it: %w", err))
				s.report("could not delete %s: %s", t.id, t.Reason)
			}
		})
		s.confirm(ctx, doomedAmong(layer))
	}
	gone := keysOf(targets, func(t *target) bool { return t.State == v1alpha1.ResourceAbsent })
	for _, t := range targets {
		if t.State != v1alpha1.ResourceAbsent && gone.covers(t.id.key) {
			t.gone("deleted with what held it")
		}
	}
}

func doomedAmong(targets []*target) []*target {
	return slices.DeleteFunc(slices.Clone(targets), func(t *target) bool { return !t.doomed() })
}

func idsOf(targets []*target) []resourceID {
	ids := make([]resourceID, len(targets))
	for i, t := range targets {
		ids[i] = t.id
	}
	return ids
}

// recheck reads a layer again just before it goes, since the layers above may have taken many minutes.
func (s *session) recheck(ctx context.Context, layer, all []*target) {
	going := keysOf(all, func(t *target) bool { return t.doomed() || t.State == v1alpha1.ResourceAbsent })
	failed := keysOf(all, func(t *target) bool { return t.failed })
	answers := s.lookup(ctx, idsOf(layer))
	for _, t := range layer {
		a := answers[t.id.key]
		if a.absent() {
			t.gone(a.how)
			continue
		}
		if a.err != nil {
			t.fail(s.Provider, fmt.Errorf("reading it before deleting it: %w", a.err))
			continue
		}
		switch user := s.userOutside(a.resource, going); {
		case a.resource.incarnation() != t.resource.incarnation():
			t.spare("it was replaced by another of the same name")
		case s.tags(a.resource).objection() != "":
			t.spare(s.tags(a.resource).objection())
		case sparedWithin(t, all) != "":
			t.spare(sparedWithin(t, all))
		case failed.covers(user):
			t.fail(s.Provider, fmt.Errorf("it is attached to %s, which could not be deleted", user))
		case user != "":
			t.spare("it is attached to " + user + ", which is not being deleted")
		default:
			a.resource.links, t.resource = t.resource.links, a.resource
		}
	}
}

// confirm gives reads a few chances to catch up with deletions that Azure reported done.
func (s *session) confirm(ctx context.Context, deleted []*target) {
	for try := 1; len(deleted) > 0; try++ {
		answers := s.lookup(ctx, idsOf(deleted))
		for _, t := range deleted {
			switch a := answers[t.id.key]; {
			case a.absent():
				t.gone("deleted")
			case a.err != nil:
				// A role held on a group goes with it, so this read can be refused.
				t.gone("deleted, as Azure reported; reading it back failed: " + s.credentials.describe(a.err))
			case try == 5:
				t.fail(s.Provider, errors.New("it still exists, although Azure reported it deleted"))
			}
			if t.State == v1alpha1.ResourceAbsent {
				s.report("deleted %s", t.id)
			}
		}
		if deleted = doomedAmong(deleted); len(deleted) == 0 {
			return
		}
		if err := clock.Sleep(ctx, s.options.PollInterval); err != nil {
			for _, t := range deleted {
				t.fail(s.Provider, err)
			}
			return
		}
	}
}
