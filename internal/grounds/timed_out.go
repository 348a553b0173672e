package grounds

import (
	"fmt"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
)

// timedOut holds once a machine has been deleting for OrphanAfter, whatever the reason.
func timedOut(a *assess.Assessment, o *snapshot.Object, _ string) (proof, bool) {
	limit := *a.Options.OrphanAfter
	text := fmt.Sprintf("deleting since %s, longer than %s", o.DeletingSince().UTC().Format(time.RFC3339), humanize.Age(limit))
	evidence := []v1alpha1.Evidence{{Object: o.Ref(), Field: "metadata.deletionTimestamp", Text: text}}
	return proof{from: o.DeletingSince().Add(limit), evidence: evidence}, true
}
