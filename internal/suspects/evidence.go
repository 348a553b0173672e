package suspects

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// anyClient lists the field managers that write for someone else, or that many programs are called.
var anyClient = strings.Fields("main helm go-http-client openapi-generator before-first-apply controller-manager provider velero-server terraform " +
	"argocd-controller argocd-application-controller kustomize-controller helm-controller fleetagent work-agent kapp kapp-controller " +
	"kopf fabric8-kubernetes-client agent server worker unknown")

// Program is the field manager that added a finalizer, unless its name says nothing of whose that is.
func Program(o *snapshot.Object, finalizer string) string {
	manager := strings.ToLower(o.Managers[finalizer])
	if len(manager) < 3 || strings.HasPrefix(manager, "kubectl") || strings.HasPrefix(manager, "kube-") ||
		slices.Contains(commonWords, manager) || slices.Contains(anyClient, manager) {
		return ""
	}
	return manager
}

// byManager finds the workloads that are called as the program is which added the finalizer.
func (s search) byManager() Found {
	program := s.clues.program
	if program == "" {
		return Found{}
	}
	called := snapshot.Matching("called "+program, func(w *snapshot.Object) bool {
		return !isSidekick(w) && (strings.HasSuffix("-"+w.Name, "-"+program) || slices.ContainsFunc(nameLabels, func(key string) bool { return w.Labels[key] == program }))
	})
	workloads := s.best(s.workloads("", called))
	if len(workloads) == 0 {
		return Found{}
	}
	// Any name can end in the program's.
	w := workloads[0]
	exact := w.Name == program || slices.ContainsFunc(nameLabels, func(key string) bool { return w.Labels[key] == program })
	return Found{Workloads: workloads, Proof: cite(s.object, "metadata.managedFields", s.finalizer+" was added by "+program), Weak: !exact && !s.clues.fits(w)}
}

// byProviderLabel matches a Cluster API provider's label, such as infrastructure-acme for an AcmeCluster.
func (s search) byProviderLabel() Found {
	kind, finalizer := s.object.Kind, strings.ToLower(s.finalizer)
	if !upstream.InClusterAPI(kind) {
		return Found{}
	}
	workloads := s.workloads("", snapshot.Matching(fmt.Sprint("provides ", kind, finalizer), func(w *snapshot.Object) bool {
		name, group := upstream.ProviderOf(w.Labels)
		return group == kind.Group && slices.ContainsFunc(append(strings.Split(name, "-"), joined(name)), func(word string) bool {
			return strings.HasPrefix(strings.ToLower(kind.Kind), word) && (strings.Contains(finalizer, word) || upstream.FinalizerProject(finalizer) == upstream.Project(kind.Group))
		})
	}))
	if len(workloads) == 0 {
		return Found{}
	}
	return Found{Workloads: workloads, Proof: cite(workloads[0], "metadata.labels", "it is labelled as the provider of "+kind.Kind)}
}

// byPackage finds the workloads that were installed with the kind's CRD.
func (s search) byPackage() Found {
	crd := s.graph.Definition(s.object.Kind)
	if crd == nil || !Own(s.graph, s.object, s.finalizer) {
		return Found{}
	}
	owner, owned := lo.Find(crd.Owners, func(owner snapshot.Owner) bool { return owner.Controller })
	if owned {
		workloads := slices.Concat(s.workloads("", snapshot.OwnedBy(owner.UID)), s.workloads("", snapshot.Named(owner.Name)))
		text := "the CRD belongs to " + owner.Kind.Kind + " " + owner.Name
		if len(workloads) == 0 {
			text += ", which has no workload"
		}
		return Found{Workloads: workloads, Proof: cite(crd, "metadata.ownerReferences", text)}
	}
	marks := packagesOf(crd)
	if len(marks) == 0 {
		return Found{}
	}
	workloads := s.best(slices.DeleteFunc(s.workloads("", snapshot.Keyed("package", packagesOf, marks[0])), isSidekick))
	if len(workloads) == 0 {
		// CRDs often come in a package of their own.
		return Found{}
	}
	// A chart can hold anything, and keeps its CRDs when the operator is switched off.
	weak := strings.HasPrefix(marks[0], helmRelease) && !s.clues.fits(workloads[0])
	return Found{Workloads: workloads, Proof: cite(crd, "metadata", "the CRD was installed with it, as "+marks[0]), Weak: weak}
}

const helmRelease = "release "

// packagesOf names the packages that an object was installed as part of, by clusterctl, OLM or Helm.
func packagesOf(o *snapshot.Object) []string {
	var marks []string
	if name, _ := upstream.ProviderOf(o.Labels); name != "" {
		marks = append(marks, "provider "+o.Labels[upstream.ProviderLabel])
	}
	for key := range o.Labels {
		if name, ok := strings.CutPrefix(key, "operators.coreos.com/"); ok {
			marks = append(marks, "operator "+name)
		}
	}
	slices.Sort(marks)
	if release := o.Annotations["meta.helm.sh/release-name"]; release != "" {
		marks = append(marks, helmRelease+o.Annotations["meta.helm.sh/release-namespace"]+"/"+release)
	}
	return marks
}

func (s search) leases() []*snapshot.Object {
	if len(s.clues.words) == 0 || !s.graph.Serves(snapshot.Lease) {
		return nil
	}
	c := s.clues
	leases, _ := s.graph.Snapshot.SelectMetadata(snapshot.Lease, "", snapshot.Matching("bears "+c.String(), func(lease *snapshot.Object) bool {
		return lease.Namespace != "kube-node-lease" && c.count(lease.Name) > 0 && !isSidekick(lease)
	}))
	return lo.Map(leases, func(lease *snapshot.Object, _ int) *snapshot.Object { return s.graph.Whole(lease) })
}

// byLease finds the one Lease that is named after the finalizer's domain, as most operators name theirs, and its holder.
func (s search) byLease() Found {
	domain, _, _ := strings.Cut(s.finalizer, "/")
	leases := lo.Filter(s.leases(), func(lease *snapshot.Object, _ int) bool {
		_, leaseDomain, _ := strings.Cut(lease.Name, ".")
		return lease.Name == domain || strings.Contains(leaseDomain, ".") && strings.HasSuffix("."+domain, "."+leaseDomain)
	})
	if len(leases) != 1 {
		return Found{}
	}
	lease := leases[0]
	// All of a vendor's operators name their Leases after its domain.
	vendors := s.clues.member != "" && !bears(lease.Name, s.clues.member) || !strings.HasSuffix(lease.Name, domain)
	// A Deployment's Pod adds two parts to its name, and a StatefulSet's one.
	pod, _, _ := strings.Cut(lease.Text("spec.holderIdentity"), "_")
	for parts, cut := strings.Split(pod, "-"), 1; cut <= 2 && cut < len(parts); cut++ {
		if workloads := s.workloads(lease.Namespace, snapshot.Named(strings.Join(parts[:len(parts)-cut], "-"))); len(workloads) > 0 {
			weak := vendors && (s.clues.member == "" || !s.clues.namesExactly(workloads[0]))
			return Found{Workloads: workloads, Proof: cite(lease, "spec.holderIdentity", "its Pod holds, or last held, Lease "+lease.Name), Weak: weak}
		}
	}
	if pod == "" {
		return Found{}
	}
	return Found{Leases: leases, Proof: cite(lease, "metadata.name", "it is named after "+domain), Weak: vendors}
}
