package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// commonWords appear in the names of unrelated finalizers and workloads alike.
const commonWords = " com org net dev app apps api k8s x-k8s sigs kubernetes openshift example test local internal cloud " +
	"finalizer finalizers cleanup cluster infrastructure controlplane bootstrap storage volume csi disk resources " +
	"controller controllers operator operators manager system external-provisioner external-attacher ancient-changes "

// anyClient lists field managers that write for someone else.
const anyClient = "main helm go-http-client openapi-generator before-first-apply controller-manager velero-server terraform argocd-controller kustomize-controller helm-controller "

// unlisted finds a controller that the catalog lacks, by the names that the
// finalizer, its field manager and the kind share with a workload. Finding none proves nothing.
func (s subject) unlisted() Liveness {
	words := s.clues()
	type key struct {
		words, kind, namespace string
	}
	return waitgraph.Memo(s.graph, key{strings.Join(words, " "), s.object.Kind.Kind, s.object.Namespace}, func() Liveness {
		var workloads []*snapshot.Object
		for _, kind := range []schema.GroupKind{snapshot.Deployment, statefulSet} {
			if !s.graph.Serves(kind) || len(words) == 0 && s.graph.Role(s.object) == "" {
				continue
			}
			suspects, _ := s.graph.Snapshot.SelectMetadata(kind, "", suspected(s.object.Kind, s.finalizer, words))
			for _, w := range suspects {
				workloads = append(workloads, s.graph.Whole(w))
			}
		}
		l := s.weighWorkloads(workloads)
		if l.State == ControllerRunning || len(words) == 0 || !s.graph.Serves(snapshot.Lease) {
			return l
		}
		return s.weighUnlistedLeases(l, words)
	})
}

// suspected picks the workloads that may own a finalizer on a kind.
func suspected(kind schema.GroupKind, finalizer string, words []string) snapshot.Selector {
	return snapshot.Matching(fmt.Sprint("may own ", finalizer, " on ", kind, words), func(w *snapshot.Object) bool {
		return provides(w, kind, finalizer) || mentions(w.Namespace+"-"+w.Name, words) && actsAsController(w, words)
	})
}

func (s subject) weighUnlistedLeases(l Liveness, words []string) Liveness {
	leases, _ := s.graph.Snapshot.SelectMetadata(snapshot.Lease, "", snapshot.Matching(fmt.Sprint("mentions ", words), func(lease *snapshot.Object) bool {
		return lease.Namespace != "kube-node-lease" && mentions(lease.Name, words)
	}))
	for _, lease := range leases {
		if l.Name == "" {
			l.Name, l.namespace = "the holder of Lease "+lease.Name, lease.Namespace
		}
		l = s.judgeLease(l, s.graph.Whole(lease))
		if l.State == ControllerRunning {
			break
		}
	}
	return l
}

// clues are the distinctive words in what names the finalizer's owner.
func (s subject) clues() []string {
	domain, _, _ := strings.Cut(s.finalizer, "/")
	sources := []string{domain, s.object.Text("spec.csi.driver"), s.object.Text("spec.attacher"), s.object.Text("spec.driver")}
	// The kind's own operator is a suspect unless the finalizer names another domain.
	if group := s.object.Kind.Group; !strings.Contains(domain, ".") || site(domain) == site(group) {
		sources = append(sources, group)
	}
	var words []string
	for _, source := range sources {
		for word := range strings.SplitSeq(strings.ToLower(source), ".") {
			if len(word) >= 3 && !strings.Contains(commonWords, " "+word+" ") && !slices.Contains(words, word) {
				words = append(words, word)
			}
		}
	}
	if program := s.program(); program != "" && !slices.Contains(words, program) {
		words = append(words, program)
	}
	return words
}

// program is the field manager that added the finalizer, unless its name says nothing.
func (s subject) program() string {
	manager := strings.ToLower(s.object.Managers[s.finalizer])
	if len(manager) < 3 || strings.HasPrefix(manager, "kube") || slices.Contains(strings.Fields(commonWords+anyClient), manager) {
		return ""
	}
	return manager
}

// site is the last two labels of a domain.
func site(domain string) string {
	labels := strings.Split(domain, ".")
	return strings.Join(labels[max(0, len(labels)-2):], ".")
}

func mentions(name string, words []string) bool {
	name = "-" + strings.ReplaceAll(name, ".", "-") + "-"
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, "-"+word+"-") })
}

// actsAsController tells an operator from the application that it runs.
func actsAsController(w *snapshot.Object, words []string) bool {
	return mentions(w.Name, []string{"operator", "controller", "manager", "provisioner"}) || slices.Contains(words, w.Name) || strings.HasPrefix(w.Name, "provider-")
}

// provides matches a Cluster API provider's label, such as infrastructure-hetzner for a HetznerCluster.
func provides(w *snapshot.Object, kind schema.GroupKind, finalizer string) bool {
	name, group := upstream.ProviderOf(w.Labels)
	name = strings.ReplaceAll(name, "-", "")
	return group != "" && group == kind.Group && strings.HasPrefix(strings.ToLower(kind.Kind), name) && strings.Contains(strings.ToLower(finalizer), name)
}

// purgedWithNamespace finds an operator that ran in the namespace being deleted, which bears its name.
func (s subject) purgedWithNamespace() (Liveness, bool) {
	namespace := s.object.Namespace
	if !mentions(namespace, s.clues()) || !s.terminating(namespace) {
		return Liveness{}, false
	}
	if deployments, covered := s.graph.List(snapshot.Deployment, namespace); !covered || len(deployments) > 0 {
		return Liveness{}, false
	}
	return Liveness{State: ControllerAbsent, Name: "The owner of " + s.finalizer, namespace: namespace, Evidence: []v1alpha1.Evidence{
		cite(s.object, "metadata.finalizers", "namespace "+namespace+" bears the name of "+s.finalizer+", is terminating, and has no Deployment left"),
	}}, true
}
