package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
)

var target = v1alpha1.Ref{APIVersion: "hypershift.openshift.io/v1beta1", Kind: "HostedCluster", Namespace: "clusters", Name: "larch", UID: "larch"}

func withResources(first, last int) *record.Record {
	r := record.New(target)
	for i := first; i < last; i++ {
		id := fmt.Sprint(strings.Repeat("/long", 200), i)
		r.Status.Resources = append(r.Status.Resources, v1alpha1.RecordedResource{CloudResource: v1alpha1.CloudResource{ID: id}})
	}
	return r
}

func TestSplit(t *testing.T) {
	if head, parts := split(withResources(0, 10), nil); len(parts) > 0 || len(head.Status.Resources) != 10 {
		t.Errorf("a small record has %d parts", len(parts))
	}
	whole := withResources(0, 2000)
	head, parts := split(whole, nil)
	_, grown := split(withResources(0, 2001), nil)
	for i, part := range parts {
		if data, _ := json.Marshal(part.entries); len(data) > partBytes+partBytes/10 {
			t.Errorf("part %d has %d bytes", i, len(data))
		}
		if same := part.digest() == grown[i].digest(); same != (i < len(parts)-1) {
			t.Errorf("one more entry left part %d of %d the same: %t", i, len(parts), same)
		}
		appendPart(head, &record.Record{Status: v1alpha1.RecordStatus{Resources: part.Resources}})
	}
	if len(parts) < 2 || !slices.Equal(head.Status.Resources, whole.Status.Resources) {
		t.Errorf("%d parts do not add up to the record", len(parts))
	}
}

func TestFilesKeepEveryWritersEntries(t *testing.T) {
	files := Files{Dir: t.TempDir()}
	var writers errgroup.Group
	for i := range 8 {
		writers.Go(func() error {
			_, err := files.Save(t.Context(), withResources(i*5, i*5+5))
			return err
		})
	}
	if err := writers.Wait(); err != nil {
		t.Fatal(err)
	}
	if r, err := files.Get(t.Context(), record.Name(target)); err != nil || len(r.Status.Resources) != 40 {
		t.Fatalf("Get = %v, %v; want 40 resources", r, err)
	}
}

func TestUnreadableFileIsNeitherAbsentNorOverwritten(t *testing.T) {
	for _, content := range []string{"", `{"kind":"Teardown`, `{"kind":"Pod"}`, `{"kind":"TeardownRecord","apiVersion":"teardown.dev/v9"}`} {
		files := Files{Dir: t.TempDir()}
		if _, err := Latest(t.Context(), files, target, "", ""); !errors.Is(err, ErrNotFound) {
			t.Fatalf("Latest in an empty folder = %v", err)
		}
		path := files.path(record.Name(target))
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		_, saveErr := files.Save(t.Context(), record.New(target))
		_, latestErr := Latest(t.Context(), files, target, "", "")
		for _, err := range []error{saveErr, latestErr} {
			if err == nil || !strings.Contains(err.Error(), path) {
				t.Errorf("with %q: got %v, want an error that names the file", content, err)
			}
		}
		if after, _ := os.ReadFile(path); string(after) != content {
			t.Errorf("the file changed:\n%s", cmp.Diff(content, string(after)))
		}
	}
}
