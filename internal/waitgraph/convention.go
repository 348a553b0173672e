package waitgraph

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"
	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// Lead is a field that names another object, going by Kubernetes' conventions alone.
type Lead struct {
	Field string
	// To is what it names. If that dangles and could be of several kinds, it has the likeliest.
	To Reference
	// Object is nil unless it exists.
	Object *snapshot.Object
	// Dangles is true if it is known not to exist.
	Dangles bool
}

var (
	// notNeeded matches the fields beneath which a name is one that the controller writes, or that something else reads.
	notNeeded = regexp.MustCompile(`(?i)^(write|publish|output|target$|destination$|dataSecret|imagePull|pull|tls$|ingress|values|manifest|workload|` +
		`claimRef|consumerRef|resourceRefs?$|volumes?$|containers$|env)|template`)
	// credentialStem matches the names of references that lead to a Secret without saying so.
	credentialStem = regexp.MustCompile(`(secret|secretkey|credentials?|creds|token|password|kubeconfig|(ssh|api|access|private)key)$`)
	// clusterWide matches the kinds that often have no namespace, so that an emptied one says nothing of them.
	clusterWide    = regexp.MustCompile(`(?i)^cluster.|class$|^(providerconfig|node|namespace|persistentvolume)$`)
	serviceAccount = schema.GroupKind{Kind: "ServiceAccount"}
)

const deepestLead = 6

// Leads follows the references beneath one of an object's fields, such as its spec.
func (g *Graph) Leads(o *snapshot.Object, field string) []Lead {
	var all []Lead
	var walk func(path, key string, value, holder gjson.Result, depth int)
	walk = func(path, key string, value, holder gjson.Result, depth int) {
		if notNeeded.MatchString(key) || value.Get("optional").Bool() || depth > deepestLead {
			return
		}
		if value.IsArray() {
			for _, item := range value.Array() {
				walk(path, key, item, holder, depth)
			}
		} else if lead, ok := g.lead(o, key, value, holder); ok {
			if lead.Field = path; lead.To.Kind != snapshot.Secret || !upstream.NamesAnothersSecrets(o) {
				all = append(all, lead)
			}
		} else if value.IsObject() {
			for name, member := range value.ForEach {
				walk(path+"."+name.Str, name.Str, member, value, depth+1)
			}
		}
	}
	walk(field, "", o.Field(field), gjson.Result{}, 0)
	return all
}

// lead reads one field. holder is the object that has the field, where the namespace may stand beside it.
func (g *Graph) lead(o *snapshot.Object, key string, value, holder gjson.Result) (Lead, bool) {
	stem, marked := stemOf(key)
	name, namespace := value.Str, holder.Get(strings.TrimSuffix(key, "Name")+"Namespace").Str
	if value.IsObject() {
		name, namespace = value.Get("name").Str, value.Get("namespace").Str
	} else if before, after, qualified := strings.Cut(strings.Replace(name, ":", "/", 1), "/"); qualified {
		namespace, name = before, after
	} else if namespace == "" && stem == "secret" {
		namespace = holder.Get("namespace").Str
	}
	// A bare word may be any outside name, or the secret itself.
	if !marked && !value.IsObject() && !isClusterStem(stem) && stem != "serviceaccount" && !namesSecretAlone(stem) {
		return Lead{}, false
	}
	if stem == "" || len(validation.IsDNS1123Subdomain(name)) > 0 {
		return Lead{}, false
	}
	kinds := g.kindsFor(o, stem, value, marked)
	if len(kinds) == 0 {
		return Lead{}, false
	}
	lead := Lead{Dangles: true}
	for _, kind := range slices.Backward(kinds) {
		lead.To = Reference{Kind: kind, Namespace: lo.Ternary(g.ClusterScoped(kind), "", cmp.Or(namespace, o.Namespace)), Name: name}
		found, presence := g.lookFor(lead.To)
		if found != nil {
			return Lead{To: lead.To, Object: found}, !same(found, o)
		}
		if other := g.inNamespaceBeside(lead.To, holder); other != nil && namespace == "" {
			return Lead{To: Reference{Kind: kind, Namespace: other.Namespace, Name: name}, Object: other}, !same(other, o)
		}
		// A bare name beside an owner of that kind is the owner's name for itself.
		ownerOfKind := !value.IsObject() && slices.ContainsFunc(o.Owners, func(owner snapshot.Owner) bool { return owner.Kind == kind && owner.Name != name })
		lead.Dangles = lead.Dangles && presence == snapshot.Absent && !ownerOfKind
	}
	return lead, true
}

// inNamespaceBeside looks for an object in the namespaces that fields such as secretNamespace or targetNamespace give.
func (g *Graph) inNamespaceBeside(ref Reference, holder gjson.Result) *snapshot.Object {
	for key, value := range holder.ForEach {
		if ref.Namespace == "" || value.Str == "" || !strings.HasSuffix(strings.ToLower(key.Str), "namespace") {
			continue
		}
		if found, _ := g.lookFor(Reference{Kind: ref.Kind, Namespace: value.Str, Name: ref.Name}); found != nil {
			return found
		}
	}
	return nil
}

// lookFor is Get for a kind that may be a guess, which must not become a gap or be missing for want of a CRD.
func (g *Graph) lookFor(ref Reference) (*snapshot.Object, snapshot.Presence) {
	switch {
	case g.Serves(ref.Kind):
		return g.Get(ref.Kind, ref.Namespace, ref.Name)
	case g.purged(ref.Kind, ref.Namespace) && !clusterWide.MatchString(ref.Kind.Kind) && !g.servesNamesake(ref.Kind):
		return nil, snapshot.Absent
	default:
		return nil, snapshot.Unknown
	}
}

// servesNamesake reports whether Kubernetes has a kind of the same name, so that the guess of the group is likely wrong.
func (g *Graph) servesNamesake(kind schema.GroupKind) bool {
	return slices.ContainsFunc(lo.Keys(g.Snapshot.API().Resources), func(other schema.GroupKind) bool {
		return strings.EqualFold(other.Kind, kind.Kind) && !upstream.IsCustom(other)
	})
}

// stemOf takes the ending off a field's name, and reports whether it had one that marks a reference.
func stemOf(key string) (stem string, marked bool) {
	for _, ending := range []string{"RefName", "Refs", "Ref", "References", "Reference", "Name"} {
		if stem, ok := strings.CutSuffix(key, ending); ok {
			return strings.ToLower(stem), true
		}
	}
	return strings.ToLower(key), false
}

func isClusterStem(stem string) bool { return strings.HasSuffix(stem, "cluster") }

// namesSecretAlone tells credentialsSecret, which names a Secret, from tokenSecret, which may hold one.
func namesSecretAlone(stem string) bool {
	before, ok := strings.CutSuffix(stem, "secret")
	return ok && slices.ContainsFunc([]string{"credentials", "credential", "creds", "kubeconfig", "existing"}, func(word string) bool { return strings.HasSuffix(before, word) })
}
