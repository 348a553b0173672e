package store

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"reflect"
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
)

// partBytes leaves room under etcd's 1.5 MiB for the head's own fields.
const partBytes = 512 << 10

// fewEntries is the length up to which a list's last part takes in new entries. After a longer one they start another.
const fewEntries = 64

// entries are the lists of a record that grow with the cluster.
type entries struct {
	Inventory []v1alpha1.Ref
	Releases  []v1alpha1.RecordedRelease
	Resources []v1alpha1.RecordedResource
}

// part is some entries of one list, with the name that they are stored under if they are.
type part struct {
	name string
	entries
}

// split returns the record's head, and the entries that do not fit in it. Each list is cut on its own and only
// grows at its end, so most parts stay as they were. earlier are the parts of the last save, if they are known.
func split(r *record.Record, earlier []part) (head *record.Record, parts []part) {
	head = new(*r)
	all := entries{r.Status.Inventory, r.Status.Releases, r.Status.Resources}
	if len(earlier) == 0 && len(encoded(all)) <= partBytes {
		return head, nil
	}
	head.Status.Inventory, head.Status.Releases, head.Status.Resources = nil, nil, nil
	return head, slices.Concat(
		cut(all, earlier, func(e *entries) *[]v1alpha1.Ref { return &e.Inventory }),
		cut(all, earlier, func(e *entries) *[]v1alpha1.RecordedRelease { return &e.Releases }),
		cut(all, earlier, func(e *entries) *[]v1alpha1.RecordedResource { return &e.Resources }),
	)
}

// cut divides one list where it was divided before, so that only the parts whose entries have changed are written again.
func cut[T any](all entries, earlier []part, list func(*entries) *[]T) (parts []part) {
	add := func(items []T) {
		for _, chunk := range chunks(items) {
			var p part
			// A part outlasts the save, and the run goes on changing its record.
			*list(&p.entries) = slices.Clone(chunk)
			parts = append(parts, p)
		}
	}
	rest := *list(&all)
	earlier = lo.Filter(earlier, func(p part, _ int) bool { return len(*list(&p.entries)) > 0 })
	for i, p := range earlier {
		was := *list(&p.entries)
		if len(was) > len(rest) || (i == len(earlier)-1 && len(was) < fewEntries) {
			break
		}
		if reflect.DeepEqual(was, rest[:len(was)]) {
			parts = append(parts, p)
		} else {
			add(rest[:len(was)])
		}
		rest = rest[len(was):]
	}
	add(rest)
	return parts
}

func chunks[T any](items []T) (all [][]T) {
	from, size := 0, 0
	for i := range items {
		length := len(encoded(&items[i]))
		if size+length > partBytes && i > from {
			all, from, size = append(all, items[from:i]), i, 0
		}
		size += length
	}
	if from < len(items) {
		all = append(all, items[from:])
	}
	return all
}

func encoded(plain any) []byte {
	data, _ := json.Marshal(plain) // plain data always marshals
	return data
}

func (e entries) digest() string {
	sum := sha256.Sum256(encoded(e))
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
