package leaks

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/leaks/listing"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

func damagedFile(name string) *record.Record {
	return record.Unreadable(name, name+".json", errors.New("it is cut short"))
}

const neighbours = "hostedcluster-ns-alder-0123456789ab"

func TestASweepSparesWhatAFlawedRecordMayKeep(t *testing.T) {
	later := &v1alpha1.Flaw{Where: "the record", What: "a field"}
	beside := func(name string) func(*scene) {
		return func(s *scene) { s.others = []*record.Record{damagedFile(name)} }
	}
	for name, c := range map[string]struct {
		before, meanwhile func(*scene)
		swept             bool
	}{
		"a neighbour's is damaged":          {before: beside(neighbours), swept: true},
		"a copy is damaged":                 {before: beside(gone().Name + " (1)")},
		"a copy is damaged at the prompt":   {meanwhile: beside(gone().Name + " (1)")},
		"it is a later release's":           {before: func(s *scene) { s.record.Flaw = later }},
		"a later release wrote it just now": {meanwhile: func(s *scene) { s.store().records[s.record.Name].Flaw = later }},
		"it cannot be written":              {before: func(s *scene) { s.store().saveErr = errors.New("read-only") }},
	} {
		s := newScene(t, gone(), account(instance))
		if c.before != nil {
			c.before(s)
		}
		report, err := s.sweep(Options{}, func(context.Context, *Report) (bool, error) {
			if c.meanwhile != nil {
				c.meanwhile(s)
			}
			return true, nil
		})
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if want := map[bool]string{true: "=Deleted", false: "=Spared/Unread"}[c.swept]; rows(report) != instance+want || (len(s.deleted()) > 0) != c.swept {
			t.Errorf("%s: got %s, and %v deleted", name, rows(report), s.deleted())
		}
	}
}

func TestVerifyShowsWhatItCannotSave(t *testing.T) {
	s := newScene(t, gone(), account(instance))
	s.store().saveErr = errors.New("read-only")
	report, err := s.Verify(t.Context(), s.selection())
	if err != nil || !errors.Is(report.Unsaved, s.store().saveErr) || report.Table().Leaks[0].State != v1alpha1.ResourcePresent {
		t.Errorf("got %+v and %v", report, err)
	}
}

func TestALaterReleasesRecordIsListedAndNotDismissed(t *testing.T) {
	r := gone()
	r.Flaw = &v1alpha1.Flaw{Where: "the record", What: "a field"}
	s := newScene(t, r, account(instance))
	s.args = []string{"hc/larch"}
	if list := s.selection().List(false); len(list.Leaks) != 1 || len(list.Gaps) != 1 {
		t.Errorf("got %+v", list)
	}
	if closed, gaps, err := s.Dismiss(t.Context(), s.selection(), "me", "gone"); closed+gaps > 0 || err == nil || len(leaks(s.stored())) != 1 {
		t.Errorf("dismissed %d and %d, with %v", closed, gaps, err)
	}
}

func TestNamingADamagedRecordSaysSo(t *testing.T) {
	for args, want := range map[string]string{
		"hc/alder": neighbours + ".json", "hc alder": neighbours + ".json", neighbours: neighbours + ".json",
		"hc/ash": "no record is about", "hc/alder hc/larch": "",
	} {
		_, err := listing.Select([]*record.Record{gone(), damagedFile(neighbours)}, strings.Fields(args), "", graphtest.Rules(t))
		if (err == nil) != (want == "") || (err != nil && !strings.Contains(err.Error(), want)) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}
