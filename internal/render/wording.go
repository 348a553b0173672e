package render

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/synopsis"
)

// This file holds the sentences that the terminal and the HTML report share. None is escaped yet.

const knownEarly = "Already known, though younger than --stuck-after"

func age(since *metav1.Time, now time.Time) string {
	if since.IsZero() || now.IsZero() {
		return ""
	}
	return humanize.Age(now.Sub(since.Time))
}

func causeWords(cause v1alpha1.Cause, likely bool) string {
	return string(cause) + lo.Ternary(likely && cause != "", " (likely)", "")
}

// effectWords says what running a remedy's command does, or nothing if there is none.
func effectWords(r v1alpha1.Remedy) string {
	if r.Command == "" {
		return ""
	}
	return map[v1alpha1.Effect]string{
		v1alpha1.EffectChanges: "makes the change", v1alpha1.EffectLooks: "only looks", v1alpha1.EffectNeedsPerson: "needs a person",
	}[r.Effect]
}

// remedyWords is a remedy's summary, and then the effect of the command that follows it.
func remedyWords(r v1alpha1.Remedy) string {
	if effect := effectWords(r); effect != "" {
		return strings.TrimSpace(r.Summary + " [" + effect + "]")
	}
	return r.Summary
}

func nameIn(d v1alpha1.Deletion) string {
	return d.Target.String() + lo.Ternary(d.Context == "", "", " in "+d.Context)
}

func headline(d v1alpha1.Deletion, now time.Time) string {
	name := nameIn(d)
	var state string
	switch d.State {
	case v1alpha1.StateNotDeleting:
		return strings.TrimSuffix(name+" is not being deleted. "+verdict(d.Forecast), ". ")
	case v1alpha1.StateGone:
		return name + " is gone"
	case v1alpha1.StateStuck:
		state = " is stuck"
	default:
		state = " is progressing"
	}
	if a := age(d.DeletingSince, now); a != "" {
		state += " (deleting for " + a + ")"
	}
	return name + state
}

// offer is what finish could do for a deletion.
type offer struct {
	Label, Command, Effect string
}

func (s Style) offer(d v1alpha1.Deletion) offer {
	// "Or" follows a fix.
	label := lo.Ternary(len(d.Troubles()) > 0, "Or", "Finish")
	switch {
	case d.State == v1alpha1.StateNotDeleting || d.State == v1alpha1.StateGone:
		return offer{}
	case d.Objection != "":
		return noOffer(d)
	case len(d.Releases) > 0:
		return offer{label, s.command("finish", d), "releases " + humanize.Count(len(d.Releases), "finalizer") + "; " + aftermath(d.Releases)}
	case d.State != v1alpha1.StateStuck:
		return offer{}
	case slices.ContainsFunc(d.Withheld, func(w v1alpha1.Withheld) bool { return w.Reason == v1alpha1.WithheldOutageUndated }):
		return offer{label, s.command("finish", d), "watches the provider, and releases its machines if it stays down"}
	}
	force := s.command("finish", d, "--force", "--dry-run")
	// The fix of a stranded namespace is finish itself, and force cannot write there.
	if slices.ContainsFunc(d.Blockers, func(b v1alpha1.Blocker) bool {
		return b.Cause == v1alpha1.CauseStranded || covers(force, b.Remedy.Command)
	}) {
		return offer{}
	}
	if len(d.Withheld) > 0 {
		return offer{label, force, "the release is withheld; this previews what --force would do"}
	}
	return offer{label, force, "no grounds for a release; this previews what --force would do"}
}

// noOffer says why there is no command, unless a fix has just done so.
func noOffer(d v1alpha1.Deletion) offer {
	if slices.ContainsFunc(d.Blockers, func(b v1alpha1.Blocker) bool { return strings.Contains(b.Remedy.Summary, d.Objection) }) {
		return offer{}
	}
	return offer{Label: "Note", Effect: "teardown cannot end this now: " + d.Objection}
}

// covers reports whether a command is the other one, perhaps with more flags.
func covers(command, other string) bool {
	return other != "" && lo.Every(strings.Fields(command), strings.Fields(other))
}

func aftermath(releases []v1alpha1.Release) string {
	leaves := synopsis.MayLeave(lo.FlatMap(releases, func(r v1alpha1.Release, _ int) []v1alpha1.CloudResource { return r.Leaves }))
	unnamed := lo.CountBy(releases, func(r v1alpha1.Release) bool { return len(r.Leaves) == 0 })
	switch {
	case leaves != "" && unnamed > 0:
		return fmt.Sprintf("may leave %s, and whatever is behind %s with no known id", leaves, humanize.Count(unnamed, "finalizer"))
	case leaves != "":
		return "may leave " + leaves
	case unnamed > 0:
		return "no id is known for what may be left in the cloud"
	}
	return "the cloud resources are gone or meant to stay"
}

// source names the object that evidence comes from, as briefly as is clear beside the blocker.
func source(e v1alpha1.Evidence, blocker v1alpha1.Ref) string {
	if e.Object.Namespace == blocker.Namespace {
		e.Object.Namespace = ""
	}
	return strings.TrimSpace(e.Object.String())
}

// waitEnds says when the last deliberate wait in a group ends, or "".
func waitEnds(g synopsis.Group, now time.Time) string {
	until := lo.Latest(lo.Map(g, func(b v1alpha1.Blocker, _ int) time.Time { return lo.FromPtr(b.Until).Time })...)
	if now.IsZero() || !until.After(now) {
		return ""
	}
	return "The wait ends in " + humanize.Age(until.Sub(now)) + "."
}

// checks words a deletion's conditions.
func checks(d v1alpha1.Deletion) []string {
	return lo.Map(d.Conditions, func(c metav1.Condition, _ int) string {
		text := c.Type + "=" + string(c.Status)
		if c.Reason != "" && c.Reason != c.Type {
			text += " (" + c.Reason + ")"
		}
		if c.Message != "" {
			text += ": " + c.Message
		}
		return text
	})
}
