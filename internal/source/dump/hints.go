package dump

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/source/dump/walk"
)

const (
	hintFiles      = 3
	hintLines      = 3
	hintLineLength = 600
)

// HintRequest asks what a controller logged about an object.
type HintRequest struct {
	// Namespace and Deployment name the controller. An empty Namespace means any.
	Namespace, Deployment string
	ObjectName            string
}

// search maps each name sought in one log to the last error lines that hold it.
type search map[string][]string

// Hints answers each request with the controller's logs in the dump and their
// last errors that name the object. It reads each such log once, and no other.
func (c *Cluster) Hints(requests []HintRequest) [][]v1alpha1.Hint {
	if c.gathered == nil {
		return nil
	}
	namespaces := map[string]bool{}
	for id := range c.gathered.objects {
		namespaces[id.Namespace] = id.Namespace != ""
	}
	logsOf := make([][]logFile, len(requests))
	searches := map[string]search{}
	for i, r := range requests {
		logsOf[i] = lo.Filter(c.gathered.logs, func(log logFile, _ int) bool { return log.belongsTo(r, namespaces) })
		for _, log := range logsOf[i] {
			if searches[log.path] == nil {
				searches[log.path] = search{}
			}
			searches[log.path][r.ObjectName] = nil
		}
	}
	runSearches(lo.Filter(c.gathered.logs, func(log logFile, _ int) bool { return searches[log.path] != nil }), searches)

	hints := make([][]v1alpha1.Hint, len(requests))
	for i, r := range requests {
		for _, log := range logsOf[i] {
			hints[i] = append(hints[i], v1alpha1.Hint{File: log.path, Lines: searches[log.path][r.ObjectName]})
		}
		hints[i] = bestHints(hints[i])
	}
	return hints
}

// bestHints keeps the logs that name the object, or failing that says where to read.
func bestHints(all []v1alpha1.Hint) []v1alpha1.Hint {
	silent := func(h v1alpha1.Hint) bool { return len(h.Lines) == 0 }
	if !lo.EveryBy(all, silent) {
		all = slices.DeleteFunc(all, silent)
	}
	slices.SortFunc(all, func(a, b v1alpha1.Hint) int {
		return cmp.Or(trueFirst(!strings.Contains(a.File, "previous"), !strings.Contains(b.File, "previous")), cmp.Compare(a.File, b.File))
	})
	return all[:min(len(all), hintFiles)]
}

// belongsTo goes by the path: every layout has the Pod's name in it, below the namespace.
func (l logFile) belongsTo(r HintRequest, namespaces map[string]bool) bool {
	if r.Deployment == "" || !strings.Contains(l.path, r.Deployment) {
		return false
	}
	parts := strings.Split(l.path, "/")
	// No layout puts the Pod higher than this, where a folder could be named anything.
	const maxPodDepth = 5
	for i := max(0, len(parts)-maxPodDepth); i < len(parts); i++ {
		if !namesPodOf(parts[i], r.Deployment, i == len(parts)-1) {
			continue
		}
		if r.Namespace == "" {
			return true
		}
		if at := slices.Index(parts[:i], "namespaces"); at >= 0 {
			return parts[at+1] == r.Namespace
		}
		for _, folder := range slices.Backward(parts[max(0, i-3):i]) {
			if folder == r.Namespace || (namespaces[folder] && folder != r.Deployment && folder != "clusters") {
				return folder == r.Namespace
			}
		}
		return i == len(parts)-1 || slices.Contains(parts[:i], "controllers")
	}
	return false
}

// namesPodOf tells cluster-api-7d9f8b-x2x4k from cluster-api-provider-…:
// generated parts of a name have a digit or no vowel.
func namesPodOf(part, deployment string, isFile bool) bool {
	rest, ok := strings.CutPrefix(part, deployment)
	if !ok || rest == "" || rest[0] != '-' {
		return ok && isFile && rest == ".log"
	}
	next := rest[1:]
	if end := strings.IndexAny(next, "-."); end >= 0 {
		next = next[:end]
	}
	return next != "" && (strings.ContainsAny(next, "0123456789") || !strings.ContainsAny(next, "aeiouy"))
}

// runSearches walks each file or archive that holds some of the logs once.
func runSearches(logs []logFile, searches map[string]search) {
	for _, log := range logs {
		for _, line := range log.kept {
			searches[log.path].line(line)
		}
	}
	for _, origin := range lo.Compact(lo.Uniq(lo.Map(logs, func(log logFile, _ int) string { return log.origin }))) {
		// Read has already reported whatever fails here.
		_ = walk.Path(origin, func(file walk.File, err error) {
			if s := searches[file.Path]; s != nil && err == nil {
				errorLines(file, s.line)
			}
		})
	}
}

// word matches what may be an object's whole name. A full stop after it is not part of it.
var word = regexp.MustCompile(`[\w.-]*[\w-]`)

// line looks each word up, so that a thousand names cost what one does.
func (s search) line(line string) {
	matched := map[string]bool{}
	for _, at := range word.FindAllStringIndex(line, -1) {
		name := line[at[0]:at[1]]
		if lines, sought := s[name]; sought && !matched[name] {
			matched[name] = true
			s[name] = append(lines[max(0, len(lines)-hintLines+1):], excerpt(line, at[0], at[1]))
		}
	}
}

// excerpt shortens a line around the name, keeping more of what follows: the error comes last.
func excerpt(line string, from, to int) string {
	start := max(0, min(from-hintLineLength/4, len(line)-hintLineLength))
	end := min(len(line), max(start+hintLineLength, to))
	text := strings.ToValidUTF8(line[start:end], "")
	if start > 0 {
		text = "…" + text
	}
	if end < len(line) {
		text += "…"
	}
	return text
}
