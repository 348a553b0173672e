package record

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
)

// untypedGaps has a sample of every sentence that commit 6455fd2, the last to store no kinds, could put into a record.
var untypedGaps = []v1alpha1.Gap{
	{Kind: v1alpha1.GapNoWorkloadCluster, Message: "workload cluster: unreachable, as it has no kubeconfig Secret; any load balancers and volumes are not known"},
	{Kind: v1alpha1.GapWorkloadUnread, Message: "workload cluster: its load balancers and volumes are not known: timed out"},
	{Kind: v1alpha1.GapWorkloadUnread, Message: humanize.Clip("workload cluster: listing Services: "+strings.Repeat("refused ", 100), longestText)},
	{Kind: v1alpha1.GapWorkloadUnread, Message: "workload cluster: Service a/b names no cloud resource yet"},
	{Kind: v1alpha1.GapInfrastructureLeft, Message: "the cluster's infrastructure was left; remove it with destroy --infra"},
	{Kind: v1alpha1.GapInfrastructureLeft, Message: "the cluster's infrastructure in /g could not be listed; run destroy --infra again"},
	{Kind: v1alpha1.GapMissed, Message: "the target went before an inventory could be taken"},
	{Kind: v1alpha1.GapFinalizerForced, Message: "releasing a.test/f may have left the cluster's OIDC documents"},
	{Kind: v1alpha1.GapFinalizerForced, Message: "AWSMachine n/m named no cloud resource, but one may have been in the making"},
	{Kind: v1alpha1.GapFinalizerForced, Message: "what finalizer a.test/f guards on a Widget is not known"},
	{Kind: v1alpha1.GapUnread, Message: "API group a.test could not be listed, so what its objects guard is not known"},
	{Kind: v1alpha1.GapUnread, Message: "API group a.test could not be listed in Namespace n: stale"},
	{Kind: v1alpha1.GapUnread, Message: "API group a.test: stale"},
	// These start with the name of any kind. GapOther has the rules of GapUnread.
	{Kind: v1alpha1.GapOther, Message: "Secret, Widget.a.test in n: forbidden"},
	{Kind: v1alpha1.GapOther, Message: "Widget.a.test: not captured"},
	{Kind: v1alpha1.GapOther, Message: "Widget.a.test in n: not read"},
	{Kind: v1alpha1.GapOther, Message: "Namespace clusters-larch: forbidden"},
	{Kind: v1alpha1.GapOther, Message: "and more"},
}

func TestGapsWithoutKindsAreMigrated(t *testing.T) {
	want := append(slices.Clone(untypedGaps), v1alpha1.Gap{
		Kind: v1alpha1.GapUnread, Message: "what Vault n/v guards is taken to be kept, because its Namespace could not be read",
	})
	old := New(v1alpha1.Ref{UID: "u"})
	old.Status.Gaps = v1alpha1.GapMessages(want)
	migrated := Merge(nil, old)
	for name, r := range map[string]*Record{
		"as read": old, "once": migrated, "twice": Merge(nil, migrated), "old into new": Merge(migrated, old), "new into old": Merge(old, migrated),
	} {
		if diff := cmp.Diff(want, OpenGaps(r)); diff != "" || !slices.Equal(r.Status.Gaps, old.Status.Gaps) {
			t.Errorf("%s: the messages are %q; gaps (-want +got):\n%s", name, r.Status.Gaps, diff)
		}
	}
}

func TestAMigratedGapClosesOnTheEvidenceOfItsKind(t *testing.T) {
	for _, message := range v1alpha1.GapMessages(untypedGaps) {
		ofWorkload := strings.HasPrefix(message, "workload cluster: ")
		ofInfrastructure := strings.HasPrefix(message, "the cluster's infrastructure ")
		stored := func(trueConditions ...string) *Record {
			r := finished(nil, trueConditions...)
			r.Status.Gaps = []string{message}
			return Merge(nil, r)
		}
		r := stored()
		if Clean(r) || Leaking(r) != ofInfrastructure {
			t.Errorf("%q: clean %t, leaking %t", message, Clean(r), Leaking(r))
		}
		for condition, closes := range map[string]bool{
			v1alpha1.ConditionCloudResourcesDestroyed: ofWorkload,
			v1alpha1.ConditionSearchedByTags:          ofWorkload || strings.HasPrefix(message, "the target went"),
			v1alpha1.ConditionInfrastructureDestroyed: ofInfrastructure,
			v1alpha1.ConditionGapsDismissed:           true,
		} {
			if got := Clean(stored(condition)); got != closes {
				t.Errorf("%q with %s: clean is %t", message, condition, got)
			}
		}
	}
}
