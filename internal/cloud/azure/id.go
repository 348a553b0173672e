package azure

import (
	"errors"
	"strings"
	"unicode"
)

// resourceID is an ARM id at or below a resource group.
type resourceID struct {
	// path keeps the spelling that was given; key is for comparing, which ARM does without case.
	path, key           string
	subscription, group string
	// kind is the resource type in lower case.
	kind, name string
	// opaque is true of a listed id that parseID refuses. No call is ever made about it.
	opaque bool
}

var errNotAnID = errors.New("not the ARM id of a resource group or of a resource in one")

// parseID is stricter than the SDK's parser. Ids come from clusters, and one that
// names a collection or holds ".." must not become a call about something else.
func parseID(text string) (resourceID, error) {
	path := "/" + strings.Trim(strings.TrimPrefix(text, "azure://"), "/")
	parts := strings.Split(path[1:], "/")
	if len(parts) < 4 || len(parts)%2 != 0 || !strings.EqualFold(parts[0], "subscriptions") || !strings.EqualFold(parts[2], "resourceGroups") {
		return resourceID{}, errNotAnID
	}
	for _, part := range parts {
		if strings.Trim(part, ". ") == "" || strings.TrimSpace(part) != part || strings.ContainsAny(part, `?#%\`) || strings.ContainsFunc(part, unicode.IsControl) {
			return resourceID{}, errNotAnID
		}
	}
	id := resourceID{path: path, key: strings.ToLower(path), subscription: parts[1], group: parts[3], kind: kindGroup, name: parts[len(parts)-1]}
	for i := 4; i < len(parts); i += 2 {
		provider := strings.EqualFold(parts[i], "providers")
		switch {
		case provider && i+2 < len(parts):
			id.kind = strings.ToLower(parts[i+1])
		case provider || i == 4:
			return resourceID{}, errNotAnID
		default:
			id.kind += "/" + strings.ToLower(parts[i])
		}
	}
	return id, nil
}

func opaqueID(text string) resourceID {
	return resourceID{path: text, key: strings.ToLower(text), kind: "resource", name: lastName(text), opaque: true}
}

func lastName(id string) string { return id[strings.LastIndex(id, "/")+1:] }

// keyOf is the key of an ARM id. Any other text is its own key.
func keyOf(text string) string {
	id, err := parseID(text)
	if err != nil {
		return text
	}
	return id.key
}

func groupID(subscription, group string) (resourceID, error) {
	if strings.Contains(subscription+group, "/") {
		return resourceID{}, errNotAnID
	}
	return parseID("/subscriptions/" + subscription + "/resourceGroups/" + group)
}

// prefix is the id cut to its first n segments, or the id itself if it has no more.
func (id resourceID) prefix(n int) resourceID {
	if parts := strings.Split(id.path, "/"); len(parts) > n+1 {
		if outer, err := parseID(strings.Join(parts[:n+1], "/")); err == nil {
			return outer
		}
	}
	return id
}

func (id resourceID) groupID() resourceID { return id.prefix(4) }

// top is the top-level resource that a nested one belongs to.
func (id resourceID) top() resourceID { return id.prefix(8) }

// enclosing are the resources that the id is nested in, innermost first, and then its group.
func (id resourceID) enclosing() []resourceID {
	var enclosing []resourceID
	for n := strings.Count(id.path, "/") - 2; n >= 4; n -= 2 {
		if outer := id.prefix(n); outer.key != id.key {
			enclosing = append(enclosing, outer)
		}
	}
	return enclosing
}

// contains reports whether other is this id or lies below it.
func (id resourceID) contains(other string) bool {
	other = strings.ToLower(other)
	return other == id.key || strings.HasPrefix(other, id.key+"/")
}

// member names a resource of the given kind in this id's group.
func (id resourceID) member(kind, name string) resourceID {
	path := id.collection(kind) + "/" + name
	return resourceID{path: path, key: strings.ToLower(path), subscription: id.subscription, group: id.group, kind: kind, name: name}
}

func (id resourceID) collection(kind string) string {
	return id.groupID().path + "/providers/" + kindOf(kind).spelling
}

func (id resourceID) nested() bool { return id.top().key != id.key }

// known reports a type that is in kinds.
func (id resourceID) known() bool { return kindOf(id.kind).version != "" }

func (id resourceID) isStorage() bool {
	return id.kind == kindDisk || id.kind == kindSnapshot || id.kind == kindStorage
}

func (id resourceID) isRecord() bool { return kindOf(id.kind).rank == rankRecord }

// noun is the short name of a known type, and otherwise the type as the id spells it.
func (id resourceID) noun() string {
	if parts := strings.Split(id.path, "/"); !id.known() && len(parts) == 9 {
		return parts[6] + "/" + parts[7]
	}
	return kindOf(id.kind).noun
}

func (id resourceID) String() string { return id.noun() + " " + id.name }
