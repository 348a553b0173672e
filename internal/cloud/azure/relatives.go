package azure

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/teardown/teardown/internal/cloud"
)

// readRelatives reads, for each item that is tied to the cluster, its parts, its users and what it is a part of.
// What it finds may be tied in turn, so it goes on until there is nothing new.
func (v *surveyor) readRelatives(ctx context.Context) {
	done := map[*item]bool{}
	for {
		batch := slices.DeleteFunc(v.sorted(), func(it *item) bool { return done[it] || !v.tied(it) })
		if len(batch) == 0 {
			return
		}
		var ids []resourceID
		for _, it := range batch {
			done[it] = true
			v.readChildren(ctx, it)
			ids = append(ids, v.relativesOf(it)...)
		}
		ids = slices.DeleteFunc(ids, func(id resourceID) bool { return v.settled(id.key) })
		failures := v.readAll(ctx, ids)
		for _, id := range ids {
			if it := v.items[id.key]; it != nil {
				it.beside = v.indexes[id.groupID().key] == nil
			}
		}
		for _, it := range batch {
			v.noteUnreadRelatives(it, failures)
		}
	}
}

// relativesOf returns the ids of the resources that bear on an item's judgement.
func (v *surveyor) relativesOf(it *item) (ids []resourceID) {
	texts := slices.Concat(it.dependants(), it.attachments(), it.users())
	if v.carriesServices(it.id) {
		// Its addresses tell whether it still carries a Service.
		texts = append(texts, it.uses()...)
	}
	for _, text := range texts {
		id, err := v.arm.parse(text)
		if err == nil && id.kind != kindGroup {
			ids = append(ids, id.top())
		}
	}
	return append(ids, v.wholesOf(it)...)
}

// wholesOf returns the ids of what an item may be a part of, where a list of its group has not shown that already.
func (v *surveyor) wholesOf(it *item) []resourceID {
	switch {
	case v.scope.Extent != cloud.ExtentRecorded || offersProof(v.ties(it)) || v.wholeOf(it) != nil:
		return nil
	case it.id.nested():
		return []resourceID{it.id.top()}
	case mayStoreBootImage(it.id):
		return []resourceID{it.id.member(kindImage, bootImage)}
	}
	return machineIDs(it.resource)
}

// noteUnreadRelatives passes over users, since one that could not be read is taken to stay.
func (v *surveyor) noteUnreadRelatives(it *item, failures map[string]error) {
	needed := it.dependants()
	if v.carriesServices(it.id) {
		needed = append(needed, it.uses()...)
	}
	for _, id := range v.wholesOf(it) {
		needed = append(needed, id.path)
	}
	for _, id := range needed {
		if err := failures[keyOf(id)]; err != nil {
			v.unreadable(it, fmt.Errorf("reading %s: %w", id, err))
		}
	}
	for _, id := range it.attachments() {
		attached, err := parseID(id)
		if err != nil || failures[attached.key] == nil {
			continue
		}
		if group := v.items[attached.groupID().key]; group != nil && group.opened {
			v.unreadable(group, fmt.Errorf("reading %s: %w", attached, failures[attached.key]))
		}
	}
}

func (v *surveyor) readChildren(ctx context.Context, it *item) {
	var children []*resource
	var err error
	switch it.id.kind {
	case kindNetwork:
		children = subnetsOf(it.resource)
	case kindZone, kindPrivateZone:
		children, err = v.arm.zoneContents(ctx, it.id)
	case kindStorage:
		if v.imageOf(it) != nil {
			it.onlyBootImage = v.arm.hasOnlyBootImage(ctx, it.id)
		}
		return
	default:
		return
	}
	v.enterChildren(it, children, err)
}

// enterChildren takes a container's contents, or the failure to list them.
func (v *surveyor) enterChildren(it *item, children []*resource, err error) {
	if err != nil {
		v.unreadable(it, fmt.Errorf("listing %s: %w", it.id, err))
	}
	for _, child := range children {
		it.children = append(it.children, v.add(child))
	}
	// A zone's links may be its proof, so they are entered first.
	it.opened = err == nil && v.mayGo(it)
}

func subnetsOf(network *resource) (subnets []*resource) {
	for _, subnet := range network.Properties.Subnets {
		id, err := parseID(subnet.ID)
		if err == nil && network.id.contains(id.key) {
			subnets = append(subnets, &resource{id: id, ID: subnet.ID, Properties: subnet.Properties})
		}
	}
	return subnets
}

// zoneContents returns a zone's links and records, but for the records that every zone has.
func (s *session) zoneContents(ctx context.Context, zone resourceID) ([]*resource, error) {
	collections := []string{"all"}
	if zone.kind == kindPrivateZone {
		collections = []string{"ALL", "virtualNetworkLinks"}
	}
	var all []*resource
	for _, collection := range collections {
		listed, err := s.list(ctx, zone.path+"/"+collection, zone.kind, nil)
		if err != nil && !provesAbsent(err, zone) {
			return nil, err
		}
		all = append(all, listed...)
	}
	return slices.DeleteFunc(all, func(r *resource) bool {
		return r.id.name == "@" && (strings.HasSuffix(r.id.kind, "/soa") || strings.HasSuffix(r.id.kind, "/ns"))
	}), nil
}

// hasOnlyBootImage is false too if the containers cannot be listed: the account then counts as data.
func (s *session) hasOnlyBootImage(ctx context.Context, account resourceID) bool {
	containers, err := s.list(ctx, account.path+"/blobServices/default/containers", kindStorage, nil)
	return err == nil && len(containers) == 1 && containers[0].id.name == "vhd"
}
