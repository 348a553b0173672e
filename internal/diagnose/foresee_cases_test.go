package diagnose_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/snapshot"
)

// excuse says why a cause did not show before the delete.
type excuse string

// These follow from a case's own diagnosis.
const (
	neverShown   excuse = "it does not show during the deletion either"
	writtenLater excuse = "its evidence was written after the deletion began"
	notAPart     excuse = "the blocker was made for the deletion, or deleted beside the target"
	onlyGuessed  excuse = "a guess that explains a hang would be a false alarm without one"
)

// These are a matter of judgement, so each case is listed.
const (
	undatedError excuse = "the answer to the delete bears no date, or an older one, so rewinding keeps it"
	routineStep  excuse = "a running controller normally ends this step"
	howDeleted   excuse = "it follows from how the object was deleted or forced"
	alsoHealthy  excuse = "a cluster that is starting, or that would go without a hang, shows the same"
)

var judgedExcuses = map[string]excuse{
	"ack-bucket-not-empty":                  undatedError,
	"ack-resources-refused":                 undatedError,
	"capo-port-holds-security-group":        undatedError,
	"gardener-shoot-last-errors":            undatedError,
	"hs-openstack-image-in-use":             undatedError,
	"metal3-cleaning-fails":                 undatedError,
	"metal3-image-in-terminating-namespace": undatedError,
	"rancher-delete-jobs-fail":              undatedError,
	"rosa-stack-delete-failed":              undatedError,

	"capi-etcd-unhealthy-holds-hook":           routineStep,
	"capi-kcp-hook-never-removed":              routineStep,
	"hs-agent-does-not-unbind":                 routineStep,
	"hs-karpenter-nodes-remain":                routineStep,
	"hs-version-operator-does-not-stop":        routineStep,
	"k8s-argocd-application-set":               routineStep,
	"rancher-delete-job-fails-in-live-cluster": routineStep,
	"rke2-etcd-hook-node-gone":                 routineStep,

	"captured-hypershift-after-force":     howDeleted,
	"k8s-namespace-gone-objects-remain":   howDeleted,
	"k8s-collector-stalled-by-conversion": howDeleted,
	"k8s-foreground-waits-for-dead-node":  howDeleted,
	"k8s-orphaning-without-collector":     howDeleted,
	"k8s-owners-in-a-cycle":               howDeleted,

	"capi-labelled-machine-without-owner":    alsoHealthy,
	"hive-pool-and-zones-held":               alsoHealthy,
	"hs-guest-api-down-during-cleanup":       alsoHealthy,
	"rancher-imported-cluster-out-of-reach":  alsoHealthy,
	"rosa-pool-behind-unready-control-plane": alsoHealthy,
}

// Each case is rewound to before its delete. The forecast must then name the cause of each blocker, unless that has an excuse.
func TestEveryVisibleCauseIsForeseen(t *testing.T) {
	tally := map[excuse]int{}
	for _, c := range readCases(t) {
		stuck := c.assess(t)
		before := stuck
		if stuck.Target().Deleting() {
			before = c.rewound(t, stuck.Target().DeletingSince(), purged(stuck)...).assess(t)
		}
		foreseen := before.Deletion.WouldBlock
		for _, b := range foreseen {
			checkForeseen(t, b)
		}
		if healthy := c.want.State == v1alpha1.StateNotDeleting || strings.HasPrefix(c.name, "control-"); healthy && len(foreseen) > 0 {
			t.Errorf("%s: a false alarm: %+v", c.name, foreseen)
		}
		judged := false
		for _, b := range stuck.Deletion.Blockers {
			var why excuse
			if !slices.ContainsFunc(foreseen, func(f v1alpha1.Blocker) bool { return slices.Contains(c.accepted(b), f.Cause) }) {
				if why = evidentExcuse(b, before); why == "" {
					why, judged = judgedExcuses[c.name], true
				}
				if why == "" {
					t.Errorf("%s: %s of %s is not foreseen: %+v", c.name, b.Cause, b.Object, b.Evidence)
				}
			}
			tally[why]++
		}
		if !judged && judgedExcuses[c.name] != "" {
			t.Errorf("%s needs no excuse", c.name)
		}
	}
	for why, count := range tally {
		t.Logf("%3d blockers: %s", count, lo.CoalesceOrEmpty(why, "foreseen"))
	}
}

// A controller rewrites its conditions at each attempt, so these bear a date from the deletion, although the credentials may have failed before it.
func TestRejectedCredentialsAreForeseenWhateverTheirDate(t *testing.T) {
	for _, c := range readCases(t) {
		if slices.Contains([]string{"capa-credentials-broken-instance-gone", "hs-aws-oidc-provider-gone"}, c.name) {
			if got := c.rewound(t, c.want.Now).assess(t).Deletion.Causes(); !slices.Contains(got, v1alpha1.CauseCredentialsInvalid) {
				t.Errorf("%s: got %v", c.name, got)
			}
		}
	}
}

func evidentExcuse(b v1alpha1.Blocker, before *assess.Assessment) excuse {
	find := func(ref v1alpha1.Ref) *snapshot.Object {
		o, _ := before.Graph.Snapshot.Get(ref.GroupKind(), ref.Namespace, ref.Name)
		return o
	}
	if b.Cause == v1alpha1.CauseUnknown {
		return neverShown
	}
	witness, field := find(b.Evidence[0].Object), b.Evidence[0].Field
	_, condition, _ := strings.Cut(strings.TrimSuffix(field, "]"), "conditions[")
	if witness == nil || condition != "" && witness.Condition(condition).Status == "" ||
		strings.Contains(field, "conditions.#") && !witness.Field(field).Exists() {
		return writtenLater
	}
	if n := before.Graph.Node(b.Object.UID); n == nil || !n.InScope {
		return notAPart
	}
	return lo.Ternary(b.Likely, onlyGuessed, "")
}

// ofADeletionUnderWay matches the words and commands that do not suit a live object.
var ofADeletionUnderWay = regexp.MustCompile(`It waits for|then finishes|fails to delete|is being deleted, so|cannot end this now|teardown finish .*--force`)

func checkForeseen(t *testing.T, b v1alpha1.Blocker) {
	t.Helper()
	if len(b.Evidence) == 0 || b.Evidence[0].Field == "" || b.Remedy.Summary == "" || b.Remedy.Repair != nil {
		t.Errorf("%s: no evidence, no fix, or a repair, which fix does not apply to a live object: %+v", b.Object, b)
	}
	if words := ofADeletionUnderWay.FindString(b.Summary + " " + b.Remedy.Summary + " " + b.Remedy.Command); words != "" {
		t.Errorf("%s: %q does not suit a live object: %s %s", b.Object, words, b.Summary, b.Remedy.Summary)
	}
}
