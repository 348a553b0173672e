package grounds

import (
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/snapshot"
)

// providerFailed holds once a machine's delete has failed, in a way that will not pass, and FailedAfter is over.
func providerFailed(a *assess.Assessment, o *snapshot.Object, finalizer string) (proof, bool) {
	evidence := a.Facts.Failed[assess.ObjectFinalizer{UID: o.UID, Finalizer: finalizer}]
	failure, failed := diagnose.Failure(a.Graph, o, finalizer)
	// A young deletion's Events are not worth a watch of their own.
	old := a.Reached(o.DeletingSince().Add(min(a.Options.FailedAfter, a.Options.StuckAfter)))
	if !failed && old && len(evidence) == 0 {
		failure, failed = diagnose.FailureEvent(a.Graph, o, finalizer, a.Now)
	}
	if failed && !failure.Transient {
		evidence = failure.Evidence
	}
	return proof{from: o.DeletingSince().Add(a.Options.FailedAfter), evidence: evidence}, len(evidence) > 0
}
