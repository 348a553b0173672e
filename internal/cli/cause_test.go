package cli

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
)

const (
	hookedMachine = `pre-terminate.delete.hook.machine.cluster.x-k8s.io/backup: velero`
	pausedMachine = `cluster.x-k8s.io/paused: ""`
)

// deletingCluster is a Cluster with one Machine for each annotation, all deleted at the given time of day.
func deletingCluster(name, team, since string, annotations ...string) string {
	text := fmt.Sprintf(`---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: %[1]s, namespace: fleet, uid: %[1]s, labels: {team: %[2]s}, deletionTimestamp: "2026-03-03T%[3]s:00Z", finalizers: [cluster.cluster.x-k8s.io]}
`, name, team, since)
	for i, annotation := range annotations {
		text += fmt.Sprintf(`---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  name: %[1]s-%[2]d
  namespace: fleet
  uid: %[1]s-%[2]d
  labels: {cluster.x-k8s.io/cluster-name: %[1]s}
  annotations: {%[3]s}
  deletionTimestamp: "2026-03-03T%[4]s:00Z"
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: %[1]s, uid: %[1]s}]
spec: {clusterName: %[1]s}
`, name, i, annotation, since)
	}
	return text
}

// backlog returns the flags that read a dump of deletions with several causes.
func backlog(t *testing.T) []string {
	t.Helper()
	return []string{"--now", "2026-03-03T03:00:00Z", "-f", "../../examples/larch/controllers.yaml", "-f", write(t, "backlog.yaml",
		"apiVersion: v1\nkind: Namespace\nmetadata: {name: fleet, uid: fleet}\n"+
			deletingCluster("hooked", "a", "01:00", hookedMachine)+
			deletingCluster("mixed", "b", "01:00", hookedMachine, hookedMachine, pausedMachine)+
			deletingCluster("paused", "a", "01:00", pausedMachine)+
			deletingCluster("silent", "b", "01:00", "")+
			deletingCluster("young", "b", "02:59", "")+
			deletingCluster("young-paused", "b", "02:59", pausedMachine, ""))}
}

func TestScanSelectsByCauseAndLabel(t *testing.T) {
	for flags, want := range map[string]string{
		"--cause paused":                           "mixed paused young-paused",
		"--cause Paused --cause LIFECYCLEHOOK":     "hooked mixed paused young-paused",
		"--cause Unknown":                          "silent",
		"-l team=a":                                "hooked paused",
		"-l team!=a --cause LifecycleHook,Unknown": "mixed silent",
		"--cause Deadlock":                         "",
	} {
		var d v1alpha1.Diagnosis
		decode(t, invoke(t, slices.Concat(strings.Fields("scan -o json "+flags), backlog(t))...), &d)
		got := lo.Map(d.Deletions, func(d v1alpha1.Deletion, _ int) string { return d.Target.Name })
		if strings.Join(got, " ") != want || d.Unmatched != 6-len(got) {
			t.Errorf("%s: got %v and %d unmatched, want %s", flags, got, d.Unmatched, want)
		}
	}
}

func TestFinishTakesOnlyWhatTheCausesExplainWhole(t *testing.T) {
	for _, test := range []struct{ flags, targets, passed string }{
		{"-A --cause Paused", "paused young-paused", "mixed"},
		{"--cause LifecycleHook --max-targets 1", "hooked", "mixed"},
		{"-A --cause LifecycleHook,Paused", "hooked mixed paused young-paused", ""},
		{"-l team=b --cause Unknown", "silent", ""},
		{"cluster/mixed cluster/hooked cluster/silent -n fleet --cause LifecycleHook", "hooked", "mixed"},
	} {
		var p v1alpha1.Plan
		decode(t, invoke(t, slices.Concat(strings.Fields("finish --dry-run -o json "+test.flags), backlog(t))...), &p)
		targets := lo.Map(p.Targets, func(t v1alpha1.TargetPlan, _ int) string { return t.Target.Name })
		passed := lo.Map(p.PassedOver, func(t v1alpha1.PassedOver, _ int) string { return t.Target.Name })
		if strings.Join(targets, " ") != test.targets || strings.Join(passed, " ") != test.passed {
			t.Errorf("%s: took %v and passed over %v", test.flags, targets, passed)
		}
	}
}

func TestACauseThatMatchesNothingIsNoAllClear(t *testing.T) {
	for args, want := range map[string]string{
		"scan --cause Deadlock --exit-code":    "nothing matches among 6 deletions",
		"finish -A --dry-run --cause Deadlock": "matches nothing among 6 deletions, held up by LifecycleHook, Paused and Unknown",
	} {
		if got := invoke(t, append(strings.Fields(args), backlog(t)...)...); got.code != ExitOK || !strings.Contains(got.stdout+got.stderr, want) {
			t.Errorf("%s: got %+v, want %q", args, got, want)
		}
	}
}
