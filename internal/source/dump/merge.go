package dump

import (
	"cmp"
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

func scopeOf(o *snapshot.Object) scope { return scope{o.Kind, o.Namespace} }

type emptyList struct {
	// kind is zero unless the list is typed.
	kind  schema.GroupKind
	place place
}

// gathering is one cluster's objects as they come in.
type gathering struct {
	id      clusterID
	objects map[snapshot.ID]found
	sources []*source
	empties []emptyList
	losses  []loss
	logs    []logFile
	// broken holds the dump's archives that could not be read to their end.
	broken archiveSet
	// stamp is the time in the timestamp file, and newest the last one in any object.
	stamp, newest time.Time
	// manages is true if the cluster holds other clusters' objects.
	manages bool
	// late holds the damage found in bodies since the last snapshot was made.
	late []lateDamage
}

func (g *gathering) add(o found) scope {
	g.newest = lo.Latest(g.newest, o.newest)
	// A template in the artifacts also holds a Cluster, but one that never had a UID.
	g.manages = g.manages || (o.UID != "" && upstream.IsCluster(o.Kind))
	if held, ok := g.objects[o.ID()]; !ok || compareCopies(o, held) > 0 {
		g.objects[o.ID()] = o
	}
	return scopeOf(o.Object)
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
	if a.ResourceVersion != "" && (a.lazyYAML() && b.lazyYAML() || a.body != nil && b.body != nil && a.body.equal(b.body.packed)) {
		return 0
	}
	if c := cmp.Or(cmp.Compare(len(a.Body()), len(b.Body())), strings.Compare(a.Body(), b.Body())); c != 0 || a.ResourceVersion != "" {
		return c
	}
	// With no version to go by, the metadata may differ too.
	metaA, metaB := a.Meta(), b.Meta()
	return strings.Compare(metaA.String(), metaB.String())
}

// assignUIDs makes up the UIDs that an export or an editor stripped, and joins
// owners by name wherever either end lacked one.
func (g *gathering) assignUIDs() {
	for id, o := range g.objects {
		if o.UID == "" {
			o.UID = syntheticUID(id)
		}
	}
	for _, o := range g.objects {
		for i := range o.Owners {
			ref := &o.Owners[i]
			id := snapshot.ID{Kind: ref.Kind, Namespace: o.Namespace, Name: ref.Name}
			owner, ok := g.objects[id]
			if !ok {
				owner, ok = g.objects[snapshot.ID{Kind: ref.Kind, Name: ref.Name}]
			}
			switch {
			case !ok && ref.UID == "":
				ref.UID = syntheticUID(id)
			case ok && ref.UID != owner.UID && (ref.UID == "" || owner.UID == syntheticUID(owner.ID())):
				ref.UID = owner.UID
			}
		}
	}
}

func syntheticUID(id snapshot.ID) types.UID {
	return types.UID(uuid.NewSHA1(uuid.NameSpaceURL, []byte("teardown.dev/"+id.Kind.String()+"/"+id.Namespace+"/"+id.Name)).String())
}
