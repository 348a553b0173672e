package render

import (
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/render/rendertest"
)

var colors = regexp.MustCompile("\x1b\\[[0-9]+m")

func TestColorChangesNoText(t *testing.T) {
	d, style := rendertest.Fleet(5, 3), testStyle(60)
	plain := printed(t, Explain, d, style) + printed(t, Scan, d, style)
	style.Color = true
	colored := printed(t, Explain, d, style) + printed(t, Scan, d, style)
	if colored == plain || colors.ReplaceAllString(colored, "") != plain {
		t.Errorf("want the plain text with colours added, got:\n%s", colored)
	}
}

func TestOffer(t *testing.T) {
	each := func(change func(*v1alpha1.Release)) func(*v1alpha1.Deletion) {
		return func(d *v1alpha1.Deletion) {
			for i := range d.Releases {
				change(&d.Releases[i])
			}
		}
	}
	for want, change := range map[string]func(*v1alpha1.Deletion){
		"finish []: releases 2 finalizers; no id is known": each(func(r *v1alpha1.Release) { r.Leaves = nil }),
		"finish []: releases 2 finalizers; the cloud resources are gone": each(func(r *v1alpha1.Release) {
			r.Leaves = []v1alpha1.CloudResource{{ID: "x", State: v1alpha1.ResourceAbsent}}
		}),
		"1 disk, and whatever is behind 1 finalizer with no known id": func(d *v1alpha1.Deletion) { d.Releases[0].Leaves = nil },
		"finish [--force --dry-run]: no grounds":                      func(d *v1alpha1.Deletion) { d.Releases = nil },
		"finish@west []: releases":                                    func(d *v1alpha1.Deletion) { d.Context = "@west" },
	} {
		d := rendertest.Azure("larch", 2)
		change(&d)
		o := Style{Command: func(verb string, d v1alpha1.Deletion, extra ...string) string {
			return fmt.Sprint(verb, d.Context, " ", extra)
		}}.offer(d)
		if got := o.Command + ": " + o.Effect; !strings.Contains(got, want) {
			t.Errorf("got %q, want it to contain %q", got, want)
		}
	}
}

func TestScanCountsEachDeletionUnderItsMainCause(t *testing.T) {
	stuck := func(causes ...v1alpha1.Cause) v1alpha1.Deletion {
		d := v1alpha1.Deletion{State: v1alpha1.StateStuck}
		for _, cause := range causes {
			d.Blockers = append(d.Blockers, v1alpha1.Blocker{Cause: cause})
		}
		return d
	}
	const paused, unknown = v1alpha1.CausePaused, v1alpha1.CauseUnknown
	d := rendertest.Diagnosis(stuck(unknown, paused), stuck(paused, unknown), stuck(paused, unknown, unknown), stuck(paused))
	if got, want := censusOf(d).headline(), "4 stuck: 3 Paused, 1 Unknown"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOnlyACleanResultIsCalledClean(t *testing.T) {
	for _, clean := range []bool{true, false} {
		r := v1alpha1.Result{Outcome: v1alpha1.OutcomeGone, Clean: clean}
		for _, results := range [][]v1alpha1.Result{{r}, {r, r}} {
			if out := printed(t, Summary, v1alpha1.Summary{Results: results}, Style{}); strings.Contains(out, "clean") != clean {
				t.Errorf("Clean is %v, but the summary is:\n%s", clean, out)
			}
		}
	}
}

func TestExplainStaysShortForUnlikeBlockers(t *testing.T) {
	d := rendertest.Azure("larch", 5000)
	for i := range d.Blockers {
		d.Blockers[i].Summary = fmt.Sprint("Error", i)
		d.Tree[5+2*i].Object.Kind = fmt.Sprint("Kind", i)
	}
	out := printed(t, Explain, rendertest.Diagnosis(d), testStyle(100))
	if lines := strings.Count(out, "\n"); lines > 200 || !strings.Contains(out, "4992 AzureMachines (CredentialsInvalid)") {
		t.Errorf("want a short page that counts what it leaves out, got %d lines", lines)
	}
}

func BenchmarkExplain(b *testing.B) {
	for _, machines := range []int{500, 5000} {
		d := rendertest.Diagnosis(rendertest.Azure("larch", machines))
		b.Run(fmt.Sprint(machines), func(b *testing.B) {
			for b.Loop() {
				if err := Explain(io.Discard, d, testStyle(100)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestOfferDoesNotRepeatTheFix(t *testing.T) {
	for name, change := range map[string]func(*v1alpha1.Blocker){
		"stranded": func(b *v1alpha1.Blocker) { b.Cause = v1alpha1.CauseStranded },
		"force":    func(b *v1alpha1.Blocker) { b.Remedy.Command = "teardown finish hc/larch -n clusters --force --dry-run" },
	} {
		d := rendertest.Azure("larch", 1)
		d.Releases = nil
		change(&d.Blockers[0])
		if got := (Style{}).offer(d); got != (offer{}) {
			t.Errorf("%s: got %+v, want no offer", name, got)
		}
	}
}
