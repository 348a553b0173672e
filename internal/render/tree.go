package render

import (
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/synopsis"
)

// treeRow is one line of a folded wait tree. Its strings are escaped.
type treeRow struct {
	// guide is the box drawing before the label.
	guide string
	label string
	cause string
	// parent is the index of the row above in the tree; -1 for the target.
	parent int
	depth  int
}

// treeRows flattens the folded tree, the target first. Chains are joined while
// a row fits in width cells; 0 is no limit.
func treeRows(d v1alpha1.Deletion, width int) []treeRow {
	const deepestIndent = 20
	root := synopsis.Fold(d)
	rows := []treeRow{{label: Text(d.Target.String()), cause: Text(causeWords(root.Cause, root.Likely)), parent: -1}}
	var walk func(b *synopsis.Branch, parent int, indent string)
	walk = func(b *synopsis.Branch, parent int, indent string) {
		depth := rows[parent].depth + 1
		for i, child := range b.Children {
			guide, below := indent+"├─ ", indent+"│  "
			if i == len(b.Children)-1 {
				guide, below = indent+"└─ ", indent+"   "
			}
			if depth > deepestIndent {
				below = indent
			}
			label, last := child.Chain(func(label string) bool {
				return width <= 0 || columns(guide+Text(label)) <= width
			})
			rows = append(rows, treeRow{guide, Text(label), Text(causeWords(last.Cause, last.Likely)), parent, depth})
			walk(last, len(rows)-1, below)
		}
	}
	walk(root, 0, "")
	return rows
}

// mark returns the sign and colour of a blocker in a deletion of the given state.
func mark(state v1alpha1.State) (string, ink) {
	switch state {
	case v1alpha1.StateStuck:
		return "✗", red
	case v1alpha1.StateNotDeleting:
		return "!", yellow
	}
	return "…", yellow
}

// treeLines draws rows. A cause that does not fit beside its label goes below it.
// With cut set, no line is wider than the style's Width.
func (s Style) treeLines(rows []treeRow, state v1alpha1.State, cut bool) []string {
	sign, color := mark(state)
	draw := func(guide, label, cause string) string {
		if cut {
			guide = clip(guide, s.Width)
			label = clip(label, s.Width-columns(guide))
			cause = clip(cause, s.Width-columns(guide+label))
		}
		return s.paint(faint, guide) + label + s.paint(color, cause)
	}
	var lines []string
	for _, row := range rows {
		cause := sign + " " + row.cause
		switch {
		case row.cause == "":
			lines = append(lines, draw(row.guide, row.label, ""))
		case s.Width <= 0 || columns(row.guide+row.label+cause)+2 <= s.Width:
			lines = append(lines, draw(row.guide, row.label+"  ", cause))
		default:
			below := strings.Replace(strings.Replace(row.guide, "├─", "│ ", 1), "└─", "  ", 1)
			lines = append(lines, draw(row.guide, row.label, ""), draw(below, "", cause))
		}
	}
	return lines
}
