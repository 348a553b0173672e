package diagnose_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/teardown/teardown/internal/waitgraph/graphtest"
	"github.com/teardown/teardown/internal/waitgraph/graphtest/fixture"
)

func TestADiagnosisWarnsOfAbandonment(t *testing.T) {
	const warns, retries = "HyperShift abandons", "keeps retrying"
	const denied, outage = "403: AuthorizationFailed", "503: ServiceUnavailable"
	for name, tc := range map[string]struct {
		age    string
		change []string
		// want is the one of the two phrases that the notes and the remedy have, if any.
		want string
	}{
		"an outage":                     {"9m30s", []string{denied, outage}, warns},
		"throttling":                    {"1m", []string{denied, "429: TooManyRequests"}, warns},
		"a refusal":                     {"9m30s", nil, warns},
		"a lock":                        {"9m30s", []string{denied, "409 ERROR CODE: ScopeLocked"}, warns},
		"an error that is not known":    {"9m30s", []string{denied, "400: Odd"}, warns},
		"stuck, before the next pass":   {"10m5s", []string{denied, outage}, warns},
		"the provider is missing":       {"10m5s", []string{fixture.Denied, "", "c-h/capi-provider", "c-h/other"}, warns},
		"between two attempts":          {"9m30s", []string{"DeletionFailed", "Deleting"}, warns},
		"a delete that has just begun":  {"1m", []string{"DeletionFailed", "Deleting", denied, "deleting"}, ""},
		"an older release has let it":   {"11m", []string{denied, outage}, retries},
		"a lock under an older release": {"11m", []string{denied, "409 ERROR CODE: ScopeLocked"}, retries},
		"another platform":              {"9m30s", []string{denied, outage, "type: Azure", "type: GCP"}, retries},
		"the HostedCluster lives on":    {"9m30s", []string{denied, outage, "age: 1h, ", ""}, retries},
		"no HostedCluster":              {"9m30s", []string{denied, outage, "HostedCluster c/h", "ConfigMap c/h"}, retries},
		"a stranger's finalizer":        {"9m30s", []string{"annotations: {}", "finalizers: [example.test/a]"}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			objects := graphtest.Vary(t, fixture.Stuck, append(tc.change, "age: 57m", "age: "+tc.age)...)
			cluster := objects[2]
			d := explain(t, graphtest.Live(objects), cluster)
			blockers := slices.Concat(d.Blockers, d.Awaiting)
			if len(blockers) != 1 || blockers[0].Object.Kind != "AzureMachine" {
				t.Fatalf("the blockers are %+v", blockers)
			}
			notes := strings.Join(d.Notes, " ")
			said := notes + " " + blockers[0].Remedy.Summary
			// Text output shows no remedy for a young blocker, so the warning must be among the notes.
			if strings.Contains(notes, warns) != (tc.want == warns) || strings.Contains(said, warns) != (tc.want == warns) ||
				strings.Contains(said, retries) != (tc.want == retries) {
				t.Errorf("got %q; of the two phrases, want only %q", said, tc.want)
			}
		})
	}
}
