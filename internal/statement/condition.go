package statement

import (
	"regexp"
	"strings"

	"github.com/teardown/teardown/internal/snapshot"
)

var (
	// faultType matches the types of condition that are True when something is wrong.
	faultType = regexp.MustCompile(`Error|Fail(ed|ure|ing|$)|Blocked|Degraded|Stalled|Stuck|Invalid|Missing|Denied|Problem|Conflict|Pressure|Warning|` +
		`Recoverable|Terminal|Un(reachable|available|healthy|authorized)|Not[A-Z]`)
	// negated matches a type such as NoErrors, which is True when all is well.
	negated = regexp.MustCompile(`^No[A-Z]|Not(Degraded|Blocked|Paused)`)
	// goodEnding matches a type such as ConflictsResolved, which is too, unless it says Not.
	goodEnding = regexp.MustCompile(`(Ready|Available|Valid|Validated|Resolved|Healthy|Synced|Free)$`)
	// holding matches the types that are True while a controller holds back.
	holding = regexp.MustCompile(`(Paused|Suspended|Required|Needed|Pending)$`)
	// underWay matches how some controllers word their wait for a delete that the cloud has accepted.
	underWay = regexp.MustCompile(`(?i)in '?deleting'? state|^(delete|deletion) (is )?in progress`)
	// activityType matches the types that tell what a controller is doing, so that neither status is a fault.
	activityType = regexp.MustCompile(`(ing|InProgress|Paused|Suspended|Requested|Required|Needed|Pending|Deprecated)$`)
	// healthyActivity matches those of activityType that are True when all is well.
	healthyActivity = regexp.MustCompile(`(Running|Serving)$`)
	// deletion matches the words by which a controller says that it is deleting.
	deletion = regexp.MustCompile(`(?i)delet|terminating|remov|uninstall|destroy|deprovision|finaliz|clean-?up`)
)

// OfCondition reads one condition.
func OfCondition(o *snapshot.Object, c snapshot.Condition) Statement {
	return Statement{Evidence: c.Evidence(o), Text: c.Reason + ": " + c.Message, Reason: c.Reason, Tone: tone(c), At: c.Changed}
}

func namesFault(conditionType string) bool {
	conditionType = strings.ReplaceAll(conditionType, "FailureDomain", "")
	good := negated.MatchString(conditionType) || goodEnding.MatchString(conditionType) && !strings.Contains(conditionType, "Not")
	return faultType.MatchString(conditionType) && !good
}

func tone(c snapshot.Condition) Tone {
	activity := activityType.MatchString(c.Type) && !healthyActivity.MatchString(c.Type)
	switch {
	case underWay.MatchString(c.Message) && !strings.Contains(strings.ToLower(c.Message), "fail"):
		return Routine
	case !c.True() && !c.False() && strings.HasPrefix(c.Message, "Unable to determine"):
		// This only spells Unknown out.
		return Unhealthy
	case namesFault(c.Type):
		if c.True() {
			return Failing
		}
		return Healthy
	case Complains(c.Reason), c.Severity == "Error" && !c.True():
		return Failing
	case (!c.True() || activity) && Complains(c.Message):
		return Failing
	case c.True() && deletion.MatchString(c.Type+" "+c.Reason) && (activity || deletion.MatchString(c.Reason)):
		return Routine
	case c.True() && holding.MatchString(c.Type):
		return Routine
	case activity && !c.True() && deletion.MatchString(c.Type) && c.Message != "" && !strings.HasPrefix(c.Reason, "Not"):
		return Routine
	case c.True(), activity, c.Reason == "" && c.Message == "":
		return Healthy
	case deletion.MatchString(c.Reason) && !strings.Contains(c.Reason, "Block"):
		return Routine
	case !c.False() && strings.HasPrefix(c.Reason, "Init"):
		// Some controllers write every condition as Unknown when they first see an object.
		return Healthy
	default:
		return Unhealthy
	}
}

// Unblocked reports whether a condition says that a deletion is no longer held up, as DeletionIsBlocked does when it is False.
func Unblocked(c snapshot.Condition) bool {
	return c.False() && deletion.MatchString(c.Type) && strings.Contains(c.Type, "Block")
}

// OfDeletion reports whether a text speaks of deleting.
func OfDeletion(text string) bool { return deletion.MatchString(text) }
