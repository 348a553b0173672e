// Package masked makes JSON and YAML valid again after a support bundle's redactors
// have put masks in it. They work on lines, and know nothing of quotes.
package masked

import (
	"bufio"
	"bytes"
	"io"
	"regexp"

	"github.com/teardown/teardown/internal/snapshot"
)

const (
	window = 32 << 10
	// lookAhead is how much of what follows a mask can be seen when it is repaired.
	lookAhead = 1 << 10
	space     = " \t\r\n"
)

var (
	stars     = []byte("***")
	jsonStart = regexp.MustCompile(`^\s*(?:\{\s*["*]|\[\s*["{[*])`)
	// nextMember matches what follows one member of an object, and no item of an array.
	nextMember = regexp.MustCompile(`^\s*,?\s*(?:\}|"(?:[^"\\\n]|\\.)*"\s*:)`)
)

// JSON quotes the masks in a stream of JSON. Any other text, and JSON without masks, passes unchanged.
func JSON(text *bufio.Reader) *bufio.Reader {
	if start, _ := text.Peek(lookAhead); !jsonStart.Match(start) { // a shorter stream gives what it has
		return text
	}
	return bufio.NewReader(&jsonRepair{in: text})
}

type jsonRepair struct {
	in io.Reader
	// text has been read and is yet to be repaired. err is what ended the input.
	text bytes.Buffer
	err  error
	out  bytes.Buffer
	// inString holds within a line only, so that one broken line cannot spoil the rest.
	inString bool
	// last is the last byte that is not space.
	last byte
}

func (r *jsonRepair) Read(p []byte) (int, error) {
	for r.out.Len() == 0 {
		if r.err == nil {
			_, r.err = io.CopyN(&r.text, r.in, window)
		}
		text, limit := r.text.Bytes(), r.text.Len()
		if limit == 0 {
			return 0, r.err
		}
		if r.err == nil {
			limit -= lookAhead
		}
		r.text.Next(r.repair(text, limit))
	}
	return r.out.Read(p)
}

// repair writes text out up to about limit, and returns how far it came.
func (r *jsonRepair) repair(text []byte, limit int) (at int) {
	if !bytes.Contains(text, stars) {
		return r.pass(text, limit)
	}
	for at < limit {
		if r.inString {
			at += r.restOfString(text[at:], limit-at)
		} else {
			at += r.token(text[at:])
		}
	}
	return at
}

// pass is repair for text without a mask, which is nearly all. It only keeps track of strings.
func (r *jsonRepair) pass(text []byte, limit int) (at int) {
	if at = bytes.LastIndexByte(text[:limit], '\n') + 1; at > 0 {
		r.inString = false
	}
	for ; at < limit; at++ {
		switch text[at] {
		case '"':
			r.inString = !r.inString
		case '\\':
			at++
		}
	}
	at = min(at, len(text))
	if words := bytes.TrimRight(text[:at], space); len(words) > 0 {
		r.last = words[len(words)-1]
	}
	r.out.Write(text[:at])
	return at
}

// restOfString takes a string up to its end or to a mask, whichever comes first.
func (r *jsonRepair) restOfString(text []byte, limit int) (taken int) {
	at := bytes.IndexAny(text[:limit], "\"\\\n*")
	if at < 0 {
		r.out.Write(text[:limit])
		return limit
	}
	taken = at + 1
	switch text[at] {
	case '\\':
		taken = min(at+2, len(text))
	case '*':
		taken = at + max(1, maskLength(text[at:]))
	default:
		r.inString = false
	}
	r.out.Write(text[:taken])
	// A mask that ends the line has taken the closing quote along.
	if rest := bytes.TrimLeft(text[taken:], "\r"); text[at] == '*' && taken > at+1 && bytes.HasPrefix(rest, []byte("\n")) {
		r.inString = false
		r.out.WriteString(`"` + lostComma(rest))
	}
	return taken
}

func maskLength(text []byte) int {
	const longest = 100
	if at := snapshot.Mask.FindIndex(text[:min(len(text), longest)]); at != nil && at[0] == 0 {
		return at[1]
	}
	return 0
}

// token takes one sign, or one bare word.
func (r *jsonRepair) token(text []byte) (taken int) {
	end := bytes.IndexAny(text, space+`,:"[]{}`)
	if end < 0 {
		end = len(text)
	}
	if end == 0 {
		r.out.WriteByte(text[0])
		if r.inString = text[0] == '"'; text[0] > ' ' {
			r.last = text[0]
		}
		return 1
	}
	word, rest := text[:end], text[end:]
	if bytes.Contains(word, stars) && snapshot.Mask.Match(word) {
		word = []byte(r.quoted(string(word), rest))
	}
	r.out.Write(word)
	r.last = '"'
	return end
}

// quoted turns a bare word with a mask into whatever JSON needs in its place.
func (r *jsonRepair) quoted(word string, rest []byte) string {
	switch {
	case bytes.HasPrefix(rest, []byte(`"`)):
		// The mask took the opening quote along.
		r.inString = true
		return `"` + word
	case bytes.HasPrefix(bytes.TrimLeft(rest, " "), []byte(":")):
		return `"` + word + `"`
	case r.last == '{', r.last == ',' && nextMember.Match(rest[:min(len(rest), lookAhead)]):
		// It took a key and its value.
		return `"` + word + `":null` + lostComma(rest)
	}
	return `"` + word + `"` + lostComma(rest)
}

// lostComma returns the comma that a mask took along, if another value follows without one.
func lostComma(rest []byte) string {
	if next := bytes.TrimLeft(rest, space); len(next) > 0 && !bytes.ContainsAny(next[:1], ",]}") {
		return ","
	}
	return ""
}
