package record

import (
	"slices"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/snapshot"
)

// NoteFailedRules opens a gap for each failed rule that no gap names yet. A link that failed, for one, may have hidden parts of the target.
func (l *Ledger) NoteFailedRules(s *snapshot.Snapshot) {
	for _, failure := range s.FailedRules() {
		if !slices.ContainsFunc(gapsOf(l.record), func(gap v1alpha1.Gap) bool { return strings.HasSuffix(gap.Message, failure) }) {
			l.Gap(assess.AnyRuleFailed(failure))
		}
	}
}
