package diagnose

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// restore is the remedy for a missing object, which only its owner has a copy of.
func (s subject) restore(f *finding, name, namespace string) *finding {
	kind := lo.FromPtr(f.fault).GroupKind()
	if f.fault != nil && f.fault.Name == "" {
		f.fault = nil
	}
	if why := s.closed(namespace); why != "" {
		return s.offerForce(f, why+", so "+name+" cannot be created there again.", cleanUpThenForce)
	}
	advice := "Restore " + name + " from its manifest or a backup, saved as restore.yaml; the controller then finishes by itself."
	if s.comesToLife(kind) {
		if s.entry != nil && s.entry.Standalone && s.guardsNothing() {
			return s.offerForce(f, "The finalizer waits for what is gone, and guards nothing.", "Force it")
		}
		advice += " What you restore is live and may create things again, so unless it is wanted, delete it once this object has gone."
	}
	return f.ask(advice, s.Commands.Kubectl("create", "-f", "restore.yaml"))
}

// comesToLife reports whether a controller acts on an object of a kind, unlike on a Secret or an identity.
func (s subject) comesToLife(kind schema.GroupKind) bool {
	known := lo.FromPtr(s.graph.Catalog.Kind(kind))
	return kind == schema.GroupKind{Group: "batch", Kind: "Job"} ||
		known.Role != catalog.RoleIdentity && (known.Role != "" || len(known.Finalizers) > 0 && upstream.InClusterAPI(kind)) || kind == upstream.HostedCluster
}

func (s subject) guardsNothing() bool {
	guarded := s.graph.Guards(s.object, s.finalizer)
	return guarded.NothingElse && len(guarded.Resources) == 0
}

// closed says why nothing can be created or started in a namespace, as the start of a sentence, or nothing.
func (s subject) closed(namespace string) string {
	switch {
	case namespace == "":
		return ""
	case s.terminating(namespace):
		return "Namespace " + namespace + " is terminating"
	case s.vanishedNamespace(namespace) != nil:
		return "Namespace " + namespace + " is gone"
	}
	return ""
}

// restoreCluster is restore for an error that only says that an object's cluster is incomplete.
func (s subject) restoreCluster(f *finding) *finding {
	if cluster, _ := s.graph.ClusterOf(s.object); cluster != nil {
		for _, ref := range waitgraph.References(cluster.Field("spec.infrastructureRef"), schema.GroupKind{}, cluster.Namespace) {
			if s.ifServed(ref) == nil {
				return s.restore(f.blame(refTo(ref)), refTo(ref).String(), ref.Namespace)
			}
		}
	}
	return s.restore(f, "whichever is missing of its Cluster and that cluster's infrastructure", s.object.Namespace)
}

var (
	// missingName matches the kind and the name in the words that say an object is missing.
	missingName   = regexp.MustCompile(`^(\S+) \\?["']?(?:([a-z0-9-]+)[/:])?([a-z0-9][a-z0-9.-]*)(?:\\?["']|, Group/Kind: ([\w.]+)/(\w+)| (?:not|does|doesn't|which|in|is|was)\b)`)
	missingKind   = regexp.MustCompile(`^no matches for kind "([^"]+)"`)
	qualifiedName = regexp.MustCompile(`(?:^|[\s"'(])([a-z0-9-]+)/([a-z0-9.-]*[a-z0-9])`)
	inNamespace   = regexp.MustCompile(`\b(?:in|from) (?:the )?namespace:? ["']?([a-z0-9][a-z0-9-]*)`)
)

// restoreReported is restore for the object that a report names.
func (s subject) restoreReported(f *finding, r report) *finding {
	words := strings.TrimSpace(r.missing())
	if match := missingKind.FindStringSubmatch(words); match != nil {
		return f.look("Install the CRD of "+match[1]+" again, in the version that the error names.", s.Commands.Kubectl("api-resources"))
	}
	match := missingName.FindStringSubmatch(words)
	if match == nil {
		return s.restore(f, "the object that the error names", s.object.Namespace)
	}
	ref := waitgraph.Reference{Kind: s.kindCalled(match[1]), Name: match[3]}
	if match[5] != "" {
		// An owner is always in its dependent's namespace.
		ref.Kind, ref.Namespace = schema.GroupKind{Group: match[4], Kind: match[5]}, s.object.Namespace
	}
	if ref.Namespace = cmp.Or(match[2], ref.Namespace, s.namespaceOf(ref, r.text)); ref.Namespace != "" || s.graph.ClusterScoped(ref.Kind) {
		return s.restore(f.blame(refTo(ref)), refTo(ref).String(), ref.Namespace)
	}
	// A controller may look in its own namespace, or in that of a shared issuer or store.
	name := ref.Kind.Kind + " " + ref.Name
	if why := s.closed(s.object.Namespace); why != "" {
		return s.offerForce(f, why+", so if "+name+" belongs there it cannot be created again. If it belongs elsewhere, restore it.",
			"Otherwise clean up by hand what the finalizer guards, then force it")
	}
	s.restore(f, name, "").remedy.Summary += " The error does not say in which namespace the controller looks for it."
	return f
}

// kindCalled returns the kind that an error calls by its name or its plural, with or without its group.
func (s subject) kindCalled(word string) schema.GroupKind {
	said := schema.ParseGroupKind(word)
	var best schema.GroupKind
	for _, kind := range append(lo.Keys(s.graph.Snapshot.API().Resources), snapshot.Secret, snapshot.ConfigMap, schema.GroupKind{Kind: "ServiceAccount"}) {
		called := strings.EqualFold(said.Kind, kind.Kind) || said.Kind == s.graph.Plural(kind)
		if called && (said.Group == "" || said.Group == kind.Group) && (best.Empty() || kind.Group < best.Group) {
			best = kind
		}
	}
	return cmp.Or(best, said)
}

// namespaceOf returns where a missing object is needed, going by the error and by the references to it, or nothing.
func (s subject) namespaceOf(ref waitgraph.Reference, text string) string {
	if s.graph.ClusterScoped(ref.Kind) {
		return ""
	}
	for _, match := range qualifiedName.FindAllStringSubmatch(text, -1) {
		// An error often names the object that it is about, which may be a namesake.
		if match[2] == ref.Name && ref.Name != s.object.Name {
			return match[1]
		}
	}
	if match := inNamespace.FindStringSubmatch(text); match != nil {
		return match[1]
	}
	l := s.login()
	for _, known := range lo.Compact([]*v1alpha1.Ref{l.secret, l.identity}) {
		if known.Name == ref.Name && known.Kind == ref.Kind.Kind {
			return known.Namespace
		}
	}
	for _, from := range s.needed() {
		for _, lead := range s.graph.Leads(from, "spec") {
			if lead.To.Name == ref.Name && lead.To.Kind.Kind == ref.Kind.Kind {
				return lead.To.Namespace
			}
		}
	}
	return ""
}
