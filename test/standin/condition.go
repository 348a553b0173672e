package standin

import (
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Condition is an entry of status.conditions. Only Cluster API's legacy
// conditions have a Severity.
type Condition struct {
	Type, Status, Reason, Message, Severity string
	// Since is lastTransitionTime. Left zero, it moves only when Status does.
	Since time.Time
}

// ConditionOf returns the zero Condition if o has none of that type.
func ConditionOf(o *Object, conditionType string) Condition {
	list, _, _ := unstructured.NestedSlice(o.Object, "status", "conditions")
	if i := indexOf(list, conditionType); i >= 0 {
		c := &Object{Object: list[i].(map[string]any)}
		since, _ := time.Parse(time.RFC3339, Text(c, "lastTransitionTime"))
		return Condition{conditionType, Text(c, "status"), Text(c, "reason"), Text(c, "message"), Text(c, "severity"), since}
	}
	return Condition{}
}

// PutConditions adds or replaces conditions, in memory.
func PutConditions(o *Object, conditions ...Condition) {
	for _, c := range conditions {
		if c.Since.IsZero() {
			c.Since = time.Now()
			if old := ConditionOf(o, c.Type); old.Status == c.Status {
				c.Since = old.Since
			}
		}
		entry := map[string]any{"type": c.Type, "status": c.Status, "lastTransitionTime": c.Since.UTC().Format(time.RFC3339)}
		if c.Reason != "" {
			entry["reason"] = c.Reason
		}
		// A metav1.Condition needs a message, even an empty one; a legacy condition refuses that.
		if c.Message != "" || (c.Reason != "" && c.Severity == "") {
			entry["message"] = c.Message
		}
		if c.Severity != "" {
			entry["severity"] = c.Severity
		}
		list, _, _ := unstructured.NestedSlice(o.Object, "status", "conditions")
		if i := indexOf(list, c.Type); i >= 0 {
			list[i] = entry
		} else {
			list = append(list, entry)
		}
		Set(o, list, "status", "conditions")
	}
}

func indexOf(conditions []any, conditionType string) int {
	for i, entry := range conditions {
		if fields, ok := entry.(map[string]any); ok && fields["type"] == conditionType {
			return i
		}
	}
	return -1
}
