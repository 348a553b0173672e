package record

import (
	"slices"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
)

// gapsOf returns a copy of the gaps that were noted in a record, and is the only way to read them. It migrates
// the records of earlier releases, which stored only messages, so no source of records can forget to.
func gapsOf(r *Record) []v1alpha1.Gap {
	gaps := slices.Clone(r.Status.TypedGaps)
	for _, message := range r.Status.Gaps {
		if !hasMessage(gaps, message) {
			gaps = append(gaps, v1alpha1.Gap{Kind: kindByWording(message), Message: message})
		}
	}
	return gaps
}

// kindByWording knows the sentences of the releases that stored no kinds. It never needs a new one.
func kindByWording(message string) v1alpha1.GapKind {
	starts := func(prefix string) bool { return strings.HasPrefix(message, prefix) }
	ends := func(suffix string) bool { return strings.HasSuffix(message, suffix) }
	switch {
	case message == "workload cluster: unreachable, as it has no kubeconfig Secret; any load balancers and volumes are not known":
		return v1alpha1.GapNoWorkloadCluster
	case starts("workload cluster: "):
		return v1alpha1.GapWorkloadUnread
	case starts("the cluster's infrastructure "):
		return v1alpha1.GapInfrastructureLeft
	case starts("the target went before an inventory"):
		return v1alpha1.GapMissed
	case starts("releasing "), starts("what finalizer "), ends(" one may have been in the making"):
		return v1alpha1.GapFinalizerForced
	case starts("API group "), ends(" because its Namespace could not be read"):
		return v1alpha1.GapUnread
	default:
		return v1alpha1.GapOther
	}
}
