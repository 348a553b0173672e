// Package phrase finds phrases in the text of an error. It reads codes such as
// ResourceInUse and resource_in_use as words, and takes no object's name for one.
package phrase

import (
	"slices"
	"strings"
)

// word is one word of a text, or one part of a code.
type word struct {
	// text is in lower case. It is empty for a plain word that is only a name.
	text string
	// pause says that punctuation comes before it.
	pause bool
	// inCode marks the parts of a code. A plain word is both first and last.
	inCode, first, last bool
	place               place
}

// place is what the surroundings of a word or a code say of it.
type place uint8

const (
	// inSentence may be anything, such as the name of a kind.
	inSentence place = iota
	// asName is in quotes, or the key or value of a setting.
	asName
	// asCode stands where errors put their code: after punctuation or an announcing word.
	asCode
	// asReason opens the text.
	asReason
)

var announcers = []string{"code", "errorcode", "error", "err", "errors", "reason", "status", "type", "exception", "fault", "with", "message", "msg", "desc"}

func isLower(c byte) bool { return 'a' <= c && c <= 'z' }
func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }
func isDigit(c byte) bool { return '0' <= c && c <= '9' }
func isAlnum(c byte) bool { return isLower(c) || isUpper(c) || isDigit(c) }
func isQuote(c byte) bool { return c == '"' || c == '\'' || c == '`' }

// lowerASCII keeps every offset, which strings.ToLower does not.
func lowerASCII(text string) string {
	lower := []byte(text)
	for i, c := range lower {
		if isUpper(c) {
			lower[i] = c + 'a' - 'A'
		}
	}
	return string(lower)
}

func split(text string) []word {
	lower := lowerASCII(text)
	words := make([]word, 0, len(text)/5+1)
	previous, end := "", 0
	for start := 0; start < len(text); start++ {
		if !isAlnum(text[start]) {
			continue
		}
		between := text[end:start]
		end = runEnd(text, start)
		w := word{text: lower[start:end], first: true, last: true, pause: between != " " && strings.ContainsAny(between, ".,;:=()[]{}<>\n")}
		w.place = placeOf(previous, between, text[end:], w.pause)
		previous = w.text
		words = appendParts(words, w, text[start:end])
		start = end
	}
	return words
}

// runEnd returns where the word, code or name at start ends. A host's name is one run.
func runEnd(text string, start int) int {
	plain := true
	for i := start; i < len(text); i++ {
		c := text[i]
		joins := i+1 < len(text) && isAlnum(text[i+1])
		switch {
		case isUpper(c), c == '_':
			plain = false
		case isAlnum(c), c == '-', c == '/':
		case c == '.' && joins && plain && !startsCode(text[i+1:]):
		case c == '\'' && joins:
		default:
			return i
		}
	}
	return len(text)
}

// startsCode tells the last step of spec.deletionProtection from that of a host's name.
func startsCode(text string) bool {
	rest := strings.TrimLeft(text, "abcdefghijklmnopqrstuvwxyz0123456789")
	return rest != "" && (isUpper(rest[0]) || rest[0] == '_')
}

func placeOf(previous, before, after string, pause bool) place {
	after = strings.TrimPrefix(after, `\`)
	quoted := before != "" && after != "" && isQuote(after[0]) && before[len(before)-1] == after[0]
	switch {
	case strings.HasPrefix(after, "="):
		return asName
	case previous == "" && !quoted:
		return asReason
	case !quoted && !pause && previous != "named" && !slices.Contains(announcers, previous):
		return inSentence
	case slices.Contains(announcers, previous):
		return asCode
	case previous == "named", strings.HasSuffix(previous, "name"), strings.HasSuffix(before, "="), quoted && !strings.ContainsAny(before, ":="):
		return asName
	}
	return asCode
}

// appendParts adds a run: a code part by part, and anything else whole.
func appendParts(words []word, w word, run string) []word {
	lower, from := w.text, 0
	if !strings.ContainsAny(run, "-/.") {
		for i := 1; i < len(run); i++ {
			if !startsPart(run, i) {
				continue
			}
			w.text, w.inCode, w.last = strings.TrimRight(lower[from:i], "_"), true, false
			words = append(words, w)
			w.first, w.pause, from = false, false, i
		}
	}
	w.text, w.last = lower[from:], true
	if !w.inCode && w.place == asName {
		w.text = ""
	}
	return append(words, w)
}

// startsPart cuts resource_in_use, InUse, APIKey and AADSTS700016, but neither EC2 nor k8s.
func startsPart(run string, i int) bool {
	before, c := run[i-1], run[i]
	switch {
	case before == '_':
		return c != '_'
	case isUpper(c):
		return !isUpper(before) || i+1 < len(run) && isLower(run[i+1])
	default:
		return isDigit(c) && isUpper(before) && i+3 < len(run) && isDigit(run[i+1]) && isDigit(run[i+2])
	}
}
