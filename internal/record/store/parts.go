package store

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
)

// partBytes leaves room under etcd's 1.5 MiB for the head's own fields.
const partBytes = 512 << 10

// entries are the lists of a record that grow with the cluster.
type entries struct {
	Inventory []v1alpha1.Ref
	Releases  []v1alpha1.RecordedRelease
	Resources []v1alpha1.RecordedResource
}

// split returns the record's head, and the entries that do not fit in it. Each
// list is cut on its own and only grows at its end, so most parts stay as they were.
func split(r *record.Record) (head *record.Record, parts []entries) {
	inventory, a := chunks(r.Status.Inventory)
	releases, b := chunks(r.Status.Releases)
	resources, c := chunks(r.Status.Resources)
	head = new(*r)
	if a+b+c <= partBytes {
		return head, nil
	}
	head.Status.Inventory, head.Status.Releases, head.Status.Resources = nil, nil, nil
	for _, chunk := range inventory {
		parts = append(parts, entries{Inventory: chunk})
	}
	for _, chunk := range releases {
		parts = append(parts, entries{Releases: chunk})
	}
	for _, chunk := range resources {
		parts = append(parts, entries{Resources: chunk})
	}
	return head, parts
}

func chunks[T any](items []T) (all [][]T, total int) {
	from, size := 0, 0
	for i := range items {
		data, _ := json.Marshal(&items[i]) // plain data always marshals
		if size+len(data) > partBytes && i > from {
			all, from, size = append(all, items[from:i]), i, 0
		}
		size, total = size+len(data), total+len(data)
	}
	if from < len(items) {
		all = append(all, items[from:])
	}
	return all, total
}

func (e entries) digest() string {
	data, _ := json.Marshal(e) // plain data always marshals
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:10])
}

// appendPart adds a part's entries to its head, and its flaw.
func appendPart(head, part *record.Record) {
	if part.Flaw != nil && !record.Damaged(head) {
		head.Flaw = part.Flaw
	}
	head.Status.Inventory = append(head.Status.Inventory, part.Status.Inventory...)
	head.Status.Releases = append(head.Status.Releases, part.Status.Releases...)
	head.Status.Resources = append(head.Status.Resources, part.Status.Resources...)
}
