package phrase

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// maxGap is how many words "..." may stand for.
const maxGap = 5

// Phrase is a wording to look for. In its text, "a|b" is either word, "..." is
// a few words of the same clause, and a code matches only a code.
type Phrase struct{ steps []step }

type step struct {
	options []string
	// gap and pause allow other words, or punctuation, before it.
	gap, pause bool
	inCode     bool
}

// Parse reads a phrase.
func Parse(text string) (Phrase, error) {
	var p Phrase
	var gap, pause bool
	for field := range strings.FieldsSeq(text) {
		if field == "..." {
			gap = true
			continue
		}
		steps, err := parseField(field)
		if err != nil {
			return p, err
		}
		steps[0].gap, steps[0].pause = gap, pause
		p.steps = append(p.steps, steps...)
		gap, pause = false, strings.ContainsAny(field[len(field)-1:], ":,.")
	}
	if len(p.steps) == 0 || gap || p.steps[0].gap {
		return p, errors.New("a phrase starts and ends with a word")
	}
	return p, nil
}

func parseField(field string) ([]step, error) {
	if strings.Contains(field, "|") {
		var either step
		for option := range strings.SplitSeq(field, "|") {
			words := split(option)
			if len(words) != 1 || words[0].text == "" {
				return nil, fmt.Errorf("%q is not one word; | stands between single words", option)
			}
			either.options = append(either.options, words[0].text)
		}
		return []step{either}, nil
	}
	var steps []step
	for _, w := range split(field) {
		steps = append(steps, step{options: []string{w.text}, pause: w.pause, inCode: w.inCode})
	}
	if len(steps) == 0 || slices.ContainsFunc(steps, func(s step) bool { return s.options[0] == "" }) {
		return nil, fmt.Errorf("%q is not a word or a code; leave out quotes and signs", field)
	}
	return steps, nil
}

// match returns the index of the last word, if the steps start at words[at].
func match(steps []step, words []word, at int) (end int, ok bool) {
	if s, w := steps[0], words[at]; s.inCode && !w.inCode || !slices.Contains(s.options, w.text) {
		return 0, false
	}
	if len(steps) == 1 {
		return at, true
	}
	next := steps[1]
	for i, skipped := at+1, 0; i < len(words) && skipped <= maxGap && (next.pause || !words[i].pause); i++ {
		if end, ok := match(steps[1:], words, i); ok || !next.gap {
			return end, ok
		}
		if words[i].last {
			skipped++
		}
	}
	return 0, false
}

var (
	// suffixes end a code and add nothing to it.
	suffixes = []string{"exception", "error", "err", "fault"}
	// links go on from a phrase in a code, as in InUseByAnotherResource. A noun would make it a name, as in InUseTest.
	links = []string{"by", "for", "to", "on", "in", "of", "or", "and", "with", "is", "cannot", "enabled", "provided", "failure", "failed", "id"}
)

// stands reports whether a match says what its words say, and is not a piece of some name.
func (p Phrase) stands(words []word, start, end int, strict bool) bool {
	first, last, code := words[start], words[end], p.steps[0].inCode
	if first.place == asName || last.place == asName {
		return !strict && first.first && last.last
	}
	if first.inCode && !code && (strict && !first.first || (strict || !first.first) && first.place < asCode) {
		return false
	}
	if last.last {
		return true
	}
	next := words[end+1]
	return next.last && slices.Contains(suffixes, next.text) || isDigit(next.text[0]) && len(next.text) > 3 ||
		!strict && (last.place == asReason || slices.Contains(links, next.text))
}
