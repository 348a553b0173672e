package redact

import (
	"encoding/json"
	"net/url"
	"slices"
	"strings"

	"github.com/samber/lo"
	"github.com/tidwall/gjson"

	"github.com/teardown/teardown/internal/snapshot"
)

// Withheld stands for a value that was read and may not leave. It keeps the field set.
const Withheld = "(withheld)"

// marked is the value of an annotation that leaves as a mark.
const marked = "(set)"

// Filter applies one list.
type Filter struct {
	allowed Allowed
	fields  []route
}

// NewFilter prepares a list for use.
func NewFilter(allowed Allowed) *Filter {
	return &Filter{allowed: allowed.With(Allowed{}), fields: allRoutes(allowed.Fields)}
}

// Object builds a new object from o's identity, finalizers and owners, its allowed
// labels and annotations, the allowed values at or beneath the paths that were read, and those of its Identifiers that were.
func (f *Filter) Object(o *snapshot.Object, read []string) *snapshot.Object {
	kept := &snapshot.Object{
		Kind: o.Kind, Version: o.Version, Namespace: o.Namespace, Name: o.Name, UID: o.UID, ResourceVersion: o.ResourceVersion,
		Finalizers: o.Finalizers, Managers: o.Managers, PausedBy: o.PausedBy, Owners: o.Owners,
		Created: o.Created, Deleted: o.Deleted, GracePeriod: o.GracePeriod, StatusWritten: o.StatusWritten, Partial: o.Partial,
		Labels: pick(o.Labels, f.allowed.Labels, nil), Annotations: pick(o.Annotations, f.allowed.Annotations, f.allowed.Marks),
	}
	if len(read) == 0 {
		return kept
	}
	allowed := slices.Clip(f.fields)
	for _, id := range identifiers(o) {
		if !slices.Contains(read, id.Field) {
			continue
		}
		if key, ok := strings.CutPrefix(id.Field, annotationsField); ok {
			kept.Annotations[strings.TrimSuffix(key, "]")] = id.Value
		} else {
			allowed = append(allowed, routes(id.Field)...)
		}
	}
	return kept.WithBody(f.value(gjson.Parse(o.Body()), place{read: allRoutes(read), allowed: allowed}))
}

func pick(all map[string]string, whole, marks []string) map[string]string {
	kept := map[string]string{}
	for key, value := range all {
		switch {
		case Matches(whole, key):
			kept[key] = snapshot.WithoutLogins(value)
		case Matches(marks, key) && value == "":
			kept[key] = ""
		case Matches(marks, key):
			kept[key] = marked
		}
	}
	return kept
}

// place is a position in an object, with what remains of the routes that pass it.
type place struct {
	key           string
	read, allowed []route
	// within is true beneath a value that was read whole.
	within bool
}

// value returns the JSON of what leaves of a value, or nothing.
func (f *Filter) value(value gjson.Result, at place) string {
	at.within = at.within || arrived(at.read)
	switch {
	case value.IsObject():
		return f.members(value, at)
	case value.IsArray():
		return f.items(value, at)
	case at.within && arrived(at.allowed):
		return single(value, at.key)
	case at.within && f.isName(value):
		return value.Raw
	case !arrived(at.read):
		return ""
	case value.String() == "":
		return value.Raw
	default:
		return quote(Withheld)
	}
}

func (f *Filter) members(object gjson.Result, at place) string {
	if len(f.allowed.Names) > 0 && f.isName(object.Get("name")) {
		at.allowed = append(slices.Clip(at.allowed), route{"kind"}, route{"namespace"}, route{"apiVersion"}, route{"apiGroup"}, route{"group"})
	}
	var kept []string
	for key, member := range object.ForEach {
		next := place{key: key.Str, read: follow(at.read, key.Str), within: at.within}
		if len(next.read) == 0 && !at.within {
			continue
		}
		next.allowed = follow(at.allowed, key.Str)
		text := f.value(member, next)
		// A key that is neither read nor listed leaves only on the way to a name.
		unasked := len(next.read) == 0 && len(next.allowed) == 0
		if text != "" && (!unasked || strings.Contains(text, `"`)) {
			kept = append(kept, key.Raw+":"+text)
		}
	}
	return "{" + strings.Join(kept, ",") + "}"
}

func (f *Filter) isName(value gjson.Result) bool {
	_, found := slices.BinarySearch(f.allowed.Names, value.Str)
	return found
}

func (f *Filter) items(list gjson.Result, at place) string {
	items := list.Array()
	switch at.key {
	case "args", "command":
		items = f.arguments(items)
	case "env":
		items = slices.DeleteFunc(items, func(item gjson.Result) bool { return !slices.Contains(f.allowed.Environment, item.Get("name").Str) })
	}
	kept := lo.Map(items, func(item gjson.Result, _ int) string { return f.value(item, at) })
	return "[" + strings.Join(lo.Compact(kept), ",") + "]"
}

// arguments keeps the allowed flags, each with its value in either spelling.
func (f *Filter) arguments(words []gjson.Result) []gjson.Result {
	return lo.Filter(words, func(word gjson.Result, i int) bool {
		name, _, _ := strings.Cut(word.Str, "=")
		return slices.Contains(f.allowed.Arguments, name) || i > 0 && slices.Contains(f.allowed.Arguments, words[i-1].Str)
	})
}

func single(value gjson.Result, key string) string {
	if value.Type != gjson.String {
		return value.Raw
	}
	if key == "url" {
		return quote(server(value.Str))
	}
	if plain := snapshot.WithoutLogins(value.Str); plain != value.Str {
		return quote(plain)
	}
	return value.Raw
}

// server drops all of a URL that can hold a token: its login, path and query.
func server(address string) string {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" {
		return Withheld
	}
	return parsed.Scheme + "://" + parsed.Host
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always marshals
	return string(quoted)
}
