package azure

import (
	"context"
	"fmt"
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
)

// recordedIDs leaves out what is no ARM id in the cluster's subscription. Inspect says why nothing is known of that.
func (v *surveyor) recordedIDs() (ids []resourceID) {
	for _, entry := range v.scope.Recorded {
		id, err := v.arm.parse(entry.ID)
		if err == nil {
			ids = append(ids, id)
		}
	}
	return ids
}

// readRecorded reads what the record names, and the contents of each group among that which could go.
func (v *surveyor) readRecorded(ctx context.Context) {
	v.mustRead(ctx, v.recordedIDs())
	book := addressBook{session: v.arm, sources: map[string]source{}}
	for _, entry := range v.scope.Recorded {
		if !isAddress(entry.CloudResource) {
			continue
		}
		if found := book.resolve(ctx, entry.ID).resource; found != nil {
			v.alias(v.add(found), entry)
		}
	}
	for _, it := range v.sorted() {
		if it.id.kind == kindGroup && v.mayGo(it) {
			v.readMembers(ctx, it)
		}
	}
}

// readAll enters each id as present or absent, and returns by key why it could do neither.
func (v *surveyor) readAll(ctx context.Context, ids []resourceID) map[string]error {
	failures := map[string]error{}
	for key, a := range v.arm.lookup(ctx, slices.DeleteFunc(slices.Clone(ids), func(id resourceID) bool { return v.settled(id.key) })) {
		switch {
		case a.resource != nil:
			v.add(a.resource)
		case a.absent():
			v.absent[key] = true
		default:
			failures[key] = a.err
		}
	}
	return failures
}

// mustRead is readAll where each failure is the survey's.
func (v *surveyor) mustRead(ctx context.Context, ids []resourceID) {
	failures := v.readAll(ctx, ids)
	for _, id := range ids {
		if err := failures[id.key]; err != nil {
			v.problem(fmt.Errorf("reading %s: %w", id, err))
		}
	}
}

// matchAddresses finds the recorded addresses among what has been read already.
func (v *surveyor) matchAddresses() {
	items := v.sorted()
	for _, entry := range v.scope.Recorded {
		if !isAddress(entry.CloudResource) {
			continue
		}
		i := slices.IndexFunc(items, func(it *item) bool { return v.bears(it.resource, entry.ID) })
		if i >= 0 {
			v.alias(items[i], entry)
		}
	}
}

func (v *surveyor) alias(it *item, entry v1alpha1.RecordedResource) {
	v.addresses[it.id.key] = append(v.addresses[it.id.key], entry.ID)
	v.entries[it.id.key] = append(v.entries[it.id.key], entry)
}

// readAges takes from each group's index what the resources do not say: when
// a network resource was made, and whether another cluster lives beside a volume.
func (v *surveyor) readAges(ctx context.Context) {
	failures := map[string]error{}
	for _, it := range v.sorted() {
		if it.id.nested() || it.id.kind == kindGroup || it.id.kind == kindRoleAssignment {
			continue
		}
		group := it.id.groupID()
		needsIndex := v.tied(it) && (it.created().IsZero() || v.ties(it).Provisioned && v.livesIn(group.name))
		if needsIndex && v.indexes[group.key] == nil {
			failures[group.key] = v.readGroupIndex(ctx, group)
		}
		var indexed *resource
		if index := v.indexes[group.key]; index != nil {
			indexed = index.indexed[it.id.key]
		}
		switch {
		case indexed != nil:
			it.CreatedTime = indexed.CreatedTime
		case needsIndex && failures[group.key] != nil:
			v.unreadable(it, failures[group.key])
		case needsIndex && it.created().IsZero() && v.scope.Extent == cloud.ExtentRecorded:
			it.unread = "Azure does not list it yet, so it may be newer than the deletion"
		}
	}
}

func (v *surveyor) readGroupIndex(ctx context.Context, id resourceID) error {
	v.indexes[id.key] = &groupIndex{}
	indexed, err := v.arm.index(ctx, id)
	var group answer
	if err == nil && v.livesIn(id.name) && !v.madeByHyperShift(id.name) {
		group = v.arm.read(ctx, id)
		err = group.err
	}
	if err != nil {
		return fmt.Errorf("listing resource group %s: %w", id.name, err)
	}
	v.indexes[id.key] = v.newGroupIndex(id, group.resource, indexed, nil)
	return nil
}
