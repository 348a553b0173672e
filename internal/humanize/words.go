// Package humanize puts diagnoses into few words: counts, ages, folded trees and
// groups of like blockers. It escapes nothing; whoever prints the words does.
package humanize

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Count returns "1 Machine" or "40 Machines".
func Count(n int, noun string) string {
	if n != 1 {
		noun = Plural(noun)
	}
	return strconv.Itoa(n) + " " + noun
}

// Plural returns the plural of a noun or of a Kubernetes kind.
func Plural(noun string) string {
	switch {
	case endsIn(noun, "ss", "us", "x", "ch", "sh"):
		return noun + "es"
	case endsIn(noun, "s"): // already plural, like Endpoints
		return noun
	case endsIn(noun, "y") && !endsIn(noun, "ay", "ey", "oy", "uy"):
		return strings.TrimSuffix(noun, "y") + "ies"
	}
	return noun + "s"
}

func endsIn(s string, suffixes ...string) bool {
	for _, suffix := range suffixes {
		if strings.HasSuffix(s, suffix) {
			return true
		}
	}
	return false
}

// Age returns a duration in at most two units: "45s", "3h7m", "14d".
// A negative one, which skewed clocks produce, is "0s".
func Age(d time.Duration) string {
	const day = 24 * time.Hour
	two := func(large time.Duration, largeUnit string, small time.Duration, smallUnit string) string {
		if rest := d % large / small; rest > 0 {
			return fmt.Sprintf("%d%s%d%s", d/large, largeUnit, rest, smallUnit)
		}
		return fmt.Sprintf("%d%s", d/large, largeUnit)
	}
	switch {
	case d < time.Minute:
		return fmt.Sprintf("%ds", max(d, 0)/time.Second)
	case d < 10*time.Minute:
		return two(time.Minute, "m", time.Second, "s")
	case d < time.Hour:
		return fmt.Sprintf("%dm", d/time.Minute)
	case d < day:
		return two(time.Hour, "h", time.Minute, "m")
	case d < 7*day:
		return two(day, "d", time.Hour, "h")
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
