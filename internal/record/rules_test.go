package record_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/snapshot"
)

func TestEachFailedRuleIsOneGap(t *testing.T) {
	s, ledger := snapshot.New(snapshot.API{}, nil), record.Open(record.New(v1alpha1.Ref{Kind: "Box", Name: "b"}), true)
	ofGuard, ofLink := errors.New("acme.yaml:8: cut off"), errors.New("acme.yaml:9: cut off")
	named := assess.RuleFailed(&snapshot.Object{}, "acme.test/box", ofGuard)
	ledger.Gap(named)
	s.RuleFailed(ofGuard)
	s.RuleFailed(ofLink)
	ledger.NoteFailedRules(s)
	ledger.NoteFailedRules(s)
	if got, want := ledger.Record().Status.Gaps, []string{named.Message, "a rule failed: acme.yaml:9: cut off"}; !slices.Equal(got, want) {
		t.Errorf("the gaps are %q, want %q", got, want)
	}
}
