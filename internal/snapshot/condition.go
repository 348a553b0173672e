package snapshot

import (
	"time"

	"github.com/tidwall/gjson"

	"github.com/teardown/teardown/api/v1alpha1"
)

// Cluster API moved its conditions between versions and providers version on
// their own, so every object is searched in all three places.
var conditionPaths = [...]string{"conditions", "v1beta2.conditions", "deprecated.v1beta1.conditions"}

// Condition is a status condition in any of its dialects.
type Condition struct {
	Type, Status, Reason, Severity, Message string
	Changed                                 time.Time
	path                                    string
}

// Conditions returns all of the object's conditions.
func (o *Object) Conditions() []Condition {
	status := gjson.Get(o.Body(), "status")
	var all []Condition
	for _, path := range conditionPaths {
		o.read.note("status." + path)
		status.Get(path).ForEach(func(_, item gjson.Result) bool {
			all = append(all, decodeCondition(item, path))
			return true
		})
	}
	return all
}

// Condition returns the first condition of a type, or the zero value.
func (o *Object) Condition(conditionType string) Condition {
	for _, c := range o.Conditions() {
		if c.Type == conditionType {
			return c
		}
	}
	return Condition{}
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
	return v1alpha1.Evidence{Object: on.Ref(), Field: "status." + c.path + "[" + c.Type + "]", Text: text}
}

func decodeCondition(item gjson.Result, path string) Condition {
	c := Condition{path: path}
	item.ForEach(func(key, value gjson.Result) bool {
		switch key.Str {
		case "type":
			c.Type = value.Str
		case "status":
			c.Status = conditionStatus(value)
		case "reason":
			c.Reason = value.Str
		case "severity":
			c.Severity = value.Str
		case "message":
			c.Message = WithoutLogins(value.Str)
		case "lastTransitionTime":
			c.Changed = value.Time()
		}
		return true
	})
	return c
}

// A dump that went through a YAML tool can hold an unquoted True.
func conditionStatus(value gjson.Result) string {
	switch value.Type {
	case gjson.True:
		return "True"
	case gjson.False:
		return "False"
	default:
		return value.Str
	}
}
