package diagnose

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Failed is a failed delete, as an object's own conditions report it.
type Failed struct {
	// Transient is throttling or an outage.
	Transient bool
	Evidence  []v1alpha1.Evidence
}

// Failure reports whether an object's own conditions say that the owner of a finalizer failed to delete it.
func Failure(g *waitgraph.Graph, o *snapshot.Object, finalizer string) (Failed, bool) {
	r, ok := failure(g, o, finalizer)
	if !ok {
		return Failed{}, false
	}
	return r.failed(g), true
}

func (r report) failed(g *waitgraph.Graph) Failed {
	r.evidence.Text = abridge(r.evidence.Text)
	return Failed{Transient: r.message(g).transient(), Evidence: []v1alpha1.Evidence{r.evidence}}
}

// failure returns the first failed condition that is not transient, or else the first.
func failure(g *waitgraph.Graph, o *snapshot.Object, finalizer string) (report, bool) {
	type key struct {
		*snapshot.Object
		finalizer string
	}
	chosen := waitgraph.Memo(g, key{o, finalizer}, func() (first *report) {
		for _, c := range failedConditions(g, o, finalizer) {
			r := conditionReport(o, c)
			if !r.message(g).transient() {
				return &r
			}
			first = cmp.Or(first, &r)
		}
		return first
	})
	return lo.FromPtr(chosen), chosen != nil
}

func failedConditions(g *waitgraph.Graph, o *snapshot.Object, finalizer string) []snapshot.Condition {
	patterns := failurePatterns(g, o, finalizer)
	var failed, summaries []snapshot.Condition
	for _, c := range o.Conditions() {
		switch {
		case !c.False() || !slices.ContainsFunc(patterns, func(p catalog.FailedCondition) bool { return matches(p, c) }):
		case c.Type != "Ready":
			failed = append(failed, c)
		default:
			summaries = append(summaries, c)
		}
	}
	if len(failed) > 0 {
		// A summary that only counts steps would pass for a failure that is not throttling.
		summaries = slices.DeleteFunc(summaries, func(c snapshot.Condition) bool {
			return c.Message == "" || strings.HasSuffix(c.Message, " completed")
		})
	}
	return append(failed, summaries...)
}

func failurePatterns(g *waitgraph.Graph, o *snapshot.Object, finalizer string) []catalog.FailedCondition {
	contract := []catalog.FailedCondition{{Reason: "DeletionFailed"}, {Reason: "DeletingFailed"}}
	entry := g.Catalog.Entry(o.Kind, finalizer)
	switch {
	case entry == nil:
		// A stranger's finalizer is not to blame for what the provider reports.
		if finalizer == catalog.ContractFinalizer(o.Kind) || g.Catalog.Kind(o.Kind) == nil && len(g.ProviderFinalizers(o)) == 0 {
			return contract
		}
		return nil
	case entry.Failure.Unreliable:
		return nil
	case g.Role(o) != "" && entry.Describes(o.Kind) && !entry.Standalone:
		return append(contract, entry.Failure.Conditions...)
	default:
		return entry.Failure.Conditions
	}
}

func matches(p catalog.FailedCondition, c snapshot.Condition) bool {
	return (p.Type == "" || p.Type == c.Type) && (p.Reason == "" || p.Reason == c.Reason) && (p.Severity == "" || p.Severity == c.Severity) &&
		(strings.HasPrefix(c.Message, p.Message) || p.Message == "*" && c.Message != "")
}

// freshFailure shows that the controller gets as far as the cloud, whatever else is missing.
func freshFailure(s subject) *finding {
	if r, ok := failure(s.graph, s.object, s.finalizer); !ok || s.reached(r.at.Add(longestBackoff)) {
		return nil
	}
	return s.first(sign, failedCondition)
}

func failedCondition(s subject) *finding {
	r, ok := failure(s.graph, s.object, s.finalizer)
	if !ok {
		return nil
	}
	if f := s.interpret(r, catalog.ReadsCloud); f != nil {
		return f
	}
	return providerFailed(s, r)
}

func providerFailed(s subject, r report) *finding {
	summary, fix := s.provider()+" fails to delete it", "Fix what the error names; "+s.meanwhile()+". The controller's log has the whole error."
	if r.message(s.graph).transient() {
		summary, fix = s.provider()+" is throttling or unavailable", "Wait for the cloud to recover; "+s.meanwhile()+"."
	}
	return found(v1alpha1.CauseProviderDeletionFailed, summary+s.detail(r), r.evidence).look(fix, s.logCommand()).at(r.at)
}

// provider names who refuses, as the subject of a sentence.
func (s subject) provider() string {
	// A family of machines, such as Rancher's, spans many clouds.
	if s.entry != nil && (s.graph.Role(s.object) != "" && s.entry.Kind == s.object.Kind || s.entry.Kind.Kind == "*") {
		return s.entry.Provider
	}
	return "The provider"
}

// detail ends a summary with the error's status and code, which siblings share.
func (s subject) detail(r report) string {
	words := lo.Compact([]string{lo.FirstOrEmpty(r.message(s.graph).statuses()), errorCode(r.text)})
	if len(words) == 0 {
		return "."
	}
	return ": " + strings.Join(words, " ") + "."
}
