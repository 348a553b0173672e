package phrase

import "slices"

// Index finds the meanings of a text in one pass over its words. The zero value is empty.
type Index[M comparable] struct {
	byFirstWord map[string][]Entry[M]
}

// Entry gives a phrase a meaning.
type Entry[M comparable] struct {
	Phrase  Phrase
	Meaning M
	// Strict keeps plain words from matching a piece of a code, so that "timeout" is not found in NodeDrainTimeout.
	Strict bool
	// Except takes the meaning from the words that the phrase covers, as "not in use" does.
	Except bool
}

// Add adds an entry.
func (x *Index[M]) Add(e Entry[M]) {
	if x.byFirstWord == nil {
		x.byFirstWord = map[string][]Entry[M]{}
	}
	for _, first := range e.Phrase.steps[0].options {
		x.byFirstWord[first] = append(x.byFirstWord[first], e)
	}
}

// Find returns the meanings of a text, each once.
func (x *Index[M]) Find(text string) []M {
	type span struct {
		meaning    M
		start, end int
	}
	var found, excepted []span
	words := split(text)
	for start, w := range words {
		for _, e := range x.byFirstWord[w.text] {
			switch end, ok := match(e.Phrase.steps, words, start); {
			case !ok:
			case e.Except:
				excepted = append(excepted, span{e.Meaning, start, end})
			case e.Phrase.stands(words, start, end, e.Strict):
				found = append(found, span{e.Meaning, start, end})
			}
		}
	}
	var meanings []M
	for _, f := range found {
		overlaps := func(e span) bool { return e.meaning == f.meaning && e.start <= f.end && f.start <= e.end }
		if !slices.Contains(meanings, f.meaning) && !slices.ContainsFunc(excepted, overlaps) {
			meanings = append(meanings, f.meaning)
		}
	}
	return meanings
}
