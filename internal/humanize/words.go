// Package humanize words counts, ages and lists in English.
package humanize

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xhit/go-str2duration/v2"
)

// Count returns "1 Machine" or "40 Machines".
func Count(n int, noun string) string {
	if n != 1 {
		noun = plural(noun)
	}
	return strconv.Itoa(n) + " " + noun
}

// plural returns the plural of a noun or of a Kubernetes kind.
func plural(noun string) string {
	endsIn := func(suffixes ...string) bool {
		return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(noun, suffix) })
	}
	switch {
	case endsIn("ss", "us", "x", "ch", "sh"):
		return noun + "es"
	case endsIn("s"): // already plural, like Endpoints
		return noun
	case endsIn("y") && !endsIn("ay", "ey", "oy", "uy"):
		return strings.TrimSuffix(noun, "y") + "ies"
	}
	return noun + "s"
}

// Age returns a duration in at most two units: "45s", "3h7m", "14d".
// A negative one, which skewed clocks produce, is "0s".
func Age(d time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case d < 10*time.Minute:
		return str2duration.String(max(d, 0).Truncate(time.Second))
	case d < day:
		return str2duration.String(d.Truncate(time.Minute))
	case d < 7*day:
		return str2duration.String(d.Truncate(time.Hour))
	}
	return fmt.Sprintf("%dd", d/day)
}

// List returns "a", "a and b" or "a, b and c".
func List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

// Some is List for at most limit items, and counts the rest: "a, b and 38 more".
func Some(items []string, limit int) string {
	if len(items) <= limit {
		return List(items)
	}
	return fmt.Sprintf("%s and %d more", strings.Join(items[:limit], ", "), len(items)-limit)
}

// Clip shortens a message to at most longest bytes, and marks the cut.
func Clip(text string, longest int) string {
	if len(text) <= longest {
		return text
	}
	return strings.ToValidUTF8(text[:longest], "") + "…"
}
