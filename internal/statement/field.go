package statement

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"
	"github.com/tidwall/gjson"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

// The keys under which kinds without conditions keep their news. What a snapshot may share has the same list.
var (
	errorKey   = regexp.MustCompile(`^(.*[eE]rrors?|(.*[eE]rror|.*[fF]ailure)(Message|Reason|Msg))$`)
	messageKey = regexp.MustCompile(`^(.*[mM]essages?|.*[rR]eason|msg|description)$`)
	stateKey   = regexp.MustCompile(`^(state|currentState|phase|status)$`)
)

// passedOver are the parts of a status that Conditions reads, that tell of the past, or that copy a cloud's own fields.
var passedOver = []string{"conditions", "v1beta2", "deprecated", "history", "atProvider", "observedState"}

const (
	// deepest is how far beneath status a field may lie.
	deepest = 2
	// mostFields keeps a status that lists thousands of members from drowning the rest.
	mostFields = 8
)

// fields reads the rest of a status.
func fields(o *snapshot.Object) []Statement {
	var all []Statement
	var walk func(path, key string, value gjson.Result, depth int)
	walk = func(path, key string, value gjson.Result, depth int) {
		switch {
		case len(all) == mostFields:
		case value.IsArray():
			for i, item := range value.Array() {
				walk(path+"["+strconv.Itoa(i)+"]", key, item, depth)
			}
		case value.IsObject() && depth < deepest:
			for name, member := range value.ForEach {
				if name.Str == "conditions" && depth == 1 {
					all = append(all, lo.Subset(ofParts(o, path+".conditions", member), 0, uint(max(0, mostFields-len(all))))...)
				} else if !slices.Contains(passedOver, name.Str) {
					walk(path+"."+name.Str, name.Str, member, depth+1)
				}
			}
		case value.Type == gjson.String:
			text := snapshot.WithoutLogins(value.Str)
			if tone := fieldTone(path, key, text, depth); tone != Healthy {
				all = append(all, Statement{Evidence: v1alpha1.Evidence{Object: o.Ref(), Field: path, Text: text}, Text: text, Tone: tone})
			}
		}
	}
	walk("status", "", gjson.Get(o.Body(), "status"), 0)
	for _, said := range all {
		// A capture keeps what was read by its path, so it holds what is quoted and not the whole status.
		o.Field(position.ReplaceAllString(said.Evidence.Field, ""))
	}
	return all
}

// position matches an item's place in a list.
var position = regexp.MustCompile(`\[[^\]]*\]`)

// ofParts reads the conditions of a part of the status, such as those that a route has for each parent.
func ofParts(o *snapshot.Object, path string, conditions gjson.Result) (all []Statement) {
	for _, item := range conditions.ForEach {
		if said := OfCondition(o, snapshot.DecodeCondition(item, path)); said.Tone > Routine {
			all = append(all, said)
		}
	}
	return all
}

func fieldTone(path, key, text string, depth int) Tone {
	switch {
	case strings.TrimSpace(text) == "", strings.EqualFold(text, "none"):
		return Healthy
	case errorKey.MatchString(key), key == "message" && strings.HasSuffix(strings.ToLower(path), "error.message"):
		return Failing
	case !messageKey.MatchString(key) && !stateKey.MatchString(key):
		return Healthy
	case Complains(text):
		return Failing
	case depth == 1 && messageKey.MatchString(key):
		// Nothing says whether it is good news, so its words must.
		return Routine
	default:
		return Healthy
	}
}
