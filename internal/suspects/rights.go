package suspects

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"
	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

func rbac(kind string) schema.GroupKind {
	return schema.GroupKind{Group: "rbac.authorization.k8s.io", Kind: kind}
}

// byRightsAndName is byRights for a workload whose name agrees. That outweighs a field manager, whose name two programs can share.
func (s search) byRightsAndName() Found {
	if found := s.byRights(); len(found.Workloads) > 0 && s.clues.count(namesOf(found.Workloads[0])) > 0 {
		return found
	}
	return Found{}
}

// isConfined reports whether a workload is another namespace's own copy of the operator: a role there lets it update the kind.
// One that serves this namespace too is found by its rights here.
func (s search) isConfined(w *snapshot.Object) bool {
	if s.object.Namespace == "" || w.Namespace == s.object.Namespace || !Own(s.graph, s.object, s.finalizer) || !s.graph.Serves(rbac("Role")) {
		return false
	}
	return slices.ContainsFunc([]string{s.graph.Plural(s.object.Kind), "*"}, func(resource string) bool {
		roles, _ := s.graph.Snapshot.Select(rbac("Role"), w.Namespace, mayUpdate(s.object.Kind.Group+"/"+resource))
		return len(roles) > 0 && len(s.rbacObjects("ClusterRole", mayUpdate(s.object.Kind.Group+"/"+resource))) == 0
	})
}

func mayUpdate(right string) snapshot.Selector { return snapshot.Keyed("may update", updatable, right) }

// byRights finds the workloads that may update the kind by a role which names it. A controller needs that
// right to remove a finalizer, and a role for everything says nothing of who has that job.
func (s search) byRights() Found {
	kind := s.object.Kind
	resource := kind.Group + "/" + s.graph.Plural(kind)
	rights := []string{resource + "/finalizers", resource + "/status", resource}
	switch project := upstream.FinalizerProject(s.finalizer); {
	case !Own(s.graph, s.object, s.finalizer):
		if slices.Contains(commonWords, project) || project == "" || s.graph.Catalog.Entry(kind, s.finalizer) != nil {
			return Found{}
		}
		// Many may update a Secret or a Namespace. Whoever also runs the finalizer's project is the one.
		rights = []string{project}
	case !upstream.InClusterAPI(kind):
		// Cluster API's core may update every provider's kinds.
		rights = append(rights, kind.Group+"/*")
	}
	for _, right := range rights {
		var workloads, roles []*snapshot.Object
		for _, role := range s.rolesWith(right) {
			if holders := s.holdersOf(role); len(holders) > 0 {
				workloads, roles = append(workloads, holders...), append(roles, slices.Repeat([]*snapshot.Object{role}, len(holders))...)
			}
		}
		best := s.best(slices.Clone(workloads))
		// Of several programs with the right, only a name can tell which has the job.
		if len(best) == 0 || isSidekick(best[0]) || len(lo.UniqBy(best, func(w *snapshot.Object) string { return w.Name })) > 1 {
			continue
		}
		role := roles[slices.IndexFunc(workloads, func(w *snapshot.Object) bool { return w.UID == best[0].UID && w.Name == best[0].Name })]
		// Clients update a kind too, but neither its status nor its finalizers. A family's providers share all their rights.
		controls := strings.HasPrefix(right, resource+"/") && !s.clues.isSibling(best[0])
		added := s.clues.program != "" && bears(namesOf(best[0]), s.clues.program)
		proof := cite(role, "rules", "it lets "+best[0].Name+" update the kinds behind "+s.finalizer)
		return Found{Workloads: best, Proof: proof, Weak: !controls && !added && !s.clues.fits(best[0])}
	}
	return Found{}
}

func (s search) rolesWith(right string) []*snapshot.Object {
	return slices.Concat(s.rbacObjects("ClusterRole", mayUpdate(right)), s.rbacObjects("Role", mayUpdate(right)))
}

// rbacObjects looks at cluster-wide objects, and at those of the object's own namespace.
func (s search) rbacObjects(kind string, sel snapshot.Selector) []*snapshot.Object {
	if !s.graph.Serves(rbac(kind)) || s.object.Namespace == "" && !s.graph.ClusterScoped(rbac(kind)) {
		return nil
	}
	objects, _ := s.graph.Snapshot.Select(rbac(kind), s.object.Namespace, sel)
	return objects
}

// updatable lists what a role may update, as group/resource and as the group's project.
func updatable(role *snapshot.Object) []string {
	// An aggregate gathers the rights on the kinds of all operators.
	if role.Field("aggregationRule").Exists() {
		return nil
	}
	var rights []string
	for _, rule := range role.Field("rules").Array() {
		if !slices.ContainsFunc(rule.Get("verbs").Array(), func(verb gjson.Result) bool { return verb.Str == "update" || verb.Str == "patch" || verb.Str == "*" }) {
			continue
		}
		for _, group := range rule.Get("apiGroups").Array() {
			rights = append(rights, upstream.Project(group.Str))
			for _, resource := range rule.Get("resources").Array() {
				rights = append(rights, group.Str+"/"+resource.Str)
			}
		}
	}
	return lo.Uniq(lo.Compact(rights))
}

// holdersOf follows a role through its bindings to the workloads that run as their service accounts.
func (s search) holdersOf(role *snapshot.Object) []*snapshot.Object {
	binds := snapshot.Keyed("bound role", func(binding *snapshot.Object) []string {
		return []string{binding.Text("roleRef.kind") + "/" + binding.Text("roleRef.name")}
	}, role.Kind.Kind+"/"+role.Name)
	var holders []*snapshot.Object
	for _, binding := range slices.Concat(s.rbacObjects("ClusterRoleBinding", binds), s.rbacObjects("RoleBinding", binds)) {
		for _, subject := range binding.Field("subjects").Array() {
			namespace := cmp.Or(subject.Get("namespace").Str, binding.Namespace)
			if subject.Get("kind").Str != "ServiceAccount" || namespace == "" {
				continue
			}
			for _, kind := range workloadKinds {
				if s.graph.Serves(kind) {
					workloads, _ := s.graph.Snapshot.Select(kind, namespace, snapshot.Keyed("service account", accountOf, subject.Get("name").Str))
					holders = append(holders, workloads...)
				}
			}
		}
	}
	return slices.DeleteFunc(holders, s.isOperand)
}

func accountOf(w *snapshot.Object) []string {
	return []string{cmp.Or(w.Text("spec.template.spec.serviceAccountName"), "default")}
}
