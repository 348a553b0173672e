package waitgraph

import (
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
)

// Unrooted makes a graph of nothing, for asking what any object guards or belongs to.
func Unrooted(s *snapshot.Snapshot, c *catalog.Catalog) *Graph {
	return &Graph{Snapshot: s, Catalog: c, Target: &Node{Object: &snapshot.Object{}}, lists: map[Reference]listing{}, memo: map[any]any{}}
}
