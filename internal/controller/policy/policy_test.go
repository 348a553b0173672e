package policy

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
)

func policies(t *testing.T, specs ...string) []v1alpha1.TeardownPolicy {
	t.Helper()
	all := make([]v1alpha1.TeardownPolicy, len(specs))
	for i, spec := range specs {
		all[i].Name = fmt.Sprint("p", i)
		if err := yaml.UnmarshalStrict([]byte("{"+spec+"}"), &all[i].Spec); err != nil {
			t.Fatal(err)
		}
	}
	return all
}

var ci = Subject{Labels: map[string]string{"tier": "ci"}, NamespaceLabels: map[string]string{"team": "a"}}

func TestRefusal(t *testing.T) {
	const (
		enforce   = "mode: Enforce"
		inTeam    = "namespaceSelector: {matchLabels: {team: a}}"
		malformed = "selector: {matchExpressions: [{key: tier, operator: In}]}"
	)
	namespaceGone, optedOut := Subject{Labels: ci.Labels}, Subject{OptedOut: true}
	for name, test := range map[string]struct {
		specs   []string
		subject Subject
		want    string
	}{
		"no policy":                 {nil, ci, v1alpha1.HeldNoPolicy},
		"no mode":                   {[]string{""}, ci, v1alpha1.HeldObserving},
		"enforce":                   {[]string{enforce}, ci, ""},
		"another label":             {[]string{enforce + ", selector: {matchLabels: {tier: prod}}"}, ci, v1alpha1.HeldNoPolicy},
		"its namespace":             {[]string{enforce + ", " + inTeam}, ci, ""},
		"another namespace":         {[]string{enforce + ", namespaceSelector: {matchLabels: {team: b}}"}, ci, v1alpha1.HeldNoPolicy},
		"observe beside enforce":    {[]string{enforce, inTeam}, ci, v1alpha1.HeldObserving},
		"observe elsewhere":         {[]string{enforce, "selector: {matchLabels: {tier: prod}}"}, ci, ""},
		"opted out":                 {[]string{enforce}, optedOut, v1alpha1.HeldOptedOut},
		"malformed":                 {[]string{enforce, enforce + ", " + malformed}, ci, v1alpha1.HeldPolicyInvalid},
		"malformed elsewhere":       {[]string{enforce, malformed + ", namespaceSelector: {matchLabels: {team: b}}"}, ci, ""},
		"unknown allows nothing":    {[]string{enforce + ", namespaceSelector: {matchExpressions: [{key: prod, operator: DoesNotExist}]}"}, namespaceGone, v1alpha1.HeldNoPolicy},
		"unknown still restricts":   {[]string{enforce, inTeam}, namespaceGone, v1alpha1.HeldObserving},
		"unknown and never in need": {[]string{enforce}, namespaceGone, ""},
	} {
		got := ""
		if refusal := Resolve(policies(t, test.specs...), test.subject).Refusal; refusal != nil {
			got = refusal.Reason
		}
		if got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestOptedOut(t *testing.T) {
	for value, want := range map[string]bool{"true": true, "": true, "no": true, "false": false} {
		if got := OptedOut(map[string]string{v1alpha1.OptOutAnnotation: value}, nil); got != want {
			t.Errorf("%q: got %t", value, got)
		}
	}
	if OptedOut(nil, nil) {
		t.Error("opted out without the annotation")
	}
}

func TestReaches(t *testing.T) {
	shard := labels.SelectorFromSet(labels.Set{"shard": "a"})
	for selector, want := range map[string]bool{
		"{}": true, "{matchLabels: {tier: ci}}": true, "{matchLabels: {shard: a}}": true, "{matchLabels: {shard: b}}": false,
		"{matchExpressions: [{key: shard, operator: NotIn, values: [a]}]}": false,
		"{matchExpressions: [{key: shard, operator: In, values: [a, b]}]}": true,
	} {
		if got := Reaches(&policies(t, "selector: "+selector)[0], shard); got != want {
			t.Errorf("%s: got %t", selector, got)
		}
	}
}

func TestOverlap(t *testing.T) {
	const bold = "mode: Enforce, failedAfter: 1m, orphanAfter: 1h, forceAfter: 2h, settle: 1s, guestCleanup: true, pruneNodes: true, sweep: true, retention: 1h, " +
		"credentials: {azure: {secretName: a}, aws: {workloadIdentity: true}}"
	azure, aws := v1alpha1.CloudIdentity{SecretName: "a"}, v1alpha1.CloudIdentity{WorkloadIdentity: true}
	for name, test := range map[string]struct {
		other string
		want  Effective
	}{
		"defaults switch everything off": {"mode: Enforce", Effective{Settings: Settings{
			Options:             assess.Options{StuckAfter: 10 * time.Minute, FailedAfter: 10 * time.Minute, Settle: time.Minute, Grounds: v1alpha1.AllGrounds()},
			GuestCleanupTimeout: 10 * time.Minute, Identities: map[string]v1alpha1.CloudIdentity{"Azure": azure, "AWS": aws},
		}}},
		"longer waits, fewer grounds, undisputed credentials": {
			"mode: Enforce, stuckAfter: 2m, failedAfter: 5m, orphanAfter: 30m, forceAfter: 3h, grounds: [Forced, Gone], guestInventory: true, " +
				"guestCleanupTimeout: 1h, pruneNodes: true, sweep: true, retention: 2h, credentials: {azure: {secretName: b}}",
			Effective{PruneNodes: true, Sweep: true, Retention: new(2 * time.Hour), Settings: Settings{
				Options: assess.Options{
					StuckAfter: 2 * time.Minute, FailedAfter: 5 * time.Minute, OrphanAfter: new(time.Hour), GracePeriod: new(3 * time.Hour), Force: true,
					Settle: time.Minute, Grounds: []v1alpha1.Grounds{v1alpha1.GroundsGone, v1alpha1.GroundsForced},
				},
				GuestInventory: true, GuestCleanupTimeout: time.Hour, Identities: map[string]v1alpha1.CloudIdentity{"AWS": aws},
			}},
		},
	} {
		for _, specs := range [][]string{{bold, test.other}, {test.other, bold}} {
			got := Resolve(policies(t, specs...), ci)
			got.Policies = nil
			if diff := cmp.Diff(test.want.Options, got.Options); diff != "" || !got.Equal(test.want.Settings) {
				t.Errorf("%s: got %+v\n%s", name, got.Settings, diff)
			}
			if got.PruneNodes != test.want.PruneNodes || got.Sweep != test.want.Sweep || !cmp.Equal(got.Retention, test.want.Retention) {
				t.Errorf("%s: got %+v", name, got)
			}
		}
	}
}

func TestDisjointGroundsAllowNone(t *testing.T) {
	e := Resolve(policies(t, "grounds: [Gone]", "grounds: [ProviderFailed]"), ci)
	if slices.ContainsFunc(v1alpha1.AllGrounds(), e.Options.Allows) {
		t.Errorf("grounds: %v", e.Options.Grounds)
	}
}

func described(s Subject) func() Subject { return func() Subject { return s } }

func TestBudget(t *testing.T) {
	now := time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	acts := Acts{
		"recent":    {described(ci), now.Add(-time.Minute)},
		"older":     {described(ci), now.Add(-50 * time.Minute)},
		"expired":   {described(ci), now.Add(-time.Hour)},
		"elsewhere": {described(Subject{Labels: map[string]string{"tier": "prod"}}), now.Add(-30 * time.Minute)},
	}
	const inCI = "selector: {matchLabels: {tier: ci}}, maxClustersPerHour: "
	for name, test := range map[string]struct {
		specs   []string
		cluster types.UID
		refused bool
		wait    time.Duration
	}{
		"room":                    {[]string{inCI + "3"}, "new", false, 0},
		"full":                    {[]string{inCI + "2"}, "new", true, 10 * time.Minute},
		"overdrawn":               {[]string{inCI + "1"}, "new", true, 59 * time.Minute},
		"counted already":         {[]string{inCI + "1"}, "older", false, 0},
		"counted too long ago":    {[]string{inCI + "2"}, "expired", true, 10 * time.Minute},
		"a wider policy is full":  {[]string{inCI + "9", "maxClustersPerHour: 3"}, "new", true, 10 * time.Minute},
		"zero stops even counted": {[]string{inCI + "0"}, "recent", true, 0},
	} {
		refusal := Resolve(policies(t, test.specs...), ci).Admit(test.cluster, acts, now)
		if (refusal != nil) != test.refused {
			t.Errorf("%s: got %+v", name, refusal)
		} else if refusal != nil && max(refusal.Until.Sub(now), 0) != test.wait {
			t.Errorf("%s: until %s", name, refusal.Until)
		}
	}
}
