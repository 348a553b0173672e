package dump

import (
	"cmp"
	"path"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/version"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// scope is the unit of coverage: a kind in a namespace.
type scope struct {
	kind      schema.GroupKind
	namespace string
}

type identity struct {
	scope
	name string
}

func identify(o *snapshot.Object) identity { return identity{scope{o.Kind, o.Namespace}, o.Name} }

type emptyList struct {
	// kind is zero unless the list is typed.
	kind  schema.GroupKind
	place place
}

// witness is what the files that hold a scope's objects prove.
type witness struct {
	// archives holds those of the files that vouch for the whole scope; "" stands for no archive.
	archives map[string]bool
	backup   bool
}

// gathering is one cluster's objects as they come in.
type gathering struct {
	id      clusterID
	objects map[identity]found
	empties []emptyList
	losses  []loss
	// witnesses has an entry for each scope that has held an object.
	witnesses map[scope]*witness
	// perObject lists, by folder, the scopes that are kept there one object to a file.
	perObject map[string]map[scope]bool
	plurals   map[schema.GroupKind]string
	newest    time.Time
	// manages is true if the cluster holds other clusters' objects.
	manages bool
	moved   bool
	// late holds the damage found in bodies since the last snapshot was made.
	late []lateDamage
}

func newGathering(id clusterID) *gathering {
	return &gathering{
		id: id, objects: map[identity]found{}, witnesses: map[scope]*witness{},
		perObject: map[string]map[scope]bool{}, plurals: map[schema.GroupKind]string{},
	}
}

func (g *gathering) add(o found) scope {
	if o.Kind == newEvent {
		o.Object = coreEvent(o.Object)
	}
	g.newest = lo.Latest(g.newest, o.newest)
	// A template in the artifacts also holds a Cluster, but one that never had a UID.
	g.manages = g.manages || (o.UID != "" && (o.Kind == upstream.Cluster || o.Kind == upstream.HostedCluster))
	id := identify(o.Object)
	if held, ok := g.objects[id]; !ok || compareCopies(o, held) > 0 {
		g.objects[id] = o
	}
	return id.scope
}

// compareCopies ranks two copies of an object, whichever was read first.
func compareCopies(a, b found) int {
	if c := cmp.Or(
		// Resource versions are decimal numbers of any length.
		cmp.Compare(len(a.ResourceVersion), len(b.ResourceVersion)),
		strings.Compare(a.ResourceVersion, b.ResourceVersion),
		trueFirst(b.gone, a.gone),
		trueFirst(a.Partial, b.Partial),
		a.newest.Compare(b.newest),
		strings.Compare(string(a.UID), string(b.UID)),
		cmp.Compare(len(a.Managers), len(b.Managers)),
	); c != 0 {
		return c
	}
	if a.Version != b.Version {
		return version.CompareKubeAwareVersionStrings(a.Version, b.Version)
	}
	// Copies with one resource version are the same, so it is not worth converting both to compare them.
	if a.body != nil && b.body != nil && a.ResourceVersion != "" {
		return 0
	}
	if c := cmp.Or(cmp.Compare(len(a.Body()), len(b.Body())), strings.Compare(a.Body(), b.Body())); c != 0 || a.ResourceVersion != "" {
		return c
	}
	// With no version to go by, the metadata may differ too.
	metaA, metaB := a.Meta(), b.Meta()
	return strings.Compare(metaA.String(), metaB.String())
}

// noteFile records what a file that has been read proves about its scopes.
func (g *gathering) noteFile(f *reading) {
	for at := range f.scopes {
		w := g.witnesses[at]
		if w == nil {
			w = &witness{archives: map[string]bool{}}
			g.witnesses[at] = w
		}
		switch {
		case f.place.tool == velero:
			w.backup = true
		case at.namespace != "" || !f.place.single:
			w.archives[f.archive] = true
		}
		if r := f.place.resource; r.Group == at.kind.Group && isPluralOf(r.Resource, at.kind.Kind) {
			g.plurals[at.kind] = r.Resource
		}
		if f.objects == 1 && !f.listed {
			folder := path.Dir(f.path)
			if g.perObject[folder] == nil {
				g.perObject[folder] = map[scope]bool{}
			}
			g.perObject[folder][at] = true
		}
		g.moved = g.moved || (f.place.tool == clusterctlMove && at.kind == upstream.Cluster)
	}
}

func isPluralOf(plural, kind string) bool {
	stem := len(kind) - 1
	return len(plural) >= len(kind) && len(plural) <= len(kind)+2 && strings.EqualFold(plural[:stem], kind[:stem])
}

// assignUIDs makes up the UIDs that an export or an editor stripped, and joins
// owners by name wherever either end lacked one.
func (g *gathering) assignUIDs() {
	for id, o := range g.objects {
		if o.UID == "" {
			o.UID = id.syntheticUID()
		}
	}
	for _, o := range g.objects {
		for i := range o.Owners {
			ref := &o.Owners[i]
			id := identity{scope{ref.Kind, o.Namespace}, ref.Name}
			owner, ok := g.objects[id]
			if !ok {
				owner, ok = g.objects[identity{scope{kind: ref.Kind}, ref.Name}]
			}
			switch {
			case !ok && ref.UID == "":
				ref.UID = id.syntheticUID()
			case ok && ref.UID != owner.UID && (ref.UID == "" || owner.UID == identify(owner.Object).syntheticUID()):
				ref.UID = owner.UID
			}
		}
	}
}

func (id identity) syntheticUID() types.UID {
	return types.UID(uuid.NewSHA1(uuid.NameSpaceURL, []byte("teardown.dev/"+id.kind.String()+"/"+id.namespace+"/"+id.name)).String())
}
