// Package statement reads what a controller has written about an object of any kind,
// in conditions, status fields and events, by the conventions that operators share.
package statement

import (
	"slices"
	"strings"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

// Statement is one condition, field or event.
type Statement struct {
	Evidence v1alpha1.Evidence
	// Text is the reason and the message.
	Text   string
	Reason string
	Tone   Tone
	// At is zero if nothing dates it.
	At time.Time
}

// Tone says how bad a statement is.
type Tone int

// The tones, from best to worst.
const (
	Healthy Tone = iota
	// Routine tells of a deletion under way, and of nothing wrong with it.
	Routine
	// Unhealthy tells that something is not as it should be, which in a deletion may be no fault.
	Unhealthy
	// Failing tells of an error.
	Failing
)

// Of returns what an object's status says, apart from what is Healthy. The worst comes first.
func Of(o *snapshot.Object) []Statement {
	var all []Statement
	for _, c := range o.Conditions() {
		all = append(all, OfCondition(o, c))
	}
	all = slices.DeleteFunc(append(all, fields(o)...), func(s Statement) bool { return s.Tone == Healthy })
	slices.SortStableFunc(all, func(a, b Statement) int { return int(b.Tone - a.Tone) })
	return all
}

var failureDomain = strings.NewReplacer("failuredomain", "", "failure domain", "", "failure-domain", "")

// Complains reports whether a text tells of an error.
func Complains(text string) bool {
	text = strings.ToLower(text)
	if strings.Contains(text, "domain") {
		text = failureDomain.Replace(text)
	}
	return containsAny(text, "failed", "failure", "failing", "fails", "error", "cannot", "can't", "could not", "couldn't", "unable") &&
		!containsAny(text, "no error", "noerror", "without error", "no fail", "nofail", " 0 error", " 0 fail")
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}
