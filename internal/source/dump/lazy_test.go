package dump

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/internal/snapshot"
)

func TestLazyYAMLReadsAsJSONDoes(t *testing.T) {
	var live []string
	for text := range strings.SplitSeq(string(must(os.ReadFile("testdata/objects.yaml"))), "---\n") {
		live = append(live, strings.ReplaceAll(text, "  deletionTimestamp:", "  deleted:"))
	}
	live = append(live,
		machine("a/bare", created),
		machine("a/text", created, "  annotations: {managedFields: kept}", `data: "kind: x\nmetadata:\n  managedFields: y\n\n"`, "rules: [a, b]"),
	)
	want := read(t, "-", asJSON(list(live...))).Clusters[0]
	for _, text := range []string{list(live...), strings.Join(live, "---\n")} {
		got := read(t, "-", text).Clusters[0]
		for id, o := range got.gathered.objects {
			if !o.lazyYAML() {
				t.Errorf("%v was converted at once", id)
			}
		}
		if diff := cmp.Diff(contentOf(want), contentOf(got)); diff != "" || !got.CapturedAt.Equal(want.CapturedAt) {
			t.Errorf("at %s, want %s (-JSON +YAML):\n%s", got.CapturedAt, want.CapturedAt, diff)
		}
	}
}

func TestNoAnswerRestsOnADamagedBody(t *testing.T) {
	broken := machine("a/broken", created) + "spec:\n  a: b: hunter2\n"
	for name, test := range map[string]struct {
		reads   string
		missing snapshot.Presence
		gap     string
	}{
		"a sound body is read":     {"a/two", absent, ""},
		"the damaged body is read": {"a/broken", unknown, "standard input: line 20: not valid YAML"},
	} {
		c := read(t, "-", list(second, broken)).Clusters[0]
		var value string
		var found, missing snapshot.Presence
		must(c.Read(t.Context(), func(s *snapshot.Snapshot) {
			var o *snapshot.Object
			o, found = get(&Cluster{Snapshot: s}, machineKind+test.reads)
			_, missing = get(&Cluster{Snapshot: s}, machineKind+"a/x")
			if o != nil {
				value = o.Text("spec.providerID")
			}
		}))
		gaps := strings.Join(c.Gaps(), "\n")
		sound := found == present && value == "aws:///i-1" && gaps == ""
		reported := found == unknown && strings.HasPrefix(gaps, test.gap) && !strings.Contains(gaps, "hunter2")
		if missing != test.missing || (test.gap == "" && !sound) || (test.gap != "" && !reported) {
			t.Errorf("%s: got presence %d, %q, others %d, gaps %q", name, found, value, missing, gaps)
		}
	}
}
