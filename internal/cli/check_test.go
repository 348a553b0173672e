package cli

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/api/v1alpha1"
)

const (
	liveFleet  = "../../examples/fleet"
	stuckFleet = "../../examples/larch"
)

func TestCheckOfADump(t *testing.T) {
	for _, c := range []struct {
		args       string
		code       int
		want, lack string
	}{
		{"cluster/elm", ExitOK, allClear, "would hang"},
		{"cluster oak -n fleet", ExitStillThere, "Paused", allClear},
		{"secret/cloud-config", ExitStillThere, "Cluster fleet/elm", allClear},
		{"ns/fleet", ExitStillThere, "and 2 more, which would go with it", allClear},
		{"cluster/elm cluster/oak", ExitStillThere, "2 checked: 1 would hang, 1 clear", "ash"},
		{"", ExitStillThere, "4 checked: 3 would hang, 1 clear", "Gaps"},
		{"-A", ExitStillThere, "2 need Secret fleet/old-config", "Gaps"},
		{"-A -o html", ExitStillThere, "<h1>4 checked: 3 would hang, 1 clear</h1>", "0 stuck"},
		{"-A -o yaml", ExitStillThere, "wouldHang: 3", "OUTLOOK"},
		{"secrets --all", ExitStillThere, "1 checked: 1 would break something live", "Cluster/"},
		{"--cause paused", ExitStillThere, "1 checked: 1 would hang; 3 more not selected", "ash"},
		{"--cause LifecycleHook", ExitOK, "nothing matches among 4 targets", "clear"},
		{"-l team=none", ExitOK, "0 checked: nothing live matches", "clear"},
		{"--all -n capi-system", ExitOK, "0 checked", "clear"},
		{"cluster/elk", ExitFailed, `is not in the dump`, allClear},
		{"cluster/elm cluster/elk", ExitFailed, "is not in the dump", allClear},
		{"clutser --all", ExitFailed, "did you mean", "checked"},
		{"cluster", ExitUsage, "select with -l, -A or --all", "checked"},
		{"cluster/elm -A", ExitUsage, "not both", "checked"},
		{"-A --contexts east", ExitUsage, "-f reads a dump", "checked"},
	} {
		t.Run(c.args, func(t *testing.T) {
			out := invoke(t, append([]string{"check", "-f", liveFleet}, strings.Fields(c.args)...)...)
			if text := out.stdout + out.stderr; out.code != c.code || !strings.Contains(text, c.want) || strings.Contains(text, c.lack) {
				t.Errorf("want exit %d with %q and without %q, got %+v", c.code, c.want, c.lack, out)
			}
		})
	}
}

const allClear = "Nothing was found that would block"

func TestCheckOfADeletionThatHasBegun(t *testing.T) {
	checked, explained := invoke(t, "check", "hc/larch", "-f", stuckFleet), invoke(t, "explain", "hc/larch", "-f", stuckFleet)
	if checked.code != ExitStillThere || checked.stdout != explained.stdout {
		t.Errorf("a stuck target: want exit 3 and explain's text, got %+v", checked)
	}
	if young := invoke(t, "check", "hc/larch", "-f", stuckFleet, "--stuck-after", "100h"); young.code != ExitOK || !strings.Contains(young.stdout, "is progressing") {
		t.Errorf("a progressing target: want exit 0, got %+v", young)
	}
	if all := invoke(t, "check", "-A", "-f", stuckFleet); all.code != ExitOK || !strings.Contains(all.stdout, "2 already being deleted") {
		t.Errorf("a selector: want the deletions counted and left out, got %+v", all)
	}
}

func TestCheckGivesNoAllClearFromPartOfADump(t *testing.T) {
	damaged := write(t, "cut.json", `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a", "namespace": "other"`)
	for name, c := range map[string]struct {
		files   []string
		code    int
		outlook v1alpha1.Outlook
	}{
		"whole":               {[]string{"-f", liveFleet}, ExitOK, v1alpha1.OutlookClear},
		"without controllers": {[]string{"-f", liveFleet + "/clusters.yaml"}, ExitOK, v1alpha1.OutlookUnknown},
		"damaged":             {[]string{"-f", liveFleet, "-f", damaged}, ExitFailed, v1alpha1.OutlookUnknown},
	} {
		t.Run(name, func(t *testing.T) {
			var d v1alpha1.Diagnosis
			out := invoke(t, append([]string{"check", "cluster/elm", "-o", "json"}, c.files...)...)
			decode(t, out, &d)
			if out.code != c.code || d.Deletions[0].Outlook != c.outlook || strings.Contains(out.stderr, "take the dump again") != (c.code == ExitFailed) {
				t.Errorf("want exit %d and %s, got %+v", c.code, c.outlook, out)
			}
		})
	}
	if out := invoke(t, "check", "-f", liveFleet, "-f", damaged); out.code != ExitStillThere || !strings.Contains(out.stderr, "warning: the check is incomplete") {
		t.Errorf("a hang outranks the damage, which is still told: got %+v", out)
	}
}

func TestCheckIsTheDiagnosisOfExplain(t *testing.T) {
	for _, target := range []string{"cluster/elm", "cluster/ash", "secret/cloud-config", "ns/fleet"} {
		var checked, explained v1alpha1.Diagnosis
		decode(t, invoke(t, "check", target, "-f", liveFleet, "-o", "json"), &checked)
		decode(t, invoke(t, "explain", target, "-f", liveFleet, "-o", "json"), &explained)
		checked.Fleet = nil
		if diff := cmp.Diff(explained, checked); diff != "" {
			t.Errorf("%s (-explain +check):\n%s", target, diff)
		}
	}
}
