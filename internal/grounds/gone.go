package grounds

import (
	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

func guardsAreKnown(a *assess.Assessment, o *snapshot.Object, finalizer string) bool {
	return finalizer != upstream.DestroyFinalizer && a.Graph.Guards(o, finalizer).Complete
}

// gone holds once the cloud has called absent all that the finalizer guards, but for what is to be kept.
func gone(a *assess.Assessment, o *snapshot.Object, finalizer string) (proof, bool) {
	var evidence []v1alpha1.Evidence
	for _, r := range a.Graph.Guards(o, finalizer).Resources {
		switch finding := a.Facts.Cloud[r.ID]; {
		case r.State == v1alpha1.ResourceRetained:
		case finding.State == v1alpha1.ResourceAbsent:
			evidence = append(evidence, v1alpha1.Evidence{Object: o.Ref(), Field: "cloud", Text: r.ID + ": " + finding.Reason})
		default:
			return proof{}, false
		}
	}
	return proof{evidence: evidence}, len(evidence) > 0
}
