package snapshot

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/samber/lo"
)

// Demand says how much an answer mattered.
type Demand int

const (
	// Surveyed was asked only because all of a namespace's kinds were, and held nothing.
	Surveyed Demand = iota + 1
	// Needed was asked for by kind, or held objects. A run keeps it current.
	Needed
)

// Question is a query that was put to the snapshot.
type Question struct {
	Query  Query
	Demand Demand
	// Answer is the list that answered it or failed to; nil if nothing was read.
	Answer *List
}

// Questions yields what has been asked so far, in no order.
func (s *Snapshot) Questions() iter.Seq[Question] {
	return func(yield func(Question) bool) {
		for q, a := range s.asked {
			if !yield(a.question(q)) {
				return
			}
		}
	}
}

// Unanswered returns, in order, the questions for which nothing was read or the read failed.
func (s *Snapshot) Unanswered() []Question {
	if s.Provisional {
		return s.Failed()
	}
	return s.questions(slices.Concat(s.failed, s.unread))
}

// Failed returns those of Unanswered whose read failed.
func (s *Snapshot) Failed() []Question { return s.questions(s.failed) }

func (s *Snapshot) questions(queries []Query) []Question {
	questions := lo.Map(queries, func(q Query, _ int) Question { return s.asked[q].question(q) })
	slices.SortFunc(questions, func(a, b Question) int { return compareQueries(a.Query, b.Query) })
	return questions
}

// Gaps names what was asked for and could not be read, one line per reason and place.
func (s *Snapshot) Gaps() []string {
	gaps := s.describe(s.Unanswered())
	if len(s.contents) > 0 {
		for group, reason := range s.api.Broken {
			gaps = append(gaps, fmt.Sprintf("API group %s: %s", group, reason))
		}
	}
	slices.Sort(gaps)
	return gaps
}

// describe words unanswered questions, in no order.
func (s *Snapshot) describe(unanswered []Question) []string {
	// What the diagnosis asked for by kind must not be lost among the dozens that were only surveyed.
	type place struct {
		namespace, reason string
		demand            Demand
	}
	kinds := map[place][]string{}
	for _, question := range unanswered {
		q, reason := question.Query, ""
		switch {
		case question.Answer != nil:
			reason = question.Answer.Failure
		case question.Demand == Needed && (q.Namespace != "" || len(s.byKind[q.Kind]) == 0):
			reason = "not captured"
		}
		if at := (place{q.Namespace, reason, question.Demand}); reason != "" && !slices.Contains(kinds[at], q.Kind.String()) {
			kinds[at] = append(kinds[at], q.Kind.String())
		}
	}
	gaps := []string{}
	for at, names := range kinds {
		where := ""
		if at.namespace != "" {
			where = " in " + at.namespace
		}
		gaps = append(gaps, strings.Join(names, ", ")+where+": "+at.reason)
	}
	return gaps
}

func compareQueries(a, b Query) int {
	return cmp.Or(
		strings.Compare(a.Namespace, b.Namespace),
		strings.Compare(a.Kind.Group, b.Kind.Group),
		strings.Compare(a.Kind.Kind, b.Kind.Kind),
		strings.Compare(a.Name, b.Name),
		falseFirst(a.MetadataOnly, b.MetadataOnly),
	)
}

func falseFirst(a, b bool) int { return cmp.Compare(lo.Ternary(a, 1, 0), lo.Ternary(b, 1, 0)) }
