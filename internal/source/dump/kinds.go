package dump

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// knownKinds stands in for discovery, which no dump holds: apiVersion, kind,
// scope and short names. A CRD in the dump takes precedence.
const knownKinds = `v1 ConfigMap namespaced cm
v1 Endpoints namespaced ep
v1 Event namespaced ev
v1 LimitRange namespaced limits
v1 Namespace cluster ns
v1 Node cluster no
v1 PersistentVolume cluster pv
v1 PersistentVolumeClaim namespaced pvc
v1 Pod namespaced po
v1 ReplicationController namespaced rc
v1 ResourceQuota namespaced quota
v1 Secret namespaced
v1 Service namespaced svc
v1 ServiceAccount namespaced sa
admissionregistration.k8s.io/v1 MutatingWebhookConfiguration cluster
admissionregistration.k8s.io/v1 ValidatingWebhookConfiguration cluster
apiextensions.k8s.io/v1 CustomResourceDefinition cluster crd crds
apiregistration.k8s.io/v1 APIService cluster
apps/v1 DaemonSet namespaced ds
apps/v1 Deployment namespaced deploy
apps/v1 ReplicaSet namespaced rs
apps/v1 StatefulSet namespaced sts
batch/v1 CronJob namespaced cj
batch/v1 Job namespaced
coordination.k8s.io/v1 Lease namespaced
discovery.k8s.io/v1 EndpointSlice namespaced
networking.k8s.io/v1 Ingress namespaced ing
networking.k8s.io/v1 NetworkPolicy namespaced netpol
policy/v1 PodDisruptionBudget namespaced pdb
rbac.authorization.k8s.io/v1 ClusterRole cluster
rbac.authorization.k8s.io/v1 ClusterRoleBinding cluster
rbac.authorization.k8s.io/v1 Role namespaced
rbac.authorization.k8s.io/v1 RoleBinding namespaced
scheduling.k8s.io/v1 PriorityClass cluster pc
storage.k8s.io/v1 StorageClass cluster sc
storage.k8s.io/v1 VolumeAttachment cluster`

var known = sync.OnceValue(func() (all []snapshot.Resource) {
	add := func(gvk schema.GroupVersionKind, namespaced bool, shortNames []string) {
		r := guessResource(gvk.GroupKind())
		r.Version, r.Namespaced, r.ShortNames = gvk.Version, namespaced, shortNames
		all = append(all, r)
	}
	for line := range strings.Lines(knownKinds) {
		words := strings.Fields(line)
		add(schema.FromAPIVersionAndKind(words[0], words[1]), words[2] == "namespaced", words[3:])
	}
	for _, served := range upstream.ServedKinds {
		add(served, true, nil)
	}
	return all
})

func guessResource(kind schema.GroupKind) snapshot.Resource {
	return snapshot.Resource{Kind: kind, Plural: catalog.GuessPlural(kind)}
}

func nameOf(r snapshot.Resource) schema.GroupResource {
	return schema.GroupResource{Group: r.Kind.Group, Resource: r.Plural}
}

// builtinNamed resolves a support bundle's names, such as pvcs, ingress and storage-classes.
func builtinNamed(name string) schema.GroupResource {
	name = strings.ReplaceAll(name, "-", "")
	k, _ := lo.Find(known(), func(k snapshot.Resource) bool {
		return name == k.Plural || strings.EqualFold(name, k.Kind.Kind) || slices.Contains(k.ShortNames, strings.TrimSuffix(name, "s"))
	})
	return nameOf(k)
}

// kindTable is what one cluster's dump tells of its kinds.
type kindTable struct {
	resources map[schema.GroupKind]snapshot.Resource
	byName    map[schema.GroupResource]schema.GroupKind
	// guessed marks the kinds whose plural and scope nothing confirms.
	guessed map[schema.GroupKind]bool
}

func newKindTable(crds []*snapshot.Object) *kindTable {
	t := &kindTable{
		resources: map[schema.GroupKind]snapshot.Resource{},
		byName:    map[schema.GroupResource]schema.GroupKind{},
		guessed:   map[schema.GroupKind]bool{},
	}
	for _, k := range known() {
		// The version that a dump was made with is unknown.
		k.Version = ""
		t.set(k)
	}
	t.byName[schema.GroupResource{Group: newEvent.Group, Resource: "events"}] = snapshot.Event
	for _, crd := range crds {
		r := snapshot.Resource{
			Kind:   schema.GroupKind{Group: crd.Text("spec.group"), Kind: crd.Text("spec.names.kind")},
			Plural: crd.Text("spec.names.plural"), ShortNames: crd.Strings("spec.names.shortNames"),
			Namespaced: crd.Text("spec.scope") != "Cluster",
		}
		if r.Kind.Kind != "" && r.Plural != "" {
			t.set(r)
		}
	}
	return t
}

func (t *kindTable) set(r snapshot.Resource) {
	t.resources[r.Kind], t.byName[nameOf(r)] = r, r.Kind
}

// see notes a kind that the dump holds, with its plural if a path gave one.
func (t *kindTable) see(at scope, plural string) {
	r, ok := t.resources[at.kind]
	if !ok {
		r = snapshot.Resource{Kind: at.kind, Plural: cmp.Or(plural, catalog.GuessPlural(at.kind))}
		t.guessed[at.kind] = plural == ""
	}
	r.Namespaced = r.Namespaced || at.namespace != ""
	t.set(r)
}

// resolve finds a resource's kind, allowing for plurals that were guessed wrong ("gatewaies").
func (t *kindTable) resolve(name schema.GroupResource) (schema.GroupKind, bool) {
	if kind, ok := t.byName[name]; ok {
		return kind, true
	}
	kind, ok := t.byName[nameOf(guessResource(schema.GroupKind{Group: name.Group, Kind: strings.TrimSuffix(name.Resource, "s")}))]
	return kind, ok
}
