package dump

import (
	"bufio"
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"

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
func (d *Dump) Hints(c *Cluster, requests []HintRequest) [][]v1alpha1.Hint {
	type controller struct{ namespace, deployment string }
	logsOf := map[controller][]*logFile{}
	searches := map[*logFile]search{}
	namespaces := c.namespaces()
	for _, r := range requests {
		who := controller{r.Namespace, r.Deployment}
		if _, ok := logsOf[who]; !ok {
			logsOf[who] = slices.DeleteFunc(slices.Clone(c.logs), func(l *logFile) bool { return !l.belongsTo(r, namespaces) })
		}
		for _, log := range logsOf[who] {
			if searches[log] == nil {
				searches[log] = search{}
			}
			searches[log][r.ObjectName] = nil
		}
	}
	runSearches(searches)

	hints := make([][]v1alpha1.Hint, len(requests))
	for i, r := range requests {
		var all []v1alpha1.Hint
		for _, log := range logsOf[controller{r.Namespace, r.Deployment}] {
			all = append(all, v1alpha1.Hint{File: log.path, Lines: searches[log][r.ObjectName]})
		}
		hints[i] = bestHints(all)
	}
	return hints
}

// bestHints keeps the logs that name the object, or failing that says where to read.
func bestHints(all []v1alpha1.Hint) []v1alpha1.Hint {
	silent := func(h v1alpha1.Hint) bool { return len(h.Lines) == 0 }
	if slices.ContainsFunc(all, func(h v1alpha1.Hint) bool { return !silent(h) }) {
		all = slices.DeleteFunc(all, silent)
	}
	slices.SortFunc(all, func(a, b v1alpha1.Hint) int {
		return cmp.Or(trueFirst(!strings.Contains(a.File, "previous"), !strings.Contains(b.File, "previous")), cmp.Compare(a.File, b.File))
	})
	return all[:min(len(all), hintFiles)]
}

// namespaces looks at the lists directly, because a question to the snapshot could add a gap.
func (c *Cluster) namespaces() map[string]bool {
	namespaces := map[string]bool{}
	for _, list := range c.Snapshot.Lists() {
		if list.Query.Namespace != "" && len(list.Objects) > 0 {
			namespaces[list.Query.Namespace] = true
		}
	}
	return namespaces
}

// belongsTo goes by the path: every layout has the Pod's name in it, below the namespace.
func (l *logFile) belongsTo(r HintRequest, namespaces map[string]bool) bool {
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
	word := rest[1:]
	if end := strings.IndexAny(word, "-."); end >= 0 {
		word = word[:end]
	}
	return word != "" && (strings.ContainsAny(word, "0123456789") || !strings.ContainsAny(word, "aeiouy"))
}

// logVisitor searches the logs of one file or archive, by path.
type logVisitor struct {
	searches map[string]search
	lines    *bufio.Reader
}

func (v logVisitor) Visit(file walk.File) {
	if s, ok := v.searches[file.Path]; ok {
		errorLines(file, v.lines, s.line)
	}
}

// Fail has nothing to add to what Read reported.
func (logVisitor) Fail(walk.File, error) {}

func runSearches(searches map[*logFile]search) {
	byOrigin := map[string]map[string]search{}
	for log, s := range searches {
		if log.origin == "" {
			for line := range bytes.Lines(log.kept) {
				s.line(line[:len(line)-1])
			}
			continue
		}
		if byOrigin[log.origin] == nil {
			byOrigin[log.origin] = map[string]search{}
		}
		byOrigin[log.origin][log.path] = s
	}
	lines := bufio.NewReaderSize(nil, maxLogLine)
	for _, origin := range slices.Sorted(maps.Keys(byOrigin)) {
		walk.Again(origin, logVisitor{byOrigin[origin], lines})
	}
}

// line looks each word up, so that a thousand names cost what one does.
func (s search) line(line []byte) {
	var matched []string
	for from := 0; from < len(line); from++ {
		to := from
		for to < len(line) && inName(line[to]) {
			to++
		}
		word := bytes.TrimRight(line[from:to], ".")
		if lines, ok := s[string(word)]; ok && len(word) > 0 && !slices.Contains(matched, string(word)) {
			matched = append(matched, string(word))
			s[string(word)] = append(lines[max(0, len(lines)-hintLines+1):], excerpt(line, from, to))
		}
		from = to
	}
}

func inName(c byte) bool {
	return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || c == '-' || c == '.' || c == '_'
}

// excerpt shortens a line around the name, keeping more of what follows: the error comes last.
func excerpt(line []byte, from, to int) string {
	start := max(0, min(from-hintLineLength/4, len(line)-hintLineLength))
	end := min(len(line), max(start+hintLineLength, to))
	text := strings.ToValidUTF8(string(line[start:end]), "")
	if start > 0 {
		text = "…" + text
	}
	if end < len(line) {
		text += "…"
	}
	return text
}
