package cli

import (
	"errors"
	"strconv"
	"testing"
	"time"

	"github.com/spf13/pflag"

	"github.com/teardown/teardown/api/v1alpha1"
)

// A plan saves a flag as its String, so each must also read back the same.
func TestFlagValues(t *testing.T) {
	const rejected = ""
	for kind, test := range map[string]struct {
		value func() pflag.Value
		texts map[string]string
	}{
		"duration": {func() pflag.Value { return duration(new(time.Duration)) }, map[string]string{
			"90": "1m30s", "0": "0s", "0.5": "500ms", "10m": "10m", "2h": "2h", "3d": "3d", "1d12h": "1d12h", "72h0m": "3d", "1.5s": "1s500ms",
			"-1": rejected, "-5m": rejected, "1d-5m": rejected, "NaN": rejected, "Inf": rejected, "soon": rejected, "": rejected, "99999999999999999999": rejected,
		}},
		"optional duration": {func() pflag.Value { return optionalDuration(new(*time.Duration)) }, map[string]string{"0": "0s", "1h": "1h", "never": rejected}},
		"optional bool": {func() pflag.Value {
			return optional("bool", "false", new(*bool), strconv.ParseBool, strconv.FormatBool)
		}, map[string]string{"true": "true", "false": "false", "maybe": rejected}},
		"dry run": {func() pflag.Value { return valueOf("bool", new(bool), parseDryRun, strconv.FormatBool) }, map[string]string{
			"true": "true", "client": "true", "server": "true", "none": "false", "false": "false", "clint": rejected,
		}},
		"grounds": {func() pflag.Value { return groundsList{new([]v1alpha1.Grounds)} }, map[string]string{
			"all": "all", "gone, timedout": "Gone,TimedOut", "": rejected, "Gone,": rejected, "Gone,Bored": rejected,
		}},
	} {
		for text, want := range test.texts {
			value, again := test.value(), test.value()
			switch err := value.Set(text); {
			case (err != nil) != (want == rejected):
				t.Errorf("%s %q: got the error %v, want %q", kind, text, err, want)
			case err == nil && (value.String() != want || again.Set(want) != nil || again.String() != want):
				t.Errorf("%s %q: got %q and then %q, want %q", kind, text, value, again, want)
			}
		}
	}
}

func TestMoment(t *testing.T) {
	now := time.Date(2026, 3, 2, 0, 0, 0, 0, time.UTC)
	for _, text := range []string{"24h", "1d", "2026-03-01", "2026-03-01T01:00:00+01:00"} {
		m := moment{relative: true}
		if err := m.Set(text); err != nil || !m.resolve(now).Equal(now.AddDate(0, 0, -1)) {
			t.Errorf("%s: got %s, %v", text, m.resolve(now), err)
		}
	}
	if new(moment).Set("24h") == nil || !new(moment).resolve(now).IsZero() {
		t.Error("--now takes no age, and has no value until it is given")
	}
}

func TestExitRanking(t *testing.T) {
	gone := v1alpha1.Result{Outcome: v1alpha1.OutcomeGone, Clean: true}
	leaky := v1alpha1.Result{Outcome: v1alpha1.OutcomeGone, Leaks: 1}
	of := func(outcome v1alpha1.Outcome) v1alpha1.Result { return v1alpha1.Result{Outcome: outcome} }
	for name, test := range map[string]struct {
		results          []v1alpha1.Result
		want, wantStrict int
	}{
		"nothing matched": {nil, 0, 0},
		"gone":            {[]v1alpha1.Result{gone, {Outcome: v1alpha1.OutcomeAlreadyGone, Clean: true}}, 0, 0},
		"no record":       {[]v1alpha1.Result{gone, of(v1alpha1.OutcomeAlreadyGone)}, 0, 4},
		"leaks":           {[]v1alpha1.Result{gone, leaky}, 0, 4},
		"a gap":           {[]v1alpha1.Result{{Outcome: v1alpha1.OutcomeGone, TypedGaps: []v1alpha1.Gap{{Kind: v1alpha1.GapUnread}}}}, 0, 4},
		"passed over":     {[]v1alpha1.Result{{Outcome: v1alpha1.OutcomeGone, Failures: []string{"forbidden"}}}, 0, 4},
		"still there":     {[]v1alpha1.Result{leaky, of(v1alpha1.OutcomeStillThere)}, 3, 3},
		"recreated":       {[]v1alpha1.Result{of(v1alpha1.OutcomeRecreated), leaky}, 3, 3},
		"refused":         {[]v1alpha1.Result{of(v1alpha1.OutcomeRefused), of(v1alpha1.OutcomeStillThere), leaky}, 1, 1},
		"failed":          {[]v1alpha1.Result{of(v1alpha1.OutcomeStillThere), of(v1alpha1.OutcomeFailed)}, 1, 1},
		"interrupted":     {[]v1alpha1.Result{gone, of(v1alpha1.OutcomeInterrupted)}, 1, 1},
	} {
		for failOnLeaks, want := range map[bool]int{false: test.want, true: test.wantStrict} {
			var got exitCode
			if errors.As(exitOf(test.results, failOnLeaks), &got); int(got) != want {
				t.Errorf("%s, --fail-on-leaks=%t: got %d, want %d", name, failOnLeaks, got, want)
			}
		}
	}
}
