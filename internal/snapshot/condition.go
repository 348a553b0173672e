package snapshot

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/samber/lo"
	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
)

// Cluster API moved its conditions between versions and providers version on
// their own, so every object is searched in all three places.
var conditionPaths = [...]string{"status.conditions", "status.v1beta2.conditions", "status.deprecated.v1beta1.conditions"}

// Condition is a status condition in any of its dialects.
type Condition struct {
	Type, Status, Reason, Severity, Message string
	Changed                                 time.Time
	path                                    string
}

// parsedConditions are kept for an object that is being deleted, since every look reads them several times.
type parsedConditions struct {
	once sync.Once
	all  []Condition
}

// Conditions returns all of the object's conditions. The caller must not change them.
func (o *Object) Conditions() []Condition {
	for _, path := range conditionPaths {
		o.read.note(path)
	}
	if o.conditions == nil {
		return parseConditions(o.Body())
	}
	o.conditions.once.Do(func() { o.conditions.all = parseConditions(o.Body()) })
	return o.conditions.all
}

func parseConditions(body string) (all []Condition) {
	status := gjson.Get(body, "status").Map()
	for _, path := range conditionPaths {
		field, below, nested := strings.Cut(strings.TrimPrefix(path, "status."), ".")
		list := status[field]
		if nested {
			list = list.Get(below)
		}
		for _, item := range list.ForEach {
			all = append(all, DecodeCondition(item, path))
		}
	}
	return slices.Clip(all)
}

// Condition returns the first condition of a type, or the zero value.
func (o *Object) Condition(conditionType string) Condition {
	return lo.FindOrElse(o.Conditions(), Condition{}, func(c Condition) bool { return c.Type == conditionType })
}

// True reports whether the condition is present and True.
func (c Condition) True() bool { return c.Status == "True" }

// False reports whether the condition is present and False.
func (c Condition) False() bool { return c.Status == "False" }

// Evidence quotes the condition as found on its object.
func (c Condition) Evidence(on *Object) v1alpha1.Evidence {
	text := c.Type + "=" + c.Status
	if c.Reason != "" {
		text += "/" + c.Reason
	}
	if c.Message != "" {
		text += ": " + c.Message
	}
	return v1alpha1.Evidence{Object: on.Ref(), Field: c.path + "[" + c.Type + "]", Text: text}
}

// DecodeCondition reads one item of the list at a path.
func DecodeCondition(item gjson.Result, path string) Condition {
	c := Condition{path: path}
	for key, value := range item.ForEach {
		switch key.Str {
		case "type":
			c.Type = value.Str
		case "status":
			c.Status = value.Str
			// A dump that went through a YAML tool can hold an unquoted True.
			if value.IsBool() {
				c.Status = lo.Ternary(value.Bool(), "True", "False")
			}
		case "reason":
			c.Reason = value.Str
		case "severity":
			c.Severity = value.Str
		case "message":
			c.Message = WithoutLogins(value.Str)
		case "lastTransitionTime":
			c.Changed = value.Time()
		}
	}
	return c
}

// undiscovered reports whether a terminating Namespace's controller failed to discover an API
// group. What the Namespace says of its remaining content then leaves that group out.
func (o *Object) undiscovered(group string) bool {
	discovery := o.Condition("NamespaceDeletionDiscoveryFailure")
	_, failing, named := strings.Cut(discovery.Message, "list of server APIs:")
	if group == "" {
		return discovery.True() && (!named || strings.Contains(failing, " v1:"))
	}
	return discovery.True() && (!named || strings.Contains(failing, " "+group+"/"))
}

// Remaining returns what the controller of a terminating Namespace last found in it, by reading
// "Some resources are remaining: pods. has 2 resource instances, …". ok is false if it does not say.
func (o *Object) Remaining() (counts map[schema.GroupResource]int, ok bool) {
	condition := o.Condition("NamespaceContentRemaining")
	list, ok := strings.CutPrefix(strings.TrimSpace(condition.Message), "Some resources are remaining: ")
	if !condition.True() || !ok {
		return nil, condition.False()
	}
	counts = map[schema.GroupResource]int{}
	for entry := range strings.SplitSeq(list, ", ") {
		name, count := "", 0
		if _, err := fmt.Sscanf(entry, "%s has %d resource instances", &name, &count); err != nil {
			return nil, false
		}
		counts[schema.ParseGroupResource(name)] = count
	}
	return counts, true
}

// CountedAll reports whether Remaining covers every kind of a group. The controller counts
// none whose deletion failed, and since Kubernetes 1.33 it stops at Pods while any remain.
func (o *Object) CountedAll(group string) bool {
	counts, ok := o.Remaining()
	return ok && !lo.HasKey(counts, schema.GroupResource{Resource: "pods"}) && !o.undiscovered(group) &&
		!o.Condition("NamespaceDeletionContentFailure").True() && !o.Condition("NamespaceDeletionGroupVersionParsingFailure").True()
}
