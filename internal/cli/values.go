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

// duration is a flag with a default.
type duration struct{ value *time.Duration }

func (d duration) Type() string { return "duration" }

func (d duration) String() string { return str2duration.String(*d.value) }

func (d duration) Set(text string) (err error) {
	*d.value, err = parseDuration(text)
	return err
}

// optionalDuration is a flag that is off until it is given.
type optionalDuration struct{ value **time.Duration }

func (d optionalDuration) Type() string { return "duration" }

func (d optionalDuration) String() string {
	if *d.value == nil {
		return ""
	}
	return str2duration.String(**d.value)
}

func (d optionalDuration) Set(text string) error {
	value, err := parseDuration(text)
	*d.value = &value
	return err
}

// optionalBool is a flag whose default depends on the target.
type optionalBool struct{ value **bool }

func (b optionalBool) Type() string { return "bool" }

func (b optionalBool) String() string { return strconv.FormatBool(*b.value != nil && **b.value) }

func (b optionalBool) Set(text string) error {
	value, err := strconv.ParseBool(text)
	*b.value = &value
	return err
}

// dryRun also takes kubectl's spellings.
type dryRun struct{ value *bool }

func (d dryRun) Type() string { return "bool" }

func (d dryRun) String() string { return strconv.FormatBool(*d.value) }

func (d dryRun) Set(text string) (err error) {
	switch text {
	case "client", "server":
		*d.value = true
	case "none":
		*d.value = false
	default:
		*d.value, err = strconv.ParseBool(text)
	}
	return err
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
	if m.ago, err = parseDuration(text); err != nil || strings.Trim(text, digits) == "" {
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

// choice is a flag that takes one of a few words.
type choice struct {
	value   *string
	allowed []string
}

func (c choice) Type() string { return "string" }

func (c choice) String() string { return *c.value }

func (c choice) Set(text string) error {
	if !slices.Contains(c.allowed, text) {
		return fmt.Errorf("want one of %s", strings.Join(c.allowed, ", "))
	}
	*c.value = text
	return nil
}

// addChoice adds a flag whose default is the first of its words.
func addChoice(command *cobra.Command, value *string, name, shorthand, help string, allowed ...string) {
	*value = allowed[0]
	command.Flags().VarP(choice{value, allowed}, name, shorthand, help+": "+strings.Join(allowed, ", "))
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
	all := v1alpha1.AllGrounds()
	if text == "all" {
		*g.value = nil
		return nil
	}
	for word := range strings.SplitSeq(text, ",") {
		i := slices.IndexFunc(all, func(known v1alpha1.Grounds) bool { return strings.EqualFold(string(known), strings.TrimSpace(word)) })
		if i < 0 {
			return fmt.Errorf("%q is not one of %s", word, joinGrounds(all, ", "))
		}
		*g.value = append(*g.value, all[i])
	}
	return nil
}

func groundsNames(grounds []v1alpha1.Grounds) []string {
	return lo.Map(grounds, func(g v1alpha1.Grounds, _ int) string { return string(g) })
}

func joinGrounds(grounds []v1alpha1.Grounds, separator string) string {
	return strings.Join(groundsNames(grounds), separator)
}
