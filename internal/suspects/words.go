package suspects

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

var (
	// commonWords appear in the names of unrelated finalizers and workloads alike.
	commonWords = strings.Fields("io com org net dev app apps api k8s x-k8s sigs kube kubernetes openshift example test local internal cloud " +
		"finalizer finalizers cleanup cluster infrastructure controlplane bootstrap storage volume csi disk resources service services " +
		"controller controllers operator operators manager system external external-provisioner external-attacher ancient-changes")
	controllerWords = strings.Fields("operator controller controllers manager provisioner provider")
	// sidekickWords name what an operator ships beside its controller, and what runs on when that is down.
	sidekickWords = strings.Fields("webhook webhooks admission cainjector cert-controller rbac ui console dashboard exporter metrics proxy " +
		"catalog-source redis repo-server dex")
	// nameLabels hold a workload's name where a chart has put a release's name before its own.
	nameLabels = strings.Fields("app.kubernetes.io/name app k8s-app name")
)

// clues are the distinctive words in what names a finalizer's owner.
type clues struct {
	words []string
	// member is the first label of a group that is one of a family, such as rds in rds.aws.upbound.io.
	member string
	// program is the field manager that added the finalizer, unless its name says nothing.
	program string
	kind    schema.GroupKind
}

func (c clues) String() string { return fmt.Sprint(c.words, c.member, c.program, c.kind) }

func cluesOf(o *snapshot.Object, finalizer string, own bool) clues {
	domain, _, _ := strings.Cut(finalizer, "/")
	sources := []string{domain, o.Text("spec.csi.driver"), o.Text("spec.attacher"), o.Text("spec.driver")}
	c := clues{program: Program(o, finalizer), kind: o.Kind}
	if own {
		sources = append(sources, o.Kind.Group)
		if labels := strings.Split(o.Kind.Group, "."); len(labels) > 2 && !slices.Contains(commonWords, labels[0]) {
			c.member = labels[0]
		}
	}
	for _, source := range sources {
		labels := strings.Split(strings.ToLower(source), ".")
		for i, word := range labels {
			topLevel := i > 0 && i == len(labels)-1 && len(word) < 3
			if len(word) > 1 && !topLevel && !slices.Contains(commonWords, word) {
				c.words = append(c.words, word)
			}
		}
	}
	c.words = lo.Uniq(lo.Compact(append(c.words, c.program)))
	return c
}

// count says how many of the words a name bears.
func (c clues) count(name string) int {
	return lo.CountBy(c.words, func(word string) bool { return bears(name, word) })
}

// namesExactly reports whether a workload bears the word that tells this kind's controller from its siblings.
func (c clues) namesExactly(w *snapshot.Object) bool {
	return c.member == "" || bears(namesOf(w), c.member)
}

// fits reports whether a workload is named as the finalizer's controller would be. The field manager's name is no second witness.
func (c clues) fits(w *snapshot.Object) bool {
	c.words = lo.Without(c.words, c.program)
	return c.count(namesOf(w)) > 0 && c.actsAsController(w) && !c.isSibling(w)
}

// isSibling reports whether a workload is the provider of another member of the kind's family.
func (c clues) isSibling(w *snapshot.Object) bool {
	_, rest, _ := strings.Cut("-"+w.Name, "-provider-")
	return strings.Count(c.kind.Group, ".") > 2 && strings.Count(rest, "-") > 1 && !c.namesExactly(w)
}

// score ranks a workload: a word in its name counts for more than one in its namespace's.
func (c clues) score(w *snapshot.Object) int {
	score := 2*c.count(namesOf(w)) + c.count(w.Namespace)
	if c.member != "" && c.namesExactly(w) {
		score += 2
	}
	if bears(w.Name, strings.ToLower(c.kind.Kind)) || c.actsAsController(w) {
		score++
	}
	if isSidekick(w) {
		score -= 100
	}
	return score
}

// suspected picks the workloads that sound like the finalizer's controller.
func (c clues) suspected() snapshot.Selector {
	return snapshot.Matching("suspected of "+c.String(), func(w *snapshot.Object) bool {
		stranger := w.Labels[upstream.ProviderLabel] != "" && !upstream.InClusterAPI(c.kind) && c.count(namesOf(w)) == 0
		return c.count(w.Namespace+"-"+namesOf(w)) > 0 && c.actsAsController(w) && !isSidekick(w) && !c.isSibling(w) && !stranger
	})
}

// alike picks the workloads that could be it, however faintly they sound so.
func (c clues) alike() snapshot.Selector {
	return snapshot.Matching("alike to "+c.String(), func(w *snapshot.Object) bool {
		names := w.Namespace + "-" + namesOf(w) + "-" + w.Labels["app.kubernetes.io/part-of"]
		// A provider's label need not resemble its kinds, so any provider of the sort may be it.
		_, group := upstream.ProviderOf(w.Labels)
		return group == c.kind.Group && group != "" || !isSidekick(w) && (c.count(names) > 0 || bears(names, strings.ToLower(c.kind.Kind)) && c.actsAsController(w))
	})
}

// actsAsController tells an operator from the application that it runs.
func (c clues) actsAsController(w *snapshot.Object) bool {
	name := joined(w.Name)
	return bearsAny(w.Name, controllerWords) || w.Name == strings.TrimSuffix(w.Namespace, "-system") ||
		slices.ContainsFunc(c.words, func(word string) bool {
			return joined(word) == name || joined(word) == joined(w.Labels[nameLabels[0]]) && w.Kind == snapshot.Deployment && len(w.Owners) == 0
		})
}

func isSidekick(w *snapshot.Object) bool {
	return slices.ContainsFunc(sidekickWords, func(word string) bool { return strings.Contains("-"+w.Name+"-", "-"+word+"-") })
}

func namesOf(w *snapshot.Object) string { return w.Name + "-" + w.Labels[nameLabels[0]] }

func joined(name string) string { return strings.ReplaceAll(name, "-", "") }

func bearsAny(name string, words []string) bool {
	return slices.ContainsFunc(strings.Split(name, "-"), func(part string) bool { return slices.Contains(words, part) })
}

// bears finds a word in a name, however the two are hyphenated. A part that starts the word will do, as flux does for fluxcd.
func bears(name, word string) bool {
	const shortestStem = 4
	parts := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return r == '-' || r == '.' || r == '_' })
	word = joined(word)
	for i, part := range parts {
		if len(part) >= shortestStem && len(word)-len(part) <= 3 && strings.HasPrefix(word, part) && !slices.Contains(commonWords, part) ||
			len(word) > shortestStem && strings.HasPrefix(part, word) {
			return true
		}
		rest := word
		for _, next := range parts[i:] {
			var ok bool
			if rest, ok = strings.CutPrefix(rest, next); !ok {
				break
			} else if rest == "" {
				return true
			}
		}
	}
	return false
}
