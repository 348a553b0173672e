package guard

import (
	"strconv"
	"strings"
)

// This file spells pieces of a policy's CEL. An object is a CEL expression, such as params.

// quote prefers single quotes, which YAML and JSON need not escape.
func quote(text string) string {
	quoted := strconv.Quote(text)
	if strings.ContainsAny(quoted, `\'`) {
		return quoted
	}
	return "'" + text + "'"
}

func allOf(conditions ...string) string { return strings.Join(conditions, " && ") }

func anyOf(conditions ...string) string {
	if len(conditions) == 0 {
		return "false"
	}
	return "(" + strings.Join(conditions, " || ") + ")"
}

// firstSet gives the first string, or the second if that is empty.
func firstSet(first, second string) string {
	return "(" + first + " != '' ? " + first + " : " + second + ")"
}

// textOf reads an optional value as a string, which is empty if there is none.
func textOf(optional string) string { return "string(" + optional + ".orValue(''))" }

// annotation and label give an optional value.
func annotation(object, key string) string { return object + ".metadata.?annotations[?" + key + "]" }
func label(object, key string) string      { return object + ".metadata.?labels[?" + key + "]" }

func finalizers(object string) string { return object + ".metadata.?finalizers.orValue([])" }
