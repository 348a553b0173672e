// Package account reads back what the built program has recorded for a user.
package account

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/test/product"
)

// Record is a user's one record.
type Record struct {
	*record.Record
	t *testing.T
}

// Of fails unless the user has exactly one record.
func Of(t *testing.T, user *product.User) Record {
	t.Helper()
	records, gaps, err := store.Files{Dir: filepath.Join(user.StateDir, "teardown", "records")}.List(t.Context(), nil)
	if err != nil || len(gaps) > 0 || len(records) != 1 {
		t.Fatalf("want one record, got %d; gaps %v, error %v", len(records), record.Flaws(gaps), err)
	}
	return Record{records[0], t}
}

// WantCondition checks a condition's status and reason, as in "False/Pending", and returns it.
func (r Record) WantCondition(conditionType, want string) metav1.Condition {
	r.t.Helper()
	c := meta.FindStatusCondition(r.Status.Conditions, conditionType)
	if c == nil || string(c.Status)+"/"+c.Reason != want {
		r.t.Fatalf("%s is %+v, want %s", conditionType, c, want)
	}
	return *c
}

// Leaks lists the ids of the open leaks.
func (r Record) Leaks() (ids []string) {
	for _, leak := range record.Leaks(r.Record, false) {
		ids = append(ids, leak.ID)
	}
	return ids
}

// WantLeaks checks that exactly these leaks are open.
func (r Record) WantLeaks(ids ...string) {
	r.t.Helper()
	if diff := cmp.Diff(ids, r.Leaks(), cmpopts.EquateEmpty(), cmpopts.SortSlices(func(a, b string) bool { return a < b })); diff != "" {
		r.t.Errorf("leaks (-want +got):\n%s", diff)
	}
}

// WantState checks the state of resources.
func (r Record) WantState(want v1alpha1.ResourceState, ids ...string) {
	r.t.Helper()
	for _, id := range ids {
		i := slices.IndexFunc(r.Status.Resources, func(entry v1alpha1.RecordedResource) bool { return strings.EqualFold(entry.ID, id) })
		if i < 0 {
			r.t.Errorf("%s is not in the record", id)
		} else if got := r.Status.Resources[i]; got.State != want {
			r.t.Errorf("%s is %s (%s), want %s", id, got.State, got.Reason, want)
		}
	}
}

// WantReleases checks the releases, counted by grounds and kind as in "Gone AzureMachine".
func (r Record) WantReleases(want map[string]int) {
	r.t.Helper()
	got := map[string]int{}
	for _, release := range r.Status.Releases {
		got[string(release.Grounds)+" "+release.Object.Kind]++
	}
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		r.t.Errorf("releases (-want +got):\n%s", diff)
	}
}
