package snapshot

import (
	"cmp"
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Query identifies one read.
type Query struct {
	Kind schema.GroupKind
	// Namespace is empty for all namespaces and for cluster-scoped kinds.
	Namespace string
	// Name limits the read to one cluster-scoped object.
	Name         string
	MetadataOnly bool
}

func (q Query) String() string {
	switch {
	case q.Name != "":
		return q.Kind.String() + " " + q.Name
	case q.Namespace != "":
		return q.Kind.String() + " in " + q.Namespace
	default:
		return q.Kind.String()
	}
}

// List is the unchanging answer to a Query.
type List struct {
	Query Query
	// Objects are sorted by namespace and name.
	Objects []*Object
	// Failure says why the read gave no answer. A failed list covers nothing.
	Failure string
	// Final is true if a failure across namespaces is also the answer for each of them.
	Final bool
	// Abridged is true in a capture that left out objects which did not matter to its targets.
	// Such a list covers only the scope that it was read for, and no name but those in Absent.
	Abridged bool
	Absent   []string

	// mu guards filings, since the runs that share a list build its indexes as they need them.
	mu      sync.Mutex
	filings map[filingKey]filing
}

// withObjects returns a list like l that holds other objects.
func (l *List) withObjects(objects []*Object) *List {
	return &List{Query: l.Query, Objects: objects, Failure: l.Failure, Abridged: l.Abridged, Absent: l.Absent}
}

// NewList sorts the objects and takes them over.
func NewList(q Query, objects []*Object) *List {
	slices.SortFunc(objects, Compare)
	return &List{Query: q, Objects: objects}
}

// Find returns the object of that name, or nil.
func (l *List) Find(namespace, name string) *Object {
	return lo.FirstOrEmpty(in(l.Objects, namespace, name))
}

// Compare orders objects by namespace, name and kind.
func Compare(a, b *Object) int {
	if c := cmp.Or(strings.Compare(a.Namespace, b.Namespace), strings.Compare(a.Name, b.Name)); c != 0 {
		return c
	}
	return cmp.Or(strings.Compare(a.Kind.Kind, b.Kind.Kind), strings.Compare(a.Kind.Group, b.Kind.Group))
}

// in narrows sorted objects to a namespace, and to a name within it.
func in(objects []*Object, namespace, name string) []*Object {
	if namespace == "" && name == "" {
		return slices.Clip(objects)
	}
	order := func(o *Object, _ struct{}) int {
		if c := strings.Compare(o.Namespace, namespace); c != 0 || name == "" {
			return c
		}
		return strings.Compare(o.Name, name)
	}
	from, _ := slices.BinarySearchFunc(objects, struct{}{}, order)
	to := from + sort.Search(len(objects)-from, func(i int) bool { return order(objects[from+i], struct{}{}) > 0 })
	return objects[from:to:to]
}
