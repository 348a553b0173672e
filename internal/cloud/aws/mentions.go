package aws

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
)

// mention is an entry of the record whose id is within the credentials' reach.
type mention struct {
	v1alpha1.RecordedResource
	ref ref
}

// mentions holds the entries by the id that they are looked up by.
type mentions map[string][]mention

// mentionsOf leaves out the entries that cannot be asked about. Inspect says why.
func (s *session) mentionsOf(entries []v1alpha1.RecordedResource) mentions {
	all := mentions{}
	for _, entry := range entries {
		r, err := parseRef(entry.CloudResource)
		if err != nil || s.outOfReach(r) != nil {
			continue
		}
		if r.reusable && r.account == "" {
			r.account = s.home().id
		}
		all[r.id] = append(all[r.id], mention{entry, r})
	}
	return all
}

func (m mentions) refs() []ref {
	return each(slices.Concat(lo.Values(m)...), func(entry mention) ref { return entry.ref })
}

// of returns the entries that name an item. A record may name one by its ARN and by its host.
func (m mentions) of(it *item) []mention {
	var naming []mention
	for _, name := range slices.Compact(it.names()) {
		for _, entry := range m[name] {
			if entry.ref.kind == it.kind && (entry.ref.account == "" || entry.ref.account == it.owner) {
				naming = append(naming, entry)
			}
		}
	}
	return naming
}

func hasOrigin(entries []mention, origin v1alpha1.Origin) bool {
	return slices.ContainsFunc(entries, func(entry mention) bool { return entry.Origin == origin })
}

// madeFor returns the object of the management cluster for which Kubernetes made the item, as the item itself shows.
func madeFor(it *item, entries []mention) *v1alpha1.Ref {
	for _, entry := range entries {
		if entry.Origin == v1alpha1.OriginObject && entry.Object != nil && bearsMarkOf(it, *entry.Object) {
			return entry.Object
		}
	}
	return nil
}

func bearsMarkOf(it *item, o v1alpha1.Ref) bool {
	switch {
	case it.kind == kindVolume && o.Kind == "PersistentVolume":
		return o.Name != "" && (it.tags[csiVolumeTag] == o.Name || it.tags[volumeNameTag] == o.Name)
	case it.kind == kindSnapshot && o.Kind == "VolumeSnapshotContent":
		// Both names end in the UID of the VolumeSnapshot.
		uid, provisioned := strings.CutPrefix(o.Name, "snapcontent-")
		return provisioned && it.tags[csiSnapshotTag] == "snapshot-"+uid
	case it.kind == kindLoadBalancer && o.Kind == "Service":
		return o.UID != "" && it.isNamed(serviceBalancerName(string(o.UID)))
	default:
		return false
	}
}
