package snapshot

import (
	"maps"
	"slices"

	"github.com/samber/lo"
)

// Misses is what one piece of deciding looked for and could not learn. Gaps and FailedRules
// speak for a whole snapshot, which hundreds of targets may share; Misses speak for one of them.
type Misses struct {
	// queries were asked by kind.
	queries map[Query]bool
	// surveys hold a list that failed.
	surveys map[*contents]bool
	rules   map[string]bool
}

// MissesOf runs work, and returns what that missed. Calls may nest.
func (s *Snapshot) MissesOf(work func()) Misses {
	outer, own := s.misses, &Misses{}
	s.misses = own
	work()
	s.misses = outer
	outer.add(*own)
	return *own
}

// Miss counts earlier misses among those of the work that is running.
func (s *Snapshot) Miss(earlier Misses) { s.misses.add(earlier) }

// add does nothing on nil Misses, and nor do the notes below.
func (m *Misses) add(other Misses) {
	for q := range other.queries {
		m.noteQuery(q)
	}
	for c := range other.surveys {
		m.noteSurvey(c)
	}
	for failure := range other.rules {
		m.noteRule(failure)
	}
}

func (m *Misses) noteQuery(q Query) {
	if m != nil {
		m.queries = including(m.queries, q)
	}
}

func (m *Misses) noteSurvey(c *contents) {
	if m != nil && len(c.failed) > 0 {
		m.surveys = including(m.surveys, c)
	}
}

func (m *Misses) noteRule(failure string) {
	if m != nil {
		m.rules = including(m.rules, failure)
	}
}

// including makes a set only for its first member, since most work misses nothing.
func including[K comparable](set map[K]bool, member K) map[K]bool {
	if set == nil {
		set = map[K]bool{}
	}
	set[member] = true
	return set
}

// FailedRules returns, in order, the rules that gave no answer.
func (m Misses) FailedRules() []string { return slices.Sorted(maps.Keys(m.rules)) }

// GapsOf is Gaps for some misses. It leaves out the API groups whose discovery failed.
func (s *Snapshot) GapsOf(m Misses) []string {
	demands := map[Query]Demand{}
	for c := range m.surveys {
		for _, q := range c.failed {
			demands[q] = Surveyed
		}
	}
	for q := range m.queries {
		demands[q] = Needed
	}
	questions := lo.Map(slices.SortedFunc(maps.Keys(demands), compareQueries), func(q Query, _ int) Question {
		return Question{Query: q, Demand: demands[q], Answer: s.asked[q].from}
	})
	return slices.Sorted(slices.Values(s.describe(questions)))
}
