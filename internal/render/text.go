package render

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/samber/lo"
	"golang.org/x/text/width"
)

// Text makes s safe for one line of a terminal. Control characters, line breaks,
// invisible formatting such as bidi overrides, and bytes that are not UTF-8 become
// escapes like \x1b and \u202e. Escaping twice changes nothing more.
func Text(s string) string {
	var b strings.Builder
	for len(s) > 0 {
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case r == utf8.RuneError && size == 1:
			fmt.Fprintf(&b, `\x%02x`, s[0])
		case hidden(r):
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		default:
			b.WriteRune(r)
		}
		s = s[size:]
	}
	return b.String()
}

// hidden reports whether r acts on a display instead of showing on it.
func hidden(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp)
}

// prose escapes a message. Clouds break theirs into lines, which read better joined.
func prose(s string) string {
	return Text(strings.Join(strings.Fields(s), " "))
}

// columns returns how many terminal cells an escaped string takes.
func columns(s string) int { return lo.SumBy([]rune(s), cells) }

func cells(r rune) int {
	if unicode.In(r, unicode.Mn, unicode.Me) {
		return 0
	}
	if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}

// clip shortens an escaped string to limit cells, ending it with "…".
func clip(s string, limit int) string {
	if columns(s) <= limit {
		return s
	}
	used := 0
	for i, r := range s {
		used += cells(r)
		if used >= limit && limit > 0 {
			return s[:i] + "…"
		}
	}
	return ""
}

// wrap breaks an escaped string at spaces into lines of limit cells; 0 is no
// limit. A longer word stays whole, because it may be an id to copy.
func wrap(s string, limit int) []string {
	if limit <= 0 {
		return []string{s}
	}
	var lines []string
	start, end, used := 0, 0, 0
	for word := range strings.SplitSeq(s, " ") {
		n := columns(word)
		if used > 0 && used+n > limit {
			lines = append(lines, s[start:end-1])
			start, used = end, 0
		}
		used += n + 1
		end += len(word) + 1
	}
	return append(lines, s[start:])
}
