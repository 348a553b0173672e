package diagnose

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/upstream"
)

// The HyperShift operator stops at a grace period that it cannot parse, before it deletes anything.
func badGracePeriod(s subject) *finding {
	const key = upstream.DestroyGraceAnnotation
	value := s.object.Annotations[key]
	if _, err := time.ParseDuration(value); s.object.Kind != upstream.HostedCluster || value == "" || err == nil {
		return nil
	}
	f := found(v1alpha1.CauseLifecycleHook, "Its destroy-grace-period is not a duration, so HyperShift does not start the deletion.",
		citeAnnotation(s.object, key))
	removal := s.Commands.KubectlOn("annotate", s.object.Ref(), key+"-")
	meant, evident := meantDuration(value)
	switch {
	case evident:
		f.change("Write the wait as "+meant+".", s.Commands.KubectlOn("annotate", s.object.Ref(), "--overwrite", key+"="+meant))
	case forGood.MatchString(value):
		return f.ask("It may be meant to keep the cluster. If not, set a duration such as 10m, or remove the annotation with this command.", removal)
	default:
		f.change("Remove the annotation. Its wait comes after everything else is deleted, and holds only the HostedCluster itself.", removal)
	}
	return s.repairable(f, v1alpha1.Repair{Action: v1alpha1.RepairGracePeriod, Object: s.object.Ref(), Key: key, Value: meant}, "")
}

// forGood matches a text that asks for a wait without end.
var forGood = regexp.MustCompile(`(?i)for ?ever|never|\binf|indefinite|unlimited|permanent|always|keep|hold|manual|n[o']t.delete|^\s*-1\s*$`)

// durationTerm is one number and its unit, at the start of a text.
var durationTerm = regexp.MustCompile(`^(\d{1,6}(?:\.\d+)?) *([a-z]+)(?:,? +(?:and +)?)?`)

const day = 24 * time.Hour

var durationUnits = map[string]time.Duration{
	"s": time.Second, "sec": time.Second, "secs": time.Second, "second": time.Second, "seconds": time.Second,
	"m": time.Minute, "min": time.Minute, "mins": time.Minute, "minute": time.Minute, "minutes": time.Minute,
	"h": time.Hour, "hr": time.Hour, "hrs": time.Hour, "hour": time.Hour, "hours": time.Hour,
	"d": day, "day": day, "days": day, "w": 7 * day, "week": 7 * day, "weeks": 7 * day,
}

// meantDuration spells, as HyperShift reads it, the wait that a text evidently asks for. A bare number is seconds, as in Kubernetes.
func meantDuration(text string) (spelled string, evident bool) {
	text = strings.TrimPrefix(strings.ToLower(strings.Trim(text, " \t\r\n\"'")), "pt")
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	var seconds float64
	for rest := text; rest != ""; {
		term := durationTerm.FindStringSubmatch(rest)
		if term == nil || durationUnits[term[2]] == 0 {
			return "", false
		}
		count, _ := strconv.ParseFloat(term[1], 64) // the pattern admits only numbers
		seconds, rest = seconds+count*durationUnits[term[2]].Seconds(), rest[len(term[0]):]
	}
	if text == "" || seconds > (365*day).Seconds() {
		return "", false
	}
	spelled = time.Duration(seconds * float64(time.Second)).String()
	return strings.Replace(strings.Replace(spelled, "m0s", "m", 1), "h0m", "h", 1), true
}
