package guard

import (
	"regexp"
	"strings"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
)

// Refusal is a policy's answer to one delete, read back from an error or from a controller's report of one.
type Refusal struct {
	// Object is what was not deleted. It is zero if the report cuts the message short.
	Object snapshot.ID
	// User is the object for whose sake the policy refused: for a protected cluster, that cluster.
	User      snapshot.ID
	Protected bool
	// Reason is the message without its advice on the override.
	Reason string
}

// policyOpening is how the API server starts to name one of the policies.
const policyOpening = "ValidatingAdmissionPolicy '" + NamePrefix

var (
	// denial matches what follows policyOpening: the rest of policyName, and a reason that starts as describe does.
	denial = regexp.MustCompile(`^(\w+)-[a-z0-9]+\.?([a-z0-9.-]*)' with binding '[^']*' denied request: ((\w+) (?:([a-z0-9-]+)/)?([a-z0-9.-]+) .*)`)
	// advice matches overrideAdvice.
	advice = regexp.MustCompile(` To delete it anyway, first run: kubectl annotate [a-z0-9]+\.?([a-z0-9.-]*) ([a-z0-9.-]+)(?: -n ([a-z0-9-]+))? teardown`)
	// usedKind matches the kind in a credentials policy's reason.
	usedKind = regexp.MustCompile(` uses this (\w+)`)
)

// Refusals finds the guard's refusals in a text. A report of several failed deletes may hold more than one.
func Refusals(text string) []Refusal {
	if !strings.Contains(text, policyOpening) {
		return nil
	}
	return lo.FilterMap(strings.Split(text, policyOpening)[1:], func(part string, _ int) (Refusal, bool) { return readRefusal(part) })
}

func readRefusal(text string) (Refusal, bool) {
	said := denial.FindStringSubmatch(text)
	if said == nil {
		return Refusal{}, false
	}
	subject, group, message, kind, namespace, name := said[1], said[2], said[3], said[4], said[5], said[6]
	r := Refusal{
		User:      snapshot.ID{Kind: schema.GroupKind{Group: group, Kind: kind}, Namespace: namespace, Name: name},
		Protected: subject == "protect",
		Reason:    advice.Split(message, 2)[0],
	}
	command, used := advice.FindStringSubmatch(message), usedKind.FindStringSubmatch(r.Reason)
	switch {
	case r.Protected:
		r.Object = r.User
	case subject == "namespace":
		r.Object = snapshot.ID{Kind: snapshot.Namespace, Name: namespace}
	case command != nil && used != nil:
		r.Object = snapshot.ID{Kind: schema.GroupKind{Group: command[1], Kind: used[1]}, Namespace: command[3], Name: command[2]}
	}
	return r, true
}

// RefusalOf returns the guard's refusal to delete an object, if that is what an error says. err may be nil.
func RefusalOf(o *snapshot.Object, err error) (Refusal, bool) {
	if err == nil {
		return Refusal{}, false
	}
	return lo.Find(Refusals(err.Error()), func(r Refusal) bool { return r.Object == o.ID() })
}
