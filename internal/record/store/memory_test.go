package store

import (
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
)

// asStored names each new part, and counts the entries that would have been written.
func asStored(t *testing.T, r *record.Record, earlier []part) (parts []part, written int) {
	t.Helper()
	_, parts = split(r, earlier)
	for i, p := range parts {
		if p.name == "" {
			parts[i].name, written = strconv.Itoa(i), written+len(p.Resources)
		}
	}
	if all := lo.FlatMap(parts, func(p part, _ int) []v1alpha1.RecordedResource { return p.Resources }); !slices.Equal(all, r.Status.Resources) {
		t.Fatalf("%d parts hold %d of %d entries, or not as they are", len(parts), len(all), len(r.Status.Resources))
	}
	return parts, written
}

func TestOnlyWhatHasChangedIsWrittenAgain(t *testing.T) {
	r := withResources(0, 2000)
	parts, _ := asStored(t, r, nil)
	if _, written := asStored(t, r, parts); written >= fewEntries {
		t.Errorf("with no change, %d entries were written", written)
	}

	r.Status.Resources[0].Reason = "a reason that makes it longer"
	first := len(parts[0].Resources)
	parts, written := asStored(t, r, parts)
	if written < first || written >= first+fewEntries {
		t.Errorf("for a change in a part of %d entries, %d were written", first, written)
	}

	before := len(parts)
	for i := 2000; i < 2000+2*fewEntries; i++ {
		r.Status.Resources = append(r.Status.Resources, withResources(i, i+1).Status.Resources...)
		if parts, written = asStored(t, r, parts); written > fewEntries {
			t.Fatalf("for one more entry, %d were written", written)
		}
	}
	if len(parts) > before+3 {
		t.Errorf("small additions took %d parts to %d", before, len(parts))
	}
}

func TestARememberedFileCountsOnlyWhileItIsUnchanged(t *testing.T) {
	dir := t.TempDir()
	ours, theirs := Files{Dir: dir, Memory: &Memory{}}, Files{Dir: dir}
	save := func(files Files, first, last int) *record.Record {
		t.Helper()
		saved, err := files.Save(t.Context(), withResources(first, last))
		if err != nil || len(saved.Status.Resources) != last {
			t.Fatalf("saving up to entry %d gave %v, or lost entries", last, err)
		}
		return saved
	}
	save(ours, 0, 600).Status.Resources[0].Reason = "changed, and never saved"
	if saved := save(ours, 600, 601); saved.Status.Resources[0].Reason != "" {
		t.Error("the memory shares its entries with the caller")
	}
	save(theirs, 601, 602)
	path := ours.path(save(ours, 602, 603).Name)

	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, make([]byte, len(text)), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := ours.Save(t.Context(), withResources(0, 1)); err == nil {
		t.Error("a damaged file of the same size was overwritten")
	}
}
