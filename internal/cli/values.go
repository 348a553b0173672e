package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/samber/lo"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/xhit/go-str2duration/v2"

	"github.com/teardown/teardown/api/v1alpha1"
)

// parseDuration reads Go's durations, days as in 2d12h, and a bare number as seconds.
func parseDuration(text string) (time.Duration, error) {
	if strings.Trim(text, digits) == "" {
		text += "s"
	}
	d, err := str2duration.ParseDuration(text)
	if err != nil || d < 0 {
		return 0, errors.New("want a duration such as 90s, 10m, 2h or 3d")
	}
	return d, nil
}

const digits = "0123456789."

// parsed is a flag that one function reads and another shows.
type parsed struct {
	kind string
	set  func(text string) error
	show func() string
}

func (p parsed) Type() string          { return p.kind }
func (p parsed) String() string        { return p.show() }
func (p parsed) Set(text string) error { return p.set(text) }

// valueOf makes a flag that stores what parse returns.
func valueOf[T any](kind string, value *T, parse func(string) (T, error), format func(T) string) pflag.Value {
	set := func(text string) (err error) {
		*value, err = parse(text)
		return err
	}
	return parsed{kind, set, func() string { return format(*value) }}
}

// optional makes a flag whose value is nil, and shown as unset, until it is given.
func optional[T any](kind, unset string, value **T, parse func(string) (T, error), format func(T) string) pflag.Value {
	set := func(text string) error {
		given, err := parse(text)
		*value = &given
		return err
	}
	return parsed{kind, set, func() string { return lo.Ternary(*value == nil, unset, format(lo.FromPtr(*value))) }}
}

func duration(value *time.Duration) pflag.Value {
	return valueOf("duration", value, parseDuration, str2duration.String)
}

func optionalDuration(value **time.Duration) pflag.Value {
	return optional("duration", "", value, parseDuration, str2duration.String)
}

// parseDryRun also takes kubectl's spellings.
func parseDryRun(text string) (bool, error) {
	if text == "client" || text == "server" || text == "none" {
		return text != "none", nil
	}
	return strconv.ParseBool(text)
}

// moment is a time, or with relative set also an age.
type moment struct {
	relative bool
	text     string
	at       time.Time
	ago      time.Duration
}

func (m *moment) Type() string { return "time" }

func (m *moment) String() string { return m.text }

func (m *moment) Set(text string) (err error) {
	m.text, m.at = text, time.Time{}
	for _, layout := range []string{time.RFC3339, time.DateOnly} {
		if at, err := time.Parse(layout, text); err == nil {
			m.at = at
			return nil
		}
	}
	if !m.relative {
		return errors.New("want a time such as 2026-01-31T15:04:05Z")
	}
	// A bare 2026 is more likely a year than an age in seconds.
	m.ago, err = parseDuration(text)
	if err != nil || strings.Trim(text, digits) == "" {
		return errors.New("want an age such as 6h or 3d, or a time such as 2026-01-31T15:04:05Z")
	}
	return nil
}

// resolve returns the time, or zero if the flag was not given.
func (m *moment) resolve(now time.Time) time.Time {
	if m.text == "" || !m.at.IsZero() {
		return m.at
	}
	return now.Add(-m.ago)
}

// addChoice adds a flag whose default is the first of its words.
func addChoice(command *cobra.Command, value *string, name, shorthand, help string, allowed ...string) {
	*value = allowed[0]
	parse := func(text string) (string, error) {
		if !slices.Contains(allowed, text) {
			return *value, fmt.Errorf("want one of %s", strings.Join(allowed, ", "))
		}
		return text, nil
	}
	choice := valueOf("string", value, parse, func(word string) string { return word })
	command.Flags().VarP(choice, name, shorthand, help+": "+strings.Join(allowed, ", "))
	_ = command.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(allowed, cobra.ShellCompDirectiveNoFileComp))
}

// groundsList is --grounds.
type groundsList struct{ value *[]v1alpha1.Grounds }

func (g groundsList) Type() string { return "list" }

func (g groundsList) String() string {
	if *g.value == nil {
		return "all"
	}
	return joinGrounds(*g.value, ",")
}

func (g groundsList) Set(text string) error {
	if text == "all" {
		*g.value = nil
		return nil
	}
	given, err := parseWords(text, v1alpha1.AllGrounds())
	*g.value = append(*g.value, given...)
	return err
}

// parseWords reads a comma-separated list of known words, in any case.
func parseWords[T ~string](text string, known []T) (words []T, _ error) {
	for word := range strings.SplitSeq(text, ",") {
		i := slices.IndexFunc(known, func(k T) bool { return strings.EqualFold(string(k), strings.TrimSpace(word)) })
		if i < 0 {
			return nil, fmt.Errorf("%q is not one of %s", word, strings.Join(wordsOf(known), ", "))
		}
		words = append(words, known[i])
	}
	return words, nil
}

func wordsOf[T ~string](values []T) []string {
	return lo.Map(values, func(value T, _ int) string { return string(value) })
}

func joinGrounds(grounds []v1alpha1.Grounds, separator string) string {
	return strings.Join(wordsOf(grounds), separator)
}
