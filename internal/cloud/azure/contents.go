package azure

import (
	"context"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"
)

// index lists a group's resources of every type, with their tags and creation times but no properties.
func (s *session) index(ctx context.Context, group resourceID) ([]*resource, error) {
	indexed, err := s.list(ctx, group.path+"/resources", kindGroup, url.Values{"$expand": {"createdTime"}})
	// A nested resource, such as a VM's extension, is judged with what it is nested in.
	return slices.DeleteFunc(indexed, func(r *resource) bool { return r.id.nested() }), err
}

// contents returns a group's index and its typed lists, either of which may lag, and an error for what it could not list.
func (s *session) contents(ctx context.Context, group resourceID, kinds []string) (indexed, listed []*resource, err error) {
	indexed, err = s.index(ctx, group)
	lists, errs := make([][]*resource, len(kinds)), make([]error, len(kinds))
	inParallel(parallelism, kinds, func(i int, kind string) {
		lists[i], errs[i] = s.list(ctx, group.collection(kind), kind, nil)
	})
	for _, err := range append(errs, err) {
		if err != nil && !provesAbsent(err, group) {
			return indexed, slices.Concat(lists...), fmt.Errorf("listing resource group %s: %w", group.name, err)
		}
	}
	return indexed, slices.Concat(lists...), nil
}

// rights are what the caller's roles allow in one group. They matter because
// ARM drops from a list, with no error, whatever the caller may not read.
type rights []role

type role struct{ Actions, NotActions []string }

func (s *session) rightsIn(ctx context.Context, group resourceID) (rights, error) {
	all, err := pages[role](ctx, s, group.collection(kindPermission), kindPermission, nil)
	if err != nil && !provesAbsent(err, group) {
		return nil, fmt.Errorf("asking what the credentials may read in resource group %s: %w", group.name, err)
	}
	return all, nil
}

// hide reports whether the roles fall short of reading a type, or every type if kind is "*".
// The caller has just read the group, so a cloud that names no role at all does not report rights.
func (all rights) hide(kind string) bool {
	action := kind + "/read"
	grants := func(pattern string) bool { return matchesAction(pattern, action) }
	withholds := grants
	if kind == "*" {
		withholds = func(pattern string) bool {
			return strings.HasSuffix(pattern, "*") || strings.HasSuffix(strings.ToLower(pattern), "/read")
		}
	}
	for _, role := range all {
		if slices.ContainsFunc(role.Actions, grants) && !slices.ContainsFunc(role.NotActions, withholds) {
			return false
		}
	}
	return len(all) > 0
}

// matchesAction takes out the slashes, because Azure's wildcard spans them and path.Match's does not.
func matchesAction(pattern, action string) bool {
	flatten := func(text string) string { return strings.ReplaceAll(strings.ToLower(text), "/", ":") }
	matches, err := path.Match(flatten(pattern), flatten(action))
	return err == nil && matches
}
