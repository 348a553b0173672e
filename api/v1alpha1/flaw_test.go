package v1alpha1

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const head = `"apiVersion":"teardown.dev/v1alpha1","kind":"TeardownRecord","metadata":{"name":"r","later":1}`

func decoded(t *testing.T, spec, status string) TeardownRecord {
	t.Helper()
	var list TeardownRecordList
	text := fmt.Sprintf(`{"items":[{%s,"spec":{"target":{"name":"larch"}%s},"status":{"leaks":1%s}}]}`, head, spec, status)
	if err := json.Unmarshal([]byte(text), &list); err != nil {
		t.Fatalf("one record failed its list: %v", err)
	}
	return list.Items[0]
}

func TestFlawsOfARecord(t *testing.T) {
	for name, c := range map[string]struct {
		spec, status, what string
		damaged            bool
	}{
		"none":                {status: `,"state":"Gone","resources":[{"state":"Present","origin":"Tags"}]`},
		"another's condition": {status: `,"conditions":[{"type":"example.com/Billed"}]`},
		"a field":             {spec: `,"ticket":"X-1"`, what: `"spec.ticket"`},
		"a resource's field":  {status: `,"resources":[{"legalHold":true}]`, what: `"status.resources[0].legalHold"`},
		"a state":             {status: `,"state":"Archived"`, what: `"Archived"`},
		"a resource's state":  {status: `,"resources":[{"state":"Protected"}]`, what: `"Protected"`},
		"a wish":              {spec: `,"keep":{"asked":["Disks"]}`, what: `"Disks"`},
		"grounds":             {status: `,"releases":[{"grounds":"Voted"}]`, what: `"Voted"`},
		"a time":              {status: `,"updatedAt":"yesterday"`, what: "yesterday", damaged: true},
		"a type":              {status: `,"resources":{}`, what: "resources", damaged: true},
	} {
		r := decoded(t, c.spec, c.status)
		if (r.Flaw == nil) != (c.what == "") || (r.Flaw != nil && (r.Flaw.Damaged != c.damaged || !strings.Contains(r.Flaw.What, c.what))) {
			t.Errorf("%s: got %+v", name, r.Flaw)
		}
		if r.Name != "r" || r.Spec.Target.Name != "larch" || (r.Status.Leaks == 0) != c.damaged {
			t.Errorf("%s: what was understood is %+v", name, r)
		}
	}
}

func TestADamagedRecordStillCountsAgainstABudget(t *testing.T) {
	if r := decoded(t, "", `,"updatedAt":"yesterday","lastActedAt":"2026-01-01T00:00:00Z"`); r.Status.LastActedAt.IsZero() {
		t.Error("the time of its last act was lost")
	}
}

// A value that is left out of the lists would make this release refuse its own records.
func TestEveryConstantIsKnown(t *testing.T) {
	places := map[string][2]string{
		"State": {"", `,"state":%q`}, "Cause": {"", `,"cause":%q`}, "GapKind": {"", `,"typedGaps":[{"kind":%q}]`},
		"Grounds": {"", `,"releases":[{"grounds":%q}]`}, "ResourceState": {"", `,"resources":[{"state":%q}]`},
		"Origin": {"", `,"resources":[{"origin":%q}]`}, "Basis": {"", `,"resources":[{"basis":%q}]`},
		"Wish": {`,"keep":{"marked":[%q]}`, ""}, "Elsewhere": {`,"elsewhere":%q`, ""},
	}
	files, _ := filepath.Glob("*.go")
	seen := map[string]bool{}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range regexp.MustCompile(`\w +(\w+) = ("\w+")`).FindAllStringSubmatch(string(source), -1) {
			if place, stored := places[match[1]]; stored {
				seen[match[1]] = true
				if r := decoded(t, strings.ReplaceAll(place[0], "%q", match[2]), strings.ReplaceAll(place[1], "%q", match[2])); r.Flaw != nil {
					t.Error(r.Flaw.Err())
				}
			}
		}
	}
	if len(seen) != len(places) {
		t.Errorf("found constants of only %v", seen)
	}
}
