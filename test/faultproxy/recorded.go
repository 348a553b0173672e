package faultproxy

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/test/fixture"
)

const records = "/apis/teardown.dev/v1alpha1/teardownrecords"

// Record returns the JSON of the target's record file, or "". It fails if any record is unreadable.
// Without a RecordDir, it returns the cluster's record.
func (ref *Referee) Record(t fixture.T) (found string) {
	t.Helper()
	if ref.RecordDir == "" {
		return gjson.GetBytes(ref.get(t, records), fmt.Sprintf("items.#(spec.target.uid==%q)", ref.Cluster.Target.UID)).Raw
	}
	paths, err := filepath.Glob(filepath.Join(ref.RecordDir, "*.json"))
	fixture.Must(t, err)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		fixture.Must(t, err)
		if !gjson.ValidBytes(data) {
			t.Fatalf("the record %s is unreadable", path)
		}
		if gjson.GetBytes(data, "spec.target.uid").Str == string(ref.Cluster.Target.UID) {
			found = string(data)
		}
	}
	return found
}

// copies returns the record from each place that must have it. These records are too small to have parts.
func (ref *Referee) copies(t fixture.T) map[string]string {
	copies := map[string]string{"file": ref.Record(t)}
	if name := gjson.Get(copies["file"], "metadata.name").Str; name != "" && ref.RecordInAPI.Load() {
		copies["API"] = string(ref.get(t, records+"/"+name))
	}
	return copies
}

// recordedOverride checks the first invariant for an override of the guard.
func (ref *Referee) recordedOverride(t fixture.T, uid types.UID) error {
	for where, record := range ref.copies(t) {
		override := gjson.Get(record, fmt.Sprintf(`status.overrides.#(object.uid==%q)`, uid))
		if override.Get("refusal").Str == "" || override.Get("by").Str == "" {
			return fmt.Errorf("the record (%s) does not name the override", where)
		}
	}
	return nil
}

// recorded checks the first invariant for a release.
func (ref *Referee) recorded(t fixture.T, uid types.UID, finalizer string) error {
	for where, record := range ref.copies(t) {
		release := gjson.Get(record, fmt.Sprintf(`status.releases.#(object.uid==%q)#|#(finalizer==%q)`, uid, finalizer))
		if release.Get("grounds").Str == "" || release.Get("by").Str == "" {
			return fmt.Errorf("the record (%s) does not name the release of %s", where, finalizer)
		}
		ids := strings.ToLower(gjson.Get(record, "status.resources.#.id").Raw)
		for i, machine := range ref.Cluster.InfraMachines {
			for _, id := range ref.Cluster.Instances[i].Resources {
				if machine.UID == uid && !strings.Contains(ids, strings.ToLower(`"`+id+`"`)) {
					return fmt.Errorf("the record (%s) does not name %s", where, id)
				}
			}
		}
	}
	return nil
}
