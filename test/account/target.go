package account

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/test/product"
)

// OfTarget fails unless the user has exactly one record of a target with this name. On a shared
// server a user may have others, since a leaks command keeps a copy of each record that it closes.
func OfTarget(t *testing.T, user *product.User, name string) Record {
	t.Helper()
	records, gaps, err := store.Files{Dir: filepath.Join(user.StateDir, "teardown", "records")}.List(t.Context(), nil)
	records = slices.DeleteFunc(records, func(r *record.Record) bool { return r.Spec.Target.Name != name })
	if err != nil || len(gaps) > 0 || len(records) != 1 {
		t.Fatalf("want one record of %s, got %d; gaps %v, error %v", name, len(records), record.Flaws(gaps), err)
	}
	return Record{records[0], t}
}
