package redact

import (
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"
	"github.com/tidwall/gjson"

	"github.com/teardown/teardown/internal/snapshot"
)

// route is the keys that lead to a value. Lists are passed through, so it has no positions.
type route []string

var (
	// step is one part of a gjson path: a query of a list, or a key with its escapes.
	step    = regexp.MustCompile(`#\((?:"[^"]*"|\([^)]*\)|[^)"])*\)#?|(?:\\.|[^.|])+`)
	queried = regexp.MustCompile(`^#\(\s*([\w.-]+)`)
)

func allRoutes(paths []string) []route {
	return lo.FlatMap(paths, func(path string, _ int) []route { return routes(path) })
}

// routes turns a gjson path into the route to its value, and those to the values that its queries compare.
func routes(path string) []route {
	var all []route
	var keys route
	for _, part := range step.FindAllString(path, -1) {
		switch {
		case strings.HasPrefix(part, "#("):
			if match := queried.FindStringSubmatch(part); match != nil {
				all = append(all, slices.Concat(keys, strings.Split(match[1], ".")))
			}
		case part == "#", part == "@flatten", strings.Trim(part, "0123456789") == "":
		case part == "@values":
			keys = append(keys, "*")
		case strings.ContainsAny(part[:1], "@{["):
			// Any other modifier can reach all that lies beneath.
			return append(all, append(keys, "*"))
		default:
			keys = append(keys, strings.ReplaceAll(part, `\`, ""))
		}
	}
	if len(keys) == 0 {
		return all
	}
	return append(all, keys)
}

// Leaves returns the entries of Allowed.Fields that a gjson path needs. A path
// that ends in every value of a map names none of them, and gets no entry.
func Leaves(path string) []string {
	var fields []string
	for _, r := range routes(path) {
		if r[len(r)-1] == "*" {
			continue
		}
		keys := lo.Map(r, func(key string, _ int) string { return strings.ReplaceAll(key, ".", `\.`) })
		fields = append(fields, strings.Join(keys, "."))
	}
	return fields
}

// follow returns the rest of each route that starts with the key.
func follow(all []route, key string) []route {
	var rest []route
	for _, r := range all {
		if len(r) > 0 && matches(r[0], key) {
			rest = append(rest, r[1:])
		}
	}
	return rest
}

func arrived(all []route) bool {
	return slices.ContainsFunc(all, func(r route) bool { return len(r) == 0 })
}

// Paths returns the path of each single value and each empty map in an object's body, in order.
func Paths(o *snapshot.Object) []string {
	return union(pathsIn(gjson.Parse(o.Body()), ""), nil)
}

func pathsIn(value gjson.Result, path string) []string {
	var all []string
	if value.IsObject() || value.IsArray() {
		for key, child := range value.ForEach {
			next := path
			if value.IsObject() {
				next = strings.TrimPrefix(path+"."+gjson.Escape(key.Str), ".")
			}
			all = append(all, pathsIn(child, next)...)
		}
	}
	if len(all) == 0 {
		return []string{path}
	}
	return all
}
