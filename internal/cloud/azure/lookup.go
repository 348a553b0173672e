package azure

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/google/uuid"
)

// listAbove is the most resources of one group and type that are read one by one.
// A list costs two calls.
const listAbove = 2

// answer is what Azure said of one id: the resource, an error, or with neither, that it is absent.
type answer struct {
	resource *resource
	err      error
	// how says what proved absence.
	how string
}

func (a answer) absent() bool { return a.resource == nil && a.err == nil && a.how != "" }

func absence(err error, id resourceID) answer {
	if hasCode(err, codeGroupNotFound) {
		return answer{how: "resource group " + id.group + " does not exist"}
	}
	return answer{how: "Azure says that it does not exist"}
}

func (s *session) read(ctx context.Context, id resourceID) answer {
	r, err := s.get(ctx, id)
	if provesAbsent(err, id) {
		return absence(err, id)
	}
	return answer{resource: r, err: err}
}

// lookup answers for each id, by key, asking once per group and type where that is cheaper.
func (s *session) lookup(ctx context.Context, ids []resourceID) map[string]answer {
	answers := make(map[string]answer, len(ids))
	byCollection := map[string][]resourceID{}
	for _, id := range ids {
		if _, repeated := answers[id.key]; !repeated {
			answers[id.key] = answer{}
			collection := id.key[:strings.LastIndex(id.key, "/")]
			byCollection[collection] = append(byCollection[collection], id)
		}
	}
	var batches [][]resourceID
	for _, members := range byCollection {
		if len(members) > listAbove && slices.Contains(numerous, members[0].kind) {
			batches = append(batches, members)
		} else {
			batches = slices.AppendSeq(batches, slices.Chunk(members, 1))
		}
	}
	results := make([][]answer, len(batches))
	inParallel(parallelism, batches, func(i int, batch []resourceID) {
		if len(batch) == 1 {
			results[i] = []answer{s.read(ctx, batch[0])}
		} else {
			results[i] = s.readByList(ctx, batch)
		}
	})
	for i, batch := range batches {
		for j, id := range batch {
			answers[id.key] = results[i][j]
		}
	}
	return answers
}

func (s *session) readByList(ctx context.Context, ids []resourceID) []answer {
	first := ids[0]
	listed, err := s.list(ctx, first.collection(first.kind), first.kind, nil)
	byKey := map[string]*resource{}
	for _, r := range listed {
		byKey[r.id.key] = r
	}
	missing := answer{err: err}
	if provesAbsent(err, first.groupID()) {
		missing = absence(err, first)
	} else if err == nil && slices.ContainsFunc(ids, func(id resourceID) bool { return byKey[id.key] == nil }) {
		if missing.err = s.proveVisible(ctx, first, first.kind); missing.err == nil {
			missing.how = fmt.Sprintf("not in the full %s list of resource group %s", kindOf(first.kind).noun, first.group)
		}
	}
	answers := make([]answer, len(ids))
	for i, id := range ids {
		if answers[i] = missing; byKey[id.key] != nil {
			answers[i] = answer{resource: byKey[id.key]}
		}
	}
	return answers
}

// proveVisible shows that a list hid nothing. ARM drops from a list whatever the
// caller may not read, but it authorizes a direct read before it looks. So a name
// that nobody uses gives 404 only if the right to read covers the whole group.
func (s *session) proveVisible(ctx context.Context, group resourceID, kind string) error {
	switch a := s.read(ctx, group.member(kind, probeName())); {
	case a.err != nil:
		return fmt.Errorf("the %s list may hide what these credentials cannot read: %w", kindOf(kind).noun, a.err)
	case !a.absent():
		return errors.New("the cloud claims to have a resource that cannot exist")
	}
	return nil
}

// probeName is stable, so that a refusal reads the same on every check.
func probeName() string {
	return "teardown-probe-" + uuid.NewSHA1(uuid.NameSpaceDNS, []byte("teardown.dev")).String()
}

// index lists a group's resources with their creation times. It lags and
// has no properties, so it suggests what to read and never proves absence.
func (s *session) index(ctx context.Context, group resourceID) ([]*resource, error) {
	return s.list(ctx, group.groupID().path+"/resources", kindGroup, url.Values{"$expand": {"createdTime"}})
}

// contents returns what a group holds, as far as it can be seen, and an error for the rest.
// Only the numerous types come with their properties.
func (s *session) contents(ctx context.Context, group resourceID) ([]*resource, error) {
	indexed, err := s.index(ctx, group)
	lists, errs := make([][]*resource, len(numerous)), make([]error, len(numerous))
	inParallel(parallelism, numerous, func(i int, kind string) {
		if lists[i], errs[i] = s.list(ctx, group.collection(kind), kind, nil); errs[i] == nil {
			errs[i] = s.proveVisible(ctx, group, kind)
		}
	})
	all := slices.Concat(lists...)
	created := map[string]string{}
	for _, r := range indexed {
		created[r.id.key] = r.CreatedTime
		if !slices.Contains(numerous, r.id.kind) && !r.id.nested() {
			all = append(all, r)
		}
	}
	for _, r := range all {
		r.CreatedTime = created[r.id.key]
	}
	slices.SortFunc(all, func(a, b *resource) int { return strings.Compare(a.id.key, b.id.key) })
	for _, err := range append(errs, err) {
		if err != nil && !provesAbsent(err, group) {
			return all, fmt.Errorf("listing resource group %s: %w", group.name, err)
		}
	}
	return all, nil
}

func (s *session) loadLinks(ctx context.Context, zone *resource) (err error) {
	if zone.id.kind == kindPrivateZone {
		zone.links, err = s.list(ctx, zone.id.path+"/virtualNetworkLinks", kindZoneLink, nil)
	}
	return err
}
